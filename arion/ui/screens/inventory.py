"""What is held and worn, what is in the pack, and a close look at the item in focus."""

from collections.abc import Callable
from functools import partial

from arion.content.vocabulary import Category, Slot
from arion.core.words import capitalised, spaced
from arion.formulas.items import MOST_STACKS
from arion.frontend.gear import grouped, verb_to_put_on
from arion.game.commands import Command, Verb
from arion.game.game import Game
from arion.game.views import ItemView
from arion.ui.gui import BACK, CHOOSE, Gui, Screen, nav_hint
from arion.ui.input.bindings import USE_AT_ONCE_KEYS, Action, Nav, label_for, navigation
from arion.ui.input.keymap import Device
from arion.ui.input.situation import Situation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.figure import draw_figure
from arion.ui.kit.grouped_menu import GroupedMenu
from arion.ui.kit.keycaps import Hint
from arion.ui.kit.menu import Menu, Row
from arion.ui.panels.buttons import Button, draw_button
from arion.ui.screens.item_pane import ItemPane

SHORTEST_ROW, TALLEST_ROW = 25, 38
WORN_WIDTH, PANE_WIDTH, GAP = 380, 360, 18
CRAMPED_FIGURE_WIDTH, CRAMPED_PANE_WIDTH = 120, 290
SMALLEST_FIGURE = 270
USE_WIDTH = 104
_NOT_AT_ONCE = (Verb.DROP, Verb.SELL)
_USES: dict[Category, tuple[Verb, ...]] = {
    "food": (Verb.EAT,),
    "mushroom": (Verb.EAT,),
    "drink": (Verb.SWIG,),
    "potion": (Verb.SWIG, Verb.FIRE),
    "scroll": (Verb.USE,),
    "staff": (Verb.USE,),
    "wand": (Verb.USE,),
    "ammunition": (Verb.FIRE,),
    "oil": (Verb.FILL, Verb.FIRE),
    "spike": (Verb.SPIKE,),
    "tool": (Verb.USE,),
}
_SHORT_LABELS = {
    Verb.FIRE: "Fire or throw",
    Verb.THROW: "Throw",
    Verb.USE_WORN: "Use",
    Verb.SPIKE: "Spike",
}


def verbs_for(item: ItemView, situation: Situation) -> list[Verb]:
    """What might be done with it, going only by what anyone can see."""
    if item.equipped:
        verbs = [Verb.LET_GO, Verb.THROW] if item.equipped.is_held else [Verb.TAKE_OFF]
        verbs.append(Verb.USE_WORN)
    else:
        verbs = list(_USES.get(item.category, ()))
        if item.fits:
            verbs.append(verb_to_put_on(item.fits))
    if situation is Situation.SHOPPING:
        verbs += [Verb.SELL, Verb.IDENTIFY, Verb.RECHARGE]
    return [*verbs, Verb.DROP, Verb.INSCRIBE]


