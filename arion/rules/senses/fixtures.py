"""How the parts of a level's wiring look, with its scenery, its people and its secrets' tells."""

from collections.abc import Iterator

from msgspec.structs import replace

from arion.core.geometry import DIRECTIONS, Cell, Direction
from arion.core.words import spaced
from arion.rules.caching import cached
from arion.rules.context import Context
from arion.rules.people.needs import person_at
from arion.rules.senses.naming import an_item, item_picture
from arion.rules.senses.sight import sight
from arion.rules.wiring.sensing import is_filled
from arion.world import wiring
from arion.world.blueprint import PersonSpot, Prop
from arion.world.knowledge import Mark
from arion.world.level import Level
from arion.world.placement import Wired
from arion.world.terrain import ROCK, WALKABLE, Terrain

KEEN = 5  # an ear that needs no more than this can hear a step
TELL_SEEN_FROM = 2  # cells


def apparent(terrain: Terrain) -> Terrain:
    return Terrain.WALL if terrain is Terrain.SECRET_DOOR else terrain


def wall_of(level: Level, at: Cell, facing: Direction | None) -> Direction | None:
    for side in [facing] if facing else DIRECTIONS:
        if apparent(level.terrain(at.step(side))) in ROCK:
            return side
    return None


def picture_in(folder: str, name: str) -> str:
    """A name may give its own folder."""
    return name if "/" in name else f"{folder}/{name}"


def is_spent(ctx: Context, prop: Prop) -> bool:
    kind = ctx.content.scenery.get(prop.kind)
    return prop.spent or prop.at in ctx.level.used or bool(kind and kind.serves in ctx.state.slain)


def is_usable(ctx: Context, prop: Prop) -> bool:
    """What stands in a town is somebody's, and is left alone unless it is wired."""
    kind = ctx.content.scenery.get(prop.kind)
    if not kind or is_spent(ctx, prop):
        return False
    return bool(prop.wires or (kind.uses and not ctx.area.is_safe))


def prop_mark(ctx: Context, prop: Prop) -> Mark:
    """The same for the real thing and for a monster disguised as it."""
    kind, spent = ctx.content.scenery.get(prop.kind), is_spent(ctx, prop)
    name, picture = (kind.name, kind.picture or kind.id) if kind else (spaced(prop.kind), prop.kind)
    if kind and spent:
        name, picture = kind.spent_name or name, kind.spent_picture or picture
    picture, inviting = picture_in("things", picture), is_usable(ctx, prop)
    return Mark(prop.at, "prop", name, picture, id=prop.kind, pulled=spent, inviting=inviting)


def mark_of(ctx: Context, part: Wired) -> Mark | None:
    level, at = ctx.level, part.at
    is_on = part.id in level.wiring.on
    match part:
        case Prop():
            return prop_mark(ctx, part)
        case PersonSpot() if person := person_at(ctx, part):
            picture = picture_in("people", person.picture)
            return Mark(at, "person", person.name, picture, id=person.id, inviting=True)
        case wiring.Lever():
            picture = "things/lever_down" if is_on else "things/lever_up"
            wall, inviting = wall_of(level, at, part.facing), part.toggles or not is_on
            return Mark(at, "lever", "lever", picture, wall, pulled=is_on, inviting=inviting)
        case wiring.Plate():
            picture = "things/plate_down" if is_on else "things/plate"
            held = "" if part.is_once else "held"
            return Mark(at, "plate", "pressure plate", picture, id=held, pulled=is_on)
        case wiring.WallButton() | wiring.Riddle() | wiring.Ear() | wiring.Alcove():
            return replace(_wall_fixture(ctx, part), wall=wall_of(level, at, part.facing))
        case wiring.Trapdoor(hidden=False) if level.terrain(at) is Terrain.FLOOR:
            return _fixture(at, "trapdoor", "trapdoor")
    return None


def _fixture(at: Cell, kind: str, label: str) -> Mark:
    return Mark(at, "fixture", label, f"things/{kind}", id=kind)


def _wall_fixture(ctx: Context, part: Wired) -> Mark:
    level, at = ctx.level, part.at
    is_done = part.id in level.wiring.spent
    match part:
        case wiring.Alcove() if item := level.wiring.alcoves.get(part.id):
            is_right = is_filled(level, part)
            mark = _fixture(at, "alcove", f"alcove with {an_item(ctx, item)}")
            holds, inviting = item_picture(ctx, item), not (part.keeps and is_right)
            return replace(mark, pulled=is_right, inviting=inviting, holds=holds)
        case wiring.Alcove():
            return replace(_fixture(at, "alcove", "empty alcove"), inviting=True)
        case wiring.Ear():
            kind = "keen" if part.loudness <= KEEN else "dull"
            return replace(_fixture(at, f"{kind}_ear", f"{kind} stone ear"), pulled=is_done)
        case wiring.Riddle():
            mark = _fixture(at, "riddle", "stone face")
        case _:
            mark = _fixture(at, "button", "button")
    return replace(mark, pulled=is_done, inviting=not is_done)


def raised_gates(level: Level) -> Iterator[Mark]:
    for index, barrier in level.wiring.opened.items():
        if barrier.terrain is Terrain.GATE:
            yield _fixture(level.cell(index), "raised_gate", "raised gate")


def secret_doors(level: Level) -> list[Cell]:
    return cached(level, "secret doors", lambda: list(level.find(Terrain.SECRET_DOOR)))


def tells(ctx: Context) -> Iterator[Mark]:
    """A crack shows close by, and in the light. It is not charted: the player must notice it."""
    at = ctx.party.at
    for door in secret_doors(ctx.level):
        if at.steps_to(door) > TELL_SEEN_FROM + 1 or (eyes := sight(ctx)).blind:
            continue
        for before in door.neighbours():
            is_seen = before in eyes.lit and door in eyes.outlined
            if is_seen and ctx.level.terrain(before) in WALKABLE:
                wall = before.direction_to(door)
                yield Mark(before, "fixture", "crack in the wall", "things/crack", wall, id="crack")
