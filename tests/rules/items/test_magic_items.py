import pytest

from arion.content import effects
from support.scenes import (
    amounts,
    arena,
    content,
    do,
    enact,
    give,
    invent,
    is_about,
    kinds,
    put_on,
    repeat,
    scene,
    strip,
    truth,
)

MAP = {"effect": "map", "radius": 2}
HEAL = {"effect": "heal", "amount": 5}
BOLT = {"effect": "bolt", "damage": 7}
ADEPT = {"hero": "human:mage", "stats": {"int": 25}}


def shown(game, item):
    return next(each for each in game.items() if each.letter == item.letter)


def test_looks_are_shuffled_for_each_game_and_no_two_kinds_share_one():
    first, again, other = (scene("#@#", seed=seed).state.looks for seed in (1, 1, 2))
    assert first == again != other
    assert len(set(first.values())) == len(first)
    assert first.keys() == {kind.id for kind in content().items.values() if kind.is_disguised}


def test_some_scroll_titles_are_in_your_own_tongue_and_most_are_foreign():
    known = scene("#@#").state.knowledge.known_kinds
    scrolls = [kind.id for kind in content().items.values() if kind.category == "scroll"]
    assert 0 < len(set(scrolls) & set(known)) < len(scrolls) / 2


def test_even_a_stupid_fighter_reads_a_scroll_and_it_is_used_up():
    game = scene("#@#", stats={"int": 3})
    scrolls = invent(game, "scroll", count=20, powers=[[MAP]])
    assert len(amounts(repeat(game, 21, "use", scrolls), "mapped")) == 20


def test_the_blind_cannot_read():
    game = scene("#@#")
    enact(game, {"effect": "condition", "condition": "blindness", "turns": 9})
    assert kinds(do(game, "use", give(game, "scroll_of_light"))) == ["cannot_read"]


@pytest.mark.parametrize(
    ("category", "verb"), [("scroll", "use"), ("potion", "swig"), ("mushroom", "eat")]
)
def test_a_kind_stays_unknown_and_is_marked_as_tried_until_its_effect_is_seen(category, verb):
    game = scene("#@#")
    stack = invent(game, category, count=3, powers=[[HEAL]])
    assert "nothing_seen" in kinds(do(game, verb, stack))
    assert shown(game, stack).kind is None
    assert shown(game, stack).name.endswith("{tried}")
    truth(game).hero.hp = 1
    do(game, verb, stack)
    assert shown(game, stack).name == "a curio"


def test_a_bolt_that_strikes_in_the_dark_teaches_nothing():
    game = arena("#@.....m#", **ADEPT)
    wand = invent(game, "wand", charges=5, powers=[[BOLT]])
    repeat(game, 2, "use", wand)
    (monster,) = truth(game).level.groups[0].members
    assert monster.hp < monster.max_hp
    assert shown(game, wand).kind is None


@pytest.mark.parametrize("category", ["scroll", "potion", "mushroom", "staff"])
def test_some_unknown_things_are_harmful_and_worthless(category):
    values = [kind.value for kind in content().items.values() if kind.category == category]
    assert 0 < values.count(0) < len(values) / 2


@pytest.mark.parametrize("stat", ["strength", "dexterity", "speed", "constitution", "intelligence"])
def test_a_potion_changes_a_stat_for_good(stat):
    game = scene("#@#")
    do(game, "swig", give(game, f"potion_of_{stat}"))
    enact(game, {"effect": "restore_stats"})
    assert game.view().party[0].stats[stat[:3]] > 12


def test_mushrooms_share_the_potions_effects_and_have_some_of_their_own():
    def workings(category):
        powers = (p for k in content().items.values() if k.category == category for p in k.powers)
        return {
            e.condition if isinstance(e, effects.Condition) else type(e) for p in powers for e in p
        }

    assert {effects.Heal, effects.Cure, "poison"} <= workings("mushroom") & workings("potion")
    assert workings("mushroom") - workings("potion")


def test_a_weapon_shows_only_its_usual_damage_until_it_is_identified():
    game = scene("#@#")
    sword = give(game, "long_sword", to_hit=1, to_damage=2)
    assert dict(do(game, "examine", sword).page.facts)["Damage"] == "usually 1d12"
    scroll = give(game, "scroll_of_identify", known=True)
    (option,) = do(game, "use", scroll).question.options
    assert shown(game, scroll).count == 1
    game.send(option.command)
    assert (
        shown(game, sword).name == f"a long sword ({content().items['long_sword'].damage}) (+1,+2)"
    )


def test_armour_shows_its_base_class_always_and_its_bonus_once_known():
    game, base = scene("#@#"), content().items["iron_cap"].armour
    unknown, known = (give(game, "iron_cap", armour_bonus=2, known=k) for k in (False, True))
    assert shown(game, unknown).name == f"an iron cap [{base}]"
    assert shown(game, known).name == f"an iron cap [{base},+2]"


