from collections import Counter

import pytest

from arion.content import effects
from arion.rules.heroes import party
from arion.world.blueprint import MonsterSpot
from support.company import arena, enlist, events
from support.places import go_to
from support.scenes import content, do, give, kinds, truth

ROUTINE = {"cast", "nothing_happens", "flew_off", "resisted", "unaffected"}


def caster_of(spell, row="#@.p.....#", foe="post", seed=1):
    game = arena(row, p=foe, hero="human:mage", level=30, stats={"int": 20}, seed=seed)
    truth(game).hero.taught.append(spell)
    return game


def cast(game, spell):
    truth(game).hero.mana = 50
    outcome = do(game, "cast", member=0, choice=spell)
    while outcome.question and not outcome.events:
        outcome = game.send(outcome.question.options[0].command)
    return outcome


def with_effect(effect):
    return next(s.id for s in content().spells.values() if isinstance(s.effects[0], effect))


@pytest.mark.parametrize("spell", content().spells)
def test_every_spell_has_a_visible_effect(spell):
    first = content().spells[spell].effects[0]
    foe = "ghoul" if getattr(first, "only", None) == "undead" else "drifter"
    asleep = lambda at: MonsterSpot(at=at, kind=foe, count=1, asleep=True)  # noqa: E731
    game = caster_of(spell, "#@.p.......#", asleep)
    ctx = truth(game)
    ctx.hero.hp -= 20
    give(game, "dagger", cursed=True).curse_known = True
    sleeper, dead = enlist(game, order="parry"), enlist(game)
    sleeper.conditions["sleep"] = ctx.hero.conditions["poison"] = 50
    dead.hp = 0
    party.count_losses(ctx)
    if isinstance(first, effects.Transport):
        go_to(game, "last_lock")
        go_to(game, 0)

    def shown():
        told = kinds(cast(game, spell))
        return set(told[told.index("cast") :][:2]) - ROUTINE if "cast" in told else set()

    assert any(shown() for _ in range(6))


def test_skill_with_a_spell_grows_with_use():
    game = arena("#@.#", hero="human:mage", stats={"int": 6})
    before = {spell.id: spell.chance for spell in game.spells()}
    for _ in range(40):
        cast(game, "light")
    after = {spell.id: spell.chance for spell in game.spells()}
    assert [spell for spell in after if after[spell] > before[spell]] == ["light"]


@pytest.mark.parametrize(("ours", "survives"), [(50, True), (30, False)])
def test_the_deathspell_kills_whoever_has_less_life(ours, survives):
    spell = with_effect(effects.Deathspell)
    game = caster_of(spell, foe="drifter")
    truth(game).hero.hp = ours
    told = kinds(cast(game, spell))
    assert ("slain" in told, "died" in told) == (survives, not survives)


def test_bosses_are_immune_to_the_deathspell():
    spell = with_effect(effects.Deathspell)
    game = caster_of(spell, foe="tarrasque")
    assert "unaffected" in kinds(cast(game, spell))


def test_teleport_mostly_goes_home_sometimes_fails_and_never_kills():
    spell, ends = with_effect(effects.Homeward), Counter()
    game = caster_of(spell, "#@.#")
    for _ in range(200):
        go_to(game, 1)
        truth(game).hero.hp = 1
        ends.update(set(kinds(cast(game, spell))))
    assert ends["nothing_happens"] == pytest.approx(40, abs=16)
    assert 2 <= ends["into_rock"] <= 22
    assert not ends["died"]


def test_an_elemental_serves_even_a_full_party_and_only_for_a_while():
    spell = with_effect(effects.Conjure)
    game = caster_of(spell, "#@.#")
    for _ in range(5):
        enlist(game)
    cast(game, spell), cast(game, spell)
    assert [member.follower for member in game.view().party] == [False] * 6 + [True]
    assert any(events(do(game, "wait"), "parted") for _ in range(300))


def test_charm_wins_over_the_living_but_not_the_dead():
    def charmed(foe):
        games = [caster_of("charm", foe=foe, seed=seed) for seed in range(12)]
        for game in games:
            cast(game, "charm")
        return sum(not foe.hostile for game in games for foe in game.view().foes)

    assert charmed("bruiser") >= 3
    assert charmed("ghoul") == 0


@pytest.mark.parametrize(("hero", "knows"), [("human:ranger", True), ("human:fighter", False)])
def test_a_ranger_evaluates_monsters_at_sight(hero, knows):
    game = arena("#@.d#", d="drifter", hero=hero)
    assert ("Hit points" in dict(do(game, "remember", choice="drifter").page.facts)) == knows


def test_armour_hampers_casting_by_half_its_clumsiness():
    game = arena("#@.#", hero="human:mage", stats={"str": 20})
    before = game.spells()[0].chance
    do(game, "wear", give(game, "chain_mail"))
    assert game.spells()[0].chance == before - game.content.items["chain_mail"].clumsiness // 2


def test_the_spell_last_cast_is_listed_first_under_its_old_letter():
    game = arena("#@.#", hero="human:mage", level=20)
    last = do(game, "cast").question.options[-1]
    game.send(last.command)
    first = do(game, "cast").question.options[0]
    assert (first.key, first.label) == (last.key, last.label)


def test_a_spell_on_all_foes_spares_those_who_mean_no_harm():
    game = arena("#d.@.p#", d="drifter", p="post", hero="human:mage", level=30, stats={"int": 20})
    friend, foe = truth(game).level.groups
    friend.attitude = "ignores"
    assert {event.foe for event in events(cast(game, "mindblast_1"), "foe_blasted")} == {foe.id}
