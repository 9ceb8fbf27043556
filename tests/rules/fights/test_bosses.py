"""The six bosses: their duels, phases, tricks and banes."""

import pytest

from arion.content import effects
from arion.core.geometry import Cell
from arion.rules.creatures.profile import max_hp
from arion.world.blueprint import TrapSpot
from support import tricks
from support.duels import CLASSES, LAIRS, Duel, in_lair, lair_of
from support.scenes import alerted, content, do, give, kinds, refreshed, scene, truth

each_boss = pytest.mark.parametrize("boss", LAIRS)
HALL = ("#########", "#.......#", "#.......#", "#..@B...#", "#.......#", "#.......#", "#########")


def against(boss, *rows, health=100, level=50, **legend):
    """A hero who can outlast it, and the boss, which has that much of its health left."""
    game = scene(*(rows or HALL), B=boss, light="lit", level=level, depth=2, **legend)
    group = next(group for group in game.state.level.groups if group.kind == boss)
    group.members[0].hp = group.members[0].max_hp * health // 100
    group.provoked = True
    return alerted(game, within=8), group


def until(game, group, move, verb="wait"):
    """It is about to make that move, and no other."""
    for _ in range(60):
        if group.move == move:
            return refreshed(game)
        group.recovering |= {
            key: 10**6 for key in game.content.monsters[group.kind].moves if key != move
        }
        do(refreshed(game), verb)
    raise AssertionError(f"no {move}")


def moves_made(game, group, turns=100):
    """The hero goes on shouting beside it, and its health stays as it is."""
    made, hp = set(), group.members[0].hp
    for _ in range(turns):
        do(refreshed(game), "shout")
        group.members[0].hp = hp
        made.add(group.move)
    return made - {None}


def lost(group):
    return 1 - group.members[0].hp / group.members[0].max_hp


def answers(game):
    return {answer.id: answer for answer in game.view().wind_ups[0].answers}


@each_boss
def test_attacking_alone_loses_and_answering_wins(boss):
    def wins(hero_class, seed, *, answers):
        return Duel(in_lair(boss, hero_class, seed), boss, answers=answers).fight()

    classes = ("rogue", "priest")
    assert not all(wins(each, 1, answers=False) for each in classes)
    # Good play loses about one in five of the last two fights, so each hero has two tries.
    assert all(any(wins(each, seed, answers=True) for seed in (1, 2)) for each in classes)


@each_boss
def test_a_wound_up_move_takes_about_a_third_and_never_kills_from_full(boss):
    health = {each: max_hp(content(), truth(in_lair(boss, each)).hero) for each in CLASSES}
    usual = sum(health.values()) / len(health)
    for move in (move for move in content().monsters[boss].moves.values() if move.wind_up):
        for effect in (effect for effect in move.effects if isinstance(effect, effects.Bolt)):
            assert 0.28 < effect.damage.mean / usual < 0.45
            assert effect.damage.most < 0.85 * health["mage"]


@each_boss
def test_each_phase_is_announced_and_changes_what_it_does(boss):
    kind, seen = content().monsters[boss], []
    assert 1 <= len(kind.phases) <= 2
    for phase, health in enumerate([100, *(each.below - 5 for each in kind.phases)], 1):
        game, group = against(boss, "######", "##@B##", "######", health=health)
        told = [event.text for _ in range(4) for event in do(refreshed(game), "wait").events]
        assert [each.begins in told for each in kind.phases].count(True) == phase - 1
        assert group.phase == phase
        seen.append(frozenset(moves_made(game, group, 60)))
        assert all(phase in (kind.moves[key].phases or [phase]) for key in seen[-1])
    assert len(set(seen)) == len(seen)


@pytest.mark.parametrize(
    ("boss", "health", "kind", "most"),
    [
        ("rat_king", 100, "giant_rat", 2),
        ("bishop_morcant", 100, "zombie", 1),
        ("castellan", 50, "orc_soldier", 1),
        ("nikademus", 20, "black_squire", 1),
    ],
)
def test_those_whom_it_calls_do_not_pile_up(boss, health, kind, most):
    game, group = against(boss, health=health)
    called = []
    for _ in range(100):
        moves_made(game, group, 1)
        come = (each for each in game.state.level.groups if each.kind == kind and each.provoked)
        called.append(sum(len(each.members) for each in come))
    assert max(called) == most


def test_a_boss_that_misses_stands_open_and_strikes_a_plain_blow_before_it_winds_up_again():
    game, group = against("balrog")
    do(until(game, group, "burning_sword"), "step_left")
    foe = game.view().foes[0]
    assert ("exposed" in foe.conditions, foe.intent.kind) == (True, "pause")
    do(game, "wait")
    assert game.view().foes[0].intent.kind == "attack"


def test_a_torch_on_the_oil_sets_the_rat_king_ablaze_and_he_calls_no_rats():
    game, group = against("rat_king", "#######", "#@B...#", "#######", level=5)
    game.state.level.surfaces[game.state.level.index(group.at)] = "oil"
    assert "fire_spreads" in kinds(do(game, "fire", give(game, "torch")))
    assert "ablaze" in game.view().foes[0].conditions
    assert "subjects" not in moves_made(game, group, 4)


def test_a_pebble_loses_the_bishop_his_place_but_not_in_the_burial_service():
    game, group = against("bishop_morcant")
    assert "interrupted" in kinds(do(until(game, group, "anathema"), "pebble"))
    for _ in range(2):
        foe = game.view().foes[0]
        assert ("exposed" in foe.conditions, foe.intent.kind) == (True, "pause")
        do(game, "wait")
    game, group = against("bishop_morcant", health=20)
    assert "pebble" not in answers(until(game, group, "burial"))


