"""The checks of beats and wardens: can each be walked, and can the party keep off it?"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from arion.content.catalogue import Content
from arion.core.geometry import Cell
from arion.core.words import spaced
from arion.dungeon.reach import cells_of, reachable
from arion.dungeon.zones import TooIntricate
from arion.rules.monsters.moving import can_cross
from arion.tiled.problems import Location
from arion.tiled.reader import MapDraft
from arion.world.blueprint import Beat, Blueprint, Exit, Jam, Lock, MonsterSpot
from arion.world.terrain import LADDERS, ROCK, SHUT_DOORS, Terrain

_MOST_WARDENS = 8  # to try one at a time

Rounds = dict[Cell, list[Cell]]  # the cells that each monster walks, by the one that it starts on


def check_beats(draft: MapDraft, content: Content) -> Rounds:
    things = draft.blueprint.objects
    idle = {thing.at: thing for thing in reversed(things) if isinstance(thing, MonsterSpot)}
    locks = {thing.at for thing in things if isinstance(thing, Lock)}
    jams = {thing.at for thing in things if isinstance(thing, Jam)}
    rounds: Rounds = {}
    for beat, place in draft.placed():
        if not isinstance(beat, Beat) or not _is_a_line(draft, beat, place):
            continue
        cells = [cell for leg in beat.legs() for cell in leg]
        walkers = [idle.pop(cell) for cell in cells if cell in idle]
        rounds |= {walker.at: cells for walker in walkers}
        if not walkers:
            is_taken = any(cell in rounds for cell in cells)
            why = "its monster already walks another" if is_taken else "no monster stands on it"
            draft.report.warn(f"nobody walks this beat, as {why}; put one on the line", place)
        for kind in dict.fromkeys(walker.kind for walker in walkers):
            if text := next(_hindrances(draft, content, kind, cells, locks, jams), None):
                draft.report.warn(text, place)
    return rounds


def _is_a_line(draft: MapDraft, beat: Beat, place: Location) -> bool:
    width, height = draft.blueprint.width, draft.blueprint.height
    if not all(0 <= x < width and 0 <= y < height for x, y in (beat.at, *beat.corners)):
        draft.report.error("the beat goes outside the map; move its corners in", place)
        return False
    if not beat.corners:
        draft.report.warn(
            "the beat is only one cell long; stretch it, or draw it with Insert Polygon", place
        )
    return bool(beat.corners)


def _hindrances(
    draft: MapDraft,
    content: Content,
    kind: str,
    cells: Iterable[Cell],
    locks: set[Cell],
    jams: set[Cell],
) -> Iterator[str]:
    habits = content.monsters[kind].habits if kind else ()
    who = f"'{kind}'" if kind else "a monster of any kind"
    if "stationary" in habits:
        yield f"{who} never moves, so it cannot walk this beat; choose another kind"
    for cell in cells:
        terrain = draft.blueprint.terrain(cell)
        if can_cross(habits, terrain, locked=cell in locks, jammed=cell in jams):
            continue
        x, y = draft.in_tiled(cell)
        name, cannot = spaced(terrain.name.lower()), "cannot" if kind else "may fail to"
        if terrain in SHUT_DOORS:
            name = f"locked {name}" if cell in locks else f"jammed {name}" if cell in jams else name
            cause = f"which {who} {cannot} open; paint an open door there, or move the line"
        elif terrain in ROCK:
            cause = "which is solid; add corners to take the line round it"
        else:
            cause = f"which {who} {cannot} cross; move the line"
        yield f"the beat goes through the {name} at cell ({x}, {y}), {cause}"


def check_wardens(draft: MapDraft, content: Content, rounds: Rounds, arrival: Cell) -> None:
    """A party must be able to get to each ladder and exit without setting foot on their ground."""
    wardens = [
        (place, rounds.get(thing.at, [thing.at]))
        for thing, place in draft.placed()
        if isinstance(thing, MonsterSpot) and thing.kind
        if "warden" in content.monsters[thing.kind].habits
        if thing.at in rounds or thing.facing or thing.asleep
    ]
    if not wardens:
        return
    with suppress(TooIntricate):  # which the check of the journey tells of
        ways = _ways_out(draft.blueprint, arrival, ())
        held: list[Cell] = []
        for place, ground in wardens[:_MOST_WARDENS]:
            if lost := ways - _ways_out(draft.blueprint, arrival, held + ground):
                x, y = draft.in_tiled(min(lost))
                draft.report.warn(
                    f"this warden holds the only way to the ladder or exit at cell ({x}, {y}); "
                    "open a way round, or move it and its beat aside",
                    place,
                )
            else:
                held += ground


def _ways_out(blueprint: Blueprint, arrival: Cell, barred: Iterable[Cell]) -> set[Cell]:
    ways = {thing.at for thing in blueprint.objects if isinstance(thing, Exit)}
    ways.update(cells_of(blueprint, map(chr, LADDERS)))
    rows = [list(row) for row in blueprint.rows]
    for x, y in barred:
        rows[y][x] = Terrain.PILLAR.glyph
    blueprint = replace(blueprint, rows=tuple(map("".join, rows)))
    return (ways - {arrival}) & reachable(blueprint, [arrival], on_foot=True)
