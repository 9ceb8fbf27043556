"""Follows docs/tutorial.md from top to bottom, and plays what comes of it."""

import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

from arion import start_game
from arion.cli.main import main
from arion.tiled.markup import add_properties, attributes
from arion.tiled.tileset import TILE_SIZE, gid_of
from support.scenes import do, kinds
from support.touring import can_reach, choose, go, work

TEXT = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")
MAP = Path("old_well/first.tmx")


def run(line):
    words = shlex.split(line)[1:]
    if words[0] == "--map":
        assert start_game(map_file=words[1]).state.level.name == "The First Map"
    else:
        assert main(words) == 0


def save(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def in_the_editor(edit):
    def step(*words):
        tree = ElementTree.parse(MAP)
        edit(tree.getroot(), *words)
        tree.write(MAP)

    return step


@in_the_editor
def paint(root, name, x, y):
    data = root.find("layer[@name='Terrain']/data")
    gids = data.text.split(",")
    gids[int(y) * int(root.get("width")) + int(x)] = str(gid_of(name))
    data.text = ",".join(gids)


@in_the_editor
def delete(root, name, x, y):
    layer, corner = root.find("objectgroup"), corner_of(x, y)
    layer.remove(layer.find(f"*[@type='{name}'][@x='{corner['x']}'][@y='{corner['y']}']"))


@in_the_editor
def place(root, name, x, y, settings):
    layer, number = root.find("objectgroup[@name='Objects']"), int(root.get("nextobjectid"))
    root.set("nextobjectid", str(number + 1))
    values = dict(re.findall(r"`(\w+)` = ([^,]*\w)", settings))
    if aim := values.get("target"):
        values["target"] = layer.find(f"*[@gid='{gid_of(aim.removeprefix('the '))}']").get("id")
    shape = attributes(id=number, gid=gid_of(name), width=TILE_SIZE, height=TILE_SIZE)
    add_properties(ElementTree.SubElement(layer, "object", shape | corner_of(x, y)), name, values)


def corner_of(x, y):
    return attributes(x=int(x) * TILE_SIZE, y=(int(y) + 1) * TILE_SIZE)


STEPS = {
    r"^(arion .*)": run,
    r"```toml\n# (.*)\n([^`]*)": save,
    r"Pick the `(\w+)` .* on cell (\d+), (\d+)": paint,
    r"`(\w+)` on cell (\d+), (\d+) .* press Delete": delete,
    r"^\| `(\w+)` \|.*\| (\d+), (\d+) \|(.*)\|": place,
}


def test_the_tutorial_makes_an_adventure_that_can_be_installed_and_won(capsys, home):
    found = [
        (match, step) for form, step in STEPS.items() for match in re.finditer(form, TEXT, re.M)
    ]
    assert {step for _, step in found} == set(STEPS.values())
    for match, step in sorted(found, key=lambda pair: pair[0].start()):
        step(*match.groups())
    assert "Checked 1 map: no problems." in capsys.readouterr().out

    game = start_game(seed=1, map_file=home.adventures_folder / "old_well")
    assert "errand_begun" in kinds(choose(game, work(game, 4, 4, "south"), "I will fetch it"))
    assert not can_reach(game, 11, 2)
    work(game, 3, 1)
    go(game, 11, 2)
    do(game, "get")
    work(game, 11, 4, "south")
    assert "errand_done" in kinds(choose(game, work(game, 4, 4, "south"), "Here is your garnet"))
    assert game.state.level.area == game.content.first_town.id
