"""The real Tiled, run without a window, has the last word on what a file means."""

import json
import shutil
from functools import partial

import numpy as np
import pytest
from PIL import Image
from tiled.sketches import SHIPPED, TEMPLATE_OBJECTS, assert_made_from_templates

from arion.core.bundle import MAPS
from arion.core.geometry import Cell, Direction
from arion.game.levels import blueprint_at
from arion.tiled.drawing import read_drawing
from arion.tiled.kit import FIRST_MAP, export, make_kit
from arion.tiled.loading import load_maps
from arion.tiled.reader import read_map
from arion.tiled.tileset import gid_of
from arion.tiled.watcher import MapWatcher
from arion.world.blueprint import Blueprint
from arion.world.terrain import Terrain
from arion.world.wiring import AreaSpot
from support.editor import needs_tiled, run_editor, save_again

pytestmark = needs_tiled

PAINT = """
const edit = map.layerAt(0).edit();
edit.setTile(1, 2, map.tilesets[0].tiles.find(tile => (tile.className || tile.type) == "water"));
edit.apply();
tiled.mapFormat("tmx").write(map, %s);
"""


@pytest.fixture
def run(tmp_path_factory):
    return partial(run_editor, tmp_path_factory.mktemp("editor"))


def test_every_shipped_map_and_the_kit_survive_being_saved_again(tmp_path, content):
    shutil.copytree(MAPS, tmp_path / "maps", ignore=shutil.ignore_patterns("samples", "starter"))
    make_kit(tmp_path / "kit", content)
    for depth in (3, 9):
        export(blueprint_at(content, 7, depth), tmp_path / "levels" / f"{depth}.tmx", content)
    cells = [Cell(x, y) for x, y in ((0, 0), (1, 0), (0, 1), (3, 2))]
    ragged = Blueprint(rows=("....",) * 3, objects=tuple(AreaSpot(at=at, id=1) for at in cells))
    export(ragged, tmp_path / "levels" / "ragged.tmx", content)
    sources = sorted(tmp_path.rglob("*.tmx"))
    assert len(sources) > len(SHIPPED)
    jobs = [[str(path), form, f"{path}.{form}"] for path in sources for form in ("tmx", "json")]
    save_again(tmp_path / "editor", jobs)
    for source in sources:
        blueprint = read_map(source)
        assert read_map(f"{source}.tmx") == read_map(f"{source}.json") == blueprint, source


def test_a_tile_painted_in_the_editor_reaches_the_game(run, tmp_path, content):
    make_kit(tmp_path, content)
    path = tmp_path / FIRST_MAP
    watcher = MapWatcher(path, content)
    before = watcher.poll()[FIRST_MAP]
    run(path, script=PAINT % json.dumps(str(path)))
    after = watcher.poll()[FIRST_MAP]
    assert (before.terrain(Cell(1, 2)), after.terrain(Cell(1, 2))) == (Terrain.FLOOR, Terrain.WATER)
    assert (after.rows[3:], after.objects) == (before.rows[3:], before.objects)
    assert load_maps(path, content)[FIRST_MAP] == after


@pytest.mark.parametrize(
    "options", [[], ["--embed-tilesets", "--detach-templates", "--resolve-types-and-properties"]]
)
def test_the_editor_reads_the_kits_templates_as_the_game_does(run, desk, content, options):
    make_kit(desk.folder, content)
    copy = desk.folder / "copy.json"
    run("tiled", "--export-map", *options, desk.map("...", *TEMPLATE_OBJECTS), copy)
    assert_made_from_templates(read_map(copy, content))


@pytest.mark.parametrize(("alignment", "turn"), [("unspecified", 90), ("top", 200), ("right", -30)])
def test_an_object_is_in_the_cell_where_the_editor_draws_it(run, desk, alignment, turn):
    tileset = (desk.folder / "arion.tsx").read_text(encoding="utf-8")
    tileset = tileset.replace("<tileset ", f'<tileset objectalignment="{alignment}" ')
    desk.save(tileset.replace("<image", '<tileoffset x="9" y="-14"/><image'), "arion.tsx")
    box = f'x="250" y="260" width="150" height="90" rotation="{turn}"'
    path = desk.map(" ".join(["_" * 16] * 16), f'<object gid="{gid_of("teleporter")}" {box}/>')
    run("tmxrasterizer", path, desk.folder / "drawn.png")
    with Image.open(desk.folder / "drawn.png") as picture:
        left, top, right, bottom = picture.getbbox()
    assert read_drawing(path).figures[0].at == ((left + right) // 64, (top + bottom) // 64)


@pytest.mark.parametrize("turn", [0, 35])
def test_a_stretched_tile_covers_the_cells_that_the_editor_draws_it_on(run, desk, turn):
    box = f'x="70" y="150" width="170" height="75" rotation="{turn}"'
    path = desk.map(" ".join(["_" * 10] * 10), f'<object gid="{gid_of("water")}" {box}/>')
    run("tmxrasterizer", path, desk.folder / "drawn.png")
    with Image.open(desk.folder / "drawn.png") as picture:
        centres = picture.getchannel("A").resize((10, 10), Image.Resampling.NEAREST).tobytes()
    assert "".join(read_map(path).rows) == "".join("~" if alpha else "#" for alpha in centres)


def test_a_painted_arrow_faces_as_the_editor_draws_it(run, desk):
    """Each flipped arrow must look most like the plain one that it is read as."""
    plain = [gid_of("start", way) for way in Direction]
    gids = [*plain, *(plain[0] | flips << 29 for flips in range(8))]
    data = f'<data encoding="csv">{",".join(map(str, gids))}</data>'
    path = desk.map("_" * 12, tail=f'<layer width="12" height="1">{data}</layer>')
    run("tmxrasterizer", path, desk.folder / "drawn.png")
    with Image.open(desk.folder / "drawn.png") as picture:
        tiles = np.hsplit(np.asarray(picture, dtype=int), 12)
    for tile, start in zip(tiles, read_map(path).objects, strict=True):
        unlikeness = [abs(tile - arrow).sum() for arrow in tiles[:4]]
        assert start.facing is list(Direction)[np.argmin(unlikeness)]
