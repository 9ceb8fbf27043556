"""When a session saves, what it leaves behind, and what it reports of a crash."""

import tempfile

import msgspec
import pytest

from arion import Command, Verb
from arion.application import crash, heroes, trial
from arion.application.session import Session, default_hero
from arion.core.errors import HeroError, SaveError
from arion.core.geometry import Cell
from arion.core.version import VERSION
from arion.storage import roster
from arion.storage.home import Home
from arion.storage.replay import list_replays
from arion.storage.savefile import read_save
from arion.storage.scores import enter_score
from arion.world.blueprint import Blueprint, Start
from support.fates import die, die_for_good
from support.maps import write_map

WAIT = Command(Verb.WAIT)


def own_save(session):
    return read_save(session.path).state


def test_being_raised_is_saved_even_though_the_party_is_in_town_already(session):
    session.game.state.party.members[0].stats["con"] = 15
    town = session.game.view().level
    die(session)
    assert session.game.view().level == town
    assert own_save(session).party.members[0].deaths == 1
    assert not session.has_unsaved_play


def test_a_summary_tells_who_and_where_the_hero_is(begin):
    session = begin("Aria", "elf:mage")
    session.send(WAIT)
    session.save()
    summary, view = read_save(session.path).summary, session.game.view()
    hero = view.party[0]
    assert (summary.name, summary.title, summary.portrait) == (hero.name, hero.title, hero.portrait)
    assert (summary.place, summary.turn, summary.won, summary.rescued) == (
        view.place,
        1,
        False,
        False,
    )


def test_the_dead_can_be_neither_saved_nor_moved_and_closing_writes_nothing(home, session):
    die_for_good(session)
    assert session.send(WAIT).refused
    with pytest.raises(SaveError):
        session.save()
    with pytest.raises(SaveError):
        session.reload()
    session.close()
    assert (home.saves(), len(list(home.records_folder.glob("*.txt")))) == ([], 1)


def test_a_winner_is_scored_at_the_victory_and_not_again_at_each_save(home, session):
    session.game.state.won = True
    session.game.state.party.members[0].stats["con"] = 15
    die(session)
    assert home.scores() == []


@pytest.mark.parametrize(
    ("resumed", "played", "turn"),
    [(False, False, None), (False, True, 1), (True, False, 0), (True, True, 1)],
)
def test_a_game_that_cannot_be_shown_is_saved_if_played_and_removed_if_new(
    home, session, resumed, played, turn
):
    session = Session.load(home, session.path) if resumed else session
    if played:
        session.send(WAIT)
    session.close_unseen()
    for listed in (home.saves(), list_replays(home)):
        assert [each.summary.turn for each in listed] == ([] if turn is None else [turn])
    assert (home.playing, home.take_notices()) == (None, [])


def report(home):
    try:
        raise ValueError("x" * 999)
    except ValueError as error:
        return crash.report_crash(home, error)


def log_of(home):
    (path,) = home.logs_folder.glob("*.log")
    return path


def test_a_crash_names_its_cause_briefly_the_rescue_and_a_log_of_where_it_happened(home, session):
    session.send(WAIT)
    line = report(home)
    (rescue,) = [saved for saved in home.saves() if saved.summary.rescued]
    assert (rescue.summary.turn, own_save(session).turn) == (1, 0)
    assert str(rescue.path) in line and str(log_of(home)) in line
    assert "ValueError" in line and "x" * 100 in line and "x" * 200 not in line
    log = log_of(home).read_text()
    assert all(part in log for part in (VERSION, "x" * 999, "in report", session.game.view().level))


def test_a_rescue_that_fails_is_logged_without_repeating_the_crash(home, session, monkeypatch):
    def fail():
        raise KeyError("second fault")

    rescued = report(home)
    log_of(home).unlink()
    monkeypatch.setattr(session, "rescue", fail)
    try:
        raise ValueError("first " + "fault")
    except ValueError as error:
        line = crash.report_crash(home, error)
    log = log_of(home).read_text()
    assert (log.count("first fault"), "second fault" in log) == (1, True)
    assert ".arion" in rescued and line.count(". ") == rescued.count(". ")


@pytest.mark.parametrize("ending", [Session.close, die_for_good])
def test_a_game_that_has_ended_needs_no_rescue(home, session, ending):
    ending(session)
    report(home)
    assert not any(saved.summary.rescued for saved in home.saves())
    assert session.whereabouts() not in log_of(home).read_text()


