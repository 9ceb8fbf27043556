import dataclasses

import pytest
from msgspec.structs import replace
from tiled.sketches import KIT, ROOM, SAMPLES, SHIPPED, properties, thing, tmx, told

from arion.tiled.survey import survey_all

VAULT = properties(vault="true") + KIT


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("cut-short", "cut short at line 20"),
        ("isometric", "orientation is 'isometric'"),
        ("ladder-walled-in", "cell (7, 5): error: the ladder_down cannot be reached"),
        ("missing-tileset", "'moved.tsx': the file is missing"),
        (
            "misspelt-monster",
            "object 2, cell (7, 1): error: unknown monster 'gaint_rat'; did you mean 'giant_rat'?",
        ),
        ("start-in-a-wall", "the start is in a wall"),
        ("too-few-cells", "too few cells: 58"),
        ("too-large", "the limit is 512 a side"),
        ("unknown-tile", "layer 'Tile Layer', cell (8, 6): error: unknown tile: gid 99"),
    ],
)
def test_each_bad_sample_has_one_error_that_names_its_cause(name, cause, content):
    (line,) = told(SAMPLES / "refused" / f"{name}.tmx", content)
    assert cause in line


def test_the_shipped_maps_have_no_problems(content):
    assert len(SHIPPED) > 2
    alone = [path for path in SHIPPED if not (path.parent / "data").is_dir()]
    assert [problem for each in survey_all(alone, content) for problem in each.problems] == []


@pytest.mark.parametrize(
    ("drawn", "words"),
    [
        (
            thing("monster", 2, 2, count=7),
            "error: count is '7'; make it a whole number from 0 to 6",
        ),
        (thing("light", 2, 2, radius="nan"), "error: radius is 'nan'"),
        (thing("chest", 2, 2, locked="maybe"), "error: locked is 'maybe'; make it true or false"),
        (thing("start", 2, 2, facing="up"), "choose north, east, south or west"),
        (thing("prop", 2, 2, kind="fountian"), "did you mean 'fountain'?"),
        (thing("item", 2, 2, kind="dager", ego="venom"), "unknown item 'dager'"),
        (thing("item", 2, 2, kind="robe", ego="slay_dragon"), "does not fit 'robe'"),
        (thing("item", 2, 2, ego="slay_dragon"), "set the kind as well"),
        (thing("item", 2, 2, kind="dagger", count=500), "error: 'dagger' does not stack"),
        (thing("item", 2, 2, kind="ration", cursed="true"), "warning: 'ration' takes no curse"),
        (thing("item", 2, 2, kind="dagger", charges=3), "warning: 'dagger' holds no charges"),
        (thing("chest", 2, 2, trap="pit"), "error: 'pit' is only ever set in floors"),
        (thing("chest", 0, 2), "error: the chest is in a wall"),
        (thing("sign", 0, 0, text="Hi"), "error: the sign is in a wall"),
        (thing("item", 9, -1), "cell (9, -1): error: the item is outside the map"),
        (thing("monster", 1, 1), "error: the monster is where the party starts"),
        (thing("lock", 2, 2), "error: the lock is on the floor; move it onto a shut door"),
        (thing("lever", 2, 2), "error: no target is set"),
        (thing("lever", 2, 2, target="gate"), "not a reference to an object"),
        (thing("plate", 2, 2, target=9), "object 9, which is no longer there"),
        (thing("plate", 2, 2, target=9) + thing("target", 3, 3, 9), "(3, 3), is on the floor"),
        (thing("teleporter", 2, 2, target=9) + thing("target", 0, 0, 9), "(0, 0), is in a wall"),
        (thing("teleporter", 2, 2, 9, target=9), "leads to its own cell"),
        (thing("exit", 2, 2), "error: no map is set"),
        (
            thing("exit", 2, 2, map="gone.tmx"),
            "error: the exit leads to 'gone.tmx', which is missing",
        ),
        (thing("exit", 2, 2, map="map.tmx", start="attic"), "has no start labelled 'attic'"),
        ('<object template="gone.tx"/>' * 2, "error: template 'gone.tx': the file is missing"),
        (
            thing("mosnter", 2, 2),
            "warning: unknown class 'mosnter', so this object is only decoration",
        ),
        (thing("monster", 2, 2, knd="kobold"), "warning: the property 'knd' is ignored"),
        ('<object name="Monster" x="70" y="70"/>', "warning: this object has a name but no class"),
        (thing("wall", 2, 2), "warning: a shape cannot be a wall"),
        (thing("sign", 2, 2), "warning: the sign says nothing"),
        (thing("light", 2, 2, facing="east"), "warning: there is no wall to the east"),
        (thing("trap", 2, 2) * 2, "warning: there is already a trap on this cell"),
        (thing("start", 2, 2) + thing("start", 3, 3), "warning: there is already a start"),
    ],
)
def test_one_mistake_is_one_problem(desk, content, drawn, words):
    (line,) = told(desk.map(ROOM, drawn), content)
    assert words in line


