"""A map may come from anyone, in any state."""

import base64
import json
import os
import re
import subprocess
import sys
import zlib
from random import Random

import pytest
from msgspec.structs import replace
from tiled.forms import Resaver
from tiled.sketches import KIT, ROOM, layer, thing, tmx

from arion.core.errors import MapError
from arion.tiled import limits
from arion.tiled.cells import zstd
from arion.tiled.kit import FIRST_MAP, STARTER
from arion.tiled.loading import load_maps
from arion.tiled.reader import read_map
from arion.world.blueprint import Blueprint, Exit

# The cap is on what reading adds to a process that has already loaded its libraries.
READ_UNDER_A_CAP = """
import resource, sys
from arion.core.errors import MapError
from arion.tiled.reader import read_map
read_map(sys.argv[1])
with open("/proc/self/statm") as file:
    cap = int(file.read().split()[0]) * resource.getpagesize() + 200 * 2**20
resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
for path in sys.argv[2:]:
    try:
        print(read_map(path).width, "wide")
    except MapError as error:
        print(error)
"""


def with_data(attributes, text):
    return re.sub("<data.*</data>", f"<data {attributes}>{text}</data>", tmx())


def bomb(name, compressor):
    packed = b"".join(compressor.compress(bytes(2**20)) for _ in range(250)) + compressor.flush()
    return with_data(f'encoding="base64" compression="{name}"', base64.b64encode(packed).decode())


def infinite(*corners, side=1):
    cells = ",".join("1" * side * side)
    chunks = (
        f'<chunk x="{x}" y="0" width="{side}" height="{side}">{cells}</chunk>' for x in corners
    )
    return with_data('encoding="csv"', "".join(chunks)).replace("<map ", '<map infinite="1" ')


def hostile_maps():
    laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    empty = base64.b64encode(zlib.compress(bytes(4 * 512 * 512))).decode()
    data = f'<data encoding="base64" compression="zlib">{empty}</data>'
    wide = f'<layer width="512" height="512">{data}</layer>'
    yield "inflates", bomb("zlib", zlib.compressobj(1))
    yield "inflates", bomb("zstd", zstd.ZstdCompressor(1))
    yield "entity declarations", f'<!DOCTYPE map [<!ENTITY e0 "ha">{laughs}]><map a="&e9;"/>'
    yield (
        "entity declarations",
        '<!DOCTYPE map [<!ENTITY e SYSTEM "a.txt">]><map/>'.encode("utf-16"),
    )
    yield "512 a side", tmx("." * 513)
    yield "512 a side", infinite(0, 2_000_000_000)
    yield "cells in all", tmx(tail=wide * 17)
    yield "too many cells", with_data('encoding="csv"', "11," * 5_000_000)
    yield "may take 16 MB", tmx() + " " * limits.MAX_BYTES
    yield "too intricate", tmx(tail="<a/>" * 3_000_000)
    yield "too intricate", '{"layers": [' + "{}," * 4_000_000 + "{}]}"
    yield "nested over", tmx(tail="<group>" * 100_000 + "</group>" * 100_000)
    yield "nested over", '{"layers": ' + "[" * 100_000
    yield "nested over", '{"layers": [' + '{"type": "group", "layers": [' * 99 + "]}" * 100
    yield "too intricate", tmx(head="<tileset>" + "<tile/>" * 1_000_000 + "</tileset>")
    yield "20,000 tiles", tmx(head="<tileset/>" * 20_001)
    yield "corners", tmx(ROOM, '<object><polygon points="' + "11,11 " * 2_500_000 + '"/></object>')
    yield "256 layers", tmx(tail=layer(".") * 256)
    yield "10,000 objects", tmx(ROOM, "<object/>" * 10_001)
    yield "tilesets and templates", tmx(ROOM, *(f'<object template="{n}"/>' for n in range(501)))
    yield "characters long", tmx(ROOM, thing("sign", 2, 2, text="x" * 2001))


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap is set in Linux's way")
def test_hostile_maps_are_refused_under_a_memory_cap_and_the_largest_map_is_read(desk):
    largest = with_data("", '<tile gid="1"/>\n' * 512 * 512).replace('"5"', '"512"')
    cases = [*hostile_maps(), ("512 wide", largest)]
    paths = [desk.save(text, f"{number}.tmx") for number, (_, text) in enumerate(cases)]
    command = [sys.executable, "-c", READ_UNDER_A_CAP, desk.map(), *paths]
    result = subprocess.run(
        command, capture_output=True, encoding="utf-8", timeout=120, check=False
    )
    assert result.stderr == ""
    for (cause, _), line in zip(cases, result.stdout.splitlines(), strict=True):
        assert cause in line


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
@pytest.mark.parametrize("name", ["pipe", ".", os.devnull])
def test_a_special_file_is_never_opened(desk, name):
    os.mkfifo(desk.folder / "pipe")
    with pytest.raises(MapError, match="not a file"):
        read_map(desk.map(head=KIT.replace("arion.tsx", name)))


