"""Monsters' moves and heroes' talents: effects, with an occasion, a cost and a recovery."""

from typing import Literal

from arion.content.definition import NOTHING, Definition, Grants, Record
from arion.content.effects import Power
from arion.content.limits import Cells, Count, Few, Name, Natural, Percent, Phrase, Several, Text
from arion.content.vocabulary import Noise

# What must be so, seen from the user.
Occasion = Literal[
    "adjacent",
    "apart",  # from an enemy who is in sight
    "in_line",  # with nothing between
    "hurt",  # below half health
    "foe_hurt",
    "ally_hurt",  # the user counts
    "ally_engaged",  # another group, beside the user, is beside the enemy
    "foe_in_water",
    "foe_winding_up",
]

Marks = Literal[
    "ahead",  # the next cell
    "line",  # straight on
    "sweep",  # the eight cells round it
    "cone",  # pillars give cover from this
    "spot",  # where the party stands
    "blast",  # there, and the four cells beside
    "sight",  # all that it can see, but for the cover of pillars
    "noise",  # a line towards the last noise, even one made while it winds up
    "none",
]

# A pebble or a bash breaks a frail wind-up; a stun, a shove or an interruption, a firm one too.
Grip = Literal["frail", "firm", "unstoppable"]

Trigger = Literal[
    "approach",  # a foe has come up to the party
    "cast",
    "critical",
    "dodge",  # a wound-up move has missed
    "interrupt",
    "kill",
    "parry",  # of a blow, or of a wound-up move
    "struck",
    "surprise",
    "wait",
    "wounded",  # badly
]


class WindUp(Record, frozen=True, kw_only=True):
    turns: Count = 1  # of the party's, in which to answer
    noise: Noise | None = None  # the monster's own, if left out
    marks: Marks = "ahead"
    cells: Cells = 5  # as far as a line, a cone or its sight reaches
    grip: Grip = "firm"
    rushes: bool = False  # it runs along the marked cells, and is dazed if it meets a wall
    opening: Few = 0  # turns that it stands idle and exposed, if the move misses or is broken
    warning: Phrase = "gathers itself"  # "heaves its club overhead"


class Move(Record, frozen=True, kw_only=True):
    """It is never made to no purpose, as healing is at full health."""

    name: Phrase | None = None  # the id, if left out
    verb: Phrase = "strikes"  # "brings the club down"
    when: Several[Occasion] = ()
    chance: Percent = 100  # at each turn on which it could be made
    recovery: Few = 0  # turns before it can be made again
    wind_up: WindUp | None = None
    magic: bool = False  # it can be miscast, and fails on dead ground
    phases: Several[Count] = ()  # those in which it is made; all, if left out
    barred_by: Several[Name] = ()  # conditions of its own
    effects: Power


class Phase(Record, frozen=True, kw_only=True):
    """The second or a later part of a great fight."""

    below: Percent  # of its hit points
    begins: Phrase
    effects: Power = ()


class Failing(Record, frozen=True, kw_only=True):
    """A condition that a monster has while it stands on some ground, and for some `turns` after."""

    ground: Literal["fire", "water"]
    condition: Name
    turns: Count = 5


class Talent(Definition, frozen=True, kw_only=True):
    """An action; or, with a trigger, a reaction; or, with only grants, a change of the rules."""

    description: Text
    hero_class: Name
    path: Phrase | None = None  # whose talents are offered in order; with none, it is inborn
    when: Several[Occasion] = ()
    on: Trigger | None = None
    stamina: Natural = 0
    mana: Natural = 0
    recovery: Count = 1  # turns from one use to the next
    swift: bool = False  # it takes no turn
    effects: Power = ()
    grants: Grants = NOTHING

    @property
    def is_action(self) -> bool:
        return bool(self.effects) and not self.on
