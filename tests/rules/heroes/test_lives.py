"""A hero from the first roll to the last death: levels, spells, raisings and the score."""

import pytest

from arion.core.errors import HeroError
from arion.core.rng import Rng
from arion.rules.heroes.creation import roll_hero, trade_stats
from support.company import enlist
from support.rigging import (
    HIGHEST,
    LOWEST,
    LoadedRng,
    alone,
    don,
    figures,
    hero,
    odds,
    odds_of,
    plain,
    rig,
    shown,
    told,
)
from support.scenes import amended, content, do, enact, give, is_about, kinds, scene

DEATH = {"effect": "hurt", "damage": 9999}


def rolled(luck, hero_class="fighter", **details):
    return roll_hero(content(), LoadedRng(0, luck, luck), "human", hero_class, **details)


@pytest.mark.parametrize(
    ("luck", "charisma", "left_hand", "vigour"), [(LOWEST, 3, 25, 5), (HIGHEST, 18, 99, 10)]
)
def test_the_worst_and_the_best_that_can_be_rolled(luck, charisma, left_hand, vigour):
    one = rolled(luck)
    assert (one.stats["cha"], one.left_hand) == (charisma, left_hand)
    assert one.hit_rolls == [content().classes["fighter"].hit_die + vigour]


def test_a_hero_keeps_the_name_given_or_gets_one_of_the_race():
    assert rolled(LOWEST, name=" Zed ").name == "Zed"
    assert rolled(LOWEST, name=" ").name in content().races["human"].names


@pytest.mark.parametrize(
    ("give_up", "gain", "allowed"), [(5, 29, True), (4, 10, False), (10, 30, False)]
)
def test_a_trade_of_stats_stays_between_three_and_thirty(give_up, gain, allowed):
    one = rolled(HIGHEST, "mage")
    one.stats |= {"con": give_up, "int": gain}
    if not allowed:
        with pytest.raises(HeroError):
            trade_stats(content(), one, "con", "int")
        return
    traded = trade_stats(content(), one, "con", "int")
    assert (traded.stats["con"], traded.stats["int"], one.stats["con"]) == (3, 30, 5)
    assert traded.hp < one.hp and traded.mana > one.mana


def test_a_newcomer_knows_their_kit_and_holds_one_of_each_thing():
    game = scene("#@#", hero="human:ranger")
    items = game.items()
    assert game.view().gold == 200
    assert all(item.identified for item in items)
    assert len({item.letter for item in items}) == len(items)
    held = {item.equipped: (item.kind, item.count) for item in items if item.equipped}
    assert (held["weapon"], held["spare"], held["light"]) == (
        ("short_sword", 1),
        ("short_bow", 1),
        ("torch", 1),
    )


def test_a_kind_with_no_look_left_to_hide_behind_is_known():
    entry = {"kind": "ring", "depth": [1, 1]}
    game = scene("#@#", data=amended(content(), items={f"band_{n}": entry for n in range(60)}))
    give(game, "band_59")
    give(game, "ring_of_speed")
    assert [item.kind for item in game.items()[-2:]] == ["band_59", None]


@pytest.mark.parametrize(("level", "span"), [(1, (0, 20)), (2, (20, 70)), (10, (3780, 5150))])
def test_each_level_costs_more_than_the_last(level, span):
    assert shown(alone(level=level)).level_span == span


def slay_for(experience, **options):
    game = plain(foe={"hit_points": 1, "experience": experience}, **options)
    return game, lambda: enact(game, {"effect": "bolt", "damage": 9})


@pytest.mark.parametrize(("experience", "level"), [(19, 1), (20, 2), (70, 3), (10**7, 50)])
def test_a_level_is_reached_exactly_at_its_cost_up_to_the_fiftieth(experience, level):
    game, slay = slay_for(experience)
    assert kinds(slay()).count("level_gained") == level - 1
    assert shown(game).level == level


