"""Finer points of the four manuals."""

import pytest

import arion
from arion.content import effects
from arion.core.geometry import Cell
from arion.game.levels import blueprint_at
from arion.rules.shops import prices, stock
from arion.world.blueprint import ChestSpot, Lock
from arion.world.terrain import Terrain
from support.company import at_house, enlist
from support.places import go_to
from support.scenes import (
    alerted,
    amounts,
    arena,
    content,
    do,
    enact,
    facts,
    give,
    invent,
    is_about,
    kinds,
    repeat,
    scene,
    strip,
    truth,
)


def foe(game):
    return truth(game).level.groups[0]


def archer(order="attack"):
    game = strip(arena("#@..m#", light="lit"))
    bow = invent(game, "launcher", called="bow", missile="dart", multiplier=4)
    bow.to_damage = 5
    do(game, "hold", bow)
    do(game, "order", choice=order)
    return game, invent(game, "ammunition", missile="dart", damage="1d4", count=900, weight=0)


def test_a_launcher_multiplies_only_the_base_damage():
    game, darts = archer()
    assert set(amounts(repeat(alerted(game), 150, "fire", darts), "hit")) == {9, 13, 17, 21}


def test_the_attack_styles_do_nothing_for_a_bow():
    plain, thrusting = (
        repeat(game, 40, "fire", darts) for game, darts in map(archer, ("attack", "thrust"))
    )
    assert [e.kind for e in plain] == [e.kind for e in thrusting]


def test_a_lunge_reaches_a_foe_two_cells_ahead():
    game = arena("#@.m#")
    assert kinds(do(game, "attack")) == ["nothing_to_attack"]
    do(game, "order", choice="lunge")
    assert game.view().can_lunge
    assert amounts(repeat(game, 10, "attack"), "hit")


def test_monsters_with_hands_parry_blows_and_beasts_do_not():
    def parries(family):
        events = repeat(arena("#@m#", foe={"families": [family]}), 400, "attack")
        return sum(e.kind == "foe_parried" for e in events), len(amounts(events, "hit"))

    parried, hits = parries("humanoid")
    assert parried
    assert is_about(parried, parried + hits, 5)
    assert parries("animal")[0] == 0


def test_chests_that_lie_about_the_dungeon_may_be_trapped():
    levels = (blueprint_at(content(), seed, 20) for seed in range(8))
    traps = {bool(o.trap) for level in levels for o in level.objects if isinstance(o, ChestSpot)}
    assert traps == {True, False}


def test_a_monster_may_shut_a_secret_door_behind_it():
    def left_behind(seed):
        walker = {"habits": ["opens_doors"], "hearing": 30}
        game = arena("#####", "#@..#", "###.#", "#mS.#", "#####", foe=walker, seed=seed)
        strip(game)
        for _ in range(7):
            do(game, "shout")
        assert foe(game).at not in (Cell(1, 3), Cell(2, 3))
        return truth(game).level.terrain(Cell(2, 3))

    assert set(map(left_behind, range(12))) == {Terrain.SECRET_DOOR, Terrain.OPEN_DOOR}


def test_only_a_winner_may_retire_and_gains_by_it():
    game = scene("#@#")
    assert kinds(do(game, "retire")) == ["not_yet_a_winner"]
    game.state.won = True
    before = game.epitaph().score
    game.send(do(game, "retire").question.options[0].command)
    assert (game.view().retired, game.view().dead, game.bones()) == (True, True, None)
    assert game.epitaph().score == before + 10_000
    assert kinds(do(game, "wait")) == ["game_over"]


def in_shop(kind):
    game = at_house(kind)
    do(game, "wait")
    return game


def test_a_shop_recharges_a_staff_that_use_has_shown_to_be_spent():
    game = in_shop("magic_shop")
    staff = invent(game, "staff", powers=[[{"effect": "map", "radius": 3}]], charges="1d4+2")
    staff.charges, staff.known_empty = 0, True
    do(game, "recharge", staff)
    assert staff.charges == 6


def test_its_offer_does_not_tell_how_many_charges_are_left():
    def offer(charges):
        game = in_shop("magic_shop")
        game.state.knowledge.known_kinds.append("wand_of_frost")
        give(game, "wand_of_frost", charges=charges)
        return do(game, "recharge").question

    assert offer(0) == offer(5)
    assert offer(0).options


