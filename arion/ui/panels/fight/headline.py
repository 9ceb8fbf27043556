"""The plate of a fight: who the foe is, and what it is about to do."""

from typing import NamedTuple

from arion.core.words import capitalised
from arion.frontend.fights import has_phases
from arion.frontend.ways import SIDE_WORDS
from arion.game.fight_views import IntentKind, WindUpView
from arion.game.views import FoeView, View
from arion.ui.input.situation import hunters
from arion.ui.kit import theme
from arion.ui.kit.badges import INTENTS, Badge, draw_badge
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.theme import Colour
from arion.ui.panels.fight.styles import STYLES

PLATE_HEIGHT, FOE_WIDTH = 72, 150  # when it lies on the view
HEALTH_WIDTH = 84
FINE = theme.SMALL._replace(size=15, leading=18)
_GOOD, _BAD = theme.ON_STONE.good, theme.ON_STONE.bad
_COLOURS: dict[IntentKind, Colour] = {
    "move": theme.ACCENT,
    "warning": theme.ACCENT,
    "breed": theme.ACCENT,
    "flee": _GOOD,
    "pause": _GOOD,
}
_ADVICE: dict[IntentKind, str] = {
    "approach": "{It} cannot reach you this turn, unless you step nearer.",
    "warning": "Get out of {its} way, or {it} will strike.",
    "flee": "If {it} should get away, {its} cries may rouse others.",
    "stagger": "{It} may do anything.",
    "pause": "{It} will not strike this turn.",
}
_ONE = {"It": "It", "it": "it", "its": "its"}
_MANY = {"It": "They", "it": "they", "its": "their"}


class Headline(NamedTuple):
    foe: FoeView | None
    title: str  # of the foe
    where: str  # if it is not face to face
    icon: str
    words: str
    colour: Colour
    details: tuple[str, ...] = ()  # the fullest first; the first that fits is shown
    harm: tuple[int, int] | None = None
    turns: int = 0  # until a wind-up falls
    threatens: bool = False
    is_untried: bool = False  # it threatens, and what it does is not yet known
    may_kill: bool = False

    @classmethod
    def of(cls, view: View) -> "Headline":
        headline = cls._most_pressing(view)
        reaches = headline.threatens or not headline.turns
        most = headline.harm[1] if headline.harm and reaches else 0
        return headline._replace(may_kill=most >= view.party[0].hp > 0)

    @classmethod
    def _most_pressing(cls, view: View) -> "Headline":
        """A wind-up at the party, or else the foe in reach, or the nearest."""
        encounter = view.encounter
        foe = encounter.foe if encounter else next(iter(hunters(view)), None)
        for wind_up in view.wind_ups:
            if wind_up.threatens or (wind_up.id == foe.id if foe else not encounter):
                return _of_wind_up(view, wind_up)
        if foe:
            return _of_foe(view, foe)
        details = (encounter.description,) if encounter else ()
        return cls(None, "Something unseen", "", "query", "No telling", theme.BONE, details)


def _sentences(*each: str) -> str:
    return " ".join(f"{sentence}." for sentence in each if sentence)


def _where(view: View, foe: FoeView) -> str:
    steps, side = view.at.steps_to(foe.at), SIDE_WORDS[view.at.side_of(foe.at, view.facing)]
    if foe.at == view.at.step(view.facing):
        return ""
    return f"{steps} steps off, {side}" if steps > 1 else side


def _of_foe(view: View, foe: FoeView) -> Headline:
    who = (foe, capitalised(foe.name), _where(view, foe))
    if (intent := foe.intent) and intent.kind == "pause" and "exposed" in foe.conditions:
        advice = f"{intent.text}. Your blows will land more often, and harder."
        return Headline(*who, "broken_shield", "Wide open: strike now", _GOOD, (advice,))
    if intent:
        advice = _ADVICE.get(intent.kind, "").format_map(_MANY if len(foe.health) > 1 else _ONE)
        detail = _sentences(capitalised(intent.detail)) or advice
        details = (detail,) if detail else (_aside(view), "")
        icon, colour = INTENTS[intent.kind][0], _COLOURS.get(intent.kind, theme.BONE)
        return Headline(*who, icon, intent.text, colour, details, intent.harm)
    badge = Badge.of_foe(foe)
    if foe.surprise > 1:
        advice = "Your first blow cannot miss. Or step away, and leave it none the wiser."
        return Headline(*who, badge.glyph, f"Surprise: ×{foe.surprise} damage", _GOOD, (advice,))
    return Headline(*who, badge.glyph, capitalised(badge.word), theme.BONE)


def _aside(view: View) -> str:
    """With nothing to warn of: what an unusual style does, or else what the foe looks like."""
    style = view.party[0].order
    if style != "attack" and style in STYLES:
        return f"Your style is {style}. {STYLES[style]}"
    return view.encounter.description if view.encounter else ""


def _of_wind_up(view: View, wind_up: WindUpView) -> Headline:
    foe = next((foe for foe in view.foes if foe.id == wind_up.id), None)
    title = capitalised(foe.name) if foe else "Something unseen"
    where = _where(view, foe) if foe else SIDE_WORDS[wind_up.side]
    others = sum(each.threatens for each in view.wind_ups if each is not wind_up)
    is_clear = wind_up.cells and not wind_up.threatens
    state = (
        "You are clear of it"
        if is_clear
        else f"{others + 1} moves will fall here"
        if others
        else ""
    )
    does = capitalised(wind_up.detail)
    is_untried = wind_up.threatens and not (does or wind_up.harm)
    if is_untried:
        does = "It is heavy: how heavy, you have yet to learn"
    details = (
        _sentences(state, wind_up.text, does),
        _sentences(state, capitalised(wind_up.detail) or wind_up.text),
    )
    words = wind_up.name if wind_up.seen else "Something winds up"
    colour = _BAD if wind_up.threatens else theme.ACCENT
    coming = (wind_up.harm, wind_up.turns, wind_up.threatens, is_untried)
    return Headline(foe, title, where, "bolt", words, colour, details, *coming)


