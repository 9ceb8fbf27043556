from collections import Counter

import pytest

from arion.core.geometry import Cell, Direction
from support.company import at_house, enlist, pick
from support.fights import fight, harm_in, heavy, light, lost, wound_up
from support.rigging import group, plain
from support.scenes import content, do, give, put_on

SPECIALITIES = {
    "quernby": "bag_of_flour",
    "gullhaven": "casting_net",
    "hazelgarth": "deadfall",
    "waxcombe": "skep_of_bees",
    "eelmarket": "pot_of_eel_grease",
    "knell": "hand_gong",
    "scriven": "pale_chalk",
    "tacet": "cowl_of_the_order",
    "wrackham": "wreckers_grapnel",
    "highcairn": "horn_of_stone_mead",
}
SPARK = {"effect": "bolt", "damage": 3}


def use(game, kind):
    return do(game, "use", give(game, kind))


def wait(game, turns):
    return [event for _ in range(turns) for event in do(game, "wait").events]


@pytest.mark.parametrize(("town", "kind"), SPECIALITIES.items())
def test_a_speciality_is_sold_in_one_place_and_never_found(town, kind):
    data, item = content(), content().items[kind]
    stockists = [shop.id for shop in data.shops.values() if kind in (*shop.staples, *shop.sells)]
    assert (stockists, item.frequency) == ([f"{town}_special"], 0)
    game = at_house(f"{town}_special")
    do(game, "wait")
    ware = next(ware for ware in game.view().shop.wares if item.name in ware.name)
    do(game, "buy", ware.letter, choice="fair")
    assert kind in [each.kind for each in game.state.party.pack]


def test_flour_hides_the_party_from_a_foe_that_turns_to_look():
    def is_seen(floured):
        game = plain("#@...m#", light="lit", foe={"habits": ["deaf"]}, aware=False)
        group(game).state, group(game).facing = "asleep", Direction.WEST
        if floured:
            use(game, "bag_of_flour")
        group(game).state = "busy"
        wait(game, 3)
        return group(game).state == "hunting"

    assert (is_seen(False), is_seen(True)) == (True, False)


def test_a_flame_sets_flour_off():
    game = plain("#...@.m#", light="lit")
    use(game, "bag_of_flour")
    for _ in range(3):
        do(game, "back")
    group(game).at = Cell(5, 1)
    do(game, "fire", give(game, "flask_of_oil"))
    wait(game, 2)
    assert game.state.level.clouds[game.state.level.index(Cell(3, 1))].kind == "fire"


def test_a_net_holds_a_foe_while_the_party_walks_off():
    game = fight("#....@m#")
    use(game, "casting_net")
    for _ in range(3):
        do(game, "back")
    assert (game.view().at, group(game).at) == (Cell(2, 1), Cell(6, 1))


def test_a_deadfall_hurts_what_comes_and_lays_it_open():
    game = fight("#@...m#", light="lit")
    use(game, "deadfall")
    wait(game, 2)
    assert lost(game) >= 3
    assert "exposed" in group(game).members[0].conditions


def test_bees_stay_and_madden_whoever_is_among_them():
    game = plain("#@..m#", light="lit")
    use(game, "skep_of_bees")
    wait(game, 8)
    assert lost(game) >= 8
    assert "confusion" in group(game).members[0].conditions


def test_grease_slips_a_snare_for_all_the_party():
    snare = {"effect": "condition", "condition": "snared", "turns": 9, "potency": 100, "on": "all"}
    game = fight("#..@m#", foe=light(snare))
    friend = enlist(game, order="parry")
    friend.conditions["snared"] = 9
    use(game, "pot_of_eel_grease")
    wait(game, 3)
    do(game, "back")
    assert game.view().at == Cell(2, 1)


def test_grease_keeps_a_head_above_deep_water():
    def submerged(greased):
        game = plain("#@WW.m#")
        if greased:
            use(game, "pot_of_eel_grease")
        do(game, "forward", choice="yes")
        assert game.view().at == Cell(2, 1)
        return game.state.party.submerged

    assert (submerged(False) > 0, submerged(True)) == (True, 0)