@pytest.mark.parametrize("kind", ["alchemist", "magic_shop"])
def test_shops_sell_dangerous_things_unlabelled_and_none_resells_at_a_gain(kind):
    game = at_house(kind, depth=8, stats={"cha": 30})
    ctx, gambles = truth(game), []
    shop = ctx.level.shops[0]
    for _ in range(40):
        game.state.knowledge.known_kinds = []
        shop.wares, shop.delivery = [], None
        stock.restock(ctx, shop)
        gambles += [ware.item for ware in shop.wares if not ware.item.identified]
    assert any(not ctx.kind(item).value or item.cursed for item in gambles)
    assert all(
        ctx.kind(i).value / 2 <= prices.UNKNOWN_VALUES[ctx.kind(i).category] for i in gambles
    )


def test_mushrooms_have_every_power_of_the_potions():
    def signs(power):
        for effect in power:
            if isinstance(effect, effects.Chance):
                yield from (sign for each in effect.of for sign in signs(each))
            else:
                yield type(effect), getattr(effect, "condition", getattr(effect, "stat", None))

    def powers(category):
        of_it = (kind for kind in content().items.values() if kind.category == category)
        return {sign for kind in of_it for power in kind.powers for sign in signs(power)}

    assert powers("potion") < powers("mushroom")


def test_the_calendar_has_its_days_and_a_year_ages_the_party():
    game = at_house("inn", depth=0)
    ages = [member.age for member in (truth(game).hero, enlist(game))]
    assert game.view().date == "Naksat, nurensbat 1, barem 72"
    for _ in range(27):
        outcome = do(game, "visit", choice="inn", target="stay")
    assert "new_barem" in kinds(outcome)
    assert game.view().date == facts(game)["Date"] == "Dagensat, nurensbat 1, barem 73"
    assert game.view().full_moon
    assert [member.age - 1 for member in game.state.party.members] == ages


@pytest.mark.parametrize(("lost", "flees"), [(20, False), (40, True)])
def test_fear_halves_courage(lost, flees):
    game = arena("#@m......#", foe={"hit_points": 100, "courage": 60, "habits": []})
    foe(game).provoked, foe(game).state = True, "hunting"
    foe(game).members[0].hp -= lost
    foe(game).members[0].conditions["fear"] = 9
    assert ("foe_flees" in [event.kind for event in repeat(game, 2, "wait")]) == flees


def charmed_friend():
    kindly = {"families": ["animal"], "friendliness": 100, "habits": []}
    game = arena("#@m.#", foe=kindly, stats={"cha": 30})
    enact(game, {"effect": "charm"})
    return game


def test_a_charm_wears_off():
    assert [e.kind for e in repeat(charmed_friend(), 201, "wait")].count("charm_fades") == 1


def test_even_on_a_follower():
    game = charmed_friend()
    do(game, "smile", choice="recruit")
    assert len(game.view().party) == 2
    repeat(game, 201, "wait")
    assert len(game.view().party) == 1


def test_speed_doubles_agility():
    game = scene("#@#", stats={"dex": 17})
    enact(game, {"effect": "condition", "condition": "agility", "turns": 9})
    assert game.view().party[0].stats["dex"] == 34


def test_farsee_now_and_then_loses_the_mind_for_a_while():
    game = scene("#@#", hero="human:mage", level=20)
    events = repeat(game, 200, "cast", choice="farsee")
    lost = sum(event.kind == "afflicted" for event in events)
    assert lost
    assert is_about(lost, 200, 5)


@pytest.mark.parametrize(
    ("condition", "percent"),
    [("confusion", 40), ("confusion_2", 60), ("confusion_3", 80), ("confusion_4", 100)],
)
def test_only_the_fourth_confusion_stops_all_casting(condition, percent):
    spell = {"verb": "mutters", "effects": []}
    game = arena("#@.m#", foe={"spells": [spell], "casts": 100}, light="lit")
    while condition not in foe(game).members[0].conditions:
        enact(game, {"effect": "condition", "condition": condition, "turns": 999, "on": "foe"})
    assert "confusion" in game.view().foes[0].conditions
    told = [event.kind for event in repeat(game, 400, "wait")]
    failed, cast = told.count("foe_miscasts"), told.count("foe_casts")
    assert is_about(failed, failed + cast, percent)


