"""Changing a setting from within the game."""

from arion.storage.home import Home


def change_setting(home: Home, name: str, value: bool | int | str) -> None:
    """Hints that are turned on again start afresh."""
    if name == "hints" and value and not home.settings.hints:
        home.hints.forget()
    home.change_settings(**{name: value})
