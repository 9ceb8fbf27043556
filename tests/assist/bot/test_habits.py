import pytest

from arion.assist.bot.plan import take_turn
from arion.assist.bot.player import Player
from arion.assist.bot.playing import chosen_hero
from arion.content.vocabulary import Slot
from arion.core.geometry import Cell
from arion.game.game import Game
from arion.rules.heroes.experience import gain_experience, threshold
from arion.world.blueprint import ChestSpot, ItemSpot, Teleporter
from support.scenes import alerted, content, do, give, scene, truth


def play_until(game, event, most=300, **options):
    """Gives the kinds of all the events up to that one."""
    player, told, send = Player(game, **options), [], game.send

    player.deepest = game.state.party.deepest

    def listening(command):
        outcome = send(command)
        told.extend(each.kind for each in outcome.events if each.kind != "talent_learnt")
        return outcome

    game.send = listening
    for _ in range(most):
        if event in told:
            return told
        take_turn(player)
    pytest.fail(f"no {event} in {told[-30:]}")


def in_town(pair="human:fighter", gold=0, level=1):
    game = Game.begin(chosen_hero(content(), pair, 1), content(), 1)
    ctx = truth(game)
    for verb in ("forward", "down", "up"):
        do(game, verb)
    ctx.party.gold = gold
    gain_experience(ctx, ctx.hero, threshold(level))
    return game


def test_a_fighter_strikes_and_a_mage_casts():
    assert "cast" not in play_until(scene("#@.r#", r="giant_rat", level=3), "slain")
    assert "cast" in play_until(scene("#@.k#", k="kobold", hero="elf:mage", level=6), "slain")


def test_a_ranger_takes_up_the_bow_against_what_cannot_come():
    game = scene("#@.....m#", m="shrieker", hero="elf:ranger", light="lit", level=3)
    bow = next(item for item in game.items() if item.category == "launcher")
    if not bow.equipped:
        for verb, item in (("exchange", None), ("hold", bow.letter), ("exchange", None)):
            do(game, verb, item)
    assert "encounter" not in play_until(game, "shot")


def test_the_badly_hurt_drink_before_they_strike():
    game = alerted(scene("#@g#", g="ghoul", level=8))
    give(game, "potion_of_greater_healing", known=True)
    truth(game).hero.hp = 5
    assert play_until(game, "healed")[0] == "drank"


def test_with_no_remedy_it_escapes():
    game = scene("#t@" + "." * 40 + "#", t="cave_troll", level=3)
    give(game, "scroll_of_teleportation", known=True)
    truth(game).hero.hp = 5
    assert "hit" not in play_until(game, "teleported")


def test_it_leaves_a_sleeping_giant_alone_and_takes_the_ladder():
    game = scene("#>...@......t#", t="cave_troll", light="lit")
    truth(game).level.groups[0].state = "asleep"
    assert "encounter" not in play_until(game, "climbed")


def test_it_fetches_and_wears_better_armour():
    game = scene("#@....a#", a=lambda at: ItemSpot(at=at, kind="ring_mail"), stats={"str": 18})
    play_until(game, "worn")
    assert truth(game).hero.equipment[Slot.BODY].kind == "ring_mail"


def test_it_lifts_a_curse_and_takes_the_thing_off():
    game = scene("#@..#")
    do(game, "wear", give(game, "ring_of_weakness"))
    give(game, "scroll_of_remove_curse", known=True)
    play_until(game, "taken_off")
    assert game.view().party[0].stats["str"] == 12


def test_it_tries_an_unknown_potion_when_all_is_quiet():
    game = scene("#@..#")
    give(game, "potion_of_strength")
    assert "drank" in play_until(game, "stat_raised")


@pytest.mark.parametrize(("hero", "event"), [("rogue", "lock_picked"), ("fighter", "chest_locked")])
def test_it_opens_a_locked_chest_by_the_means_it_has(hero, event):
    game = scene("#@..c#", c=lambda at: ChestSpot(at=at, locked=True), hero=f"human:{hero}")
    assert "found_nothing" in play_until(game, event)


def test_it_bashes_a_stuck_door_and_finds_a_secret_one():
    game = scene("#@.+..S.>#")
    level = truth(game).level
    level.spikes[level.index(Cell(3, 1))] = 1
    assert {"door_broken", "door_found"} <= set(play_until(game, "climbed"))


def test_it_is_not_lured_by_an_item_that_lies_on_a_teleporter():
    def bait(at):
        return [ItemSpot(at=at, kind="garnet"), Teleporter(at=at, target=Cell(1, 1))]

    game = scene("######", "#@.>.#", "#..T.#", "######", T=bait)
    assert "teleported" not in play_until(game, "climbed")


def test_it_mines_a_rich_vein():
    game = scene("######", "#@.$.#", "######")
    give(game, "shovel", known=True)
    assert "struck_rich" in play_until(game, "dug_through")


def test_in_town_it_sells_and_haggles_before_going_down():
    game = in_town(gold=800)
    give(game, "garnet")
    told = play_until(game, "climbed", most=2000)
    assert {"sold", "bought"} <= set(told)
    assert "insulted" not in told
    assert any(shop.good_bargains for shop in game.state.levels["dungeon:0"].shops)


def test_with_a_party_it_hires_and_arms_companions_and_a_mage_stands_behind():
    game = in_town("elf:mage", gold=4000, level=6)
    play_until(game, "climbed", most=3000, companions=3)
    hero, *companions = game.view().party
    assert [member.hero_class for member in companions] == ["fighter", "priest", "fighter"]
    assert not hero.in_front
    assert any(item.equipped is Slot.HANDS for item in game.sheet(1).gear)
