import json

import pytest

from arion.cli.main import main


def games(capsys, *options):
    assert not main(["sim", "--max-turns", "30", "--json", *options])
    printed = capsys.readouterr()
    assert "100%" in printed.err
    return json.loads(printed.out)["games"]


def test_games_take_consecutive_seeds_and_go_round_the_pairs(capsys):
    played = games(capsys, "--games", "3", "--seed", "7", "--jobs", "1")
    assert [game["seed"] for game in played] == [7, 8, 9]
    assert len({game["hero"] for game in played}) == 3
    assert all(game["outcome"] == "timeout" and game["turns"] >= 30 for game in played)
    assert all(game["depth"] in (0, 1) for game in played)


def test_the_number_of_processes_changes_nothing(capsys):
    options = ("--games", "2", "--hero", "Elf:Mage", "--party")
    alone = games(capsys, *options, "--jobs", "1")
    assert games(capsys, *options, "--jobs", "2") == alone
    assert {game["hero"] for game in alone} == {"elf:mage"}


@pytest.mark.parametrize(
    ("options", "companions", "difficulty"),
    [
        ([], 0, "standard"),
        (["--party"], 3, "standard"),
        (["--companions", "5", "--difficulty", "Gentle"], 5, "gentle"),
    ],
)
def test_the_company_and_the_difficulty_reach_the_game(
    capsys, monkeypatch, options, companions, difficulty
):
    seats = []
    monkeypatch.setattr(
        "arion.assist.bot.playing.play_on", lambda player, *_: seats.append(player) or "dead"
    )
    games(capsys, "--games", "1", *options)
    assert (seats[0].companions, seats[0].view.difficulty) == (companions, difficulty)


def test_the_table_goes_to_stdout_and_nothing_is_saved(capsys, home):
    assert not main(["sim", "--games", "1", "--max-turns", "5"])
    assert capsys.readouterr().out.startswith("Class")
    assert not home.saves()


def test_an_impossible_hero_is_named_before_any_game(capsys):
    assert main(["sim", "--hero", "elf:wizard"]) == 1
    printed = capsys.readouterr()
    assert "wizard" in printed.err
    assert len(printed.err.splitlines()) == 1


@pytest.mark.parametrize("option", ["--games", "--jobs", "--max-turns"])
@pytest.mark.parametrize("count", ["0", "-2", "many"])
def test_a_count_must_be_above_zero(capsys, option, count):
    assert main(["sim", option, count]) == 2
    assert option in capsys.readouterr().err


def test_a_hero_and_a_seed_are_read_as_they_are_for_playing(capsys):
    assert main(["sim", "--hero", "elf"]) == 2
    assert "RACE:CLASS" in capsys.readouterr().err
    assert games(capsys, "--games", "1", "--seed", "1,000")[0]["seed"] == 1000


@pytest.mark.parametrize("style", ["careful", "deaf", "brute"])
def test_a_game_of_any_style_ends_at_the_depth_asked_for(capsys, style):
    options = ("--games", "1", "--max-turns", "2000", "--to-depth", "1", "--style", style)
    (game,) = games(capsys, *options)
    assert (game["outcome"], game["depth"]) == ("reached", 1)
    assert (game["harm"], game["kills"], game["deaths"]) == (0, 0, [])
