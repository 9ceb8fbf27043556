"""However Tiled saves a map, it is the same map."""

import json
from random import Random

import pytest
from tiled.forms import Resaver
from tiled.sketches import KIT, ROOM, SAMPLES, layer, properties, thing, tmx

from arion.core.errors import MapError
from arion.core.geometry import Cell
from arion.tiled.drawing import read_drawing
from arion.tiled.kit import FIRST_MAP, STARTER
from arion.tiled.reader import read_map
from arion.tiled.tileset import gid_of
from arion.world.blueprint import Exit, ItemSpot, MonsterSpot, Sign, Start

MONSTER = gid_of("monster")
RAT = MonsterSpot(at=Cell(2, 2), kind="giant_rat")


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("same/*.tm?")), ids=lambda path: path.name)
def test_every_sample_gives_the_same_blueprint(path, content):
    blueprint = read_map(path, content)
    expected = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
    assert list(blueprint.rows) == expected["rows"]
    assert blueprint.objects == (
        Start(at=Cell(2, 2), facing="east"),
        MonsterSpot(at=Cell(7, 1), kind="giant_rat"),
        ItemSpot(at=Cell(1, 3), kind="dagger"),
        Sign(at=Cell(3, 5), text="Café & crypt, дальше"),
    )


@pytest.mark.parametrize("seed", range(60))
def test_any_mixture_of_forms_gives_the_same_blueprint(seed, tmp_path):
    blueprint = read_map(STARTER / FIRST_MAP)
    assert read_map(Resaver(Random(seed), tmp_path).save(blueprint)) == blueprint


def test_the_topmost_classed_tile_wins_through_groups_and_empty_cells_are_wall(desk):
    above = f"<group><group>{layer('~~__')}</group></group>{layer('_+__')}"
    assert read_map(desk.map("..._", tail=above)).rows == ("~+.#",)


@pytest.mark.parametrize(("offset", "row"), [(0.5, "~.."), (32, ".~."), (60, "..~"), (-32, "...")])
def test_a_tile_layer_is_where_its_offset_shows_it(desk, offset, row):
    above = f'<group offsetx="{offset}">{layer("~__")}</group>'
    assert read_map(desk.map("...", tail=above)).rows == (row,)


def test_a_tiles_collision_shapes_are_not_objects(desk):
    shapes = f'<tile id="0" type="floor"><objectgroup>{thing("monster", 0, 0)}</objectgroup></tile>'
    path = desk.map("...", head=f'<tileset firstgid="1">{shapes}</tileset>')
    assert read_map(path).objects == ()


def test_an_object_overrides_its_template_which_overrides_its_tile(desk):
    values = properties(kind="giant_rat", count=2, boost=2)
    desk.save(f'<tileset><tile id="4" class="Monster">{values}</tile></tileset>', "t/own.tsx")
    desk.save(
        '<template><tileset firstgid="9" source="own.tsx"/>'
        f'<object gid="13" width="32" height="32">{properties(count=3, boost=3)}</object>'
        "</template>",
        "t/rat.tx",
    )
    path = desk.map(
        ROOM, f'<object template="t/rat.tx" x="64" y="96">{properties(Boost=4)}</object>'
    )
    assert read_map(path).objects == (
        MonsterSpot(at=Cell(2, 2), kind="giant_rat", count=3, boost=4),
    )


def test_a_file_named_in_a_template_is_relative_to_the_template(desk):
    desk.save(f"<template>{thing('exit', 0, 0, map='../cave.tmx')}</template>", "t/way.tx")
    path = desk.map(ROOM, '<object template="t/way.tx" x="70" y="70"/>')
    assert read_map(path).objects == (Exit(at=Cell(2, 2), map="cave.tmx"),)


