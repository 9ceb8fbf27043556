"""Real games, arranged so that each run of the benchmark meets the same work."""

from collections.abc import Iterator

from arion.application.session import default_hero
from arion.content.catalogue import Content
from arion.content.monsters import MonsterKind
from arion.content.places import Place
from arion.core.geometry import Cell, Direction
from arion.core.rng import Rng
from arion.dungeon.generator import generate
from arion.game.commands import Verb
from arion.game.game import Game
from arion.game.levels import drawn_level, shipped_vaults
from arion.game.travel import travel
from arion.rules.context import Context, Journey
from arion.rules.monsters.spawning import is_clear, spawn
from arion.rules.monsters.states import stir
from arion.rules.places.areas import main_place
from arion.rules.senses.charting import add_marks, chart_terrain, fixed_marks, loose_marks
from arion.world.actors import Hero
from arion.world.blueprint import Blueprint, District, Exit, Lock, Teleporter
from arion.world.level import Level
from arion.world.terrain import WALKABLE, Terrain
from arion.world.wiring import AreaSpot, Plate
from tools.scenes import routes

SEED = 1
DEPTH = 8
USUAL_SIZE = (40, 40)
TENFOLD_SIZE = (127, 126)
DEEPEST = 25
MONSTERS_IN_VIEW = 4
GROUPS_AWAKE = 60
OPEN_SIZE, GROUPS_IN_THE_OPEN = (64, 64), 40

ISLE = "isle"

_IN_THE_WAY = Lock | Plate | Teleporter | AreaSpot | Exit
_FOR_EVER = 10**6
_CELLS_A_BOULDER = 30
_HUNTING_GROUND = 20  # cells from the party, so that a bigger level is no quieter


def draw_level(content: Content, size: tuple[int, int], seed: int = SEED) -> Blueprint:
    region = content.regions[content.main_dungeon.region_on(DEPTH)]
    return generate(Rng.stream(seed, "benchmark"), DEPTH, region, shipped_vaults(), size)


def _deathless_hero(content: Content) -> Hero:
    hero = default_hero(content, SEED)
    hero.hit_rolls[0] = hero.hp = _FOR_EVER
    return hero


def game_on(content: Content, size: tuple[int, int]) -> Game:
    maps = {"benchmark": draw_level(content, size)}
    return Game.begin(_deathless_hero(content), content, SEED, maps=maps)


def game_at(content: Content, depth: int) -> Game:
    return go_to(Game.begin(_deathless_hero(content), content, SEED), depth)


def lands(content: Content) -> Iterator[Game]:
    """A game in the middle of each named land of the isle, on its first morning."""
    isle = drawn_level(content, ISLE)
    zones = (each for each in isle.objects if isinstance(each, District))
    for zone in {zone.name: zone for zone in zones}.values():
        game = Game.begin(_deathless_hero(content), content, SEED)
        ground = (cell for cell in zone.at.around(3) if isle.terrain(cell) in WALKABLE)
        start = min(ground, key=zone.at.steps_to)
        travel(Context(game.state, content), Journey(Place(ISLE), at=start), ())
        yield game


def wake(game: Game) -> Game:
    """Sets all the level's own monsters hunting the party."""
    for group in game.state.level.groups:
        stir(group, "blow", game.state.party.at)
    return game


def march(game: Game) -> Iterator[Verb]:
    """Steps to the far end of the level, and blows at whatever is in the way. Each takes a turn."""
    party, level = game.state.party, game.state.level
    level.traps.clear()
    while party.level == level.key and (way := longest_way(level, party.at)):
        for cell in way:
            party.members[0].conditions.clear()  # or one command might pass several turns
            if party.at.steps_to(cell) != 1:
                break
            party.facing = party.at.direction_to(cell)
            yield Verb.FORWARD


def longest_way(level: Level, start: Cell) -> list[Cell]:
    barred = {f.at for f in level.fittings if isinstance(f, _IN_THE_WAY)}
    barred |= {level.cell(index) for index in level.spikes}
    came_from = routes(level, start, barred)
    way = [next(reversed(came_from))]
    while way[-1] != start and came_from[way[-1]] != start:
        way.append(came_from[way[-1]])
    return way[::-1] if way[0] != start else []


def explore(game: Game) -> Game:
    """Charts the whole of the present level."""
    ctx = Context(game.state, game.content)
    cells = {ctx.level.cell(index) for index in range(len(ctx.level.cells))}
    chart_terrain(ctx.level, cells)
    add_marks(ctx.level, [*fixed_marks(ctx, cells), *loose_marks(ctx, cells)])
    return game


