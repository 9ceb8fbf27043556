"""Players who each have one device, and find their way by what the window shows."""

import pygame

from arion.game.commands import Verb
from arion.ui.input.bindings import Action, label_for
from arion.ui.input.gamepad import AXES, BUTTONS
from arion.ui.input.keymap import button
from arion.ui.input.quick_pad import LIST_KEY
from arion.ui.input.situation import Situation

FULL_TILT = 32_767


class Hands:
    def __init__(self, player):
        self.player = player
        self.gui = player.gui

    def row(self, label):
        labels = [each.lower() for each in self.player.labels]
        found = [n for n, each in enumerate(labels) if label.lower() in each]
        assert found, f"no {label!r} among {labels}"
        return min(found, key=lambda n: len(labels[n]))

    def spell(self, text):
        """On the keyboard on the screen, and then Done."""
        self.open_keyboard()
        for face in [*text, "Done"]:
            if not self._place_of(face):
                self.strike(self._place_of("Accents"))
            self.strike(self._place_of(face))
        self.player.app.frame(0.5)

    def _place_of(self, face):
        rows = enumerate(self.gui.top.rows)
        return next(((n, row.index(face)) for n, row in rows if face in row), None)


class Buttons(Hands):
    """`prefix` begins the name of each key that the device has."""

    def press(self, key):
        self.tap(key)
        self.player.app.frame(0.5)

    def confirm(self):
        self.press(self.yes)

    def back(self):
        self.press(self.no)

    def choose(self, label):
        for _ in range((self.row(label) - self.gui.top.menu.index) % len(self.player.labels)):
            self.tap(self.down)
        self.confirm()

    def do(self, does):
        keys = self.gui.keymap.keys_for(does, Situation.of(self.player.view))
        if key := next((key for key in keys if key.startswith(self.prefix)), None):
            self.press(key)
        else:
            self.do(Action.COMMANDS)
            if self.player.screen == "PadDialog":
                self.press(LIST_KEY)
            self.choose(label_for(does))

    def open_keyboard(self):
        self.tap(self.letters)

    def strike(self, place):
        keyboard = self.gui.top
        for _ in range((place[0] - keyboard.row) % len(keyboard.rows)):
            self.tap(self.down)
        for _ in range((place[1] - keyboard.column) % len(keyboard.rows[keyboard.row])):
            self.tap(self.right)
        self.tap(self.yes)


class Keypad(Buttons):
    prefix = "keypad "
    yes, no, down, right, letters = (f"keypad {key}" for key in "5026+")

    def tap(self, key):
        self.player.tap(key)


class Gamepad(Buttons):
    prefix = "pad "
    yes, no, down, right, letters = (f"pad {key}" for key in ("a", "b", "down", "right", "x"))

    def tap(self, key):
        self.hold(key, True)
        self.hold(key, False)

    def hold(self, key, down):
        if numbers := [number for number, name in BUTTONS.items() if name == key]:
            kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
            self.player.send(kind, instance_id=0, button=numbers[0])
        else:
            self.tilt(next(axis for axis, ends in AXES.items() if key in ends), FULL_TILT * down)

    def tilt(self, axis, value):
        self.player.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)


class Mouse(Hands):
    """It has no wheel, and uses only its left button."""

    def hold(self, at):
        pos = tuple(round(each * self.player.app.canvas.scale) for each in at)
        self.player.send(pygame.MOUSEMOTION, pos=pos)
        self.player.send(pygame.MOUSEBUTTONDOWN, pos=pos, button=pygame.BUTTON_LEFT)

    def let_go(self):
        self.player.send(pygame.MOUSEBUTTONUP, pos=(0, 0), button=pygame.BUTTON_LEFT)

    def click(self, at):
        self.hold(at)
        self.let_go()
        self.player.app.frame(0.5)

    def wake(self):
        for pos in ((0, 0), (100, 0)):
            self.player.send(pygame.MOUSEMOTION, pos=pos)
        self.player.app.frame(0)

    def place_of(self, key):
        self.player.app.frame(0)
        return next((box.center for box, each in self.gui.top.buttons if each == key), None)

    def press(self, key):
        self.click(self.place_of(key))

    def confirm(self):
        self.press("enter")

    def back(self):
        self.press("escape")

    def choose(self, label):
        places = {index: box for box, index in self.gui.top.menu._places}
        self.click(places[self.row(label)].center)

    def do(self, does: Verb | Action):
        if at := self.place_of(button(does)):
            self.click(at)
        else:
            self.press(button(Action.COMMANDS))
            self.choose(label_for(does))

    def open_keyboard(self):
        self.click(self.gui.top.field.place.center)

    def strike(self, place):
        self.click(self.gui.top.places[place].center)
