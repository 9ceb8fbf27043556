"""What would go one way under `--map`, and another for a hero who comes from the hall."""

from collections.abc import Iterator

from arion.content.catalogue import Content
from arion.content.effects import ChangeLevel
from arion.dungeon.reach import cells_of
from arion.tiled.problems import Location
from arion.tiled.reader import MapDraft
from arion.world.blueprint import HALL, ChestSpot, Exit, TrapSpot
from arion.world.terrain import LADDERS, Terrain
from arion.world.wiring import End

_MOST_LADDERS = 20  # to complain of, on one map


def leads_to_hall(draft: MapDraft) -> bool:
    return any(
        isinstance(thing, End) or (isinstance(thing, Exit) and thing.map == HALL)
        for thing in draft.blueprint.objects
    )


def check_as_adventure(draft: MapDraft, content: Content) -> None:
    for text, place in (*_plain_ladders(draft), *_trap_doors(draft, content)):
        draft.report.warn(text, place)


def _plain_ladders(draft: MapDraft) -> Iterator[tuple[str, Location]]:
    exits = {thing.at for thing in draft.blueprint.objects if isinstance(thing, Exit)}
    # From depth 1 a ladder up leads to town either way.
    ladders = {Terrain.LADDER_DOWN} if draft.blueprint.depth == 1 else LADDERS
    plain = [cell for cell in cells_of(draft.blueprint, map(chr, ladders)) if cell not in exits]
    text = (
        "this ladder has no exit on it, so in an adventure it leads to town, leaving the adventure "
        "unfinished, but with the map tried alone it leads into the main dungeon; "
        "put an exit on it"
    )
    return ((text, draft.place_of(cell)) for cell in plain[:_MOST_LADDERS])


def _trap_doors(draft: MapDraft, content: Content) -> Iterator[tuple[str, Location]]:
    for thing, place in draft.placed():
        kind = thing.kind if isinstance(thing, TrapSpot) else ""
        trap = content.traps.get(thing.trap if isinstance(thing, ChestSpot) else kind)
        if trap and any(isinstance(effect, ChangeLevel) for effect in trap.effects):
            text = (
                f"'{trap.id}' leads nowhere in an adventure, but with the map tried alone it leads "
                "into the main dungeon; to drop the party on to another map, "
                "use a pit with an exit on it"
            )
            yield text, place
