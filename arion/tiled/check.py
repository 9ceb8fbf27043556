"""The checks that need only one map: does each thing make sense, and where it stands?"""

from collections.abc import Iterator

from arion.content.catalogue import Content
from arion.content.media import is_own
from arion.core.bundle import picture_file
from arion.core.geometry import Cell
from arion.core.words import spaced, with_article
from arion.dungeon import vaults
from arion.dungeon.recipes import cutting_flaw
from arion.formulas.circuit import is_plain
from arion.formulas.passage import OPENABLE, TREADABLE, start_named
from arion.rules.items.loot import fits
from arion.tiled.beat_check import check_beats, check_wardens
from arion.tiled.diagram import Diagram
from arion.tiled.names import squashed
from arion.tiled.problems import Location, quoted
from arion.tiled.reader import MapDraft, WallFitting
from arion.tiled.vocabulary import class_of
from arion.tiled.wiring_check import check_wiring
from arion.world import blueprint as drawn
from arion.world.blueprint import AnyPlacement, Blueprint
from arion.world.terrain import LADDERS, OPAQUE, ROCK, SHUT_DOORS, WALKABLE, WATERS, Terrain
from arion.world.wiring import AreaSpot, DeathWatch, Ear, Flag, Lever, Plate, Receiver

MOST_ALIKE = 20  # of an item that does not stack, on one spot

_OUTSIDE = "outside the map"

# Two things of the same group cannot share a cell.
_RIVALS = {
    **{name: name for name in ("monster", "chest", "trap", "shop", "lock", "jam")},
    **dict.fromkeys(("teleporter", "exit"), "way out"),
}


def check_map(draft: MapDraft, content: Content) -> None:
    misread = {problem.place for problem in draft.report.problems if problem.is_error}
    for thing, place in draft.placed():
        if place in misread:
            continue
        if isinstance(thing, drawn.ItemSpot) and thing.kind:
            _check_item(draft, thing, place, content)
        for text in _misfits(thing, content):
            draft.report.error(text, place)
    _check_pictures(draft, content)
    if not draft.is_whole:
        return
    if not any(layer is not None for row in draft.layers for layer in row) and _is_solid(draft):
        draft.report.error(
            "no tile of this map has a terrain class, so all of it is wall; paint with the kit's "
            "tileset, or give your own tiles classes such as floor and wall in their tileset"
        )
        return
    diagram = Diagram(draft)
    for thing, place in draft.placed():
        if not isinstance(thing, drawn.Beat):
            _check_footing(draft, thing, place, content)
        if isinstance(thing, drawn.Teleporter) or (
            isinstance(thing, Lever | Plate)
            and is_plain(thing)
            and thing.target not in diagram.shuttable
        ):
            _check_target(draft, thing, place)
    check_wiring(diagram)
    _check_crowding(draft)
    _check_prizes(draft)
    rounds = check_beats(draft, content)
    if draft.is_vault:
        _check_vault(draft)
        return
    _check_starts(draft)
    if not draft.report.has_errors and (start := arrival(draft.blueprint)):
        check_wardens(draft, content, rounds, start)


def _is_solid(draft: MapDraft) -> bool:
    return not any(row.strip(Terrain.WALL.glyph) for row in draft.blueprint.rows)


def _check_pictures(draft: MapDraft, content: Content) -> None:
    """Of the monsters and items that are placed. One that names no picture is drawn as a shadow."""
    named: dict[tuple[str, str, str], Location] = {}
    for thing, place in draft.placed():
        if isinstance(thing, drawn.MonsterSpot) and thing.kind:
            named.setdefault(
                ("monsters", thing.kind, content.monsters[thing.kind].picture or ""), place
            )
        elif isinstance(thing, drawn.ItemSpot) and thing.kind:
            named.setdefault(("items", thing.kind, content.items[thing.kind].picture or ""), place)
    for (folder, kind, picture), place in named.items():
        if picture and not is_own(picture) and not picture_file(f"{folder}/{picture}"):
            draft.report.warn(
                f"the data file gives '{kind}' the picture {quoted(picture)}, which is missing; "
                f"name one of the game's pictures of {folder}, without its ending",
                place,
            )


