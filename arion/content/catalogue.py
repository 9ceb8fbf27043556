"""All the game's content, by id."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_args, get_type_hints

from arion.content.definition import Record
from arion.content.heroes import ConditionKind, DiaryPage, HeroClass, Race, Spell
from arion.content.items import Ego, ItemKind, Look
from arion.content.limits import (
    Text,
)
from arion.content.monsters import MonsterKind, TrapKind
from arion.content.moves import Talent
from arion.content.people import ErrandKind, LorePage, Person
from arion.content.places import Area, CloudKind, Region, SurfaceKind
from arion.content.scenery import SceneryKind
from arion.content.shops import ShopKind
from arion.content.vocabulary import Cue, Tone


class Message(Record, frozen=True, kw_only=True):
    """The words and the sound of one kind of event."""

    text: Text = ""
    if_none: Text = ""  # in place of `text`, when the amount is 0
    tone: Tone = "plain"
    cue: Cue | None = None


@dataclass(frozen=True, eq=False)
class Content:
    races: dict[str, Race]
    classes: dict[str, HeroClass]
    spells: dict[str, Spell]
    talents: dict[str, Talent]
    conditions: dict[str, ConditionKind]
    items: dict[str, ItemKind]
    egos: dict[str, Ego]
    looks: dict[str, Look]
    shops: dict[str, ShopKind]
    monsters: dict[str, MonsterKind]
    traps: dict[str, TrapKind]
    diary: dict[str, DiaryPage]
    messages: dict[str, Message]
    regions: dict[str, Region]
    surfaces: dict[str, SurfaceKind]
    clouds: dict[str, CloudKind]
    areas: dict[str, Area]
    scenery: dict[str, SceneryKind]
    people: dict[str, Person]
    errands: dict[str, ErrandKind]
    lore: dict[str, LorePage]

    @cached_property
    def first_town(self) -> Area:
        return next(area for area in self.areas.values() if area.kind == "town")

    @cached_property
    def main_dungeon(self) -> Area:
        return next(area for area in self.areas.values() if area.is_generated)

    @cached_property
    def goals(self) -> frozenset[str]:
        """The monsters whose deaths win the game."""
        return frozenset(area.goal for area in self.areas.values() if area.goal)

    @cached_property
    def weights(self) -> dict[str, float]:
        """Of each kind of item."""
        return {key: kind.weight for key, kind in self.items.items()}

    @cached_property
    def fire(self) -> CloudKind | None:
        """What the flammable turns to."""
        return next((cloud for cloud in self.clouds.values() if cloud.burns), None)

    @cached_property
    def casters(self) -> frozenset[str]:
        """The classes that learn any spell."""
        return frozenset(caster for spell in self.spells.values() for caster in spell.levels)


SECTIONS: dict[str, Any] = {
    section: get_args(hint)[1] for section, hint in get_type_hints(Content).items()
}
