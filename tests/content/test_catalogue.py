"""The shipped content is broad, varied, findable and true to the manuals' figures."""

from collections import defaultdict
from typing import get_args

import msgspec
import pytest

from arion.content import effects
from arion.content.items import DISGUISED_WEIGHTS
from arion.content.vocabulary import Category, Family, Habit, Noise, Slot
from arion.rules.items.loot import at_depth, fits
from arion.rules.monsters.bands import LARGEST_GROUP

DEPTHS = range(1, 26)
LONGEST_DESCRIPTION = 150
ELEMENTS = {"acid", "cold", "fire", "lightning"}


def effects_in(value):
    """Every effect in a definition or in a collection of them, however deeply nested."""
    if isinstance(value, effects.Effect):
        yield value
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    elif isinstance(value, dict):
        value = tuple(value.values())
    if isinstance(value, tuple):
        for part in value:
            yield from effects_in(part)


def twins(entries, likeness):
    alike = defaultdict(list)
    for entry in entries.values():
        alike[likeness(entry)].append(entry.id)
    return [ids for ids in alike.values() if len(ids) > 1]


def behaviour(monster):
    """What a monster does, with no name, number or sound in it."""

    def deeds(part):
        words = ("element", "condition", "what", "stat", "monster", "leech")
        return frozenset(
            (type(effect), *(getattr(effect, word, None) for word in words))
            for effect in effects_in(part)
        )

    return (
        len(monster.attacks),
        deeds(monster.attacks),
        frozenset(
            (deeds(move), move.wind_up and move.wind_up.marks)
            for move in monster.repertoire.values()
        ),
        deeds(monster.on_death),
        frozenset(monster.habits),
        monster.disguise,
        monster.mimics is not None,
        monster.group.most > 1,
        monster.courage < 100,
    )


def use(magic):
    """Everything about an item or an ego but its words, its price and where it is found."""
    labels = {"id", "name", "plural", "picture", "description", "value", "depth", "frequency"}
    return repr([pair for pair in msgspec.structs.asdict(magic).items() if pair[0] not in labels])


def test_there_is_plenty_of_everything(content):
    assert len(content.monsters) >= 180
    assert len(content.items) >= 330
    assert len(content.spells) >= 60
    assert len(content.races) >= 15
    assert len(content.classes) >= 6
    assert sum(ego.unique for ego in content.egos.values()) >= 16
    assert len(content.traps) >= 16


@pytest.mark.parametrize("depth", DEPTHS)
def test_every_depth_brings_new_monsters_and_keeps_a_mixture(content, depth):
    met = [kind for kind, _ in at_depth(content.monsters.values(), depth)]
    assert sum(kind.level == depth and "unique" not in kind.habits for kind in met) >= 2
    assert len({kind.noise for kind in met}) >= 5


def test_no_two_monsters_differ_by_name_or_numbers_alone(content):
    assert twins(content.monsters, lambda kind: (behaviour(kind), kind.noise)) == []


def test_no_two_monsters_that_share_a_level_behave_alike(content):
    for depth in DEPTHS:
        met = {kind.id: kind for kind, _ in at_depth(content.monsters.values(), depth)}
        assert twins(met, behaviour) == []


def test_monsters_use_the_whole_vocabulary(content):
    monsters = content.monsters.values()
    wind_ups = [move.wind_up for kind in monsters for move in kind.moves.values() if move.wind_up]
    noises = {each.noise for each in (*monsters, *wind_ups) if each.noise}
    assert noises | {"bleating"} == set(get_args(Noise))  # which is in an adventure
    for_authors = {"seeks_light", "shuns_light", "headlong"}
    assert {habit for kind in monsters for habit in kind.habits} | for_authors == set(
        get_args(Habit)
    )
    assert {family for kind in monsters for family in kind.families} == set(get_args(Family))
    assert {kind.disguise for kind in monsters} == {None, "bones", "chest", "statue"}


def test_every_monster_fits_an_encounter(content):
    for kind in content.monsters.values():
        assert 0 < len(kind.description) <= LONGEST_DESCRIPTION, kind.id
        assert kind.group.most <= (1 if "unique" in kind.habits else LARGEST_GROUP), kind.id
        assert kind.attacks or kind.repertoire, kind.id


