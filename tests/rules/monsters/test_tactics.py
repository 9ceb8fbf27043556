"""What a monster does in a fight, and how it gets about."""

import pytest

from arion.core.geometry import Cell, Direction
from arion.formulas.stealth import SEEN_BY_DAY
from arion.rules.monsters.perception import AMBUSH_RANGE
from arion.world.blueprint import Jam, Lock
from support.rigging import (
    HIGHEST,
    LIVING,
    LOWEST,
    MIDDLING,
    MOBILE,
    band,
    casting,
    count,
    group,
    hitting,
    lying,
    odds,
    odds_of,
    on_floor,
    plain,
    rig,
    told,
    waiting,
)
from support.scenes import do, enact, kinds

ZAP = casting({"effect": "bolt", "damage": 1})


def hunted(rows, **options):
    game = plain(rows, **options) if isinstance(rows, str) else plain(*rows, **options)
    group(game).state, group(game).goal = "hunting", game.view().at
    return game


def memory(game):
    return game.state.knowledge.monsters["dummy"]


def test_a_monster_casts_as_often_as_its_kind_does_and_each_spell_is_remembered_once():
    assert odds_of("foe_casts", lambda: plain(foe=ZAP | {"casts": 30}), "wait") == 30
    game = plain(foe=ZAP | {"spells": ZAP["spells"] * 2})
    for luck in (HIGHEST, HIGHEST, LOWEST, LOWEST):
        do(rig(game, luck), "wait")
    assert memory(game).moves == ["spell 2", "spell 1"]


@pytest.mark.parametrize(("cells", "casts"), [(6, True), (7, False)])
def test_spells_reach_six_cells(cells, casts):
    game = hunted("#@" + "." * (cells - 1) + "m#", foe=ZAP)
    assert ("foe_casts" in kinds(do(game, "wait"))) == casts


@pytest.mark.parametrize(("size", "blows"), [(3, 0), (4, 3)])
def test_with_a_back_rank_to_cast_the_front_fights_too(size, blows):
    seen = kinds(do(plain(m=band(size), foe=ZAP | hitting(1)), "wait"))
    assert (seen.count("foe_casts"), seen.count("hurt")) == (1, blows)


def test_the_caster_is_the_rearmost_who_is_able():
    game = plain(m=band(3), foe=casting({"effect": "condition", "condition": "might", "turns": 9}))
    group(game).members[2].conditions["paralysis"] = 9
    do(game, "wait")
    assert ["might" in each.conditions for each in group(game).members] == [False, True, False]


def test_a_confused_monster_mostly_staggers():
    def is_harmless(luck):
        game = plain(foe=hitting(1))
        group(game).members[0].conditions["confusion"] = 9
        return not told(do(rig(game, MIDDLING, checks=luck), "wait"), "hurt") or luck < 0.1

    assert odds(is_harmless) == 60


@pytest.mark.parametrize(("cells", "closes"), [(2, 25), (3, 25), (4, 0)])
def test_one_that_keeps_away_seldom_closes_in(cells, closes):
    def comes(luck):
        game = hunted("#@" + "." * (cells - 1) + "m#", foe={"habits": ["keeps_away"]}, luck=luck)
        do(game, "wait")
        assert "keeps_away" in memory(game).facts
        return group(game).at.x == cells

    assert odds(comes) == closes


def test_and_backs_off_half_the_time_unless_it_is_cornered():
    def backs_off(luck, rows):
        game = plain(rows, foe=hitting(1) | {"habits": ["keeps_away"]})
        return not {"hurt", "critically_hurt"} & {*kinds(do(rig(game, 0.5, checks=luck), "wait"))}

    assert odds(lambda luck: backs_off(luck, "#@m.#")) == 50
    assert not backs_off(0.2, "#@m#")


@pytest.mark.parametrize(
    ("body", "level", "percent"), [(LIVING, 5, 20), (LIVING, 30, 10), ({}, 5, 0)]
)
def test_the_living_rest_with_the_share_of_their_stamina_that_is_spent(body, level, percent):
    def tired():
        game = plain(foe=body | {"depth": [level, level]})
        group(game).fatigue = 10
        return game

    assert odds_of("foe_rests", tired, "wait") == percent


