"""The guild's people, the ladders of gear, the houses, and the diary with its relics."""

from itertools import pairwise
from typing import get_args

import pytest

from arion.content.vocabulary import Service
from arion.rules.creatures.profile import decline_of

CAPS = {
    "gnome": (19, 17, 18, 19, 17),
    "gnoll": (20, 13, 17, 21, 11),
    "goblin": (17, 14, 18, 17, 11),
    "kobold": (17, 15, 19, 19, 13),
    "lizard_man": (19, 14, 17, 18, 13),
    "orc": (19, 16, 17, 18, 14),
    "pixie": (16, 18, 21, 16, 17),
    "sprite": (16, 18, 22, 16, 17),
    "troll": (22, 13, 15, 20, 12),
}
STRENGTH = {
    "hard_leather_armour": 8, "ring_mail": 10, "scale_mail": 12, "chain_mail": 14,
    "splint_mail": 16, "banded_mail": 18, "plate_armour": 20, "god_robes": 14, "god_armour": 16,
    "kite_shield": 8, "tower_shield": 12, "giant_shield": 16, "god_shield": 20,
}  # fmt: skip
MIGHT = {
    "club": 16, "flail": 28, "war_hammer": 30, "pitchfork": 32, "spear": 34, "maul": 42,
    "trident": 44, "morning_star": 50, "pike": 52, "bardiche": 58, "halberd": 60,
    "god_knife": 54, "god_mace": 56, "god_axe": 58, "god_sword": 60,
}  # fmt: skip
LONGEST_PAGE = 450


def test_nine_races_are_met_only_at_the_guild_with_phantasies_caps(content):
    hired = [race for race in content.races.values() if not race.classes]
    columns = ("str", "int", "dex", "con", "cha")
    assert {race.id: tuple(race.caps[stat] for stat in columns) for race in hired} == CAPS
    assert all(race.guild_classes for race in hired)


def test_monks_are_met_only_at_the_guild(content):
    assert not any("monk" in race.classes for race in content.races.values())
    assert all("monk" in content.races[race].guild_classes for race in ("human", "elf", "halfling"))


def test_races_have_phantasies_lifespans_and_nobody_starts_old(content):
    long_lived = {"elf": 3000, "dwarf": 200, "gnome": 200, "human": 80}
    for race in content.races.values():
        assert race.lifespan == long_lived.get(race.id) or 40 <= race.lifespan <= 50, race.id
        assert decline_of(race, race.age.most) == 0, race.id


def test_a_starting_kit_is_light_and_asks_for_no_strength(content):
    for hero_class in content.classes.values():
        kit = [(content.items[kind], count) for kind, count in hero_class.kit.items()]
        pounds = sum(kind.weight * count for kind, count in kit)
        assert pounds < (25 if hero_class.id == "mage" else 40), hero_class.id
        assert not any(kind.needs_strength or kind.needs_might for kind, _ in kit), hero_class.id


def test_gear_asks_what_phantasies_does(content):
    assert {kind: content.items[kind].needs_strength for kind in STRENGTH} == STRENGTH
    assert {kind: content.items[kind].needs_might for kind in MIGHT} == MIGHT


@pytest.mark.parametrize("effect", ["Heal", "RestoreMana"])
def test_potions_come_in_ten_grades_and_the_stronger_cost_more(content, effect):
    grades = sorted(
        (kind.powers[0][0].amount.mean, kind.value)
        for kind in content.items.values()
        if kind.id.endswith(("healing", "mana", "life")) and kind.category == "potion"
        if type(kind.powers[0][0]).__name__ == effect
    )
    assert len(grades) == 10
    assert all(weak[0] < strong[0] and weak[1] < strong[1] for weak, strong in pairwise(grades))


def test_every_service_is_offered_and_at_all_hours(content):
    houses = [shop for shop in content.shops.values() if shop.services]
    assert {service for house in houses for service in house.services} == set(get_args(Service))
    assert not any(house.shuts_at_night for house in houses)


def test_the_diary_has_twenty_short_pages_in_order_and_one_to_a_level(content):
    depths = [page.depth for page in content.diary.values()]
    assert depths == sorted(set(depths))
    assert (len(depths), depths[0], depths[-1]) == (20, 1, 24)
    assert all(len(page.text) <= LONGEST_PAGE for page in content.diary.values())


def test_the_diary_leads_to_a_ring_and_a_wand_before_each_great_foe(content):
    found = []
    for page in (page for page in content.diary.values() if page.relic):
        relic = content.items[page.relic]
        ((bane,),) = relic.powers
        boss = content.monsters[bane.monster]
        assert page.depth < page.relic_depth < boss.level
        assert content.conditions[bane.condition].harmful
        assert bane.condition not in boss.wards
        assert relic.frequency == 0
        found.append((boss.id, relic.category))
    bosses = ("balrog", "nikademus", "tarrasque")
    assert sorted(found) == [(boss, relic) for boss in bosses for relic in ("ring", "wand")]
