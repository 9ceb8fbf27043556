"""The bot and the errands take nothing from the words meant for the player."""

from msgspec.structs import replace

from arion.assist.bot.playing import BotGame, play
from support.garbling import garble


def test_the_bot_plays_the_same_game_with_every_word_garbled(content, monkeypatch):
    """Long enough to shop, haggle, hire a companion, fight and go down a few levels."""
    game = BotGame(seed=2, hero="human:priest", most_turns=2500, companions=3)
    plain = play(content, game)
    garble(monkeypatch)
    garbled = play(content, game)
    assert plain.depth >= 3
    assert sum(stage.spent for stage in plain.stages.values()) > 200
    assert replace(garbled, deaths=()) == replace(plain, deaths=())
    assert len(garbled.deaths) == len(plain.deaths)
