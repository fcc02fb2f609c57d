"""Length, level and making time of the built-in sounds: python -m benchmarks.sounds [NAME…] [--out FOLDER]

The folder gets a WAV file of each, and sheets of their waveforms and spectrograms (50 Hz to 11 kHz, with a
mark at 100 Hz, 1 kHz and 10 kHz).
"""

import statistics
import time
from pathlib import Path
from typing import Annotated

import numpy as np
import soundfile
import typer
from PIL import Image, ImageDraw
from scipy import signal

from narrator.audio.sound import VOICE_RATE, Samples, decibels
from narrator.audio.sounds import built_in
from narrator.pack.built_in_sounds import BUILT_IN

WIDTH, WAVE_HEIGHT, HEIGHT, COLUMNS, ROWS = 500, 60, 250, 3, 4


def milliseconds_to_make(name: str) -> float:
    runs = []
    for _ in range(5):
        began = time.process_time()
        built_in.__wrapped__(name)
        runs.append(1000 * (time.process_time() - began))
    return statistics.median(runs)


def loudest_moment(sound: Samples) -> float:
    window = round(0.4 * VOICE_RATE)
    return float(10 * np.log10(signal.fftconvolve(sound**2, np.ones(window) / window).max()))


def speech_band(sound: Samples) -> float:
    return decibels(
        signal.sosfilt(signal.butter(4, (1000, 4000), "band", fs=VOICE_RATE, output="sos"), sound)
    )


def picture(name: str) -> Image.Image:
    sound = built_in(name)
    size = 1024 if BUILT_IN[name] == "tune" else 512
    starts = np.linspace(0, len(sound) - 1, WIDTH).astype(int)
    frames = np.pad(sound, size // 2)[starts[:, None] + np.arange(size)] * np.hanning(size)
    pitches = np.geomspace(11000, 50, HEIGHT - WAVE_HEIGHT)
    spectra = np.abs(np.fft.rfft(frames, 4096))[:, (pitches * 4096 / VOICE_RATE).astype(int)].T
    heat = np.clip(1 + np.log10(spectra / spectra.max() + 1e-9) / 3.5, 0, 1)  # 70 dB
    colours = np.clip(np.stack([2.2 * heat - 0.4, 2.5 * heat - 1.4, 0.9 * np.sin(np.pi * heat)], -1), 0, 1)
    image = Image.new("RGB", (WIDTH, HEIGHT), "white")
    image.paste(Image.fromarray((255 * colours).astype(np.uint8)), (0, WAVE_HEIGHT))
    draw = ImageDraw.Draw(image)
    for x, peak in enumerate(np.maximum.reduceat(np.abs(sound), starts) / np.abs(sound).max()):
        draw.line((x, WAVE_HEIGHT, x, WAVE_HEIGHT - peak * (WAVE_HEIGHT - 14)), "grey")
    for hertz in (100, 1000, 10000):
        y = WAVE_HEIGHT + int(np.argmin(np.abs(pitches - hertz)))
        draw.line((0, y, 8, y), "white")
    draw.text((2, 1), f"{name}  {len(sound) / VOICE_RATE:.2f} s", "black")
    return image


def write(names: list[str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for first in range(0, len(names), COLUMNS * ROWS):
        sheet = Image.new("RGB", (COLUMNS * (WIDTH + 6), ROWS * HEIGHT), "white")
        for place, name in enumerate(names[first : first + COLUMNS * ROWS]):
            soundfile.write(folder / f"{name}.wav", built_in(name), VOICE_RATE)
            sheet.paste(picture(name), (place % COLUMNS * (WIDTH + 6), place // COLUMNS * HEIGHT))
        sheet.save(folder / f"sheet-{first // (COLUMNS * ROWS) + 1}.png")


def main(names: Annotated[list[str] | None, typer.Argument()] = None, out: Path | None = None) -> None:
    names = names or list(BUILT_IN)
    print(f"{'':14}{'seconds':>8}{'400 ms':>8}{'mean':>8}{'peak':>8}{'1-4 kHz':>8}{'make ms':>8}")
    for name in names:
        sound = built_in(name)
        levels = (
            loudest_moment(sound),
            decibels(sound),
            20 * np.log10(np.abs(sound).max()),
            speech_band(sound),
        )
        figures = "".join(f"{level:8.1f}" for level in levels)
        print(f"{name:14}{len(sound) / VOICE_RATE:8.2f}{figures}{milliseconds_to_make(name):8.0f}")
    if out:
        write(names, out)


if __name__ == "__main__":
    typer.run(main)
