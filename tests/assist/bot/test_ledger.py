import pytest

from arion.assist.bot.ledger import DepthRecord
from arion.assist.bot.metering import MeteredGame
from arion.assist.bot.plan import take_turn
from arion.assist.bot.player import Player
from arion.game.commands import Command, Verb
from arion.world.blueprint import ItemSpot, ShopSpot
from support.scenes import arena, give, scene, truth


def accounts(player, *commands):
    for command in commands:
        assert not player.send(command).refused
        assert player.view
    return player.ledger.stages[1]


def test_gold_from_the_floor_is_found():
    player = Player(scene("#@$#", **{"$": lambda at: ItemSpot(at=at, kind="gold", count=30)}))
    assert accounts(player, Command(Verb.FORWARD)) == DepthRecord(found=30)


def test_a_sale_and_a_purchase_are_kept_apart():
    game = scene("#@s#", s=lambda at: ShopSpot(at=at, kind="pedlar"))
    sword, party = give(game, "broadsword", known=True), truth(game).party
    party.gold = 1000
    player = Player(game)
    accounts(player, Command(Verb.FORWARD), Command(Verb.WAIT))
    accounts(player, Command(Verb.SELL, sword.letter, "fair"))
    richest = party.gold
    stage = accounts(player, Command(Verb.BUY, "a", "fair"))
    assert party.gold < richest > 1000
    assert stage == DepthRecord(sold=richest - 1000, spent=richest - party.gold)


def test_banking_is_not_spending():
    game = scene("#@s#", s=lambda at: ShopSpot(at=at, kind="waystation"))
    truth(game).party.gold = 100
    deposit = Command(Verb.VISIT, choice="bank", target="deposit", member=0, text="60")
    assert accounts(Player(game), Command(Verb.FORWARD), deposit) == DepthRecord()
    assert truth(game).party.gold == 40


def test_a_close_call_counts_once_until_the_hero_has_recovered():
    game = scene("#@.#", level=10)
    player, hero, full = Player(game), truth(game).hero, truth(game).hero.hp
    calls = []
    for share in (0.2, 0.5, 0.2, 0.9, 0.2):
        hero.hp = int(share * full)
        calls.append(accounts(player, Command(Verb.TURN_LEFT)).close_calls)
    assert calls == [1, 1, 1, 1, 2]


def test_rounds_of_fighting_are_counted_by_what_was_done():
    game = arena("#@m#")
    potion = give(game, "potion_of_heroism", known=True)
    player = Player(game)
    take_turn(player)
    player.ledger.tactics.clear()
    accounts(player, Command(Verb.ATTACK), Command(Verb.USE, potion.letter), Command(Verb.ATTACK))
    assert player.ledger.tactics == {"blows": 2, "potion_of_heroism": 1}


def test_harm_is_counted_in_health_bars_even_as_a_potion_undoes_it():
    bite = {"verb": "bites", "damage": 5}
    game = arena("#@m#", foe={"attacks": [bite], "skill": 500}, level=10)
    potion = give(game, "potion_of_healing", known=True)
    game = MeteredGame(game.state, game.content)
    commands = [*[Command(Verb.WAIT)] * 6, Command(Verb.USE, potion.letter)]
    events = [event for command in commands for event in game.send(command).events]
    lost = sum(event.amount for event in events if event.kind in ("hurt", "critically_hurt"))
    assert lost >= 10
    assert game.harm * game.view().party[0].max_hp == pytest.approx(lost, abs=4)


def test_turns_spent_standing_still_are_waiting_and_steps_are_not():
    game = scene("#@..#")
    game = MeteredGame(game.state, game.content)
    for verb in (Verb.WAIT, Verb.FORWARD, Verb.WAIT, Verb.SEARCH):
        game.send(Command(verb))
    assert (game.waiting, game.view().turn) == (2, 4)
