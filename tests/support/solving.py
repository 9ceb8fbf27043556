"""Plays a puzzle where the generator has put it, in the terms of its recipe."""

from functools import cache
from unittest.mock import patch

from msgspec.structs import replace

from arion.core.bundle import MAPS
from arion.core.geometry import Cell, Direction
from arion.core.rng import Rng
from arion.dungeon import puzzles
from arion.dungeon.generator import generate
from arion.game.creation import roll_hero
from arion.game.game import Game
from arion.rules.creatures.profile import max_hp
from arion.rules.heroes.experience import gain_experience, threshold
from arion.tiled.reader import read_map
from arion.tiled.vocabulary import class_of
from arion.world.blueprint import ChestSpot, ItemSpot, MonsterSpot, Start, TrapSpot
from arion.world.terrain import PASSABLE
from support.scenes import content, do, kinds, truth


@cache
def fitted(recipe, seed, depth=None):
    """A level with that puzzle in it, and where each part of it went."""
    depth = depth or recipe.depth
    region = content().regions[content().main_dungeon.region_on(depth)]
    with patch.object(puzzles, "build", wraps=puzzles.build) as build:
        level = generate(Rng.stream(seed, recipe.name), depth, region, [], recipes=[recipe])
    return level, build.call_args.args[1]


class Solver:
    """A hero on the puzzle's porch, on a level cleared of all monsters and traps but its own."""

    def __init__(self, name, seed, depth=None):
        recipe = read_map(MAPS / "puzzles" / f"{name}.tmx")
        level, self.puzzle = fitted(recipe, seed, depth)
        self.things, self.heard = recipe.objects, []
        own = set(self.puzzle.cells.values())
        kept = (
            o for o in level.objects if o.at in own or not isinstance(o, MonsterSpot | TrapSpot)
        )
        self.porch = self.puzzle.parts.rooms[0].porches[0]
        level = replace(level, objects=(Start(at=self.puzzle.cells[self.porch]), *kept))
        hero = roll_hero(content(), Rng(seed), "human", "fighter", sex="female", name="Edda")
        self.game = Game.begin(hero, content(), seed, maps={"level.tmx": level})
        self.level, self.party = self.game.state.level, self.game.state.party
        gain_experience(truth(self.game), hero, threshold(level.depth))
        self.at_first = list(self.level.groups)

    def do(self, verb, item=None, **choices):
        hero = self.party.members[0]
        hero.hp = max_hp(self.game.content, hero)
        outcome = do(self.game, verb, item, **choices)
        self.heard += kinds(outcome)
        return outcome

    def wait(self, turns):
        for _ in range(turns):
            self.do("wait")

    def face(self, way):
        """North is up in the recipe's main room."""
        self._turn(self.puzzle.compass[self.porch][Direction(way)])

    def _turn(self, way):
        while self.party.facing is not way:
            self.do("turn_right")

    def find(self, tag, number=1):
        """Where that object is drawn, counting those of its class by rows."""
        cells = {thing.at for thing in self.things if class_of(thing) == tag}
        return sorted(cells, key=lambda cell: (cell.y, cell.x))[number - 1]

    def go(self, *goals):
        """By the shortest way that is open, for as long as there is one. Whether it got there."""
        for goal in (self.puzzle.cells[Cell(*goal)] for goal in goals):
            for _ in range(80):
                if self.party.at == goal or not (ahead := self._next(goal)):
                    break
                self._turn(self.party.at.direction_to(ahead))
                self.do("forward")
            if self.party.at != goal:
                return False
        return True

    def _next(self, goal):
        onward, queue = {goal: goal}, [goal]
        for cell in queue:
            if self.level.terrain(cell) in PASSABLE and not self.level.group_at(cell):
                for near in (near for near in cell.neighbours() if near not in onward):
                    onward[near] = cell
                    queue.append(near)
        return onward.get(self.party.at)

    def work(self, tag, number=1, **choices):
        assert self.go(self.find(tag, number))
        return self.do("interact", choice=tag, **choices)

    def ring(self, kind):
        """From the cell beside it, or under it."""
        bell = next(thing.at for thing in self.things if getattr(thing, "kind", "") == kind)
        if not self.go(bell):
            assert any(self.go(side) for side in bell.neighbours() if side in self.puzzle.cells)
            self._turn(self.party.at.direction_to(self.puzzle.cells[bell]))
        self.do("interact", choice="scenery", target="ring")

    def slay_all(self):
        """Fighting has its own tests."""
        self.level.groups.clear()
        self.at_first = []

    def gets_prize(self, number=1):
        """Whether it can walk to that treasure, and out again."""
        prizes = {o.at for o in self.things if isinstance(o, ItemSpot | ChestSpot) and o.boost}
        return self.go(sorted(prizes)[number - 1], self.porch)

    @property
    def summoned(self):
        return [group for group in self.level.groups if group not in self.at_first]
