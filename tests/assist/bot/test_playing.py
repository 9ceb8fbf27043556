import pytest

from arion.assist.bot import playing
from arion.assist.bot.batches import pairs
from arion.assist.bot.ledger import DepthRecord
from arion.assist.bot.player import Player
from arion.assist.bot.playing import BotGame, Death, Result, chosen_hero, play, play_on
from arion.assist.bot.report import summary
from arion.game.game import Game
from support.scenes import content, scene, truth


class FromTheChair:
    """A game with nothing on it but what a player has."""

    def __init__(self, game):
        for name in ("content", "send", "view", "chart", "items", "spells", "talents", "sheet"):
            setattr(self, name, getattr(game, name))


def test_a_short_run_has_every_class_and_a_full_one_every_pair():
    assert len(set(pairs(content()))) == 18
    assert len({pair.partition(":")[2] for pair in pairs(content())[:5]}) == 5


@pytest.mark.parametrize(("seed", "pair"), list(enumerate(pairs(content()))))
def test_every_pair_goes_below_and_explores_with_only_a_players_knowledge(seed, pair):
    game = Game.begin(chosen_hero(content(), pair, seed), content(), seed)
    player = Player(FromTheChair(game), companions=0 if seed % 2 else 3)
    assert play_on(player, 260) == "timeout"
    assert player.deepest >= 1
    assert game.state.kills or any(g.noticed_on or g.seen_on for g in game.state.level.groups)


def test_the_same_trial_gives_the_same_result():
    trial = BotGame(seed=5, hero="elf:mage", most_turns=200)
    assert play(content(), trial) == play(content(), trial)


def test_slaying_the_tarrasque_is_a_win():
    game = scene("#@.t#", t="tarrasque", level=50, depth=25, stats={"str": 30, "dex": 30})
    beast = truth(game).level.groups[0].members[0]
    beast.hp = beast.max_hp = 1
    assert play_on(Player(game), 100) == "won"


def test_a_bot_that_gets_nowhere_is_stuck(monkeypatch):
    monkeypatch.setattr(playing, "take_turn", lambda player: None)
    assert play(content(), BotGame(1, "elf:mage", 100)).outcome == "stuck"


def test_a_fault_in_one_game_is_its_result(monkeypatch):
    monkeypatch.setattr(playing, "take_turn", lambda player: 1 / 0)
    result = play(content(), BotGame(1, "elf:mage", 100))
    assert result.outcome == "error"
    assert "ZeroDivisionError" in summary([result])


def test_a_death_is_noted_with_its_depth_and_cause():
    game = scene("#@t#", t="cave_troll", depth=3, stats={"con": 3})
    player = Player(game)
    play_on(player, 30)
    assert playing.deaths_of(player)[0] == Death(3, "a cave troll")


def test_the_summary_counts_by_class_and_by_depth():
    ghoul, imp = Death(7, "a ghoul"), Death(2, "an imp")
    lean, fat = (
        DepthRecord(close_calls=1, found=100),
        DepthRecord(close_calls=2, found=300, sold=50, spent=20),
    )
    results = [
        Result(
            1,
            "elf:mage",
            "won",
            25,
            20_000,
            30,
            (ghoul,),
            {6: lean, 9: fat},
            {"blows": 1},
            30,
            100,
            3000,
        ),
        Result(
            2, "human:mage", "dead", 7, 4000, 8, (imp, ghoul), {7: fat}, {"fireflash": 3}, 18, 20
        ),
        Result(3, "human:rogue", "dead", 2, 900, 2, (imp,), {}, {}, 1, 1),
    ]
    rows = [" ".join(line.split()) for line in summary(results).splitlines()]
    assert "mage 2 1 (50%) 7 8 4000 1.5 1.50 60 a ghoul (2), an imp (1)" in rows
    assert "6-10 2 2.5 1.0 350 50 20" in rows
    assert "mage 25% fireflash (75%)" in rows
    assert "The median win took 20000 turns. In all wins, 15% of the turns went on waiting." in rows
