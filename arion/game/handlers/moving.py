"""Walking, running away, turning, waiting and climbing."""

from arion.core.geometry import Cell, Direction
from arion.core.words import with_article
from arion.game.commands import STEP_VERBS, Command, Option, Verb
from arion.game.handlers.asking import FREE, TURN, Handler, Reply, confirm
from arion.game.handlers.visiting import enter_house
from arion.rules.context import Context, Refusal, Triggered
from arion.rules.creatures.profile import has
from arion.rules.exploring import movement
from arion.rules.exploring.traps import disarming_chance, known_trap, stepping_over_chance
from arion.rules.heroes import stamina
from arion.rules.monsters.encounters import adjacent_foes, present_foe
from arion.rules.senses.sight import light_shown
from arion.world.terrain import ROCK, Terrain


def forward(ctx: Context, command: Command) -> Reply:
    shop = ctx.level.shop_at(ctx.party.at)
    if shop and ctx.level.terrain(ctx.ahead) in ROCK and shop.facing in (None, ctx.party.facing):
        return enter_house(ctx, command, shop)
    return _step(ctx, command, ctx.party.facing)


def step_aside(ctx: Context, command: Command) -> Reply:
    quarters = STEP_VERBS.index(command.verb)
    return _step(ctx, command, ctx.party.facing.turned(quarters))


def _step(ctx: Context, command: Command, direction: Direction) -> Reply:
    cell = ctx.party.at.step(direction)
    if movement.would_enter(ctx, cell):
        _mind_the_trap(ctx, command, cell)
        if ctx.level.terrain(cell) is Terrain.PIT:
            confirm(command, "A pit gapes there. The fall will hurt. Go on?", "Jump down")
    is_blow = any(foe.at == cell for foe in adjacent_foes(ctx))
    movement.step(ctx, direction)
    is_slow = ctx.party.sneaking and not has(ctx.content, ctx.hero, "swift_sneaking")
    return Reply(takes_turn=True, creeps=is_slow and not is_blow)


def run(ctx: Context, command: Command) -> Reply:
    cell = movement.way_to_run(ctx)
    _mind_the_trap(ctx, command, cell)
    if movement.is_hazard(ctx, cell):
        confirm(command, "The only way to run leads elsewhere. Go on?", "Run")
    movement.run_away(ctx, cell)
    return TURN


def _mind_the_trap(ctx: Context, command: Command, cell: Cell) -> None:
    if trap := known_trap(ctx, cell):
        prompt = f"There is {with_article(ctx.content.traps[trap.kind].name)} in the way. Go on?"
        chance = disarming_chance(ctx)
        disarm = Option("D", f"Disarm it ({chance}%)", Command(Verb.DISARM), chance=chance)
        others = [disarm] if cell == ctx.ahead else []
        confirm(command, prompt, f"Step over it ({stepping_over_chance(ctx)}%)", *others)


def turn(ctx: Context, command: Command) -> Reply:
    facing = ctx.party.facing
    ctx.party.facing = facing.left if command.verb is Verb.TURN_LEFT else facing.right
    return FREE


def wait(ctx: Context, command: Command) -> Reply:
    shop = ctx.level.shop_at(ctx.party.at)
    if shop and command.choice != "rest" and ctx.party.foe is None and not ctx.party.shopping:
        return enter_house(ctx, command, shop)
    stamina.rest(ctx.hero)
    ctx.triggered.append(Triggered("wait", None))
    return Reply(takes_turn=True, listens=True)


def sneak(ctx: Context, command: Command) -> Reply:
    if not ctx.party.sneaking and (foe := present_foe(ctx)) and foe.state == "hunting":
        raise Refusal("too_late_to_sneak")
    ctx.party.sneaking = not ctx.party.sneaking
    ctx.tell("sneaking_begun" if ctx.party.sneaking else "sneaking_ended")
    return FREE


def hood(ctx: Context, command: Command) -> Reply:
    """Hooding it takes no time. Unhooding does, or one could peep for nothing."""
    if not ctx.party.hooded and not light_shown(ctx):
        raise Refusal("no_light_to_hood")
    ctx.party.hooded = not ctx.party.hooded
    ctx.tell("light_hooded" if ctx.party.hooded else "light_unhooded")
    return FREE if ctx.party.hooded else TURN


def climb(ctx: Context, command: Command) -> Reply:
    movement.climb(ctx, Terrain.LADDER_UP if command.verb is Verb.UP else Terrain.LADDER_DOWN)
    return TURN


HANDLERS: dict[Verb, Handler] = {
    Verb.FORWARD: forward,
    Verb.BACK: step_aside,
    Verb.STEP_LEFT: step_aside,
    Verb.STEP_RIGHT: step_aside,
    Verb.RUN: run,
    Verb.TURN_LEFT: turn,
    Verb.TURN_RIGHT: turn,
    Verb.WAIT: wait,
    Verb.SNEAK: sneak,
    Verb.HOOD: hood,
    Verb.UP: climb,
    Verb.DOWN: climb,
}
