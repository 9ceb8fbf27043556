import pytest

from arion.application.heroes import rolled_hero
from arion.rules.heroes import party
from arion.world.actors import Monster
from arion.world.blueprint import MonsterSpot
from support.scenes import truth
from tools.scenes import ANYWHERE


@pytest.mark.parametrize("text_size", [100, 150])
def test_six_and_an_elemental_show_at_a_glance_with_the_fallen(scene, home, lettered, text_size):
    home.change_settings(text_size=text_size)
    player = scene("###", "#@#", "###")
    ctx = truth(player.play.session.game)
    for name in ("Ann", "Bob", "Cat", "Dan"):
        party.join(ctx, rolled_hero(home.content, "elf:mage", 1, name))
    ctx.party.fallen.append(rolled_hero(home.content, "elf:mage", 1, "Eve"))
    elemental = party.follower(ctx, Monster(kind="fire_elemental", hp=40, max_hp=40))
    elemental.stays = 30
    party.join(ctx, elemental)
    dan = ctx.party.members[4]
    dan.order, dan.conditions = "tend", {"poison": 9}
    player.press("left")
    words = {text for text, *_ in lettered}
    assert {member.name for member in player.view.party} | {"Eve", "FALLEN"} <= words
    assert {"Back, tend", "POISON", "Conjured"} <= words


@pytest.mark.parametrize(
    ("attitude", "plate"),
    [
        ("helps", ["A kobold: friendly"]),
        ("ignores", ["A kobold: indifferent"]),
        ("hates", ["A kobold: unaware"]),
    ],
)
def test_a_creature_ahead_is_named_with_what_it_means(scene, lettered, attitude, plate):
    player = scene("#####", "#@.k#", "#####", k=MonsterSpot(at=ANYWHERE, kind="kobold", count=1))
    (group,) = player.play.session.game.state.level.groups
    group.attitude, group.state = attitude, "busy"
    player.play.controller.look()
    player.wait(0)
    assert [text for text, *_ in lettered if text.startswith("A kobold:")][-1:] == plate
