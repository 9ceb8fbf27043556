"""Names for keys that stay the same whatever the locks and the layout.

A name is a character as typed ("e", "E", "?"), a word ("enter", "up"), either of those on the
keypad ("keypad 8"), any of them with Ctrl ("ctrl+s"), or a gamepad's button ("pad a").
"""

from string import ascii_lowercase

import pygame

from arion.core.words import capitalised

KEYPAD = "keypad "
CTRL = "ctrl+"
PAD = "pad "

_NAMED = {
    **{getattr(pygame, f"K_KP{digit}"): f"{KEYPAD}{digit}" for digit in range(10)},
    pygame.K_KP_ENTER: f"{KEYPAD}enter",
    pygame.K_KP_PLUS: f"{KEYPAD}+",
    pygame.K_KP_MINUS: f"{KEYPAD}-",
    pygame.K_KP_MULTIPLY: f"{KEYPAD}*",
    pygame.K_KP_DIVIDE: f"{KEYPAD}/",
    pygame.K_KP_PERIOD: f"{KEYPAD}.",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_RETURN: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_INSERT: "insert",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "page up",
    pygame.K_PAGEDOWN: "page down",
    **{getattr(pygame, f"K_F{number}"): f"f{number}" for number in range(1, 13)},
}
# What a US keyboard has at each place, without Shift and with it.
_US_LAYOUT = {
    **{pygame.KSCAN_A + n: letter + letter.upper() for n, letter in enumerate(ascii_lowercase)},
    pygame.KSCAN_COMMA: ",<",
    pygame.KSCAN_PERIOD: ".>",
    pygame.KSCAN_SLASH: "/?",
    pygame.KSCAN_LEFTBRACKET: "[{",
    pygame.KSCAN_RIGHTBRACKET: "]}",
}
# With text input off, SDL does not say what Shift makes of a key. This is a US keyboard's answer,
_SHIFTED = dict(zip("`1234567890-=[]\\;',./<", '~!@#$%^&*()_+{}|:"<>?>', strict=True))
# and these are other layouts', which are known by a sign in a place where the US has another.
_SHIFTED_ELSEWHERE = {
    (pygame.KSCAN_MINUS, "ß"): "?",  # German
    (pygame.KSCAN_MINUS, "'"): "?",  # Spanish, Italian, Portuguese and Swiss
    (pygame.KSCAN_MINUS, "+"): "?",  # Nordic
    (pygame.KSCAN_RIGHTBRACKET, "+"): "*",
    (pygame.KSCAN_BACKSLASH, "'"): "*",
    (pygame.KSCAN_M, ","): "?",  # French and Belgian
    (pygame.KSCAN_COMMA, ";"): ".",
    (pygame.KSCAN_PERIOD, ":"): "/",
    (pygame.KSCAN_SLASH, "="): "+",
}
_FIRST_NON_LATIN = 0x250
_SPELLINGS = {"escape": "Esc", "-": "−", "page up": "PgUp", "page down": "PgDn"}
_PAD_NAMES = ("a", "b", "x", "y", "lb", "rb", "lt", "rt", "ls", "rs", "start", "select")
PAD_KEYS = tuple(PAD + name for name in (*_PAD_NAMES, "up", "down", "left", "right"))
_ALIASES = {"esc": "escape", "return": "enter", "pgup": "page up", "pgdn": "page down"}


def key_name(event: pygame.event.Event) -> str | None:
    """The name of the key that went down, or None for one that means nothing, such as Shift."""
    # Windows reports AltGr, which types punctuation on many layouts, as Ctrl with Alt.
    ctrl = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT
    if ctrl:
        name = _NAMED.get(event.key) or _character(event, "", shifted=False)
        return name and CTRL + name
    sign = event.unicode.isprintable() and event.unicode.strip() and not event.unicode.isalpha()
    if event.mod & pygame.KMOD_LALT and not sign:  # on a Mac, Option types some signs
        return None  # the desktop's own shortcut
    shifted = bool(event.mod & pygame.KMOD_SHIFT)
    return _NAMED.get(event.key) or _character(event, _typed(event, shifted), shifted)


def _typed(event: pygame.event.Event, shifted: bool) -> str:
    bare = chr(event.key) if 0 < event.key < _FIRST_NON_LATIN else ""
    if event.unicode not in ("", bare):
        return str(event.unicode)
    if shifted:
        return _SHIFTED_ELSEWHERE.get((event.scancode, bare)) or _SHIFTED.get(bare, bare)
    return bare


def _character(event: pygame.event.Event, typed: str, shifted: bool) -> str | None:
    if len(typed) == 1 and "!" <= typed <= "~" and not typed.isalpha():
        return typed
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key).upper() if shifted else chr(event.key)
    foreign = _FIRST_NON_LATIN <= event.key <= 0x10FFFF or typed >= chr(_FIRST_NON_LATIN)
    if (foreign or not event.key) and event.scancode in _US_LAYOUT:
        return _US_LAYOUT[event.scancode][shifted]
    return None


def read_key(typed: str) -> str | None:
    """The name of a key as a person might write it, or None if there is no such key."""
    name = " ".join(typed.replace("−", "-").split())
    if len(name) == 1:
        return name if "!" <= name <= "~" else None
    name = name.lower()
    modifier, _, rest = name.partition("+")
    if modifier.strip() == "shift" and rest.strip() in tuple(ascii_lowercase):
        return rest.strip().upper()
    if modifier.strip() in ("ctrl", "cmd"):
        key = None if "+" in rest[:-1] else read_key(rest)
        return CTRL + key if key and key not in PAD_KEYS else None
    name = _ALIASES.get(name, name)
    return name if name in (*_NAMED.values(), *PAD_KEYS) else None


def spelt(key: str) -> str:
    """The name as it is printed: "Ctrl+S", "Keypad 8", "Esc"."""
    if key.startswith(CTRL):
        return f"Ctrl+{capitalised(spelt(key.removeprefix(CTRL)))}"
    if key.startswith(KEYPAD):
        return f"Keypad {spelt(key.removeprefix(KEYPAD))}"
    if key.startswith(PAD):
        name = key.removeprefix(PAD)
        return name.upper() if len(name) <= len("lb") and name != "up" else name.capitalize()
    return _SPELLINGS.get(key, key if len(key) == 1 else key.capitalize())
