import os
import random
import stat
import struct
import unicodedata
import zipfile
from pathlib import Path

import pytest

from arion.core.errors import MapError
from arion.tiled import archives, limits
from arion.tiled.adventures import AdventureSurvey
from arion.tiled.archives import unpacked
from arion.tiled.limits import MAX_PACK_FILES
from support.workshop import files_in, level, names_in, tannery, within, written, zip_of

FILES = tannery()
SMALL = {"a/adventure.toml": b"name = 'A'", "a/map.tmx": b"<map/>" * 50}


@pytest.fixture
def unpack(tmp_path):
    def unpack(files, name="download.zip", **options):
        return unpacked(zip_of(tmp_path / name, files, **options), tmp_path / "out" / "shelf")

    return unpack


@pytest.fixture
def refusal(tmp_path):
    """Of the zip at that path, which must leave nothing behind."""

    def refusal(archive):
        before = set(tmp_path.rglob("*"))
        with pytest.raises(MapError) as caught:
            unpacked(archive, tmp_path / "out" / "shelf")
        assert set(tmp_path.rglob("*")) == before
        assert str(caught.value).startswith(str(archive))
        return str(caught.value)

    return refusal


def patched(archive, offset, form, value):
    """With a field changed in the index's last entry."""
    data = bytearray(archive.read_bytes())
    struct.pack_into(form, data, data.rindex(b"PK\x01\x02") + offset, value)
    archive.write_bytes(data)
    return archive


@pytest.mark.parametrize("prefix", ["tannery/", "./tannery/", "tannery/tannery/", "v2/x/tannery/"])
def test_the_adventure_is_found_however_deep_it_lies(unpack, prefix):
    folder = unpack(within(prefix, FILES) | {"README.txt": b"Hello", prefix: b""})
    assert (folder.name, files_in(folder)) == ("tannery", FILES)


@pytest.mark.parametrize(
    ("name", "folder"),
    [("tannery.zip", "tannery"), ("tannery (2).ZIP", "tannery"), ("con.zip", "adventure con")],
)
def test_a_flat_zip_is_named_after_its_file(unpack, name, folder):
    assert unpack(FILES, name).name == folder


def test_a_zip_from_a_mac_loses_its_litter_and_has_its_accents_composed(unpack):
    files = FILES | {"sounds/cloché.wav": b"x"}
    litter = {"Gerberei ü/.DS_Store": b"x", "Gerberei ü/._vats.tmx": b"x"}
    forks = within("__MACOSX/Gerberei ü/", {"._adventure.toml": b"x", "adventure.toml": b"x"})
    entries = forks | litter | within("Gerberei ü/", files)
    apart = {unicodedata.normalize("NFD", name): data for name, data in entries.items()}
    folder = unpack(apart, encoding="utf-8")
    assert (folder.name, files_in(folder)) == ("Gerberei ü", files)


@pytest.mark.parametrize(
    ("page", "word"),
    [
        ("cp437", "Höhle"),
        ("cp850", "Søen"),
        ("cp866", "подвал"),
        ("cp932", "地下表"),
        ("gbk", "地窖"),
    ],
)
def test_names_from_windows_are_read_in_the_code_page_that_the_pack_bears_out(unpack, page, word):
    files = {"adventure.toml": f'start = "{word}.tmx"'.encode(), f"{word}.tmx": b"<map/>"}
    assert files_in(unpack(within("a\\", files), encoding=page)) == files


def test_a_zip_from_windows_plays_whatever_its_slashes_and_case(unpack, content):
    names = (name.title().replace("/", "\\") for name in FILES)
    files = dict(zip(names, FILES.values(), strict=True))
    files |= {"PICTURES\\Thumbs.db": b"x", "DATA\\": b"", "SOUNDS\\b.wav": FILES["sounds/wail.wav"]}
    folder = unpack(within("Tannery\\", files))
    survey = AdventureSurvey(folder, content)
    assert survey.problems == []
    assert survey.content.monsters["bogle"].picture == "tannery:Bogle"
    assert names_in(folder / "Sounds") == ["Wail.Wav", "b.wav"]
    assert not list(folder.rglob("Thumbs.db"))


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ({"a/../../x": b""}, "climbs out"),
        ({"a\\..\\..\\x": b""}, "climbs out"),
        ({"/x": b""}, "climbs out"),
        ({"C:\\x": b""}, "climbs out"),
        ({"a/x:stream": b""}, "Windows allows no file to be named 'x:stream'"),
        ({"a/NUL.txt": b""}, "Windows allows no file"),
        ({"a/" + "x" * 200: b""}, "over 180 characters"),
        ({"a/" * 99 + "x": b""}, "folders deep"),
        ({"a/MAP.tmx": b"other"}, "two different files"),
        ({"a/map.tmx/x": b""}, "a file and a folder"),
        ({"b/adventure.toml": b""}, "several adventures"),
        ({f"a/{number}": b"" for number in range(MAX_PACK_FILES)}, "over 2,000 files"),
    ],
)
def test_a_zip_with_bad_names_is_refused(tmp_path, refusal, extra, cause):
    assert cause in refusal(zip_of(tmp_path / "a.zip", SMALL | extra))


def test_a_link_is_refused(tmp_path, refusal):
    link = zipfile.ZipInfo("a/arion.tsx")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "is a link" in refusal(zip_of(tmp_path / "a.zip", SMALL | {link: b"../../arion.tsx"}))


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ((8, "<H", 1), "encrypted"),
        ((10, "<H", zipfile.ZIP_BZIP2), "by the Deflate method"),
        ((16, "<I", 7), "damaged: 'map.tmx'"),
        ((24, "<I", 2**31), "come to 2,049 MB; a pack may hold 200 MB"),
        ((24, "<I", 40 * 2**20), "takes 40 MB; one file of a pack may take 32 MB"),
        ((24, "<I", 10), "not what it claims to be"),
    ],
    ids=["flags", "method", "checksum", "huge", "large", "larger than it claims"],
)
def test_a_zip_is_refused_for_what_its_index_says(tmp_path, refusal, field, cause):
    assert cause in refusal(patched(zip_of(tmp_path / "a.zip", SMALL), *field))


