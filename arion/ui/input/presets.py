"""The sets of keys to start from."""

import pygame

from arion.game.commands import Verb
from arion.ui.input.bindings import BINDINGS, Binding
from arion.ui.input.keymap import Keys

LAPTOP = "laptop"

_WASD = {
    Verb.FORWARD: "w",
    Verb.BACK: "s",
    Verb.STEP_LEFT: "a",
    Verb.STEP_RIGHT: "d",
    Verb.TURN_LEFT: "q",
    Verb.TURN_RIGHT: "e",
}
_DISPLACED = {
    Verb.ATTACK: "f",
    Verb.FIRE: "V",
    Verb.WEAR: "W",
    Verb.SWIG: "Q",
    Verb.EAT: "Y",
    Verb.DROP: "p",
    Verb.HOOD: ";",
    Verb.PEBBLE: ",",
    Verb.PARRY: "6",
    Verb.TALENT: "7",
}
# WASD is a shape under the hand, so on a French keyboard it is ZQSD.
_AZERTY_SWAPS = {"w": "z", "z": "w", "a": "q", "q": "a"}
_AZERTY_LETTERS = {
    pygame.KSCAN_Q: pygame.K_a,
    pygame.KSCAN_W: pygame.K_z,
    pygame.KSCAN_A: pygame.K_q,
    pygame.KSCAN_Z: pygame.K_w,
}


def preset_table(preset: str, azerty: bool = False) -> dict[Binding, Keys]:
    if preset != LAPTOP:
        return {binding: binding.keys for binding in BINDINGS}
    swaps = _AZERTY_SWAPS if azerty else {}
    return {
        binding: tuple(swaps.get(key, key) for key in _laptop_keys(binding)) for binding in BINDINGS
    }


def is_azerty(event: pygame.event.Event) -> bool | None:
    """What a key that went down shows of the layout, or None if it shows nothing."""
    letter = _AZERTY_LETTERS.get(event.scancode)
    return None if letter is None else bool(event.key == letter)


def _laptop_keys(binding: Binding) -> Keys:
    does, keys = binding.does, binding.keys
    if (binding.only and does is not Verb.PARRY) or not isinstance(does, Verb):
        return keys
    if does in _WASD:
        return _WASD[does], *keys
    return (_DISPLACED[does], *keys[1:]) if does in _DISPLACED else keys
