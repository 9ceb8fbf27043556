"""Gamepads, which come and go as they please. Their buttons, sticks and triggers become keys."""

from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from arion.ui.input.keys import PAD_KEYS

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "pad a",
    pygame.CONTROLLER_BUTTON_B: "pad b",
    pygame.CONTROLLER_BUTTON_X: "pad x",
    pygame.CONTROLLER_BUTTON_Y: "pad y",
    pygame.CONTROLLER_BUTTON_BACK: "pad select",
    pygame.CONTROLLER_BUTTON_START: "pad start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "pad lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "pad rb",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "pad ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "pad rs",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "pad up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "pad down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "pad left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "pad right",
}
# The key at each end of an axis.
AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("pad left", "pad right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("pad up", "pad down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "pad lt"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "pad rt"),
}
_OTHER_AXIS = {
    pygame.CONTROLLER_AXIS_LEFTX: pygame.CONTROLLER_AXIS_LEFTY,
    pygame.CONTROLLER_AXIS_LEFTY: pygame.CONTROLLER_AXIS_LEFTX,
}
# Of 32,767. The gap between them keeps a trembling thumb from pressing twice.
PUSHED, LET_GO = 20_000, 12_000
EVENTS = (
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
)


class PadPress(NamedTuple):
    key: str
    down: bool


def listen_for_gamepads() -> None:
    """Each one that is plugged in, now or later, is then announced by an event."""
    with suppress(pygame.error):  # the game is whole without them
        controller.init()


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []  # a gamepad is heard only while it is open
        self._pushed: dict[tuple[int, int], str] = {}  # by gamepad and axis

    def strokes(self, event: pygame.event.Event) -> list[PadPress]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # it has been pulled out again already
                    self._open.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
                self._pushed.clear()
                return [PadPress(key, down=False) for key in PAD_KEYS]
            case pygame.CONTROLLERAXISMOTION if event.axis in AXES:
                return self._move(event.instance_id, event.axis, event.value)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in BUTTONS:
                return [PadPress(BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)]
        return []

    def _move(self, pad: int, axis: int, value: int) -> list[PadPress]:
        strokes, key = [], AXES[axis][value > 0]
        held = self._pushed.get((pad, axis))
        if held and (held != key or abs(value) < LET_GO):
            strokes.append(PadPress(self._pushed.pop((pad, axis)), down=False))
        # A stick that is pushed aslant means only the way that it went first.
        busy = (pad, axis) in self._pushed or (pad, _OTHER_AXIS.get(axis)) in self._pushed
        if key and abs(value) > PUSHED and not busy:
            self._pushed[pad, axis] = key
            strokes.append(PadPress(key, down=True))
        return strokes
