"""What a session counts as unsaved, and saving when a file or the disk is not as it was left."""

import shutil

import pytest
from msgspec.structs import replace

from arion import Command, Verb
from arion.application import saver
from arion.application.session import Session
from arion.core.errors import MissingContent, SaveError
from arion.storage import roster, savefile
from arion.storage.listing import background_path, backup_path
from arion.storage.replay import Replay, list_replays, verify
from arion.storage.savefile import SaveFile, read_save, write_save
from support.fates import die_for_good
from support.scenes import give

WAIT = Command(Verb.WAIT)
HALF_A_LETTER = "\udcff"


def play_and_save_in_background(session):
    session.send(WAIT)
    session.save_in_background()
    session.finish_saving()


def names(home):
    return sorted(path.name for path in home.saves_folder.glob("[!.]*"))


def test_a_game_that_is_loaded_and_closed_unplayed_is_no_rescue_and_no_news(home, session):
    resumed = Session.load(home, session.path)
    resumed.save_in_background()
    resumed.close()
    assert (names(home), home.take_notices()) == (["Aria.arion", "Aria.arion.bak"], [])


def test_a_background_save_that_is_resumed_is_announced_and_is_still_unsaved_play(home, session):
    play_and_save_in_background(session)
    resumed = Session.load(home, session.path)
    assert (resumed.has_unsaved_play, len(home.take_notices())) == (True, 1)
    resumed.close_unseen()
    assert read_save(session.path).state.turn == 0


def test_a_background_save_is_made_once_for_each_stretch_of_play(session):
    play_and_save_in_background(session)
    background_path(session.path).unlink()
    session.save_in_background()
    session.finish_saving()
    assert not background_path(session.path).exists()


def test_a_background_save_is_due_at_fifty_five_seconds(session, monkeypatch):
    def is_saved_at(seconds):
        monkeypatch.setattr(saver.time, "monotonic", lambda: seconds)
        session.poll()
        session.finish_saving()
        return background_path(session.path).exists()

    is_saved_at(1000)
    session.save()
    session.send(WAIT)
    assert (is_saved_at(1054.5), is_saved_at(1055)) == (False, True)


def test_a_background_save_puts_back_the_players_own_if_it_was_deleted(home, session):
    own = session.path.read_bytes()
    session.path.unlink()
    play_and_save_in_background(session)
    assert session.path.read_bytes() == own
    assert Session.load(home, session.path).game.view().turn == 1


def test_if_the_first_save_failed_a_background_save_becomes_the_players_own(
    home, begin, monkeypatch
):
    def refuse(*_, **__):
        raise OSError("full")

    with monkeypatch.context() as patch:
        patch.setattr(savefile, "staged", refuse)
        session = begin()
    assert (session.can_reload, len(home.take_notices())) == (False, 1)
    play_and_save_in_background(session)
    assert (names(home), session.can_reload, home.take_notices()) == (["Aria.arion"], True, [])
    assert Replay.open(home, session.path).length == 1


def test_a_state_that_cannot_be_written_is_complained_of_once_until_it_has_been(home, session):
    item, complaints = session.game.state.party.pack[0], []
    for item.inscription in (HALF_A_LETTER, HALF_A_LETTER, "", HALF_A_LETTER):
        play_and_save_in_background(session)
        complaints.append(len(home.take_notices()))
    assert complaints == [1, 0, 0, 1]
    with pytest.raises(SaveError):
        session.save()


def test_a_name_that_cannot_be_written_is_a_save_error(session):
    summary = replace(read_save(session.path).summary, name=HALF_A_LETTER)
    with pytest.raises(SaveError):
        SaveFile(session.path).write(session.game.state, summary)


def test_a_damaged_backup_is_not_replaced(home, session):
    backup_path(session.path).write_bytes(b"torn")
    with pytest.raises(SaveError, match=backup_path(session.path).name):
        write_save(session.path, session.game.state, home.content)
    assert backup_path(session.path).read_bytes() == b"torn"


@pytest.mark.parametrize("in_background", [False, True])
def test_a_save_that_lacks_content_is_refused_or_else_left_whole_and_moved_from_once(
    home, session, in_background
):
    original, item = session.path, give(session.game, "apple")
    session.send(WAIT)
    item.kind = "gone"
    (session.save_in_background if in_background else session.save)()
    session.finish_saving()
    before = original.read_bytes()
    with pytest.raises(MissingContent):
        SaveFile(original).resume(home.content)
    resumed = Session.load(home, original, without_missing=True)
    assert (resumed.path.name, resumed.game.view().turn) == ("Aria-2.arion", 1)
    resumed.save()
    assert (resumed.path.name, original.read_bytes()) == ("Aria-2.arion", before)


def test_going_back_is_refused_if_the_save_now_lacks_content(session):
    give(session.game, "apple").kind = "gone"
    session.save()
    with pytest.raises(MissingContent):
        session.reload()


def test_going_back_leaves_nothing_unsaved_and_play_is_recorded_from_there(home, session):
    for _ in range(3):
        session.send(WAIT)
    session.reload()
    assert not session.has_unsaved_play
    session.close()
    assert (names(home), Replay.open(home, session.path).length) == (
        ["Aria.arion", "Aria.arion.bak"],
        0,
    )


def test_a_new_game_whose_recording_has_gone_is_still_removed_quietly(home, session):
    list_replays(home)[0].path.unlink()
    session.close_unseen()
    assert (names(home), home.take_notices()) == ([], [])


def test_a_save_whose_recording_has_gone_is_recorded_afresh_from_where_it_is(home, session):
    session.send(WAIT)
    session.close()
    shutil.rmtree(home.replays_folder)
    Session.load(home, session.path).close()
    verdict = verify(home, session.path)
    assert (verdict.summary.turn, verdict.commands, verdict.is_damaged) == (1, 0, False)


@pytest.mark.parametrize("ending", [{"killed_by": "a rat"}, {"retired": True}])
def test_a_hero_whose_story_has_ended_is_not_cloned(home, session, ending):
    write_save(session.path, replace(session.game.state, **ending), home.content)
    with pytest.raises(SaveError):
        roster.clone(home, session.path)


def test_hints_can_be_forgotten_before_any_was_shown(home):
    home.hints.forget()
    assert home.take_notices() == []


def test_the_graveyard_keeps_each_of_a_heros_files_as_what_it_was_and_no_other_heros(
    home, session, begin
):
    begin("Bo")
    session.save()
    die_for_good(session)
    buried = sorted(path.name for path in home.graveyard_folder.glob("[!.]*"))
    assert (buried, names(home)) == (["Aria.arion", "Aria.arion.bak"], ["Bo.arion"])
    record = session.record.read_text(encoding="utf-8")
    assert record == session.game.epitaph().record
