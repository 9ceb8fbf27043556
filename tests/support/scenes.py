"""Small games drawn in ASCII, and played by commands."""

import dataclasses
import math
from functools import cache
from typing import get_args, get_type_hints

import msgspec

from arion.content.catalogue import Content
from arion.content.loader import load_content
from arion.core.dice import Dice
from arion.core.geometry import Cell, Direction
from arion.core.rng import Rng
from arion.game.commands import Command, Verb
from arion.game.creation import roll_hero
from arion.game.game import Game
from arion.rules.context import Context
from arion.rules.creatures.profile import max_hp, max_mana
from arion.rules.heroes.creation import deal_looks
from arion.rules.heroes.experience import gain_experience, threshold
from arion.rules.items import loot, pack
from arion.rules.items.identify import identify
from arion.rules.monsters.dispositions import engage, is_hostile
from arion.rules.senses.sight import view_from
from arion.rules.turn import look_and_listen
from arion.world.blueprint import Blueprint, ItemSpot, MonsterSpot, Start, SurfaceSpot

content = cache(load_content)

_SECTIONS = {name: get_args(hint)[1] for name, hint in get_type_hints(Content).items()}
DUMMY = {
    "description": "Straw and sacking.",
    "depth": [1, 1],
    "frequency": 0,
    "hit_points": 100_000,
    "armour": 0,
    "skill": 200,
    "experience": 10,
    "noise": "rattling",
    "loudness": 0,
    "families": ["construct"],
    "habits": ["stationary"],
}


def scene(
    *rows,
    hero="human:fighter",
    stats=None,
    level=1,
    facing="east",
    seed=1,
    depth=1,
    light="dark",
    data=None,
    **legend,
):
    """A game on a drawn map, with `@` for the party and the terrain's usual glyphs.

    Any other letter is in the legend: the id of a monster (one of it, which keeps that cell as its
    post and faces the party), or a function from the cell to a placement or a list of them, such
    as `lambda at: ChestSpot(at=at, locked=True)`.
    Every stat is 12, unless `stats` says otherwise. Walls are added above and below a single row.
    """
    data = data or content()
    if len(rows) == 1:
        rows = ("#" * len(rows[0]), rows[0], "#" * len(rows[0]))
    objects, terrain = [], []
    start = next(Cell(row.index("@"), y) for y, row in enumerate(rows) if "@" in row)
    for y, row in enumerate(rows):
        terrain.append("".join("." if g == "@" or g in legend else g for g in row))
        for x, glyph in enumerate(row):
            at, meaning = Cell(x, y), legend.get(glyph)
            if glyph == "@":
                objects.append(Start(at=at, facing=Direction(facing)))
            elif isinstance(meaning, str):
                towards = at.direction_to(start)
                objects.append(MonsterSpot(at=at, kind=meaning, count=1, facing=towards))
            elif meaning:
                placed = meaning(at)
                objects += placed if isinstance(placed, list) else [placed]
    drawn = Blueprint(rows=tuple(terrain), objects=tuple(objects), depth=depth, light=light)
    rolled = roll_hero(data, Rng(seed), *hero.split(":"), sex="female", name="Edda")
    rolled.stats = dict.fromkeys(rolled.stats, 12) | (stats or {})
    game = Game.begin(rolled, data, seed, maps={"scene.tmx": drawn})
    ctx = truth(game)
    gain_experience(ctx, ctx.hero, threshold(level))
    ctx.hero.hp, ctx.hero.mana = max_hp(data, ctx.hero), max_mana(data, ctx.hero)
    return game


def floor(kind):
    """For a legend: a cell with that surface."""
    return lambda at: SurfaceSpot(at=at, kind=kind)


def monster(kind="dummy", *, facing=None, count=1, **details):
    """For a legend. It keeps its post if it is given a facing, and otherwise wanders."""
    facing = facing and Direction(facing)
    return lambda at: MonsterSpot(at=at, kind=kind, count=count, facing=facing, **details)


def truth(game):
    """For arranging a scene, and for looking behind it."""
    return Context(game.state, game.content)