def has_own_place(canvas: Canvas) -> bool:
    """Above the view. With large text that panel is too narrow, and the plate lies on the view."""
    return not canvas.cramped


def paint_panel(canvas: Canvas, headline: Headline) -> None:
    canvas.stone(canvas.box)
    if headline.threatens:
        canvas.fill(canvas.box, theme.BLOOD, 40)
        canvas.outline(canvas.box, _BAD)
    box = canvas.box.inset(10, 2)
    row = box.cut_top(23)
    if foe := headline.foe:
        phases = HEALTH_WIDTH - 10 if has_phases(foe) else 0
        _draw_health(canvas, row.cut_right(HEALTH_WIDTH + phases, gap=8).inset(0, 3), foe)
    _draw_name(canvas, row, headline)
    _draw_notes(canvas, row, headline)
    head = box.cut_top(27)
    if headline.turns:
        _draw_countdown(canvas, head, headline)
    _draw_intent(canvas, head, box, headline)


def paint_on_view(canvas: Canvas, headline: Headline) -> None:
    if headline.threatens:  # the floor behind it is then as red as its words
        canvas.fill(canvas.box, theme.BLACK, 150, radius=5)
    canvas.smoke(canvas.box, _BAD if headline.threatens else theme.EDGE)
    box = canvas.box.inset(8, 3)
    column = box.cut_right(FOE_WIDTH)
    canvas.rule(box.cut_right(12), theme.EDGE)
    _draw_name(canvas, column.cut_top(24, gap=2), headline)
    if headline.foe:
        _draw_health(canvas, column.cut_top(16, gap=1), headline.foe)
    (_draw_countdown if headline.turns else _draw_notes)(canvas, column.cut_top(20), headline)
    _draw_intent(canvas, box.cut_top(26), box, headline)


def _draw_intent(canvas: Canvas, head: Box, box: Box, headline: Headline) -> None:
    canvas.icon(headline.icon, head.cut_left(24, gap=6), headline.colour)
    large = theme.HEADING
    if headline.harm or headline.is_untried:
        low, high = headline.harm or (0, 0)
        figure = f"{low}–{high}" if high > low else str(low or "?")
        room = canvas.width_of(figure, large) + 30
        width = canvas.text(
            headline.words, head.copy().cut_left(head.width - room), large, headline.colour
        )
        head.cut_left(width, gap=9)
        icon, colour = ("skull", theme.BONE) if headline.may_kill else ("heart", theme.BLOOD)
        canvas.icon(icon, head.cut_left(18, gap=3), colour)
        canvas.text(figure, head, large, _BAD)
    else:
        canvas.text(headline.words, head, large, headline.colour)
    fitting = (d for d in headline.details if canvas.height_of(d, FINE, box.width) <= box.height)
    detail = next(fitting, "".join(headline.details[-1:]))
    canvas.paragraph(detail, box, FINE, theme.BONE if headline.turns else theme.TONES["refusal"])


def _draw_countdown(canvas: Canvas, head: Box, headline: Headline) -> None:
    """Cuts it off the right of the line."""
    words = f"in {headline.turns} turns" if headline.turns > 1 else "next turn"
    width = canvas.width_of(words, theme.LABEL) + 12
    chip = head.cut_right(width, gap=6).centred(width, 22)
    canvas.fill(chip, headline.colour, radius=4)
    canvas.text(words, chip, theme.LABEL, theme.BLACK, "centre")


def _draw_name(canvas: Canvas, row: Box, headline: Headline) -> None:
    """Cuts it off the left of the row."""
    if headline.foe:
        draw_badge(canvas, Badge(headline.foe.threat), row.cut_left(18, gap=5))
    row.cut_left(canvas.text(headline.title, row, theme.STRONG._replace(size=16), theme.BONE), 10)


def _draw_notes(canvas: Canvas, row: Box, headline: Headline) -> None:
    foe, notes = headline.foe, [headline.where] if headline.where else []
    if foe:
        notes = [*foe.states, *(["deadly"] if foe.threat == "deadly" else []), *notes]
    is_exposed = bool(foe and "exposed" in foe.conditions)
    if is_exposed:
        canvas.icon("broken_shield", row.cut_left(16, gap=4), _GOOD)
    colour = _GOOD if is_exposed else theme.ASH
    style = theme.LABEL if is_exposed else FINE
    while len(notes) > 1 and canvas.width_of(", ".join(notes), style) > row.width:
        notes.pop()  # the badge and the plan tell the last of them too
    canvas.text(capitalised(", ".join(notes)), row, style, colour)


def _draw_health(canvas: Canvas, row: Box, foe: FoeView) -> None:
    phase, phases = foe.phase
    if phases > 1:
        words = f"{phase}/{phases}" if canvas.cramped else f"Phase {phase}/{phases}"
        place = row.cut_right(canvas.width_of(words, theme.LABEL) + 1, gap=6)
        canvas.text(words, place, theme.LABEL, theme.ACCENT)
    bars = row.inset(0, 3).columns(len(foe.health), gap=2)
    for health, bar in zip(foe.health, bars, strict=True):
        canvas.bar(bar, health, theme.BLOOD)
