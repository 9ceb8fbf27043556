"""Reading an adventure's own data."""

import pytest

from arion.content.catalogue import SECTIONS
from arion.content.extension import entry_from, table_of
from arion.content.packs import NOT_IN_PACKS
from arion.core.geometry import Cell
from arion.tiled.adventures import AdventureSurvey
from arion.world.blueprint import SurfaceSpot
from arion.world.placement import Wire
from arion.world.wiring import AreaSpot, Give, Sound, Spawn
from support.packs import COVER, ITEMS, MONSTERS, WAY_HOME, write_mill
from support.workshop import RED, png

REGION = """
[wheelhouse]
look = { textures = "Planks", ambience = "sewers", torch = [9, 9, 9], gloom = [1, 1, 1], lamp = [5, 5, 5] }
"""  # noqa: E501


@pytest.fixture
def survey(tmp_path, content):
    def survey(*objects, **data):
        return AdventureSurvey(write_mill(tmp_path / "mill", *objects, **data), content)

    return survey


def lines(survey):
    return [problem.line for problem in survey.problems]


def test_every_shipped_entry_comes_back_whole_from_the_form_that_a_save_keeps(content):
    for section in SECTIONS.keys() - NOT_IN_PACKS.keys():
        for key, entry in getattr(content, section).items():
            assert entry_from(section, key, table_of(entry)) == entry


def test_its_maps_name_its_own_entries_sounds_and_textures(survey, tmp_path):
    for name in ("planks/Wall_0.PNG", "surfaces/flour.png"):
        (path := tmp_path / "mill/pictures/textures" / name).parent.mkdir(parents=True)
        path.write_bytes(png(RED, figure=False))
    actions = [
        Spawn(at=Cell(3, 1), id=2, kind="drowned_man"),
        Give(at=Cell(4, 1), id=3, kind="dagger"),
        Sound(at=Cell(5, 1), id=4, sound="Gurgle.wav"),
    ]
    area = AreaSpot(at=Cell(2, 1), id=1, wires=tuple(Wire(each.at, each.id) for each in actions))
    made = survey(
        [area, *actions, WAY_HOME, SurfaceSpot(at=Cell(2, 1), kind="flour")],
        region="wheelhouse",
        regions=REGION,
        surfaces='[flour]\ntexture = "surfaces/flour"\n',
    )
    assert lines(made) == []
    adventure = made.adventure()
    (blueprint,), tables = adventure.maps.values(), adventure.definitions
    named = {getattr(each, "kind", getattr(each, "sound", "")) for each in blueprint.objects}
    assert named == {"", "mill:drowned_man", "dagger", "mill:gurgle", "mill:flour"}
    assert tables["regions"][blueprint.region]["look"]["textures"] == "mill:planks"
    assert tables["surfaces"]["mill:flour"]["texture"] == "surfaces/mill:flour"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        *(({section: "[x]\n"}, f"cannot have its own {section}") for section in NOT_IN_PACKS),
        ({"monster": ""}, "it should be monsters.toml"),
        ({"monsters": MONSTERS.replace("gurgle", "gurgel")}, "did you mean 'gurgle'"),
        ({"items": ITEMS.replace('"gold"', '"stick"')}, "no pictures/items/stick.png"),
        ({"regions": REGION.replace("Planks", "sewers") + 'greeting = "hi"'}, "is not used"),
    ],
)
def test_a_slip_gets_a_word_and_the_adventure_is_played(survey, data, words):
    made = survey(**data)
    (line,) = lines(made)
    assert "warning" in line and words in line
    assert made.adventure().definitions


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ({"conditions": ""}, "[rod] powers[0][0].condition: 'floury' is not among the conditions"),
        ({"items": ITEMS.replace("[sack]", '["pond:sack"]')}, "cannot hold :"),
        ({"regions": REGION}, "there are none called 'Planks'"),
        ({"items": "#" * 2**21}, "2 MB in all"),
        ({"cover": COVER.replace("3, 6", "6, 3")}, "levels = [3, 6]"),
    ],
)
def test_a_fault_is_one_error_that_names_its_cause(survey, data, words):
    (line,) = [line for line in lines(survey(**data)) if ": error: " in line]
    assert words in line


def test_a_data_file_cannot_be_a_link_out_of_the_adventure(survey, tmp_path):
    (tmp_path / "outside.toml").write_text("secret")
    (tmp_path / "mill/data").mkdir(parents=True)
    try:
        (tmp_path / "mill/data/egos.toml").symlink_to(tmp_path / "outside.toml")
    except OSError:
        pytest.skip("links need a privilege here")
    (line,) = lines(survey())
    assert "outside the adventure" in line


def test_one_made_before_adventures_had_data_is_played_despite_a_broken_data_folder(survey):
    made = survey([WAY_HOME], cover='name = "Old"', monsters="notes to self")
    (line,) = lines(made)
    assert "monsters.toml" in line and "played without its data" in line
    assert made.adventure().definitions == {}


@pytest.mark.parametrize(("typed", "levels"), [('"3-6"', (3, 6)), ("4", (4, 4)), ("[4]", (4, 4))])
def test_a_cover_is_read_as_it_is_meant(survey, typed, levels):
    adventure = survey(cover=f"Version = 2\nlevels = {typed}").adventure()
    assert (adventure.version, adventure.levels) == ("2", levels)


def test_a_person_or_a_unique_with_no_name_gets_capitals(survey):
    person = '[old_hob]\npicture = "miner"\nopens = ["hi"]\nlines.hi.text = "Hm."\n'
    content = survey(people=person).content
    assert content.people["old_hob"].name == "Old Hob"
    assert content.monsters["drowned_man"].name == "Drowned Man"
    assert content.items["sack"].name == "sack"
