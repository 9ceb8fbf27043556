"""A real game whose hero has company, and an adventure of the player's own to go on."""

from arion.application.heroes import rolled_hero
from arion.core.geometry import Cell, Direction
from arion.game.commands import Command, Verb
from arion.game.game import Game
from arion.rules.heroes import party
from arion.world.actors import Monster
from arion.world.blueprint import HALL, Blueprint, Exit, ItemSpot, MonsterSpot, Start
from arion.world.terrain import Terrain
from support.maps import write_map
from support.monkey import add_companion
from support.scenes import truth

EMBARK = Command(Verb.VISIT, choice="adventures", target="barrow")
STURDY = 400  # hit points


def game_with_company(content, seed, **extras):
    """A rich mage, a companion and a follower, all hard to kill."""
    game = Game.begin(rolled_hero(content, "elf:mage", seed, "Aria"), content, seed, **extras)
    add_companion(game)
    party.join(truth(game), party.follower(truth(game), Monster(kind="kobold", hp=9, max_hp=9)))
    for member in game.state.party.members:
        member.hit_rolls[0] = member.hp = STURDY
    game.state.party.gold = 5000
    return game


def stand_at(game, shop_kind):
    game.state.party.at = next(s.at for s in game.state.level.shops if s.kind == shop_kind)


def stand_on_the_ladder(game):
    game.state.party.at = next(game.state.level.find(Terrain.LADDER_DOWN))


def write_barrow(home):
    objects = (
        Start(at=Cell(1, 1), facing=Direction.EAST),
        ItemSpot(at=Cell(2, 1)),
        MonsterSpot(at=Cell(4, 1), kind="giant_rat"),
        Exit(at=Cell(8, 2), map=HALL),
    )
    rows = ("##########", "#........#", "#.....##.#", "##########")
    path = home.adventures_folder / "barrow" / "barrow.tmx"
    write_map(Blueprint(rows=rows, objects=objects), path)
    return path
