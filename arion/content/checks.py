"""Faults that types cannot catch: ids that name nothing, and fields that go together."""

from collections.abc import Iterator
from typing import get_args

from arion.content.catalogue import SECTIONS, Content
from arion.content.definition import Findable
from arion.content.heroes import ConditionKind
from arion.content.items import Ego, ItemKind
from arion.content.links import GOODS, links_in
from arion.content.monsters import MonsterKind, TrapKind
from arion.content.moves import Move, Talent
from arion.content.place_checks import place_faults
from arion.content.talk_checks import talk_faults
from arion.content.vocabulary import Category, Slot
from arion.core.words import suggestion

_TEXTS_ABOUT_SOMEONE: dict[type, tuple[str, ...]] = {
    ConditionKind: ("begins", "ends"),
    TrapKind: ("springs",),
}
_NEEDED_FIELDS: dict[Category, tuple[str, ...]] = {
    "weapon": ("damage",),
    "launcher": ("missile",),
    "ammunition": ("damage", "missile"),
    "light": ("radius",),
    "oil": ("fuel",),
    "staff": ("powers", "charges"),
    "wand": ("powers", "charges"),
}


def faults(content: Content) -> Iterator[tuple[str, str, str, str]]:
    """Each fault as its section, entry, field and cause."""
    for section in SECTIONS:
        for name, entry in getattr(content, section).items():
            yield from ((section, name, *fault) for fault in entry_faults(content, entry))
    yield from place_faults(content)
    yield from talk_faults(content)


def entry_faults(content: Content, entry: object) -> Iterator[tuple[str, str]]:
    """Each as its field and cause."""
    yield from unknown_ids(content, entry)
    yield from _inconsistencies(entry)
    yield from _stray_braces(entry)


def unknown_ids(content: Content, entry: object) -> Iterator[tuple[str, str]]:
    for field, section, name in links_in(entry):
        is_goods = section == GOODS
        known = (
            {*content.items, *get_args(Category), *Slot} if is_goods else getattr(content, section)
        )
        if name not in known:
            yield field, f"'{name}' is not among the {section}{suggestion(name, known)}"


def _stray_braces(entry: object) -> Iterator[tuple[str, str]]:
    """They would otherwise come to light only when the text is shown, in the midst of a game."""
    for field in _TEXTS_ABOUT_SOMEONE.get(type(entry), ()):
        if {"{", "}"} & set(getattr(entry, field).replace("{who}", "")):
            yield field, "the only word that may stand in braces is {who}"


def _inconsistencies(entry: object) -> Iterator[tuple[str, str]]:
    if isinstance(entry, Findable) and entry.depth[0] > entry.depth[1]:
        yield "depth", "the shallowest depth comes first"
    if isinstance(entry, MonsterKind):
        for name, move in entry.moves.items():
            if cause := _flaw(move, len(entry.phases) + 1):
                yield f"moves.{name}", cause
    if isinstance(entry, Talent) and entry.on and not entry.effects:
        yield "effects", "a talent with a trigger needs effects"
    if isinstance(entry, ItemKind):
        for field in _NEEDED_FIELDS.get(entry.category, ()):
            if not getattr(entry, field):
                yield field, f"every {entry.category} needs this field"
    lasts = isinstance(entry, ItemKind) and entry.is_individual
    if isinstance(entry, ItemKind | Ego) and (lasts or isinstance(entry, Ego)):
        if entry.powers and not entry.charges:
            yield "charges", "powers need charges"
    elif isinstance(entry, ItemKind) and (entry.charges or entry.cursed):
        yield "charges" if entry.charges else "cursed", f"no {entry.category} can have this field"


def _flaw(move: Move, phases: int) -> str | None:
    if move.wind_up and move.wind_up.marks == "none" and move.wind_up.grip != "frail":
        return 'a wind-up that marks no cells needs grip = "frail", or it would have no answer'
    if move.wind_up and move.wind_up.rushes and move.wind_up.marks not in ("line", "noise"):
        return 'only a wind-up that marks a "line" or a "noise" can rush'
    if any(phase > phases for phase in move.phases):
        return f"the monster's last phase is {phases}"
    return None
