import pytest

from arion.world.blueprint import ShopSpot
from support.monkey import add_companion
from support.scenes import arena, do, enact, give, invent, kinds, put_on, repeat, scene, truth


def name_of(game, item):
    return next(shown.name for shown in game.items() if shown.letter == item.letter)


def in_company():
    """In a shop, with a companion, and facing a stranger."""
    foe = {"habits": ["stationary", "peaceful"]}
    game = arena("#@sm#", foe=foe, s=lambda at: ShopSpot(at=at), stats={"str": 20})
    add_companion(game)
    do(game, "forward")
    do(game, "wait")
    return game


def test_a_curse_is_hidden_and_harmless_in_the_pack():
    game = scene("#@#")
    dagger = give(game, "dagger", cursed=True)
    assert name_of(game, dagger) == "a dagger"
    assert not do(game, "drop", dagger).refused


def test_a_curse_is_felt_at_once_and_inscribed():
    game = scene("#@#")
    dagger = give(game, "dagger", cursed=True)
    assert "curse_grips" in kinds(do(game, "hold", dagger))
    assert name_of(game, dagger) == "a dagger {damned}"


@pytest.mark.parametrize(
    ("kind", "verb", "choices"),
    [
        ("dagger", "let_go", {}),
        ("dagger", "throw", {}),
        ("robe", "take_off", {}),
        *((kind, verb, {}) for kind in ("dagger", "robe") for verb in ("drop", "fire")),
        ("dagger", "sell", {"choice": "fair"}),
        ("robe", "sell", {"choice": "accept"}),
        ("dagger", "give", {"member": 1}),
        ("robe", "give", {"choice": "stranger"}),
    ],
)
def test_a_cursed_item_leaves_by_no_route_until_the_curse_is_lifted(kind, verb, choices):
    game = in_company()
    item = put_on(game, kind, cursed=True)
    assert kinds(do(game, verb, item, **choices)) == ["stuck_by_curse"]
    enact(game, {"effect": "remove_curse"})
    assert not do(game, verb, item, sure=True, **choices).refused
    assert item not in truth(game).hero.equipment.values()


@pytest.mark.parametrize(
    ("cursed", "verb", "other"),
    [
        ("dagger", "hold", "mace"),
        ("dagger", "hold", "ration"),
        ("dagger", "exchange", None),
        ("buckler", "hold", "short_bow"),
        ("short_bow", "hold", "buckler"),
        ("robe", "wear", "tunic"),
    ],
)
def test_nothing_takes_the_place_of_a_cursed_item(cursed, verb, other):
    game = scene("#@#")
    put_on(game, cursed, cursed=True)
    assert kinds(do(game, verb, other and give(game, other))) == ["stuck_by_curse"]


def test_exchanging_to_a_two_handed_weapon_does_not_shed_a_cursed_shield():
    game = scene("#@#", hero="human:ranger")
    put_on(game, "buckler", cursed=True)
    assert kinds(do(game, "exchange")) == ["stuck_by_curse"]


def test_a_cursed_ring_keeps_its_finger():
    game = scene("#@#")
    put_on(game, "ring_of_weakness")
    put_on(game, "ring_of_light")
    question = do(game, "wear", give(game, "ring_of_stealth")).question
    assert [game.send(option.command).refused for option in question.options] == [True, False]


def test_cursed_armour_cannot_be_worn_out():
    game = arena("#@m#", foe={"attacks": [{"verb": "bites", "damage": 5}]}, level=20)
    do(game, "let_go", truth(game).hero.equipment["shield"])
    mail = put_on(game, "ring_mail", cursed=True)
    mail.wear = 10_000
    repeat(game, 10, "wait")
    assert truth(game).hero.equipment["body"] is mail


@pytest.mark.parametrize("source", ["scroll", "spell", "staff"])
def test_remove_curse_works_from_any_source(source):
    game = scene("#@#", hero="human:priest", level=40, stats={"int": 25})
    ring = put_on(game, "ring_of_weakness")
    if source == "spell":
        repeat(game, 3, "cast", choice="remove_curse")
    elif source == "scroll":
        do(game, "use", give(game, "scroll_of_remove_curse"))
    else:
        repeat(
            game, 3, "use", invent(game, "staff", charges=3, powers=[[{"effect": "remove_curse"}]])
        )
    assert "damned" not in name_of(game, ring)
    assert not do(game, "take_off", ring).refused


def test_a_curse_can_be_laid_on_what_is_already_worn():
    game = scene("#@#")
    assert "cursed" in kinds(enact(game, {"effect": "curse"}))
    (damned,) = (item for item in game.items() if item.cursed)
    assert do(game, "drop", damned.letter).refused