def test_a_log_goes_to_the_temporary_folder_if_need_be(home, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    home.root.touch()
    line = report(home)
    (log,) = tmp_path.glob("*.log")
    assert str(log) in line and "ValueError" in log.read_text()
    monkeypatch.setattr(tempfile, "tempdir", str(home.root))
    assert ".log" not in report(home)


def test_a_failed_save_on_quitting_is_told_with_its_rescue_if_there_is_one(
    home, session, monkeypatch
):
    def fail():
        raise OSError

    line = crash.report_failed_save(session, SaveError("Full."))
    assert line.startswith("Full.") and str(home.saves()[0].path) in line
    monkeypatch.setattr(session, "rescue", fail)
    assert crash.report_failed_save(session, SaveError("Full.")).startswith("Full. ")


def test_a_seed_is_short_if_drawn_and_has_up_to_eighteen_digits_if_typed(monkeypatch):
    monkeypatch.setattr(heroes.secrets, "randbelow", lambda limit: limit - 1)
    assert (heroes.chosen_seed(None), heroes.chosen_seed(0)) == (999_999_999, 0)
    assert heroes.parse_seed("9" * 18) == 10**18 - 1
    with pytest.raises(HeroError):
        heroes.parse_seed("9" * 19)


def test_the_table_lists_the_best_first_and_keeps_each_heros_best_ending(home, session):
    endings = [
        ("a", 5, False),
        ("b", 9, False),
        ("a", 4, False),
        ("c", 1, True),
        ("c", 99, False),
        ("b", 9, False),
    ]
    for kills, (hero, score, won) in enumerate(endings):
        epitaph = msgspec.structs.replace(session.game.epitaph(), score=score, won=won, kills=kills)
        enter_score(home.scores_folder, hero * 16, epitaph)
    assert [(row.score, row.kills) for row in home.scores()] == [(9, 5), (5, 0), (1, 3)]


@pytest.mark.parametrize(
    ("name", "twin"),
    [("Aria", "Aria 2"), ("Aria 7", "Aria 2"), ("7", "7 2"), ("Old Bo", "Old Bo 2")],
)
def test_a_twin_takes_the_first_free_number(home, begin, name, twin):
    assert read_save(roster.clone(home, begin(name).path)).summary.name == twin


def test_a_save_is_found_by_path_even_if_only_its_backup_is_left_and_never_as_a_folder(
    home, session, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "aria").mkdir()
    (tmp_path / "lost.arion.bak").touch()
    assert (home.find_save("aria"), home.find_save("lost.arion").name) == (
        session.path,
        "lost.arion",
    )
    with pytest.raises(SaveError, match="'aria'"):
        home.find_save("ariaa")


def test_the_players_folder_is_laid_out_as_the_docs_say(tmp_path):
    home = Home(tmp_path)
    folders = {
        name.removesuffix("_folder"): path
        for name, path in vars(home).items()
        if name.endswith("_folder")
    }
    assert len(folders) > 10
    assert folders == {name: tmp_path / name for name in folders}


def test_a_folder_that_cannot_be_listed_is_a_notice_and_an_empty_list(home, session, monkeypatch):
    def refuse(_):
        raise PermissionError("denied")

    home.exchange_folder.mkdir()
    with monkeypatch.context() as patch:
        patch.setattr(type(home.root), "iterdir", refuse)
        listed = [home.saves(), list_replays(home), roster.importable(home)]
    assert (listed, len(home.take_notices())) == ([[], [], []], 3)


def test_a_map_under_trial_is_looked_at_four_times_a_second(home, tmp_path, monkeypatch):
    def draw(corridor):
        rows = ("#" * (len(corridor) + 2), f"#{corridor}#", "#" * (len(corridor) + 2))
        write_map(Blueprint(rows=rows, objects=(Start(at=Cell(1, 1)),)), tmp_path / "crypt.tmx")

    def reloads_at(seconds):
        monkeypatch.setattr(trial.time, "monotonic", lambda: seconds)
        return session.poll()

    draw("<>")
    monkeypatch.setattr(trial.time, "monotonic", lambda: 100)
    session = Session.trial(home, default_hero(home.content, 1), tmp_path / "crypt.tmx", 1)
    for corridor, start in (("<.>", 100), ("<..>", 100.25)):
        draw(corridor)
        assert (reloads_at(start + 0.125), reloads_at(start + 0.25)) == (False, True)
