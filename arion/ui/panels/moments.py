"""News that deserves more than a line of the log, and the sign that a talent waits.

Neither takes a key, so that nothing is held up in the thick of a fight.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arion.content.catalogue import Content
from arion.core.words import capitalised, counted, listed
from arion.game.commands import Verb
from arion.game.views import FoeView, View
from arion.ui.input.bindings import Action
from arion.ui.input.keymap import THEN, button
from arion.ui.input.situation import Situation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import Hint, draw_hints, hint_width
from arion.world.events import Event

LEAST_SECONDS, MOST_SECONDS = 2.0, 7.0  # between them, the next command puts a banner away
FADE_SECONDS = 0.3
MOST_AT_ONCE = 3
WAITING_HEIGHT = 32


class Moment(NamedTuple):
    occasion: str  # in small letters, over the title
    title: str
    words: str
    picture: str = ""
    grim: bool = False
    also: tuple[str, ...] = ()  # lesser news of the same turn


class Moments:
    def __init__(self) -> None:
        self.shown: Moment | None = None
        self._seconds = 0.0
        self._met: set[str] = set()  # kinds of boss

    @property
    def opacity(self) -> float:
        return min(1.0, self._seconds / FADE_SECONDS) if self.shown else 1.0

    def watch(self, before: View, view: View, events: Sequence[Event], content: Content) -> None:
        news = [] if view.dead else list(self._news(before, view, events, content))
        if news:
            also = tuple(
                f"{each.title}. {each.words}" for each in news[1:MOST_AT_ONCE] if not each.grim
            )
            self.shown, self._seconds = news[0]._replace(also=also), 0.0
        elif self._seconds >= LEAST_SECONDS or (view.encounter and not before.encounter):
            self.shown = None

    def tick(self, seconds: float) -> bool:
        """Returns whether the banner now looks different."""
        before = self.shown, self.opacity
        self._seconds += seconds
        if self._seconds >= MOST_SECONDS:
            self.shown = None
        return before != (self.shown, self.opacity)

    def _news(
        self, before: View, view: View, events: Sequence[Event], content: Content
    ) -> Iterator[Moment]:
        """The greatest first."""
        for event in events:
            if event.kind == "adventure_done":
                yield _homecoming(str(event.args.get("adventure") or before.place), view)
        slain = {event.foe for event in events if event.cue == "slay"}
        for boss in _bosses(before, content):
            if boss.id in slain and view.won == before.won:  # the last has the ending instead
                words = f"Brought down by {view.party[0].name}, never to rise again."
                yield Moment("Victory", f"{capitalised(boss.name)} falls", words, boss.picture)
        yield from _phase(view, events)
        for boss in _bosses(view, content):
            if boss.hostile and boss.kind not in self._met:
                self._met.add(boss.kind)
                description = content.monsters[boss.kind].description
                yield Moment("A great foe", capitalised(boss.name), description, grim=True)
        if before.party[0].id == view.party[0].id and events:
            yield from _level(before, view, events)
            yield from _talent(before, view, content)


def _bosses(view: View, content: Content) -> Iterator[FoeView]:
    """An adventure's own kinds are forgotten when it ends."""
    known = (foe for foe in view.foes if foe.kind in content.monsters)
    return (foe for foe in known if "unique" in content.monsters[foe.kind].habits)


def _homecoming(adventure: str, view: View) -> Moment:
    hero = view.party[0]
    words = f"{hero.name} comes home at level {hero.level}, with {view.gold:,} gold."
    return Moment("The adventure is over", adventure, words, hero.portrait)


def _phase(view: View, events: Sequence[Event]) -> Iterator[Moment]:
    if phase := next((event for event in reversed(events) if event.kind == "phase_begins"), None):
        boss = next((foe for foe in view.foes if foe.at == phase.at), None)
        title = "Phase {} of {}".format(*boss.phase) if boss else "The fight turns"
        yield Moment(capitalised(boss.name) if boss else "Beware", title, phase.text, grim=True)


def _level(before: View, view: View, events: Sequence[Event]) -> Iterator[Moment]:
    was, hero = before.party[0], view.party[0]
    own = [event.kind for event in events if event.hero == 0]
    if "level_gained" in own:
        rises = ((hero.max_hp - was.max_hp, "hit points"), (hero.max_mana - was.max_mana, "mana"))
        gains = [f"+{amount} {what}" for amount, what in rises if amount > 0]
        spells = own.count("spell_learnt")
        gains += [counted(spells, "new spell")] if spells else []
        gains += ["a talent to choose"] if hero.talents_owed > was.talents_owed else []
        words = f"{capitalised(listed(gains) or 'surer blows')}."
        yield Moment(f"{hero.name} grows stronger", f"Level {hero.level}", words, hero.portrait)


def _talent(before: View, view: View, content: Content) -> Iterator[Moment]:
    known = {member.id: member.talents for member in before.party}
    for member in (member for member in view.party if member.id in known):
        for learnt in (each for each in member.talents if each not in known[member.id]):
            talent = content.talents[learnt]
            how = "Use it from the fight bar, or the list of talents."
            words = how if talent.is_action else "It needs no key."
            occasion = f"{member.name} masters a talent"
            yield Moment(occasion, capitalised(talent.name), words, member.portrait)


def waiting_hint(canvas: Canvas, view: View) -> Hint | None:
    owed = sum(member.talents_owed for member in view.party)
    if not owed or view.shop or view.dead:
        return None
    keymap = canvas.keymap
    way = keymap.at_hand(keymap.way_by_keypad(Verb.LEARN, Situation.of(view)))
    keys = keymap.shown(Verb.LEARN)[:1] or keymap.shown(Action.COMMANDS)[:1]
    keys = tuple(dict.fromkeys([*keys, THEN.join(way)])) if way else keys
    words = "Choose a talent" if owed == 1 else f"Choose {owed} talents"
    return Hint((button(Verb.LEARN), *keys), words)


def waiting_place(canvas: Canvas, hint: Hint, view: Box) -> Box:
    return Box(view.x + 6, view.y + 6, hint_width(canvas, hint) + 46, WAITING_HEIGHT)


def paint_waiting(canvas: Canvas, hint: Hint) -> None:
    canvas.smoke(canvas.box, theme.ACCENT)
    row = canvas.box.inset(8, 0)
    canvas.icon("star", row.cut_left(18, gap=8), theme.ACCENT)
    draw_hints(canvas, [hint], row)
