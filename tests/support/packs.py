"""A small adventure with data, a picture and a sound of its own."""

import shutil

from arion import Command, Verb
from arion.core.geometry import Cell, Direction
from arion.tiled.tileset import PICTURE, TILESET
from arion.tiled.writer import map_document, write_file
from arion.world.blueprint import HALL, Blueprint, Exit, ItemSpot, MonsterSpot, Start
from support.retinue import stand_at
from support.workshop import RED, png, wav

COVER = 'name = "The Mill"\nauthor = "A. Miller"\nversion = "1.0"\nlevels = [3, 6]\n'
MONSTERS = """
[drowned_man]
description = "He drips."
depth = [1, 99]
frequency = 1000000
hit_points = 1
armour = 0
skill = 0
experience = 1
noise = "moaning"
voice = "gurgle"
loudness = 12
habits = ["unique", "stationary"]
"""
ITEMS = """
[rod]
name = "miller's rod"
kind = "wand"
picture = "amber_wand"
depth = [1, 99]
frequency = 1000000
charges = 9
powers = [[{ effect = "condition", condition = "floury", turns = 50 }]]

[sack]
kind = "valuable"
picture = "gold"
depth = [1, 99]
frequency = 1000000
"""
CONDITIONS = """
[floury]
begins = "{who} is white with flour."
ends = "The flour blows off."
adjective = "floury"
"""
ROWS = ("########", "#......#", "########")
ROD = ItemSpot(at=Cell(2, 1), kind="rod")
BOSS = MonsterSpot(at=Cell(4, 1), kind="drowned_man", count=1)
WAY_HOME = Exit(at=Cell(6, 1), map=HALL, scene="Dry land\nYou wring out your socks.")


def write_mill(folder, objects=(ROD, BOSS, WAY_HOME), cover=COVER, region="sewers", **data):
    """A corridor, with a wand, a boss and the way home. The `data` are whole files."""
    start = Start(at=Cell(1, 1), facing=Direction.EAST)
    blueprint = Blueprint(rows=ROWS, objects=(start, *objects), light="lit", region=region)
    write_file(folder / "mill.tmx", map_document(blueprint, TILESET.name))
    for file in (TILESET, PICTURE):
        shutil.copy(file, folder)
    for part in ("data", "sounds", "pictures/monsters"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    (folder / "adventure.toml").write_text(cover, encoding="utf-8")
    files = {"monsters": MONSTERS, "items": ITEMS, "conditions": CONDITIONS} | data
    for section, text in files.items():
        (folder / "data" / f"{section}.toml").write_text(text, encoding="utf-8")
    (folder / "pictures/monsters/drowned_man.png").write_bytes(png(RED))
    (folder / "sounds/gurgle.wav").write_bytes(wav())
    return folder


def at_the_hall(session, **choices):
    stand_at(session.game, "hall")
    return session.send(Command(Verb.VISIT, choice="adventures", **choices))


def walk(session, steps=99):
    """Eastwards, taking and slaying all in the way, until the adventure ends."""
    for _ in range(steps):
        view = session.game.view()
        if session.game.state.level.pile(view.at):
            session.send(Command(Verb.GET))
        outcome = session.send(Command(Verb.ATTACK if view.encounter else Verb.FORWARD))
        if not session.game.state.adventure:
            break
    return outcome


def make_zip(folder, path):
    shutil.make_archive(str(path.with_suffix("")), "zip", folder.parent, folder.name)
    return path
