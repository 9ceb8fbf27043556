"""Turns a game's state into the bytes of a save, and back."""

import os
from datetime import UTC, datetime

import msgspec

from arion.content.catalogue import Content
from arion.core.errors import SaveError
from arion.core.words import capitalised
from arion.storage.envelope import MAX_FILE_BYTES, MAX_STATE_BYTES, Envelope, Summary, seal
from arion.storage.files import BAD_JSON
from arion.storage.migrations import FORMAT, migrate
from arion.storage.references import check_shape
from arion.world.state import GameState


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
    )


def encode(state: GameState, summary: Summary) -> bytes:
    """Refuses to make a save that could not be loaded."""
    try:
        state_json = msgspec.json.encode(state)
        data = seal(summary, state_json)
    except UnicodeEncodeError as error:
        raise SaveError("a name or an inscription is not valid Unicode") from error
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
        raise SaveError(f"it is damaged: {error}") from error
    check_shape(state)
    return state
