"""The ground as it bears on a fight: clouds, treacherous floors, and what a shove would meet."""

from collections.abc import Iterator

from arion.core.geometry import Cell
from arion.core.words import listed
from arion.game.fight_views import CloudView
from arion.game.views import FoeView, View
from arion.textui.speech import sentence
from arion.textui.surroundings import Surroundings
from arion.textui.things import thing_name
from arion.world.terrain import WALKABLE, Terrain

NEAR = 5  # steps, within which a look tells of a treacherous floor


def _cloud_name(cloud: CloudView) -> str:
    return f"{cloud.name}, harmful" if cloud.harmful and not cloud.burns else cloud.name


def clouds(around: Surroundings) -> list[str]:
    return around.sights((_cloud_name(cloud), cloud.at) for cloud in around.view.clouds)


def floors(around: Surroundings) -> list[str]:
    near = (cell for cell in around.chart.surfaces if 0 < around.view.at.steps_to(cell) <= NEAR)
    return around.sights((around.floor(cell), cell) for cell in near if around.treachery(cell))


def patches(around: Surroundings) -> list[str]:
    """All that are charted, each by its nearest cell."""
    left, nearest = {cell for cell in around.chart.surfaces if around.treachery(cell)}, []
    for cell in sorted(left, key=lambda cell: (around.view.at.steps_to(cell), cell)):
        if cell in left:
            nearest.append((around.floor(cell), cell))
        rim = {cell} & left
        while rim:
            left -= rim
            rim = {
                beside
                for each in rim
                for beside in left.intersection(each.neighbours())
                if around.surface(beside) == around.surface(cell)
            }
    return around.sights(nearest)


def behind(around: Surroundings, foe: FoeView) -> str:
    """What a foe on the next cell could be driven into, if that is more than a bare floor."""
    at = around.view.at
    if at.steps_to(foe.at) != 1:
        return ""
    cell = foe.at.step(at.direction_to(foe.at))
    terrain = around.chart.terrain(cell)
    things = [thing_name(m) for m in around.chart.marks if m.at == cell and m.kind == "trap"]
    things += [cloud.name for cloud in around.view.clouds if cloud.at == cell]
    things += [around.floor(cell)] if around.treachery(cell) else []
    if terrain not in WALKABLE and terrain is not Terrain.UNKNOWN:
        things.append(around.terrain_name(cell))
    return f"Behind {'them' if foe.health[1:] else 'it'}: {listed(things)}." if things else ""


def _close(view: View, kind: str) -> set[Cell]:
    return {c.at for c in view.clouds if c.kind == kind and view.at.steps_to(c.at) <= 1}


def cloud_news(was: View, around: Surroundings) -> Iterator[str]:
    """Each kind when it is first seen, and whenever it changes within a step of the party."""
    view = around.view
    before = {cloud.kind: cloud for cloud in was.clouds} if was.level == view.level else {}
    now = {cloud.kind: cloud for cloud in view.clouds}
    for kind, cloud in now.items():
        close = _close(view, kind)
        if kind not in before or close != _close(was, kind) or (close and was.at != view.at):
            cells = (each.at for each in view.clouds if each.kind == kind)
            yield from around.sights((_cloud_name(cloud), cell) for cell in cells)
    if gone := [cloud.name for kind, cloud in before.items() if kind not in now]:
        yield sentence(f"no {listed(gone, 'or')} is in sight now")
