"""Leaves a level a few pieces of scenery worth using. Somebody has had the good of the rest."""

from collections import defaultdict
from collections.abc import Collection, Container

from msgspec.structs import replace

from arion.core.rng import Rng
from arion.world.blueprint import Blueprint, Prop
from arion.world.terrain import WALKABLE

USABLE_PIECES = (3, 5)
DECOYS = 2  # real ones, of a kind that a monster on the level passes for


def thinned(
    blueprint: Blueprint, rng: Rng, usable: Container[str], guises: Collection[str]
) -> Blueprint:
    """One piece of each kind is left, the level's rarest kinds first. Wired ones all are."""
    pieces = [
        thing
        for thing in blueprint.objects
        if isinstance(thing, Prop) and thing.kind in usable and not (thing.wires or thing.spent)
    ]
    kinds: dict[str, list[Prop]] = defaultdict(list)
    for piece in rng.shuffled(pieces):
        if any(blueprint.terrain(side) in WALKABLE for side in piece.at.neighbours()):
            kinds[piece.kind].append(piece)
    left = [piece for guise in sorted(guises) for piece in kinds.pop(guise, [])[:DECOYS]]
    ranked = sorted(kinds.values(), key=lambda kind: rng.below(min(len(kind), 4) * 100))
    left += [kind[0] for kind in ranked[: max(0, rng.between(*USABLE_PIECES) - len(left))]]
    spent = set(pieces).difference(left)
    objects = (
        replace(thing, spent=True) if isinstance(thing, Prop) and thing in spent else thing
        for thing in blueprint.objects
    )
    return replace(blueprint, objects=tuple(objects))
