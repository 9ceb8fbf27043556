"""What `map check` says can be reached is what a party can really reach, and no less.

Of wired maps it promises only the "no less". Set ARION_ROUNDS to try that many times more of them.
"""

import os
import pickle
from random import Random

import pytest
from tiled.sketches import thing

from arion.core.geometry import DIRECTIONS, Cell
from arion.core.rng import Rng
from arion.game.commands import Verb
from arion.game.creation import roll_hero
from arion.game.game import Game
from arion.game.handlers.carrying import EVERYTHING
from arion.tiled.routes import Routes
from arion.tiled.survey import Survey
from arion.world.blueprint import Exit, Key
from arion.world.placement import Source
from arion.world.terrain import LADDERS, Terrain
from arion.world.wiring import Lever, Plate
from support.roaming import Deed, Roamer
from support.scenes import do, kinds, refreshed, strip

WIDTH, HEIGHT = 4, 3
NAMES = ("map.tmx", "other.tmx")


def random_map(random, leads_to):
    """Crowded, so that things often share a cell."""
    cells = [Cell(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
    glyphs = {cell: random.choices(".#+S=W>", [8, 9, 3, 1, 3, 1, 1])[0] for cell in cells}
    glyphs |= dict(zip(random.sample(cells, 3), "..>", strict=True))
    objects = []

    def made_of(wanted):
        return [cell for cell in cells if glyphs[cell] in wanted]

    def put(name, at, **values):
        objects.append(thing(name, *at, len(objects) + 1, **values))
        return len(objects)

    put("start", random.choice(made_of(".>")))
    for door in made_of("+S"):
        if random.random() < 0.7:
            put("lock", door, label=random.choice("ab"))
        if random.random() < 0.25:
            put("jam", door)
    for label in random.sample("ab", random.randint(1, 2)):
        put("key", at := random.choice(made_of(".W>")), label=label)
        if random.random() < 0.4:
            put("chest", at, locked=random.choice(["true", "false"]))
    for barrier in random.sample(made_of("#+S="), min(2, len(made_of("#+S=")))):
        switch, footing = random.choice([("lever", ".>"), ("plate", ".>W+")])
        put(switch, random.choice(made_of(footing)), target=put("target", barrier))
    way_out, *pads = random.sample(made_of(".>W+"), min(random.randint(2, 4), len(made_of(".>"))))
    if leads_to:
        put("exit", way_out, map=leads_to)
    for pad in pads:
        landing = random.choice([cell for cell in made_of(".>") if cell != pad])
        put("teleporter", pad, target=put("target", landing))
    rows = ("".join(glyphs[x, y] for x in range(WIDTH)) for y in range(HEIGHT))
    return " ".join(rows), *objects


class Playthrough:
    """Tries every step from every place, going back in time to try the others."""

    def __init__(self, maps, content):
        hero = roll_hero(content, Rng(1), "human", "fighter", sex="female", name="Edda")
        self.game = strip(Game.begin(hero, content, 1, maps=maps))
        self.done = set()  # (map, cell, class)
        self._maps, self._tried, self._to_try, self._pasts = maps, {}, [], {}
        self._note_exits([], self.game.state.first_map)
        self._make_the_most_of_it()
        while self._to_try:
            place, gains = self._to_try.pop()
            for direction in (*DIRECTIONS, None):
                self._go_back_to(place, gains)
                self._go(direction)
                self._make_the_most_of_it()

    def _gains(self):
        state = self.game.state
        pulled = [
            (level.area, one)
            for level in state.levels.values()
            for one in level.fittings
            if isinstance(one, Lever | Plate) and one.id in level.wiring.on
        ]
        return frozenset([*pulled, *(item.label for item in state.party.pack)])

    def _go_back_to(self, place, gains):
        """Doors that anybody could open are left open."""
        if self._gains() != gains or place[0] not in self.game.state.levels:
            self.game.state = pickle.loads(self._pasts[place, gains])
        party = self.game.state.party
        party.level, party.at = place

    def _go(self, direction):
        game, level = self.game, self.game.state.level
        at = game.state.party.at
        if direction is None:
            if level.fitting(at, Exit) and level.terrain(at) in LADDERS:
                self._send("down")
            return
        game.state.party.facing = direction
        while level.terrain(at.step(direction)) is Terrain.SECRET_DOOR:
            self._send("search")
        told = self._send("forward")
        while "door_stuck" in told or "door_holds" in told:
            told = self._send("bash")
        if {"door_opened", "door_broken"} & set(told):
            self._send("forward")

    def _send(self, verb, **choices):
        before, self.game.state.party.submerged = self.game.state.level.area, 0
        outcome = do(refreshed(self.game), verb, **choices)
        self._note_exits(kinds(outcome), before)
        return kinds(outcome)

    def _note_exits(self, told, area):
        """Each map has one, and it leads to the other."""
        if "arrived" in told or (len(self.game.state.levels) > 1 and area == NAMES[0]):
            ways = [(area, one) for one in self._maps[area].objects if isinstance(one, Exit)]
            self.done.update((area, way.at, Exit) for area, way in ways)
        if told.count("arrived") > 1:
            for name, drawn in self._maps.items():
                self.done.update((name, o.at, Exit) for o in drawn.objects if isinstance(o, Exit))

    def _make_the_most_of_it(self):
        state = self.game.state
        level, at = state.level, state.party.at
        if any(self._gains() <= gains for gains in self._tried.get((level.key, at), ())):
            return
        self._tried.setdefault((level.key, at), []).append(self._gains())
        self.done.add((level.area, at, Key))
        for direction in DIRECTIONS:
            state.party.facing = direction
            while level.chest_at(at) or level.chest_at(at.step(direction)):
                chest = level.chest_at(at) or level.chest_at(at.step(direction))
                self.done.add((level.area, chest.at, Key))
                self._send("bash", choice="chest")
        if level.pile(at):
            self._send("get", item=EVERYTHING)
        assert not level.pile(at)
        self._send("interact", choice="lever")
        if any(action.command.verb is Verb.DOWN for action in self.game.view().actions):
            self.done.add((level.area, at, Terrain))
        gains = self._gains()
        self.done.update((gain[0], gain[1].at, type(gain[1])) for gain in gains - {"a", "b"})
        self._pasts[(level.key, at), gains] = pickle.dumps(state)
        self._tried[level.key, at].append(gains)
        self._to_try.append(((level.key, at), gains))


def verdicts(survey):
    """Whether the check believes in each ladder, key, lever, plate and exit."""
    for name, draft in survey.drafts.items():
        faulted = {problem.place for problem in draft.report.problems}
        for cell in draft.blueprint.cells():
            if draft.blueprint.terrain(cell) in LADDERS:
                yield (name, cell, Terrain), draft.place_of(cell) not in faulted
        for one, place in draft.placed():
            if isinstance(one, Key | Lever | Plate | Exit):
                yield (name, one.at, type(one)), place not in faulted


def compare(seed, desk, content):
    random = Random(seed)
    is_linked = seed % 3 == 0
    desk.map(*random_map(random, NAMES[0]), name=NAMES[1])
    survey = Survey(desk.map(*random_map(random, is_linked and NAMES[1])), content)
    if any(problem.place.cell is None for problem in survey.problems):
        return  # it was judged from the other map
    play = Playthrough({name: draft.blueprint for name, draft in survey.drafts.items()}, content)
    visited = {area for area, _, _ in play.done} | {NAMES[0]}
    for what, is_believed in verdicts(survey):
        assert what[0] not in visited or is_believed == (what in play.done), (seed, what)


@pytest.mark.parametrize("first_seed", [0, 20, 40])
def test_the_check_and_the_rules_agree(desk, content, first_seed):
    for seed in range(first_seed, first_seed + 20):
        compare(seed, desk, content)


WIRED_WIDTH, WIRED_HEIGHT = 6, 4
WIRED_MAPS = 30 * int(os.environ.get("ARION_ROUNDS", "1"))
EITHER = ["false", "false", "true"]
# Each class, with the values that its properties may have.
SENSORS = {
    "lever": {"toggles": EITHER, "inverted": EITHER},
    "plate": {"held_by": ["none", "anything", "party", "item", "monster"], "inverted": EITHER},
    "button": {"once": EITHER, "step": [0, 1]},
    "alcove": {"takes": ["any", "dagger"], "keeps": EITHER, "inverted": EITHER},
    "area": {"once": EITHER, "inverted": EITHER},
    "death": {},
    "ear": {"loudness": [2, 12], "once": EITHER},
    "riddle": {"text": ["?"], "answer": ["", "echo"]},
    "flag": {"flag": ["a", "b"], "inverted": EITHER},
    "prop": {"kind": ["bones"]},
}
LOGIC = {
    "timer": {
        "wait": [0, 2],
        "turns": [0, 4],
        "repeats": EITHER,
        "running": EITHER,
        "inverted": EITHER,
    },
    "counter": {"count": [1, 2], "once": EITHER},
    "all": {"once": EITHER, "inverted": EITHER},
    "any": {"count": [1, 2], "once": EITHER, "inverted": EITHER},
    "sequence": {},
}
ACTIONS = {
    "open": {},
    "close": {},
    "toggle": {},
    "trapdoor": {},
    "teleport": {},
    "spawn": {"kind": ["giant_rat"], "count": [1]},
    "sound": {"loudness": [4, 20]},
    "give": {"key": ["", "a"], "kind": ["dagger"]},
    "set_flag": {"flag": ["a", "b"], "value": ["true", "true", "false"]},
    "end": {},
}


def random_wired_map(random, leads_to):
    cells = [Cell(x, y) for y in range(WIRED_HEIGHT) for x in range(WIRED_WIDTH)]
    glyphs = {cell: random.choices(".#+=:", [11, 4, 1, 4, 2])[0] for cell in cells}
    start, way, *spare = random.sample(cells, 5)
    glyphs |= dict.fromkeys([start, *spare], ".") | {way: random.choice(".:")}
    floor = [cell for cell in cells if glyphs[cell] == "."]
    barriers = [cell for cell in cells if glyphs[cell] != "."] or floor
    objects = [thing("start", *start, 1), thing("exit", *way, 2, map=leads_to)]

    def put(name, at, **values):
        objects.append(thing(name, *at, len(objects) + 1, **values))
        return len(objects)

    def put_one_of(kinds, at, **values):
        name = random.choice(sorted(kinds))
        values |= {field: random.choice(options) for field, options in kinds[name].items()}
        if name in ("riddle", "sequence"):
            values["otherwise"] = random.choice(ends)
        return put(name, at, arion="true", **values)

    ends = [put("target", random.choice(barriers)) for _ in range(4)]
    ends += [put_one_of(ACTIONS, random.choice(cells)) for _ in range(5)]
    first_logic = len(objects) + 1
    ends += 2 * [first_logic, first_logic + 1, first_logic + 2]
    for kinds_of_source, count in ((LOGIC, 3), (SENSORS, 8)):
        for _ in range(count):
            targets = {"target": random.choice(ends), "target2": random.choice(ends)}
            put_one_of(kinds_of_source, random.choice(floor), **targets)
    for door in (cell for cell in cells if glyphs[cell] == "+"):
        put("lock", door, label="a")
    put("item", random.choice(floor), kind="dagger")
    put("monster", random.choice([cell for cell in floor if cell != start]), kind="giant_rat")
    rows = ("".join(glyphs[x, y] for x in range(WIRED_WIDTH)) for y in range(WIRED_HEIGHT))
    return " ".join(rows), *objects


def roam_and_compare(seed, desk, content):
    """Gives how many parts were set off."""
    random = Random(seed)
    desk.map(*random_wired_map(random, NAMES[0]), name=NAMES[1])
    drafts = Survey(desk.map(*random_wired_map(random, NAMES[1])), content).drafts
    routes = Routes(drafts, content, {})
    routes.begin(routes.start, routes.prospect(routes.start))
    possible, stood, set_off = routes.possible, set(), set()
    hero = roll_hero(content, Rng(1), "human", "fighter", sex="female", name="Edda")
    game = Game.begin(hero, content, seed, maps={n: d.blueprint for n, d in drafts.items()})

    def note(outcome):
        state = game.state
        stood.add((state.level.area, state.party.at))
        set_off.update((v.area, part) for v in state.levels.values() for part in v.wiring.on)

    roamer = Roamer(game, on_turn=note)
    for _ in range(25):
        if roamer.level.area not in drafts:
            break
        ways = roamer.ways()
        strolls = [Deed(cell) for cell in random.sample(sorted(ways), min(3, len(ways)))]
        roamer.carry_out(random.choice(roamer.deeds(ways) + strolls), ways)
    for name, cell in stood:
        if name in drafts:
            assert possible.reaches(routes.zonings[name].touching(cell)), (seed, name, cell)
    for name, number in set_off:
        wired = routes.wirings.get(name)
        if wired and (part := wired.circuit.parts.get(number)):
            gain = (
                wired.being(part, on=True) if isinstance(part, Source) else wired.received(number)
            )
            assert gain in possible.gains, (seed, name, part)
    return len(set_off)


def test_on_wired_maps_the_check_calls_nothing_unreachable_that_play_reaches(desk, content):
    seeds = [*range(WIRED_MAPS), 1452]  # in the last, a spawn in a wall weighs down a plate
    assert sum(roam_and_compare(seed, desk, content) for seed in seeds) > WIRED_MAPS