@pytest.mark.parametrize("luck", [LOWEST, HIGHEST])
def test_a_level_adds_what_it_rolls_to_what_the_hero_has_and_tells_of_new_spells(luck):
    game, slay = slay_for(70, hero="human:mage", stats={"int": 14}, luck=luck)
    hero(game).hp, hero(game).mana, game.state.party.food = 50, 0, 0
    before, spells = shown(game), len(game.spells())
    learnt = kinds(slay()).count("spell_learnt")
    after, roll = shown(game), 2 if luck == LOWEST else game.content.classes["mage"].hit_die
    assert hero(game).hit_rolls[1:] == [roll, roll]
    assert after.max_hp - after.hp == before.max_hp - before.hp
    assert after.mana == after.max_mana - before.max_mana > 0
    assert learnt == len(game.spells()) - spells > 0


@pytest.mark.parametrize(("percent", "level"), [(-1, 4), (-100, 2), (-900, 1)])
def test_a_drain_costs_levels_but_never_the_first(percent, level):
    game = alone(level=5)
    assert "level_lost" in kinds(enact(game, {"effect": "experience", "percent": percent}))
    assert (shown(game).level, shown(game).experience == 0) == (level, level == 1)


def test_shares_of_experience_are_rounded_up_and_the_conjured_take_none():
    game, slay = slay_for(7)
    enlist(game, order="parry")
    enact(game, {"effect": "conjure", "monsters": ["dummy"], "turns": 9})
    slay()
    assert [member.experience for member in game.view().party] == [4, 4, 0]


def mage(learnt_at=1, mana=2, **options):
    game = alone(hero="human:mage", **options)
    effects = [{"effect": "heal", "amount": 1}]
    levels = {"mage": learnt_at} if learnt_at else {}
    spell = {"description": "", "mana": mana, "levels": levels, "effects": effects}
    game.content = amended(game.content, spells={"cantrip": spell})
    hero(game).taught.append("cantrip")
    return game


@pytest.mark.parametrize(
    ("options", "percent"),
    [({}, 78), ({"stats": {"int": 13}}, 84), ({"level": 4}, 84), ({"level": 30}, 98),
     ({"learnt_at": 2}, 58), ({"learnt_at": None}, 58)],
)  # fmt: skip
def test_casting_goes_by_intelligence_and_mastery_and_is_harder_unschooled(options, percent):
    assert odds_of("cast", lambda: mage(**options), "cast", choice="cantrip") == percent
    assert [s.chance for s in mage(**options).spells() if s.id == "cantrip"] == [percent]


def test_armour_leaves_a_caster_a_chance_in_four_and_confusion_halves_it():
    game = mage()
    don(game, clumsiness=300)
    assert game.spells()[0].chance == 25
    hero(game).conditions["confusion"] = 9
    assert game.spells()[0].chance == 12


def test_a_spell_tells_that_it_failed_or_that_it_did_nothing():
    assert kinds(do(mage(luck=HIGHEST), "cast", choice="cantrip")) == ["spell_failed"]
    assert kinds(do(mage(), "cast", choice="cantrip")) == ["cast", "nothing_happens"]


@pytest.mark.parametrize(("skill", "percent"), [(0, 30), (24, 30), (25, 0)])
def test_a_spell_that_works_may_add_a_point_of_skill_up_to_a_limit(skill, percent):
    def learns(luck):
        game = mage(luck=luck)
        hero(game).spell_skill = {"cantrip": skill} if skill else {}
        do(game, "cast", choice="cantrip")
        return hero(game).spell_skill.get("cantrip") == skill + 1

    assert odds(learns) == percent


@pytest.mark.parametrize(
    ("constitution", "luck", "turns"), [(12, 0.5, 1), (11, LOWEST, 5), (11, HIGHEST, 9)]
)
def test_a_spell_beyond_all_ones_stamina_costs_four_to_eight_turns(constitution, luck, turns):
    game = mage(stats={"con": constitution}, luck=luck)
    hero(game).mana = 0
    do(game, "cast", choice="cantrip", text="anyway")
    assert game.view().turn == turns


@pytest.mark.parametrize(
    ("constitution", "percent"), [(3, 10), (6, 10), (7, 25), (9, 75), (10, 100)]
)
def test_a_raising_is_a_quarter_less_likely_for_each_point_below_ten(constitution, percent):
    def is_raised(luck):
        game = alone(stats={"con": constitution}, luck=luck)
        return "raised" in kinds(enact(game, DEATH))

    assert is_raised((percent - 0.5) / 100)
    assert percent == 100 or not is_raised((percent + 0.5) / 100)


