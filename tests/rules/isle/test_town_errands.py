import copy
from functools import cache
from pathlib import Path

import pytest

from arion.core.geometry import Cell
from arion.game.levels import drawn_level
from arion.tiled.survey import Survey
from support.country import islander, sent_to
from support.scenes import content, do, give, kinds
from support.townsfolk import TOWNS, approach, offered, reloaded, stand_by, talk, whereabouts

PURSE = 1000


@cache
def _traveller():
    return islander(level=5)


def traveller():
    game = copy.copy(_traveller())
    game.state = copy.deepcopy(game.state)
    game.state.party.gold, game.state.party.pack = PURSE, []
    return game


def play(steps):
    """A step is whom to approach and what to answer, or a thing to have, or a death."""
    game = traveller()
    for step in steps:
        first, *rest = step.split("|")
        if first == "have":
            give(game, rest[0], known=True)
        elif first == "slay":
            game.state.slain += rest
        elif first == "take":
            do(game, "get")
        else:
            talk(game, first, *rest)
    return game


def pack(game):
    return {item.kind: item.count for item in game.state.party.pack}


PARCEL = ["town_person|carry|Give it"]
PAID = [*PARCEL, "quernby_keeper|A parcel|Forty"]
WAIVED = [*PARCEL, "quernby_keeper|A parcel|nothing"]
MILL = ["quernby_person|squeal|I’ll see"]
CRYSTAL = [*MILL, "have|rock_crystal", "quernby_person|crystal"]
LATE = ["gullhaven_person|watching|I’ll go"]
HOME = [*LATE, "castaway|Tamsin|Hens", "gullhaven_person|glad"]
BEAR = ["hazelgarth_person|hero|finish", "slay|old_bramble"]
SWARM = ["waxcombe_person|lost|good ears", "stump_b|arm", "take"]
HIVED = [*SWARM, "waxcombe_person|Here they"]
WEIR = ["eelmarket_person|quarrel|hear her", "eelmarket_keeper|judge|enough"]
BELL = ["knell_person|pit|go round"]
FAVOURS = [
    "gullhaven_keeper|Knell|Ask her",
    "hazelgarth_keeper|Knell|dead",
    "waxcombe_keeper|Knell|home",
]
BOUGHT = [*BELL, *(f"{town}_keeper|Knell|Here" for town in ("gullhaven", "hazelgarth", "waxcombe"))]
TABLET = ["scriven_person|book|read it", "kings_tablet|Read"]
WORD = ["tacet_person|letter|take it"]
SOON = [*WORD, "wrackham_keeper|brother|Soon"]
LAMPS = ["wrackham_person|waiting|light one"]
LANDED = [*LAMPS, "haven_lamp|Light", "wrackham_person|home"]
WAGER = "highcairn_person|bet|four hundred"
WON = [f"{WAGER}|turnkey", "highcairn_person|Go on", "highcairn_person|crusher|Go on|lyre"]

