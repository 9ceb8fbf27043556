"""Finds a font of the computer's for letters that the game's own fonts lack."""

import unicodedata
import warnings
from collections import Counter
from functools import cache, lru_cache
from pathlib import Path

import pygame
import pygame.freetype

# Plain faces of Linux, Windows and macOS, which are tried before all the rest.
_PREFERRED = (
    "notosanscjkjp",
    "notosansarabic",
    "notosansthai",
    "notosans",
    "yugothicui",
    "yugothic",
    "microsoftyahei",
    "malgungothic",
    "segoeui",
    "leelawadeeui",
    "nirmalaui",
    "hiraginosans",
    "geezapro",
    "thonburi",
    "arialunicodems",
    "dejavusans",
)
# The scripts whose letters join or stack: as Unicode begins their names, and their ISO codes.
SHAPED = {
    "Arabic": "Arab",
    "Hebrew": "Hebr",
    "Thai": "Thai",
    "Lao": "Laoo",
    "Khmer": "Khmr",
    "Devanagari": "Deva",
    "Bengali": "Beng",
    "Tamil": "Taml",
}
_EAST_ASIAN = ("Cjk", "Hiragana", "Katakana", "Katakana-Hiragana", "Ideographic", "Fullwidth")

_ANY_SIZE = 16
_MOST_SEARCHES = 4  # in vain, for one script: each opens every font that there is

_misses: Counter[str] = Counter()
_found: list[Path] = []  # tried first, so that a word stays in one font


def script_of(character: str) -> str:
    if unicodedata.category(character)[0] not in "LM":  # neither a letter nor a mark on one
        return "special"
    script = unicodedata.name(character, "special").split()[0].title()
    return "Chinese or Japanese" if script in _EAST_ASIAN else script


@lru_cache(4096)
def has_glyph(file: Path, character: str) -> bool:
    try:
        pygame.freetype.init()
        return pygame.freetype.Font(file, _ANY_SIZE).get_metrics(character)[0] is not None
    except (pygame.error, OSError, ValueError):  # it is damaged, or has only pictures of one size
        return False


@lru_cache(4096)
def font_with(character: str) -> Path | None:
    file = next((each for each in _found if has_glyph(each, character)), None)
    if file is None and _misses[script_of(character)] < _MOST_SEARCHES:
        file = next((each for each in installed() if has_glyph(each, character)), None)
        if file:
            _found.append(file)
        else:
            _misses[script_of(character)] += 1
    return file


@cache
def installed() -> tuple[Path, ...]:
    with warnings.catch_warnings():  # that the system cannot list them
        warnings.simplefilter("ignore")
        names = pygame.font.get_fonts()
        ordered = [name for name in _PREFERRED if name in names] + sorted(names)
        files = dict.fromkeys(map(pygame.font.match_font, ordered))
    return tuple(Path(file) for file in files if file)
