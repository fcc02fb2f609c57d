"""Prints cards and story pages of our own text, and takes "photos" of them.

The text is in the typed format (docs/box-cards.md). Outcomes come out upside down on a card and in green
boxes on a page. The fonts come from Python packages, so the pictures are the same on every system.

    photograph(print_card("Die Ziege\\n\\nErhalte 1 Holz."), seed=3).save("card.jpg")
"""

import io
import random
import re
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

FONTS = {
    "sans": ("font_source_sans_pro", "SourceSansPro-Regular.ttf", "SourceSansPro-Bold.ttf"),
    "serif": ("font_source_serif_pro", "SourceSerifPro-Regular.ttf", "SourceSerifPro-Bold.ttf"),
    "roboto": ("font_roboto", "Roboto-Regular.ttf", "Roboto-Black.ttf"),
    "caladea": ("font_caladea", "Caladea-Regular.ttf", "Caladea-Bold.ttf"),
    "italic": ("font_caladea", "Caladea-Italic.ttf", "Caladea-BoldItalic.ttf"),
    "round": ("font_fredoka_one", "FredokaOne-Regular.ttf", "FredokaOne-Regular.ttf"),
}
# In the text, this is drawn as a little picture that no OCR can name.
ICON = "◆"
PAPERS = [(250, 245, 228), (255, 255, 255), (240, 226, 192), (232, 238, 246)]
GREENS = [(205, 232, 196), (170, 212, 150), (222, 240, 218), (40, 110, 60)]
INK = (40, 32, 28)


@dataclass(frozen=True)
class Style:
    font: str = "sans"
    size: int = 34
    width: int = 750
    paper: tuple = PAPERS[0]
    centred: bool = False
    banner: tuple | None = None
    picture: bool = False
    # Option labels in discs and the action's cross as a drawing, in place of letters.
    icons: bool = False
    hyphenate: bool = False
    outcomes_side_by_side: bool = False
    green: tuple = GREENS[0]
    outlined: bool = False


PLAIN = Style()


def random_style(seed):
    pick = random.Random(seed)
    return Style(
        font=list(FONTS)[seed % len(FONTS)],
        size=pick.choice([28, 32, 36]),
        width=pick.choice([640, 750, 750, 1000]),
        paper=pick.choice(PAPERS),
        centred=pick.random() < 0.3,
        banner=pick.choice([None, None, (150, 60, 45), (70, 120, 70), (235, 200, 120)]),
        picture=pick.random() < 0.4,
        icons=pick.random() < 0.4,
        hyphenate=pick.random() < 0.5,
        outcomes_side_by_side=pick.random() < 0.25,
        green=pick.choice(GREENS),
        outlined=pick.random() < 0.2,
    )


@cache
def _font(name, size, bold=False):
    package, *files = FONTS[name]
    return ImageFont.truetype(Path(find_spec(package).origin).parent / "files" / files[bold], size)


def _wrapped(text, font, width, hyphenate):
    lines = [""]
    for word in text.split():
        if font.getlength(f"{lines[-1]} {word}".strip()) <= width or not lines[-1]:
            lines[-1] = f"{lines[-1]} {word}".strip()
            continue
        breaks = [
            found.end() for found in re.finditer(r"(?<=\w\w)[aeiounrl](?=[b-df-hk-tw][a-zäöü]{3})", word)
        ]
        cut = max((at for at in breaks if font.getlength(f"{lines[-1]} {word[:at]}-") <= width), default=0)
        if hyphenate and cut:
            lines[-1] += f" {word[:cut]}-"
            word = word[cut:]
        lines.append(word)
    return lines


