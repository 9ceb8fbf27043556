"""The one vocabulary of effects, which items, spells, traps, moves and talents compose in data.

In TOML an effect is a table such as `{ effect = "bolt", element = "fire", damage = "3d6" }`.
"""

from collections.abc import Iterator
from typing import Literal

import msgspec

from arion.content.limits import (
    Bonus,
    Cells,
    Count,
    Few,
    Measure,
    Name,
    Natural,
    OneOrMore,
    Percent,
    Phrase,
    Roll,
    Series,
    Several,
    Shift,
)
from arion.content.vocabulary import Element, Family, Habit, Stat

# Whom an effect falls on, seen from its user: `foe` is the first enemy down the line (or the one
# just struck), `rank` is the front rank of that enemy's group, and `group` is all of it. `line` is
# every group down the line, `around` those on the next cells, and `all` every enemy in sight.
# `ally` is the worst hurt of the user's own side, and `party` is all of that side.
Reach = Literal["self", "foe", "rank", "group", "line", "around", "all", "ally", "party"]
OWN_SIDE: tuple[Reach, ...] = ("self", "ally", "party")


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

    damage: Roll
    per_level: Measure = 0  # more, for each level of its user's after the first
    element: Element = "force"
    on: Reach = "foe"
    only: Family | None = None
    leech: bool = False


class Hurt(Effect, frozen=True):
    """Damage to the user. Feather fall prevents a `fall`."""

    damage: Roll
    per_level: Measure = 0
    element: Element = "force"
    fall: bool = False


class Harm(Effect, frozen=True):
    """A blow that never misses, of which armour takes its share."""

    damage: Roll
    on: Reach = "foe"


class Strike(Effect, frozen=True):
    """A hero's round of blows, or just `one`, at a `percent` of their damage.

    `then` falls on whoever is hit and lives.
    """

    percent: Natural = 100
    one: bool = False
    on: Reach = "foe"
    reach: Cells = 1
    sure: bool = False
    then: "Power" = ()


class Shoot(Effect, frozen=True):
    """A hero's shot, from the launcher in hand or on the belt. It is harder with each level.

    `by_ear`, it flies at the nearest noise that nothing stands in the way of.
    """

    percent: Natural = 100
    on: Reach = "foe"
    by_ear: bool = False
    then: "Power" = ()


class Shove(Effect, frozen=True):
    """Drives the victim back, or drags it closer if negative, into whatever is there."""

    cells: Shift = 1
    on: Reach = "foe"


class Dash(Effect, frozen=True):
    """The user goes straight at the enemy, or backs away if negative."""

    cells: Shift


class Swap(Effect, frozen=True):
    """Trades places with the enemy beside the user, or `with_ally` who is beside the enemy."""

    with_ally: bool = False


class Interrupt(Effect, frozen=True):
    """Breaks any wind-up that can be broken."""

    on: Reach = "foe"


class Rout(Effect, frozen=True):
    """Monsters run, unless they are proof against fear."""

    on: Reach = "group"
    only: Family | None = None


class Vanish(Effect, frozen=True):
    """Those who hunt the party lose it. None is fooled twice in one fight."""


class Fetch(Effect, frozen=True):
    """One of a group of monsters runs to bring the nearest other group."""


class Spread(Effect, frozen=True):
    """Lays a `surface`, or raises a `cloud`: round the user, the enemy, or over marked cells."""

    surface: Phrase | None = None
    cloud: Phrase | None = None
    radius: Few = 0
    at: Literal["self", "foe"] = "foe"


class Lay(Effect, frozen=True):
    """Sets a trap that only monsters spring: ahead, or underfoot if that cell is taken."""

    trap: Name


class RestoreStamina(Effect, frozen=True):
    amount: Roll


class Heal(Effect, frozen=True):
    amount: Roll
    per_level: Measure = 0
    on: Reach = "self"


class RestoreMana(Effect, frozen=True):
    amount: Roll


class Condition(Effect, frozen=True):
    """Brings on an affliction or a boon. Enemies may shake it off, less `potency` per cent.

    A monster with one of the habits that it `catches` cannot. If it `spares_unaware`, a monster
    that has not seen the party is left as it is.
    """

    condition: Name
    turns: Roll
    potency: Percent = 0
    catches: Several[Habit] = ()
    spares_unaware: bool = False
    on: Reach = "self"
    only: Family | None = None


class Cure(Effect, frozen=True):
    conditions: Several[Name]
    on: Reach = "self"


class Nourish(Effect, frozen=True):
    """Turns of food and water gained, or lost if negative."""

    food: Bonus = 0
    water: Bonus = 0


