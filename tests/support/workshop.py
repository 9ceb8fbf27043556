"""A small adventure with its own pictures and sounds, and zips of it as people make them."""

import io
import math
import struct
import wave
import zipfile
from pathlib import Path

import numpy as np
import pygame
from PIL import Image, ImageDraw
from tiled.sketches import KIT, properties, thing, tmx

from arion.tiled.tileset import PICTURE, TILESET

OGG = (Path(__file__).parent / "tone.ogg").read_bytes()  # half a second of 440 Hz, in stereo
RED, GREEN, BLUE = (220, 20, 20), (20, 200, 20), (20, 20, 220)
HALL = "######### #.......# #########"

MONSTERS = """
[bogle]
description = "Wet."
depth = [1, 1]
hit_points = "2d6"
armour = 2
skill = 30
experience = 5
noise = "moaning"
loudness = 12
voice = "wail"
attacks = [{ verb = "slaps", damage = "1d2" }]
"""
REGIONS = """
[tannery]
name = "Tannery"
[tannery.look]
textures = "vats"
ambience = "sewers"
torch = [255, 255, 255]
gloom = [255, 255, 255]
lamp = [255, 255, 255]
"""


def png(colour=RED, size=(40, 60), *, figure=True, backdrop=(0, 0, 0, 0), mode="RGBA"):
    """A figure is an oval, with a margin of a quarter on each side."""
    image = Image.new("RGBA", size, backdrop if figure else colour)
    width, height = size
    ImageDraw.Draw(image).ellipse((width / 4, height / 4, width * 0.75, height * 0.75), colour)
    buffer = io.BytesIO()
    image.convert(mode).save(buffer, "PNG")
    return buffer.getvalue()


def wav(pitch=440, seconds=0.5, rate=8000, channels=1):
    steps = range(round(rate * seconds))
    levels = (round(12000 * math.sin(2 * math.pi * pitch * step / rate)) for step in steps)
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", level) * channels for level in levels))
    return buffer.getvalue()


def level(*objects, tileset=KIT, exit_to="hall", region="tannery"):
    """The party looks east, along a lit corridor with an exit at its end."""
    head = properties(name="Vats", region=region, light="lit") + tileset
    ends = thing("start", 1, 1, 1, facing="east"), thing("exit", 7, 1, 2, map=exit_to)
    return tmx(HALL, *ends, *objects, head=head).encode()


def tannery(version="1.0"):
    """Its files, by their paths."""
    return {
        "adventure.toml": f'name = "The Tannery"\nversion = "{version}"\nauthor = "Wren"'.encode(),
        "arion.tsx": TILESET.read_bytes(),
        "arion.png": PICTURE.read_bytes(),
        "vats.tmx": level(thing("monster", 3, 1, 3, kind="bogle", count=1, asleep=True)),
        "data/monsters.toml": MONSTERS.encode(),
        "data/regions.toml": REGIONS.encode(),
        "pictures/monsters/bogle.png": png(RED),
        "pictures/textures/vats/wall.png": png(GREEN, (16, 16), figure=False),
        "sounds/wail.wav": wav(),
    }


def written(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != ".arion-pack")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def within(prefix, files):
    return {prefix + name: data for name, data in files.items()}


class _OldEntry(zipfile.ZipInfo):
    """Named in some encoding, with no flag to say which."""

    __slots__ = ("encoding",)

    def _encodeFilenameFlags(self):  # noqa: N802
        return self.filename.encode(self.encoding), self.flag_bits


def zip_of(path, files, encoding=None, method=zipfile.ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            entry = name
            if isinstance(name, str):
                entry = _OldEntry(name) if encoding else zipfile.ZipInfo(name)
                entry.filename = name  # with any backslashes
            if encoding:
                entry.encoding = encoding
            archive.writestr(entry, data, method, compresslevel=1)
    return path


def share_of(surface, colour):
    """In which that colour's strongest channel stands far above the others."""
    channels = pygame.surfarray.array3d(surface).astype(int)
    chief = int(np.argmax(colour))
    return (channels[..., chief] > 4 * np.delete(channels, chief, 2).max(axis=2) + 20).mean()