def go_to(game: Game, depth: int) -> Game:
    travel(Context(game.state, game.content), Journey(main_place(game.content, depth)), ())
    return game


def finished_game(content: Content) -> Game:
    game = Game.begin(default_hero(content, SEED), content, SEED)
    for depth in range(1, DEEPEST + 1):
        explore(go_to(game, depth))
    return game


def _roamers(content: Content) -> list[MonsterKind]:
    return [
        kind
        for kind in content.monsters.values()
        if 0 < kind.level <= DEPTH and not kind.disguise
        if not {"stationary", "aquatic", "peaceful", "unique", "ambushes"} & set(kind.habits)
    ]


def open_ground(content: Content, seed: int) -> Game:
    """A lit field with a few boulders, and monsters that go about their business all over it."""
    game, rng = game_on(content, OPEN_SIZE), Rng.stream(seed, "field")
    ctx, (width, height) = Context(game.state, content), OPEN_SIZE
    level, kinds = ctx.level, _roamers(content)
    level.light, level.groups = "lit", []
    level.set_fittings([])
    ctx.party.at = Cell(width // 2, height // 2)
    field = [Cell(x, y) for y in range(1, height - 1) for x in range(1, width - 1)]
    for cell in field:
        is_boulder = rng.one_in(_CELLS_A_BOULDER) and cell != ctx.party.at
        level.set_terrain(cell, Terrain.WALL if is_boulder else Terrain.FLOOR)
    for cell in rng.shuffled(cell for cell in field if is_clear(ctx, cell))[:GROUPS_IN_THE_OPEN]:
        spawn(game.state, level, rng, rng.choice(kinds), cell)
    return game


def rouse(game: Game) -> Game:
    """Replaces the level's monsters with a crowd that is hunting the party."""
    ctx, rng = Context(game.state, game.content), Rng.stream(SEED, "crowd")
    ctx.level.groups.clear()
    kinds = _roamers(game.content)
    nearby = [cell for cell in ctx.party.at.around(_HUNTING_GROUND) if is_clear(ctx, cell)]
    for cell in rng.shuffled(nearby)[:GROUPS_AWAKE]:
        group = spawn(game.state, ctx.level, rng, rng.choice(kinds), cell)
        stir(group, "blow", ctx.party.at)
    return game


class Tour:
    """A walk to the far end and back, among the level's monsters, with four more just ahead."""

    def __init__(self, game: Game) -> None:
        self._game, level = game, game.state.level
        level.groups[:] = [g for g in level.groups if g.state != "disguised"]
        for group in level.groups:  # awake and about their business, but no hindrance
            group.state, group.attitude = "busy", "ignores"
        self._others = list(level.groups)
        level.traps.clear()
        kinds = [kind for kind in game.content.monsters.values() if "peaceful" in kind.habits]
        tallest = max(kinds, key=lambda kind: kind.size)
        rng, at = Rng.stream(SEED, "escort"), game.state.party.at
        self._escort = spawn(game.state, level, rng, tallest, at, MONSTERS_IN_VIEW)
        for monster in self._escort.members:
            monster.conditions["paralysis"] = _FOR_EVER

    def moves(self) -> Iterator[Verb]:
        """Until it is shut in. Each must be carried out before the next is asked for."""
        party = self._game.state.party
        while route := longest_way(self._game.state.level, party.at):
            for cell in route:
                while party.at != cell:
                    clear = (group for group in self._others if group.at != cell and group.members)
                    self._game.state.level.groups[:] = [self._escort, *clear]
                    way = party.at.direction_to(cell)
                    if way is party.facing:
                        self._post_escort(cell, way)
                        yield Verb.FORWARD
                    else:
                        left = way is party.facing.left
                        self._post_escort(party.at, party.facing.turned(-1 if left else 1))
                        yield Verb.TURN_LEFT if left else Verb.TURN_RIGHT

    def _post_escort(self, at: Cell, facing: Direction) -> None:
        """Two cells ahead if there is room, or else as nearly in view as can be."""
        level, ahead = self._game.state.level, at.step(facing)
        posts = [ahead.step(facing), ahead] if level.terrain(ahead) in WALKABLE else []
        posts += [at.step(facing.left), at.step(facing.right), at.step(facing.opposite, 2)]
        open_posts = (cell for cell in posts if level.terrain(cell) in WALKABLE)
        self._escort.at = next(open_posts, Cell(0, 0))
