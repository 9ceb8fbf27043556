"""The one vocabulary of effects, which items, spells, traps and monsters compose in data.

In TOML an effect is a table such as `{ effect = "bolt", element = "fire", damage = "3d6" }`.
"""

from typing import Literal

import msgspec

from arion.content.definition import Percent
from arion.content.vocabulary import Element, Family, Stat
from arion.core.dice import Dice

# Whom an effect falls on, seen from its user: `foe` is the first enemy down the line (or the one
# just struck), `group` is that enemy's whole group, and `all` is every enemy in sight.
Reach = Literal["self", "foe", "group", "all"]


def _snake_case(name: str) -> str:
    return "".join(f"_{c.lower()}" if c.isupper() else c for c in name).lstrip("_")


class Effect(
    msgspec.Struct,
    frozen=True,
    kw_only=True,
    forbid_unknown_fields=True,
    tag_field="effect",
    tag=_snake_case,
):
    """Something that magic, a trap or a bite does."""


class Bolt(Effect, frozen=True):
    """Damage that never misses. `only` limits it to a family; `leech` heals the user by it."""

    damage: Dice
    element: Element = "force"
    on: Reach = "foe"
    only: Family | None = None
    leech: bool = False


class Hurt(Effect, frozen=True):
    """Damage to the user. Feather fall prevents a `fall`."""

    damage: Dice
    element: Element = "force"
    fall: bool = False


class Heal(Effect, frozen=True):
    amount: Dice
    on: Reach = "self"


class RestoreMana(Effect, frozen=True):
    amount: Dice


class Condition(Effect, frozen=True):
    """Brings on an affliction or a boon. Enemies may shake it off."""

    condition: str
    turns: Dice
    on: Reach = "self"
    only: Family | None = None


class Cure(Effect, frozen=True):
    conditions: tuple[str, ...]


class Nourish(Effect, frozen=True):
    """Turns of food and water gained, or lost if negative."""

    food: int = 0
    water: int = 0


class ChangeStat(Effect, frozen=True):
    """A lasting change, which nothing restores."""

    stat: Stat
    amount: int = 1


class DrainStat(Effect, frozen=True):
    """One point lost until it is restored."""

    stat: Stat
    on: Reach = "self"


class RestoreStats(Effect, frozen=True):
    pass


class Experience(Effect, frozen=True):
    """Gains or, if negative, drains a percentage of what the next level costs."""

    percent: int
    on: Reach = "self"


class Teleport(Effect, frozen=True):
    distance: int
    on: Reach = "self"


class ChangeLevel(Effect, frozen=True):
    """Moves the party that many levels down, or up if negative."""

    levels: int


class Recall(Effect, frozen=True):
    """After a delay, carries the party to town, or from town to its deepest level."""

    delay: Dice


class Light(Effect, frozen=True):
    """Lights the place for good."""

    radius: int


class Darkness(Effect, frozen=True):
    radius: int


class Map(Effect, frozen=True):
    radius: int


class Detect(Effect, frozen=True):
    what: Literal["monsters", "items", "treasure", "secrets", "ladders"]
    radius: int = 20


class Identify(Effect, frozen=True):
    """Identifies one chosen item, or `everything` that is carried."""

    everything: bool = False


class RemoveCurse(Effect, frozen=True):
    pass


class Curse(Effect, frozen=True):
    """Curses one thing that the victim holds or wears."""

    on: Reach = "self"


class Enchant(Effect, frozen=True):
    """Changes a bonus of the held weapon, or of a piece of worn armour."""

    bonus: Literal["to_hit", "to_damage", "armour"]
    amount: int = 1
    on: Reach = "self"


class DrainCharges(Effect, frozen=True):
    on: Reach = "foe"


class Steal(Effect, frozen=True):
    """The thief keeps what it takes until it is slain. Dexterity may foil it."""

    what: Literal["gold", "item", "food", "light"]


class Summon(Effect, frozen=True):
    """Hostile groups appear nearby: of one `monster` kind, of a `family`, or of any."""

    groups: int = 1
    monster: str | None = None
    family: Family | None = None


class Din(Effect, frozen=True):
    """A noise that carries that many cells: at the user, or far down the line if `thrown`."""

    loudness: int
    thrown: bool = False


class Polymorph(Effect, frozen=True):
    pass


class Genocide(Effect, frozen=True):
    """Wipes the kind of the foe ahead from the level."""


class Destruction(Effect, frozen=True):
    """Destroys every monster and item within the radius."""

    radius: int


class Dig(Effect, frozen=True):
    """Turns the first rock down the line to mud."""


class Unlock(Effect, frozen=True):
    """Opens the locks of chests and removes the traps within the radius."""

    radius: int = 1


class Create(Effect, frozen=True):
    """Makes that `item` underfoot, or else a fine one of chance's choosing."""

    item: str | None = None


class Chance(Effect, frozen=True):
    """One of several lists of effects, at random, in `percent` of uses."""

    of: "tuple[Power, ...]"
    percent: Percent = 100


AnyEffect = (
    Bolt
    | Hurt
    | Heal
    | RestoreMana
    | Condition
    | Cure
    | Nourish
    | ChangeStat
    | DrainStat
    | RestoreStats
    | Experience
    | Teleport
    | ChangeLevel
    | Recall
    | Light
    | Darkness
    | Map
    | Detect
    | Identify
    | RemoveCurse
    | Curse
    | Enchant
    | DrainCharges
    | Steal
    | Summon
    | Din
    | Polymorph
    | Genocide
    | Destruction
    | Dig
    | Unlock
    | Create
    | Chance
)

Power = tuple[AnyEffect, ...]
