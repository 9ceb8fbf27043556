"""The player's settings, and the values that each may take."""

import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress

import msgspec

from arion.core.errors import ArionError
from arion.core.stored import FrozenStored
from arion.core.words import listed, suggestion

FULL_VOLUME = 100
KEY_PRESETS = ("keypad", "laptop")
LONGEST_QUOTED = 40  # characters of a mistake
QUOTES = "\"'“”‘’"

Keys = tuple[str, ...]
Value = bool | int | str | Keys
Change = bool | int | str | Mapping[str, Keys]


class SettingError(ArionError):
    """A setting does not exist, or cannot take that value."""


class Settings(FrozenStored, frozen=True, kw_only=True):
    text_size: int = 100
    brightness: int = 100
    full_screen: bool = False
    colour_blind: bool = False
    classic_view: bool = False
    highlight_veins: bool = False
    relative_marks: bool = False
    reduced_motion: bool = False
    instant_steps: bool = False
    automatic: bool = True
    hints: bool = True
    effects_volume: int = 80
    noises_volume: int = 100
    ambience_volume: int = 60
    music_volume: int = 60
    key_preset: str = KEY_PRESETS[0]
    keys: dict[str, Keys] = {}  # by action; the window knows which names are real


MEANINGS = {
    "text_size": "The size of text, from 80 to 150 per cent.",
    "brightness": "How much shows in the dark, from 70 to 200 per cent.",
    "full_screen": "Fill the screen.",
    "colour_blind": "Use colours that do not rely on telling red from green.",
    "classic_view": "Hide monsters and items from the view, as the original Arion does.",
    "highlight_veins": "Outline veins of magma and quartz, in the view and on the map.",
    "relative_marks": "Place the marks of noises by your facing instead of by the compass.",
    "reduced_motion": "No shaking, flashing or flickering.",
    "instant_steps": "Step and turn without animation.",
    "automatic": "Eat, drink and light a spare torch without being asked.",
    "hints": "Explain each new thing, once.",
    "effects_volume": "Steps, doors, blows and spells, from 0 to 100.",
    "noises_volume": "The noises of monsters, from 0 to 100.",
    "ambience_volume": "The background of each region, from 0 to 100.",
    "music_volume": "The music, from 0 to 100.",
    "key_preset": 'The keys to start from: "keypad", or "laptop" for WASD.',
}
_VOLUMES = range(FULL_VOLUME + 1)
RANGES = {
    "text_size": range(80, 151),
    "brightness": range(70, 201),
    "effects_volume": _VOLUMES,
    "noises_volume": _VOLUMES,
    "ambience_volume": _VOLUMES,
    "music_volume": _VOLUMES,
}
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_PER_CENT = re.compile(r"\+?([0-9]{1,3})(?:\.0+)?\s*%?")
_STRAIGHT_QUOTES = str.maketrans("“”‘’", "\"\"''")


def parse_setting(name: str, typed: str) -> bool | int | str:
    if name not in MEANINGS:
        name = name[:LONGEST_QUOTED]
        raise SettingError(f"there is no setting {name!r}{suggestion(name, MEANINGS)}")
    word = typed.strip().strip(QUOTES).strip().casefold()
    if name in RANGES:
        if (match := _PER_CENT.fullmatch(word)) and int(match[1]) in RANGES[name]:
            return int(match[1])
        expected = f"a whole number from {RANGES[name][0]} to {RANGES[name][-1]}"
    elif name == "key_preset":
        if word in KEY_PRESETS:
            return word
        expected = listed(KEY_PRESETS, "or")
    else:
        if word in _SWITCHES:
            return _SWITCHES[word]
        expected = "true or false"
    raise SettingError(f"{name} must be {expected}, not {typed[:LONGEST_QUOTED]!r}")


def parse_keys(action: str, typed: str) -> Keys:
    """From TOML, or from bare names with commas between them. Letter case tells keys apart."""
    for attempt in (typed, typed.translate(_STRAIGHT_QUOTES)):
        with suppress(ValueError, RecursionError):
            value = tomllib.loads(f"keys = {attempt}")["keys"]
            keys = value if isinstance(value, list) else [value]
            if all(isinstance(key, str) and key for key in keys):
                return tuple(keys)
    bare = typed[1:-1] if typed.startswith("[") and typed.endswith("]") else typed
    names = tuple(name.strip() for name in bare.split(","))
    if all(names) and not set(bare) & set(QUOTES):
        return names
    raise SettingError(
        f"the keys of {action[:LONGEST_QUOTED]!r} must be a list such as "
        f'["w", "keypad 8"], not {typed[:LONGEST_QUOTED]!r}'
    )


def spelt(value: Value) -> str:
    """As TOML."""
    if isinstance(value, tuple):
        return f"[{', '.join(map(spelt, value))}]"
    return msgspec.json.encode(value).decode()
