"""Whether a party can set off each source that it does not simply walk up to, and each `end`."""

from arion.dungeon.gains import item_of
from arion.tiled.diagram import Diagram
from arion.tiled.routes import Routes
from arion.world import wiring
from arion.world.blueprint import HALL, Exit, ItemSpot, MonsterSpot
from arion.world.placement import Source, Wired


def check_signals(routes: Routes, name: str, diagram: Diagram) -> None:
    gains = routes.wirings[name]
    for part in diagram.parts:
        if isinstance(part, wiring.End) and not diagram.draft.is_vault:
            _check_end(routes, name, diagram, part)
        if not isinstance(part, Source) or not part.leads:
            continue
        is_in_reach = routes.possible.reaches(gains.worked_from(part))
        if _lacks_monsters(diagram, part):
            diagram.warn(
                "only a monster holds the plate, and this map has none; "
                "place one near it, or change held_by",
                part,
            )
        elif gains.turned(part) not in routes.possible.gains:
            if text := _why_never(diagram, part, is_in_reach=is_in_reach):
                diagram.warn(text, part)
        elif gains.turned(part) not in routes.certain.gains:
            if text := _why_doubtful(routes, part):
                diagram.note(text, part)
        elif isinstance(part, wiring.Plate) and part.held_by == "monster":
            diagram.note(_LURING, part)
        elif isinstance(part, wiring.Plate) and _lacks_weights(routes, diagram, part):
            diagram.note(
                "no item lies on these maps to hold the plate, so a party must leave one of its "
                "own; place one, if it is not meant to",
                part,
            )


_LURING = "the check cannot tell whether a monster can be brought on to this plate; play it to see"


def _why_never(diagram: Diagram, source: Source, *, is_in_reach: bool) -> str | None:
    match source:
        case wiring.Alcove(takes=takes) if is_in_reach and takes:
            return f"the alcove takes '{takes}', which cannot be had; put one within reach"
        case wiring.Ear():
            return "no noise can get to the ear; lower its loudness, or move it nearer"
        case wiring.DeathWatch():
            cells = diagram.circuit.cells(source)
            if any(isinstance(o, MonsterSpot) and o.at in cells for o in diagram.blueprint.objects):
                return (
                    "the party cannot get at all the monsters under the death; open a way to them"
                )
            return "a spawn under the death is never set off, so it never fires; wire the spawn"
    return None


def _why_doubtful(routes: Routes, source: Source) -> str | None:
    match source:
        case wiring.Alcove(takes=takes) if takes and item_of(takes) not in routes.certain.gains:
            return (
                f"the alcove takes '{takes}', which a party is not sure to find on these maps; "
                "place one, unless it is meant to be brought"
            )
        case wiring.Plate(held_by="monster"):
            return _LURING
        case wiring.Plate(held_by="anything" | "item"):
            return "the check found no sure way to put a weight on the plate; play it to see"
        case wiring.Ear():
            return "the check found no place from which a shout gets to the ear; play it to see"
        case wiring.DeathWatch():
            return (
                "the check found no sure way to walk up to the monsters under the death; "
                "play it to see that they can be killed from afar"
            )
    return None


def _lacks_monsters(diagram: Diagram, source: Source) -> bool:
    if not (isinstance(source, wiring.Plate) and source.held_by == "monster"):
        return False
    return not (diagram.has_monsters or diagram.draft.is_vault)


def _lacks_weights(routes: Routes, diagram: Diagram, plate: wiring.Plate) -> bool:
    if plate.held_by not in ("item", "anything") or plate.inverted or diagram.draft.is_vault:
        return False
    holds_a_way = any(not wire.id for wire in plate.leads)
    return holds_a_way and not any(routes.placed(ItemSpot)) and not any(routes.placed(wiring.Give))


def _check_end(routes: Routes, name: str, diagram: Diagram, end: Wired) -> None:
    signal = routes.wirings[name].received(end.id)
    if signal in routes.possible.gains:
        if signal not in routes.certain.gains:
            diagram.note(
                "the end comes only if what the other notes leave open turns out well", end
            )
        return
    text = "no party can set off this end; see that what leads to it can be reached and worked"
    if routes.can_end() or any(way.map == HALL for _, way, _ in routes.placed(Exit)):
        if diagram.circuit.feeders[end.id]:
            diagram.warn(text, end)
    else:
        diagram.error(text, end)
