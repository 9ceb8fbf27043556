import pytest

from arion.content.loader import load_content
from arion.core.errors import ContentError
from support import mods
from support.mods import CONDITION, SPELL, STAFF, TRAP, write
from support.scenes import amounts, content, do, give, repeat, scene

MONSTER = mods.MONSTER + 'habits = ["stationary"]'
FILES = {"items": STAFF, "monsters": MONSTER, "spells": SPELL}
FILES |= {"conditions": CONDITION, "traps": TRAP}


def test_a_new_staff_monster_and_spell_need_only_data(tmp_path):
    data = load_content(write(tmp_path, **FILES))
    game = scene("#@...t#", hero="human:mage", data=data, t="bell_toad")
    assert game.view().sounds[0].noise == "croaking"
    staff = give(game, "staff_of_cinders")
    assert "cinders" not in game.items()[-1].name
    repeat(game, 5, "use", staff, choice="2")
    assert game.view().foes[0].name == "a bell toad"
    assert set(amounts(repeat(game, 5, "use", staff, choice="1"), "foe_blasted")) == {7}
    assert "staff of cinders" in game.items()[-1].name
    assert set(amounts(repeat(game, 5, "cast", choice="nettle"), "foe_blasted")) == {3}
    assert "It tolls." in do(game, "remember", choice="bell_toad").page.paragraphs


def test_an_entry_of_a_further_folder_replaces_the_shipped_one(tmp_path):
    data = load_content(write(tmp_path, monsters=MONSTER.replace("bell_toad", "tarrasque")))
    assert data.monsters["tarrasque"].noise == "croaking"
    assert data.monsters.keys() == content().monsters.keys()


@pytest.mark.parametrize(
    ("section", "right", "wrong", "words"),
    [
        ("items", '"1d2+40"', '"lots"', ["[staff_of_cinders] charges", "not dice"]),
        ("items", '"fire"', '"fier"', ["[staff_of_cinders] powers[0][0].element", "fier"]),
        ("items", '"light"', '"glow"', ["[staff_of_cinders] powers[1][0].effect", "glow"]),
        ("items", "charges =", "# ", ["[staff_of_cinders] charges", "needs this field"]),
        ("items", "[4, 14]", "[14, 4]", ["[staff_of_cinders] depth", "shallowest"]),
        ("monsters", "armour", "armor", ["[bell_toad]", "unknown field `armor`"]),
        ("monsters", "skill = 50", "", ["[bell_toad]", "missing", "`skill`"]),
        ("monsters", "= 9\n", "= -9\n", ["[bell_toad] loudness", "-9", "0 to 1,000"]),
        ("monsters", "habits =", "wards =", ["[bell_toad] wards", "among the conditions"]),
        ("monsters", '"croaking"', "croaking", ["line 9"]),
        ("spells", "{ mage", "{ maeg", ["[nettle] levels", "'maeg' is not among the classes"]),
        ("conditions", "{who} itches", "{whom} itches", ["[itch] begins", "{who}"]),
        ("conditions", "{who} stops", "{who stops", ["[itch] ends", "{who}"]),
        ("traps", "{who}", "{}", ["[rake] springs", "{who}"]),
    ],
)
def test_a_mistake_is_reported_with_its_file_entry_and_field(bare, section, right, wrong, words):
    with pytest.raises(ContentError) as error:
        load_content(write(bare, **{section: FILES[section].replace(right, wrong)}))
    assert str(error.value).startswith(str(bare / f"{section}.toml"))
    assert [word for word in words if word not in str(error.value)] == []
    assert "\n" not in str(error.value)


def test_a_misspelt_id_deep_in_an_effect_earns_a_suggestion(bare):
    effect = '{ effect = "chance", of = [[{ effect = "cure", conditions = ["ich"] }]] }'
    write(bare, conditions=CONDITION, traps=TRAP.replace("[]", f"[{effect}]"))
    with pytest.raises(ContentError, match=r"effects\[0\].of\[0\]\[0\].conditions: .*'itch'\?"):
        load_content(bare)


def test_two_files_of_one_folder_cannot_both_define_an_entry(bare):
    (bare / "monsters").mkdir()
    write(bare / "monsters", marsh=MONSTER, pond=MONSTER)
    with pytest.raises(ContentError, match=r"pond.toml: \[bell_toad\].*marsh.toml"):
        load_content(bare)


STALL = '[stall]\nlike = "armoury"\nmarkup = 5\nkeeper.name = "Jo"\n'


def test_a_shop_takes_what_it_leaves_out_from_the_one_that_it_is_like(tmp_path):
    warnings = []
    shops = load_content(write(tmp_path, shops=STALL), warn=warnings.append).shops
    stall, armoury = shops["stall"], shops["armoury"]
    assert (stall.name, stall.markup, stall.keeper.name) == ("Armoury", 5, "Jo")
    assert (stall.staples, stall.keeper.greeting) == (armoury.staples, armoury.keeper.greeting)
    assert (stall.emblem, stall.portrait, warnings) == ("shops/armoury", "keepers/armoury", [])


@pytest.mark.parametrize("like", ["armory", "stall"])
def test_a_shop_cannot_be_like_one_that_is_not_before_it(tmp_path, like):
    with pytest.raises(ContentError, match=rf"\[stall\] like: '{like}' is not among the shops"):
        load_content(write(tmp_path, shops=STALL.replace("armoury", like)))
