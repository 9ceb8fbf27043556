"""Hands what the keyboard, the mouse and the gamepads do to the top screen."""

from collections.abc import Hashable

import pygame

from arion.ui.gui import Gui
from arion.ui.input.bindings import Action
from arion.ui.input.gamepad import EVENTS as GAMEPAD_EVENTS
from arion.ui.input.gamepad import Gamepads
from arion.ui.input.keymap import Device
from arion.ui.input.keys import CTRL, KEYPAD, key_name
from arion.ui.input.presets import is_azerty
from arion.ui.kit.canvas import Canvas
from arion.ui.screens.keyboard import KeyboardDialog
from arion.ui.screens.leaving import leave_game

WHEEL_LINES = 2
MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class Dispatcher:
    def __init__(self, gui: Gui) -> None:
        self._gui = gui
        self._gamepads = Gamepads()
        self._muted_key: int | None = None  # the scancode of a key whose text is not wanted

    def handle(self, event: pygame.event.Event, canvas: Canvas) -> None:
        gui = self._gui
        match event.type:
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                gui.repeater.release(event.scancode)
                if event.scancode == self._muted_key:
                    self._muted_key = None
            case pygame.TEXTINPUT if gui.top.field and self._muted_key is None:
                gui.top.field.type(event.text)
                gui.top.dirty = True
            case kind if kind in MOUSE_EVENTS:
                self._mouse(event, canvas)
            case kind if kind in GAMEPAD_EVENTS:
                self._gamepad(event)

    def press(self, key: str) -> None:
        """A key by its name, such as "keypad 8", "E" or "ctrl+s"."""
        gui = self._gui
        field = gui.top.field
        if gui.top.takes_every_key:
            gui.top.press(key)
        elif gui.keymap.means(key, Action.QUIT):
            leave_game(gui, then=gui.stop)
        elif key.startswith(CTRL):
            for screen in reversed(gui.screens):
                if screen.shortcut(key):
                    break
        elif field and key in field.spell_keys:
            gui.push(KeyboardDialog(gui, field))
        elif not gui.guarded:
            gui.top.dirty = True
            gui.top.press(key)

    def _key_down(self, event: pygame.event.Event) -> None:
        self._muted_key = None
        key = key_name(event)
        if key is None:
            return
        gui = self._gui
        gui.controls.use(Device.KEYBOARD)
        if (azerty := is_azerty(event)) is not None:
            gui.controls.azerty = azerty
        field = gui.top.field
        if gui.guarded or key.startswith(KEYPAD):
            self._muted_key = event.scancode
        self._hold_down(event.scancode, key)
        if gui.top.field is not field:
            self._muted_key = event.scancode

    def _hold_down(self, finger: Hashable, key: str) -> None:
        gui = self._gui
        if gui.top.repeats(key) and not gui.guarded:
            gui.repeater.hold(finger, key, gui.now)
        else:
            gui.repeater.stop()
        self.press(key)

    def _gamepad(self, event: pygame.event.Event) -> None:
        for key, down in self._gamepads.strokes(event):
            if down:
                self._gui.controls.use(Device.GAMEPAD)
                self._hold_down(key, key)
            else:
                self._gui.repeater.release(key)

    def _mouse(self, event: pygame.event.Event, canvas: Canvas) -> None:
        gui, top = self._gui, self._gui.top
        if event.type == pygame.MOUSEMOTION:
            gui.controls.mouse_moved(event.pos)
            top.point(canvas.units(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP:
            gui.repeater.release(Device.MOUSE)
        elif not gui.guarded:
            gui.controls.use(Device.MOUSE)
            top.dirty = True
            if event.type == pygame.MOUSEWHEEL:
                top.scroll(-event.y * WHEEL_LINES)
            elif event.button == pygame.BUTTON_LEFT:
                self._click(canvas.units(event.pos))
            elif event.button == pygame.BUTTON_RIGHT:
                top.press("escape")

    def _click(self, at: tuple[int, int]) -> None:
        gui, top = self._gui, self._gui.top
        if key := top.key_at(at):
            self._hold_down(Device.MOUSE, key)
        elif top.field and top.field.place.collidepoint(at):
            gui.push(KeyboardDialog(gui, top.field))
        else:
            top.click(at)
