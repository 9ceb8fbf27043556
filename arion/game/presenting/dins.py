"""The steady noises within earshot: falls, forges, bells and the party's own lures."""

from collections.abc import Iterator

from arion.core.geometry import Cell
from arion.game.views import DinKind, DinView
from arion.rules.context import Context
from arion.rules.senses.acoustics import UNMUFFLED, maskers, spread
from arion.rules.senses.hearing import CELLS_PER_VOLUME, LOUDEST, keenness
from arion.world.level import Level

FUSE_LOUDNESS = 3
HEARD_BEYOND_MASKING = 8  # cells


def dins(ctx: Context) -> tuple[DinView, ...]:
    level, ear, heard = ctx.level, ctx.party.at, []
    for kind, at, loudness in _sources(level):
        distance = spread(level, ear).distance(at) if ear.steps_to(at) <= loudness else None
        if distance is not None and distance <= loudness and keenness(ctx) is not None:
            din = DinView(
                kind=kind,
                bearing=ear.bearing_to(at),
                volume=min(1 + (loudness - distance) // CELLS_PER_VOLUME, LOUDEST),
                muffled=spread(level, ear, UNMUFFLED).distance(at) != distance,
                underfoot=at == ear,
            )
            heard.append(din)
    return tuple(sorted(heard, key=lambda din: -din.volume))


def _sources(level: Level) -> Iterator[tuple[DinKind, Cell, int]]:
    for lure in level.noisemakers:
        is_waiting = lure.delay > 0 or lure.lasts == 1  # a bang is all in its last turn
        yield ("fuse", lure.at, FUSE_LOUDNESS) if is_waiting else ("racket", lure.at, lure.loudness)
    for masker in maskers(level):
        yield masker.kind, masker.at, masker.radius + HEARD_BEYOND_MASKING
