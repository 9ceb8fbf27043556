"""The difficulty goes wherever the hero does."""

import pytest

import arion
from arion import Command, Verb
from arion.application.session import Session, default_hero
from arion.frontend.creation import Draft
from arion.frontend.remarks import fate_of, remarks_on
from arion.storage.replay import Replay, list_replays
from support.fates import die


def begin(home, difficulty, **options):
    return Session.begin(home, default_hero(home.content, 1), 1, difficulty=difficulty, **options)


def test_a_program_chooses_it_and_a_save_keeps_it(home, tmp_path, monkeypatch):
    monkeypatch.setenv("ARION_HOME", str(tmp_path))
    assert arion.start_game(seed=1).view().difficulty == "standard"
    arion.save_game(arion.start_game(seed=1, difficulty="gentle"), tmp_path / "a.arion")
    assert arion.load_game(tmp_path / "a.arion").view().difficulty == "gentle"
    with pytest.raises(arion.ArionError, match="gentle, standard or one_life, not 'hard'"):
        arion.start_game(difficulty="hard")


@pytest.mark.parametrize(("difficulty", "remarks"), [("standard", []), ("one_life", ["one life"])])
def test_a_list_of_saves_remarks_on_an_unusual_one(home, difficulty, remarks):
    begin(home, difficulty)
    assert remarks_on(home.saves()[0]) == remarks


def test_a_replay_keeps_it(home):
    session = begin(home, "gentle")
    session.send(Command(Verb.WAIT))
    session.close()
    replay = Replay.open(home, list_replays(home)[0].path)
    assert list(iter(replay.step, None))
    assert replay.game.view().difficulty == "gentle"


def test_one_life_ends_in_the_graveyard_whatever_was_asked_and_the_score_says_so(home):
    session = begin(home, "one_life", keep_after_death=True)
    die(session)
    assert not session.is_over
    session.game.state.party.deepest = 2
    die(session)
    assert session.is_over and not session.can_reload
    assert not home.saves() and any(home.graveyard_folder.iterdir())
    [score] = home.scores()
    assert fate_of(score) == fate_of(session.game.epitaph()) == f"One life. {score.fate}"


def test_a_draft_of_one_life_does_not_promise_to_keep_the_saves(home):
    draft = Draft(home, home.content.races["human"], home.content.classes["fighter"])
    draft.keep_after_death, draft.difficulty = True, "one_life"
    assert not draft.keep_after_death and "graveyard" in draft.fate
    draft.difficulty = "gentle"
    assert draft.keep_after_death