def test_a_pillar_is_cover_from_the_bishops_anathema():
    game, group = against("bishop_morcant", "#######", "#..@..#", "#..O..#", "#..B..#", "#######")
    group.members[0].conditions["snared"] = 99
    do(game, "forward")
    do(game, "forward")
    until(game, group, "anathema")
    assert "move_dodged" in kinds(do(game, "back"))


def test_the_castellan_charges_into_a_pit_and_lies_there():
    def pit(at):
        return TrapSpot(at=at, kind="spiked_pit", hidden=False)

    game, group = against("castellan", "#@.^..B#", **{"^": pit})
    told = kinds(do(until(game, group, "charge"), "wait"))
    assert ("foe_trapped" in told, "blasted" in told, group.at) == (True, False, Cell(3, 1))
    assert lost(group) == pytest.approx(1 / 6, abs=0.01)
    assert game.view().foes[0].intent.kind == "pause"


def test_on_dead_ground_only_falling_stone_can_reach_the_party():
    game, group = against("nikademus", "####", "#@B#", "####")
    game.state.level.surfaces[game.state.level.index(Cell(1, 1))] = "dead_magic"
    assert moves_made(game, group, 40) == {"falling_stone"}


def test_dead_ground_is_left_unmarked_and_so_is_a_way_out_of_the_word_of_pain():
    game, group = against("nikademus", "#.@B#")
    game.state.level.surfaces[game.state.level.index(Cell(1, 1))] = "dead_magic"
    until(game, group, "word_of_pain")
    assert "move_dodged" in kinds(game.send(answers(game)["step"].command))


def test_water_douses_the_balrog_who_then_cannot_breathe_fire():
    game, group = against("balrog", "#@~B#")
    until(game, group, "burning_sword")
    assert "doused" in game.view().foes[0].conditions
    group.recovering.clear()
    assert "fiery_breath" not in moves_made(game, group, 40)


def test_the_tarrasque_does_not_find_a_party_that_keeps_still():
    game = scene("#@..B#", B="tarrasque", light="lit")
    for _ in range(5):
        do(game, "wait")
    assert game.view().foes[0].state == "busy"


@pytest.mark.parametrize("wall", "#O")
def test_a_pebble_turns_the_tarrasques_charge_into_a_wall_or_a_pillar(wall):
    game, group = against("tarrasque", f"#@B......{wall}.#")
    until(game, group, "blind_charge", "shout")
    told = kinds(game.send(answers(game)["pebble"].command))
    assert {"turns_to_noise", "foe_crashes"} <= set(told)
    assert (group.at, "blasted" in told) == (Cell(8, 1), False)
    assert lost(group) == pytest.approx(0.1, abs=0.01)


def test_no_pebble_is_offered_that_would_bring_the_charge_through_the_party():
    game, group = against("tarrasque", "#...@B...#")
    until(game, group, "blind_charge", "shout")
    do(game, "turn_left")
    do(game, "turn_left")
    assert "pebble" not in answers(game)


def test_pebbles_for_ever_are_no_safe_way_with_the_tarrasque():
    duel = Duel(in_lair("tarrasque"), "tarrasque", answers=True, trick=tricks.pebbles)
    assert not duel.fight()
    assert duel.told["foe_crashes"]
    assert duel.harm > 0.5


@each_boss
@pytest.mark.parametrize("cheat", [tricks.doorway, tricks.sniping])
def test_neither_a_doorway_nor_a_bow_is_safe(boss, cheat):
    duel = Duel(in_lair(boss, "ranger"), boss, answers=True, trick=cheat)
    while duel.harm < 0.1 and duel.boss.members and duel.game.state.turn < 2000:
        duel.act()
    assert duel.harm >= 0.1


@each_boss
def test_a_boss_that_is_left_alone_is_whole_again_before_the_hero_is(boss):
    game, group = against(boss, "#@" + "#" * 12 + ".B.#", health=20)
    hero = truth(game).hero
    hero.hp = max_hp(game.content, hero) // 5
    group.phase = 2
    while lost(group) and hero.hp < max_hp(game.content, hero):
        do(game, "wait")
    assert not lost(group)
    assert group.phase == 1


@pytest.mark.parametrize(
    ("relic", "boss", "health", "move"),
    [
        ("ring_of_true_names", "nikademus", 100, "word_of_pain"),
        ("wand_of_unravelling", "nikademus", 50, "shadow_step"),
        ("ring_of_the_deep_spring", "balrog", 100, "fiery_breath"),
        ("wand_of_dawn", "balrog", 50, "wings"),
        ("ring_of_lullabies", "tarrasque", 100, "bellow"),
        ("wand_of_sundering", "tarrasque", 30, "tail_sweep"),
    ],
)
def test_each_relic_takes_a_move_from_its_boss(relic, boss, health, move):
    game, group = against(boss, "####", "#@B#", "####", health=health)
    assert move in moves_made(game, group, 40)
    item = give(game, relic, known=True, charges=9)
    is_ring = game.content.items[relic].category == "ring"
    if is_ring:
        do(refreshed(game), "wear", item)
    for _ in range(5):
        do(refreshed(game), "use_worn" if is_ring else "use", item)
    assert move not in moves_made(game, group, 40)


@each_boss
def test_its_lair_is_always_built(boss):
    assert lair_of(boss).frequency == 0
    assert lair_of(boss).depth == content().monsters[boss].level
