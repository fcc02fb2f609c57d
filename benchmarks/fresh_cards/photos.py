"""Lays a printed card on a table and photographs it as a family would, with a phone in one hand."""

import io
import math
import random
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from .labels import Card
from .printing import look, printed

SIZES = [(960, 1280), (1200, 1600), (1200, 1600), (1536, 2048), (1536, 2048), (2268, 3024)]
TABLES = [(176, 132, 86), (104, 70, 46), (214, 186, 142), (226, 222, 214), (74, 104, 128), (112, 146, 92)]
LIGHTS = {"warm": (1.0, 0.89, 0.72), "daylight": (1.0, 0.99, 0.97), "cold": (0.86, 0.94, 1.0)}
Size = tuple[int, int]


@dataclass(frozen=True)
class Photo:
    jpeg: bytes
    turned: int
    """Degrees clockwise by which the card lies turned, apart from its tilt: 0, 90, 180 or 270."""
    light: str

    @property
    def upright(self) -> bool:
        return self.turned == 0


def photo(card: Card, seed: int = 0) -> Photo:
    """The same card and seed give the same photo; another seed gives another photo of that card."""
    chance = random.Random(f"{look(card.set_name).get('seed', card.set_name)} {card.id} {seed}")
    noise = np.random.default_rng(chance.getrandbits(32))
    turned = chance.choices([0, 90, 180, 270], [5, 1.5, 2, 1.5])[0]
    size = chance.choice(SIZES)
    if turned % 180 and chance.random() < 0.7:
        size = (size[1], size[0])
    scene = _table(size, chance, noise)
    laid = _laid(printed(card), size, turned, chance)
    shadow = laid.getchannel("A").reduce(8).filter(ImageFilter.GaussianBlur(1)).point(lambda a: a // 2)
    scene.paste("black", mask=ImageChops.offset(shadow.resize(size), size[0] // 250, size[0] // 200))
    scene.paste(laid, mask=laid)
    light = chance.choice(list(LIGHTS))
    scene = ImageChops.multiply(scene, _lighting(size, LIGHTS[light], chance))
    scene = scene.filter(ImageFilter.GaussianBlur(chance.uniform(0.3, 1.1) * max(size) / 1600))
    grain = noise.standard_normal((size[1], size[0], 1), np.float32) * chance.uniform(1.5, 5)
    scene = Image.fromarray(np.clip(np.asarray(scene) + grain, 0, 255).astype(np.uint8))
    file = io.BytesIO()
    scene.save(file, "JPEG", quality=chance.randint(62, 92))
    return Photo(file.getvalue(), turned, light)


def _table(size: Size, chance: random.Random, noise: np.random.Generator) -> Image.Image:
    """Wood or cloth, with a few of the game's markers lying about."""
    weave = chance.choice([(160, 5), (5, 160), (240, 240)])
    grain = noise.normal(1, 0.06, (*weave, 1)) * np.array(chance.choice(TABLES))
    table = Image.fromarray(np.clip(grain, 0, 255).astype(np.uint8)).resize(size, Image.Resampling.BICUBIC)
    draw, r = ImageDraw.Draw(table), min(size) // 24
    for _ in range(chance.randint(0, 5)):
        x, y = chance.randrange(size[0]), chance.randrange(size[1])
        colour = chance.choice(["#8a5a2b", "#d9ad2b", "#c2452f", "#7d838c"])
        draw.ellipse((x - r, y - r, x + r, y + r), colour, "#3a3028", r // 10)
    return table


def _laid(card: Image.Image, size: Size, turned: int, chance: random.Random) -> Image.Image:
    """The card turned, tilted and seen at a slant, wholly inside a transparent frame."""
    flat = np.array([(0, 0), (card.width, 0), (card.width, card.height), (0, card.height)], float)
    angle = math.radians(turned + chance.triangular(-12, 12))
    turn = np.array([(math.cos(angle), math.sin(angle)), (-math.sin(angle), math.cos(angle))])
    corners = (flat - flat.mean(axis=0)) @ turn / card.height
    corners /= 1 - corners @ np.array([[chance.uniform(-0.08, 0.08)], [chance.uniform(-0.03, 0.2)]])
    corners -= corners.min(axis=0)
    corners *= (size / corners.max(axis=0)).min() * chance.uniform(0.66, 0.95)
    corners += (size - corners.max(axis=0)) * [chance.uniform(0.25, 0.75), chance.uniform(0.25, 0.75)]
    # The transform does not smooth what it shrinks, so the card is brought near its size first.
    scale = min(float(np.linalg.norm(corners[3] - corners[0])) / card.height, 1)
    card = card.resize((round(card.width * scale), round(card.height * scale)), Image.Resampling.LANCZOS)
    rows = []
    for (x, y), (u, v) in zip(corners, flat * scale, strict=True):
        rows += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
    mapping = np.linalg.solve(np.array(rows), (flat * scale).ravel())
    return card.transform(size, Image.Transform.PERSPECTIVE, tuple(mapping), Image.Resampling.BICUBIC)


def _lighting(size: Size, tint: tuple[float, float, float], chance: random.Random) -> Image.Image:
    """A lamp's falling-off light and, on half of the photos, the soft shadow of the phone."""
    y, x = np.mgrid[0:1:96j, 0:1:96j]
    distance = (x - chance.random()) ** 2 + (y - chance.random()) ** 2
    light = chance.uniform(0.84, 1) * (1 - chance.uniform(0.08, 0.25) * distance)
    if chance.random() < 0.5:
        reach = np.hypot(x - chance.random(), y - chance.choice([0, 1])) - chance.uniform(0.3, 0.6)
        light *= 1 - chance.uniform(0.18, 0.38) / (1 + np.exp(reach / chance.uniform(0.01, 0.04)))
    field = Image.fromarray((255 * light[..., None] * tint).astype(np.uint8))
    return field.resize(size, Image.Resampling.BILINEAR)
