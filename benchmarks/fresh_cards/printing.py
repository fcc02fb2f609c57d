"""Prints a card flat, in the typefaces, colours and icons of its set's look.yaml."""

import random
import re
from functools import cache
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from .labels import Block, Card, read

PIECE = re.compile(r"(<\w+>|\*)")
YEAR_END = {"de": "JAHRESENDE", "en": "END OF YEAR"}
MARGIN = 70
SMALLEST_TYPE = 26


@cache
def look(set_name: str) -> Any:
    return read(set_name, "look")


@cache
def _font(name: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(f"{name}.ttf", size)


@cache
def icon(set_name: str, name: str, size: int) -> Image.Image:
    """Icons are shapes on a square of 100, drawn large and scaled down for smooth edges."""
    image = Image.new("RGBA", (400, 400))
    draw = ImageDraw.Draw(image)
    edge = look(set_name).get("icon_edge")
    for shape, colour, numbers, *stroke in look(set_name)["icons"][name]:
        points = [4 * number for number in numbers]
        if shape == "line":
            draw.line(points, colour, 4 * stroke[0], joint="curve")
        else:
            getattr(draw, shape)(points, fill=colour, outline=edge, width=12)
    return image.resize((size, size), Image.Resampling.LANCZOS)


def _row(pieces: list[Image.Image], gap: int = 0) -> Image.Image:
    width = sum(piece.width + gap for piece in pieces) - gap
    row, x = Image.new("RGBA", (width, max(piece.height for piece in pieces))), 0
    for piece in pieces:
        row.alpha_composite(piece, (x, 0))
        x += piece.width + gap
    return row


def _column(pieces: list[Image.Image], width: int, gap: int = 0, centred: bool = False) -> Image.Image:
    height = max(sum(piece.height + gap for piece in pieces) - gap, 0)
    column, y = Image.new("RGBA", (width, height)), 0
    for piece in pieces:
        column.alpha_composite(piece, ((width - piece.width) // 2 if centred else 0, y))
        y += piece.height + gap
    return column


class Typesetter:
    """Sets the blocks of one card at one size of type."""

    def __init__(self, card: Card, size: int) -> None:
        self.card, self.size = card, size
        self.look = look(card.set_name)
        self.layout = self.look["layouts"][card.layout]
        self.leading = round(size * self.layout["leading"])
        self.width = self.look["size"][0] - 2 * MARGIN

    def text(self, text: str, face: str, colour: str, scale: float = 1) -> Image.Image:
        font = _font(self.layout[face], round(self.size * scale))
        image = Image.new("RGBA", (round(font.getlength(text)), round(self.leading * scale)))
        ImageDraw.Draw(image).text((0, image.height / 2), text, colour, font, anchor="lm")
        return image

    def symbol(self, name: str) -> Image.Image:
        """An icon, an option's disc or a sticker's badge."""
        side = min(round(self.size * self.look["icon_scale"]), self.leading)
        top = (self.leading - side) // 2
        if name.isalpha():
            image = Image.new("RGBA", (side + 4, self.leading))
            image.alpha_composite(icon(self.card.set_name, name, side), (2, top))
            return image
        if name.isdigit():
            label = self.look["option_labels"][self.card.language][int(name) - 1]
            (fill, ink), width, radius = self.look["option"], side, side // 2
        else:
            label, (fill, ink), radius = name, self.look["sticker"], side // 5
            width = round(_font(self.layout["bold"], self.size).getlength(name)) + 8
        image = Image.new("RGBA", (width + 4, self.leading))
        draw = ImageDraw.Draw(image)
        draw.rounded_rectangle((2, top, width + 1, top + side - 1), radius, fill, self.layout["ink"], 2)
        font = _font(self.layout["bold"], round(self.size * 0.82))
        draw.text((image.width / 2, top + side / 2), label, ink, font, anchor="mm")
        return image

    def words(self, text: str, face: str, colour: str) -> list[Image.Image]:
        words, bold = [], False
        # A digit stays on the line of its icon, and a disc or a book with what follows it.
        text = re.sub(r"(?<=\d) (?=<[a-z])|(?<=<\d>) |(?<=<book>) ", "\xa0", text)
        for word in text.split(" "):
            pieces = []
            for piece in filter(None, PIECE.split(word)):
                if piece == "*":
                    bold = not bold
                elif piece.startswith("<"):
                    pieces.append(self.symbol(piece[1:-1]))
                else:
                    pieces.append(self.text(piece, "bold" if bold else face, colour))
            words.append(_row(pieces))
        return words

    def paragraph(self, text: str, face: str, width: int, centred: bool, colour: str = "") -> Image.Image:
        space = round(_font(self.layout[face], self.size).getlength(" "))
        lines: list[list[Image.Image]] = [[]]
        for word in self.words(text, face, colour or self.layout["ink"]):
            if lines[-1] and sum(other.width + space for other in lines[-1]) + word.width > width:
                lines.append([])
            lines[-1].append(word)
        return _column([_row(line, space) for line in lines], width, centred=centred)

    def panel(self, content: Image.Image, colour: str, padding: int) -> Image.Image:
        image = Image.new("RGBA", (self.width, content.height + 2 * padding))
        ImageDraw.Draw(image).rounded_rectangle((0, 0, image.width - 1, image.height - 1), 16, colour)
        image.alpha_composite(content, ((image.width - content.width) // 2, padding))
        return image

    def action(self, text: str) -> Image.Image:
        """The action's name, and its cost at the end of a dotted line."""
        name, _, cost = text.partition(" ... ")
        parts = [_row(self.words(part, "bold", self.layout["ink"]), 12) for part in (name, cost) if part]
        if cost:
            room = self.width - sum(part.width for part in parts) - 16
            dots = max(room // self.text(".", "rule", "black").width, 2)
            parts.insert(1, self.text("." * dots, "rule", self.layout["ink"]))
        return _row(parts, 6)

    def block(self, block: Block) -> Image.Image:
        kind, text = block
        centred, accent = self.layout["centred"], self.layout["accent"]
        if kind == "title":
            return _column([self.text(text, "bold", accent, 1.3)], self.width, centred=True)
        if kind == "action":
            return self.action(text)
        if kind == "stays":
            line = self.paragraph(text, "story", self.width - 30, True)
            return self.panel(line, self.layout["panel"], 6)
        if kind == "year_end":
            banner = self.panel(self.text(YEAR_END[self.card.language], "bold", "white"), accent, 2)
            return _column([banner, self.paragraph(text, "rule", self.width, True)], self.width, 8)
        face = {"story": "story", "rule": "rule", "does": "rule"}[kind]
        return self.paragraph(text, face, self.width, centred and kind != "does")

    def outcomes(self, texts: list[str]) -> Image.Image:
        width = self.width - 36
        if self.layout.get("columns") and len(texts) == 2:
            content = _row([self.paragraph(text, "rule", width // 2 - 24, False) for text in texts], 48)
        else:
            content = _column([self.paragraph(text, "rule", width, False) for text in texts], width, 14)
        return self.panel(content, self.layout["outcome"], 16).rotate(180)

    def parts(self) -> tuple[list[Image.Image], list[Image.Image]]:
        """What stands under the picture, and what stands at the card's foot."""
        blocks = [block for block in self.card.blocks if block.kind != "outcome"]
        foot = next((n for n, block in enumerate(blocks) if block.kind == "stays"), len(blocks))
        images = [self.block(block) for block in blocks]
        if texts := [text for kind, text in self.card.blocks if kind == "outcome"]:
            images.insert(foot, self.outcomes(texts))
        return images[:foot], images[foot:]


def printed(card: Card) -> Image.Image:
    """The card, upright, with transparent corners."""
    width, height = look(card.set_name)["size"]
    layout = look(card.set_name)["layouts"][card.layout]
    start, end = MARGIN + (50 if card.number else 0), height - MARGIN - 20
    for size in range(layout["type"], SMALLEST_TYPE - 1, -1):
        setter = Typesetter(card, size)
        head, foot = setter.parts()
        body, base = (_column(part, setter.width, size // 2) for part in (head, foot))
        spare = end - start - body.height - base.height - size
        if spare >= 0 and all(part.width <= setter.width for part in head + foot):
            break
    else:
        raise ValueError(f"{card.id} does not fit on a card")
    image = Image.new("RGBA", (width, height))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, width - 1, height - 1), 44, layout["frame"])
    draw.rounded_rectangle((26, 26, width - 27, height - 27), 26, layout["paper"])
    picture = min(spare - 30, layout["picture"])
    if picture >= 120:
        image.paste(_landscape(setter.width, picture, random.Random(card.id)), (MARGIN, start))
        start, spare = start + picture + 30, spare - picture - 30
    image.alpha_composite(body, (MARGIN, start + spare // 3))
    image.alpha_composite(base, (MARGIN, end - base.height))
    if card.number:
        x = 40 if look(card.set_name)["number_at"] == "left" else width - 150
        draw.rounded_rectangle((x, 40, x + 110, 108), 20, layout["accent"])
        draw.text((x + 55, 74), card.number, "white", _font(layout["bold"], 44), anchor="mm")
    else:
        year = 1 + (int(card.id[-2:]) - 1) // 12
        footer = look(card.set_name)["footer"][card.language].format(year=year)
        draw.text((width - MARGIN, height - 52), footer, layout["accent"], _font(layout["rule"], 24), "rm")
    return image


def _landscape(width: int, height: int, chance: random.Random) -> Image.Image:
    image = Image.new("RGB", (width, height), chance.choice(["#bfe0f2", "#f6dcb4", "#cfd8ea"]))
    draw = ImageDraw.Draw(image)
    for green in ("#a9c98a", "#8db870", "#76a85e"):
        x = chance.randrange(width)
        draw.ellipse((x - width * 0.7, height * chance.uniform(0.4, 0.7), x + width * 0.7, height * 2), green)
    for _ in range(chance.randint(4, 8)):
        x, y, r = chance.randrange(width), height * chance.uniform(0.75, 0.95), chance.randint(22, 44)
        if chance.random() < 0.35:
            draw.rectangle((x - r, y - r * 1.3, x + r, y), "#f3e6cb")
            draw.polygon((x - r * 1.2, y - r * 1.3, x + r * 1.2, y - r * 1.3, x, y - r * 2.3), "#b5523b")
            draw.rectangle((x - r / 4, y - r * 0.8, x + r / 4, y), "#6b4a2f")
        else:
            draw.rectangle((x - r / 6, y - r, x + r / 6, y), "#6b4a2f")
            draw.ellipse((x - r, y - r * 2.6, x + r, y - r * 0.7), chance.choice(["#3f7d46", "#d19a3c"]))
    return image