def test_the_raised_wake_whole_and_half_fed_with_nothing_left_over():
    game = alone(hero="human:mage")
    party, companion = game.state.party, enlist(game)
    hero(game).conditions["fear"] = companion.conditions["fear"] = party.recall_in = 50
    hero(game).fatigue, hero(game).mana, party.food, party.water, party.gold = 9, 0, 5, 2000, 77
    outcome = enact(game, DEATH)
    assert figures(outcome, "gold_left_behind") == [77]
    assert [event.hero for event in told(outcome, "died")] == [0]
    view, risen = game.view(), shown(game)
    assert (risen.hp, risen.mana, risen.stamina) == (
        risen.max_hp,
        risen.max_mana,
        risen.max_stamina,
    )
    assert [member.conditions for member in view.party] == [(), ()]
    assert (view.recalling, party.food, party.water, hero(game).age) == (False, 1500, 2000, 23)


def test_one_who_dies_on_the_way_down_is_lost_where_they_stood():
    game = alone(stats={"con": 3})
    before = game.view().level
    outcome = enact(game, {"effect": "change_level", "levels": 1}, DEATH)
    assert "lost_for_good" in kinds(outcome)
    assert (game.view().level, hero(game).hp) == (before, 0)


def test_the_score_counts_experience_gold_depth_uniques_and_victory():
    game = alone()
    state, scores = game.state, []
    state.party.gold = state.party.deepest = 0
    for part, field, value in (
        (hero(game), "experience", 7),
        (state.party, "gold", 500),
        (state.party, "deepest", 3),
        (state, "slain", ["dummy"]),
        (state, "won", True),
    ):
        setattr(part, field, value)
        scores.append(game.epitaph().score)
    assert scores == [7, 107, 707, 957, 50_957]


def test_each_raising_takes_a_tenth_of_the_score_and_the_last_death_nothing():
    game = alone(stats={"con": 3})
    game.state.party.gold = game.state.party.deepest = 0
    hero(game).experience, hero(game).deaths = 1000, 2
    assert game.epitaph().score == 810
    enact(rig(game, HIGHEST), DEATH)
    assert (game.view().dead, game.epitaph().score) == (True, 810)


def test_a_stat_is_not_traded_for_itself():
    with pytest.raises(HeroError):
        trade_stats(content(), rolled(HIGHEST), "str", "str")


@pytest.mark.parametrize(("hp", "gains"), [(1, True), (0, False)])
def test_a_new_level_adds_to_the_hit_points_of_the_living_only(hp, gains):
    game, slay = slay_for(100)
    companion = enlist(game, order="parry")
    companion.hp, game.state.party.food = hp, 0
    slay()
    assert (companion.level, companion.hp > hp) == (2, gains)


def test_skill_with_a_spell_adds_to_its_chance():
    game = mage()
    hero(game).spell_skill["cantrip"] = 7
    assert [spell.chance for spell in game.spells() if spell.id == "cantrip"] == [85]


def test_three_scroll_titles_in_ten_are_in_the_heros_own_tongue():
    games = [scene("#@#", seed=seed) for seed in range(12)]
    scrolls = [kind.id for kind in content().items.values() if kind.category == "scroll"]
    known = sum(kind in game.state.knowledge.known_kinds for game in games for kind in scrolls)
    assert is_about(known, len(scrolls) * len(games), 30)


def test_a_name_may_have_sixty_four_letters():
    assert len(rolled(LOWEST, name="n" * 64).name) == 64
    with pytest.raises(HeroError):
        rolled(LOWEST, name="n" * 65)


@pytest.mark.parametrize(("sex", "unfit"), [("male", "female_names"), ("female", "male_names")])
def test_a_given_name_fits_the_pronouns_and_changes_no_roll(sex, unfit):
    data = content()
    for race in (race for race in data.races.values() if race.classes):
        assert set(getattr(race, unfit)) < set(race.names)
        for seed in range(20):
            hero, other = (
                roll_hero(data, Rng(seed), race.id, race.classes[0], each)
                for each in (sex, "other")
            )
            assert hero.name not in getattr(race, unfit)
            assert hero.stats == other.stats
    assert "Isolde" in data.races["human"].female_names
