"""The spells are all there, with the figures of Phantasie and SwordThrust."""

import string
from itertools import pairwise

import pytest

NUMERALS = ("I", "II", "III", "IV")
HINDRANCES = ("Confusion", "Weakness", "Binding")
FAMILIES = (
    "Healing", "Fireflash", "Quickness", "Strength", "Protection", "Mindblast", "Flamebolt",
    *HINDRANCES,
)  # fmt: skip
SINGLES = {
    "Charm": 1, "Sleep": 2, "Teleportation": 3, "Resurrection": 4, "Ninja II": 1, "Fear": 2,
    "Dissolve": 3, "Summon Elemental": 4, "Dispel Undead": 1, "Ninja I": 2, "Awaken": 3,
    "Monster Evaluation": 4, "Vision": 1, "Transportation": 2,
}  # fmt: skip
SWORDTHRUST_PRICES = {
    "blast": 3000, "healing_1": 1000, "speed": 5000, "power": 100, "charm": 6000, "fear": 6000,
    "deathspell": 1000, "farsee": 20000, "teleport_home": 30000, "thickskin": 8000,
}  # fmt: skip


def tiers(content, family):
    by_name = {spell.name: spell for spell in content.spells.values()}
    return [by_name[f"{family} {numeral}"] for numeral in NUMERALS]


def rises(figures):
    return all(lower < higher for lower, higher in pairwise(figures))


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_has_four_tiers_which_cost_more_and_come_later(content, family):
    spells = tiers(content, family)
    assert [spell.mana for spell in spells] == [1, 2, 3, 4]
    for caster in content.casters:
        assert rises(spell.levels[caster] for spell in spells if caster in spell.levels)


def test_the_fourteen_singles_cost_what_they_do_in_phantasie(content):
    assert {s.name: s.mana for s in content.spells.values() if s.name in SINGLES} == SINGLES


@pytest.mark.parametrize(
    ("family", "tops"),
    [
        ("Healing", (9, 27, 57, 99)),
        ("Fireflash", (10, 30, 60, 100)),
        ("Mindblast", (5, 11, 44, 81)),
        ("Flamebolt", (7, 31, 57, 66)),
    ],
)
def test_damage_and_healing_have_phantasies_ranges(content, family, tops):
    for spell, top in zip(tiers(content, family), tops, strict=True):
        (effect,) = spell.effects
        assert str(effect.amount if family == "Healing" else effect.damage) == f"1d{top}"


@pytest.mark.parametrize(
    ("family", "gift", "figures"),
    [
        ("Quickness", "pace", [10, 25, 45, 70]),
        ("Strength", "to_damage", [2, 4, 7, 11]),
        ("Protection", "armour", [3 * points for points in (1, 3, 6, 10)]),
    ],
)
def test_boons_reach_the_party_and_do_not_add_up(content, family, gift, figures):
    lower = []
    for spell, figure in zip(tiers(content, family), figures, strict=True):
        *cures, boon = spell.effects
        grants = content.conditions[boon.condition].grants
        assert {effect.on for effect in spell.effects} == {"party"}
        assert getattr(grants, gift) == figure
        assert [ended for cure in cures for ended in cure.conditions] == list(grants.wards) == lower
        lower.append(boon.condition)


@pytest.mark.parametrize("family", HINDRANCES)
def test_higher_hindrances_are_harder_to_shake_off(content, family):
    assert rises(spell.effects[0].potency for spell in tiers(content, family))


def test_the_hall_teaches_swordthrusts_ten_at_a_tenth_of_its_prices(content):
    prices = {spell.id: 10 * spell.price for spell in content.spells.values() if spell.price}
    assert prices == SWORDTHRUST_PRICES


def test_every_spell_can_be_learnt_by_level_25_or_bought(content):
    for spell in content.spells.values():
        assert spell.price or min(spell.levels.values()) <= 25, spell.id


def test_casters_cast_from_the_start_and_have_a_letter_for_every_spell(content):
    assert content.casters == {"mage", "priest", "monk"}
    for caster in content.casters:
        open_to = [s for s in content.spells.values() if caster in s.levels or s.price]
        assert len(open_to) <= len(string.ascii_letters)
        assert any(spell.levels.get(caster) == 1 for spell in open_to)