def test_a_round_tires_a_monster_by_one_and_a_rest_restores_two_and_strikes_no_blow():
    game = plain(foe=LIVING | hitting(1))
    assert count(waiting(game, 3), "hurt") == group(game).fatigue == 3
    group(game).plan = None
    assert [(kinds(do(rig(game, LOWEST), "wait")), group(game).fatigue) for _ in "12"] == [
        (["foe_rests"], 1),
        (["foe_rests"], 0),
    ]


@pytest.mark.parametrize(
    ("body", "left"), [(LIVING, ["apple", "mace"]), ({}, ["apple", "dagger", "mace"])]
)
def test_one_with_hands_spends_a_turn_on_taking_up_one_weapon(body, left):
    def post(at):
        return [band(1)(at), *(lying(kind)(at) for kind in ("apple", "dagger", "mace"))]

    game = plain(m=post, foe=body | hitting(1))
    story = [event.kind for event in waiting(game, 2)]
    assert story == ["foe_arms" if body else "hurt", "hurt"]
    assert [item.kind for item in on_floor(game)] == left


def test_breeders_fill_their_group_then_found_another_and_stop_after_eight_births():
    def nest(**options):
        return plain(
            "#@m.#", m=band(5), foe={"habits": ["stationary", "breeds"], "hit_points": 3}, **options
        )

    assert odds_of("foe_breeds", nest, "wait") == 12
    game = nest(luck=LOWEST)
    waiting(game, 2)
    groups = game.state.level.groups
    assert [(len(g.members), g.full_hp, g.generation) for g in groups] == [(6, 18, 2), (1, 3, 2)]
    waiting(game, 12)
    assert ([len(g.members) for g in groups], groups[0].generation) == ([6, 6], 8)
    assert "breeds" in memory(game).facts


@pytest.mark.parametrize(
    ("habits", "life", "regained"),
    [
        ([], 400, 0),
        (["regenerates"], 400, 8),
        (["regenerates", "boss"], 400, 2),
        (["regenerates"], 10, 1),
    ],
)
def test_some_monsters_regenerate_and_a_boss_more_slowly(habits, life, regained):
    game = plain(foe={"habits": ["stationary", *habits], "hit_points": life})
    group(game).members[0].hp = 1
    do(game, "wait")
    assert group(game).members[0].hp == 1 + regained
    assert ("regenerates" in memory(game).facts) == bool(regained)


@pytest.mark.parametrize(("wound", "flees"), [(40, False), (41, True)])
def test_a_monster_flees_once_it_has_lost_more_than_its_courage(wound, flees):
    game = plain("#@m...#", foe=MOBILE | {"hit_points": 100, "courage": 40})
    assert ("foe_flees" in kinds(enact(game, {"effect": "bolt", "damage": wound}))) == flees
    assert (group(game).at.x, "flees" in memory(game).facts) == (2 + flees, flees)


def test_a_cornered_monster_fights_and_a_rooted_one_is_not_said_to_flee():
    for foe, event in ((MOBILE, ["foe_flees"]), ({}, [])):
        game = plain(foe=foe | hitting(1) | {"hit_points": 100, "courage": 10})
        seen = kinds(enact(game, {"effect": "bolt", "damage": 20}))
        assert seen == ["used", "foe_blasted", *event, "hurt"]


def test_a_group_stands_by_its_helpless():
    game = hunted("#@..m#", m=band(2), foe=MOBILE)
    group(game).provoked, group(game).members[1].conditions = True, {"paralysis": 2}
    assert [do(game, "wait") and group(game).at.x for _ in range(3)] == [4, 4, 3]


def test_a_sentry_raises_the_alarm_once_and_wakes_those_near():
    sentry = {"habits": ["stationary", "raises_alarm"]}
    game = plain("#@.m....n#", aware=False, foe=sentry, n=band(1, "giant_rat", asleep=True))
    assert count(waiting(game, 3), "alarm_raised") == 1
    assert group(game, 1).state != "asleep"
    assert "raises_alarm" in memory(game).facts


@pytest.mark.parametrize(("habits", "cells"), [([], SEEN_BY_DAY), (["ambushes"], AMBUSH_RANGE)])
def test_an_idle_monster_notices_the_party_only_when_it_is_close(habits, cells):
    def notices(distance):
        rows = "#@" + "." * (distance - 1) + "m#"
        game = plain(rows, aware=False, foe={"habits": ["stationary", *habits]})
        do(game, "wait")
        return group(game).state == "hunting"

    assert (notices(cells), notices(cells + 1)) == (True, False)


