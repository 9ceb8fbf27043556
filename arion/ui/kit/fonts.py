"""Measures, wraps and renders text at the window's own resolution."""

import re
import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
import pygame

from arion.ui.kit.theme import Colour, Face, TextStyle

_SANS = Path(font_source_sans_pro.font_directory)
_SERIF = Path(font_source_serif_pro.font_directory)
_FILES: dict[Face, Path] = {
    "sans": _SANS / "SourceSansPro-Regular.ttf",
    "sans_bold": _SANS / "SourceSansPro-Semibold.ttf",
    "serif": _SERIF / "SourceSerifPro-Regular.ttf",
    "serif_bold": _SERIF / "SourceSerifPro-Semibold.ttf",
    "serif_italic": _SERIF / "SourceSerifPro-It.ttf",
}
ELLIPSIS = "…"
LONGEST_LINE = 400  # characters: more than any box can show
SPACE = 0.26  # of the type's size: the fonts' own is so narrow that small words run together
SQUEEZES = (1.0, 0.92, 0.84)  # a line that is too long is set smaller before it is cut short
_BADLY_KERNED = re.compile(r"([“?])")  # SDL sets these on top of their neighbours


def printable(text: str) -> str:
    """The text with a space for each control character, some of which SDL refuses."""
    if text.isprintable():
        return text
    return "".join(" " if unicodedata.category(c)[0] in "CZ" else c for c in text)


class Fonts:
    """Widths are in units, and surfaces in pixels."""

    def __init__(self, scale: float) -> None:
        self._scale = scale
        self.font = cache(self._font)
        self.width = lru_cache(4096)(self._width)
        self.wrap = lru_cache(1024)(self._wrap)
        self.fit = lru_cache(1024)(self._fit)
        self.render = lru_cache(768)(self._render)

    def _font(self, face: Face, size: int) -> pygame.font.Font:
        return pygame.font.Font(_FILES[face], max(1, round(size * self._scale)))

    def _word_places(self, text: str, style: TextStyle) -> tuple[list[tuple[str, int]], int]:
        """Each word with the pixel at which it begins, and the width of them all."""
        font, space = self.font(style.face, style.size), round(style.size * self._scale * SPACE)
        places, end = [], -space
        for word in text.split(" "):
            end += space
            for piece in _BADLY_KERNED.split(word):
                if width := font.size(piece)[0]:  # SDL refuses text with no width
                    places.append((piece, end))
                    end += width
        return places, end

    def _width(self, text: str, style: TextStyle) -> int:
        _, pixels = self._word_places(printable(text[:LONGEST_LINE]), style)
        return int(pixels / self._scale) + 2  # a box's edges are rounded to pixels

    def _wrap(self, text: str, style: TextStyle, width: int) -> tuple[str, ...]:
        lines: list[str] = []
        for paragraph in text.splitlines():
            line = ""
            for word in printable(paragraph).split():
                joined = f"{line} {word}" if line else word
                if self._width(joined, style) <= width:
                    line = joined
                    continue
                if line:
                    lines.append(line)
                line = word
                while len(line) > 1 and self._width(line, style) > width:
                    head = max(1, self._fitting_length(line, style, width))
                    lines.append(line[:head])
                    line = line[head:]
            lines.append(line)
        return tuple(lines)

    def _fit(self, text: str, style: TextStyle, width: int) -> tuple[str, TextStyle]:
        """The text and the style with which one line stays within that width."""
        text = printable(text[:LONGEST_LINE])
        for squeeze in SQUEEZES:
            squeezed = style._replace(size=round(style.size * squeeze))
            if self.width(text, squeezed) <= width:
                return text, squeezed
        room = width - self.width(ELLIPSIS, squeezed)
        return text[: self._fitting_length(text, squeezed, room)].rstrip() + ELLIPSIS, squeezed

    def _fitting_length(self, text: str, style: TextStyle, width: int) -> int:
        lengths = range(1, min(len(text), LONGEST_LINE) + 1)
        return bisect_right(lengths, width, key=lambda length: self._width(text[:length], style))

    def _render(self, text: str, style: TextStyle, colour: Colour) -> pygame.Surface:
        font = self.font(style.face, style.size)
        places, width = self._word_places(text, style)
        line = pygame.Surface((width, font.size(text)[1]), pygame.SRCALPHA)
        for word, left in places:
            line.blit(font.render(word, True, colour), (left, 0))
        return line
