"""Small games drawn in ASCII, and played by commands."""

from functools import cache

from arion.content.loader import load_content
from arion.core.geometry import Cell, Direction
from arion.core.rng import Rng
from arion.game.commands import Command, Verb
from arion.game.creation import roll_hero
from arion.game.game import Game
from arion.rules import loot, pack
from arion.rules.context import Context
from arion.rules.experience import gain_experience, threshold
from arion.rules.identify import identify
from arion.rules.profile import max_hp, max_mana
from arion.world.blueprint import Blueprint, ItemSpot, MonsterSpot, Start

content = cache(load_content)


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

    Any other letter is in the legend: the id of a monster (one of it), or a function from the cell
    to a placement or a list of them, such as `lambda at: ChestSpot(at=at, locked=True)`.
    Every stat is 12, unless `stats` says otherwise. Walls are added above and below a single row.
    """
    data = data or content()
    if len(rows) == 1:
        rows = ("#" * len(rows[0]), rows[0], "#" * len(rows[0]))
    objects, terrain = [], []
    for y, row in enumerate(rows):
        terrain.append("".join("." if g == "@" or g in legend else g for g in row))
        for x, glyph in enumerate(row):
            at, meaning = Cell(x, y), legend.get(glyph)
            if glyph == "@":
                objects.append(Start(at=at, facing=Direction(facing)))
            elif isinstance(meaning, str):
                objects.append(MonsterSpot(at=at, kind=meaning, count=1))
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


def truth(game):
    """For arranging a scene, and for looking behind it."""
    return Context(game.state, game.content)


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
