"""Faults that types cannot catch: ids that name nothing, and fields that go together."""

import dataclasses
from collections.abc import Collection, Iterable, Iterator
from typing import get_args

import msgspec

from arion.content import effects
from arion.content.catalogue import Content
from arion.content.definition import Findable, Grants
from arion.content.heroes import ConditionKind, DiaryPage, HeroClass, Race, Spell
from arion.content.items import Ego, ItemKind, ShopKind
from arion.content.monsters import MonsterKind, TrapKind
from arion.content.moves import Failing, Move, Talent
from arion.content.people import Deeds, Needs
from arion.content.place_checks import place_faults
from arion.content.places import Area, LevelPlan, Region, SurfaceKind
from arion.content.talk_checks import talk_faults
from arion.content.vocabulary import Category, Slot
from arion.core.words import suggestion

# For each type of table, the fields that hold ids, and the section that those ids come from.
_REFERENCES: dict[type, dict[str, str]] = {
    Grants: {"wards": "conditions"},
    Race: {"classes": "classes", "guild_classes": "classes"},
    DiaryPage: {"relic": "items"},
    HeroClass: {"kit": "items"},
    ConditionKind: {"brings": "conditions"},
    Spell: {"levels": "classes"},
    Ego: {"fits": "goods"},
    ShopKind: {"staples": "items", "sells": "goods"},
    MonsterKind: {"wards": "conditions", "mimics": "monsters", "escort": "monsters"},
    Move: {"barred_by": "conditions"},
    Failing: {"condition": "conditions"},
    Talent: {"hero_class": "classes"},
    SurfaceKind: {"clings": "conditions"},
    Region: {"greeting": "messages", "wardens": "monsters"},
    LevelPlan: {
        "surfaces": "surfaces",
        "battlegrounds": "surfaces",
        "pitfalls": "traps",
        "monuments": "scenery",
        "clutter": "scenery",
        "curios": "scenery",
    },
    Needs: {
        "item": "items",
        "unasked": "errands",
        "errand": "errands",
        "done": "errands",
        "slain": "monsters",
        "race": "races",
        "hero_class": "classes",
    },
    Deeds: {"begins": "errands", "finishes": "errands", "gives": "items"},
    Area: {"regions": "regions", "bosses": "monsters", "goal": "monsters"},
    effects.Condition: {"condition": "conditions"},
    effects.Cure: {"conditions": "conditions"},
    effects.Summon: {"monster": "monsters"},
    effects.Conjure: {"monsters": "monsters"},
    effects.Bane: {"monster": "monsters", "condition": "conditions"},
    effects.Spread: {"surface": "surfaces", "cloud": "clouds"},
    effects.Lay: {"trap": "traps"},
    effects.Create: {"item": "items"},
}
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
    sections = {field.name: getattr(content, field.name) for field in dataclasses.fields(content)}
    ids: dict[str, Collection[str]] = dict(sections)
    ids["goods"] = {*content.items, *get_args(Category), *Slot}
    for section, entries in sections.items():
        for name, entry in entries.items():
            for field, cause in (*_unknown_ids(entry, "", ids), *_inconsistencies(entry)):
                yield section, name, field, cause
            for field, cause in _stray_braces(entry):
                yield section, name, field, cause
    yield from place_faults(content)
    yield from talk_faults(content)


def _unknown_ids(
    value: object, path: str, ids: dict[str, Collection[str]]
) -> Iterator[tuple[str, str]]:
    if isinstance(value, tuple):
        for index, element in enumerate(value):
            yield from _unknown_ids(element, f"{path}[{index}]", ids)
    elif isinstance(value, dict):
        for key, element in value.items():
            yield from _unknown_ids(element, f"{path}.{key}", ids)
    elif isinstance(value, msgspec.Struct):
        references = _REFERENCES.get(type(value), {})
        for field, held in msgspec.structs.asdict(value).items():
            if held and field in references:
                known = ids[references[field]]
                names: Iterable[str] = [held] if isinstance(held, str) else held
                for name in (name for name in names if name not in known):
                    cause = f"'{name}' is not among the {references[field]}"
                    yield f"{path}.{field}".lstrip("."), cause + suggestion(name, known)
            elif held and isinstance(held, tuple | dict | msgspec.Struct):
                yield from _unknown_ids(held, f"{path}.{field}", ids)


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
