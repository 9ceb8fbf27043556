"""Makes the samples of a release, which the tests of every later version must open.

    python -m tools.sample_saves [FOLDER]

Run it once for each format, at its release. It never replaces a sample.
"""

import argparse
import hashlib
import io
import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from arion.application.session import Session
from arion.assist.bot.player import Player
from arion.assist.bot.playing import chosen_hero, play_on
from arion.content.catalogue import Content
from arion.content.loader import load_content
from arion.core.bundle import MAPS
from arion.game.commands import Command, Outcome, Verb
from arion.game.game import Game
from arion.game.levels import shipped_adventures
from arion.storage.home import Home
from arion.storage.migrations import FORMAT
from arion.storage.savefile import read_save
from arion.storage.snapshot import encode, new_hero_id, summarise
from arion.textui import app as text_mode
from arion.textui.console import Console
from arion.tiled.loading import load_maps
from arion.world.blueprint import Exit
from arion.world.items import Item
from arion.world.state import GameState
from arion.world.terrain import WALKABLE
from tools.stored_schema import stored_schema

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "storage" / "saves"
SEEDS = range(1, 21)
MOST_TURNS = 60_000
TRIAL_MAP, PACK = "starter/crypt.tmx", "low_tide"

MOD = {
    "items.toml": """\
[staff_of_cinders]
kind = "staff"
depth = [4, 14]
charges = "2d4+2"
powers = [
    [{ effect = "bolt", element = "fire", damage = "3d6" }],
    [{ effect = "light", radius = 4 }],
]
""",
    "monsters.toml": """\
[drain_hag]
description = "She has been singing down here for years."
depth = [1, 6]
frequency = 60
hit_points = "2d6"
armour = 8
skill = 35
experience = 8
noise = "singing"
loudness = 14
habits = ["opens_doors"]
attacks = [{ verb = "claws", damage = "1d3", effects = [{ effect = "steal", what = "food" }] }]
""",
}


class Goal(NamedTuple):
    """A moment of a game by the bot."""

    hero: str
    is_reached: Callable[[GameState], object]
    companions: int = 0


GOALS = {
    "new": Goal("elf:mage", lambda state: True),
    "shop": Goal("halfling:rogue", lambda state: state.party.shopping),
    "fight": Goal("elf:mage", lambda state: state.party.foe and state.kills >= 5),
    "wind-up": Goal(
        "human:ranger", lambda s: s.party.foe and any(g.wound_up for g in s.level.groups)
    ),
    "recall": Goal("dwarf:fighter", lambda state: state.party.recall_in),
    "party": Goal(
        "human:priest", lambda s: s.level.danger >= 7 and len(s.party.members) >= 3, companions=3
    ),
    "late": Goal("dwarf:fighter", lambda state: state.party.deepest >= 21),
}


class Reached(Exception):
    """Stops the bot between two commands."""


def play_until(game: Game, goal: Goal, send: Callable[[Command], Outcome]) -> bool:
    class Watched(Game):
        def send(self, command: Command) -> Outcome:
            if goal.is_reached(self.state):
                raise Reached
            return send(command)

    try:
        play_on(Player(Watched(game.state, game.content), companions=goal.companions), MOST_TURNS)
    except Reached:
        return True
    return False


def reach(content: Content, goal: Goal) -> Game:
    for seed in SEEDS:
        game = Game.begin(chosen_hero(content, goal.hero, seed), content, seed)
        if play_until(game, goal, game.send):
            return game
    raise SystemExit(f"The bot did not get far enough as {goal.hero} with any seed.")


def in_mid_haggle(content: Content) -> Game:
    game = reach(content, GOALS["shop"])
    shop = game.view().shop
    assert shop
    dearest = max(shop.wares, key=lambda ware: ware.price or 0)
    offer = (dearest.price or 0) * 3 // 4
    game.send(Command(Verb.BUY, dearest.letter, "haggle", text=str(offer)))
    assert game.state.party.haggle and game.state.party.haggle.offer
    return game


def in_an_adventure(content: Content) -> Game:
    game = reach(content, GOALS["new"])
    game.state.party.at = next(shop.at for shop in game.state.level.shops if shop.kind == "hall")
    game.send(Command(Verb.VISIT, choice="adventures", target="rat_catchers_dog"))
    for _ in range(4):
        game.send(Command(Verb.FORWARD))
    assert game.state.adventure
    return game


def on_the_isle(content: Content) -> Game:
    game = reach(content, GOALS["new"])
    gate = next(thing for thing in game.state.level.fittings if isinstance(thing, Exit))
    way = next(cell for cell in gate.at.neighbours() if game.state.level.terrain(cell) in WALKABLE)
    game.state.party.at, game.state.party.facing = way, way.direction_to(gate.at)
    for _ in range(6):
        game.send(Command(Verb.FORWARD))
    assert game.view().area_kind == "country"
    return game


