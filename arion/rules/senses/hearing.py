"""What the party hears of monsters, and what it can tell from that."""

from typing import NamedTuple

from arion.content.monsters import MonsterKind
from arion.core.geometry import Cell, Direction
from arion.formulas.stealth import LOUDEST, threat_of
from arion.rules.context import Context
from arion.rules.creatures.profile import anyone_has, profile
from arion.rules.monsters.dispositions import is_hostile
from arion.rules.senses.acoustics import (
    FURTHEST,
    PAST_DOORS,
    UNMUFFLED,
    USUAL,
    carried,
    masking,
    spread,
)
from arion.rules.senses.sight import can_see
from arion.world.actors import Group
from arion.world.knowledge import Story, Threat
from arion.world.level import Level

CELLS_PER_VOLUME = 3
SOFTEST_SNORE, WINDING_UP = 7, 12
STALKING, BREATHING = 2, 6  # how far the silent are heard: on the move, and by a listener
HUNTERS_CRY = FURTHEST - 4
LISTENING_RANGE, LISTENING_GAIN = 9, 5  # within which a noise is placed; and cells further heard
CREEPING_RANGE = 6  # within which a noise is placed after a sneaking step
JUST_MOVED = 2  # turns
NEAR = 6  # cells, within which any round, and not only a warden's, is heard as coming and going


class Heard(NamedTuple):
    group: Group
    kind: MonsterKind  # that it sounds like
    distance: int
    volume: int  # from 1 to 4
    story: Story
    is_placed: bool  # to a cell and a number

    @property
    def facing(self) -> Direction | None:
        """A listener can tell which way a voice is turned."""
        return self.group.facing if self.is_placed and self.story != "snoring" else None


def keenness(ctx: Context) -> int | None:
    """How much further than usual the party's best ears reach; None if all are deaf."""
    ears = (profile(ctx.content, member) for member in ctx.party.members)
    return max((one.hearing for one in ears if "deaf" not in one.traits), default=None)


def listening_range(ctx: Context) -> int:
    """Within which standing still places a noise."""
    return LISTENING_RANGE + max(profile(ctx.content, m).listening for m in ctx.party.members)


def volume_of(spare: int) -> int:
    """Of a noise that could have carried so many cells further."""
    return min(1 + spare // CELLS_PER_VOLUME, LOUDEST)


def _is_listening(ctx: Context) -> bool:
    return ctx.party.still_for > 0 or anyone_has(ctx, "always_listening")


def listen(ctx: Context, level: Level | None = None, ear: Cell | None = None) -> list[Heard]:
    """Loudest first. From a ladder, the `ear` may be at its other end."""
    extra, level, ear = keenness(ctx), level or ctx.level, ear or ctx.party.at
    if extra is None:
        return []
    listens = _is_listening(ctx)
    placing = listening_range(ctx) if listens else CREEPING_RANGE * ctx.party.crept
    heard, paths = [], spread(level, ear, PAST_DOORS if listens else USUAL)
    for group in level.groups:
        loudness = _loudness(ctx, group, extra, listens=listens)
        reach = carried(level, loudness)
        if not loudness or (distance := paths.distance(group.at, reach)) is None:
            continue
        if (spare := reach - masking(level, ear, group.at) - distance) < 0:
            continue
        kind, is_placed = ctx.species(group), distance <= placing
        is_unmasked = is_placed or group.id in level.chart.unmasked
        if kind.mimics and not is_unmasked and group.state not in ("asleep", "hunting"):
            kind = ctx.content.monsters[kind.mimics]
        came_from = paths.distance(group.came_from) if group.came_from else None
        story = _story(ctx, group, distance, came_from)
        volume = volume_of(spare)
        heard.append(Heard(group, kind, distance, volume, story, is_placed))
    return sorted(heard, key=lambda one: (-one.volume, one.distance))


def would_be_heard(ctx: Context, group: Group, at: Cell) -> bool:
    """If it were there."""
    extra, listens = keenness(ctx), _is_listening(ctx)
    distance = spread(ctx.level, ctx.party.at, PAST_DOORS if listens else USUAL).distance(at)
    if extra is None or distance is None:
        return False
    loudness = _loudness(ctx, group, extra, listens=listens)
    return distance <= carried(ctx.level, loudness) - masking(ctx.level, ctx.party.at, at)


def _loudness(ctx: Context, group: Group, extra: int, *, listens: bool) -> int:
    kind = ctx.species(group)
    if group.wound_up:
        return max(kind.loudness, WINDING_UP) + extra
    if not kind.loudness:
        return 0
    lies_low = "ambushes" in kind.habits or group.state == "disguised"
    if group.state != "hunting" and (lies_low or "stalks" in kind.habits):
        quiet = 0 if lies_low else STALKING
        return BREATHING + max(extra, 0) // 2 if listens else quiet
    loudness = max(kind.loudness, HUNTERS_CRY) if group.is_hunter else kind.loudness
    if group.state == "asleep":
        loudness = max(loudness // 2, SOFTEST_SNORE)
    return loudness + extra + LISTENING_GAIN * listens


def _story(ctx: Context, group: Group, distance: int, came_from: int | None) -> Story:
    if group.state == "asleep":
        return "snoring"
    if group.bristling or group.wound_up:
        return "winding_up"
    if came_from is None or ctx.state.turn - group.moved_on > JUST_MOVED:
        return "still"
    if group.state == "busy" and distance > NEAR and "warden" not in ctx.species(group).habits:
        return "pacing"
    return "closer" if distance < came_from else "away"


def carries_to_party(ctx: Context, source: Cell, loudness: int) -> bool:
    extra, distance = keenness(ctx), spread(ctx.level, ctx.party.at).distance(source)
    if extra is None or distance is None:
        return False
    return distance <= carried(ctx.level, loudness + extra) - masking(
        ctx.level, source, ctx.party.at
    )


def is_muffled(ctx: Context, heard: Heard) -> bool:
    paths = spread(ctx.level, ctx.party.at, UNMUFFLED)
    return paths.distance(heard.group.at, heard.distance) != heard.distance


def is_recognised(ctx: Context, heard: Heard) -> bool:
    """Rangers know every noise; others, those that they have heard a monster make."""
    memory = ctx.state.knowledge.monsters.get(heard.kind.id)
    return bool(memory and memory.noise_known) or anyone_has(ctx, "beast_lore")


def threat_heard(ctx: Context, heard: Heard) -> Threat:
    """Nobody needs to have met a warden to know its tread for what it is."""
    if "warden" in heard.kind.habits:
        return "deadly"
    if not is_recognised(ctx, heard):
        return "unknown"
    is_enemy = heard.group.state == "disguised" or is_hostile(ctx, heard.group)
    return threat_of(heard.kind, ctx.hero.level) if is_enemy else "harmless"


def is_noticed(ctx: Context, group: Group) -> bool:
    """Whether the party sees or hears a group that is doing something violent."""
    return can_see(ctx, group) or carries_to_party(ctx, group.at, WINDING_UP)
