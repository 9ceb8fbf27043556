"""News that deserves more than a line of the log, and the sign that a talent waits.

Neither takes a key, so that nothing is held up in the thick of a fight.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from arion.content.moves import Talent
from arion.core.words import capitalised, counted, listed
from arion.game.commands import Verb
from arion.game.views import View
from arion.ui.input.bindings import Action
from arion.ui.input.keymap import button
from arion.ui.input.situation import Situation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import Hint, draw_hints, hint_width
from arion.world.events import Event

LEAST_SECONDS, MOST_SECONDS = 2.0, 7.0  # between them, the next command puts a banner away
BANNER_WIDTH = 520
WAITING_HEIGHT = 32
TALL = 0.7  # of a corridor's height


class Moment(NamedTuple):
    title: str
    words: str
    grim: bool = False


def moment_of(
    before: View, view: View, events: Sequence[Event], talents: Mapping[str, Talent]
) -> Moment | None:
    if phase := next((event for event in reversed(events) if event.kind == "phase_begins"), None):
        boss = next((foe for foe in view.foes if foe.at == phase.at), None)
        title = "Phase {} of {}".format(*boss.phase) if boss else "The fight turns"
        return Moment(title, phase.text, grim=True)
    was, hero = before.party[0], view.party[0]
    if view.dead or hero.id != was.id:
        return None
    own = [event for event in events if event.hero == 0]
    if any(event.kind == "level_gained" for event in own):
        rises = ((hero.max_hp - was.max_hp, "hit points"), (hero.max_mana - was.max_mana, "mana"))
        gains = [f"+{amount} {what}" for amount, what in rises if amount > 0]
        spells = sum(event.kind == "spell_learnt" for event in own)
        gains += [counted(spells, "new spell")] if spells else []
        gains += ["a talent to choose"] if hero.talents_owed > was.talents_owed else []
        return Moment(f"Level {hero.level}", f"{hero.name}: {listed(gains) or 'surer blows'}.")
    learnt = next((talents[each] for each in hero.talents if each not in was.talents), None)
    if not (learnt and events):
        return None
    how = (
        "Use it from the fight bar, or the list of talents"
        if learnt.is_action
        else "It needs no key"
    )
    return Moment(capitalised(learnt.name), f"{hero.name} has mastered it. {how}.")


class Moments:
    def __init__(self) -> None:
        self.shown: Moment | None = None
        self._seconds = 0.0

    def watch(
        self, before: View, view: View, events: Sequence[Event], talents: Mapping[str, Talent]
    ) -> None:
        if moment := moment_of(before, view, events, talents):
            self.shown, self._seconds = moment, 0.0
        elif self._seconds >= LEAST_SECONDS or (view.encounter and not before.encounter):
            self.shown = None

    def tick(self, seconds: float) -> bool:
        """Returns whether the banner has just gone."""
        self._seconds += seconds
        is_over = self.shown is not None and self._seconds >= MOST_SECONDS
        if is_over:
            self.shown = None
        return is_over


def _styles(canvas: Canvas) -> tuple[theme.TextStyle, theme.TextStyle]:
    return (theme.HEADING, theme.SMALL) if canvas.cramped else (theme.DISPLAY, theme.PROSE)


def would_hide_a_face(view: View) -> bool:
    """At the top of the view. At its foot, a banner would hide the whole of a short foe."""
    foe = view.encounter.foe if view.encounter else None
    return foe is not None and foe.size >= TALL


def banner_place(canvas: Canvas, moment: Moment, view: Box) -> Box:
    (large, prose), width = _styles(canvas), min(BANNER_WIDTH, view.width * 2 // 3)
    height = large.leading + canvas.height_of(moment.words, prose, width - 34) + 26
    return view.copy().cut_top(height).centred(width, height).move(0, 4 if canvas.cramped else 12)


def paint_banner(canvas: Canvas, moment: Moment) -> None:
    (large, prose), colour = _styles(canvas), theme.ON_STONE.bad if moment.grim else theme.ACCENT
    canvas.stone(canvas.box)
    canvas.outline(canvas.box, colour)
    canvas.outline(canvas.box.inset(4), theme.blend(theme.BLACK, colour, 0.5))
    body = canvas.box.inset(16, 6)
    canvas.text(moment.title, body.cut_top(large.leading), large, colour, "centre")
    canvas.flourish(body.cut_top(10).inset(40, 0), theme.ON_STONE._replace(accent=colour))
    canvas.paragraph(moment.words, body, prose, theme.BONE, "centre")


def waiting_hint(canvas: Canvas, view: View) -> Hint | None:
    owed = sum(member.talents_owed for member in view.party)
    if not owed or view.shop or view.dead:
        return None
    keymap, situation = canvas.keymap, Situation.FIGHTING  # which shows a key for the keypad
    keys = keymap.shown(Verb.LEARN, situation) or keymap.shown(Action.COMMANDS)
    words = "Choose a talent" if owed == 1 else f"Choose {owed} talents"
    return Hint((button(Verb.LEARN), *keys), words)


def waiting_place(canvas: Canvas, hint: Hint, view: Box) -> Box:
    return Box(view.x + 6, view.y + 6, hint_width(canvas, hint) + 46, WAITING_HEIGHT)


def paint_waiting(canvas: Canvas, hint: Hint) -> None:
    canvas.smoke(canvas.box, theme.ACCENT)
    row = canvas.box.inset(8, 0)
    canvas.icon("star", row.cut_left(18, gap=8), theme.ACCENT)
    draw_hints(canvas, [hint], row)
