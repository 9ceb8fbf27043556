import pytest
from tiled.sketches import KIT, ROOM, properties, thing

from arion.core.errors import MapError
from arion.core.geometry import Cell
from arion.tiled.reader import read_map
from arion.world.blueprint import ItemSpot, Light, ShopSpot, Sign
from arion.world.wiring import Lever


def test_values_may_be_typed_as_text(desk, content):
    typed = {
        "Kind": " Short-Sword ",
        "Cursed": "Yes",
        "To Hit": "+2",
        "count": "2.0",
        "ego": "None",
    }
    assert read_map(desk.map(ROOM, thing("Item", 2, 2, **typed)), content).objects == (
        ItemSpot(at=Cell(2, 2), kind="short_sword", cursed=True, to_hit=2, count=2),
    )


def test_content_answers_to_the_name_that_the_game_shows(desk, content):
    shown = {kind.name: key for key, kind in content.monsters.items()}
    path = desk.map(ROOM, *(thing("monster", 2, 2, kind=name) for name in shown))
    assert [spot.kind for spot in read_map(path, content).objects] == list(shown.values())


def test_the_maps_own_properties(desk):
    values = properties(Name="The Well", region="Black Keep", light="LIT", depth=12)
    blueprint = read_map(desk.map(head=values + KIT))
    assert (blueprint.name, blueprint.region) == ("The Well", "black_keep")
    assert (blueprint.light, blueprint.depth) == ("lit", 12)


def test_a_signs_text_keeps_its_lines_and_loses_control_codes(desk):
    text = '<properties><property name="text">One {0} %s\r\ntwo&#x9b;</property></properties>'
    path = desk.map(ROOM, f'<object type="sign" x="70" y="70">{text}</object>')
    assert read_map(path).objects[0].text == "One {0} %s\ntwo"


def test_a_target_is_any_object(desk):
    path = desk.map(ROOM, thing("lever", 2, 2, target=7), thing("", 4, 2, id=7))
    assert read_map(path).objects == (Lever(at=Cell(2, 2), target=Cell(4, 2)),)


def test_labels_take_their_first_spelling(desk):
    path = desk.map(
        ROOM, thing("key", 2, 2, label="Old Brass"), thing("lock", 2, 3, label="old-brass")
    )
    assert {each.label for each in read_map(path).objects} == {"Old Brass"}


def test_fittings_drawn_on_a_wall_move_to_the_cell_that_faces_it(desk):
    drawn = [thing("sign", 2, 0), thing("light", 4, 2), thing("shop", 2, 4, facing="north")]
    assert read_map(desk.map(ROOM, *drawn)).objects == (
        Sign(at=Cell(2, 1), facing="north"),
        Light(at=Cell(3, 2), facing="east"),
        ShopSpot(at=Cell(2, 3), facing="south"),
    )


@pytest.mark.parametrize(("facing", "x"), [("east", 0), ("west", 2)])
def test_facing_chooses_the_side_of_a_thin_wall(desk, facing, x):
    assert read_map(desk.map(".#.", thing("sign", 1, 0, facing=facing))).objects[0].at == (x, 0)


def test_an_error_is_one_line_that_counts_the_rest(desk):
    path = desk.map(ROOM, thing("monster", 2, 2, 5, count="a\nb"), thing("light", 2, 2, radius=0))
    with pytest.raises(MapError) as caught:
        read_map(path)
    assert str(caught.value) == (
        f"{path}: layer 'Things', object 5, cell (2, 2): count is 'a\\nb'; "
        "make it a whole number from 0 to 6 (1 more: `arion map check` lists them all)"
    )
