"""Data files as people really name, save and type them."""

import pytest

from arion.content.files import LARGEST_FILE
from arion.content.loader import load_content
from arion.core.errors import ContentError
from support.mods import MONSTER, write

CLEAN = MONSTER + 'name = "crapaud sonné"\nhabits = ["opens_doors"]\ngroup = "1d2+1"\n'


def loaded(folder):
    warnings = []
    return load_content(folder, warn=warnings.append).monsters, warnings


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(code) for code in ("cp1252", "utf-16", "utf-16-le", "utf-8-sig")),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        CLEAN.replace("1d2+1", "1D2\N{NO-BREAK SPACE}+ 1").encode(),
        CLEAN.replace('"croaking"', "“Croaking ”").encode(),
        CLEAN.replace('["opens_doors"]', '"Opens doors"').encode(),
        CLEAN.replace("hit_points", "Hit-Points").replace("name", "Name").encode(),
        CLEAN.replace("50", '"50"').replace("= 9\n", "= 9.0\n").encode(),
    ],
    ids=range(12),
)
def test_a_file_as_it_is_saved_or_typed_reads_like_a_clean_one(bare, saved):
    clean = loaded(write(bare, monsters=CLEAN))
    (bare / "monsters.toml").write_bytes(saved)
    assert loaded(bare) == clean


def put(folder, name):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(MONSTER, encoding="utf-8")
    return folder


@pytest.mark.parametrize("name", ["Monsters.toml", "monsters.TOML", "MONSTERS/Pond.Toml"])
def test_a_files_name_may_be_in_any_case(bare, name):
    monsters, warnings = loaded(put(bare, name))
    assert (list(monsters), warnings) == (["bell_toad"], [])


@pytest.mark.parametrize(
    "name",
    [
        "monster.toml",
        "layouts.toml",
        "monsters.toml.txt",
        "monsters.txt",
        "monster/pond.toml",
        "monsters/pond.toml.txt",
        "monsters/wet/pond.toml",
    ],
)
def test_a_file_that_is_not_read_is_named_in_a_warning(bare, name):
    monsters, (warning,) = loaded(put(bare, name))
    assert not monsters
    assert warning.startswith(f"{bare / name} is not read")


@pytest.mark.parametrize("name", ["monsters/._pond.toml", "monsters.toml~", "notes.txt", "inn.tmx"])
def test_what_is_plainly_not_data_is_left_in_peace(bare, name):
    assert loaded(put(bare, name)) == ({}, [])


def test_a_huge_file_is_refused_unread(bare):
    with (bare / "monsters.toml").open("wb") as file:
        file.truncate(LARGEST_FILE + 1)
    with pytest.raises(ContentError, match=f"monsters.toml: .* may have {LARGEST_FILE:,}"):
        load_content(bare)


def test_a_picture_that_is_not_there_earns_a_warning(bare):
    assert not loaded(write(bare, monsters=MONSTER + 'picture = "giant_rat"'))[1]
    _, (warning,) = loaded(write(bare, monsters=MONSTER + 'picture = "giant_rat.png"'))
    assert "[bell_toad] picture" in warning
    assert "'giant_rat'?" in warning
