"""What there is to do just here. The first is what the one context key does."""

from collections.abc import Iterator

from arion.game.commands import Command, Option, Verb
from arion.rules.context import Context
from arion.rules.exploring import doors
from arion.rules.exploring.chests import chest_in_reach
from arion.rules.exploring.scenery import scenery_in_reach
from arion.rules.exploring.traps import known_trap_in_reach
from arion.rules.heroes.party import friend_beside
from arion.rules.people.talk import person_in_reach
from arion.rules.senses.fixtures import prop_mark, tells
from arion.rules.senses.naming import an_item, house_name, the_group
from arion.rules.wiring.controls import at_hand
from arion.world.blueprint import Entrance, Prop, Sign
from arion.world.terrain import RICH_VEINS, Terrain
from arion.world.wiring import Alcove, Lever, Riddle, WallButton


def actions(ctx: Context) -> Iterator[Option]:
    for label, command in _possibilities(ctx):
        yield Option("", label, command)


def _possibilities(ctx: Context) -> Iterator[tuple[str, Command]]:
    level, at = ctx.level, ctx.party.at
    if ctx.party.shopping:
        return
    if pile := level.pile(at):
        what = an_item(ctx, pile[0]) if len(pile) == 1 else f"{len(pile)} things"
        yield f"Get {what}", Command(Verb.GET)
    if friend := friend_beside(ctx):
        yield f"Take {the_group(ctx, friend, 1)} along", Command(Verb.SMILE, choice="recruit")
    if chest_in_reach(ctx):
        yield "Try the chest", Command(Verb.INTERACT, choice="chest")
    for label, choice in _controls(ctx):
        yield label, Command(Verb.INTERACT, choice=choice)
    if shop := level.shop_at(at):
        yield f"Enter {house_name(ctx, shop)}", Command(Verb.WAIT)
    if level.terrain(at) is Terrain.LADDER_DOWN:
        yield "Climb down", Command(Verb.DOWN)
    if level.terrain(at) is Terrain.LADDER_UP:
        yield "Climb up", Command(Verb.UP)
    if level.fitting(at, Sign) or level.fitting(ctx.ahead, Sign):
        yield "Read the sign", Command(Verb.INTERACT, choice="sign")
    yield from _ahead(ctx)
    if ctx.state.won and ctx.area.is_safe:
        yield "Retire", Command(Verb.RETIRE)
    if ctx.party.appraisals:
        yield "Identify an item", Command(Verb.APPRAISE)


def _controls(ctx: Context) -> Iterator[tuple[str, str]]:
    """What the party faces comes first."""
    labels: list[tuple[Lever | WallButton | Alcove | Riddle, str, str]] = []
    labels += [(part, "Pull the lever", "lever") for part in at_hand(ctx, Lever)[:1]]
    labels += [(part, "Press the button", "button") for part in at_hand(ctx, WallButton)[:1]]
    labels += [(part, "Hear the riddle", "riddle") for part in at_hand(ctx, Riddle)[:1]]
    for alcove in at_hand(ctx, Alcove)[:1]:
        item = ctx.level.wiring.alcoves.get(alcove.id)
        label = f"Take {an_item(ctx, item)}" if item else "Put something in the alcove"
        labels.append((alcove, label, "alcove"))
    for _, label, choice in sorted(labels, key=lambda each: each[0].facing is not ctx.party.facing):
        yield label, choice
    if ctx.party.foe is None and (met := person_in_reach(ctx)):
        yield f"Talk to {met[1].name}", "talk"
    way = ctx.level.fitting(ctx.party.at, Entrance) or ctx.level.fitting(ctx.ahead, Entrance)
    if ctx.party.foe is None and way:
        yield f"Enter the {prop_mark(ctx, Prop(at=way.at, kind=way.kind)).label}", "entrance"


def _ahead(ctx: Context) -> Iterator[tuple[str, Command]]:
    level, ahead = ctx.level, ctx.ahead
    if known_trap_in_reach(ctx):
        yield "Disarm the trap", Command(Verb.DISARM)
    if level.terrain(ahead) is Terrain.DOOR and doors.spikes_in(level, ahead):
        yield "Bash the stuck door", Command(Verb.BASH)
    elif doors.pickable_lock(ctx):
        yield "Pick the lock", Command(Verb.PICK_LOCK)
    elif level.terrain(ahead) in RICH_VEINS:
        yield "Dig out the vein", Command(Verb.DIG)
    if prop := scenery_in_reach(ctx):
        name = ctx.content.scenery[prop.kind].name
        yield f"Try the {name}", Command(Verb.INTERACT, choice="scenery")
    if any(tell.at == ctx.party.at and tell.wall is ctx.party.facing for tell in tells(ctx)):
        yield "Search the cracked wall", Command(Verb.SEARCH)