def in_a_pack(content: Content) -> Game:
    """An adventure whose own data the save has to hold."""
    adventure = next(each for each in shipped_adventures(content) if each.id == PACK)
    hero = chosen_hero(content, "human:fighter", 1)
    game = Game.begin(hero, content, 1, adventure=adventure, level=7)
    for _ in range(4):
        game.send(Command(Verb.FORWARD))
    assert game.state.definitions
    return game


def on_trial(content: Content) -> Game:
    maps = load_maps(MAPS / TRIAL_MAP, content)
    game = Game.begin(chosen_hero(content, "human:fighter", 1), content, 1, maps=maps)
    for _ in range(4):
        game.send(Command(Verb.FORWARD))
    return game


def with_a_mod(folder: Path) -> Game:
    folder.mkdir()
    for name, text in MOD.items():
        (folder / name).write_bytes(text.encode())
    goal = Goal("human:fighter", lambda state: "drain_hag" in state.knowledge.monsters)
    game = reach(load_content(folder), goal)
    game.state.party.pack.append(Item(kind="staff_of_cinders", letter="z", charges=5))
    return game


def fill_home(home: Home) -> None:
    """With one hero who has died for good, and one who has played in text and been saved."""
    home.change_settings(text_size=120, key_preset="laptop", keys={"shout": ("y", "f5")})
    lost = Session.begin(
        home, chosen_hero(home.content, "dwarf:fighter", 2), 2, difficulty="one_life"
    )
    below_the_first = Goal("", lambda state: state.kills >= 8 and state.level.danger > 1)
    play_until(lost.game, below_the_first, lost.send)
    while not lost.is_over:
        hero = lost.game.state.party.members[0]
        hero.hp, hero.conditions["poison"] = 1, 9
        lost.send(Command(Verb.WAIT))
    living = Session.begin(home, chosen_hero(home.content, "elf:mage", 3), 3)
    typed = io.BytesIO(b"look\nforward 3\nsave\nleft\nwait 5\n")
    text_mode.run(home, living, Console(io.BufferedReader(typed), io.StringIO()))


def in_full(value: Any) -> Any:
    """As JSON with no default left out."""
    if isinstance(value, msgspec.Struct):
        config = value.__struct_config__
        fields = {name: in_full(each) for name, each in msgspec.structs.asdict(value).items()}
        if config.array_like:
            return list(fields.values())
        return fields | ({config.tag_field: config.tag} if config.tag else {})
    if isinstance(value, dict):
        return {str(key): in_full(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [in_full(each) for each in value]
    return msgspec.to_builtins(value)


def digest(plain: Any) -> str:
    return hashlib.sha256(json.dumps(plain, sort_keys=True).encode()).hexdigest()


def write_schema(path: Path, saves: list[Path]) -> None:
    """A line for each struct, and a digest of all that each save held for this version."""
    held = {save.name: digest(in_full(read_save(save).state)) for save in saves}
    sections = (
        f"{json.dumps(section)}: {{\n"
        + ",\n".join(f"  {json.dumps(name)}: {json.dumps(each)}" for name, each in entries.items())
        + "\n}"
        for section, entries in (stored_schema() | {"held": held}).items()
    )
    path.write_bytes(("{" + ",\n".join(sections) + "}\n").encode())


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the samples that the tests open.")
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    folder, content, stem = parser.parse_args().folder, load_content(), f"format-{FORMAT}"
    folder.mkdir(parents=True, exist_ok=True)
    makers: dict[str, Callable[[], Game]] = {
        "haggle": lambda: in_mid_haggle(content),
        "adventure": lambda: in_an_adventure(content),
        "isle": lambda: on_the_isle(content),
        "pack": lambda: in_a_pack(content),
        "trial": lambda: on_trial(content),
        "mod": lambda: with_a_mod(folder / f"{stem}-mod"),
    }
    for name in (*GOALS, *makers):
        if not (path := folder / f"{stem}-{name}.arion").exists():
            game = makers[name]() if name in makers else reach(content, GOALS[name])
            trial = f"maps/{TRIAL_MAP}" if name == "trial" else ""
            summary = summarise(game.state, game.content, new_hero_id(), trial)
            path.write_bytes(encode(game.state, summary))
            print(f"{path}: seed {game.state.seed}, turn {game.state.turn}", flush=True)
    if not (kept := folder / f"{stem}-home").exists():
        with tempfile.TemporaryDirectory() as scratch:
            fill_home(Home(Path(scratch)))
            needless = shutil.ignore_patterns(".*", "*.bak", "graveyard", "records")
            shutil.copytree(scratch, kept, ignore=needless)
    if not (schema := folder / f"{stem}-schema.json").exists():
        write_schema(schema, sorted(folder.glob(f"{stem}-*.arion")))


if __name__ == "__main__":
    main()
