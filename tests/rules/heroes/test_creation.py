from statistics import mean

import pytest

from arion.content import effects
from arion.core.errors import HeroError
from arion.core.rng import Rng
from arion.game.creation import preview, roll_hero
from arion.game.game import Game
from arion.rules.heroes.experience import threshold
from support.scenes import arena, content, do, enact, facts, kinds, put_on, repeat, scene, truth

STATS = ("str", "dex", "spe", "con", "int")
RACES = {
    "human": ((0, 0, 0, 0, 0), "fighter mage priest rogue ranger"),
    "elf": ((-1, 1, 0, -1, 1), "fighter mage rogue ranger"),
    "dwarf": ((0, 0, -1, 1, 0), "fighter priest rogue"),
    "halfling": ((-1, 1, 1, -1, 0), "fighter rogue"),
    "ogre": ((3, -1, -1, 1, -1), "fighter priest"),
    "minotaur": ((2, -1, 0, 1, -1), "fighter mage"),
}
CLASSES = {
    "fighter": (1, 0, 1, 1, -1),
    "mage": (-2, 1, 0, -1, 1),
    "priest": (-1, 0, 1, -1, 1),
    "rogue": (-1, 1, 1, 0, 0),
    "ranger": (0, 0, 1, 0, 0),
}
PAIRS = [
    (race, hero_class) for race, (_, classes) in RACES.items() for hero_class in classes.split()
]


class Loaded(Rng):
    """Every die shows the face in `state`, or its highest."""

    def below(self, limit):
        return min(self.state, limit) - 1


def test_exactly_eighteen_pairs_of_race_and_class_are_allowed():
    allowed = []
    for race in content().races:
        for hero_class in content().classes:
            try:
                roll_hero(content(), Rng(1), race, hero_class)
                allowed.append((race, hero_class))
            except HeroError as error:
                assert "choose" in str(error)
    assert sorted(allowed) == sorted(PAIRS)
    assert len(allowed) == 18


@pytest.mark.parametrize(("race", "hero_class"), PAIRS)
@pytest.mark.parametrize("face", [1, 4, 6])
def test_a_stat_is_three_dice_and_both_modifiers_and_never_below_three(race, hero_class, face):
    shown = preview(content(), roll_hero(content(), Loaded(face), race, hero_class)).member.stats
    modifiers = zip(RACES[race][0], CLASSES[hero_class], strict=True)
    assert [shown[stat] for stat in STATS] == [max(3, 3 * face + a + b) for a, b in modifiers]


def test_rerolling_changes_stats_age_height_weight_and_hit_points():
    rng = Rng(1)
    heroes = [roll_hero(content(), rng, "human", "ranger") for _ in range(300)]
    for field in ("age", "height", "weight", "hp"):
        assert len({getattr(hero, field) for hero in heroes}) > 5
    assert mean(hero.stats["cha"] for hero in heroes) == pytest.approx(10.5, abs=0.6)


def test_no_stat_rises_above_thirty():
    game = scene("#@#", stats={"str": 29})
    enact(game, {"effect": "change_stat", "stat": "str", "amount": 5})
    put_on(game, "ring_of_strength")
    assert game.view().party[0].stats["str"] == 30


@pytest.mark.parametrize(("sex", "their"), [("male", "his"), ("female", "her"), ("other", "their")])
def test_sex_changes_only_the_pronouns(sex, their):
    hero = roll_hero(content(), Rng(5), "elf", "mage", sex, "{Jenny}")
    assert hero.stats == roll_hero(content(), Rng(5), "elf", "mage").stats
    shout = do(Game.begin(hero, content(), 1), "shout").events[0]
    assert shout.text == f"{{Jenny}} shouts at the top of {their} voice."


@pytest.mark.parametrize("hero_class", CLASSES)
def test_a_newcomer_starts_equipped_in_town_facing_the_ladder(hero_class):
    game = Game.begin(roll_hero(content(), Rng(1), "human", hero_class), content(), 1)
    assert {"weapon", "body", "light"} <= {item.equipped for item in game.items()}
    assert {"food", "drink"} <= {item.category for item in game.items()}
    assert all(item.identified for item in game.items())
    assert (game.view().depth, game.view().daylight) == (0, 1)
    do(game, "forward")
    assert game.view().actions[0].label == "Climb down"


@pytest.mark.parametrize("hero_class", ["fighter", "rogue", "ranger"])
def test_fighters_rogues_and_rangers_cast_nothing(hero_class):
    assert kinds(do(scene("#@#", hero=f"human:{hero_class}", level=40), "cast")) == ["no_spells"]


def test_mages_cast_mainly_offence_and_priests_mainly_defence():
    def harming_and_guarding(hero_class):
        known = scene("#@#", hero=f"human:{hero_class}", level=50).spells()
        assert len(known) >= 12
        firsts = [content().spells[spell.id].effects[0] for spell in known]
        wards = {key for key, kind in content().conditions.items() if kind.grants.armour > 0}
        harming = sum(isinstance(first, effects.Bolt) for first in firsts)
        mending = sum(isinstance(first, effects.Heal | effects.Cure) for first in firsts)
        return harming, mending + sum(getattr(first, "condition", "") in wards for first in firsts)

    harming, guarding = harming_and_guarding("mage")
    assert harming > guarding
    harming, guarding = harming_and_guarding("priest")
    assert guarding > harming


@pytest.mark.parametrize(
    ("spell", "item"),
    [
        ("identify", "scroll_of_identify"),
        ("remove_curse", "scroll_of_remove_curse"),
        ("light", "scroll_of_light"),
        ("cure_poison", "potion_of_cure_poison"),
    ],
)
def test_the_everyday_magic_is_a_spell_as_well_as_an_item(spell, item):
    assert content().spells[spell].levels
    assert type(content().spells[spell].effects[0]) is type(content().items[item].powers[0][0])


def test_a_spell_costs_its_mana_whether_or_not_it_works():
    game = arena("#@m#", hero="human:mage", stats={"int": 3})
    hero, results = truth(game).hero, set()
    for _ in range(20):
        hero.mana, game.state.turn = 3, 0
        results |= set(kinds(do(game, "cast", choice="fireflash_1")))
        assert hero.mana == 2
    assert {"cast", "spell_failed"} <= results


def test_kills_bring_experience_and_levels_bring_hit_points():
    game = arena("#@m#", foe={"hit_points": 1, "experience": threshold(3)})
    before = int(facts(game)["Hit points"])
    events = repeat(game, 5, "attack")
    assert [event.kind for event in events].count("level_gained") == 2
    assert (game.view().party[0].level, game.view().party[0].experience) == (3, threshold(3))
    assert int(facts(game)["Hit points"]) > before


def test_a_level_lost_and_regained_gives_the_same_hit_points():
    game = scene("#@#", level=6)
    before = game.view().party[0].max_hp
    assert "level_lost" in kinds(enact(game, {"effect": "experience", "percent": -30}))
    assert game.view().party[0].max_hp < before
    enact(game, {"effect": "experience", "percent": 60})
    assert game.view().party[0].max_hp == before
