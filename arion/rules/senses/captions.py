"""Noises in words."""

from arion.core.geometry import Cell, Direction, Side
from arion.core.words import counted
from arion.formulas.stealth import is_before
from arion.rules.context import Context
from arion.rules.senses.hearing import Heard, is_recognised
from arion.rules.senses.naming import a_monster, monsters_name
from arion.world.knowledge import Story

VOLUMES = ("faint", "soft", "loud", "very loud")
_SIDES: dict[Side, str] = {
    "ahead": "ahead",
    "right": "on your right",
    "behind": "behind you",
    "left": "on your left",
}
_STORIES: dict[Story, str] = {
    "pacing": "pacing",
    "closer": "coming closer",
    "away": "going away",
    "winding_up": "winding up",
}


def source_name(ctx: Context, heard: Heard) -> str | None:
    if not is_recognised(ctx, heard):
        return None
    count = len(heard.group.members)
    if count == 1:
        return a_monster(heard.kind)
    return f"{count} {monsters_name(heard.kind)}" if heard.is_placed else monsters_name(heard.kind)


def caption(ctx: Context, heard: Heard) -> str:
    at, there = ctx.party.at, heard.group.at
    where = _offset(at, there, ctx.party.facing) if heard.is_placed else None
    parts = [
        f"{_sound(heard)} to the {at.bearing_to(there)}",
        where or _SIDES[at.side_of(there, ctx.party.facing)],
        _STORIES.get(heard.story) or _bearing(heard, at),
    ]
    return ", ".join(filter(None, parts)) + _maker(ctx, heard)


def _bearing(heard: Heard, ear: Cell) -> str | None:
    if not heard.facing:
        return None
    return "facing you" if is_before(heard.group.at, heard.facing, ear) else "turned away"


def caption_from_afar(ctx: Context, heard: Heard) -> str:
    """Of a noise at the other end of a ladder."""
    return f"{_sound(heard)} {counted(heard.distance, 'step')} from it{_maker(ctx, heard)}"


def _sound(heard: Heard) -> str:
    noise = "snoring" if heard.story == "snoring" else heard.kind.noise
    return f"{VOLUMES[heard.volume - 1]} {noise}"


def _maker(ctx: Context, heard: Heard) -> str:
    count, source = len(heard.group.members), source_name(ctx, heard)
    if not source and "warden" in heard.kind.habits:
        source = "something huge"
    if not source and heard.is_placed:
        source = f"{count} of them" if count > 1 else "only one"
    return f" ({source})" if source else ""


def _offset(at: Cell, there: Cell, facing: Direction) -> str:
    ahead, right = at.offset_to(there, facing)
    lengths = ((ahead, "ahead"), (-ahead, "behind"), (right, "right"), (-right, "left"))
    return " and ".join(f"{length} {way}" for length, way in lengths if length > 0)
