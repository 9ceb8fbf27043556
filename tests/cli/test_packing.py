import json
import os
import shutil
import struct
import zlib
from pathlib import Path

import pytest
from tiled.sketches import thing

from arion.cli.main import main
from arion.core.bundle import MAPS
from arion.tiled.adventures import AdventureSurvey
from support.workshop import (
    MONSTERS,
    OGG,
    files_in,
    level,
    names_in,
    png,
    tannery,
    wav,
    within,
    written,
    zip_of,
)

FILES = tannery()
BOGLE, WAIL = "pictures/monsters/bogle.png", "sounds/wail.wav"
TRIGGER = thing("plate", 2, 1, 8, target=9)
needs_links = pytest.mark.skipif(os.name == "nt", reason="a link needs a privilege")


@pytest.fixture
def run(capsys, monkeypatch, content):
    """The status, and all that was printed."""
    monkeypatch.setattr("arion.storage.home.Home.content", content)

    def run(*words):
        return main(["map", *map(str, words)]), "".join(capsys.readouterr())

    return run


def folder_with(changes=None, name="tannery", version="1.0"):
    return written(Path(name), tannery(version) | (changes or {}))


def pack_of(version):
    return zip_of(Path(f"v{version}.zip"), within("tannery/", tannery(version)))


def offered(home):
    return [(each.id, each.version) for each in home.adventures()]


def test_a_folder_is_packed_checked_and_installed(run, home):
    folder_with({".git/config": b"x", "Thumbs.db": b"x", "a.tiled-session": b"x", "old.zip": b"x"})
    assert run("pack", "tannery")[0] == 0
    assert run("check", "tannery.zip") == (0, "Checked 1 map: no problems.\n")
    status, said = run("install", "tannery.zip")
    assert (status, offered(home)) == (0, [("tannery", "1.0")])
    assert said.startswith("The Tannery is installed.\nThis is version 1.0, by Wren.")
    assert files_in(home.adventures_folder / "tannery") == FILES


def test_the_same_files_give_the_same_zip(run):
    run("pack", folder_with(), "a.zip")
    other = written(Path("elsewhere/tannery"), dict(reversed(FILES.items())))
    os.utime(other / "vats.tmx", (10**9, 10**9))
    run("pack", other, "b.zip")
    assert Path("a.zip").read_bytes() == Path("b.zip").read_bytes()


def test_packing_overwrites_its_own_zip_and_no_other_file(run):
    folder_with()
    assert [run("pack", "tannery")[0] for _ in range(2)] == [0, 0]
    Path("tannery.zip").write_bytes(b"my taxes")
    assert "already there" in run("pack", "tannery")[1]
    assert Path("tannery.zip").read_bytes() == b"my taxes"
    assert run("pack", "tannery", "--force")[0] == 0


def test_a_folder_with_errors_is_not_packed(run):
    status, said = run("pack", folder_with({BOGLE: b"x"}))
    assert (status, Path("tannery.zip").exists()) == (1, False)
    assert "bogle.png: error" in said


def test_the_shipped_adventure_takes_its_tileset_along_and_plays_the_same(run, home, content):
    folder = shutil.copytree(MAPS / "adventures/rat_catchers_dog", Path("maps/adventures/dog"))
    written(Path("maps"), {name: (MAPS / name).read_bytes() for name in ("arion.tsx", "arion.png")})
    before = files_in(folder)
    assert "Copied in from outside the folder" in run("pack", folder, "dog.zip")[1]
    run("install", "dog.zip")
    assert home.adventures() == [AdventureSurvey(folder, content).adventure()]
    assert (home.adventures_folder / "dog/borrowed/arion.png").is_file()
    assert files_in(folder) == before


