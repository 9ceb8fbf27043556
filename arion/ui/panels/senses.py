"""What the hero feels and hears: exits, hunger, thirst and sounds."""

from collections.abc import Sequence
from typing import NamedTuple

from arion.core.geometry import DIRECTIONS, Direction
from arion.core.words import capitalised
from arion.formulas.stealth import LOUDEST
from arion.game.commands import Verb
from arion.game.views import DinKind, DinView, SoundView, View, WayOut
from arion.ui.input.keymap import button
from arion.ui.kit import theme
from arion.ui.kit.badges import Badge, draw_badge
from arion.ui.kit.box import Box
from arion.ui.kit.cached_panel import Places
from arion.ui.kit.canvas import Canvas
from arion.world.terrain import Terrain

ROW_HEIGHT = 20
SOUND_ROWS = 3
SOUND_INDENT = 25
METER_WIDTH = 16
PRESSING_NEEDS = {"hungry", "starving", "thirsty", "parched"}
_EXIT_WORDS = {
    Terrain.DOOR: "door",
    Terrain.GATE: "gate",
    Terrain.WATER: "water",
    Terrain.DEEP_WATER: "deep",
}
_TOWARDS = {
    Direction.NORTH: Verb.FORWARD,
    Direction.EAST: Verb.TURN_RIGHT,
    Direction.SOUTH: Verb.BACK,
    Direction.WEST: Verb.TURN_LEFT,
}
_DINS: dict[DinKind, tuple[str, str]] = {
    "falls": ("waves", "Falling water"),
    "forge": ("waves", "A forge"),
    "bell": ("waves", "A bell"),
    "fuse": ("loud", "Your lure fizzes"),
    "racket": ("loud", "Your lure's racket"),
    "draught": ("draught", "A draught"),
    "ticking": ("hourglass", "Ticking"),
}
_TELLING = ("draught", "ticking")  # these come first


class Need(NamedTuple):
    icon: str
    words: str
    pressing: bool
    relief: Verb | None = None  # what a click on it does


def needs_of(view: View) -> tuple[Need, Need]:
    """Hunger and thirst. Under water, breath takes the place of thirst."""
    hunger = Need("bread", view.hunger, view.hunger in PRESSING_NEEDS, Verb.EAT)
    if view.breath is not None:
        return hunger, Need("ring", f"breath {view.breath}", pressing=True)
    return hunger, Need("drop", view.thirst, view.thirst in PRESSING_NEEDS, Verb.SWIG)


def silence_of(view: View) -> str:
    """What to say when nothing is heard that is not also seen."""
    if view.deaf:
        return "You are deaf."
    return "You hear nothing else." if view.sounds else "All is quiet."


def paint_senses(
    canvas: Canvas,
    exits: Sequence[WayOut],
    facing: Direction,
    needs: Sequence[Need],
    sounds: Sequence[SoundView],
    dins: Sequence[DinView],
    silence: str,
) -> Places:
    canvas.stone(canvas.box)
    body = canvas.box.inset(10, 4)
    first = body.cut_top(ROW_HEIGHT)
    places = _draw_needs(canvas, body.cut_top(ROW_HEIGHT) if canvas.cramped else first, needs)
    places += _draw_exits(canvas, first, exits, facing)
    canvas.rule(body.cut_top(2), theme.blend(theme.STONE, theme.EDGE, 0.6))
    _draw_noises(canvas, body, sounds, dins, silence)
    return places


