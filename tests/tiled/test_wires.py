"""Wiring, as it is read from Tiled and written for it."""

import json
from random import Random

import pytest
from tiled.sketches import KIT, ROOM, Desk, properties, thing

from arion.core.errors import MapError
from arion.core.geometry import Cell
from arion.tiled.decoration import EVERYDAY_NAMES
from arion.tiled.drawing import read_drawing
from arion.tiled.reader import read_map
from arion.tiled.survey import Survey
from arion.world.blueprint import Blueprint, PersonSpot
from arion.world.placement import Wire
from arion.world.wiring import AreaSpot, Lever, Open, Riddle, Timer, WallButton
from support.maps import floors_last, write_map
from support.scenes import amended

ODD = {"kind": "hero", "count": "many", "target": "the door", "facing": "up", "turns": "1.5"}


def box(class_name, id=0, x=32, y=32, width=96, height=64, **values):
    size = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<object id="{id}" type="{class_name}" {size}>{properties(**values)}</object>'


def test_ids_count_up_as_the_objects_come_whatever_tiled_calls_them(desk):
    path = desk.map(
        "<...=",
        thing("lever", 1, 0, 90, target=7),
        thing("button", 2, 0, 3, target=7, target9=40),
        thing("timer", 3, 0, 7, target=40),
        thing("target", 4, 0, 40),
    )
    timer, gate = Wire(Cell(3, 0), 3), Wire(Cell(4, 0))
    assert read_map(path).objects == (
        Lever(at=Cell(1, 0), id=1, target=timer.at, wires=(timer,)),
        WallButton(at=Cell(2, 0), id=2, wires=(timer, gate)),
        Timer(at=Cell(3, 0), id=3, wires=(gate,)),
    )


def listing(*numbers):
    items = "".join(f'<item type="object" value="{number}"/>' for number in numbers)
    held = f'<properties><property name="target" type="list">{items}</property></properties>'
    return f'<object type="button" x="16" y="16">{held}</object>'


def test_a_target_may_be_a_list_of_objects(desk):
    marks = thing("target", 1, 0, 1), thing("target", 2, 0, 2)
    (button,) = read_map(desk.map("<==", listing(2, 0, 1), *marks)).objects
    assert button.wires == (Wire(Cell(2, 0)), Wire(Cell(1, 0)))
    with pytest.raises(MapError, match="object 5, which is no longer there"):
        read_map(desk.map("<==", listing(1, 5), *marks))


def test_such_a_list_is_read_from_json_too(desk):
    items = [{"type": "object", "value": number} for number in (1, 2)]
    button = {"type": "button", "properties": [{"name": "target", "type": "list", "value": items}]}
    objects = [button, {"id": 1, "x": 40}, {"id": 2, "x": 70}]
    table = {"width": 3, "height": 1, "tilewidth": 32, "tileheight": 32}
    table["layers"] = [{"type": "objectgroup", "objects": objects}]
    (read,) = read_map(desk.save(json.dumps(table), "map.tmj")).objects
    assert read.wires == (Wire(Cell(1, 0)), Wire(Cell(2, 0)))


@pytest.mark.parametrize("name", ["area", "death", "plate", "open", "close", "toggle", "trapdoor"])
def test_a_plain_shape_is_one_part_on_every_cell_under_it(desk, name):
    others = thing("button", 2, 3, 2, target=1), thing("message", 3, 3, 3, text="Hello")
    path = desk.map(ROOM, box(name, 1, target=3), *others)
    pieces = [each for each in read_map(path).objects if each.id == 1]
    assert {each.at for each in pieces} == {Cell(x, y) for x in (1, 2, 3) for y in (1, 2)}


