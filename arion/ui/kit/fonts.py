"""Measures, wraps and renders text at the window's own resolution."""

import re
import unicodedata
from bisect import bisect_right
from itertools import groupby
from pathlib import Path

import pygame

from arion.core.bundle import FONTS
from arion.ui.kit import system_fonts
from arion.ui.kit.memo import memoised
from arion.ui.kit.theme import Colour, Face, TextStyle

_FILES: dict[Face, Path] = {
    "sans": FONTS / "SourceSansPro-Regular.ttf",
    "sans_bold": FONTS / "SourceSansPro-Semibold.ttf",
    "serif": FONTS / "SourceSerifPro-Regular.ttf",
    "serif_bold": FONTS / "SourceSerifPro-Semibold.ttf",
    "serif_italic": FONTS / "SourceSerifPro-It.ttf",
}
ELLIPSIS = "…"
LONGEST_LINE = 400  # characters: more than any box can show
SPACE = 0.26  # of the type's size: the fonts' own is so narrow that small words run together
SQUEEZES = (1.0, 0.92, 0.84)  # a line that is too long is set smaller before it is cut short
_RTL_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_RIGHT_TO_LEFT = re.compile(rf"{_RTL_LETTER}(?:[\d ,.:;!-]*{_RTL_LETTER})*")
_BADLY_KERNED = re.compile(r"([“?])")  # SDL sets these on top of their neighbours


_PlacedText = tuple[str, pygame.font.Font, int]


def left_to_right(text: str) -> str:
    """With any Arabic or Hebrew in the order in which it is seen, which is how SDL takes it."""
    if text.isascii():
        return text
    return _RIGHT_TO_LEFT.sub(_reversed, text)


def _reversed(run: re.Match[str]) -> str:
    units: list[str] = []  # a letter keeps its marks after it, and a number its order
    for character in run[0]:
        is_more_digits = character.isdigit() and units and units[-1].isdigit()
        if is_more_digits or (units and unicodedata.combining(character)):
            units[-1] += character
        else:
            units.append(character)
    return "".join(reversed(units))


def printable(text: str) -> str:
    """The text with a space for each control character, some of which SDL refuses."""
    if text.isprintable():
        return text
    return "".join(" " if unicodedata.category(c)[0] in "CZ" else c for c in text)


class Fonts:
    """Widths are in units, and surfaces in pixels."""

    def __init__(self, scale: float) -> None:
        self._scale = scale
        self.missing: set[str] = set()  # the scripts of letters that no font has
        self._open = memoised(self._open_font)
        self.font = memoised(self._font)
        self._measured = memoised(self._measure, 4096)
        self.width = memoised(self._width, 4096)
        self.wrap = memoised(self._wrap, 1024)
        self.fit = memoised(self._fit, 1024)
        self.render = memoised(self._render, 768)

    def _font(self, face: Face, size: int) -> pygame.font.Font:
        return self._open(_FILES[face], size, "")

    def _open_font(self, file: Path, size: int, script: str) -> pygame.font.Font:
        font = pygame.font.Font(file, max(1, round(size * self._scale)))
        if script:
            font.set_script(system_fonts.SHAPED[script])
        return font

    def _source(self, character: str, face: Face) -> tuple[Path, str]:
        """The file that has it, and its script if that needs shaping."""
        own = _FILES[face]
        for file in (own, _FILES["sans"]):
            if character.isascii() or system_fonts.has_glyph(file, character):
                return file, ""
        script = system_fonts.script_of(character)
        if found := system_fonts.font_with(character):
            return found, script if script in system_fonts.SHAPED else ""
        self.missing.add(script)
        return own, ""

    def _pieces(self, word: str, style: TextStyle) -> list[tuple[str, pygame.font.Font]]:
        """The parts of a word that are each set in one font, from left to right."""
        if word.isascii():
            font = self.font(style.face, style.size)
            return [(piece, font) for piece in _BADLY_KERNED.split(word)]
        pieces = []
        for (file, script), letters in groupby(word, lambda c: self._source(c, style.face)):
            font, text = self._open(file, style.size, script), "".join(letters)
            pieces += [(piece, font) for piece in _BADLY_KERNED.split(text)]
        return pieces

    def _measure(self, word: str, style: TextStyle) -> list[tuple[str, pygame.font.Font, int]]:
        """Its pieces with their widths, but for those that have none, which SDL refuses."""
        pieces = ((piece, font, font.size(piece)[0]) for piece, font in self._pieces(word, style))
        return [each for each in pieces if each[2]]

    def _word_places(self, text: str, style: TextStyle) -> tuple[list[_PlacedText], int]:
        """Each word with the pixel at which it begins, and the width of them all."""
        space = round(style.size * self._scale * SPACE)
        places, end = [], -space
        for word in left_to_right(text).split(" "):
            end += space
            for piece, font, width in self._measured(word, style):
                places.append((piece, font, end))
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
        height = font.size(text)[1]
        line = pygame.Surface((width, height), pygame.SRCALPHA)
        for word, its_font, left in places:
            top = font.get_ascent() - its_font.get_ascent()  # so that they share a baseline
            line.blit(its_font.render(word, True, colour), (left, top))
        return line