# The steps, the gold gained by them, and all that is then in the pack.
ENDINGS = [
    ([*PAID, "town_person|your half"], 20, {}),
    ([*PAID, "town_person|nothing for you"], 40, {}),
    ([*WAIVED, "town_person|let her off"], -20, {"honey_cake": 1, "lantern": 1}),
    ([*PARCEL, "town_person|lost it"], -60, {"dobs_parcel": 1}),
    (CRYSTAL, 70, {"bag_of_flour": 2}),
    ([*MILL, "have|iron_spike", "quernby_person|spike"], 15, {}),
    (HOME, 90, {"casting_net": 1}),
    ([*LATE, "castaway|Tamsin|shall tell", "gullhaven_person|alive"], 0, {"casting_net": 2}),
    ([*LATE, "castaway|Tamsin|the cap", "gullhaven_person|stranger"], 150, {}),
    ([*BEAR, "hazelgarth_person|Keep your"], 0, {"long_bow": 1}),
    ([*BEAR, "hazelgarth_person|together"], 150, {"deadfall": 1}),
    (HIVED, 100, {"honey_cake": 3}),
    ([*SWARM, "waxcombe_person|keep them"], 0, {"skep_of_bees": 3}),
    ([SWARM[0], "waxcombe_person|shall not"], 0, {}),
    ([*WEIR, "eelmarket_person|comes down"], 0, {"pot_of_eel_grease": 4}),
    ([*WEIR, "eelmarket_person|stands"], 300, {}),
    (
        [*WEIR, "eelmarket_keeper|judge|hands", "eelmarket_person|one night"],
        100,
        {"pot_of_eel_grease": 1},
    ),
    ([*BOUGHT, "knell_person|went down"], 320, {}),
    ([*BOUGHT, "knell_person|Nick"], -180, {"amulet_of_acute_hearing": 1}),
    (
        [
            *HOME,
            *BEAR,
            *HIVED,
            *BELL,
            *FAVOURS,
            "hazelgarth_person|together",
            "knell_person|went down",
        ],
        840,
        {"casting_net": 1, "honey_cake": 3, "deadfall": 1},
    ),
    ([*TABLET, "scriven_person|no invader"], 0, {"pale_chalk": 2}),
    ([*TABLET, "scriven_person|too worn"], 500, {}),
    ([*WORD, "wrackham_keeper|brother|No", "tacet_person|Stay dry"], 0, {"elven_boots": 1}),
    ([*SOON, "tacet_person|airing"], 0, {}),
    ([*SOON, "tacet_person|understood"], 0, {"elven_boots": 1}),
    ([*LAMPS, "reef_lamp|Light", "wrackham_person|Give it"], 1500, {}),
    (LANDED, 0, {"wreckers_grapnel": 2}),
    ([*LAMPS, "reef_lamp|Light", "haven_lamp|Light", "wrackham_person|fair"], 0, {}),
    ([f"{WAGER}|Castellan"], -400, {}),
    ([f"{WAGER}|turnkey|five hundred"], 100, {}),
    ([f"{WAGER}|turnkey|Go on|crusher|thousand"], 600, {}),
    ([f"{WAGER}|turnkey|Go on|crusher|Go on|prospector"], -400, {}),
    (WON, 600, {"miners_helmet": 1}),
]
PAGES = {
    "town": ([], "knew my|ears"),
    "quernby": (WAIVED, "page|music box"),
    "gullhaven": (HOME, "page|Tamsin"),
    "hazelgarth": (BEAR, "page|dead"),
    "waxcombe": (["have|potion_of_healing"], "page|this one"),
    "eelmarket": ([*WEIR, "eelmarket_person|stands"], "page|judged"),
    "knell": (["slay|bishop_morcant"], "page|at rest"),
    "scriven": (TABLET, "page|Oren"),
    "tacet": ([], "page|nothing|nothing|nothing"),
    "wrackham": (LANDED, "page|galley"),
    "highcairn": (WON, "page|all three"),
}


def earned(town):
    steps, answers = PAGES[town]
    return play([*steps, f"{town}_keeper|{answers}"])


@pytest.mark.parametrize(("steps", "gold", "items"), ENDINGS, ids=[e[0][-1] for e in ENDINGS])
def test_each_way_of_doing_an_errand_ends_it_and_is_paid_once(steps, gold, items):
    game = reloaded(play(steps))
    assert game.state.errands and not game.view().errands
    assert (game.view().gold - PURSE, pack(game)) == (gold, items)
    person = content().people[steps[-1].split("|")[0]]
    (way_on,) = offered(approach(game, person.id))
    assert kinds(talk(game, person.id, way_on))[-1] == "spoken"
    assert (game.view().gold - PURSE, pack(game)) == (gold, items)


def test_no_errand_is_left_out_of_those():
    askers = {steps[-1].split("|")[0] for steps, _, _ in ENDINGS}
    assert askers == {f"{town}_person" for town in TOWNS}
    assert len(content().errands) == len(content().lore) == len(PAGES) == len(TOWNS) == 11


def test_a_verdict_waits_until_both_sides_are_heard():
    assert offered(approach(play(WEIR[:1]), "eelmarket_person")) == []
    assert len(offered(approach(play(WEIR), "eelmarket_person"))) == 2


