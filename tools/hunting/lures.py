"""Pebbles tossed on generated levels: is the thrower found, and does a guard leave its post?"""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from functools import cache

from arion.assist.bot.playing import BotGame, chosen_hero
from arion.content.loader import load_content
from arion.core.flood import Costs, Flood
from arion.core.geometry import DIRECTIONS, Cell
from arion.core.rng import Rng
from arion.formulas.stealth import THROWING_RANGE
from arion.game.commands import STEP_VERBS, Command, Verb
from arion.game.game import Game
from arion.rules.context import Context
from arion.rules.monsters.dispositions import is_hostile
from arion.rules.monsters.spawning import is_clear
from arion.rules.senses.sight import line_ahead, view_from
from arion.world.actors import Group
from arion.world.terrain import WALKABLE
from tools.benchmarks.games import go_to

AWAY, SHORTEST_THROW, WATCHED_FOR = 8, 5, 30  # steps, cells and turns
NEAR = range(4, 11)  # steps from the group
EARSHOT, OFF_POST = 7, 3  # steps
_ON_FOOT = Costs(dict.fromkeys(WALKABLE, 1))
_content = cache(load_content)


def count(trial: BotGame) -> Counter[str]:
    """The hero stands out of a waking group's sight, and tosses to within its hearing."""
    game = Game.begin(chosen_hero(_content(), trial.hero, trial.seed), _content(), trial.seed)
    ctx, rng = _truth(go_to(game, 2 + trial.seed % 9)), Rng.stream(trial.seed, "lures")
    awake = [g for g in ctx.level.groups if g.state == "busy" and is_hostile(ctx, g)]
    awake = [g for g in awake if "warden" not in ctx.species(g).habits]
    counts: Counter[str] = Counter()
    for group in rng.shuffled(awake):
        ways = (_way_off(ctx, group, way[-1]) for way in _throws(ctx, rng, group))
        if not counts["tosses"] and (off := next(filter(None, ways), None)):
            counts["tosses"] = 1
            finder = _finder(_copy(game), [Verb.PEBBLE], off)
            counts["away"], counts["by_the_lured"] = bool(finder), finder == group.id
            counts["hooded"] = bool(_finder(_copy(game), [Verb.HOOD, Verb.PEBBLE], off))
            creeping = [Verb.HOOD, Verb.SNEAK, Verb.PEBBLE]
            counts["sneaks"] = bool(_finder(_copy(game), creeping, off))
            counts["stays"] = bool(_finder(_copy(game), [Verb.PEBBLE], []))
            counts["control"] = bool(_finder(_copy(game), [Verb.WAIT], off))
    for guard in (group for group in awake if group.post):
        clear = (
            len(way) > OFF_POST and min(map(ctx.party.at.steps_to, way)) >= OFF_POST
            for way in _throws(ctx, rng, guard)
        )
        if not counts["guards"] and any(clear):
            counts.update(guards=1, passed=_passes(_copy(game), guard.id))
    return counts


def report(n: Counter[str]) -> str:
    tosses = n["tosses"]
    return (
        f"of {tosses} heroes, found within {WATCHED_FOR} turns: "
        f"{n['away'] / tosses:.0%} that toss and walk away "
        f"({n['by_the_lured'] / tosses:.0%} by the group that it was meant for), "
        f"{n['hooded'] / tosses:.0%} that do so hooded, "
        f"{n['sneaks'] / tosses:.0%} that sneak too, "
        f"{n['stays'] / tosses:.0%} that toss and stay, "
        f"{n['control'] / tosses:.0%} that only walk away; "
        f"{n['passed']} of {n['guards']} guards drawn off, and their posts reached unseen"
    )


def _truth(game: Game) -> Context:
    return Context(game.state, game.content)


def _copy(game: Game) -> Game:
    game.state.level.derived.clear()
    return Game(deepcopy(game.state), game.content)


def _paths(ctx: Context, goal: Cell) -> Flood:
    return Flood(ctx.level.cells, ctx.level.width, goal, 40, _ON_FOOT)


def _way(ctx: Context, start: Cell, goal: Cell) -> list[Cell]:
    paths, way = _paths(ctx, goal), [start]
    while onward := paths.nearer(way[-1]):
        way.append(onward[0])
    return way[1:]


def _way_off(ctx: Context, group: Group, landing: Cell) -> list[Cell]:
    """Steps that lead further from both the group and the pebble, if there are enough."""
    at, floods = ctx.party.at, [_paths(ctx, cell) for cell in (ctx.party.at, group.at, landing)]
    for goal in at.around(AWAY):
        here, *others = (
            (flood.distance(goal) or 0) - (flood.distance(at) or 0) for flood in floods
        )
        if here == AWAY and min(others) >= AWAY // 2:
            way = _way(ctx, at, goal)
            if all(is_clear(ctx, cell) for cell in way):
                return way
    return []


def _throws(ctx: Context, rng: Rng, group: Group) -> Iterator[list[Cell]]:
    """Places the party for each in turn, and gives the group's way to where the pebble lands."""
    paths, party = _paths(ctx, group.at), ctx.party
    for at in rng.shuffled(list(group.at.around(NEAR[-1]))):
        if paths.distance(at) not in NEAR or not is_clear(ctx, at):
            continue
        if any(at in view_from(ctx.level, other.at, 6) for other in ctx.level.groups):
            continue
        for heading in DIRECTIONS:
            party.at, party.facing = at, heading
            line = line_ahead(ctx, THROWING_RANGE)
            steps = paths.distance(line[-1]) if len(line) >= SHORTEST_THROW else None
            if steps and steps < EARSHOT:
                yield _way(ctx, group.at, line[-1])


def _step(game: Game, cell: Cell) -> None:
    party = game.state.party
    moves = {party.facing.turned(quarters): verb for quarters, verb in enumerate(STEP_VERBS)}
    game.send(Command(moves[party.at.direction_to(cell)]))


def _hunter(game: Game) -> Group | None:
    return next((group for group in game.state.level.groups if group.state == "hunting"), None)


def _finder(game: Game, first: list[Verb], way: list[Cell]) -> int | None:
    """The first group to see the hero, who pays no heed to what else is about."""
    for verb in first:
        game.send(Command(verb))
    for turn in range(WATCHED_FOR):
        if turn < len(way):
            _step(game, way[turn])
        else:
            game.send(Command(Verb.WAIT))
        if hunter := _hunter(game):
            return hunter.id
    return None


def _passes(game: Game, guard_id: int) -> bool:
    ctx = _truth(game)
    guard = next(group for group in ctx.level.groups if group.id == guard_id)
    post = guard.at
    for verb in (Verb.HOOD, Verb.SNEAK, Verb.PEBBLE):
        game.send(Command(verb))
    for _ in range(WATCHED_FOR):
        cells = bytearray(ctx.level.cells)
        for cell in guard.at.around(2):
            if cell.steps_to(guard.at) <= 2 and ctx.level.terrain(cell) in WALKABLE:
                cells[ctx.level.index(cell)] = 0
        ways = Flood(cells, ctx.level.width, post, 40, _ON_FOOT).nearer(ctx.party.at)
        if ways and guard.at.steps_to(post) >= OFF_POST:
            _step(game, ways[0])
        else:
            game.send(Command(Verb.WAIT))
        if _hunter(game) or ctx.party.at == post:
            break
    return ctx.party.at == post and not _hunter(game)
