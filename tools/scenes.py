"""Games that are set up to be looked at: for the screenshots, and for the window's tests."""

from collections import deque
from collections.abc import Container, Iterator, Mapping, Sequence
from copy import deepcopy
from itertools import count, product
from typing import NamedTuple

from msgspec.structs import replace

from arion.application.heroes import rolled_hero
from arion.application.session import Session
from arion.assist.ground import turn_to
from arion.core.geometry import DIRECTIONS, Cell, Direction
from arion.core.rng import Rng
from arion.dungeon.generator import generate
from arion.game.commands import Command, Verb
from arion.game.game import Game
from arion.rules.context import Context
from arion.rules.creatures.profile import max_hp, max_mana
from arion.rules.heroes.experience import threshold
from arion.rules.monsters.dispositions import engage
from arion.rules.monsters.spawning import spawn
from arion.storage.home import Home
from arion.storage.savefile import SaveFile
from arion.storage.snapshot import new_hero_id
from arion.world.blueprint import (
    AnyPlacement,
    Blueprint,
    ItemSpot,
    Light,
    Masker,
    MonsterSpot,
    Prop,
    Start,
    SurfaceSpot,
)
from arion.world.level import Level
from arion.world.terrain import PASSABLE, Terrain

SEED = 7
ANYWHERE = Cell(0, 0)  # for a placement whose cell `drawn` will fill in

Things = Mapping[str, AnyPlacement | Sequence[AnyPlacement]]


class Sight(NamedTuple):
    depth: int
    hero: str
    monster: str = ""
    number: int = 1
    seed: int = SEED


SIGHTS: dict[str, Sight] = {
    "town": Sight(0, "human:fighter"),
    "sewers": Sight(2, "dwarf:fighter", "kobold", 3),
    "catacombs": Sight(7, "elf:mage", "skeleton_archer", 3),
    "black_keep": Sight(13, "human:priest", "black_knight", 2),
    "deep_mines": Sight(18, "minotaur:fighter", "cave_troll"),
    "abyss": Sight(23, "halfling:rogue", "hydra"),
}
SEEN_FROM, HEARD_FROM = 2, 6  # steps
UNKILLABLE = 10_000  # hit points
LONGEST_WAIT = 30  # turns
WORTH: dict[type, int] = {Light: 4, Prop: 2, ItemSpot: 1}  # of having one in the picture


def drawn(rows: Sequence[str], things: Things, facing: Direction = Direction.EAST) -> Blueprint:
    """A level from glyphs of terrain, in which `@` and each key of `things` stands on a floor."""
    things = {"@": Start(at=ANYWHERE, facing=facing), **things}
    objects: list[AnyPlacement] = []
    for y, row in enumerate(rows):
        for x, glyph in enumerate(row):
            here = things.get(glyph, ())
            placed = here if isinstance(here, Sequence) else [here]
            objects += [replace(each, at=Cell(x, y)) for each in placed]
    floors = str.maketrans(dict.fromkeys(things, Terrain.FLOOR.glyph))
    return Blueprint(
        rows=tuple(row.translate(floors) for row in rows),
        objects=tuple(objects),
        name="Old cellars",
    )


