"""What each release wrote, by `python -m tools.sample_saves`, must open whole and play on."""

import json
import shutil
from pathlib import Path

import pytest

from arion import Command, Verb
from arion.application.session import Session
from arion.assist.bot.player import Player
from arion.assist.bot.playing import play_on
from arion.content.loader import load_content
from arion.core.errors import SaveError
from arion.storage.replay import Replay
from arion.storage.savefile import read_save
from arion.storage.snapshot import decode_state
from support.format_changes import update_state
from support.monkey import Monkey
from support.released import FOLDER, RELEASED, differences, filled, schema_of, stored_state
from tools.sample_saves import digest

# What each sample's player would see.
SIGHTS = {
    "new": lambda view: view.turn == 0,
    "shop": lambda view: view.shop.wares,
    "haggle": lambda view: view.shop.wares,
    "fight": lambda view: view.encounter,
    "recall": lambda view: view.recalling,
    "adventure": lambda view: not view.shop and view.turn,
    "trial": lambda view: view.turn,
    "mod": lambda view: view.depth,
    "party": lambda view: view.depth >= 7 and len(view.party) >= 3,
    "late": lambda view: view.depth >= 21,
    "wind-up": lambda view: view.wind_ups,
    "isle": lambda view: view.area_kind == "country",
    "pack": lambda view: view.party[0].level == 7 and view.turn,
}
SAMPLES = [
    (released, name)
    for released in RELEASED
    for name in SIGHTS
    if released > 1 or name not in ("wind-up", "isle", "pack")
]

each_sample = pytest.mark.parametrize(("released", "sample"), SAMPLES)


@pytest.fixture(params=RELEASED)
def released(request):
    return request.param


@pytest.fixture
def load(home, tmp_path, released):
    def load(sample):
        if sample == "mod":
            shutil.copytree(FOLDER / f"format-{released}-mod", home.data_folder)
            home.content = load_content(home.data_folder)
        copy = shutil.copy(FOLDER / f"format-{released}-{sample}.arion", tmp_path)
        return Session.load(home, Path(copy))

    return load


@each_sample
def test_it_holds_all_that_it_held_for_its_release(released, sample):
    path = FOLDER / f"format-{released}-{sample}.arion"
    expected = filled(stored_state(path), "state", released)
    assert digest(expected) == schema_of(released)["held"][path.name]
    update_state(expected, released)
    assert list(differences(expected, read_save(path).state))[:10] == []


@pytest.mark.parametrize("sample", ["haggle", "adventure", "party"])
def test_so_do_the_numbers_and_switches_that_no_sample_happens_to_set(released, sample):
    def altered(default):
        if isinstance(default, bool):
            return not default
        return default + 3 if isinstance(default, int) else default

    stored = stored_state(FOLDER / f"format-{released}-{sample}.arion")
    expected = filled(stored, "state", released, altered)
    state = decode_state(json.dumps(expected).encode(), released)
    update_state(expected, released)
    assert list(differences(expected, state))[:10] == []


def test_a_field_that_nothing_reads_is_refused_and_not_dropped(released):
    stored = stored_state(FOLDER / f"format-{released}-new.arion")
    stored["party"]["doubloons"] = 5
    with pytest.raises(SaveError, match="doubloons"):
        decode_state(json.dumps(stored).encode(), released)


@each_sample
def test_it_opens_plays_on_and_is_saved_again(home, load, sample):
    session = load(sample)
    first = session.game.view()
    assert SIGHTS[sample](first)
    monkey, question = Monkey(1), None
    for _ in range(40):
        question = session.send(monkey.command(session.game, question)).question
    session.close()
    assert Session.load(home, session.path).game.view() == session.game.view() != first
    Replay.open(home, session.path).verify()
    assert home.take_notices() == []


def test_a_late_hero_can_still_win(load):
    """One lost game is no fault, so the bot may try each path of talents."""

    def wins(path):
        game = load("late").game
        return play_on(Player(game, path=path), game.view().turn + 10_000) == "won"

    assert any(map(wins, range(3)))


def test_a_haggle_goes_on_from_the_keepers_last_price(load):
    session = load("haggle")
    party = session.game.state.party
    haggle, party.gold = party.haggle, 10_000
    session.send(Command(Verb.BUY, haggle.letter, "accept"))
    assert party.gold == 10_000 - haggle.price


def test_a_recall_arrives(load):
    session = load("recall")
    before = session.game.view().level
    session.send(Command(Verb.LEAVE))
    for _ in range(session.game.state.party.recall_in):
        session.send(Command(Verb.SEARCH))
    assert session.game.view().level != before


def test_a_mods_staff_still_works(load):
    session = load("mod")
    staff = session.game.state.party.pack[-1]
    for _ in range(20):
        if question := session.send(Command(Verb.USE, staff.letter)).question:
            session.send(question.options[-1].command)
    assert (staff.kind, staff.charges) == ("staff_of_cinders", 0)
