"""Words for the signs that a speech synthesiser would skip or spell out."""

import re
import unicodedata
from collections.abc import Collection

from arion.core.words import capitalised
from arion.frontend.signs import with_instructions
from arion.textui.vocabulary import instruction

_MARKS = str.maketrans({"“": '"', "”": '"', "‘": "'", "’": "'", "…": "...", "—": ", ", "–": "-"})
_INSCRIPTION = re.compile(r" \{([^{}]+)\}")
_FIGURES = [
    (re.compile(pattern), words)
    for pattern, words in (
        (r"\(([+-]\d+),([+-]\d+)\)", r"(\1 to hit, \2 to damage)"),
        (r"\[(\d+),([+-]\d+)\]", r"(armour \1 \2)"),
        (r" \[([+-]?\d+)\]", r" (armour \1)"),
        (r"\)(?: \()", ", "),
        (r"×(?=\d)", "times "),
        (r"(?<=\d)\+(?=\d)", " plus "),
        (r"(?<!\w)\+(?=\d)", "plus "),
        (r"\b(\d+d\d+)-(?=\d)", r"\1 minus "),
        (r"(?<=\btake )(\d+)-(?=\d)", r"\1 to "),
        (r"(?<![^ (])-(?=\d)", "minus "),
        (r"\b(\d+) ft (\d+) in\b", r"\1 foot \2"),
        (r"(?<![\d.])1 lb\b", "1 pound"),
        (r"(?<=\d) lb\b", " pounds"),
        (r"(?<=\d) hp\b", " hit points"),
        (r" \+ or - ", " plus or minus "),
        (r"(?<=\bStr) \+ ", " plus "),
        (r"(?<![^ ])· ", ""),
    )
]


def sign_in_words(text: str) -> str:
    """With the words to type for any commands that a sign names."""
    return with_instructions(text, instruction)


def spoken(text: str, verbatim: Collection[str] = ()) -> str:
    """Braces are an item's marks, unless they are part of a name, a note or a sign: `verbatim`."""

    def marked(braces: re.Match[str]) -> str:
        is_own = any(braces[0].lstrip() in each for each in verbatim)
        return braces[0] if is_own else f" (marked {braces[1]})"

    text = _INSCRIPTION.sub(marked, text)
    text = text.translate(_MARKS)
    for pattern, words in _FIGURES:
        text = pattern.sub(words, text)
    return text


def sentence(text: str) -> str:
    """With the full stop that makes a voice pause."""
    is_closed = not text or text.rstrip("\"”'’").endswith((".", "!", "?", ":"))
    return capitalised(text if is_closed else f"{text}.")


def letter_name(letter: str) -> str:
    """A voice does not tell the cases apart."""
    return f"capital {letter}" if letter.isupper() else letter


def without_accents(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def folded(text: str) -> str:
    """The form in which what is typed is compared with what was meant."""
    return without_accents(text.translate(_MARKS)).casefold()