def test_an_unknown_scroll_of_identify_asks_afterwards_and_keeps_its_gift_if_not_answered():
    game = scene("#@#")
    dagger = give(game, "dagger")
    assert do(game, "use", invent(game, "scroll", powers=[[{"effect": "identify"}]])).question
    do(game, "wait")
    assert "identified" in kinds(do(game, "appraise", dagger))
    assert do(game, "appraise", give(game, "mace")).refused


def test_each_use_of_a_staff_spends_a_charge_and_a_failure_spends_none():
    game = scene("#@#")
    staff = invent(game, "staff", charges=50, powers=[[MAP]])
    events = repeat(game, 30, "use", staff)
    assert amounts(events, "device_failed")
    assert 50 - staff.charges == len(amounts(events, "mapped")) > 0


def test_a_spent_staff_does_nothing_is_marked_empty_and_does_not_recover():
    game = scene("#@#", **ADEPT)
    staff = invent(game, "staff", charges=2, powers=[[MAP]])
    assert len(amounts(repeat(game, 8, "use", staff), "mapped")) == 2
    assert shown(game, staff).name == "a curio {empty}"
    repeat(game, 100, "wait")
    assert staff.charges == 0


def test_device_skill_runs_from_mage_through_priest_and_others_to_fighter_and_grows_with_int():
    def chance(hero_class, intelligence=12):
        game = scene("#@#", hero=f"human:{hero_class}", stats={"int": intelligence})
        staff = invent(game, "staff", charges=200, powers=[[]], known=True)
        stated = int(dict(do(game, "examine", staff).page.facts)["Chance to work it"][:-1])
        assert is_about(len(amounts(repeat(game, 80, "use", staff), "invoked")), 80, stated)
        return stated

    mage, priest, rogue, ranger, fighter = map(
        chance, ("mage", "priest", "rogue", "ranger", "fighter")
    )
    assert mage > priest > rogue == ranger > fighter > chance("fighter", 5)


def test_an_item_with_several_powers_asks_which_by_name_if_known_and_else_as_unknowns():
    game = scene("#@#", **ADEPT)
    staff = invent(game, "staff", charges=9, powers=[[BOLT], [MAP]])

    def labels():
        return [option.label for option in do(game, "use", staff).question.options]

    assert labels() == ["Unknown power 1", "Unknown power 2"]
    repeat(game, 2, "use", staff, choice="2")
    assert labels() == ["Unknown power 1", "Maps 2 cells around"]
    enact(game, {"effect": "identify", "everything": True})
    assert labels() == ["7 force damage to a foe", "Maps 2 cells around"]


@pytest.mark.parametrize(
    ("category", "verb"),
    [("ring", "wear"), ("amulet", "wear"), ("armour", "wear"), ("weapon", "hold")],
)
def test_gear_may_hold_charged_powers_that_work_only_while_it_is_in_use(category, verb):
    game = scene("#@#", **ADEPT)
    gear = invent(game, category, charges=2, powers=[[MAP]])
    assert do(game, "use", gear).refused
    assert do(game, "use_worn", gear).refused
    do(game, verb, gear)
    assert len(amounts(repeat(game, 6, "use_worn", gear), "mapped")) == 2


def test_rings_work_only_when_worn_and_not_when_held():
    game = strip(scene("#@#"))
    ring = give(game, "ring_of_light")
    do(game, "hold", ring)
    assert game.view().light == 0
    do(game, "let_go", ring)
    do(game, "wear", ring)
    assert game.view().light > 0
    put_on(game, "ring_of_weakness")
    assert game.view().party[0].stats["str"] < 12


def test_a_wand_strikes_the_first_foe_down_the_line_ahead():
    game = arena("#m.@.m.m#", light="lit", **ADEPT)
    repeat(game, 3, "use", invent(game, "wand", charges=9, powers=[[BOLT]]))
    monsters = [group.members[0] for group in truth(game).level.groups]
    assert [monster.hp < monster.max_hp for monster in monsters] == [False, True, False]


def test_veterans_sense_magic_sooner_and_it_is_inscribed():
    def sensed(level):
        game, count = scene("#@#", level=level), 0
        dagger = give(game, "dagger", to_hit=2)
        for _ in range(700):
            if "magic_sensed" in kinds(do(game, "wait")):
                assert shown(game, dagger).name == "a dagger {magik}"
                dagger.sensed, count = False, count + 1
        return count

    assert sensed(50) > 2 * sensed(1)


def test_an_artifact_turns_up_only_once():
    game = scene("#@#")
    ego = next(ego for ego in content().egos.values() if ego.unique)
    assert [give(game, ego.fits[0], ego=ego.id).ego for _ in range(2)] == [ego.id, None]