@pytest.mark.parametrize("seed", range(12))
def test_a_stretched_part_of_any_form_reads_back_equal(tmp_path, seed):
    random = Random(seed)
    everywhere = [Cell(x, y) for x in range(7) for y in range(6)]
    trodden, opened = (random.sample(everywhere, random.randint(2, 38)) for _ in range(2))
    areas = (AreaSpot(at=at, id=8, wires=(Wire(opened[0], 5),)) for at in trodden)
    drawn = Blueprint(rows=("." * 7,) * 6, objects=(*areas, *(Open(at=at, id=5) for at in opened)))
    write_map(drawn, tmp_path / "map.tmx")
    assert read_map(tmp_path / "map.tmx") == floors_last(drawn)


def test_no_wire_is_lost_in_writing_however_many_there_are(tmp_path):
    wires = tuple(Wire(Cell(x, 0)) for x in range(1, 13))
    riddle = Riddle(at=Cell(0, 0), id=1, wires=wires, otherwise=wires[:2])
    write_map(Blueprint(rows=("." + "=" * 12,), objects=(riddle,)), tmp_path / "map.tmx")
    assert read_map(tmp_path / "map.tmx").objects == (riddle,)


@pytest.mark.parametrize(
    ("values", "sound"),
    [({"sound": "Bell"}, "bell"), ({"sound": "gong"}, "gong"), ({"file": "sounds/a.b.ogg"}, "a.b")],
)
def test_a_sound_is_a_cue_or_a_file(desk, values, sound):
    path = desk.map("<.", thing("sound", 1, 0, 1, **values), thing("button", 0, 0, target=1))
    assert read_map(path).objects[0].sound == sound


@pytest.mark.parametrize("name", sorted(EVERYDAY_NAMES))
def test_decoration_that_bears_the_name_of_a_part_stays_decoration(desk, content, name):
    tile = f'<tile id="0" type="{name}">{properties(**ODD)}</tile>'
    own = f'<tileset firstgid="500" name="mine" tilewidth="32" tileheight="32">{tile}</tileset>'
    painted = f'<layer width="5" height="5"><data encoding="csv">{"500," * 24}0</data></layer>'
    portal = thing("teleporter", 3, 3, 2, target=1)
    plain = desk.map(ROOM, thing("target", 2, 2, 1), portal, name="plain.tmx")
    decorations = thing(name, 2, 2, 1, **ODD), box(name, 3), '<object gid="500" x="64" y="64"/>'
    path = desk.map(ROOM, *decorations, portal, head=KIT + own, tail=painted)
    assert read_map(path) == read_map(path, content) == read_map(plain)
    assert read_drawing(path).figures == read_drawing(plain).figures
    problems = Survey(path, content).problems
    assert [(each.is_error, "only decoration" in each.text) for each in problems] == [
        (False, True)
    ] * 4


def test_decoration_counts_against_no_limit(desk, content):
    rows = " ".join(["<" + "." * 119, *["." * 120] * 119])
    zones = (box("area", width=3800, height=3800) for _ in range(20))
    assert Survey(desk.map(rows, *zones), content).error_count == 0


def test_a_tile_of_ones_own_works_once_it_is_marked(desk):
    tile = f'<tile id="0" type="Pit">{properties(arion="true")}</tile>'
    own = f'<tileset firstgid="500" name="mine" tilewidth="32" tileheight="32">{tile}</tileset>'
    path = desk.map("<.", '<object gid="500" x="32" y="32"/>', head=KIT + own)
    assert read_map(path).rows == ("<:",)


def test_a_shape_that_names_somebody_is_that_person(desk, content):
    ann = {"picture": "maid", "opens": ["hello"], "lines": {"hello": {"text": "Hello."}}}
    path = desk.map("<.", thing("person", 1, 0, kind="Ann"))
    read = read_map(path, amended(content, people={"ann": ann}))
    assert read.objects == (PersonSpot(at=Cell(1, 0), id=1, kind="ann"),)


def test_a_playable_map_is_no_recipe_whatever_its_folder_is_called(tmp_path, content):
    path = Desk(tmp_path / "puzzles").map(ROOM)
    assert not read_map(path).is_recipe
    assert Survey(path, content).problems == []
