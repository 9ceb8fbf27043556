"""Hands what the keyboard, the mouse and the gamepads do to the top screen."""

from collections.abc import Hashable

import pygame

from arion.ui.input.bindings import Action
from arion.ui.input.gamepad import EVENTS as GAMEPAD_EVENTS
from arion.ui.input.gamepad import Gamepads
from arion.ui.input.keymap import Device
from arion.ui.input.keys import CTRL, KEYPAD, key_name
from arion.ui.input.presets import is_azerty
from arion.ui.kit.canvas import Canvas
from arion.ui.screens.doorway import leave_game
from arion.ui.screens.keyboard import KeyboardDialog
from arion.ui.stage import Stage

WHEEL_LINES = 2
MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class Dispatcher:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._gamepads = Gamepads()
        self._muted_key: int | None = None  # the scancode of a key whose text is not wanted

    def handle(self, event: pygame.event.Event, canvas: Canvas) -> None:
        stage = self._stage
        match event.type:
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                stage.repeater.release(event.scancode)
                if event.scancode == self._muted_key:
                    self._muted_key = None
            case pygame.TEXTINPUT if stage.top.field and self._muted_key is None:
                stage.top.field.type(event.text)
                stage.top.dirty = True
            case kind if kind in MOUSE_EVENTS:
                self._mouse(event, canvas)
            case kind if kind in GAMEPAD_EVENTS:
                self._gamepad(event)

    def press(self, key: str) -> None:
        """A key by its name, such as "keypad 8", "E" or "ctrl+s"."""
        stage = self._stage
        field = stage.top.field
        if stage.top.takes_every_key:
            stage.top.press(key)
        elif stage.keymap.means(key, Action.QUIT):
            leave_game(stage, then=stage.stop)
        elif key.startswith(CTRL):
            for screen in reversed(stage.screens):
                if screen.shortcut(key):
                    break
        elif field and key in field.spell_keys:
            stage.push(KeyboardDialog(stage, field))
        elif not stage.guarded:
            stage.top.dirty = True
            stage.top.press(key)

    def _key_down(self, event: pygame.event.Event) -> None:
        self._muted_key = None
        key = key_name(event)
        if key is None:
            return
        stage = self._stage
        stage.controls.use(Device.KEYBOARD)
        if (azerty := is_azerty(event)) is not None:
            stage.controls.azerty = azerty
        field = stage.top.field
        if stage.guarded or key.startswith(KEYPAD):
            self._muted_key = event.scancode
        self._hold_down(event.scancode, key)
        if stage.top.field is not field:
            self._muted_key = event.scancode

    def _hold_down(self, finger: Hashable, key: str) -> None:
        stage = self._stage
        if stage.top.repeats(key) and not stage.guarded:
            stage.repeater.hold(finger, key, stage.now)
        else:
            stage.repeater.stop()
        self.press(key)

    def _gamepad(self, event: pygame.event.Event) -> None:
        for key, down in self._gamepads.strokes(event):
            if down:
                self._stage.controls.use(Device.GAMEPAD)
                self._hold_down(key, key)
            else:
                self._stage.repeater.release(key)

    def _mouse(self, event: pygame.event.Event, canvas: Canvas) -> None:
        stage, top = self._stage, self._stage.top
        if event.type == pygame.MOUSEMOTION:
            stage.controls.mouse_moved(event.pos)
            top.point(canvas.units(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP:
            stage.repeater.release(Device.MOUSE)
        elif not stage.guarded:
            stage.controls.use(Device.MOUSE)
            top.dirty = True
            if event.type == pygame.MOUSEWHEEL:
                top.scroll(-event.y * WHEEL_LINES)
            elif event.button == pygame.BUTTON_LEFT:
                self._click(canvas.units(event.pos))
            elif event.button == pygame.BUTTON_RIGHT:
                top.press("escape")

    def _click(self, at: tuple[int, int]) -> None:
        stage, top = self._stage, self._stage.top
        if key := top.key_at(at):
            self._hold_down(Device.MOUSE, key)
        elif top.field and top.field.place.collidepoint(at):
            stage.push(KeyboardDialog(stage, top.field))
        else:
            top.click(at)
