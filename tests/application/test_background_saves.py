"""Saves made beside play. A game that is killed is one that is dropped without being closed."""

import threading
from pathlib import Path

import pytest

import arion
from arion import Command, Verb
from arion.application import saver
from arion.application.session import Session
from arion.core.errors import SaveError
from arion.storage import roster
from arion.storage.listing import background_path
from arion.storage.replay import list_replays, verify
from arion.storage.savefile import SaveFile, read_save
from support.fates import die_for_good


def wait(session, turns):
    for _ in range(turns):
        session.send(Command(Verb.WAIT))


def save_after(session, turns):
    wait(session, turns)
    session.save_in_background()
    session.finish_saving()


def turn_after_a_kill(session):
    session.finish_saving()
    return Session.load(session.home, session.path).game.view().turn


def replayed(home, path):
    verdict = verify(home, path)
    assert (verdict.notes, verdict.is_damaged) == ([], False)
    return verdict.commands


def files(folder):
    return sorted(path.name for path in folder.glob("[!.]*"))


def test_a_kill_costs_fewer_than_a_hundred_turns(session):
    wait(session, 99)
    assert turn_after_a_kill(session) == 0
    wait(session, 100)
    assert turn_after_a_kill(session) == 100
    wait(session, 1)
    assert turn_after_a_kill(session) == 200


def test_or_less_than_a_minute(session, monkeypatch):
    wait(session, 3)
    session.poll()
    assert turn_after_a_kill(session) == 0
    now = saver.time.monotonic
    monkeypatch.setattr(saver.time, "monotonic", lambda: now() + 58)
    session.poll()
    assert turn_after_a_kill(session) == 3


def test_nothing_is_written_without_play(home, session):
    save_after(session, 0)
    assert files(home.saves_folder) == ["Aria.arion"]


@pytest.mark.parametrize("is_killed", [False, True])
def test_going_back_finds_the_players_own_save_and_gives_up_the_rest(home, session, is_killed):
    wait(session, 2)
    session.save()
    save_after(session, 5)
    save_after(session, 5)
    if is_killed:
        session = Session.load(home, session.path)
        assert "turn 12" in home.take_notices()[0]
    assert session.has_unsaved_play
    session.reload()
    assert session.game.view().turn == turn_after_a_kill(session) == 2
    session.close()
    assert replayed(home, list_replays(home)[0].path) == 2


def test_the_players_own_save_takes_its_place(home, session):
    save_after(session, 5)
    session.close()
    assert files(home.saves_folder) == ["Aria.arion", "Aria.arion.bak"]
    assert read_save(home.saves_folder / "Aria.arion.bak").state.turn == 0


def test_one_that_continues_an_older_save_is_passed_over(home, session):
    save_after(session, 5)
    stale = background_path(session.path).read_bytes()
    session.reload()
    session.save()
    background_path(session.path).write_bytes(stale)
    resumed = Session.load(home, session.path)
    save_after(resumed, 1)
    assert (turn_after_a_kill(resumed), resumed.path) == (1, session.path)


def test_all_that_reads_a_hero_finds_the_newest(home, session, tmp_path):
    save_after(session, 7)
    [listed] = home.saves()
    assert (listed.path, listed.summary.turn) == (session.path, 7)
    assert roster.view(home, session.path).summary.turn == 7
    assert arion.load_game(session.path).view().turn == 7
    for copy in (roster.export(home, session.path, tmp_path), roster.clone(home, session.path)):
        assert Session.load(home, copy).game.view().turn == 7


def test_deleting_takes_it_to_the_bin_and_importing_brings_it_back(home, session):
    save_after(session, 7)
    binned = roster.delete(home, session.path)
    assert files(home.saves_folder) == []
    assert read_save(roster.import_hero(home, binned)).state.turn == 7