def test_only_listening_tells_the_stumps_apart():
    game, asked, heard = traveller(), set(), set()
    for stump in ("stump_a", "stump_b", "stump_c"):
        for seen in (asked, heard):
            question = approach(game, stump).question
            seen.add((question.prompt, question.aside, *(o.detail for o in question.options)))
            game.state.party.still_for = 1 if seen is asked else 0
    assert (len(asked), len(heard)) == (1, 3)


def test_the_bear_is_at_her_den():
    game = traveller()
    (bear,) = (group for group in game.state.level.groups if group.kind == "old_bramble")
    assert bear.at.steps_to(whereabouts()["bears_den"][1]) == 1
    bear.members[0].hp = 1
    stand_by(game, "isle", bear.at)
    for _ in range(8):
        do(game, "attack")
    assert "old_bramble" in game.state.slain


@pytest.mark.parametrize("town", TOWNS)
def test_a_page_is_given_once_to_one_who_has_earned_it(town):
    game = reloaded(earned(town))
    (page,) = game.state.knowledge.lore
    (entry,) = (option for option in do(game, "journal").question.options if option.id == page)
    read = game.send(entry.command).page
    assert (read.kind, read.title, len(read.paragraphs)) == ("lore", content().lore[page].name, 2)
    opening = PAGES[town][1].split("|")[0]
    assert not any(opening in label for label in offered(approach(game, f"{town}_keeper")))


@pytest.mark.parametrize("town", sorted(set(TOWNS) - {"town", "tacet"}))
def test_a_stranger_is_offered_no_way_to_the_page(town):
    words = PAGES[town][1].split("|")
    assert not any(
        words[1] in label for label in offered(talk(traveller(), f"{town}_keeper", "page"))
    )


@pytest.mark.parametrize(
    ("town", "foot", "prize"),
    [("gullhaven", Cell(23, 29), "scroll_of_sharpening"), ("wrackham", Cell(48, 17), "sapphire")],
)
def test_a_cache_is_found_once_and_only_by_its_page(town, foot, prize):
    def found(game):
        game.state.party.pack = []
        stand_by(game, "isle", foot)
        do(game, "wait")
        return prize in pack(game)

    game = earned(town)
    assert [found(traveller()), found(game), found(reloaded(game))] == [False, True, False]


def test_everyone_speaks_differently_once_nikademus_is_slain():
    before, after = traveller(), play(["slay|nikademus"])
    for person in (f"{town}_{role}" for town in TOWNS for role in ("person", "keeper")):
        old, new = approach(before, person), approach(after, person)
        assert old.question.prompt != new.question.prompt
        assert offered(old) == offered(new)


@pytest.mark.parametrize(("level", "met"), [(2, False), (3, True)])
def test_a_newcomer_meets_neither_of_the_first_towns_people(level, met):
    game = sent_to(islander(level=level), "town")
    for person in ("town_person", "town_keeper"):
        assert bool(approach(game, person).question) == met


def test_talk_leads_on_to_every_town_and_adventure_and_to_nothing_else():
    lines = [line for person in content().people.values() for line in person.lines.values()]
    told = {place for line in lines for choice in line.choices for place in choice.does.reveals}
    isle = drawn_level(content(), "isle").objects
    ways = {getattr(thing, field, "") for thing in isle for field in ("area", "adventure")}
    assert ways - {"", "town"} <= told <= ways | {getattr(thing, "kind", "") for thing in isle}


@pytest.mark.parametrize("area", ["town", "knell", "isle"])
def test_the_map_check_follows_an_errand_into_other_areas(area):
    assert Survey(Path(content().areas[area].map), content()).problems == []


def test_the_mystic_counts_lore_apart_from_the_diary():
    game = earned("tacet")
    game.state.party.at = next(s.at for s in game.state.level.shops if s.kind == "tacet_mystic")
    facts = dict(do(game, "visit", choice="mystic").page.facts)
    assert (facts["Pages of lore"], facts["Pages of the diary"]) == ("1 of 11", "0 of 20")
