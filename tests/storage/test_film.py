"""What the player saw is recorded, and shown again with no help from the rules."""

import lzma
import random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arion import Command, Verb
from arion.application.session import Session
from arion.core.errors import SaveError
from arion.game.game import Game
from arion.storage.replay import Film, ReplayError, segments
from arion.storage.replay.changes import applied, change, plain
from support.monkey import Monkey
from support.recordings import mangled, recorded, recording, sit
from support.retinue import game_with_company, stand_on_the_ladder

WAIT, LEFT = Command(Verb.WAIT), Command(Verb.TURN_LEFT)

TABLES = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from(["", "a", b"..#", b".##", b"#"]),
    lambda inner: (
        st.lists(inner, max_size=4).map(tuple) | st.dictionaries(st.sampled_from("abc"), inner)
    ),
    max_leaves=10,
)


def as_stored(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@given(TABLES, TABLES)
def test_a_change_leads_from_any_value_to_any_other(old, new):
    assert applied(plain(old), as_stored(change(old, new))) == plain(new)


def test_every_sight_is_shown_again_though_no_rule_can_be_run(home, monkeypatch):
    game = game_with_company(home.content, 1)
    stand_on_the_ladder(game)
    session, monkey, question, seen = recorded(home, game), Monkey(1), None, []
    for number in range(150):
        command = monkey.command(session.game, question) if number else Command(Verb.DOWN)
        outcome = session.send(command)
        seen.append(plain((session.game.view(), session.game.chart(), outcome.events)))
        question = outcome.question
        if number == 80:
            session.close()
            session, question = Session.load(home, session.path), None
    session.close()

    home.rules = "those of a later release"
    monkeypatch.delattr(Game, "__init__")
    film = Film(home, recording(home))
    assert (film.length, film.notes) == (150, [])
    assert [plain((m.view, m.chart, m.events)) for m in iter(film.step, None)] == seen
    film.rewind()
    assert (film.position, film.now.view.turn) == (0, 0)


def test_a_game_played_under_two_editions_is_shown_as_one(home, session):
    sit(session, WAIT)
    home.rules = "changed"
    sit(Session.load(home, session.path), WAIT, WAIT)
    film = Film(home, session.path)
    assert [moment.view.turn for moment in iter(film.step, None)] == [1, 2, 3]


def test_all_before_a_fault_is_shown_and_then_it_is_named(home, session):
    sit(session, WAIT)
    sit(session, WAIT)
    path = recording(home)
    (*whole, last), _ = segments.read_segments(path)
    path.unlink()
    for segment in (*whole, msgspec.structs.replace(last, seen=b"rubbish")):
        segments.append_segment(path, segment)
    film = Film(home, path)
    assert film.step().view.turn == 1
    with pytest.raises(ReplayError, match="what was seen cannot be unpacked"):
        film.step()


def test_damage_under_a_true_checksum_gives_a_film_or_an_error(home, session):
    sit(session, WAIT, LEFT)
    rng, path, refused = random.Random(1), recording(home), 0
    whole, _ = segments.read_segments(path)
    for _ in range(40):
        path.unlink()
        for segment in whole:
            seen = lzma.compress(mangled(rng, lzma.decompress(segment.seen)), preset=0)
            segments.append_segment(path, msgspec.structs.replace(segment, seen=seen))
        try:
            film = Film(home, path)
            assert all(m.view and m.chart and m.surfaces for m in iter(film.step, None))
        except SaveError:
            refused += 1
    assert refused > 20