def test_a_collection_of_pictures_has_its_own_ids_and_sizes(desk):
    picture = '<image width="96" height="96" source="rat.png"/>'
    tile = f'<tile id="40" type="monster">{properties(kind="giant_rat")}{picture}</tile>'
    largest = 'tilewidth="200" tileheight="200"'
    head = f'{KIT}<tileset firstgid="100" {largest} tilecount="1">{tile}</tileset>'
    assert read_map(desk.map(ROOM, '<object gid="140" x="32" y="128"/>', head=head)).objects == (
        RAT,
    )
    with pytest.raises(MapError, match="unknown tile: gid 100"):
        read_map(desk.map(ROOM, '<object gid="100"/>', head=head))


def test_an_object_stamped_as_a_tile_stands_on_floor(desk):
    blueprint = read_map(desk.save(tmx("#~#").replace(f",{gid_of('water')},", f",{MONSTER},")))
    assert (blueprint.rows, blueprint.objects) == (("#.#",), (MonsterSpot(at=Cell(1, 0)),))


def test_terrain_placed_as_a_tile_object_is_terrain(desk):
    assert read_map(desk.map("...", f'<object gid="{gid_of("door")}" x="32" y="32"/>')).rows == (
        ".+.",
    )


@pytest.mark.parametrize(
    "reference", ["ARION.TSX", r".\arion.tsx", r"C:\Users\Ann\arion.tsx", "//nas/share/arion.tsx"]
)
def test_a_tileset_is_found_as_windows_would_name_it(desk, reference):
    assert read_map(desk.map("<.", head=KIT.replace("arion.tsx", reference))).rows == ("<.",)


def test_what_the_game_has_no_use_for_is_passed_over(desk):
    oddities = (
        '<properties><property name="x" type="list"><item value="1"/></property>'
        '<property name="type" type="class" propertytype="Mine"/>'
        '<property name="kind" value="giant_rat"/></properties>'
    )
    path = desk.map(
        ROOM,
        f'<object type="monster" x="64" y="64" width="9" height="9">{oddities}<capsule/></object>',
        '<object x="9" y="9"><text>A note to myself</text></object>',
        head=f'{KIT}<tileset firstgid="90" source=":/automap-tiles.tsx"/>',
        tail='<imagelayer/><imagelayer><image source="sketch.png"/></imagelayer><group/>',
    )
    assert read_map(path).objects == (RAT,)


def test_an_old_doctype_and_a_declared_encoding_are_honoured(desk):
    head = '<?xml version="1.0" encoding="windows-1252"?><!DOCTYPE map SYSTEM "map.dtd">'
    path = desk.save((head + tmx(ROOM, thing("sign", 2, 2, text="Café"))).encode("cp1252"))
    assert read_map(path).objects[0].text == "Café"


def numbered(class_name, name, enum, value):
    entry = f'<property name="{name}" type="int" propertytype="{enum}" value="{value}"/>'
    return f'<object type="{class_name}" x="70" y="70"><properties>{entry}</properties></object>'


@pytest.mark.parametrize(("as_flags", "value"), [(False, 2), (True, 4)])
def test_an_enum_saved_as_a_number_is_named_by_the_project(desk, as_flags, value):
    enum = {"name": "Beast", "values": ["a", "b", "Giant Rat"], "valuesAsFlags": as_flags}
    desk.save(json.dumps({"propertyTypes": [enum]}), "mine.tiled-project")
    path = desk.map(ROOM, numbered("monster", "kind", "Beast", value))
    assert read_map(path).objects == (RAT,)


def test_with_no_project_only_the_games_fixed_enums_can_be_numbers(desk):
    assert (
        read_map(desk.map(ROOM, numbered("start", "facing", "Facing", 1))).objects[0].facing
        == "east"
    )
    with pytest.raises(MapError, match="keep the project beside the map"):
        read_map(desk.map(ROOM, numbered("monster", "kind", "Beast", 1)))


def test_a_map_that_cannot_be_played_can_still_be_shown(desk):
    drawing = read_drawing(
        desk.map("##", thing("monster", 0, 0, count="lots"), thing("lever", 1, 0))
    )
    assert [figure.class_name for figure in drawing.figures] == ["monster", "lever"]