def test_an_endless_index_is_refused_unread(tmp_path, refusal, monkeypatch):
    monkeypatch.setattr(archives, "MAX_ZIP_INDEX", 500)
    litter = {f"__MACOSX/{number}": b"" for number in range(20)}
    assert "over 2,000 files" in refusal(zip_of(tmp_path / "a.zip", SMALL | litter))


def test_what_is_no_pack_is_called_what_it_is(tmp_path, refusal):
    whole = zip_of(tmp_path / "a.zip", SMALL).read_bytes()
    written(tmp_path, {"page.zip": b"<html>", "empty.zip": b"", "half.zip": whole[:99]})
    assert "not a zip" in refusal(tmp_path / "page.zip")
    assert "not a zip" in refusal(tmp_path / "empty.zip")
    assert "cut short" in refusal(tmp_path / "half.zip")
    assert "no such file" in refusal(tmp_path / "gone.zip")
    assert "no adventure" in refusal(zip_of(tmp_path / "b.zip", {"cat.png": b"x"}))
    assert "use the zip inside" in refusal(zip_of(tmp_path / "c.zip", {"a.zip": whole}))


def test_a_garbled_zip_is_read_or_refused_and_nothing_else(tmp_path):
    whole, rng = zip_of(tmp_path / "a.zip", SMALL).read_bytes(), random.Random(1)
    refused = 0
    for _ in range(150):
        data = bytearray(whole)
        data[rng.randrange(len(data))] = rng.randrange(256)
        (tmp_path / "a.zip").write_bytes(data)
        try:
            unpacked(tmp_path / "a.zip", tmp_path / "out")
        except MapError:
            refused += 1
    assert 50 < refused < 150
    assert not list((tmp_path / "out").glob(".*"))


def test_unpacking_again_replaces_only_what_nobody_has_edited(unpack):
    unpack(SMALL)
    folder = unpack(SMALL | {"a/map.tmx": b"newer"})
    assert (folder / "map.tmx").read_bytes() == b"newer"
    (folder / "map.tmx").write_bytes(b"mine")
    with pytest.raises(MapError, match="cannot be unpacked over"):
        unpack(SMALL)
    assert (folder / "map.tmx").read_bytes() == b"mine"


OUTSIDE = {
    "tileset": level(tileset='<tileset firstgid="1" source="../arion.tsx"/>'),
    "backslashes": level(tileset='<tileset firstgid="1" source="data\\..\\..\\arion.tsx"/>'),
    "template": level('<object id="9" template="../sign.tx" x="80" y="48"/>'),
    "exit": level(exit_to="../next.tmx"),
}
NEIGHBOURS = {
    "arion.tsx": FILES["arion.tsx"],
    "sign.tx": b'<template><object type="light"/></template>',
    "next.tmx": level(),
}


@pytest.mark.parametrize("way", OUTSIDE)
def test_a_pack_cannot_reach_what_a_plain_folder_may(unpack, content, way):
    folder = unpack(within("tannery/", FILES | {"vats.tmx": OUTSIDE[way]}))
    written(folder.parent, NEIGHBOURS)
    with pytest.raises(MapError, match=r"outside the pack.*move it into the adventure's folder"):
        AdventureSurvey(folder, content).adventure()
    (folder / ".arion-pack").unlink()
    assert AdventureSurvey(folder, content).adventure().name == "The Tannery"


@pytest.mark.skipif(os.name == "nt", reason="a link needs a privilege")
@pytest.mark.parametrize("name", ["arion.tsx", "vats.tmx", "adventure.toml", "data/monsters.toml"])
def test_a_pack_follows_no_link_out_of_itself(unpack, content, tmp_path, name):
    folder = unpack(within("tannery/", FILES))
    (folder / name).symlink_to((folder / name).rename(tmp_path / "elsewhere"))
    with pytest.raises(MapError, match="outside the"):
        AdventureSurvey(folder, content).adventure()


def test_a_pack_opens_no_project_above_it(unpack, content):
    numbered = '<property name="facing" type="int" propertytype="Way" value="0"/>'
    start = level().replace(b'<property name="facing" value="east"/>', numbered.encode())
    folder = unpack(within("tannery/", FILES | {"vats.tmx": start}))
    project = b'{"propertyTypes": [{"name": "Way", "values": ["secret"]}]}'
    written(folder.parent, {"a.tiled-project": project})
    assert "secret" not in str(AdventureSurvey(folder, content).problems)
    (folder / ".arion-pack").unlink()
    assert "secret" in str(AdventureSurvey(folder, content).problems)


def test_every_limit_of_a_pack_is_stated():
    page = (Path(__file__).parents[2] / "docs/packs.md").read_text(encoding="utf-8")
    for row in (
        f"unpacked | {limits.MAX_PACK_BYTES >> 20} MB",
        f"One file | {limits.MAX_PACK_FILE_BYTES >> 20} MB",
        f"Files | {limits.MAX_PACK_FILES:,} ",
        f"included | {limits.MAX_ZIP_INDEX >> 20} MB",
        f"{limits.MAX_PACK_PATH} characters, {limits.MAX_NESTING} folders",
        f"{limits.MAX_PICTURE_SIDE:,} pixels",
        f"{limits.MAX_SOUND_SECONDS} seconds",
    ):
        assert row in page
