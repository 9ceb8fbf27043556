"""Keeps the fight bar up to date, and knows what a click on each part of it means."""

from collections.abc import Sequence

from arion.core.geometry import Bearing
from arion.frontend.fights import way_off
from arion.game.commands import Command, Verb
from arion.game.fight_views import FeatView
from arion.game.views import View
from arion.ui.input.bindings import Action
from arion.ui.input.keymap import Device, Keymap, button
from arion.ui.input.situation import Situation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.cached_panel import ButtonPanel, CachedPanel, Places
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import Hint
from arion.ui.panels.fight import bar
from arion.ui.panels.fight.choices import FightChoice, answer_choices, bar_choices
from arion.ui.panels.fight.headline import PLATE_HEIGHT, Headline, has_own_place, paint_on_view
from arion.ui.panels.fight.styles import STYLES, take_style
from arion.ui.panels.tips import draw_tip


class FightPanel:
    """Unless it is `playable`, as it is not in a replay, it offers nothing to press."""

    def __init__(self, playable: bool) -> None:
        self.buttons: Places = []
        self.commands: dict[str, Command] = {}  # of the buttons that no binding stands for
        self.on_keypad = False  # whether the last key was; with little room, only its like shows
        self._playable = playable
        self._bar = ButtonPanel(bar.paint_bar)
        self._answers = ButtonPanel(bar.paint_answers, see_through=True)
        self._headline = CachedPanel(paint_on_view, see_through=True)
        self._tape = CachedPanel(bar.paint_tape)
        self._shown: list[CachedPanel[...]] = []
        self._tips: dict[str, str] = {}
        self._above = Box(0, 0, 0, 0)

    def prepare(
        self,
        canvas: Canvas,
        box: Box,
        above: Box,
        view: View,
        feats: Sequence[FeatView],
    ) -> None:
        """`above` is the part of the view that nothing lies on. The bar is cut off its foot."""
        keymap, hero, playable = canvas.keymap, view.party[0], self._playable
        choices = bar_choices(view, feats, keymap) if playable else ()
        answers = answer_choices(view, feats, keymap) if playable else {}
        if canvas.cramped:  # the plan has the other steps, and the bar lights its own answers
            choices = tuple(map(self._with_one_cap, choices))
            answers = {
                self._with_one_cap(each): one
                for each, one in answers.items()
                if one == way_off(view) or one.id not in ("step", *(feat.id for feat in feats))
            }
        if not playable:
            box = box.copy().cut_bottom(bar.STYLES_HEIGHT + 2)
        style_keys = keymap.shown(Action.STYLE, Situation.FIGHTING)
        stance = bar.Stance(
            hero.order,
            (hero.stamina, hero.max_stamina),
            (hero.mana, hero.max_mana),
            _hints(view, keymap) if playable else (),
            # A bare 5 would be taken for the keypad's, which waits.
            style_keys[-1:] if self.on_keypad and not canvas.cramped else style_keys[:1],
        )
        headline = Headline.of(view)
        self._bar.prepare(canvas, box, stance, choices)
        above.height = box.top - above.top
        self.buttons = list(self._bar.buttons) if playable else []
        self._shown = [self._bar]
        if headline.threatens:
            self._tape.prepare(canvas, above.copy().cut_bottom(bar.TAPE_HEIGHT))
            self._shown.append(self._tape)
        above.cut_bottom(bar.TAPE_HEIGHT + 1)
        if not has_own_place(canvas):
            plate = above.cut_bottom(PLATE_HEIGHT, gap=bar.GAP).inset(bar.GAP, 0)
            self._headline.prepare(canvas, plate, headline)
            self._shown.append(self._headline)
            self.buttons += [(plate, button(Action.ODDS))] if playable else []
        self._above = above.copy()
        if answers:
            shown = tuple(answers)[: max(1, above.height // bar.ANSWER_HEIGHT - 1)]
            width, height = bar.answers_size(canvas, shown)
            foot = above.inset(bar.GAP, 0).cut_bottom(height)
            # The mouse's buttons have the right.
            gives_way = _is_to_the_left(view, headline) and keymap.device is not Device.MOUSE
            corner = foot.cut_right(width) if gives_way else foot.cut_left(width)
            self._answers.prepare(canvas, corner, shown)
            self._shown.append(self._answers)
            self.buttons += self._answers.buttons
        self.commands = {bar.style_key(style): take_style(style) for style in STYLES}
        self.commands |= {each.click: one.command for each, one in answers.items() if one.command}
        self._tips = {bar.style_key(style): tip for style, tip in STYLES.items()}
        self._tips |= {each.click: each.tip for each in choices}

    @property
    def has_answers(self) -> bool:
        return self._answers in self._shown

    def show(self, canvas: Canvas) -> None:
        for panel in self._shown:
            panel.show(canvas)

    def draw_pointed(self, canvas: Canvas, pointed: str | None) -> None:
        """Lights the button under the mouse, and tells what it does."""
        place = next((place for place, key in self.buttons if key == pointed), None)
        if not (place and pointed):
            return
        canvas.outline(place, theme.ACCENT, radius=4)
        if tip := self._tips.get(pointed):
            draw_tip(canvas, tip, place, self._above)

    def _with_one_cap(self, choice: FightChoice) -> FightChoice:
        return choice._replace(caps=choice.caps[-1:] if self.on_keypad else choice.caps[:1])


def _is_to_the_left(view: View, headline: Headline) -> bool:
    foe = headline.foe
    return (
        foe is not None
        and view.at.bearing_to(foe.at).relative_to(view.facing) is Bearing.NORTH_WEST
    )


def _hints(view: View, keymap: Keymap) -> tuple[Hint, ...]:
    """From the right, for as long as there is room."""
    situation = Situation.of(view)
    labels: dict[Verb | Action, str] = {Action.COMMANDS: "More"}
    if situation is Situation.HUNTED:
        labels[Verb.INTERACT] = view.actions[0].label
    elif view.encounter:
        labels[Action.ODDS] = "Odds"
    else:
        labels[Verb.FIRE] = "Fire"
    return tuple(
        Hint((button(does), *keymap.shown(does, situation)), label)
        for does, label in labels.items()
        if keymap.shown(does, situation) or keymap.device is Device.MOUSE
    )
