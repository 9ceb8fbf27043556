"""The player's own keys: laid over a preset, checked, and written back as settings."""

from collections.abc import Mapping, Sequence

from arion.core.errors import ArionError
from arion.core.words import suggestion
from arion.storage.settings import LONGEST_QUOTED
from arion.ui.input.bindings import ADDED, BY_NAME, Action, Binding, Nav, navigation
from arion.ui.input.keymap import Keys, Table
from arion.ui.input.keys import CTRL, KEYPAD, PAD, read_key, spelt
from arion.ui.input.situation import Situation

# These always lead out, so that no choice of keys can shut a player in.
RESERVED = ("escape", "keypad 0", "pad start")


class BindingError(ArionError):
    """That key cannot be given to that command."""


def check(binding: Binding, key: str) -> None:
    if key in binding.keys:
        return
    if key in RESERVED:
        raise BindingError(f"{spelt(key)} is kept for the menu")
    if binding.does is Action.QUIT and not key.startswith(CTRL):
        raise BindingError("quitting works even while you type, so its key needs Ctrl")
    if binding.only is Situation.SHOPPING and navigation(key) not in (None, Nav.BACK):
        raise BindingError(f"in a shop, {spelt(key)} browses the wares")


def rival(table: Table, binding: Binding, key: str) -> Binding | None:
    """The other command that has this key in the same situation."""
    others = (other for other in table if other != binding and other.only is binding.only)
    return next((other for other in others if key in table[other]), None)


def rebound(table: Table, binding: Binding, keys: Sequence[str]) -> dict[Binding, Keys]:
    """With those keys for that command, taken from any other that had them."""
    changed = {
        other: tuple(key for key in had if other.only is not binding.only or key not in keys)
        for other, had in table.items()
    }
    kept = [key for key in binding.keys if key in RESERVED]
    return changed | {binding: tuple(dict.fromkeys([*keys, *kept]))}


def differences(preset: Table, table: Table) -> dict[str, Keys]:
    """As the settings keep them."""
    changed = {binding: keys for binding, keys in table.items() if keys != preset[binding]}
    shared = {binding: table[binding] for binding in _giving_way(preset, table, changed)}
    return {binding.name: keys for binding, keys in (changed | shared).items()}


def _giving_way(preset: Table, table: Table, chosen: Table) -> dict[Binding, Keys]:
    """A key that the player has picked is not hidden in a fight by one that they never did."""
    picked = {key for each, keys in chosen.items() for key in keys if key not in preset[each]}
    return {
        binding: tuple(key for key in keys if key not in picked)
        for binding, keys in table.items()
        if binding.only and binding.does in ADDED and binding not in chosen and picked & {*keys}
    }


def laid_over(preset: Table, changes: Mapping[str, Keys]) -> tuple[Table, list[str]]:
    """The keys in force, and a sentence for each change that is wrong or costs another its key."""
    chosen: dict[Binding, Keys] = {}
    problems = []
    for name, typed in changes.items():
        try:
            binding = _binding_named(name)
            chosen[binding] = _checked_keys(binding, typed, chosen)
        except BindingError as error:
            problems.append(f"The keys for {name[:LONGEST_QUOTED]!r} are ignored: {error}.")
    table = preset
    for binding, keys in chosen.items():
        for key in keys:
            loser = rival(preset, binding, key)
            if loser and loser not in chosen and not _is_added(loser, key):
                problems.append(
                    f"Your settings give {spelt(key)} to “{binding.label}”, "
                    f"so it no longer means “{loser.label}”."
                )
        # Someone who lists only the keyboard's keys does not mean to unbind the gamepad.
        names_pad = any(key.startswith(PAD) for key in keys)
        pad = [] if names_pad else [key for key in table[binding] if key.startswith(PAD)]
        table = rebound(table, binding, [*keys, *pad])
    return {**table, **_giving_way(preset, table, chosen)}, problems


def _is_added(binding: Binding, key: str) -> bool:
    """Whether the settings may be older than that key, so that nothing has been lost."""
    return binding.does in ADDED or (
        key.startswith(CTRL + KEYPAD) and binding.does is not Action.QUIT
    )


def _binding_named(name: str) -> Binding:
    if name not in BY_NAME:
        raise BindingError(f"there is no such command{suggestion(name, BY_NAME)}")
    return BY_NAME[name]


def _checked_keys(binding: Binding, typed: Keys, chosen: Table) -> Keys:
    keys = []
    for each in typed:
        if (key := read_key(each)) is None:
            raise BindingError(f"there is no key called {each[:LONGEST_QUOTED]!r}")
        check(binding, key)
        if other := rival(chosen, binding, key):
            raise BindingError(f"{spelt(key)} is already given to {other.name!r}")
        keys.append(key)
    return tuple(keys)