def test_no_monster_can_keep_a_hero_helpless(content):
    for kind in content.monsters.values():
        sudden = [move for move in kind.repertoire.values() if not move.wind_up]
        powers = [deed.effects for deed in (*kind.attacks, *sudden)] + [kind.on_death]
        certain = [effect for power in powers for effect in power]
        for effect in effects_in(kind):
            afflicts = isinstance(effect, effects.Condition)
            if afflicts and content.conditions[effect.condition].helpless:
                assert effect not in certain, kind.id
                assert effect.turns.most <= 3, kind.id


def test_no_attack_afflicts_the_attacker_by_mistake(content):
    blows = [kind.on_hit for kind in (*content.items.values(), *content.egos.values())]
    harms = effects.DrainStat | effects.Curse | effects.Experience | effects.Enchant
    for effect in effects_in((content.monsters, *blows)):
        afflicts = isinstance(effect, effects.Condition)
        if isinstance(effect, harms) or (afflicts and content.conditions[effect.condition].harmful):
            assert effect.on != "self", effect


def test_townspeople_stay_in_town_and_are_worth_no_experience(content):
    townspeople = [kind for kind in content.monsters.values() if kind.level == 0]
    assert {(kind.depth, kind.experience) for kind in townspeople} == {((0, 0), 0)}
    assert sum("peaceful" in kind.habits for kind in townspeople) > len(townspeople) / 2


def test_each_region_ends_in_a_boss(content):
    bosses = [kind for kind in content.monsters.values() if "boss" in kind.habits]
    assert sorted(kind.level for kind in bosses) == [5, 10, 13, 15, 20, 25]
    assert all("unique" in kind.habits and not kind.frequency for kind in bosses)
    assert content.monsters["nikademus"].level == 15


def test_a_lost_hero_has_one_shape_to_take_at_every_depth(content):
    ghosts = [kind for kind in content.monsters.values() if "haunts" in kind.habits]
    haunted = [depth for kind in ghosts for depth in range(kind.depth[0], kind.depth[1] + 1)]
    assert sorted(haunted) == list(range(1, 100))
    assert not any(kind.frequency for kind in ghosts)


@pytest.mark.parametrize("depth", DEPTHS)
def test_a_friend_can_be_made_at_every_depth(content, depth):
    assert any(kind.friendliness >= 40 for kind, _ in at_depth(content.monsters.values(), depth))


def test_the_balrog_is_cunning_but_feels_the_cold(content):
    balrog = content.monsters["balrog"]
    assert {"escapes", "regenerates"} <= set(balrog.habits)
    assert {"sleep", "fear", "confusion"} <= set(balrog.wards)
    assert "cold" not in balrog.resists


def test_no_two_items_or_egos_are_the_same_in_use(content):
    useful = {name: kind for name, kind in content.items.items() if kind.category != "valuable"}
    assert twins(useful, use) == []
    assert twins(content.egos, use) == []


def test_there_are_items_of_every_category_and_for_every_slot(content):
    assert {kind.category for kind in content.items.values()} == set(get_args(Category))
    slots = {kind.slot for kind in content.items.values()}
    assert slots >= set(Slot) - {Slot.SPARE, Slot.RIGHT_RING}


def test_every_launcher_has_ammunition_and_multiplies_it_by_two_to_four(content):
    launchers = [kind for kind in content.items.values() if kind.category == "launcher"]
    missiles = {kind.missile for kind in content.items.values() if kind.category == "ammunition"}
    assert {kind.missile for kind in launchers} == missiles
    assert {kind.multiplier for kind in launchers} == {2, 3, 4}


def test_quartz_has_a_gem_to_give_at_every_depth(content):
    gems = [kind for kind in content.items.values() if kind.mined]
    assert all(at_depth(gems, depth) for depth in DEPTHS)


def test_what_is_used_up_has_at_most_one_power(content):
    assert [k.id for k in content.items.values() if not k.is_individual and len(k.powers) > 1] == []


@pytest.mark.parametrize("category", DISGUISED_WEIGHTS)
def test_there_are_looks_to_spare(content, category):
    looks = {look.name for look in content.looks.values() if look.category == category}
    assert len(looks) > sum(kind.category == category for kind in content.items.values())