def test_all_problems_are_told_at_once_with_errors_first(desk, content):
    drawn = [thing("sign", 2, 0), thing("monster", 1, 0, kind="kobbold"), thing("item", 3, 0)]
    lines = told(desk.map("<..#>", *drawn), content)
    assert [line.split(": ")[1] for line in lines] == ["error", "error", "error", "warning"]


def test_a_misspelt_tile_class_is_one_warning(desk, content):
    tiles = '<tile id="4" type="ladder_up"/><tile id="0" type="flor"/>'
    (line,) = told(desk.map("<...", head=f'<tileset firstgid="1">{tiles}</tileset>'), content)
    assert line.startswith("layer 'Ground', cell (1, 0): warning: unknown class 'flor'")
    assert line.endswith("did you mean 'floor'?")


def test_an_infinite_maps_cells_are_given_as_tiled_shows_them(desk, content):
    text = tmx("<#>", attributes='infinite="1"').replace("</data>", "</chunk></data>")
    text = text.replace('"csv">', '"csv"><chunk x="-20" y="-7" width="3" height="1">')
    (line,) = told(desk.save(text), content)
    assert line.startswith("layer 'Ground', cell (-18, -7): error: the ladder_down")


def test_a_map_needs_a_start_or_an_up_ladder(desk, content):
    assert told(desk.map("<.>"), content) == []
    assert told(desk.map("..>", thing("start", 0, 0)), content) == []
    assert "nowhere to begin" in told(desk.map("..>"), content)[0]


def test_a_vault_needs_an_entrance_and_no_start(desk, content):
    assert told(desk.map("#S# #.# ###", head=VAULT), content) == []
    in_folder = desk.map("#+# #.# ###", name="vaults/a.tmx", head=KIT.replace("arion", "../arion"))
    assert told(in_folder, content) == []
    assert "no entrance" in told(desk.map("### #.# ###", head=VAULT), content)[0]


def test_a_vault_that_would_never_be_built_is_an_error(desk, content):
    assert "too large" in told(desk.map("." * 33, head=VAULT), content)[0]
    assert "never built" in told(desk.map("##### +.#.# #####", head=VAULT), content)[0]
    assert (
        "never built"
        in told(desk.map("+.", head=properties(depth=9, max_depth=3) + VAULT), content)[0]
    )


def test_a_missing_picture_is_reported_once(desk, content):
    rat = replace(content.monsters["giant_rat"], picture="nope.png")
    edited = dataclasses.replace(content, monsters=content.monsters | {rat.id: rat})
    rats = thing("monster", 2, 2, kind=rat.id), thing("monster", 3, 3, kind=rat.id)
    (line,) = told(desk.map(ROOM, *rats), edited)
    assert "the picture 'nope.png', which is missing" in line