class InventoryScreen(Screen):
    """Choosing an item hands the keys to its pane. The figure tries on whatever is in focus."""

    def __init__(
        self, gui: Gui, game: Game, perform: Callable[[Command], object], worn: bool
    ) -> None:
        super().__init__(gui)
        self._perform, self._view = perform, game.view()
        self._items = {item.letter: item for item in game.items()}
        self._panes = {
            letter: ItemPane(game.inspect(letter), self._items, self._verb_rows(item))
            for letter, item in self._items.items()
        }
        self._gear = {item.equipped: item for item in self._items.values() if item.equipped}
        self._worn = Menu(
            [self._row(self._gear[slot]) for slot in Slot if slot in self._gear], style=theme.SMALL
        )
        groups = grouped(self._items.values()).items()
        self._pack = GroupedMenu({title: list(map(self._row, group)) for title, group in groups})
        self.menu = self._list = self._worn if worn or not self._pack.rows else self._pack
        self._on_figure: list[tuple[Box, Slot]] = []

    @property
    def pane(self) -> ItemPane | None:
        return self._panes[focus.key] if (focus := self._list.focus) else None

    @property
    def _is_choosing_a_verb(self) -> bool:
        return self.menu is not self._list

    @property
    def _chief_use(self) -> Row | None:
        """Of the item in focus. Parting with it always takes a second look."""
        if not (self.pane and (focus := self._list.focus)):
            return None
        chief = verbs_for(self._items[focus.key], Situation.of(self._view))[0]
        return None if chief in _NOT_AT_ONCE else self.pane.verbs.rows[0]

    def _row(self, item: ItemView) -> Row:
        dice = self._panes[item.letter].inspection.usual_damage
        note = f"usually {dice}" if dice else f"{item.weight:g} lb"
        return Row(
            capitalised(item.name),
            self._offer_verbs,
            item.letter,
            spaced(item.equipped) if item.equipped else note,
            picture=item.picture,
        )

    def _verb_rows(self, item: ItemView) -> list[Row]:
        situation = Situation.of(self._view)
        return [
            Row(
                _SHORT_LABELS.get(verb, label_for(verb)),
                partial(self._act, Command(verb, item.letter)),
                self.gui.keymap.letter(verb, situation),
            )
            for verb in verbs_for(item, situation)
        ]

    def _offer_verbs(self) -> None:
        if pane := self.pane:
            self.menu = pane.verbs
            pane.verbs.go_to(0)

    def _act(self, command: Command) -> None:
        self.gui.pop()
        self._perform(command)

    def back(self) -> None:
        if self._is_choosing_a_verb:
            self.menu = self._list
        else:
            super().back()

    def press(self, key: str) -> None:
        nav = navigation(key)
        if len(key) > 1 and not nav and self.gui.keymap.means(key, Action.INVENTORY):
            self.gui.pop()
        elif key in USE_AT_ONCE_KEYS and (use := self._chief_use):
            use.choose()
        elif self._is_choosing_a_verb and self.pane and nav in (Nav.PAGE_UP, Nav.PAGE_DOWN):
            self.pane.document.navigate(nav)
        elif self._is_choosing_a_verb:
            super().press(key)
        elif nav in (Nav.LEFT, Nav.RIGHT):
            other = self._pack if self._list is self._worn else self._worn
            self.menu = self._list = other if other.rows else self._list
        else:
            if item := self._items.get(key):
                self.menu = self._list = self._worn if item.equipped else self._pack
            super().press(key)

    def scroll(self, lines: int) -> None:
        if self._is_choosing_a_verb and self.pane:
            self.pane.document.scroll(lines)
        else:
            super().scroll(lines)

    def point(self, at: tuple[int, int]) -> None:
        """Once an item is chosen, the mouse may cross the others on its way to the pane."""
        if self._is_choosing_a_verb:
            super().point(at)
        else:
            before = self.pane
            self._point_at_item(at)
            self.dirty |= self.pane is not before

    def _point_at_item(self, at: tuple[int, int]) -> bool:
        for menu in (self._worn, self._pack):
            if menu.point(at):
                self.menu = self._list = menu
                return True
        slot = next((slot for box, slot in self._on_figure if box.collidepoint(at)), None)
        if slot not in self._gear:
            return False
        self.menu = self._list = self._worn
        self._worn.go_to([row.key for row in self._worn.rows].index(self._gear[slot].letter))
        return True

    def click(self, at: tuple[int, int]) -> None:
        if self.pane and self.pane.verbs.click(at):
            self.gui.audio.click("choose")
        elif self._point_at_item(at):
            self._offer_verbs()
        elif self._pack.click(at) or self._worn.click(at):  # a scrollbar
            self.menu = self._list

    def draw(self, canvas: Canvas) -> None:
        body, cramped = self.draw_frame(canvas, "Inventory", self._hints()), canvas.cramped
        side = body.cut_right(CRAMPED_PANE_WIDTH if cramped else PANE_WIDTH, GAP)
        if self.pane:
            self.pane.draw(canvas, side, self._is_choosing_a_verb)
        if cramped:  # the lists take turns
            self._draw_figure(canvas, body.cut_left(CRAMPED_FIGURE_WIDTH, gap=4))
            (self._pack if self._list is self._worn else self._worn).hide()
            self._draw_heading(canvas, body, self._list)
            self._draw_list(canvas, body, self._list)
            return
        left = body.cut_left(WORN_WIDTH, GAP)
        self._draw_heading(canvas, left, self._worn)
        listed = min(len(self._worn.rows) * 30, left.height - SMALLEST_FIGURE)
        self._draw_figure(canvas, left.cut_top(min(left.height - listed, WORN_WIDTH + 30)).inset(4))
        self._draw_list(canvas, left, self._worn)
        self._draw_heading(canvas, body, self._pack)
        self._draw_list(canvas, body, self._pack)

    def _hints(self) -> list[Hint]:
        if not self._is_choosing_a_verb:
            at_once = [Hint(USE_AT_ONCE_KEYS, use.label)] if (use := self._chief_use) else []
            other_list = Hint(("left", "right", "keypad 4", "keypad 6"), "Other list")
            return [BACK, nav_hint(Nav.CONFIRM, "Every use"), other_list, *at_once]
        return [CHOOSE, nav_hint(Nav.PAGE_DOWN, "Read on"), BACK]

    def _draw_figure(self, canvas: Canvas, box: Box) -> None:
        gear, focus = dict(self._gear), self._list.focus
        item = self._items[focus.key] if focus else None
        lit = item.equipped if item else None
        if item and not lit and self.pane and (trial := self.pane.inspection.comparison):
            gear = {slot: old for slot, old in gear.items() if old.letter not in trial.replaces}
            gear[lit := trial.slot] = item
        pictures = {slot: each.picture for slot, each in gear.items()}
        self._on_figure = draw_figure(canvas, box, pictures, lit)

    def _draw_heading(self, canvas: Canvas, column: Box, menu: Menu) -> None:
        view, head = self._view, column.cut_top(theme.HEADING.leading)
        title, total = "Held and worn", f"Armour class {view.party[0].armour}"
        if menu is self._pack:
            title = f"Pack, {len(menu.rows)} of {MOST_STACKS}"
            total = f"{view.load:.0f} of {view.load_limit} lb · {view.gold:,} gold"
        head.cut_left(canvas.text(title, head, theme.HEADING, theme.ACCENT), gap=8)
        canvas.text(total, head, theme.SMALL, theme.BONE, "right")
        canvas.rule(column.cut_top(8, gap=2), theme.EDGE)

    def _draw_list(self, canvas: Canvas, column: Box, menu: Menu) -> None:
        menu.row_height = max(SHORTEST_ROW, min(TALLEST_ROW, column.height // menu.lines))
        menu.draw(canvas, column, menu is self._list)
        use, row = self._chief_use, menu.place_of(menu.index)
        if use and row and menu is self.menu and canvas.keymap.device is Device.MOUSE:
            place = row.cut_right(USE_WIDTH).inset(1)
            canvas.fill(place, theme.MORTAR, radius=5)
            draw_button(canvas, Button(place, USE_AT_ONCE_KEYS[0], use.label), lit=True)
            self.buttons.append((place, USE_AT_ONCE_KEYS[0]))
