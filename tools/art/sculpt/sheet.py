"""Labelled contact sheets, for judging many pictures at a glance."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

SHEET_WIDTH = 2048
ROWS = 5
LABEL_HEIGHT = 18
BACKDROPS = ("#4a3c2c", "#3c3c40", "#303c2c")  # brown, grey and green stone, row by row


def write_sheets(pictures: Sequence[Path], stem: Path, height: int = 256) -> list[Path]:
    """Lay the pictures out, each `height` pixels tall, on sheets named `stem`-1.png and so on."""
    rows: list[list[tuple[str, Image.Image]]] = []
    used = SHEET_WIDTH
    for path in pictures:
        with Image.open(path) as opened:
            width = round(opened.width * height / opened.height)
            picture = opened.convert("RGBA").resize((width, height), Image.Resampling.LANCZOS)
        if used + width > SHEET_WIDTH:
            rows.append([])
            used = 0
        rows[-1].append((path.stem, picture))
        used += width
    stem.parent.mkdir(parents=True, exist_ok=True)
    sheets = []
    for number, first in enumerate(range(0, len(rows), ROWS), start=1):
        sheets.append(stem.with_name(f"{stem.name}-{number}.png"))
        _sheet(rows[first : first + ROWS], height).save(sheets[-1])
    return sheets


def _sheet(rows: Sequence[Sequence[tuple[str, Image.Image]]], height: int) -> Image.Image:
    step = height + LABEL_HEIGHT
    sheet = Image.new("RGB", (SHEET_WIDTH, step * len(rows)))
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(14)
    for index, row in enumerate(rows):
        left, top = 0, index * step
        pen.rectangle((0, top, SHEET_WIDTH, top + height), BACKDROPS[index % len(BACKDROPS)])
        for label, picture in row:
            sheet.paste(picture, (left, top), picture)
            pen.text((left + 4, top + height + 1), label, "#d8d0c0", font)
            left += picture.width
    return sheet
