"""Whatever a party does to a generated level, it can still get to all the ladders.

Set ARION_ROUNDS to try that many seeds of each kind, with longer games.
"""

import os
import pickle
from collections import Counter
from random import Random

import pytest

from arion.content.places import Place
from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.dungeon.generator import generate
from arion.formulas.circuit import Circuit, worked_cells
from arion.game.creation import roll_hero
from arion.game.game import Game
from arion.game.levels import shipped_recipes
from arion.game.travel import travel
from arion.rules.context import Journey
from arion.rules.exploring.arriving import arrive
from arion.rules.places.level_building import build_level
from arion.world import wiring
from arion.world.blueprint import Lock, Teleporter
from arion.world.placement import Wire, Wired
from arion.world.terrain import LADDERS, SHUT_DOORS, WALKABLE, Terrain
from support.roaming import Deed, Roamer
from support.scenes import scene, truth

ROUNDS = int(os.environ.get("ARION_ROUNDS", "1"))
DEEDS = 6 if ROUNDS == 1 else 40
NEAR = 3  # cells from any wiring, within which a deed is worth doing
WEIGHTS = {"wait": 1, "shout": 2, "stand": 8}  # and 4 for any other kind of deed
MOST_STATES = 400
TALLY = Counter()


@pytest.fixture(scope="module", autouse=True)
def tally():
    """Shown by `pytest -s`."""
    yield
    print(dict(TALLY))


def mechanisms(level):
    wired = (thing for thing in level.fittings if isinstance(thing, Wired) and thing.id)
    others = (thing for thing in level.fittings if isinstance(thing, Lock | Teleporter))
    return [thing.at for thing in (*wired, *others)]


def firm_ground(level):
    """All that is joined to the ladder up by cells which no wiring can change or whisk it from."""
    circuit = Circuit(level.fittings)
    unsure = set(worked_cells(level.fittings))
    for thing in level.fittings:
        if isinstance(thing, wiring.Trapdoor | Teleporter | Lock):
            unsure.add(thing.at)
        elif isinstance(thing, wiring.TeleportHere):
            trodden = (wiring.Plate, wiring.AreaSpot)
            sources = (each for each in circuit.upstream(thing) if isinstance(each, trodden))
            unsure.update(cell for source in sources for cell in circuit.cells(source))
    firm = set(level.find(*WALKABLE, *SHUT_DOORS)) - unsure
    queue = [next(iter(level.find(Terrain.LADDER_UP)))]
    firm.discard(queue[0])
    for cell in queue:
        queue += (onward := firm.intersection(cell.neighbours()))
        firm -= onward
    return set(queue)


class Ground:
    """Remembers each level's firm ground for as long as its cells stay the same."""

    def __init__(self):
        self._known = {}

    def of(self, level):
        key = level.key, bytes(level.cells).replace(b"'", b"+")
        if key not in self._known:
            self._known[key] = firm_ground(level)
        return self._known[key]


def summary(state):
    level = state.level
    wires = level.wiring
    timers = sorted(min(state.turn - turn, 99) for turn in wires.started.values())
    counts = sorted(wires.on), sorted(wires.counts.items()), timers, sorted(level.piles)
    return level.key, state.party.at, bytes(level.cells), len(level.groups), str(counts)


def can_get_out(game, ground):
    """Searches copies of the true state, by real commands, for a way on to firm ground."""
    if game.state.party.at in ground.of(game.state.level):
        return True
    TALLY["searches"] += 1
    copy = Game(pickle.loads(pickle.dumps(game.state)), game.content)
    roamer, seen, pasts = Roamer(copy), set(), [pickle.dumps(game.state)]
    for past in pasts:
        copy.state = pickle.loads(past)
        ways, firm = roamer.ways(), ground.of(roamer.level)
        nearest = [Deed(cell) for cell in ways if cell in firm][:1]
        for deed in nearest + roamer.deeds(ways):
            copy.state = pickle.loads(past)
            roamer.carry_out(deed, ways)
            if roamer.party.at in ground.of(roamer.level):
                TALLY["not by walking"] += past is not pasts[0] or deed not in nearest
                return True
            if summary(copy.state) not in seen and len(seen) < MOST_STATES:
                seen.add(summary(copy.state))
                pasts.append(pickle.dumps(copy.state))
    return False


def meddle(game, random, deeds):
    """After each deed, and at the end for each level that was seen."""
    roamer, ground, done = Roamer(game), Ground(), []
    for _ in range(deeds):
        level, ways = roamer.level, roamer.ways()
        near = {cell for at in mechanisms(level) for cell in at.around(NEAR)} | {roamer.party.at}
        options = [deed for deed in roamer.deeds(ways) if deed.at in near]
        whats = sorted({deed.what for deed in options})
        (what,) = random.choices(whats, [WEIGHTS.get(each, 4) for each in whats])
        done.append(random.choice([deed for deed in options if deed.what == what]))
        roamer.carry_out(done[-1], ways)
        TALLY.update([what, "deeds"] + (["falls"] if roamer.level is not level else []))
        assert roamer.level.area == game.content.main_dungeon.id, done
        assert can_get_out(game, ground), (level.key, roamer.party.at, done)
    for level in game.state.levels.values():
        if level.area == game.content.main_dungeon.id:
            ladders = list(level.find(*LADDERS))
            assert len(ladders) >= 3
            assert ground.of(level).issuperset(ladders), (level.key, done)
    TALLY["games"] += 1


def on_level(content, seed, depth, recipe=None):
    """A game in the main dungeon, on a level built round that recipe or on the one that it has."""
    hero = roll_hero(content, Rng(seed), "human", "fighter", sex="female", name="Edda")
    game, area = Game.begin(hero, content, seed), content.main_dungeon
    place = Place(area.id, depth)
    if recipe:
        region = content.regions[area.region_on(depth)]
        drawn = generate(Rng(seed), depth, region, (), recipes=[recipe])
        level = build_level(game.state, content, Rng(seed), drawn, place)
        game.state.levels[level.key] = level
    travel(truth(game), Journey(place, climb=1), ())
    return game


@pytest.mark.parametrize("recipe", shipped_recipes(), ids=lambda recipe: recipe.name)
def test_no_puzzle_leaves_a_level_unfinishable(content, recipe):
    for seed in range(ROUNDS):
        random = Random(f"{recipe.name} {seed}")
        depth = min(recipe.depth + random.randrange(12), recipe.max_depth)
        game = on_level(content, random.randrange(10**6), depth, recipe)
        level = game.state.level
        arrive(truth(game), min(sorted(firm_ground(level)), key=mechanisms(level)[0].steps_to))
        meddle(game, random, DEEDS)


@pytest.mark.parametrize("depth", [2, 12, 28])
def test_nor_does_a_level_as_it_is_dealt_with_its_vaults(content, depth):
    for seed in range(ROUNDS):
        meddle(on_level(content, seed, depth), Random(seed), DEEDS)


@pytest.mark.parametrize("has_button", [True, False])
def test_the_search_tells_a_trap_from_a_room_with_a_way_out(has_button):
    gate = Cell(3, 1)
    game = scene(
        "#<@cab#",
        c=lambda at: wiring.Close(at=at, id=1),
        a=lambda at: wiring.AreaSpot(at=at, id=2, wires=(Wire(gate, 1),)),
        b=lambda at: [wiring.WallButton(at=at, id=3, wires=(Wire(gate),))] if has_button else [],
    )
    roamer = Roamer(game)
    roamer.carry_out(Deed(Cell(4, 1)), roamer.ways())
    assert game.state.level.terrain(gate) is Terrain.GATE
    assert can_get_out(game, Ground()) == has_button
