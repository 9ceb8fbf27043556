"""Keeps the keymap in step with the settings, the keyboard's layout and the device in use."""

import math

from arion.storage.home import Home
from arion.ui.input.bindings import Binding
from arion.ui.input.changes import differences, laid_over
from arion.ui.input.keymap import Device, Keymap, Keys, Table
from arion.ui.input.presets import LAPTOP, preset_table
from arion.ui.input.quick_pad import Deed

NUDGE = 24  # pixels: a mouse that moves less has only been knocked
MOST_RECENT = 3


class Controls:
    def __init__(self, home: Home) -> None:
        self.device = Device.KEYBOARD
        self.azerty = False
        self.recent: list[Deed] = []  # chosen from the menus of commands, the latest first
        self._home = home
        self._keymap = Keymap()
        self._made_from: object = None
        self._told: list[str] = []
        self._mouse_left_at: tuple[int, int] | None = None

    @property
    def preset(self) -> dict[Binding, Keys]:
        return preset_table(self._home.settings.key_preset, self.azerty)

    @property
    def keymap(self) -> Keymap:
        """The same object until something changes."""
        settings = self._home.settings
        sources = (settings.key_preset, settings.keys, self.azerty, self.device)
        if sources != self._made_from:
            table, problems = laid_over(self.preset, settings.keys)
            self._home.notify(*(problem for problem in problems if problem not in self._told))
            self._made_from, self._told = sources, problems
            self._keymap = Keymap(table, self.device, has_keypad=settings.key_preset != LAPTOP)
        return self._keymap

    def keep(self, table: Table) -> None:
        self._home.change_settings(keys=differences(self.preset, table))

    def remember(self, deed: Deed) -> None:
        self.recent = list(dict.fromkeys([deed, *self.recent]))[:MOST_RECENT]

    def use(self, device: Device) -> None:
        self.device, self._mouse_left_at = device, None

    def mouse_moved(self, to: tuple[int, int]) -> None:
        self._mouse_left_at = self._mouse_left_at or to
        if math.dist(self._mouse_left_at, to) > NUDGE:
            self.use(Device.MOUSE)