def _draw_noises(
    canvas: Canvas, body: Box, sounds: Sequence[SoundView], dins: Sequence[DinView], silence: str
) -> None:
    if not (sounds or dins):
        canvas.text(silence, body.cut_top(ROW_HEIGHT), theme.ASIDE, theme.ASH)
    sounds = sorted(sounds, key=lambda sound: -Badge.of_sound(sound).urgency)
    shown = sounds if len(sounds) <= SOUND_ROWS else sounds[: SOUND_ROWS - 1]
    spare, width = max(0, SOUND_ROWS - len(sounds)), body.width - SOUND_INDENT
    more_rows = {}
    for sound in sorted(shown, key=lambda sound: sound.at is None):  # what was listened for, first
        wanted = len(canvas.wrap(capitalised(sound.text), theme.SMALL, width)) - 1
        more_rows[sound] = min(wanted, spare)
        spare -= more_rows[sound]
    for sound in shown:
        words, wraps = capitalised(sound.text), more_rows[sound]
        row, badge = body.cut_top(theme.SMALL.leading * (1 + wraps)), Badge.of_sound(sound)
        mark = row.cut_left(SOUND_INDENT).cut_top(theme.SMALL.leading).cut_left(20)
        draw_badge(canvas, badge, mark.inset(-1))
        if len(canvas.wrap(words, theme.SMALL, width)) > 1 + wraps:
            meter = row.cut_right(METER_WIDTH, gap=4).cut_top(theme.SMALL.leading)
            draw_volume(canvas, meter.inset(0, 3), sound.volume)
            words = _in_brief(canvas, sound, row.width, 1 + wraps)
        canvas.paragraph(words, row, theme.SMALL, badge.text_colour)
    if unshown := len(sounds) - len(shown):
        row = body.cut_top(theme.SMALL.leading).inset(SOUND_INDENT, 0)
        canvas.text(f"and {unshown} other noises", row, theme.SMALL, theme.ASH)
    for din in sorted(dins, key=lambda din: din.kind not in _TELLING)[:spare]:
        (icon, name), colour = _DINS[din.kind], theme.BONE if din.kind in _TELLING else theme.ASH
        row = body.cut_top(theme.SMALL.leading)
        canvas.icon(icon, row.cut_left(20, SOUND_INDENT - 20).inset(2), colour)
        canvas.text(f"{name}, {'here' if din.underfoot else din.bearing}", row, theme.SMALL, colour)


def _draw_needs(canvas: Canvas, row: Box, needs: Sequence[Need]) -> Places:
    """Cuts them off the row: off its right, unless they have it to themselves."""
    places = []
    cut = row.cut_left if canvas.cramped else row.cut_right
    for icon, need, pressing, relief in needs if canvas.cramped else reversed(needs):
        colour = theme.ON_STONE.bad if pressing else theme.ASH
        words = f"{need.upper()}!" if pressing else need.capitalize()
        style = theme.LABEL if pressing else theme.SMALL._replace(size=15)
        place = cut(canvas.width_of(words, style) + 19, gap=10)
        places += [(place.copy(), button(relief))] if relief else []
        canvas.icon(icon, place.cut_left(14, gap=4), colour)
        canvas.text(words, place, style, colour)
    return places


def _in_brief(canvas: Canvas, sound: SoundView, width: int, lines: int) -> str:
    """As much as fits. Its mark tells the story, and its meter how loud it is."""
    noise = "snoring" if sound.story == "snoring" else sound.noise
    maker, where = sound.source or noise, f"{sound.side}, {sound.bearing}"
    maker += f" ×{sound.count}" if sound.count and not sound.source else ""
    choices = (f"{maker}: {where}", f"{maker}: {sound.side}", f"{noise}: {sound.side}")
    fitting = (each for each in choices if len(canvas.wrap(each, theme.SMALL, width)) <= lines)
    return capitalised(next(fitting, choices[-1]))


def draw_volume(canvas: Canvas, box: Box, volume: int) -> None:
    """Rising bars, as many of them lit as the noise is loud."""
    for level, bar in enumerate(box.columns(LOUDEST, gap=1), 1):
        colour = theme.ACCENT if level <= volume else theme.EDGE
        canvas.fill(bar.cut_bottom(box.height * level // LOUDEST), colour)


def _draw_exits(canvas: Canvas, row: Box, exits: Sequence[WayOut], facing: Direction) -> Places:
    """Each by the compass, with an arrow for where it lies from the way that the party faces."""
    canvas.text(
        "Exits" if exits else "No exits",
        row.cut_left(60 if not exits else 40),
        theme.SMALL,
        theme.ASH,
    )
    named = [
        f"{way.direction[0].upper()} {_EXIT_WORDS.get(way.terrain, '')}".strip() for way in exits
    ]
    if sum(canvas.width_of(name, theme.LABEL) + 14 for name in named) > 1.1 * row.width:
        named = [way.direction[0].upper() for way in exits]  # rather than stumps of words
    widths = [canvas.width_of(name, theme.LABEL) + 14 for name in named]
    squeeze = min(1.0, row.width / max(1, sum(widths)))
    gap = min(14, max(0, row.width - sum(widths)) // max(1, len(exits)))
    places = []
    for way, name, width in zip(exits, named, widths, strict=True):
        place = row.cut_left(int(width * squeeze), gap)
        pointing = way.direction.turned(-DIRECTIONS.index(facing))
        places.append((place.copy(), button(_TOWARDS[pointing])))
        canvas.icon(f"arrow_{pointing}", place.cut_left(12, gap=2), theme.ACCENT)
        canvas.text(name, place, theme.LABEL, theme.BONE)
    return places
