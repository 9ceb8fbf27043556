"""The score table. Each hero's row is a file, so that no fault or rival can cost more than one."""

from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from arion.content.vocabulary import Difficulty
from arion.core.stored import FrozenStored
from arion.storage.envelope import HeroId, Moment
from arion.storage.files import locked
from arion.storage.versioned import VersionedFile

if TYPE_CHECKING:
    from arion.game.views import Epitaph


class Score(FrozenStored, frozen=True, kw_only=True):
    hero_id: HeroId
    ended_at: Moment
    name: str
    title: str
    level: int
    deepest: int
    turns: int
    kills: int
    score: int
    won: bool
    fate: str
    difficulty: Difficulty = "standard"


SCORE_FILE = VersionedFile(Score)


def read_scores(folder: Path) -> tuple[list[Score], list[str]]:
    """The rows, best first, and a line for each that cannot be read."""
    scores, problems = SCORE_FILE.read_each(folder)
    return sorted(scores, key=lambda row: (-row.score, row.ended_at)), problems


def enter_score(folder: Path, hero_id: str, epitaph: "Epitaph") -> None:
    """A hero whose story ends more than once keeps the best ending."""
    ending = msgspec.structs.asdict(epitaph) | {"hero_id": hero_id, "ended_at": datetime.now(UTC)}
    row = msgspec.convert({field: ending[field] for field in Score.__struct_fields__}, Score)
    path = folder / f"{hero_id}.json"
    with locked(folder):
        before = SCORE_FILE.read(path) if path.exists() else row
        if (row.won, row.score) >= (before.won, before.score):
            SCORE_FILE.write(path, row)