def _paragraph(text, width, style, paper, title=False):
    size = round(style.size * (1.35 if title else 1))
    font, pitch = _font(style.font, size, title), round(size * 1.3)
    ink = INK if sum(paper) > 400 else (255, 255, 255)
    sign = re.match(r"([A-D]): |(X) ", text) if style.icons else None
    indent = round(size * 1.5) if sign else 0
    lines = _wrapped(
        text[sign.end() :] if sign else text, font, width - indent, style.hyphenate and not title
    )
    image = Image.new("RGB", (width, pitch * len(lines) + size // 5), paper)
    draw = ImageDraw.Draw(image)
    if sign and sign[1]:
        draw.ellipse((0, 0.1 * size, 1.15 * size, 1.25 * size), fill=ink)
        draw.text((0.58 * size, 0.68 * size), sign[1], paper, _font("roboto", round(size * 0.8), True), "mm")
    elif sign:
        for start, end in ((0.25, 1.1), (1.1, 0.25)):
            draw.line((0.1 * size, start * size, 0.95 * size, end * size), (170, 50, 40), size // 5)
    for row, line in enumerate(lines):
        x = (width - font.getlength(line)) / 2 if (style.centred or title) and not sign else indent
        for piece in re.split(f"({ICON})", line):
            if piece == ICON:
                draw.regular_polygon(
                    (x + size / 2, row * pitch + 0.68 * size, size / 2), 5, fill=(150, 100, 40)
                )
            else:
                draw.text((x, row * pitch + size), piece, ink, font, "ls")
            x += size if piece == ICON else font.getlength(piece)
    return image


def _stacked(images, width, paper):
    sheet = Image.new("RGB", (width, max(1, sum(image.height for image in images))), paper)
    y = 0
    for image in images:
        sheet.paste(image, (0, y))
        y += image.height
    return sheet


def _padded(image, margin, colour):
    padded = Image.new("RGB", (image.width + 2 * margin, image.height + 2 * margin), colour)
    padded.paste(image, (margin, margin))
    return padded


def _gap(width, height, paper):
    return Image.new("RGB", (width, height), paper)


def _block(lines, width, style, paper):
    images = [
        _paragraph(line, width, style, paper) if line else _gap(width, style.size * 2 // 3, paper)
        for line in lines
    ]
    return _stacked(images, width, paper)


def _illustration(width, paper):
    pick, image = random.Random(width), _gap(width, 220, paper)
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 10, width, 200), (170, 205, 235))
    draw.rectangle((0, 140, width, 200), (110, 165, 85))
    for x in range(30, width - 80, 110):
        draw.rectangle((x, 110, x + 60, 165), (pick.randint(150, 240), 190, 150))
        draw.polygon([(x - 8, 110), (x + 30, pick.randint(55, 85)), (x + 68, 110)], (165, 70, 50))
    return image


def print_card(text, style=PLAIN):
    """A first line without a full stop, or one after the card's number, is set as the title."""
    width, paper = style.width - 100, style.paper
    lines = [line.strip() for line in text.strip().splitlines()]
    front = "\n".join(line for line in lines if not line.startswith(">")).strip().splitlines()
    outcomes = [line[1:].strip() for line in lines if line.startswith(">")]
    parts = []
    if re.fullmatch(r"(\w+ )?\d+[ab]?", front[0]):
        parts.append(_paragraph(front.pop(0), width, style, paper))
    if front[0][-1].isalpha():
        parts.append(_paragraph(front.pop(0), width, style, style.banner or paper, title=True))
    if style.picture:
        parts.append(_illustration(width, paper))
    parts.append(_block(front, width, style, paper))
    if style.outcomes_side_by_side and len(outcomes) == 2:
        halves = [_block([outcome], width // 2 - 25, style, paper) for outcome in outcomes]
        back = _gap(width, max(half.height for half in halves), paper)
        back.paste(halves[0], (0, 0))
        back.paste(halves[1], (width // 2 + 25, 0))
    else:
        back = _block([line for outcome in outcomes for line in (outcome, "")], width, style, paper)
    spare = max(50, 700_000 // style.width - sum(part.height for part in parts) - back.height)
    card = _padded(_stacked([*parts, _gap(width, spare, paper), back.rotate(180)], width, paper), 50, paper)
    ImageDraw.Draw(card).rounded_rectangle(
        (14, 14, card.width - 15, card.height - 15), 24, None, (120, 90, 60), 5
    )
    return card


def print_page(text, style=PLAIN, columns=2):
    """Sections run down one column and on into the next; the page's number stands at the foot."""
    width, paper, blocks = (1500 - 60 * (columns - 1)) // columns, style.paper, []
    for line in text.strip().splitlines():
        if line.startswith(">"):
            inside = paper if style.outlined else style.green
            box = _padded(_paragraph(line[1:].strip(), width - 40, style, inside), 14, inside)
            blocks += [_gap(width, 12, paper), _padded(box, 6, GREENS[-1] if style.outlined else inside)]
        else:
            blocks.append(_block([line.strip()], width, style, paper))
    ends = np.cumsum([block.height for block in blocks])
    places = np.minimum((ends - 1) * columns // (ends[-1] + 80), columns - 1)
    stacks = [
        _stacked([b for b, at in zip(blocks, places, strict=True) if at == n], width, paper)
        for n in range(columns)
    ]
    page = _gap(1500, max(1900, *(stack.height + 120 for stack in stacks)), paper)
    for number, stack in enumerate(stacks):
        page.paste(stack, (number * (width + 60), 0))
    number = re.search(r"(\d+)\.\d", text)[1]
    ImageDraw.Draw(page).text((1490, page.height - 10), number, INK, _font(style.font, style.size), "rs")
    return _padded(page, 90, paper)


def photograph(image, seed=0, turn=0, side=2000, blur=None):
    """On a table, tilted, in perspective, with a shadow, a colour cast, blur, noise and JPEG damage.

    `turn` is in degrees anticlockwise, on top of the tilt.
    """
    pick = np.random.default_rng(seed)
    size = np.array(image.size, float)
    frame = (side * 3 // 4, side) if (size[0] < size[1]) == (turn % 180 == 0) else (side, side * 3 // 4)
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * size
    angle = np.radians(-turn + pick.uniform(-9, 9))
    placed = corners - size / 2 + pick.uniform(-0.04, 0.04, (4, 2)) * size
    placed = placed @ np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    placed = (
        placed * pick.uniform(0.72, 0.96) * min(frame / (2 * np.abs(placed).max(axis=0)))
        + np.array(frame) / 2
    )
    matrix = cv2.getPerspectiveTransform(corners.astype(np.float32), placed.astype(np.float32))
    grain = cv2.resize(pick.uniform(0.75, 1.1, (90, 5)).astype(np.float32), frame)[..., None]
    wood = [(150, 105, 65), (90, 60, 40), (205, 200, 195), (60, 105, 70)][pick.integers(4)]
    scene = (grain * np.float32(wood)).astype(np.uint8)
    cv2.warpPerspective(np.asarray(image), matrix, frame, scene, cv2.INTER_CUBIC, cv2.BORDER_TRANSPARENT)
    scene = scene * _light(pick, frame)
    scene = cv2.GaussianBlur(scene, (0, 0), blur or pick.uniform(0.5, 1.4) * side / 2000)
    scene += 4 * pick.standard_normal((*scene.shape[:2], 1), np.float32)
    file = io.BytesIO()
    Image.fromarray(scene.clip(0, 255).astype(np.uint8)).save(
        file, "JPEG", quality=int(pick.integers(60, 90))
    )
    return Image.open(file).convert("RGB")


def _light(pick, frame):
    x, y = np.meshgrid(np.linspace(-1, 1, 64), np.linspace(-1, 1, 64))
    direction = pick.uniform(0, 2 * np.pi)
    across = x * np.cos(direction) + y * np.sin(direction)
    shadow = 1 - pick.uniform(0.15, 0.45) / (1 + np.exp(-25 * (across - pick.uniform(-0.2, 0.5))))
    warmth = pick.uniform(-0.05, 0.12)
    light = (shadow * (0.95 - 0.08 * (x**2 + y**2)))[..., None] * (1, 1 - warmth / 2, 1 - 1.5 * warmth)
    return cv2.resize(light.astype(np.float32), frame)
