"""What is held and worn, beside what is in the pack."""

from collections.abc import Callable
from functools import partial

from arion.application.session import Session
from arion.content.vocabulary import Category, Slot
from arion.core.words import capitalised, spaced
from arion.game.commands import Command, Verb
from arion.game.views import ItemView
from arion.ui.gui import BACK, Gui, Screen, nav_hint
from arion.ui.input.bindings import Action, Nav, label_for, navigation
from arion.ui.input.situation import Situation
from arion.ui.kit import theme
from arion.ui.kit.box import Box
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import Hint
from arion.ui.kit.menu import Menu, Row
from arion.ui.screens.dialogs import PageDialog

TALLEST_ROW = 48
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
            verbs.append(Verb.HOLD if item.fits.is_held else Verb.WEAR)
    if situation is Situation.SHOPPING:
        verbs += [Verb.SELL, Verb.IDENTIFY, Verb.RECHARGE]
    return [*verbs, Verb.DROP, Verb.INSCRIBE]


class InventoryScreen(Screen):
    def __init__(
        self, gui: Gui, session: Session, perform: Callable[[Command], object], worn: bool
    ) -> None:
        super().__init__(gui)
        self._session = session
        self._perform = perform
        self._view = session.game.view()
        items = session.game.items()
        slots = {item.equipped: item for item in items}
        self._worn = Menu([self._row(slots[slot]) for slot in Slot if slot in slots])
        self._pack = Menu([self._row(item) for item in items if not item.equipped])
        self._empty_slots = [spaced(slot) for slot in Slot if slot not in slots]
        self.menu = self._worn if worn or not self._pack.rows else self._pack

    def _row(self, item: ItemView) -> Row:
        note = f"{item.weight:.1f} lb"
        if item.equipped:
            note = f"{spaced(item.equipped)} · {note}"
        return Row(
            capitalised(item.name),
            partial(self._examine, item),
            item.letter,
            note,
            picture=item.picture,
        )

    def _examine(self, item: ItemView) -> None:
        situation = Situation.of(self._view)
        rows = []
        for verb in verbs_for(item, situation):
            letter = self.gui.keymap.letter(verb, situation)
            act = partial(self._act, Command(verb, item.letter))
            rows.append(Row(_SHORT_LABELS.get(verb, label_for(verb)), act, letter))
        examine = Command(Verb.EXAMINE, item.letter)
        if page := self._session.send(examine).page:
            self.gui.push(PageDialog(self.gui, page, rows))
        else:
            self._act(examine)  # so that the refusal is shown

    def _act(self, command: Command) -> None:
        self.gui.pop()
        self._perform(command)

    def press(self, key: str) -> None:
        for menu in (self._worn, self._pack):
            if any(row.key == key for row in menu.rows):
                self.menu = menu
        if navigation(key) in (Nav.LEFT, Nav.RIGHT):
            other = self._pack if self.menu is self._worn else self._worn
            self.menu = other if other.rows else self.menu
        elif len(key) > 1 and self.gui.keymap.means(key, Action.INVENTORY):
            self.back()
        else:
            super().press(key)

    def point(self, at: tuple[int, int]) -> None:
        for menu in (self._worn, self._pack):
            before = self.menu, menu.index
            if menu.point(at):
                self.menu = menu
                self.dirty |= before != (menu, menu.index)

    def click(self, at: tuple[int, int]) -> None:
        self.point(at)
        super().click(at)

    def draw(self, canvas: Canvas) -> None:
        hints = [
            nav_hint(Nav.CONFIRM, "Examine and use"),
            Hint(("left", "right"), "Other list"),
            BACK,
        ]
        left, right = self.draw_frame(canvas, "Inventory", hints).columns(2, gap=32)
        view = self._view
        totals = f"{view.load:.0f} of {view.load_limit} lb · {view.gold:,} gold"
        self._draw_list(
            canvas, left, self._worn, "Held and worn", f"Armour class {view.party[0].armour}"
        )
        self._draw_list(canvas, right, self._pack, "In the pack", totals)
        if self._empty_slots:
            free = f"Free: {', '.join(self._empty_slots)}."
            canvas.paragraph(free, left.inset(9, 0), theme.ASIDE, theme.ASH)

    def _draw_list(self, canvas: Canvas, column: Box, menu: Menu, title: str, total: str) -> None:
        head = column.cut_top(theme.HEADING.leading)
        canvas.text(title, head.cut_left(200), theme.HEADING, theme.ACCENT)
        canvas.text(total, head, theme.BODY, theme.BONE, "right")
        canvas.rule(column.cut_top(8, gap=2), theme.EDGE)
        menu.row_height = max(27, min(TALLEST_ROW, column.height // menu.lines))
        menu.draw(canvas, column.cut_top(min(menu.height, column.height), gap=8), menu is self.menu)