def session_on(
    home: Home, level: Blueprint | None, pair: str, name: str = "", hero_level: int = 1
) -> Session:
    """A real, saved game that begins on that level, or else in town."""
    hero = rolled_hero(home.content, pair, SEED)
    hero.name = name or hero.name
    hero.level, hero.experience = hero_level, threshold(hero_level) * 9 // 8
    hero.hit_rolls += [home.content.classes[hero.hero_class].hit_die // 2] * (hero_level - 1)
    hero.hp, hero.mana = max_hp(home.content, hero), max_mana(home.content, hero)
    game = Game.begin(hero, home.content, SEED, maps={"scene": level} if level else None)
    session = Session(home, game, SaveFile.new(home.saves_folder, hero.name), new_hero_id())
    session.save()
    return session


def doomed(home: Home, name: str = "") -> Session:
    """A game in which the hero's next attack will be the last."""
    level = drawn(("####", "#@t#", "####"), {"t": MonsterSpot(at=ANYWHERE, kind="tarrasque")})
    session = session_on(home, level, "halfling:rogue", name)
    state = session.game.state
    state.party.members[0].stats["con"] = 3
    state.level.groups[0].state, state.level.groups[0].goal = "hunting", state.party.at
    for luck in count():
        state.rng = Rng(luck)
        rehearsal = Game(deepcopy(state), home.content)
        rehearsal.send(Command(Verb.ATTACK))
        if rehearsal.view().dead:
            break
    return session


def stalking(home: Home, name: str = "") -> Session:
    """A rogue at the backs of two guards, with a warden beyond them and sleepers out of sight."""

    def post(kind: str, number: int, facing: Direction) -> MonsterSpot:
        return MonsterSpot(at=ANYWHERE, kind=kind, count=number, facing=facing)

    rows = (
        "#############",
        "#############",
        "####s####l.p#",
        "####.##.....#",
        "#r...@.k..w.#",
        "#####ggg..f.#",
        "#####gg.l...#",
        "#############",
    )
    things: Things = {
        "s": MonsterSpot(at=ANYWHERE, kind="goblin_sneak", count=3, asleep=True),
        "r": post("giant_rat", 2, Direction.WEST),
        "k": post("kobold", 2, Direction.EAST),
        "w": post("dredger", 1, Direction.NORTH),
        "p": ItemSpot(at=ANYWHERE, kind="chain_mail", prize=True),
        "l": Light(at=ANYWHERE, radius=3),
        "f": Masker(at=ANYWHERE, kind="falls", radius=2),
        "g": SurfaceSpot(at=ANYWHERE, kind="gravel"),
    }
    return session_on(home, drawn(rows, things), "halfling:rogue", name, hero_level=2)


def with_talents(session: Session) -> Session:
    """The same game, in which the hero has taken the first talent on offer at every choice."""
    game = session.game
    journal = list(game.state.journal)
    while question := game.send(Command(Verb.LEARN)).question:
        game.send(Command(Verb.LEARN, choice=question.options[0].id))
    game.state.journal[:] = journal
    return session


def duel(
    home: Home,
    kind: str = "ogre_gaoler",
    pair: str = "dwarf:fighter",
    hero_level: int = 16,
    name: str = "",
    steps: int = 1,
) -> Session:
    """A hero with every talent chosen, in a hall, whose foe has just begun to wind up."""
    rows = (
        "##########",
        "#l.#....l#",
        "#........#",
        f"#..@{'m':.>{steps}}".ljust(9, ".") + "#",
        "#........#",
        "#l..l....#",
        "##########",
    )
    things: Things = {
        "m": MonsterSpot(at=ANYWHERE, kind=kind, count=1, facing=Direction.WEST),
        "l": Light(at=ANYWHERE, radius=3),
    }
    session = with_talents(session_on(home, drawn(rows, things), pair, name, hero_level))
    game, hero = session.game, session.game.state.party.members[0]
    engage(Context(game.state, home.content), game.state.level.groups[0], "sight")
    for _ in range(LONGEST_WAIT):
        if game.view().wind_ups:
            break
        hero.hp, hero.conditions = UNKILLABLE, {}
        game.send(Command(Verb.WAIT))
    hero.hp, hero.conditions = max_hp(home.content, hero) * 3 // 4, {}
    return session


def routes(level: Blueprint | Level, start: Cell, barred: Container[Cell] = ()) -> dict[Cell, Cell]:
    """The cell from which each is reached on the shortest walk from the start, nearest first."""
    came_from, frontier = {start: start}, deque([start])
    while frontier:
        cell = frontier.popleft()
        for beyond in cell.neighbours():
            if (
                beyond not in came_from
                and beyond not in barred
                and level.terrain(beyond) in PASSABLE
            ):
                came_from[beyond] = cell
                frontier.append(beyond)
    return came_from


def walk(game: Game, level: Blueprint, goal: Cell, facing: Direction) -> Iterator[Command]:
    """The commands that go there and face that way. Each must be sent before the next is made."""
    onwards = routes(level, goal)
    for _ in range(4 * len(onwards)):
        view = game.view()
        way = facing if view.at == goal else view.at.direction_to(onwards[view.at])
        turns = turn_to(view.facing, way)
        if view.at == goal and not turns:
            return
        yield turns[0] if turns else Command(Verb.FORWARD)


def sight(home: Home, region: str) -> Session:
    """A game in which the hero has walked through that region, and come upon its monsters."""
    depth, pair, monster, number, seed = SIGHTS[region]
    if not depth:
        return session_on(home, None, pair)
    level = generate(Rng.stream(seed, "sight"), depth, home.content.regions[region], ())
    fittings = tuple(thing for thing in level.objects if isinstance(thing, Light | Prop | ItemSpot))
    at, facing = _best_vantage(level)
    far_end = list(routes(level, at))[-1]
    level = replace(
        level, objects=(Start(at=far_end), *fittings), name=f"{level.name}, level {depth}"
    )
    session = session_on(home, level, pair, hero_level=2 + depth)
    game, state = session.game, session.game.state
    for command in walk(game, level, at, facing):
        game.send(command)
        state.level.groups.clear()  # of wanderers
    unseen = [cell for cell in routes(level, at) if cell.steps_to(at) == HEARD_FROM]
    kind = home.content.monsters[monster]
    met = spawn(state, state.level, state.rng, kind, at.step(facing, SEEN_FROM), number)
    met.facing = facing.opposite
    for cell in unseen[-2:]:
        spawn(state, state.level, state.rng, kind, cell, number)
    return session


def _best_vantage(level: Blueprint) -> tuple[Cell, Direction]:
    """Where there is open floor ahead, with the most to look at beyond it."""
    worth = {thing.at: WORTH.get(type(thing), 0) for thing in level.objects}

    def merit(pose: tuple[Cell, Direction]) -> int:
        at, facing = pose
        if any(
            level.terrain(at.step(facing, n)) is not Terrain.FLOOR for n in range(SEEN_FROM + 3)
        ):
            return -1
        ahead = at.step(facing, 3).around(2)
        terrains = {level.terrain(cell) for cell in ahead}
        return sum(worth.get(cell, 0) for cell in ahead) + len(terrains)

    start = next(Cell(row.index("<"), y) for y, row in enumerate(level.rows) if "<" in row)
    return max(product(routes(level, start), DIRECTIONS), key=merit)
