import msgspec
import pytest
from tiled.sketches import Desk, thing

from arion.core.bundle import MAPS
from arion.tiled.adventures import AdventureSurvey
from arion.tiled.limits import MAX_PARTS
from arion.tiled.shelves import load_adventures
from arion.world.blueprint import HALL


@pytest.fixture
def well(tmp_path):
    desk = Desk(tmp_path / "Old Well")
    desk.map("<>", thing("exit", 1, 0, map="bottom.tmx"), name="top.tmx")
    desk.map("<.", thing("exit", 1, 0, map="Hall"), name="bottom.tmx")
    return desk


def test_a_folder_of_maps_is_an_adventure_that_begins_on_the_one_that_leads_to_the_rest(
    well, content
):
    (well.folder.parent / "sketches").mkdir()
    (adventure,), complaints = load_adventures(well.folder.parent, content)
    assert (adventure.id, adventure.name, adventure.once) == ("old_well", "Old well", False)
    assert (list(adventure.maps), complaints) == (["top.tmx", "bottom.tmx"], [])
    assert adventure.maps["bottom.tmx"].objects[0].map == HALL


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_cover_names_it_and_its_first_map(well, content, encoding):
    cover = 'name = "Brønd"\r\nblurb = "Deep."\r\nonce = true\r\nstart = "Bottom.tmx"\r\n'
    well.save(cover.encode(encoding), "adventure.toml")
    survey = AdventureSurvey(well.folder, content)
    adventure = survey.adventure()
    assert (adventure.name, adventure.blurb, adventure.once) == ("Brønd", "Deep.", True)
    assert list(adventure.maps) == ["bottom.tmx"]
    assert "no exit leads to 'top.tmx'" in survey.problems[0].text


@pytest.mark.parametrize("name", ["adventure.toml", "Adventure.TOML"])
def test_a_cover_reads_like_a_clean_one_however_it_was_typed(well, content, name):
    well.save("Name\u00a0= “Brønd”\ronce = true\r".encode("cp1252"), name)
    adventure = AdventureSurvey(well.folder, content).adventure()
    assert (adventure.name, adventure.once) == ("Brønd", True)


@pytest.mark.parametrize(
    ("cover", "words"),
    [
        ("name = The Well", "at line 1"),
        ('nmae = "x"', "`nmae`; the file may give name, blurb, once, start, author"),
        ('once = "often"', "once"),
        ('start = "gone.tmx"', "'gone.tmx', which is missing"),
    ],
)
def test_a_bad_cover_is_a_complaint(well, content, cover, words):
    well.save(cover, "adventure.toml")
    adventures, (complaint,) = load_adventures(well.folder.parent, content)
    assert adventures == []
    assert "adventure.toml" in complaint
    assert words in complaint


def test_an_empty_cover_is_as_good_as_none(well, content):
    well.save("", "adventure.toml")
    assert AdventureSurvey(well.folder, content).problems == []


def test_an_adventure_needs_a_way_back_to_the_hall(well, content):
    well.map("<.", name="bottom.tmx")
    assert "cannot be ended" in load_adventures(well.folder.parent, content)[1][0]


def test_no_shipped_adventure_is_bad(content):
    assert load_adventures(MAPS / "adventures", content)[1] == []


def test_a_huge_cover_is_only_a_complaint(well, content):
    well.save("=" * (MAX_PARTS + 1), "adventure.toml")
    assert "too large" in load_adventures(well.folder.parent, content)[1][0]


def test_names_that_the_locale_cannot_decode_can_be_played_and_saved(well, content):
    try:
        (well.folder / "top.tmx").rename(well.folder / "t\udcf6p.tmx")
        folder = well.folder.rename(well.folder.with_name("h\udcf6hle"))
    except (OSError, ValueError):
        pytest.skip("this system does not allow such names")
    adventure = AdventureSurvey(folder, content).adventure()
    assert len(adventure.maps) == 2
    assert msgspec.json.encode(adventure)
