import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from tiled.sketches import SAMPLES, Desk, properties, thing

from arion.cli.main import main
from arion.game.levels import blueprint_at
from arion.tiled import kit
from arion.tiled.loading import load_maps
from support.maps import floors_last

EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def arion_map(capsys):
    def run(*words):
        status = main(["map", *map(str, words)])
        return (status, *capsys.readouterr())

    return run


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("same/*.tm?")), ids=lambda path: path.name)
def test_show_gives_the_same_json_for_every_sample(arion_map, path):
    status, out, err = arion_map("show", path, "--json")
    assert (status, json.loads(out), err) == (0, EXPECTED, "")


def test_show_prints_the_terrain_and_no_banner():
    environment = {k: v for k, v in os.environ.items() if not k.startswith("PYGAME")}
    command = [
        sys.executable,
        "-m",
        "arion",
        "map",
        "show",
        SAMPLES / "refused/start-in-a-wall.tmx",
    ]
    result = subprocess.run(
        command, env=environment, capture_output=True, encoding="utf-8", check=True
    )
    assert (result.stdout.splitlines(), result.stderr) == (EXPECTED["rows"], "")


def test_show_refuses_a_damaged_map_in_one_line(arion_map):
    status, out, err = arion_map("show", SAMPLES / "refused/unknown-tile.tmx")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "unknown tile" in err


def test_new_makes_a_kit_that_passes_the_check(arion_map):
    status, out, _ = arion_map("new", "my maps")
    assert status == 0
    assert "arion --map" in out
    status, out, err = arion_map("check", "my maps")
    assert (status, out.splitlines()[-1], err) == (0, "Checked 24 maps: no problems.", "")
    assert "left as they were" in arion_map("new", "my maps")[1]


def test_new_says_so_when_it_cannot_write(arion_map, tmp_path):
    (tmp_path / "taken").write_bytes(b"")
    status, _, err = arion_map("new", "taken")
    assert status == 1
    assert "cannot write" in err


def test_check_goes_through_every_file_and_fails_on_errors(arion_map):
    status, out, _ = arion_map("check", "gone.tmx", *sorted(SAMPLES.glob("refused/*.tmx")))
    assert status == 1
    assert out.endswith("Checked 10 maps: 10 errors, 0 warnings.\n")


def test_check_finds_the_maps_and_adventures_in_a_folder(arion_map, tmp_path):
    Desk(tmp_path / "adventures" / "well").map("<.")
    Desk(tmp_path / "other").map("<.")
    status, out, _ = arion_map("check", ".")
    assert status == 1
    assert "cannot be ended" in out
    assert out.endswith("Checked 2 maps: 1 error, 0 warnings.\n")


def test_check_passes_with_warnings(arion_map, tmp_path):
    status, out, _ = arion_map("check", Desk(tmp_path).map("<.", thing("sign", 1, 0)))
    assert status == 0
    assert out.endswith("Checked 1 map: 0 errors, 1 warning.\n")


@pytest.mark.parametrize("depth", [0, 1, 8, 14, 20, 25])
def test_an_export_is_playable_and_equal_to_the_level(arion_map, content, depth):
    assert arion_map("export", "--seed", 7, "--depth", depth, "out/level.tmx")[0] == 0
    (read,) = load_maps("out/level.tmx", content).values()
    assert floors_last(read) == floors_last(blueprint_at(content, 7, depth))


def test_an_export_replaces_a_different_map_only_by_force(arion_map, tmp_path):
    (tmp_path / "mine.tmx").write_bytes(b"mine")
    words = ("export", "--seed", 1, "--depth", 1, "mine.tmx")
    assert "add --force" in arion_map(*words)[2]
    assert (tmp_path / "mine.tmx").read_bytes() == b"mine"
    assert arion_map(*words, "--force")[0] == 0
    assert arion_map("check", "mine.tmx")[0] == 0


@pytest.mark.parametrize(("depth", "name", "cause"), [(-1, "a.tmx", "depth"), (1, "a.png", ".tmx")])
def test_an_export_refuses_what_makes_no_sense(arion_map, depth, name, cause):
    status, _, err = arion_map("export", "--seed", 1, "--depth", depth, name)
    assert status == 1
    assert cause in err


def test_an_export_has_the_players_vaults(arion_map, home):
    always = properties(frequency=0)
    Desk(home.vaults_folder).map("### +.# ###", thing("sign", 1, 1, text="Mine"), tail=always)
    assert arion_map("export", "--seed", 1, "--depth", 2, "level.tmx")[0] == 0
    assert b'"Mine"' in Path("level.tmx").read_bytes()