def test_the_erratic_often_lose_their_way():
    def strays(luck):
        game = rig(hunted("#@...m#", foe={"habits": ["erratic"]}), LOWEST, checks=luck)
        do(game, "wait")
        return group(game).at.x == 5 and "erratic" in memory(game).facts

    assert odds(strays) == 35


def idler(rows, habits=(), **options):
    game = plain("#@#" + rows + "#", foe={"habits": list(habits)}, **options)
    group(game).facing, group(game).post = Direction.EAST, None
    return game


@pytest.mark.parametrize(("habits", "steps"), [([], 3), (["boss"], 0), (["ambushes"], 0)])
def test_idlers_stroll_at_half_pace_but_bosses_and_ambushers_keep_their_place(habits, steps):
    game = idler("m......", habits)
    waiting(game, 6)
    assert group(game).at.x == 3 + steps


@pytest.mark.parametrize(("rows", "percent"), [("m.", 25), ("m#", 100)])
def test_an_idler_turns_at_a_wall_and_now_and_then_for_no_reason(rows, percent):
    def turns(luck):
        game = rig(idler(rows), LOWEST, checks=luck)
        waiting(game, 2)
        return group(game).facing is not Direction.EAST

    assert odds(turns) == percent


@pytest.mark.parametrize(
    ("rows", "habit", "opens"),
    [("m+.", "opens_doors", True), ("m+.", "breaks_doors", False), ("m#.", "tunnels", False)],
)
def test_an_idler_leaves_doors_and_rock_alone_unless_it_is_used_to_doors(rows, habit, opens):
    game = idler(rows, [habit], luck=0.3)
    waiting(game, 2)
    assert (game.state.level.terrain(Cell(4, 1)).glyph != rows[1]) == opens


def behind(barrier, habits, *fittings, gap="..", **options):
    """A hunter, with one cell between it and the party's stretch of corridor."""
    at = Cell(2 + len(gap), 1)
    rows = f"#@{gap}{barrier}m#"
    return hunted(
        rows,
        foe={"habits": habits},
        m=lambda cell: [band(1)(cell), *(f(at=at) for f in fittings)],
        **options,
    )


@pytest.mark.parametrize(
    ("barrier", "habits", "fittings", "event", "becomes"),
    [
        ("+", ["opens_doors"], [], "foe_opened_door", "'"),
        ("+", ["breaks_doors"], [], "foe_broke_door", "/"),
        ("+", ["tunnels"], [Jam], "foe_broke_door", "/"),
        ("+", ["opens_doors", "breaks_doors"], [Jam], "foe_broke_door", "/"),
        ("#", ["tunnels"], [], "foe_tunnelled", "."),
        ("+", ["opens_doors"], [Jam], None, "+"),
        ("+", ["breaks_doors"], [Lock], None, "+"),
        ("+", [], [], None, "+"),
    ],
)
def test_a_hunter_spends_a_turn_on_what_is_in_its_way(barrier, habits, fittings, event, becomes):
    game = behind(barrier, habits, *fittings, luck=LOWEST)
    seen = [kind for kind in kinds(do(game, "wait")) if kind != "sighted"]
    assert seen == ([event] if event else [])
    assert (game.state.level.terrain(Cell(4, 1)).glyph, group(game).at.x) == (becomes, 5)
    assert not event or {*habits, "breaks_doors"} & {*memory(game).facts}


@pytest.mark.parametrize(("fittings", "percent"), [([], 50), ([Jam], 25)])
def test_a_spike_halves_a_monsters_chance_of_breaking_a_door(fittings, percent):
    assert (
        odds_of("foe_broke_door", lambda: behind("+", ["breaks_doors"], *fittings), "wait")
        == percent
    )


@pytest.mark.parametrize(
    ("light", "gap", "known"), [("dark", 9, True), ("dark", 10, False), ("lit", 10, True)]
)
def test_a_door_that_a_monster_opens_is_seen_or_heard(light, gap, known):
    game = behind("+", ["opens_doors"], gap="." * gap, light=light)
    assert ("foe_opened_door" in kinds(do(game, "wait"))) == known


def test_a_swimmer_comes_as_far_as_the_water_goes():
    game = hunted("#@~W~m#", foe={"habits": ["aquatic"]})
    group(game).at = Cell(4, 1)
    waiting(game, 4)
    assert group(game).at.x == 2


def test_one_that_passes_walls_comes_through_them_and_leaves_them_whole():
    game = hunted("#@.##m#", foe={"habits": ["passes_walls"]})
    waiting(game, 4)
    assert (group(game).at.x, game.state.level.terrain(Cell(3, 1)).glyph) == (2, "#")