def arrival(blueprint: Blueprint, label: str = "") -> Cell | None:
    """Where a party that comes to this map stands."""
    start = start_named(blueprint.objects, label)
    if label and not (start and start.label == label):
        return None
    if start:
        return start.at
    position = "".join(blueprint.rows).find(Terrain.LADDER_UP.glyph)
    return Cell(position % blueprint.width, position // blueprint.width) if position >= 0 else None


def _ground(blueprint: Blueprint, cell: Cell) -> str:
    if not (0 <= cell.x < blueprint.width and 0 <= cell.y < blueprint.height):
        return _OUTSIDE
    terrain = blueprint.terrain(cell)
    name = spaced(terrain.name.lower())
    if terrain in (Terrain.WALL, Terrain.PILLAR):
        return f"in a {name}"
    if terrain in ROCK | WATERS:
        return f"in {name}"
    return "on the floor" if terrain is Terrain.FLOOR else f"on {with_article(name)}"


def _misfits(thing: AnyPlacement, content: Content) -> Iterator[str]:
    match thing:
        case drawn.TrapSpot(kind=trap) if trap and "floor" not in content.traps[trap].set_in:
            yield f"'{trap}' is only ever set in chests; choose a floor trap"
        case drawn.ChestSpot(trap=trap) if trap and "chest" not in content.traps[trap].set_in:
            yield f"'{trap}' is only ever set in floors; choose a chest trap"
        case drawn.ItemSpot(kind="", ego=ego) if ego:
            yield f"the ego '{ego}' has no item to go on; set the kind as well"
        case drawn.ItemSpot(ego=ego) if ego and not fits(
            content.egos[ego], content.items[thing.kind]
        ):
            suits = ", ".join(content.egos[ego].fits)
            yield f"the ego '{ego}' does not fit '{thing.kind}'; put it on one of: {suits}"


def _check_item(draft: MapDraft, item: drawn.ItemSpot, place: Location, content: Content) -> None:
    kind, report = content.items[item.kind], draft.report
    if kind.is_individual and item.count > MOST_ALIKE:
        report.error(f"'{kind.id}' does not stack; make the count {MOST_ALIKE} or less", place)
    bonuses = item.to_hit or item.to_damage or item.armour_bonus
    if not kind.is_individual and (item.cursed or bonuses):
        report.warn(f"'{kind.id}' takes no curse or bonus; remove those properties", place)
    magics = [kind, content.egos[item.ego]] if item.ego else [kind]
    if item.charges >= 0 and not any(magic.charges for magic in magics):
        report.warn(f"'{kind.id}' holds no charges; remove that property", place)
    if kind.category == "key":
        report.warn("an item of this kind opens no lock; use a key object instead", place)


def _check_footing(draft: MapDraft, thing: AnyPlacement, place: Location, content: Content) -> None:
    blueprint, report = draft.blueprint, draft.report
    terrain, ground = blueprint.terrain(thing.at), _ground(blueprint, thing.at)
    where = f"the {class_of(thing)} is {ground}"
    if isinstance(thing, drawn.Lock | drawn.Jam):
        if terrain not in SHUT_DOORS:
            report.error(f"{where}; move it onto a shut door", place)
    elif ground == _OUTSIDE or terrain not in _footings(thing, content):
        report.error(f"{where}; move it onto the floor, or paint floor under it", place)
    elif isinstance(thing, drawn.MonsterSpot) and thing.kind:
        if "aquatic" in content.monsters[thing.kind].habits and terrain not in WATERS:
            report.warn(f"'{thing.kind}' cannot move on land; paint water under it", place)
    elif isinstance(thing, drawn.Sign) and not thing.text:
        report.warn("the sign says nothing; set its text", place)
    elif isinstance(thing, drawn.Entrance) and not thing.adventure:
        report.warn("the entrance leads nowhere; set adventure to a folder's name", place)
    elif (
        isinstance(thing, WallFitting)
        and thing.facing
        and blueprint.terrain(thing.at.step(thing.facing)) not in OPAQUE
    ):
        report.warn(
            f"there is no wall to the {thing.facing} of this {class_of(thing)}; "
            "make its facing the way one faces to see it, or 'any'",
            place,
        )


def _footings(thing: AnyPlacement, content: Content) -> frozenset[Terrain]:
    match thing:
        case _ if isinstance(
            thing, drawn.SurfaceSpot | drawn.District | AreaSpot | DeathWatch | Flag | Receiver
        ):
            return frozenset(Terrain)
        case drawn.Prop() | drawn.Light() | drawn.PersonSpot() | Ear():
            return WALKABLE | {Terrain.PILLAR}
        case drawn.Masker():
            return WALKABLE | WATERS
        case drawn.Exit() | drawn.Teleporter() | Plate() | drawn.TrapSpot():
            return TREADABLE
        case drawn.MonsterSpot(kind=kind) if (
            kind and "passes_walls" in content.monsters[kind].habits
        ):
            return WALKABLE | WATERS | OPAQUE
        case drawn.MonsterSpot() | drawn.ItemSpot() | drawn.ChestSpot() | drawn.Key():
            return WALKABLE | WATERS
    return WALKABLE


def _check_target(
    draft: MapDraft, thing: Lever | Plate | drawn.Teleporter, place: Location
) -> None:
    terrain, ground = draft.blueprint.terrain(thing.target), _ground(draft.blueprint, thing.target)
    x, y = draft.in_tiled(thing.target)
    where = f"the {class_of(thing)}'s target, at cell ({x}, {y}), is {ground}"
    if not isinstance(thing, drawn.Teleporter):
        if terrain not in OPENABLE or ground == _OUTSIDE:
            draft.report.error(f"{where}; move the target onto a gate, a door or a wall", place)
    elif terrain not in WALKABLE:
        draft.report.error(f"{where}; move the target onto the floor", place)
    elif thing.target == thing.at:
        draft.report.error("the teleporter leads to its own cell; move its target", place)


def _check_crowding(draft: MapDraft) -> None:
    taken: dict[tuple[Cell, str], AnyPlacement] = {}
    starts = {thing.at for thing in draft.blueprint.objects if isinstance(thing, drawn.Start)}
    locks = {thing.at for thing in draft.blueprint.objects if isinstance(thing, drawn.Lock)}
    starts.add(arrival(draft.blueprint) or Cell(-1, -1))
    for thing, place in draft.placed():
        if group := _RIVALS.get(class_of(thing)):
            first = taken.setdefault((thing.at, group), thing)
            if first is not thing:
                draft.report.warn(
                    f"there is already {with_article(class_of(first))} on this cell, and only one "
                    "of them counts; move the other",
                    place,
                )
        if isinstance(thing, drawn.MonsterSpot) and thing.at in starts and not draft.is_vault:
            draft.report.error("the monster is where the party starts; move it", place)
        if isinstance(thing, drawn.TrapSpot) and thing.at in starts and not draft.is_vault:
            draft.report.warn("the trap is where the party starts, and springs at once", place)
        if isinstance(thing, drawn.Jam) and thing.at in locks:
            draft.report.warn(
                "a door that is locked and jammed yields to neither its key nor bashing; "
                "remove one of them, unless only a lever is to open it",
                place,
            )


def _check_prizes(draft: MapDraft) -> None:
    prizes = [
        (o.at, place) for o, place in draft.placed() if isinstance(o, drawn.ItemSpot) and o.prize
    ]
    for at, place in prizes:
        if at != prizes[-1][0]:
            draft.report.warn(
                "a map has one prize, and a later item is it; turn off prize on one of them", place
            )


def _check_starts(draft: MapDraft) -> None:
    if arrival(draft.blueprint) is None:
        draft.report.error(
            "the party has nowhere to begin; place a start, or paint a ladder_up "
            "(or, for a vault, set the map's property 'vault' to true)"
        )
    labels = set()
    for thing, place in draft.placed():
        if isinstance(thing, drawn.Start):
            if squashed(thing.label) in labels:
                which = f"labelled {quoted(thing.label)}" if thing.label else "with no label"
                draft.report.warn(
                    f"there is already a start {which}, so this one is never used; "
                    "delete it, or give it a label of its own",
                    place,
                )
            labels.add(squashed(thing.label))


def _check_vault(draft: MapDraft) -> None:
    vault, report = draft.blueprint, draft.report
    if not vaults.entrances(vault):
        report.error("the vault has no entrance; paint a door, secret door or floor on its border")
    if max(vault.width, vault.height) > vaults.LARGEST_SIDE:
        report.error(f"the vault is too large; make it {vaults.LARGEST_SIDE} cells a side or less")
    if vault.depth > vault.max_depth:
        report.error("depth is greater than max_depth, so the vault is never built; change one")
    if any(ladder.glyph in row for ladder in LADDERS for row in vault.rows):
        report.warn("a ladder in a vault becomes floor; paint over it")
    for thing, place in draft.placed():
        if isinstance(thing, drawn.Exit):
            report.warn("an exit in a vault is left out; delete it", place)
    if not report.has_errors and (flaw := vaults.flaw(vault)):
        report.error(f"the vault is never built, because {flaw}; open a way")
    if vault.is_recipe and not report.has_errors and (flaw := cutting_flaw(vault)):
        report.error(f"the puzzle is never built, because {flaw}; see docs/puzzles.md")
