"""The settings that bear on text mode. The rest are the window's."""

from collections.abc import Sequence

from arion.frontend.settings import change_setting
from arion.storage.home import Home
from arion.textui.console import Console
from arion.textui.menu import Choice, TextMenu
from arion.textui.parser import is_command

_SWITCHES = {
    "automatic": ("Automatic eating", "Eat, drink and light a spare torch unasked."),
    "relative_marks": ("Relative directions", "Ahead and left, in place of north and west."),
    "hints": ("Hints", "Explain each new thing, once."),
}


def change_settings(console: Console, home: Home, words: Sequence[str] = ()) -> None:
    def state(name: str) -> str:
        return "on" if getattr(home.settings, name) else "off"

    wanted = {"on": True, "off": False}.get(words[-1].casefold()) if words else None
    choices = [
        Choice(name, label, note=state(name), detail=detail)
        for name, (label, detail) in _SWITCHES.items()
    ]
    menu = TextMenu("Switch which setting?", choices)
    name = menu.ask(console, words if wanted is None else words[:-1], belongs_elsewhere=is_command)
    if name is None:
        console.say("Nothing is changed.")
        return
    change_setting(home, name, state(name) == "off" if wanted is None else wanted)
    console.say(f"{_SWITCHES[name][0]}: {state(name)}.")
