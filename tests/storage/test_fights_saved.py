"""A fight is saved whole, opens without a mod that it used, and old heroes and mods still play."""

import dataclasses
import shutil
from pathlib import Path

import msgspec
import pytest

from arion.application.session import Session
from arion.content.loader import load_content
from arion.core.rng import Rng
from arion.game.game import Game
from arion.storage.memory import read_memories
from arion.storage.missing_content import remove_missing
from arion.storage.snapshot import as_json, decode_state
from support import mods
from support.fights import HARM, fight, heavy, teach
from support.format_changes import SPELLS, update_memory
from support.monkey import Monkey
from support.released import FOLDER
from support.rigging import group, hero
from support.scenes import DUMMY, amended, content, do, kinds, scene

EMBERS = {"lasts": 9, "burns": True, "effects": [{"effect": "hurt", "damage": 1}]}


def mid_fight():
    """With a move half wound up, a mod's fire, gas, a snare, and a talent that is recovering."""
    phases = {"phases": [{"below": 50, "begins": "It cracks."}]}
    game = fight(foe=heavy(HARM, turns=3) | phases, luck=None, level=4)
    game.state.rng = Rng(game.state.rng.state)
    game.content = amended(game.content, clouds={"embers": EMBERS})
    spreads = [{"effect": "spread", "cloud": "smoke", "at": "self"}]
    spreads += [{"effect": "spread", "cloud": "embers"}, {"effect": "lay", "trap": "caltrops"}]
    do(teach(game, *spreads, recovery=9), "talent", choice="knack")
    group(game).phase = 2
    assert game.view().wind_ups and len(game.view().clouds) > 1 and game.state.level.traps
    return game


def reopened(game, data=None):
    state = decode_state(as_json(game.state))
    return Game(state, data or game.content)


def test_a_fight_goes_on_after_loading_just_as_it_would_have():
    game = mid_fight()
    loaded = reopened(game)
    assert (loaded.view(), loaded.bar()) == (game.view(), game.bar())
    assert [do(loaded, "wait") for _ in range(12)] == [do(game, "wait") for _ in range(12)]
    assert loaded.state.level.fittings == game.state.level.fittings


@pytest.mark.parametrize("moves", [{}, {"smash": {"effects": [HARM], "chance": 0}}])
def test_a_mods_talents_clouds_and_moves_go_with_it(moves):
    game = mid_fight()
    game = reopened(game, amended(content(), monsters={"dummy": DUMMY | {"moves": moves}}))
    assert remove_missing(game.state, game.content) == ["the talent knack"]
    view = game.view()
    assert (view.wind_ups, view.foes[0].phase, view.party[0].talents_owed) == ((), (1, 1), 2)
    assert {cloud.kind for cloud in view.clouds} == {"smoke"}
    assert not [each for each in game.state.level.fittings if getattr(each, "bare", False)]
    assert (hero(game).recovering, hero(game).lately) == ({}, [])
    assert "hurt" not in kinds(do(game, "wait"))
    list(Monkey(1).play(game, 40))


def test_a_hero_whose_class_has_gone_is_owed_a_fighters_talents():
    game = scene("#@#", hero="human:mage", level=2)
    game.send(do(game, "learn").question.options[0].command)
    classes = {key: each for key, each in content().classes.items() if key != "mage"}
    game = reopened(game, dataclasses.replace(content(), classes=classes))
    remove_missing(game.state, game.content)
    assert (hero(game).talents, game.view().party[0].talents_owed) == ([], 1)


@pytest.mark.parametrize("sample", ["party", "late"])
def test_a_released_hero_is_owed_the_talents_of_their_level(home, tmp_path, sample):
    path = Path(shutil.copy(FOLDER / f"format-1-{sample}.arion", tmp_path))
    session = Session.load(home, path)
    game, level = session.game, session.game.view().party[0].level
    assert game.view().party[0].talents_owed == level // 2 > 2
    do(game, "wait", choice="rest")
    question = do(game, "learn").question
    while question:
        question = game.send(question.options[0].command).question
    session.save()
    members = Session.load(home, session.path).game.view().party
    assert len(members[0].talents) == 1 + level // 2
    assert all(len(one.talents) == 1 + one.level // 2 for one in members if one.hero_class)


def test_every_released_spell_is_remembered_as_the_move_that_it_became(tmp_path):
    old = {kind: {"spells": list(range(len(verbs)))[::-1]} for kind, verbs in SPELLS.items()}
    (path := tmp_path / "memory.json").write_bytes(msgspec.json.encode(old))
    for kind, memory in read_memories(path).items():
        update_memory(old[kind], 1, kind)
        assert memory.moves == old[kind]["moves"]
        known = set(memory.moves) & content().monsters[kind].repertoire.keys()
        assert len(known) == len(SPELLS[kind])


def test_a_released_mods_spells_are_still_cast_and_remembered(tmp_path):
    spells = "".join(
        f'{{ verb = "{verb}", effects = [{{ effect = "bolt", damage = 0 }}] }},'
        for verb in ("tolls", "peals")
    )
    entry = f"{mods.MONSTER}spells = [{spells}]\ncasts = 100\n"
    game = scene(
        "#@m#", m="bell_toad", light="lit", data=load_content(mods.write(tmp_path, monsters=entry))
    )
    (path := tmp_path / "memory.json").write_text('{"bell_toad": {"spells": [1]}}')
    game.state.knowledge.monsters = read_memories(path)
    facts = do(game, "remember", choice="bell_toad").page.facts
    assert [value for name, value in facts if name == "Magic"] == ["peals"]
    events = [event for _ in range(20) for event in do(game, "wait").events]
    assert {e.args["verb"] for e in events if e.kind == "foe_casts"} == {"tolls", "peals"}