def test_every_effect_and_every_condition_is_used(content):
    used = list(effects_in(vars(content)))
    assert {type(effect) for effect in used} == set(get_args(effects.AnyEffect))
    brought_on = {e.condition for e in used if isinstance(e, effects.Condition | effects.Bane)}
    brought_on |= {kind.failing.condition for kind in content.monsters.values() if kind.failing}
    by_the_rules = {"unconscious", "off_guard", "cowed", "steadied", "in_cover"}
    assert brought_on | by_the_rules == set(content.conditions)


def test_every_ego_can_be_found(content):
    findable = {
        ego.id
        for depth in DEPTHS
        for ego, _ in at_depth(content.egos.values(), depth)
        if any(fits(ego, kind) for kind, _ in at_depth(content.items.values(), depth))
    }
    assert findable == set(content.egos)


def test_an_artifact_is_one_particular_thing(content):
    for ego in content.egos.values():
        if ego.unique:
            assert sum(fits(ego, kind) for kind in content.items.values()) == 1, ego.id


@pytest.mark.parametrize(
    ("ego", "slays", "sees_invisible"),
    [
        ("defender", {}, True),
        ("frost_brand", {"fiery": 1.5}, False),
        ("flame_tongue", {"frosty": 1.5, "flammable": 1.5}, False),
        ("holy_avenger", {"evil": 2, "undead": 3}, True),
        ("slay_dragon", {"dragon": 4}, False),
        ("slay_evil", {"evil": 2}, False),
        ("slay_animal", {"animal": 2}, False),
        ("slay_undead", {"undead": 3}, True),
    ],
)
def test_weapon_egos_have_morias_multipliers(content, ego, slays, sees_invisible):
    assert content.egos[ego].slays == slays
    assert ("sees_invisible" in content.egos[ego].grants.traits) == sees_invisible


def test_the_defender_and_the_holy_avenger_guard_their_wielder(content):
    defender, avenger = content.egos["defender"].grants, content.egos["holy_avenger"].grants
    assert min(defender.armour, defender.stealth, avenger.armour, avenger.stats["str"]) > 0
    assert set(defender.resists) == ELEMENTS
    assert defender.wards == ("paralysis",)
    assert {"feather_fall", "regenerates"} <= set(defender.traits)


def test_armour_resists_one_element_or_all_four(content):
    for element in ELEMENTS:
        assert content.egos[f"resist_{element}"].grants.resists == (element,)
    assert set(content.egos["resistance"].grants.resists) == ELEMENTS


@pytest.mark.parametrize(
    ("crown", "stats", "gifts"),
    [
        ("might", {"str", "dex", "con"}, {"slowness", "paralysis"}),
        ("magi", {"int"}, ELEMENTS),
        ("lordliness", {"int", "cha"}, set()),
        ("seeing", set(), {"sees_invisible"}),
        ("regeneration", set(), {"regenerates"}),
        ("beauty", {"cha"}, set()),
    ],
)
def test_crowns_give_what_morias_do(content, crown, stats, gifts):
    grants = content.egos[crown].grants
    assert {stat for stat, bonus in grants.stats.items() if bonus > 0} == stats
    assert {*grants.resists, *grants.wards, *grants.traits} == gifts
    assert (grants.search > 0) == (crown == "seeing")


def test_traps_await_in_floors_and_chests_at_every_depth(content):
    for depth in DEPTHS:
        traps = at_depth(content.traps.values(), depth)
        assert {place for trap, _ in traps for place in trap.set_in} == {"floor", "chest"}
    assert all("Edda" in trap.springs.format(who="Edda") for trap in content.traps.values())


@pytest.mark.parametrize(
    ("shop", "needs"),
    [
        ("general_store", {"ration", "waterskin", "torch", "flask_of_oil", "iron_spike", "shovel"}),
        ("temple", {"scroll_of_word_of_recall", "scroll_of_remove_curse", "potion_of_healing"}),
    ],
)
def test_what_a_hero_cannot_do_without_is_always_on_sale(content, shop, needs):
    assert needs <= set(content.shops[shop].staples)
    assert not content.shops[shop].shuts_at_night


def test_the_magic_shop_is_the_dearest(content):
    assert max(content.shops.values(), key=lambda shop: shop.markup).id == "magic_shop"
