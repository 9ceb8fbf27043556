"""Where the player changes the keys."""

from collections.abc import Callable
from functools import partial

from arion.core.words import capitalised, listed
from arion.storage.settings import KEY_PRESETS
from arion.ui.gui import BACK, Gui, Screen, nav_hint
from arion.ui.input.bindings import BINDINGS, GROUPS, Binding, Nav
from arion.ui.input.changes import RESERVED, BindingError, check, rebound, rival
from arion.ui.input.keymap import Keys
from arion.ui.input.keys import KEYPAD, PAD, spelt
from arion.ui.kit import theme
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.keycaps import Hint
from arion.ui.kit.menu import Menu, Row
from arion.ui.screens.dialogs import ChoiceDialog

WIDTH = 760
LEGEND = "Pale keys are on the keypad, and round ones on the gamepad."
PRESET_DETAILS = {
    "keypad": "The keys of the original, with the arrows and the keypad to move.",
    "laptop": "W, A, S and D step, and Q and E turn. The commands on those letters move aside.",
}
_GROUP_OF = {binding: name for name, group in GROUPS.items() for binding in group}


class CaptureDialog(ChoiceDialog):
    """Waits for any key or button at all."""

    takes_every_key = True

    def __init__(self, gui: Gui, binding: Binding, take: Callable[[str], object]) -> None:
        super().__init__(gui, f"Press the new key or button for “{binding.label}”.", ())
        self._take = take

    def hints(self) -> list[Hint]:
        return [Hint(RESERVED, "Leave it as it is")]

    def repeats(self, key: str) -> bool:
        return False

    def press(self, key: str) -> None:
        self.gui.pop()
        if key not in RESERVED:
            self._take(key)


class RebindingScreen(Screen):
    def __init__(self, gui: Gui) -> None:
        super().__init__(gui)
        self.menu = self._menu = Menu(self._rows(), row_height=32)

    def uncovered(self) -> None:
        super().uncovered()
        self._menu.refill(self._rows())

    def draw(self, canvas: Canvas) -> None:
        hints = [
            nav_hint(Nav.CONFIRM, "Change"),
            nav_hint(Nav.PAGE_UP, "Page up"),
            nav_hint(Nav.PAGE_DOWN, "Page down"),
            BACK,
        ]
        body = self.draw_frame(canvas, "Change the keys", hints)
        body = body.centred(WIDTH, body.height)
        detail = self._menu.rows[self._menu.index].detail
        canvas.text(detail, body.cut_bottom(30).inset(9, 0), theme.ASIDE, theme.ASH)
        canvas.rule(body.cut_bottom(10), theme.EDGE)
        self._menu.draw(canvas, body)

    def _rows(self) -> list[Row]:
        settings = self.gui.home.settings
        preset, changed = settings.key_preset, len(settings.keys)
        return [
            Row("Preset", self._next_preset, "", preset.capitalize(), PRESET_DETAILS[preset]),
            Row(
                "Forget my changes",
                self._offer_to_forget,
                note=f"{changed or 'None'} changed",
                detail="Every command goes back to the keys of the preset.",
                dim=not changed,
            ),
            *map(self._row, BINDINGS),
        ]

    def _row(self, binding: Binding) -> Row:
        keys, usual = self._keys(binding), self.gui.controls.preset[binding]
        detail = f"{_GROUP_OF[binding]}. {LEGEND}"
        if keys != usual:
            detail = f"Changed from {listed([_in_full(key) for key in usual], 'or')}."
        note = "" if keys else "No key"
        return Row(binding.label, partial(self._offer, binding), "", note, detail, caps=keys)

    def _keys(self, binding: Binding) -> Keys:
        return self.gui.keymap.table[binding]

    def _next_preset(self) -> None:
        place = KEY_PRESETS.index(self.gui.home.settings.key_preset)
        self.gui.home.change_settings(key_preset=KEY_PRESETS[(place + 1) % len(KEY_PRESETS)])
        self.uncovered()

    def _offer_to_forget(self) -> None:
        home = self.gui.home
        rows = [
            Row("Keep them", lambda: None, "k"),
            Row("Forget them", lambda: home.change_settings(keys={}), "f"),
        ]
        if home.settings.keys:
            self.gui.push(ChoiceDialog(self.gui, "Forget every key that you changed?", rows))

    def _offer(self, binding: Binding) -> None:
        gui, keys = self.gui, self._keys(binding)

        def capture(take: Callable[[Binding, str], None]) -> None:
            gui.push(CaptureDialog(gui, binding, partial(take, binding)))

        rows = [
            Row("Change the key", partial(capture, self._replace), "c"),
            Row("Add another key", partial(capture, self._add), "a"),
        ]
        for key in keys:
            if key not in RESERVED and not key.startswith(PAD):
                rest = tuple(other for other in keys if other != key)
                rows.append(Row(f"Remove {spelt(key)}", partial(self._propose, binding, rest)))
        if keys != (usual := gui.controls.preset[binding]):
            rows.append(Row("Go back to the preset", partial(self._propose, binding, usual), "p"))
        gui.push(ChoiceDialog(gui, binding.label, rows))

    def _add(self, binding: Binding, key: str) -> None:
        self._propose(binding, (*self._keys(binding), key))

    def _replace(self, binding: Binding, key: str) -> None:
        """A new letter leaves the keypad and the gamepad as they are, and so on."""
        kept = [old for old in self._keys(binding) if _family(old) != _family(key)]
        self._propose(binding, (*kept, key) if _family(key) else (key, *kept))

    def _propose(self, binding: Binding, keys: Keys) -> None:
        gui, table = self.gui, self.gui.keymap.table
        try:
            for key in keys:
                check(binding, key)
        except BindingError as error:
            gui.tell(f"{capitalised(str(error))}.")
            return
        wanted = rebound(table, binding, keys)
        clashes = {key: other for key in keys if (other := rival(table, binding, key))}
        if not clashes:
            gui.controls.keep(wanted)
            return
        rows = [
            Row("Leave things as they are", lambda: None, "l"),
            Row(f"Take it for “{binding.label}”", partial(gui.controls.keep, wanted), "t"),
        ]
        loser, *others = clashes.values()
        freed = [key for key in table[binding] if key not in wanted[binding]][:1]
        if freed and not others and _may_have(loser, freed[0]):
            swapped = rebound(wanted, loser, (*freed, *wanted[loser]))
            label = f"Swap, and give “{loser.label}” the key {_in_full(freed[0])}"
            rows.append(Row(label, partial(gui.controls.keep, swapped), "s"))
        named = (
            f"The key {_in_full(key)} is taken: {each.label}." for key, each in clashes.items()
        )
        gui.push(ChoiceDialog(gui, " ".join(named), rows))


def _may_have(binding: Binding, key: str) -> bool:
    try:
        check(binding, key)
    except BindingError:
        return False
    return True


def _family(key: str) -> str:
    return next((prefix for prefix in (KEYPAD, PAD) if prefix in key), "")


def _in_full(key: str) -> str:
    return f"Pad {spelt(key)}" if key.startswith(PAD) else spelt(key)