def test_templates_in_json_and_their_own_tilesets_are_gathered(run, home):
    way_on = {"name": "map", "type": "file", "value": "../tannery/next.tmx"}
    tileset = {"firstgid": 1, "source": "arion.tsx"}
    template = {"tileset": tileset, "object": {"type": "exit", "properties": [way_on]}}
    written(Path("kit"), {"on.tj": json.dumps(template).encode(), "arion.tsx": FILES["arion.tsx"]})
    first = level().replace(
        b'<object id="2" type="exit"', b'<object id="2" template="../kit/on.tj"'
    )
    first = first.replace(b'<property name="map" value="hall"/>', b"")
    assert run("install", folder_with({"vats.tmx": first, "next.tmx": level()}))[0] == 0
    shutil.rmtree("kit")
    assert list(home.adventures()[0].maps) == ["vats.tmx", "next.tmx"]


def test_a_tileset_cannot_carry_off_a_file_that_is_no_picture(run, home):
    Path("diary.txt").write_text("private")
    tileset = FILES["arion.tsx"].replace(b'"arion.png"', b'"../diary.txt"')
    assert run("install", folder_with({"arion.tsx": tileset}))[0] == 0
    assert b"private" not in files_in(home.adventures_folder).values()


def test_an_exit_out_of_the_folder_is_told_what_to_do(run):
    written(Path(), {"next.tmx": level(), "arion.tsx": FILES["arion.tsx"]})
    status, said = run("pack", folder_with({"vats.tmx": level(exit_to="../next.tmx")}))
    assert (status, Path("tannery.zip").exists()) == (1, False)
    assert "'../next.tmx' is outside the pack" in said


@needs_links
@pytest.mark.parametrize("name", [BOGLE, WAIL, "arion.tsx"])
def test_a_link_out_of_the_folder_is_not_packed(run, name):
    path = folder_with() / name
    path.symlink_to(path.rename("elsewhere").absolute())
    status, said = run("pack", "tannery")
    assert status == 1
    assert "is a link" in said


