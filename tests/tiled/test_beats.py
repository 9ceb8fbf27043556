"""Posts, beats, wardens and floors: as they are drawn, walked, checked and written back."""

import json
from itertools import pairwise
from xml.etree.ElementTree import fromstring

import pytest
from tiled.forms import to_json
from tiled.sketches import KIT, properties, thing, tmx, told

from arion.application.heroes import rolled_hero
from arion.core.geometry import Cell, Direction
from arion.dungeon.vaults import mirrored, shifted, turned
from arion.game.game import Game
from arion.game.levels import blueprint_at
from arion.tiled.kit import export
from arion.tiled.loading import load_maps
from arion.tiled.reader import read_map
from arion.tiled.tileset import FLOORS, gid_of
from arion.world.blueprint import Beat, Blueprint, MonsterSpot, SurfaceSpot
from support.maps import floors_last
from support.scenes import do

HALL = "<#..... ##..... ##..... ##..... ##....."
RING = "####### <.....> #.###.# #.....# #######"


def line(*cells, form="polyline", class_name="beat"):
    points = " ".join(f"{x * 32 + 16},{y * 32 + 16}" for x, y in cells)
    return f'<object type="{class_name}" x="0" y="0"><{form} points="{points}"/></object>'


def beat(at, *corners):
    return Beat(at=Cell(*at), corners=tuple(Cell(*corner) for corner in corners))


BOX = 'type="beat" x="64" y="32" width="96" height="96"'
ROUND = beat((2, 1), (4, 1), (4, 3), (2, 3), (2, 1))
DRAWN = {
    line((2, 1), (5, 1), (5, 3)): beat((2, 1), (5, 1), (5, 3)),
    line((2, 1), (2, 1), (5, 1), class_name="Beat"): beat((2, 1), (5, 1)),
    line((2, 1), (4, 1), (4, 3), (2, 3), form="polygon"): ROUND,
    line((2, 1), (4, 1), (4, 3), (2, 3), (2, 1)): ROUND,
    line((2, 0), (6, 1)): beat((2, 0), (4, 0), (4, 1), (6, 1)),
    '<object type="beat" x="80" y="16" rotation="90"><polyline points="0,0 96,0"/></object>': beat(
        (2, 0), (2, 3)
    ),
    f"<object {BOX}/>": ROUND,
    f'<object gid="{gid_of("beat")}" x="64" y="128" width="96" height="96"/>': ROUND,
}


@pytest.mark.parametrize(("drawn", "meant"), DRAWN.items())
def test_a_beat_is_where_it_is_drawn_in_tmx_and_in_json(desk, drawn, meant):
    text = tmx(HALL, drawn)
    as_json = desk.save(json.dumps(to_json(fromstring(text))), "map.tmj")
    assert read_map(desk.save(text)).objects == read_map(as_json).objects == (meant,)


def test_an_ellipse_is_walked_round_and_means_the_same_in_json(desk):
    text = tmx(HALL, '<object type="beat" x="64" y="0" width="160" height="160"/>')
    table = to_json(fromstring(text))
    table["layers"][1]["objects"][0]["ellipse"] = True
    (walked,) = read_map(desk.save(text.replace('160"/>', '160"><ellipse/></object>'))).objects
    assert read_map(desk.save(json.dumps(table), "map.tmj")).objects == (walked,)
    cells = {cell for leg in walked.legs() for cell in leg}
    assert cells >= {(4, 0), (6, 2), (4, 4), (2, 2)} and cells.isdisjoint({(2, 0), (4, 2)})


def test_a_monster_anywhere_on_a_slanting_line_walks_it_to_and_fro(desk, content):
    path = desk.map(HALL, thing("monster", 4, 2, kind="kobold", count=1), line((2, 0), (6, 4)))
    assert told(path, content) == []
    hero = rolled_hero(content, "human:fighter", 1)
    game = Game.begin(hero, content, 1, maps=load_maps(path, content))
    (kobold,), walked = game.state.level.groups, []
    for _ in range(40):
        do(game, "wait")
        walked.append(kobold.at)
    assert {(2, 0), (6, 4)} <= set(walked)
    assert all(x - y in (2, 3) for x, y in walked)


