"""Turns a game's state into the bytes of a save, and back."""

import os
from datetime import UTC, datetime

import msgspec

from arion.content.catalogue import Content
from arion.core.errors import SaveError
from arion.core.words import capitalised
from arion.storage.envelope import (
    MAX_FILE_BYTES,
    MAX_STATE_BYTES,
    Envelope,
    Summary,
    seal,
    why_unreadable,
)
from arion.storage.files import BAD_JSON
from arion.storage.migrations import FORMAT, migrate
from arion.world.state import GameState
from arion.world.terrain import Terrain

_NOT_UNICODE = "a name or an inscription is not valid Unicode"


def new_hero_id() -> str:
    return os.urandom(8).hex()


def summarise(state: GameState, content: Content, hero_id: str, trial: str = "") -> Summary:
    """Takes no view of the game, so that it works even when the rules have just failed."""
    hero, level = state.party.members[0], state.level
    race, hero_class = content.races[hero.race], content.classes[hero.hero_class]
    return Summary(
        hero_id=hero_id,
        saved_at=datetime.now(UTC),
        name=hero.name,
        title=f"{capitalised(race.name)} {capitalised(hero_class.name)}",
        portrait=f"portraits/{hero.race}_{hero.sex}",
        level=hero.level,
        depth=level.danger,
        place=level.name,
        turn=state.turn,
        won=state.won,
        trial=trial,
        difficulty=state.difficulty,
    )


def encode(state: GameState, summary: Summary) -> bytes:
    return sealed(as_json(state), summary)


def as_json(state: GameState) -> bytes:
    try:
        return msgspec.json.encode(state)
    except UnicodeEncodeError as error:
        raise SaveError(_NOT_UNICODE) from error


def sealed(state_json: bytes, summary: Summary) -> bytes:
    """Refuses to make a save that could not be loaded."""
    try:
        data = seal(summary, state_json)
    except UnicodeEncodeError as error:
        raise SaveError(_NOT_UNICODE) from error
    if len(state_json) > MAX_STATE_BYTES or len(data) > MAX_FILE_BYTES:
        raise SaveError("the game has outgrown the limit on the size of a save")
    return data


def decode(envelope: Envelope) -> GameState:
    return decode_state(envelope.state_json(), envelope.format)


def decode_state(state_json: bytes, save_format: int = FORMAT) -> GameState:
    try:
        if save_format < FORMAT:
            plain = msgspec.json.decode(state_json)
            migrate(plain, save_format)
            state_json = msgspec.json.encode(plain)
        state = msgspec.json.decode(state_json, type=GameState)
    except (*BAD_JSON, LookupError, TypeError) as error:  # the last two from a migration
        raise SaveError(why_unreadable(error)) from error
    _check_shape(state)
    return state


def _check_shape(state: GameState) -> None:
    if not state.party.members:
        raise SaveError("it is damaged: it holds no hero")
    for key, level in state.levels.items():
        cells, chart = level.cells, level.chart.terrain
        is_grid = level.width > 0 and len(cells) % level.width == 0 and len(chart) == len(cells)
        if not is_grid or cells.translate(None, bytes(Terrain)):
            raise SaveError(f"it is damaged: the level {key!r} is malformed")
    if state.party.level not in state.levels or not state.level.contains(state.party.at):
        raise SaveError("it is damaged: the hero is on none of its levels")
