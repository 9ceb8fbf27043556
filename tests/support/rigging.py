"""Loaded dice and an average hero, so that one command shows a rule's exact odds and figures.

Luck runs from 0 to 1, and every roll falls that far up its range: at 0 whatever has a chance
happens, and each die shows 1. So no test depends on how many rolls a rule makes, or in what order.
"""

from bisect import bisect_left

from arion.core.rng import Rng
from arion.game.creation import roll_hero
from arion.game.game import Game
from arion.world.blueprint import ItemSpot, MonsterSpot
from support.scenes import alerted, arena, content, do, enact, invent, kinds, refreshed, strip

LOWEST, MIDDLING, HIGHEST = 0.0, 0.5, 0.99999
AVERAGE = dict.fromkeys(("str", "dex", "spe", "con", "int", "cha"), 10)
MOBILE = {"habits": []}
LIVING = {"families": ["humanoid"]}


class LoadedRng(Rng):
    dice: float | None = None
    checks: float | None = None

    def below(self, limit):
        return self._fall(self.dice, limit)

    def percent(self, chance):
        return self._fall(self.checks, 100) < chance

    def one_in(self, odds):
        return self._fall(self.checks, odds) == 0

    def _fall(self, luck, limit):
        return Rng.below(self, limit) if luck is None else int(luck * limit)


def rig(game, luck=None, *, checks=None):
    """`checks` is other luck for plain chances, such as one in three. None is a fair roll."""
    game.state.rng = LoadedRng(game.state.rng.state, luck, luck if checks is None else checks)
    return game


def odds(happens):
    """The per cent of all luck, from the lowest up, with which `happens(luck)` is true."""
    return bisect_left(range(100), True, key=lambda roll: not happens((roll + 0.5) / 100))


def odds_of(event, arrange, verb, item=None, **choices):
    """The per cent chance that a command brings that event, in the game that `arrange` makes."""
    return odds(lambda luck: event in kinds(do(rig(arrange(), luck), verb, item, **choices)))


def plain(*rows, stats=None, luck=MIDDLING, aware=True, **options):
    """An arena, lit, whose hero has nothing, every stat at 10, and 100 hit points at level 1.

    Foes at close quarters have already seen the hero, unless they are not to be `aware`.
    """
    options = {"light": "lit"} | options
    game = strip(arena(*rows or ["#@m#"], stats=AVERAGE | (stats or {}), **options))
    hero(game).hit_rolls[0], hero(game).weight, hero(game).age = 95, 150, 20
    game.state.automatic = False
    return rig(refreshed(alerted(game) if aware else game), luck)


def alone(**options):
    return plain("#@..#", **options)


def in_town(seed=1):
    rolled = roll_hero(content(), Rng(seed), "human", "fighter", sex="female", name="Edda")
    rolled.stats = dict(AVERAGE)
    return refreshed(Game.begin(rolled, content(), seed))


def in_dungeon(depth=1, seed=1):
    """On a generated level, emptied of its monsters."""
    game = in_town(seed)
    enact(game, {"effect": "change_level", "levels": depth})
    game.state.level.groups.clear()
    return game


def hero(game):
    return game.state.party.members[0]


def shown(game, member=0):
    return game.view().party[member]


def group(game, index=0):
    return game.state.level.groups[index]


def band(count, kind="dummy", **details):
    """For a scene's legend."""
    return lambda at: MonsterSpot(at=at, kind=kind, count=count, **details)


def lying(kind, **details):
    """For a scene's legend."""
    return lambda at: ItemSpot(at=at, kind=kind, **details)


def hitting(damage, *effects):
    """For a foe's entry: one attack, which hardly ever misses."""
    return {"attacks": [{"verb": "hits", "damage": damage, "effects": effects}]}


def casting(*effects):
    """For a foe's entry: one spell, which it casts at every turn."""
    return {"spells": [{"verb": "casts", "effects": effects}], "casts": 100}


def wield(game, damage=10, *, called="cudgel", weight=15, hand=None, **fields):
    """Makes up a weapon, by default too heavy for more than one blow, and has the hero hold it."""
    weapon = invent(game, "weapon", called=called, damage=damage, weight=weight, **fields)
    assert not do(game, "hold", weapon, choice=hand).refused
    return weapon


def don(game, category="armour", *, called="garb", **fields):
    """Makes up something to wear, and has the hero wear it."""
    garb = invent(game, category, called=called, **fields)
    assert not do(game, "hold" if category in ("shield", "light") else "wear", garb).refused
    return garb


def bless(game, **grants):
    """Has the hero wear an amulet that grants these."""
    return don(game, "amulet", called="talisman", known=True, grants=grants)


def weigh_down(game, pounds):
    return invent(game, "valuable", called="ballast", weight=pounds)


def told(outcome, kind):
    return [event for event in outcome.events if event.kind == kind]


def figures(outcome, kind):
    return [event.amount for event in told(outcome, kind)]


def waiting(game, turns):
    """The events of that many turns."""
    return [event for _ in range(turns) for event in do(game, "wait", choice="rest").events]


def count(events, kind):
    return sum(event.kind == kind for event in events)


def on_floor(game):
    return [item for pile in game.state.level.piles.values() for item in pile]


def noticed(game, *effects):
    """Whether reading an unknown scroll of these effects shows what it is."""
    scroll = invent(game, "scroll", called="riddle", powers=[effects])
    return "learnt_by_use" in kinds(do(game, "use", scroll))