def test_a_full_disk_leaves_the_map_that_was_to_be_replaced(arion_map, monkeypatch):
    def fill_up(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    arion_map("export", "--seed", 1, "--depth", 1, "level.tmx")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    monkeypatch.setattr("os.fsync", fill_up)
    assert "No space" in arion_map("export", "--seed", 2, "--depth", 1, "--force", "level.tmx")[2]
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.fixture
def well(tmp_path):
    """An adventure of one map."""
    desk = Desk(tmp_path / "well")
    desk.map("<..", thing("exit", 2, 0, map="hall"))
    return desk


@pytest.mark.parametrize("has_cover", [True, False])
def test_new_adds_no_maps_to_an_adventure(arion_map, well, has_cover):
    if has_cover:
        well.save('name = "The Well"', "adventure.toml")
    status, out, _ = arion_map("new", well.folder)
    assert (status, "Out of date" in out) == (0, False)
    assert (well.folder / "arion.tiled-project").is_file()
    assert arion_map("check", well.folder)[:2] == (0, "Checked 1 map: no problems.\n")


def test_new_begins_an_adventure_that_passes_the_check(arion_map):
    assert "arion map pack old_well" in arion_map("new", "old_well", "--adventure")[1]
    assert arion_map("check", "old_well") == (0, "Checked 1 map: no problems.\n", "")


def test_new_makes_an_adventure_of_the_maps_that_are_there(arion_map, well):
    assert arion_map("new", well.folder, "--adventure")[0] == 0
    assert (well.folder / "adventure.toml").is_file()
    assert arion_map("check", well.folder)[:2] == (0, "Checked 1 map: no problems.\n")


def test_the_project_lists_an_adventures_own_entries_and_keeps_its_owners(arion_map, well):
    arion_map("new", well.folder, "--adventure")
    path = well.folder / "arion.tiled-project"
    project = json.loads(path.read_bytes()) | {"folders": ["mine"]}
    project["propertyTypes"].append({"id": 1, "name": "Mood", "type": "enum", "values": ["glum"]})
    path.write_text(json.dumps(project), encoding="utf-8")
    shutil.copytree(kit.SAMPLES / "errand" / "data", well.folder / "data")
    well.save("[loom]", "data/scenery.toml")
    well.save(b"", "sounds/gong.wav")
    assert "Out of date" in arion_map("new", well.folder)[1]
    assert "Out of date" not in arion_map("new", well.folder, "--refresh")[1]
    project = json.loads(path.read_bytes())
    lists = {entry["name"]: entry.get("values") for entry in project["propertyTypes"]}
    own = {"Person": "porter", "ItemKind": "porters_spoon", "PropKind": "loom", "Sound": "gong"}
    assert all(word in lists[name] for name, word in (own | {"Mood": "glum"}).items())
    assert project["folders"] == ["mine"]


def test_a_damaged_project_is_not_refreshed(arion_map, well):
    project = well.save("[1", "arion.tiled-project")
    assert "not a Tiled project" in arion_map("new", well.folder, "--refresh")[2]
    assert project.read_bytes() == b"[1"


def test_new_names_the_files_that_are_out_of_date(arion_map, well):
    project = well.save('{"propertyTypes": []}', "arion.tiled-project")
    assert "Out of date: arion.tiled-project." in arion_map("new", well.folder)[1]
    project.unlink()
    assert "Out of date" not in arion_map("new", well.folder)[1]


@pytest.mark.parametrize(
    ("row", "drawn", "words"),
    [
        ("<>.", "", "this ladder has no exit on it"),
        ("<..", thing("trap", 1, 0, kind="trap_door"), "'trap_door' leads nowhere"),
    ],
)
def test_check_warns_of_what_differs_from_the_hall(arion_map, well, row, drawn, words):
    status, out, _ = arion_map("check", well.map(row, drawn, thing("exit", 2, 0, map="hall")))
    assert (status, words in out, "0 errors, 1 warning" in out) == (0, True, True)
    assert "no problems" in arion_map("check", well.map(row, drawn))[1]


@pytest.mark.parametrize(
    ("text", "warnings"),
    [("{Press:rest} {x}", 0), ("{press:rset}", 1), ("{press: rest}, {PRESS:rest}", 2)],
)
def test_check_warns_of_an_unknown_command_on_a_sign(arion_map, well, text, warnings):
    _, out, _ = arion_map("check", well.map("<.", thing("sign", 1, 0, text=text)))
    assert out.count("names no command") == warnings
