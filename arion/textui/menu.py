"""A list to choose from, by letter, number or name."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from arion.core.words import nearest, plural
from arion.textui.console import Console
from arion.textui.speech import folded, letter_name, sentence, spoken

T = TypeVar("T")

CANCEL = ("", "cancel", "escape", "0")
BRIEF_DETAILS = 330  # letters in all, up to which a list is read with its details
LONGEST_ECHO = 30
MOST_WORDS = 40  # of one line
HOW_TO_ANSWER = (
    "Answer with a letter, a number or a name. A blank line cancels. "
    "Type list to hear the choices again, or about and a choice to hear more of it."
)
_FILLERS = ("a", "an", "the", "my", "to", "at", "on", "with", "of")


class Choice(NamedTuple, Generic[T]):
    value: T
    label: str
    key: str = ""
    note: str = ""
    detail: str = ""
    family: str = ""  # a name that it shares with others, and answers to
    power: int = 0  # of a spell in its family, whose choices share a line


class TextMenu(Generic[T]):
    """A choice whose key is a sign, or that has none, is given a number."""

    def __init__(self, prompt: str, choices: Sequence[Choice[T]], *, in_full: bool = False) -> None:
        self.prompt, self._in_full = prompt, in_full
        self._signs = {c.key: n for n, c in enumerate(choices) if c.key and not c.key.isalnum()}
        taken = {choice.key for choice in choices}
        numbers = (n for n in map(str, itertools.count(1)) if n not in taken)
        self.choices = [c if c.key.isalnum() else c._replace(key=next(numbers)) for c in choices]

    def lines(self) -> list[str]:
        is_brief = self._in_full or sum(len(c.detail) for c in self.choices) <= BRIEF_DETAILS
        lines = [*sentence(self.prompt).splitlines(), *_lines(self.choices, is_brief)]
        return lines if is_brief else [*lines, "For more on one, type about and its name."]

    def matches(self, typed: str) -> list[Choice[T]]:
        if typed in self._signs:
            return [self.choices[self._signs[typed]]]
        key = typed.rstrip(".:)")
        key = key[-1].upper() if re.fullmatch(r"capital \w", key, re.IGNORECASE) else key
        for spelling in (key, key.swapcase()):
            if found := [choice for choice in self.choices if choice.key == spelling]:
                return found
        if re.fullmatch(r"[0-9]{1,3}", key) and all(c.key.isalpha() for c in self.choices):
            return self.choices[int(key) - 1 : int(key)] if int(key) else []
        return self.named(typed) if len(key) > 1 and not key.isdigit() else []

    def take(self, words: Sequence[str]) -> tuple[list[Choice[T]], Sequence[str]]:
        """What the longest run of opening words stands for, and the words left over."""
        words = words[:MOST_WORDS]
        while len(words) > 1 and len(words[0]) > 1 and folded(words[0]) in _FILLERS:
            words = words[1:]
        lettered = self.matches(words[0]) if words and len(words[0]) == 1 else []
        is_article = lettered and words[0] == "a" and words[1:] and not words[1].isdigit()
        if lettered and not is_article:
            return lettered, words[1:]
        if words[1:] and words[-1].isdigit():  # "torch 2" is a count, though a name has figures
            found, rest = self.take(words[:-1])
            if len(found) == 1 and found[0].power and not rest:  # of a spell, it is the power
                return (found, ()) if words[-1] == str(found[0].power) else ([], words)
            if len(found) == 1:
                return found, [*rest, words[-1]]
        for count in range(len(words), 0, -1):
            if found := self.matches(" ".join(words[:count])):
                return found, words[count:]
        return [], words

    def ask(
        self,
        console: Console,
        words: Sequence[str] = (),
        *,
        reminder: str = "",
        belongs_elsewhere: Callable[[str], bool] = lambda _: False,
        is_final: bool = False,
    ) -> T | None:
        """The value chosen, or None.

        `words` are a try at an answer, typed in advance. A `reminder` stands in for a list that
        has just been heard. If the choice `is_final`, part of a name that belongs elsewhere is no
        answer.
        """
        found = self.matches(" ".join(words)) if words else []
        if words and not found:
            console.say(self.miss(" ".join(words)))
        if not found:
            console.say_all([reminder] if reminder else self.lines())
        while len(found) != 1:
            if found:
                console.say("Which one?", *_lines(found))
            line = console.read()
            if folded(line) in CANCEL:
                return None
            if self.explains(console, line):
                found = []
                continue
            found = self._preferring(found, line)
            is_answer = found and (not is_final or self.is_whole_name(line))
            if not is_answer and belongs_elsewhere(line):
                console.put_back(line)
                return None
            if not found:
                console.say(f"{self.miss(line)} Type list for the choices, or cancel.")
        return found[0].value

    def _preferring(self, shortlist: list[Choice[T]], line: str) -> list[Choice[T]]:
        found = self.matches(line)
        return [choice for choice in found if choice in shortlist] or found

    def explains(self, console: Console, line: str) -> bool:
        first, _, rest = line.partition(" ")
        if folded(line) in ("list", "help", "?") and not self.matches(line):
            console.say(*self.lines(), "" if folded(line) == "list" else HOW_TO_ANSWER)
        elif folded(first) == "about":
            found = self.matches(rest.strip()) if rest else self.choices
            console.say_all([_line(choice, True) for choice in found] or [self.miss(rest)])
        else:
            return False
        return True

    def named(self, typed: str) -> list[Choice[T]]:
        """The closest fits: the whole name, or else whole words, or else their beginnings."""
        wanted = _words(typed)
        if not wanted:
            return []
        if wanted in (["yes"], ["no"]) and (found := self.matches(wanted[0][0])):
            return found if {"y", "n"} <= {choice.key for choice in self.choices} else []
        fits: list[Callable[[list[str]], bool]] = [
            lambda label: label == wanted,
            lambda label: all(any(w in (x, plural(x)) for x in label) for w in wanted),
            lambda label: all(any(x.startswith(w) for x in label) for w in wanted),
        ]
        namings: list[Callable[[Choice[T]], str]] = [
            lambda choice: choice.label,
            lambda choice: f"{choice.family} {choice.power or ''}",
        ]
        ranks = (
            [choice for choice in self.choices if fit(_words(name(choice)))]
            for name in namings
            for fit in fits
        )
        return next(filter(None, ranks), [])

    def is_whole_name(self, typed: str) -> bool:
        return any(_words(choice.label) == _words(typed) for choice in self.choices)

    def miss(self, typed: str) -> str:
        known = {word for choice in self.choices for word in _words(choice.label)}
        hint = nearest(folded(typed), known) if len(typed) > 2 else None
        reply = f"{echoed(typed)} is not among the choices."
        return f"{reply} Did you mean {hint}?" if hint else reply


def confirmed(
    console: Console, prompt: str, belongs_elsewhere: Callable[[str], bool] = lambda _: False
) -> bool:
    menu = TextMenu(prompt, [Choice(True, "Yes", "y"), Choice(False, "No", "n")])
    return bool(menu.ask(console, belongs_elsewhere=belongs_elsewhere))


def echoed(typed: str) -> str:
    """What was typed, if it bears repeating."""
    is_legible = len(typed) <= LONGEST_ECHO and re.fullmatch(r"[\w '-]+", typed)
    return f'"{typed}"' if is_legible else "That"


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", folded(text)) if word not in _FILLERS]


def _lines(choices: Sequence[Choice[T]], with_detail: bool = False) -> Iterator[str]:
    families: dict[str | int, list[Choice[T]]] = {}
    for place, choice in enumerate(choices):
        families.setdefault(choice.family if choice.power else place, []).append(choice)
    for kin in families.values():
        yield _family_line(kin, with_detail) if kin[1:] else _line(kin[0], with_detail)


def _family_line(kin: list[Choice[T]], with_detail: bool) -> str:
    kin = sorted(kin, key=lambda choice: choice.power)
    powers = "; ".join(f"{letter_name(c.key)}: power {c.power}, {c.note}" for c in kin)
    detail = sentence(spoken(kin[0].detail)) if with_detail else ""
    return f"{kin[0].family}. {powers}. {detail}".strip()


def _line(choice: Choice[T], with_detail: bool = False) -> str:
    label = sentence(", ".join(filter(None, (choice.label, choice.note))))
    detail = sentence(spoken(choice.detail)) if with_detail else ""
    return f"{letter_name(choice.key)}: {label} {detail}".strip()