def test_a_final_death_leaves_none_to_load_even_from_another_copy(home, session):
    other = Session.load(home, session.path)
    save_after(other, 1)
    wait(session, 3)
    session.save_in_background()
    die_for_good(session)
    session.save_in_background()
    session.finish_saving()
    assert files(home.saves_folder) == []


def test_a_hero_who_is_kept_does_not_wake_on_the_brink_of_death(begin):
    session = begin(keep_after_death=True)
    save_after(session, 5)
    die_for_good(session)
    assert turn_after_a_kill(session) == read_save(session.path).state.turn != 5


@pytest.mark.parametrize("first_saves", [Session.save, Session.save_in_background])
@pytest.mark.parametrize("second_saves", [Session.save, Session.save_in_background])
def test_two_copies_each_keep_their_play(home, session, first_saves, second_saves):
    second = Session.load(home, session.path)
    for copy, turns, save in ((session, 3, first_saves), (second, 5, second_saves)):
        wait(copy, turns)
        save(copy)
        copy.finish_saving()
    assert "Aria-2.arion" in home.take_notices()[0]
    assert (turn_after_a_kill(session), turn_after_a_kill(second)) == (3, 5)
    assert (replayed(home, session.path), replayed(home, second.path)) == (3, 5)
    second.reload()
    assert second.game.view().turn == (5 if second_saves is Session.save else 0)


def test_a_damaged_one_is_named_and_left(home, session):
    background_path(session.path).write_bytes(b"ruined")
    resumed = Session.load(home, session.path)
    assert "Aria.arion.auto" in home.take_notices()[0]
    save_after(resumed, 4)
    assert turn_after_a_kill(resumed) == 4
    assert background_path(session.path).read_bytes() == b"ruined"


def test_it_is_offered_when_the_players_own_is_damaged(home, session):
    session.save()
    save_after(session, 4)
    session.path.write_bytes(b"ruined")
    with pytest.raises(SaveError, match=r"is whole: .*Aria\.arion\.auto"):
        Session.load(home, session.path)
    resumed = Session.load(home, home.saves()[0].backup.path)
    resumed.close()
    assert (resumed.path.name, turn_after_a_kill(resumed)) == ("Aria-2.arion", 4)


def test_play_does_not_wait_for_a_slow_disk(home, session, monkeypatch):
    disk, write = threading.Event(), SaveFile.write_background
    monkeypatch.setattr(SaveFile, "write_background", lambda *args: disk.wait(30) and write(*args))
    wait(session, 310)
    assert not background_path(session.path).exists()
    disk.set()
    assert turn_after_a_kill(session) == replayed(home, session.path) == 300


def test_a_failure_is_told_once_and_the_next_save_catches_up(home, session, monkeypatch):
    def refuse(*_):
        raise OSError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", refuse)
        save_after(session, 1)
        assert "the disk is full" in home.take_notices()[0]
        save_after(session, 1)
        assert home.take_notices() == []
    save_after(session, 1)
    assert turn_after_a_kill(session) == replayed(home, session.path) == 3


def test_half_a_turn_is_never_saved_in_the_background(session, monkeypatch):
    wait(session, 1)
    monkeypatch.setattr(session.game, "send", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        wait(session, 1)
    session.save_in_background()
    assert turn_after_a_kill(session) == 0


class Killed(BaseException):
    pass


@pytest.mark.parametrize("save", [Session.save, Session.save_in_background])
@pytest.mark.parametrize("is_renamed", [False, True])
def test_the_replay_is_whole_wherever_a_save_is_cut_off(
    home, session, monkeypatch, save, is_renamed
):
    def replace(path, target, real=Path.replace):
        if target.suffix == ".bak":
            return real(path, target)
        if is_renamed:
            real(path, target)
        raise Killed

    wait(session, 4)
    session.save()
    wait(session, 3)
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(Path, "replace", replace)
        save(session)
        session.finish_saving()
    resumed = Session.load(home, session.path)
    wait(resumed, 1)
    resumed.close()
    assert replayed(home, resumed.path) == (8 if is_renamed else 5)
