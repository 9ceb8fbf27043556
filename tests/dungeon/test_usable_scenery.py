"""The shipped scenery, and how much of it a level leaves to be used."""

from collections import Counter
from dataclasses import replace as with_fields

from msgspec.structs import replace

from arion.core.geometry import Cell
from arion.core.rng import Rng
from arion.dungeon.scenery import thinned
from arion.game.levels import blueprint_at
from arion.world.blueprint import Blueprint, Prop
from support.scenes import do, scene


def fresh(level):
    return [o for o in level.objects if isinstance(o, Prop) and not (o.spent or o.wires)]


def gambles(content):
    return {k.id for k in content.scenery.values() if any(u.spends for u in k.uses.values())}


def test_a_level_leaves_a_few_pieces_of_different_kinds(content):
    seen = set()
    for depth in range(1, 26, 2):
        level = blueprint_at(content, 2, depth)
        kinds = Counter(prop.kind for prop in fresh(level) if prop.kind in gambles(content))
        assert 2 <= kinds.total() <= 5
        assert all(count == 1 for kind, count in kinds.items() if kind != "statue")
        seen.update(kinds)
    assert len(seen) >= 12


def test_a_mimic_has_real_statues_to_be_taken_for():
    kinds = ["statue"] * 9 + ["altar", "well", "crate", "cart", "anvil"]
    props = tuple(Prop(at=Cell(x, 0), kind=kind) for x, kind in enumerate(kinds))
    hall = Blueprint(rows=("O" * len(kinds), "." * len(kinds)), objects=props)
    for seed in range(10):
        left = fresh(thinned(hall, Rng(seed), kinds, {"statue"}))
        assert sum(prop.kind == "statue" for prop in left) == 2


def test_no_outcome_kills_the_frailest_newcomer_or_can_be_had_twice(content):
    for kind in (content.scenery[name] for name in sorted(gambles(content))):
        for name, usage in kind.uses.items():
            for luck in usage.outcomes:
                sure = replace(kind, uses={name: replace(usage, outcomes=(luck,))})
                data = with_fields(content, scenery={kind.id: sure})
                game = scene(
                    "#@p..#",
                    hero="human:mage",
                    stats={"con": 6},
                    data=data,
                    p=lambda at, kind=kind: Prop(at=at, kind=kind.id),
                )
                level = game.state.level
                told = do(game, "interact", choice="scenery", target=name)
                assert luck.text in [event.text for event in told.events]
                assert game.state.party.members[0].hp > 0
                assert level.used == [Cell(2, 1)]
