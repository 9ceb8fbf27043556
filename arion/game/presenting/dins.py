"""The steady noises within earshot: falls, forges, bells, lures, draughts and timers."""

from collections.abc import Iterator

from arion.core.geometry import Cell
from arion.game.views import DinKind, DinView, TimerView
from arion.rules.context import Context
from arion.rules.senses.acoustics import DOOR_DAMPING, UNMUFFLED, maskers, spread
from arion.rules.senses.fixtures import secret_doors
from arion.rules.senses.hearing import keenness, volume_of
from arion.rules.wiring.sensing import circuit_of, timer_now
from arion.world.wiring import Timer

FUSE_LOUDNESS, TICKING = 3, 8
DRAUGHT_LISTENED_FOR = 5  # cells; in passing it is heard from the next but one
HEARD_BEYOND_MASKING = 8  # cells


def dins(ctx: Context) -> tuple[DinView, ...]:
    level, ear, heard = ctx.level, ctx.party.at, []
    for kind, at, loudness in _sources(ctx):
        distance = spread(level, ear).distance(at) if ear.steps_to(at) <= loudness else None
        if distance is not None and distance <= loudness and keenness(ctx) is not None:
            din = DinView(
                kind=kind,
                bearing=ear.bearing_to(at),
                volume=volume_of(loudness - distance),
                muffled=kind != "draught"
                and spread(level, ear, UNMUFFLED).distance(at) != distance,
                underfoot=at == ear,
            )
            heard.append(din)
    return tuple(sorted(heard, key=lambda din: -din.volume))


def timers(ctx: Context) -> tuple[TimerView, ...]:
    """One that repeats is for ever running, and so is shown only near by."""
    shown = (
        TimerView(
            label=timer.label, turns=turns, whole=max(turns, timer.turns if on else timer.wait)
        )
        for timer, on, turns in _running(ctx)
        if not timer.repeats or ctx.party.at.steps_to(timer.at) <= TICKING
    )
    return tuple(sorted(shown, key=lambda timer: timer.turns))


def _running(ctx: Context) -> Iterator[tuple[Timer, bool, int]]:
    for part in ctx.level.wiring.started:
        timer = circuit_of(ctx.level).parts.get(part)
        if isinstance(timer, Timer) and not timer.hidden and (now := timer_now(ctx, timer))[1]:
            yield timer, *now


def _sources(ctx: Context) -> Iterator[tuple[DinKind, Cell, int]]:
    level = ctx.level
    for timer, _, _ in _running(ctx):
        yield "ticking", timer.at, TICKING
    for door in secret_doors(level):
        yield "draught", door, DOOR_DAMPING + (DRAUGHT_LISTENED_FOR if ctx.party.still_for else 1)
    for lure in level.noisemakers:
        is_waiting = lure.delay > 0 or lure.lasts == 1  # a bang is all in its last turn
        yield ("fuse", lure.at, FUSE_LOUDNESS) if is_waiting else ("racket", lure.at, lure.loudness)
    for masker in maskers(level):
        yield masker.kind, masker.at, masker.radius + HEARD_BEYOND_MASKING
