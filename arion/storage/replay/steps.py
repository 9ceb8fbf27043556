"""All that decides the course of a game, in the order in which it happened."""

import hashlib

import msgspec

from arion.core.stored import FrozenStored
from arion.game.commands import Command
from arion.world.blueprint import Adventure, Blueprint
from arion.world.state import GameState

_DIGITS = 16


class _Step(FrozenStored, frozen=True, tag=True, array_like=True):
    """Its tag is stored, and is the name of its class unless it gives another."""


class Snapshot(_Step, frozen=True):
    """The whole state, as JSON, where no earlier steps lead to it."""

    state: msgspec.Raw


class Opened(_Step, frozen=True, tag="Sitting"):
    """The game was begun or loaded, with these vaults of the player's."""

    vaults: tuple[Blueprint, ...]


class Offered(_Step, frozen=True):
    """The player's own adventures, as the next command found them."""

    adventures: tuple[Adventure, ...]


class Automatic(_Step, frozen=True):
    on: bool


class Edited(_Step, frozen=True):
    """The maps under trial were reloaded."""

    maps: dict[str, Blueprint]


class Revised(_Step, frozen=True):
    """The adventure under trial was reloaded."""

    adventure: Adventure


class Sent(_Step, frozen=True):
    command: Command


class Check(_Step, frozen=True):
    checksum: str


Step = Snapshot | Opened | Offered | Automatic | Edited | Revised | Sent | Check


def checksum(state: GameState) -> str:
    """Leaves out the other levels, for speed: a difference there shows when the party arrives."""
    present = msgspec.structs.replace(state, levels={"": state.level}, maps={}, definitions={})
    try:
        # A default is left out of JSON only if it is the very same object, so read it back first.
        plain = msgspec.json.decode(msgspec.json.encode(present), type=GameState)
    except (UnicodeEncodeError, msgspec.DecodeError):
        return ""  # such a state is for saving to complain of
    return hashlib.sha256(msgspec.json.encode(plain)).hexdigest()[:_DIGITS]