@pytest.mark.parametrize(("habit", "always"), [("flies", True), ("glows", False)])
def test_binding_never_fails_on_what_flies(habit, always):
    game = arena(
        "#@.m#",
        foe={"habits": [habit, "stationary"], "depth": [25, 25]},
        hero="human:priest",
        level=6,
    )
    assert (
        "resisted" not in [e.kind for e in repeat(game, 20, "cast", choice="binding")]
    ) == always


@pytest.mark.parametrize(("known", "result"), [(True, "worn"), (False, "too_weak")])
def test_gear_known_to_be_magical_needs_less_strength(known, result):
    game = scene("#@#")
    mail = invent(game, "armour", needs_strength=16, known=known)
    mail.armour_bonus = 1
    assert kinds(do(game, "wear", mail))[0] == result


def test_the_caster_chooses_the_elemental():
    game = scene("#@#", hero="human:mage", level=40, stats={"int": 30})
    options = do(game, "cast", choice="summon_elemental").question.options
    assert [o.id for o in options] == ["earth_elemental", "fire_elemental", "water_elemental"]
    game.send(options[2].command)
    assert game.state.party.members[1].kind == "water_elemental"


def test_a_pixie_breaks_the_whole_partys_fall():
    game = scene("#@#")
    enlist(game, "pixie", "mage")
    assert "floated" in kinds(enact(game, {"effect": "hurt", "damage": 9, "fall": True}))


def test_a_lizard_man_tows_a_laden_party_for_as_long_as_it_likes():
    game = scene("#@WW#")
    invent(game, "tool", weight=120)
    assert kinds(do(game, "forward")) == ["too_laden_to_swim"]
    enlist(game, "lizard_man")
    do(game, "forward")
    assert "drowning" not in [event.kind for event in repeat(game, 30, "wait")]
    assert game.view().at == Cell(2, 1)


def test_a_tending_priest_wakes_the_hero():
    game = scene("#@#", level=30)
    enlist(game, hero_class="priest")
    enact(game, {"effect": "condition", "condition": "sleep", "turns": 50})
    assert game.view().turn < 10
    assert [condition.id for condition in game.view().party[0].conditions] == ["wakefulness"]


def test_the_trainer_adds_to_what_fighting_has_taught():
    game = at_house("hall")
    game.state.party.deepest, truth(game).hero.expertise["sword"] = 1, 30
    for _ in range(3):
        do(game, "visit", choice="trainer", target="sword", text="beginner's")
    assert facts(game)["Sword expertise"] == "85"


def test_the_mystic_blesses_each_gain_in_score_once():
    game = at_house("mystic", gold=0)
    first, second = (kinds(do(game, "visit", choice="mystic")) for _ in range(2))
    assert ("deeds_rewarded" in first, "deeds_rewarded" in second) == (True, False)
    assert [condition.id for condition in game.view().party[0].conditions] == ["blessing"]


def test_vision_maps_further_than_a_scroll():
    def known(use):
        game = scene("#@" + "." * 50 + "#", hero="human:priest", level=40, stats={"int": 30})
        use(game)
        return game.chart().cells.count(b".")

    by_scroll = known(lambda game: do(game, "use", give(game, "scroll_of_mapping")))
    assert known(lambda game: do(game, "cast", choice="vision")) > by_scroll


def test_a_doors_lock_can_be_picked_in_the_dungeon_but_not_on_a_drawn_map():
    def tries(game, level):
        ctx = truth(game)
        level.groups.clear()
        level.set_terrain(ctx.ahead, Terrain.DOOR)
        level.set_fittings([Lock(at=ctx.ahead)])
        return {e.kind for e in repeat(game, 12, "pick_lock", choice="hands")}

    game = arion.start_game("human:rogue", seed=1)
    assert "door_picked" in tries(game, go_to(game, 1).level)
    assert "door_opened" in kinds(do(game, "forward"))
    drawn = scene("#@..#", hero="human:rogue")
    assert tries(drawn, truth(drawn).level) == {"lock_needs_its_key"}