@pytest.mark.parametrize(
    "secret",
    [
        "hunter2",
        "<hunter2 hunter2='hunter2'/>",
        "<a>&hunter2;</a>",
        '<?xml version="1.0" encoding="hunter2"?><a/>',
        '{"type": "hunter2", "hunter2": 1}',
        '{"hunter2": hunter2}',
        '{"tilewidth": "hunter2"}',
        '{"layers": [{"type": "hunter2"}]}',
    ],
)
def test_no_error_shows_what_is_in_another_file(desk, content, secret):
    desk.save(secret, "private")
    for text in (
        tmx(head=KIT.replace("arion.tsx", "private")),
        tmx(ROOM, '<object template="private"/>'),
        tmx(ROOM, thing("exit", 2, 2, map="private")),
    ):
        with pytest.raises(MapError) as caught:
            load_maps(desk.save(text), content)
        assert "hunter2" not in str(caught.value.problems)


def test_a_tileset_is_not_a_map(desk):
    with pytest.raises(MapError, match="this is a tileset, not a map"):
        read_map(desk.folder / "arion.tsx")


def test_exits_cannot_lead_on_for_ever(desk, content):
    for number in range(limits.MAX_LINKED_MAPS + 1):
        head = '<tileset><tile id="4" type="ladder_up"/></tileset>'
        desk.map("<", thing("exit", 0, 0, map=f"{number + 1}.tmx"), name=f"{number}.tmx", head=head)
    with pytest.raises(MapError, match="over 100 maps"):
        load_maps(desk.folder / "0.tmx", content)


ODD_WORDS = ["", "0", "-1", "3", "1.5", "1e9", "nan", "4294967295", "9" * 30, "²", "..", "x" * 300]
ODD_WORDS += ["true", "list", "int", "map", "exit", "lock", "wall", "target", "zstd", "csv", "#1"]
ODD_JSON = [None, [], {}, [[]], [None], [{}], {"x": []}, 1e308, -7, True, "\0", "\ud800", "a\nb"]


def damaged(text, random):
    if text.startswith("{") and random.random() < 0.6:
        tables = []
        whole = json.loads(text, object_hook=lambda table: tables.append(table) or table)
        table = random.choice([whole, *tables[-3:], random.choice(tables), random.choice(tables)])
        table[random.choice(list(table))] = random.choice(ODD_JSON + ODD_WORDS)
        return json.dumps(whole)
    pattern = random.choice([r'(?<==")[^"]*', r"\d+", r"\w+", r"<[^>]*/>|\{[^{}]*\},", "(?s)."])
    if not (found := list(re.finditer(pattern, text))):
        return text[: random.randrange(len(text))]
    start, end = random.choice(found).span()
    return text[:start] + random.choice(ODD_WORDS) + text[end:]


@pytest.mark.parametrize("seed", range(12))
def test_a_damaged_map_gives_a_blueprint_or_a_map_error(seed, tmp_path, content):
    random = Random(seed)
    starter = read_map(STARTER / FIRST_MAP)
    objects = tuple(thing for thing in starter.objects if not isinstance(thing, Exit))
    path = Resaver(random, tmp_path).save(replace(starter, objects=objects))
    files = sorted(file for file in tmp_path.rglob("*") if file.is_file())
    outcomes = set()
    for _ in range(30):
        victim = random.choice([path, path, random.choice(files)])
        sound = victim.read_bytes()
        victim.write_bytes(damaged(sound.decode(json.detect_encoding(sound)), random).encode())
        try:
            outcomes.add(type(load_maps(path, content)[path.name]))
        except MapError as error:
            assert str(error).isprintable()
            outcomes.add(MapError)
        victim.write_bytes(sound)
    assert outcomes == {Blueprint, MapError}
