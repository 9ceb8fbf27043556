from assist.bot.test_habits import play_until

from arion.assist.bot.plan import take_turn
from arion.assist.bot.player import Player
from arion.assist.bot.talents import learn
from arion.core.geometry import Cell, Direction
from arion.world.blueprint import MonsterSpot
from support.scenes import give, scene, truth

PASSAGE = "#@" + "." * 12 + "k#"


def sleeping(kind):
    return lambda at: MonsterSpot(at=at, kind=kind, count=1, asleep=True)


def test_the_careful_creep_up_on_a_snore_and_strike_by_surprise():
    told = play_until(scene(PASSAGE, k=sleeping("kobold"), level=3), "slain")
    assert told.index("sneaking_begun") < told.index("surprise_hit")
    assert "monster_wakes" not in told


def test_the_deaf_are_told_of_no_noise():
    game = scene("#@....k#", k="kobold")
    assert Player(game).view.sounds
    assert not Player(game, style="deaf").view.sounds


def test_the_deaf_do_not_creep_before_they_see():
    told = play_until(scene(PASSAGE, k=sleeping("kobold"), level=3), "slain", style="deaf")
    assert "sneaking_begun" not in told[: told.index("sighted")]


def test_a_brute_neither_creeps_nor_casts():
    game = scene(PASSAGE, k=sleeping("kobold"), hero="elf:mage", level=6)
    assert not {"sneaking_begun", "light_hooded", "cast"} & set(
        play_until(game, "slain", style="brute")
    )


def test_a_brute_drinks_below_two_fifths_of_its_health():
    for share, drinks in ((0.45, False), (0.35, True)):
        game = scene("#@k#", k="kobold", level=8)
        give(game, "potion_of_healing", known=True)
        truth(game).hero.hp = int(share * truth(game).hero.hp)
        player = Player(game, style="brute")
        while learn(player):
            pass
        take_turn(player)
        assert player.told("healed") == drinks


def test_the_careful_keep_clear_of_a_warden():
    def warden(at):
        return MonsterSpot(at=at, kind="old_whitejaw", facing=Direction.WEST)

    game = scene("#@" + "." * 16 + "w#", w=warden, level=2)
    player, nearest = Player(game), 99
    while not player.notes.haunts:
        take_turn(player)
        nearest = min(nearest, player.view.at.steps_to(Cell(18, 1)))
        assert player.view.turn < 200
    assert 3 < nearest < 12
    assert player.hero.hp == player.hero.max_hp