@pytest.mark.parametrize(
    ("rows", "kind", "extra", "cause"),
    [
        ("<#..#..", "kobold", "", "through the wall at cell (4, 0), which is solid"),
        ("<#..+..", "giant_rat", "", "door at cell (4, 0), which 'giant_rat' cannot open"),
        ("<#..+..", "any", "", "which a monster of any kind may fail to open"),
        ("<#..+..", "kobold", thing("lock", 4, 0), "locked door at cell (4, 0)"),
        ("<#..+..", "kobold", thing("jam", 4, 0), "jammed door at cell (4, 0)"),
        ("<#..=..", "kobold", "", "gate at cell (4, 0), which 'kobold' cannot cross"),
        ("<#.....", "shrieker", "", "'shrieker' never moves"),
        ("<#....", "kobold", "", "error: the beat goes outside the map"),
        ("<#.....", "kobold", line((2, 0), (3, 0)), "its monster already walks another"),
        ("<#.....", "kobold", line((4, 0), (5, 0)), "no monster stands on it"),
        ("<#.....", "kobold", thing("beat", 4, 0), "only one cell long"),
        ("<#.....", "kobold", line((2, 0), (3, 0), class_name=""), "set its class to beat"),
    ],
)
def test_the_check_names_what_is_wrong_with_a_beat(desk, content, rows, kind, extra, cause):
    path = desk.map(rows, thing("monster", 2, 0, kind=kind), line((2, 0), (6, 0)), extra)
    assert sum(cause in problem for problem in told(path, content)) == 1


def test_a_door_that_the_walker_opens_and_a_line_that_is_only_a_doodle_are_fine(desk, content):
    walker, doodle = thing("monster", 2, 0, kind="kobold"), line((3, 0), (5, 0), class_name="")
    assert told(desk.map("<#..+..", walker, line((2, 0), (6, 0)), doodle), content) == []


def test_a_beat_of_absurd_length_is_refused(desk, content):
    (error,) = told(desk.map(HALL, line((2, 0), (10**7, 10**7))), content)
    assert "the beats are over 65,536 cells long" in error


def warden(x, y, **values):
    return thing("monster", x, y, kind="dredger", **values)


@pytest.mark.parametrize(
    ("things", "holders"),
    [
        ([warden(2, 3), line((2, 3), (4, 3))], 0),
        ([warden(2, 3), line((2, 3), (5, 3), (5, 1))], 1),
        ([warden(5, 1, facing="west")], 1),
        ([warden(3, 1, facing="west"), warden(3, 3, asleep="true")], 1),
        ([thing("monster", 5, 1, kind="kobold", facing="west")], 0),
    ],
)
def test_a_warden_may_not_hold_the_only_way(desk, content, things, holders):
    problems = told(desk.map(RING, *things), content)
    assert len(problems) == holders
    assert all("only way to the ladder or exit at cell (6, 1)" in each for each in problems)


def test_a_second_prize_is_warned_of(desk, content):
    prizes = (thing("item", x, 0, prize="true") for x in (1, 2))
    (warning,) = told(desk.map("<..", *prizes), content)
    assert "cell (1, 0): warning: a map has one prize" in warning


def test_a_post_faces_as_its_tile_is_turned(desk):
    gid = gid_of("monster", Direction.NORTH)
    post = f'<object gid="{gid}" x="0" y="0" width="32" height="32" rotation="90"/>'
    assert read_map(desk.map(".", post)).objects == (MonsterSpot(at=Cell(0, 0), facing="east"),)


def test_floors_are_painted_over_the_terrain_or_in_its_place_whatever_the_layers_kind(desk):
    gids = ",".join(str(gid_of("surface", variant=kind)) for kind in FLOORS)
    layer = f'<layer>{properties(kind="cobbles")}<data encoding="csv">{gids}</data></layer>'
    level = read_map(desk.map("..__" + "." * (len(FLOORS) - 4), head=KIT, tail=layer))
    assert level.rows == ("." * len(FLOORS),)
    assert level.objects == tuple(SurfaceSpot(at=Cell(x, 0), kind=k) for x, k in enumerate(FLOORS))


def test_a_vault_turns_its_beats_and_posts():
    guard = MonsterSpot(at=Cell(0, 0), facing=Direction.EAST)
    room = Blueprint(rows=("...", "##."), objects=(guard, beat((0, 0), (2, 0), (2, 1))))
    assert turned(room).objects == (
        MonsterSpot(at=Cell(1, 0), facing=Direction.SOUTH),
        beat((1, 0), (1, 2), (0, 2)),
    )
    assert mirrored(room).objects == (
        MonsterSpot(at=Cell(2, 0), facing=Direction.WEST),
        beat((2, 0), (0, 0), (0, 1)),
    )
    assert shifted(room, Cell(5, 7))[1] == beat((5, 7), (7, 7), (7, 8))


@pytest.mark.parametrize("depth", [2, 9, 17])
def test_a_generated_level_comes_back_from_its_export_with_its_beats(tmp_path, content, depth):
    level = blueprint_at(content, 3, depth)
    beats = [each for each in level.objects if isinstance(each, Beat)]
    assert beats
    assert all(a.x == b.x or a.y == b.y for o in beats for a, b in pairwise((o.at, *o.corners)))
    export(level, tmp_path / "level.tmx", content)
    assert floors_last(read_map(tmp_path / "level.tmx")) == floors_last(level)