def alerted(game, within=3):
    """The same game, in which the foes who are awake, near and in view have seen the party."""
    ctx = truth(game)
    for group in ctx.level.groups:
        kind, at = ctx.species(group), ctx.party.at
        is_near = group.at.steps_to(at) <= within and group.at in view_from(ctx.level, at)
        if is_near and is_hostile(ctx, group) and "ambushes" not in kind.habits:
            engage(ctx, group, "sight")
    look_and_listen(ctx)
    return game


def give(game, kind, *, known=False, **details):
    """Puts an item in the pack, and gives it back. The details are those of an `ItemSpot`."""
    ctx = truth(game)
    spot = ItemSpot(at=ctx.party.at, kind=kind, **details)
    item = pack.stow(ctx, loot.make_items(ctx.content, ctx.rng, spot, ctx.state.artifacts)[0])
    if known:
        identify(ctx, item)
    return item


def do(game, verb, item=None, **choices):
    """Sends one command. The item may be given as itself or by its letter."""
    return game.send(Command(Verb(verb), getattr(item, "letter", item), **choices))


def kinds(outcome):
    return [event.kind for event in outcome.events]


def amended(data, **sections):
    """The content with more entries, each given as the table that a data file would hold."""
    changes = {}
    for section, tables in sections.items():
        changes[section] = getattr(data, section) | {
            key: msgspec.convert(
                {"id": key, "name": key.replace("_", " ")} | table,
                _SECTIONS[section],
                dec_hook=lambda _, text: Dice.parse(text),
            )
            for key, table in tables.items()
        }
    return dataclasses.replace(data, **changes)


def arena(*rows, foe=None, **options):
    """A scene in which `m` is a dummy: silent, still, harmless and all but unkillable.

    `foe` changes its entry, so that a test need not lean on the balance of any real monster.
    """
    data = amended(content(), monsters={"dummy": DUMMY | (foe or {})})
    return scene(*rows, data=data, **{"m": "dummy"} | options)


def invent(game, category, *, called="curio", known=False, count=1, **fields):
    """Makes up a kind of item from the fields of its entry, and gives it to the party."""
    entry = {"kind": category, "depth": [1, 1], "frequency": 0} | fields
    game.content = amended(game.content, items={called: entry})
    deal_looks(truth(game))
    if called in game.state.knowledge.known_kinds:
        game.state.knowledge.known_kinds.remove(called)
    return give(game, called, known=known, count=count)


def enact(game, *effects, **choices):
    """The hero sets these effects off, by a tool that never fails."""
    return do(
        game, "use", invent(game, "tool", called="charm", weight=0, powers=[effects]), **choices
    )


def strip(game):
    """Leaves the hero with empty hands, no clothes and an empty pack."""
    game.state.party.pack.clear()
    game.state.party.members[0].equipment.clear()
    return game


def put_on(game, kind, **details):
    """Gives an item, and has the hero hold or wear it."""
    item = give(game, kind, **details)
    outcome = do(game, "hold" if game.content.items[kind].slot.is_held else "wear", item)
    assert not outcome.refused, outcome
    return item


def refreshed(game):
    """The same game, with the hero as if after a night's sleep."""
    hero = game.state.party.members[0]
    hero.conditions.clear()
    hero.hp, hero.mana = max_hp(game.content, hero), max_mana(game.content, hero)
    hero.fatigue = 0
    return game


def repeat(game, times, verb, item=None, **choices):
    """The events of that many commands, each given to a refreshed hero."""
    outcomes = (do(refreshed(game), verb, item, **choices) for _ in range(times))
    return [event for outcome in outcomes for event in outcome.events]


def amounts(events, kind):
    return [event.amount for event in events if event.kind == kind]


def facts(game):
    """Everything on the hero's sheet."""
    return {name: value for section in game.sheet().sections for name, value in section.facts}


def is_about(count, tries, percent):
    """Whether a count is within three and a half standard deviations of its odds."""
    chance = percent / 100
    return abs(count - tries * chance) <= 3.5 * math.sqrt(tries * chance * (1 - chance))