def with_size(picture, width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + picture[24:29]
    return picture[:12] + header + struct.pack(">I", zlib.crc32(header)) + picture[33:]


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


BAD_FILES = {
    "it is a JPEG; save it as a PNG": (BOGLE, b"\xff\xd8\xff\xe0"),
    "the file is empty": (BOGLE, b""),
    "picture is damaged or cut short": (BOGLE, png()[:-20]),
    "picture is damaged": (BOGLE, flipped(png(), 60)),
    "30,000 by 20 pixels; scale it down": (BOGLE, with_size(png(), 30_000, 20)),
    "it is an MP3": (WAIL, b"ID3\x04"),
    "sound is damaged or cut short": (WAIL, wav()[:-99]),
    "sound is damaged or cut": ("sounds/b.ogg", OGG[:-99]),
    "sound is damaged": ("sounds/b.ogg", flipped(OGG, len(OGG) - 9)),
    "several sounds": ("sounds/b.ogg", OGG + OGG),
    "lasts 21.0 seconds; trim it to 20": (WAIL, wav(seconds=21, rate=1000)),
    "coded in an unusual way": (WAIL, wav()[:20] + b"\x02" + wav()[21:]),
    "no length": (WAIL, wav(seconds=0)),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_check_names_a_bad_picture_or_sound_and_its_cause(run, cause):
    name, data = BAD_FILES[cause]
    status, said = run("check", zip_of(Path("t.zip"), FILES | {name: data}))
    assert status == 1
    assert said.startswith(f"{Path('t.zip', name)}: error: ")
    assert cause in said


def test_one_map_of_an_adventure_is_checked_with_its_data(run):
    folder = folder_with({"zoo.tmx": level(thing("monster", 3, 1, 3, kind="bogel"))})
    assert run("check", folder / "vats.tmx")[0] == 0
    assert "did you mean 'bogle'" in run("check", folder / "zoo.tmx")[1]


def test_check_warns_of_a_sound_that_is_not_there(run):
    sounds = thing("sound", 4, 1, 9, sound="wale"), thing("plate", 3, 1, 7, target=9)
    status, said = run("check", folder_with({"vats.tmx": level(*sounds)}))
    assert status == 0
    assert "has a sound 'wale'" in said


def test_check_warns_of_files_that_will_not_be_used(run):
    strays = {"sounds/a.mp3": b"x", "pictures/textures/vats/flor.png": png(), "sounds/b.ogg": OGG}
    status, said = run("check", folder_with(strays | {"pictures/sketch.png": b"x"}))
    assert status == 0
    assert said.endswith("0 errors, 2 warnings.\n")
    assert "did you mean 'floor'" in said


@pytest.mark.parametrize(
    "change",
    [
        {"data/monsters.toml": f'{MONSTERS}picture = "../../../me"'.encode()},
        {"data/monsters.toml": MONSTERS.replace('"wail"', "'C:\\me.wav'").encode()},
        {"vats.tmx": level(TRIGGER, thing("sound", 4, 1, 9, sound="../me"))},
        {"vats.tmx": level(TRIGGER, thing("sound", 4, 1, 9, file="../me.wav"))},
    ],
    ids=["picture", "voice", "sound", "file"],
)
def test_a_pack_that_names_a_picture_or_sound_outside_itself_is_refused(run, home, change):
    status, said = run("install", zip_of(Path("t.zip"), FILES | change))
    assert (status, home.root.exists()) == (1, False)
    assert "is outside the" in said


def test_a_newer_version_replaces_the_older_and_says_so(run, home):
    run("install", pack_of("1.0"))
    assert "already installed" in run("install", pack_of("1.0"))[1]
    assert "It replaces version 1.0." in run("install", pack_of("1.1"))[1]
    assert offered(home) == [("tannery", "1.1")]
    assert names_in(home.adventures_folder) == ["tannery"]
    assert not home.bin_folder.exists()


@pytest.mark.parametrize("was_installed", [True, False])
def test_a_folder_that_holds_someones_work_is_kept(run, home, was_installed):
    if was_installed:
        run("install", pack_of("1.0"))
    mine = FILES | {"notes.txt": b"my plans"}
    written(home.adventures_folder / ("tannery" if was_installed else "Tannery"), mine)
    said = run("install", pack_of("2"))[1]
    (kept,) = home.bin_folder.iterdir()
    assert (files_in(kept), offered(home)) == (mine, [("tannery", "2")])
    assert f"kept, as {kept}" in said


def test_a_zip_that_was_left_among_the_adventures_gives_way(run, home):
    zip_of(home.adventures_folder / "old.zip", within("tannery/", FILES))
    run("install", pack_of("2"))
    assert (offered(home), home.take_notices()) == ([("tannery", "2")], [])
    assert names_in(home.bin_folder) == ["old.zip"]


def test_a_folder_that_is_already_in_place_is_left_alone(run, home):
    folder = written(home.adventures_folder / "tannery", FILES)
    assert "already installed" in run("install", folder)[1]
    assert not (folder / ".arion-pack").exists()


def test_a_bad_update_or_a_failing_disk_leaves_the_old_version(run, home, monkeypatch):
    run("install", pack_of("1.0"))
    assert run("install", zip_of(Path("tannery.zip"), FILES | {"vats.tmx": b"<map"}))[0] == 1
    rename = Path.rename

    def failing(path, to):
        if path.parent.name == "new":
            raise OSError(28, "No space left on device")
        return rename(path, to)

    monkeypatch.setattr(Path, "rename", failing)
    assert run("install", pack_of("2")) == (1, "arion: v2.zip: no space left on device\n")
    assert offered(home) == [("tannery", "1.0")]
    assert names_in(home.adventures_folder) == ["tannery"]


def test_a_pack_cannot_take_the_name_of_a_shipped_adventure(run):
    assert "another name" in run("install", folder_with(name="Rat Catchers Dog"))[1]
