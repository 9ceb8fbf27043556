from collections import Counter

import pytest

from arion.world.blueprint import ChestSpot, ItemSpot
from arion.world.items import Chest, Item
from support.scenes import arena, do, give, is_about, kinds, refreshed, repeat, scene, strip, truth

TRIES = 150


def by_a_chest(locked=True, trap="", **options):
    def chest(at):
        return [ChestSpot(at=at, locked=locked, trap=trap), ItemSpot(at=at, kind="garnet")]

    return scene("#@c#", c=chest, **options)


def first_tries(game, verb, item=None, *, locked=True, **choices):
    """What comes of one try at each of many trapped chests."""
    ctx, seen = truth(game), Counter()
    for _ in range(TRIES):
        ctx.level.piles.clear()
        jewel = [Item(kind="garnet")]
        ctx.level.chests = [Chest(at=ctx.ahead, items=jewel, level=1, locked=locked, trap="alarm")]
        seen.update(kinds(do(refreshed(game), verb, item, **choices)))
    return seen


def test_stronger_monsters_sometimes_leave_a_chest_and_a_list_of_options():
    def chests(level):
        left = []
        for seed in range(30):
            foe = {"depth": [level, level], "treasure": 100, "hit_points": 1}
            game = arena("#@m#", foe=foe, seed=seed)
            while game.view().encounter:
                outcome = do(game, "attack")
            assert bool(truth(game).level.piles) != bool(outcome.question)
            left += [outcome.question] * ("chest_left" in kinds(outcome))
        return left

    assert chests(1) == []
    labels = [option.label for option in chests(8)[0].options]
    assert labels[:3] == ["Open it", "Pick the lock", "Bash it"]


def test_an_unlocked_chest_opens_and_a_locked_one_does_not():
    unlocked, locked = by_a_chest(locked=False), by_a_chest()
    assert do(unlocked, "interact").question == do(locked, "interact").question
    do(unlocked, "open")
    assert [item.kind for item in unlocked.view().underfoot] == ["garnet"]
    outcome = do(locked, "open")
    assert (kinds(outcome), locked.view().underfoot) == (["chest_locked"], ())
    assert outcome.question.prompt == "A locked chest."


@pytest.mark.parametrize("locked", [True, False])
def test_opening_may_spring_a_trap_whether_or_not_the_chest_is_locked(locked):
    assert 0 < first_tries(by_a_chest(), "open", locked=locked)["trap_sprung"] < TRIES


def test_picking_offers_a_tool_or_bare_hands_at_honest_odds():
    game = by_a_chest()
    give(game, "lockpick")
    tool, hands = do(game, "pick_lock").question.options
    assert int(hands.note[:-1]) < 10 < int(tool.note[:-1])
    seen = first_tries(game, "pick_lock", tool.command.item)
    assert is_about(seen["lock_picked"], TRIES, int(tool.note[:-1]))
    assert seen["items_here"] == seen["lock_picked"]
    assert 0 < seen["trap_sprung"] < TRIES


@pytest.mark.parametrize(
    ("hero_class", "least", "most"), [("rogue", 80, TRIES), ("fighter", 0, 15)]
)
def test_only_a_rogue_picks_locks_well_with_bare_hands(hero_class, least, most):
    seen = first_tries(by_a_chest(hero=f"human:{hero_class}"), "pick_lock", choice="hands")
    assert least <= seen["lock_picked"] <= most


def test_darkness_hinders_picking():
    lit, dark = by_a_chest(hero="human:rogue"), strip(by_a_chest(hero="human:rogue"))
    chances = [int(do(game, "pick_lock").question.options[0].note[:-1]) for game in (lit, dark)]
    assert chances[1] == chances[0] // 2


def test_bashing_springs_no_trap_but_may_fail_or_wreck_the_contents():
    seen = first_tries(by_a_chest(), "bash")
    assert not seen["trap_sprung"]
    assert min(seen["chest_holds"], seen["chest_wrecked"], seen["chest_smashed"]) > 5
    assert seen["items_here"] == seen["chest_smashed"]


def test_bashing_never_wrecks_a_key():
    for seed in range(15):
        game = by_a_chest(seed=seed)
        truth(game).level.chests[0].items.append(Item(kind="key", label="brass"))
        repeat(game, 25, "bash")
        assert "a brass key" in [item.name for item in game.view().underfoot]


def test_a_trap_on_a_chest_is_hidden_until_found_and_can_then_be_disarmed():
    game = by_a_chest(trap="alarm", hero="human:rogue", stats={"dex": 25})
    assert do(game, "interact").question == do(by_a_chest(), "interact").question
    assert do(game, "disarm").refused
    repeat(game, 10, "search")
    assert "alarm" in do(game, "interact").question.prompt
    repeat(game, 5, "disarm")
    assert truth(game).level.chests[0].trap is None