class ChangeStat(Effect, frozen=True):
    """A lasting change, which nothing restores."""

    stat: Stat
    amount: Bonus = 1


class DrainStat(Effect, frozen=True):
    """One point lost until it is restored."""

    stat: Stat
    on: Reach = "self"


class RestoreStats(Effect, frozen=True):
    pass


class Experience(Effect, frozen=True):
    """Gains or, if negative, drains a percentage of what the next level costs."""

    percent: Bonus
    on: Reach = "self"


class Teleport(Effect, frozen=True):
    distance: Cells
    on: Reach = "self"


class ChangeLevel(Effect, frozen=True):
    """Moves the party that many levels down, or up if negative."""

    levels: Shift


class Recall(Effect, frozen=True):
    """After a delay, carries the party to town, or from town to its deepest level."""

    delay: Roll


class Illuminate(Effect, frozen=True, tag="light"):
    """Lights the place for good."""

    radius: Cells


class Darkness(Effect, frozen=True):
    radius: Cells


class Map(Effect, frozen=True):
    radius: Cells


class Detect(Effect, frozen=True):
    what: Literal["monsters", "items", "treasure", "secrets", "ladders"]
    radius: Cells = 20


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
    amount: Bonus = 1
    on: Reach = "self"


class DrainCharges(Effect, frozen=True):
    on: Reach = "foe"


class Steal(Effect, frozen=True):
    """The thief keeps what it takes until it is slain. Dexterity may foil it."""

    what: Literal["gold", "item", "food", "light"]


class Summon(Effect, frozen=True):
    """Hostile groups appear nearby: of one `monster` kind, of a `family`, or of any.

    With a `limit`, they come only until that many of the kind are after the party.
    """

    groups: Few = 1
    limit: Few = 0
    monster: Phrase | None = None
    family: Family | None = None


class Din(Effect, frozen=True):
    """A noise that carries that many cells: at the user, or far down the line if `thrown`.

    It may begin only after a `delay`, and go on for as many turns as it `lasts`.
    """

    loudness: Cells
    thrown: bool = False
    delay: Few = 0
    lasts: Count = 1


class Polymorph(Effect, frozen=True):
    pass


class Genocide(Effect, frozen=True):
    """Wipes the kind of the foe ahead from the level."""


class Destruction(Effect, frozen=True):
    """Destroys every monster and item within the radius."""

    radius: Cells


class Dig(Effect, frozen=True):
    """Turns the first rock down the line to mud."""


class Unlock(Effect, frozen=True):
    """Opens the locks of chests and removes the traps within the radius."""

    radius: Cells = 1


class Create(Effect, frozen=True):
    """Makes that `item` underfoot, or else one of chance's choosing. Gold suits the depth."""

    item: Phrase | None = None
    fine: bool = True  # of one that chance chooses


class Charm(Effect, frozen=True):
    """The group ahead thinks again: twice as likely to help, and half as likely to hate."""


class Deathspell(Effect, frozen=True):
    """Caster and foe each lose the other's hit points. Bosses are immune."""


class Homeward(Effect, frozen=True):
    """To town at once, usually. It may fail, or land the party in rock, but it never kills."""


class Transport(Effect, frozen=True):
    """From a town or an outpost to another that the party has seen."""


class Resurrect(Effect, frozen=True):
    """Raises a fallen companion."""


class Conjure(Effect, frozen=True):
    """One of these monsters joins the party for a while, even if the party is full."""

    monsters: OneOrMore[Name]
    turns: Roll


class Evaluate(Effect, frozen=True):
    """Fills in the monster memory of every kind in sight."""


class Bane(Effect, frozen=True):
    """Lays a lasting condition on that one monster, if it is in sight. Nothing resists it."""

    monster: Name
    condition: Name


class Chance(Effect, frozen=True):
    """One of several lists of effects, at random, in `percent` of uses."""

    of: "Several[Power]"
    percent: Percent = 100


AnyEffect = (
    Bolt
    | Hurt
    | Harm
    | Strike
    | Shoot
    | Shove
    | Dash
    | Swap
    | Interrupt
    | Rout
    | Vanish
    | Fetch
    | Spread
    | Lay
    | RestoreStamina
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
    | Illuminate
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
    | Charm
    | Deathspell
    | Homeward
    | Transport
    | Resurrect
    | Conjure
    | Evaluate
    | Bane
    | Chance
)

Power = Series[AnyEffect]


def every_effect(power: Power) -> Iterator[AnyEffect]:
    """With those that only follow from others."""
    for effect in power:
        yield effect
        if isinstance(effect, Chance):
            for one in effect.of:
                yield from every_effect(one)
        elif isinstance(effect, Strike | Shoot):
            yield from every_effect(effect.then)