@pytest.mark.parametrize(("grip", "breaks"), [("firm", True), ("unstoppable", False)])
def test_the_gong_breaks_a_wind_up_from_afar(grip, breaks):
    foe = heavy(marks="line", cells=5, turns=3, grip=grip) | {"depth": [30, 30]}
    game = fight("#@..m#", foe=foe, light="lit")
    while not group(game).wound_up:
        do(game, "wait")
    use(game, "hand_gong")
    assert (group(game).wound_up is None) == breaks


def test_no_spell_reaches_the_chalk_or_leaves_it():
    foe = light(SPARK, magic=True) | {"habits": ["stationary"]}
    game = fight("#@.m#", foe=foe, hero="human:mage", level=3)
    assert harm_in(wait(game, 1))
    assert not harm_in([*use(game, "pale_chalk").events, *wait(game, 3)])
    assert do(game, "cast", choice=game.spells()[0].id).refused


def test_a_fight_in_the_cowl_draws_nobody():
    def is_heard(cowled):
        game = plain("#k..#", "###.#", "#m@.#", "#####", facing="west", k="kobold")
        if cowled:
            put_on(game, "cowl_of_the_order")
        onlooker = next(each for each in game.state.level.groups if each.kind == "kobold")
        do(game, "attack", sure=True)
        return onlooker.state != "busy"

    assert (is_heard(False), is_heard(True)) == (True, False)


def test_the_grapnel_hauls_in_a_foe_that_keeps_away():
    game = fight("#@....m#", foe=light(SPARK) | {"habits": ["keeps_away"]}, light="lit")
    use(game, "wreckers_grapnel")
    assert group(game).at.steps_to(game.view().at) <= 2
    assert "exposed" in group(game).members[0].conditions


def test_stone_mead_stops_a_whole_blow_and_the_feet_too():
    game = wound_up(foe=heavy(turns=3, grip="unstoppable"))
    at = game.view().at
    do(game, "swig", give(game, "horn_of_stone_mead"))
    do(game, "back")
    events = [event for _ in range(3) for event in do(game, "parry").events]
    assert (harm_in(events), game.view().at, group(game).wound_up) == (0, at, None)


def test_a_round_of_the_isle_rolls_fewer_new_wares_than_the_first_towns_smiths():
    shops = content().shops
    rolled = [s for s in shops.values() if s.sells and s.id.rpartition("_")[0] in SPECIALITIES]
    smiths = shops["armoury"], shops["weaponsmith"]
    isle, home = (sum(s.shelves * s.turnover for s in each) for each in (rolled, smiths))
    assert 0 < isle < home
    assert max(Counter(kind for shop in rolled for kind in shop.sells).values()) == 1


@pytest.mark.parametrize("town", SPECIALITIES)
def test_a_hero_can_live_in_any_town(town):
    houses = [shop for shop in content().shops.values() if shop.id.startswith(f"{town}_")]
    staples = {kind for shop in houses for kind in shop.staples}
    categories = {content().items[kind].category for kind in staples}
    assert {"weapon", "armour", "food", "drink", "light", "potion"} <= categories
    assert "scroll_of_word_of_recall" in staples
    services = {service for shop in houses for service in shop.services}
    assert {"inn", "bank", "guild", "bench", "mystic", "raising"} <= services
    assert not any(shop.opens_at for shop in houses)


def test_a_bank_serves_one_who_has_never_been_below():
    game = at_house("quernby_bank", gold=50)
    game.state.party.deepest = 0
    do(game, "visit", choice="bank", target="deposit", text="30")
    assert game.state.party.banked == 30


def test_a_guild_hires_out_its_own_sort():
    game = at_house("scriven_guild")
    races = do(game, "visit", choice="guild")
    assert [option.id for option in races.question.options] == ["human", "elf", "gnome"]
    classes = pick(game, races, "Human").question.options
    assert {option.id for option in classes} == {"mage", "priest"}
    do(game, "visit", choice="guild", target="troll", text="fighter")
    assert game.state.party.candidate is None


def test_highcairns_recruits_are_hardier():
    def rolled(house):
        game = at_house(house)
        do(game, "visit", choice="guild", target="dwarf", text="fighter")
        return game.state.party.candidate.stats

    assert rolled("highcairn_guild") == rolled("guild") | {"con": rolled("guild")["con"] + 2}
