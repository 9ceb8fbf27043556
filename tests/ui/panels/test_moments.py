import pytest

from arion.core.geometry import Cell
from arion.game.travel import travel
from arion.rules.heroes.experience import threshold
from arion.rules.services import journeys
from arion.ui.input.situation import Situation
from arion.world.blueprint import Adventure, Exit, MonsterSpot
from support.scenes import truth
from tools.scenes import ANYWHERE, drawn

KING = MonsterSpot(at=ANYWHERE, kind="rat_king", count=1, asleep=True)
RAT = MonsterSpot(at=ANYWHERE, kind="giant_rat", count=1, asleep=True)


def shown(player):
    return player.play.controller.moments.shown


def test_a_boss_is_announced_when_it_comes_into_sight_and_only_then(scene, lettered):
    player = scene("#####", "#@+k#", "#####", k=KING)
    assert shown(player) is None
    player.press("up")
    assert {"A great foe", shown(player).title} <= {text for text, *_ in lettered}
    assert player.view.foes[0].name.lower() == shown(player).title.lower()
    player.wait(8)
    player.press("left", "right")
    assert shown(player) is None


def test_a_common_foe_is_not(scene):
    assert shown(scene("#####", "#@.k#", "#####", k=RAT)) is None


def test_a_bosses_fall_and_the_level_that_it_brings_share_a_banner(scene):
    player = scene("####", "#@k#", "####", k=KING)
    ctx = truth(player.play.session.game)
    ctx.hero.experience, ctx.level.groups[0].members[0].hp = threshold(2) - 1, 1
    player.press("a")
    assert (shown(player).occasion, shown(player).picture) == ("Victory", "monsters/rat_king")
    assert shown(player).also[0].startswith(f"Level {ctx.hero.level}. +")


def test_an_adventures_end_is_told_after_its_last_page(scene, lettered):
    player = scene("###", "#@#", "###")
    way_out = Exit(at=Cell(2, 1), map="hall", scene="Daylight\nAt last.")
    cellar = drawn(("####", "#@x#", "####"), {"x": way_out})
    ctx = truth(player.play.session.game)
    journeys.embark(ctx, Adventure(id="errand", name="An errand", maps={"cellar": cellar}))
    travel(ctx, ctx.journey, ())
    player.play.controller.look(())  # as when it was begun at an earlier sitting
    player.press("up")
    player.wait(10)
    assert player.screen == "StoryScreen"
    player.press("enter")
    assert {"The adventure is over", "An errand"} <= {text for text, *_ in lettered}


@pytest.mark.parametrize(("kind", "stays"), [("tarrasque", True), ("kobold", False)])
def test_the_fight_bar_stays_while_a_boss_searches(scene, kind, stays):
    player = scene("######", "#@.m.#", "######", m=MonsterSpot(at=ANYWHERE, kind=kind, count=1))
    truth(player.play.session.game).level.groups[0].state = "searching"
    assert Situation.of(player.view).is_a_fight is stays
