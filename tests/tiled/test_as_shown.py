"""A map means what Tiled shows, or the check says that it does not."""

import pytest
from tiled.sketches import KIT, ROOM, layer, properties, thing, tmx

from arion.core.geometry import Cell, Direction
from arion.tiled.reader import read_map
from arion.tiled.survey import Survey
from arion.tiled.tileset import TILES, gid_of
from arion.world.blueprint import SurfaceSpot, TrapSpot
from arion.world.wiring import Plate

NORTH = gid_of("start", Direction.NORTH)
ACROSS, UPSIDE_DOWN, DIAGONALLY = 1 << 31, 1 << 30, 1 << 29
FIELD = "<.... ..... ..... ..... ....."


def told(path, content):
    return [problem.text for problem in Survey(path, content).problems]


def box(name, x, y, width, height, inside="", **values):
    """A rectangle, measured in cells."""
    size = f'x="{x * 32}" y="{y * 32}" width="{width * 32}" height="{height * 32}"'
    return f'<object type="{name}" {size}>{properties(**values)}{inside}</object>'


def tile_object(gid, width=1, extra="", inside=""):
    """Its bottom left corner is that of the cell (1, 2)."""
    place = f'x="32" y="96" width="{32 * width}" height="32"'
    return f'<object gid="{gid}" {place} {extra}>{inside}</object>'


def painted(gids, inside=""):
    cells = ",".join(map(str, gids))
    return f'<layer name="Top">{inside}<data encoding="csv">{cells}</data></layer>'


def cells_with(kind, blueprint):
    return [tuple(one.at) for one in blueprint.objects if isinstance(one, kind)]


@pytest.mark.parametrize(
    ("gid", "turn", "facing"),
    [
        (NORTH, 90, "east"),
        (NORTH, -100, "west"),
        (NORTH | UPSIDE_DOWN, 0, "south"),
        (NORTH | ACROSS, 0, "north"),
        (NORTH + 1 | ACROSS, 90, "north"),
    ],
)
def test_a_start_faces_as_its_arrow_shows(desk, gid, turn, facing):
    path = desk.map(FIELD, tile_object(gid, extra=f'rotation="{turn}"'))
    assert read_map(path).objects[0].facing == facing


def test_so_does_one_that_repeats_its_tiles_facing_as_exported_maps_do(desk):
    arrow = tile_object(NORTH + 1 | ACROSS, inside=properties(facing="east"))
    assert read_map(desk.map(FIELD, arrow)).objects[0].facing == "west"


@pytest.mark.parametrize(("flips", "facing"), [(DIAGONALLY | ACROSS, "east"), (DIAGONALLY, "west")])
def test_and_one_that_is_painted(desk, flips, facing):
    assert read_map(desk.map("..", tail=painted([NORTH | flips, 0]))).objects[0].facing == facing


def test_a_facing_that_belies_the_arrow_counts_and_is_warned_of(desk, content):
    path = desk.map(FIELD, tile_object(NORTH, inside=properties(facing="east")))
    assert read_map(path).objects[0].facing == "east"
    assert "arrow points north, but its facing is east" in told(path, content)[0]


def test_a_stretched_plate_is_on_each_cell(desk, content):
    plate = tile_object(gid_of("plate"), 3, inside=properties(target=9))
    path = desk.map(ROOM, plate, thing("target", 0, 0, 9))
    assert cells_with(Plate, read_map(path)) == [(1, 2), (2, 2), (3, 2)]
    assert told(path, content) == []


def test_a_stretched_trap_leaves_out_the_walls(desk, content):
    path = desk.map(ROOM, box("trap", 0, 2, 5, 1))
    assert cells_with(TrapSpot, read_map(path)) == [(1, 2), (2, 2), (3, 2)]
    assert told(path, content) == []
    (error,) = told(desk.map(ROOM, box("trap", 0, 0, 5, 1)), content)
    assert "the trap is in a wall" in error


def test_a_stretched_wall_is_on_each_cell(desk):
    assert read_map(desk.map(FIELD, tile_object(gid_of("wall"), 3))).rows[2] == ".###."


@pytest.mark.parametrize("name", ["monster", "item", "target"])
def test_what_cannot_be_stretched_is_warned_of(desk, content, name):
    (warning,) = told(desk.map(FIELD, box(name, 1, 1, 3, 1)), content)
    assert f"this {name} is stretched" in warning


@pytest.mark.parametrize(
    ("area", "count"),
    [
        (box("surface", 1, 1, 3, 2), 6),
        (box("surface", -9, -9, 99, 99), 25),
        (box("surface", 0, 0, 5, 5, "<ellipse/>"), 21),
        (box("surface", 0, 0, 0, 0, '<polygon points="0,0 150,0 0,150"/>'), 10),
    ],
)
def test_a_surface_covers_an_area(desk, content, area, count):
    path = desk.map(FIELD, area)
    assert len(set(cells_with(SurfaceSpot, read_map(path)))) == count
    assert told(path, content) == []


def test_a_brush_paints_its_layers_surface_and_the_topmost_counts(desk):
    road = painted([0, gid_of("surface"), 0], properties(kind="road"))
    path = desk.map("<~#", box("surface", 0, 0, 3, 1, kind="grass"), tail=road)
    blueprint = read_map(path)
    assert {one.at.x: one.kind for one in blueprint.objects} == {0: "grass", 1: "road", 2: "grass"}
    assert blueprint.rows == ("<~#",)


def test_a_misspelt_surface_is_one_problem_however_much_it_covers(desk, content):
    brushed = painted([gid_of("surface")] * 25, properties(kind="cobles"))
    assert len(told(desk.map(FIELD, tail=brushed), content)) == 1
    assert len(told(desk.map(FIELD, box("surface", 0, 0, 5, 5, kind="cobles")), content)) == 1


@pytest.mark.parametrize(
    ("areas", "words"),
    [
        (box("surface", 0, 0, 300, 300), "surfaces cover over"),
        (box("wall", 0, 0, 300, 300) * 9, "too many cells"),
    ],
)
def test_stretching_has_its_limits(desk, content, areas, words):
    assert words in told(desk.map(" ".join(["." * 300] * 300), areas), content)[0]


def test_a_wall_object_under_the_floor_is_hidden_by_it(desk):
    wall = tile_object(gid_of("wall"))
    assert read_map(desk.map(FIELD, wall)).terrain(Cell(1, 2)).glyph == "#"
    assert read_map(desk.map(FIELD, wall, tail=layer(FIELD))).terrain(Cell(1, 2)).glyph == "."


def test_a_spare_tile_of_the_kit_is_named_as_one(desk, content):
    spare = len(TILES) + 1
    for path in (
        desk.map("<.", tail=painted([0, spare])),
        desk.map(ROOM, tile_object(spare), name="b.tmx"),
    ):
        (warning,) = told(path, content)
        assert "blank tiles at the end of the kit's picture" in warning


def test_a_map_with_no_terrain_class_is_told_so(desk, content):
    plain = '<tileset firstgid="1" name="desert" tilecount="48"/>'
    (error,) = told(desk.save(tmx(ROOM, thing("start", 2, 2)).replace(KIT, plain)), content)
    assert "no tile of this map has a terrain class" in error
