"""All the checks that need the linked maps together."""

from collections.abc import Mapping

from arion.content.catalogue import Content
from arion.dungeon.zones import TooIntricate
from arion.tiled.diagram import Diagram
from arion.tiled.elsewhere import Elsewhere
from arion.tiled.flag_check import check_flags
from arion.tiled.reader import MapDraft
from arion.tiled.route_check import check_routes
from arion.tiled.routes import OwnIds, Routes
from arion.tiled.shut_in_check import check_falls, check_shutting_in
from arion.tiled.signal_check import check_signals
from arion.tiled.talk_check import check_talk
from arion.tiled.timing_check import check_timing


def check_journey(
    drafts: Mapping[str, MapDraft], content: Content, own: OwnIds, beyond: Elsewhere
) -> None:
    """The party begins on the first map."""
    routes = Routes(drafts, content, own, beyond.gains)
    check_flags(routes, beyond)
    try:
        check_routes(routes)
        if routes.start:
            _follow_wiring(routes)
    except TooIntricate:
        next(iter(drafts.values())).report.warn(
            "there are too many ways through to try them all; play it to see that it can be won"
        )


def _follow_wiring(routes: Routes) -> None:
    for name, draft in routes.drafts.items():
        if routes.wirings[name].circuit.parts and routes.is_visited(name):
            diagram = Diagram(draft)
            check_signals(routes, name, diagram)
            check_timing(diagram)
            check_shutting_in(routes, name, diagram)
    check_talk(routes)
    check_falls(routes)