def test_hunters_file_along_a_corridor_and_never_share_a_cell():
    game = hunted("#@..mm#", foe=MOBILE)
    group(game, 1).state, group(game, 1).goal = "hunting", game.view().at
    story = [do(game, "wait") and [g.at.x for g in game.state.level.groups] for _ in range(3)]
    assert story == [[3, 4], [2, 3], [2, 3]]


def test_a_hunter_with_no_way_to_the_party_gives_up():
    game = hunted("#@#m#", foe=MOBILE)
    do(game, "wait")
    assert group(game).state == "searching"
    waiting(game, 20)
    assert group(game).state == "busy"


def test_a_disguise_is_dropped_only_beside_the_party_and_is_remembered():
    game = plain("#@.m#", foe={"disguise": "chest"})
    assert kinds(do(game, "wait")) == []
    assert kinds(do(game, "forward")) == ["stepped", "unmasked", "encounter"]
    assert "disguise" in memory(game).facts


@pytest.mark.parametrize("habit", ["tunnels", "passes_walls"])
@pytest.mark.parametrize("side", list(Direction))
def test_nothing_digs_or_drifts_into_the_edge_of_the_level(habit, side):
    rows = ("#######", "#@#####", "#######", "###m###", "#######", "#######", "#######")
    game = plain(*rows, foe={"habits": [habit]})
    start = group(game).at
    group(game).state, group(game).goal = "hunting", start.step(side, 3)
    waiting(game, 8)
    assert group(game).at == start.step(side, 2)
    assert game.state.level.terrain(start.step(side, 3)).glyph == "#"


@pytest.mark.parametrize(("hp", "percent"), [(50, 0), (49, 40)])
def test_one_that_flees_with_less_than_half_its_life_limps(hp, percent):
    def limps(luck):
        game = plain("#@.m...#", foe=MOBILE | {"hit_points": 100}, luck=luck)
        group(game).state, group(game).members[0].hp = "fleeing", hp
        do(game, "wait")
        return group(game).at.x == 3

    assert odds(limps) == percent


def test_a_confused_monster_may_stagger_off_instead_of_casting():
    game = rig(plain("#@m.#", foe=ZAP | MOBILE), 0.3)
    group(game).members[0].conditions["confusion"] = 9
    assert (kinds(do(game, "wait")), group(game).at.x, memory(game).moves) == ([], 3, [])


def test_one_that_is_summoned_in_the_way_is_not_walked_over():
    calls = casting({"effect": "summon", "monster": "giant_rat"})
    game = hunted("#@.m#", foe=calls | MOBILE | {"casts": 60, "pace": 300}, luck=None)
    for _ in range(6):
        do(game, "wait")
        places = [each.at for each in game.state.level.groups]
        assert len(set(places)) == len(places)


def test_a_fast_monster_stops_when_the_hero_falls_and_is_remembered_for_one_death():
    game = plain(foe=hitting(100) | {"pace": 300}, stats={"con": 10})
    assert len(told(do(game, "wait"), "hurt")) == 1
    assert memory(game).heroes_slain == 1


@pytest.mark.parametrize("habit", ["stationary", "ambushes"])
def test_a_habit_is_remembered_once_it_has_shown(habit):
    game = plain("#@.m#", foe={"habits": [habit]})
    assert memory(game).facts == []
    waiting(game, 2)
    assert memory(game).facts == [habit]


@pytest.mark.parametrize(("wound", "flees"), [(20, False), (21, True)])
def test_fear_halves_courage(wound, flees):
    game = plain("#@m...#", foe=MOBILE | {"hit_points": 100, "courage": 40})
    group(game).members[0].conditions["fear"] = 9
    assert ("foe_flees" in kinds(enact(game, {"effect": "bolt", "damage": wound}))) == flees


@pytest.mark.parametrize(("light", "becomes"), [("dark", "S"), ("lit", "+")])
def test_a_monster_often_shuts_a_secret_door_which_stays_secret_if_it_was_not_seen(light, becomes):
    def shuts(luck):
        game = behind("S", ["opens_doors"], gap="....", light=light, luck=luck)
        waiting(game, 3)
        assert game.state.level.unlatched == []
        return game.state.level.terrain(Cell(6, 1)).glyph == becomes

    assert odds(shuts) == 60
