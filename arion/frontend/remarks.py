"""What is worth pointing out about a hero, on which the two front ends must agree."""

from collections.abc import Sequence

from arion.core.words import listed, spaced
from arion.game.views import Epitaph, MemberView
from arion.storage.listing import BACKUP_SUFFIX, SavedGame
from arion.storage.scores import Score

MISSING_TITLE = "A mod is missing"
BADLY_HURT = 0.3  # of the hit points


def is_badly_hurt(member: MemberView) -> bool:
    return member.hp <= member.max_hp * BADLY_HURT


def next_level_at(member: MemberView) -> int | None:
    """None for one who has passed that mark, and so can rise no further."""
    _, mark = member.level_span
    return mark if mark > member.experience else None


def remarks_on(saved: SavedGame) -> list[str]:
    """What sets a save apart from an ordinary one."""
    if (summary := saved.summary) is None:
        return []
    remarks = {
        "earlier save": saved.path.suffix == BACKUP_SUFFIX,
        "rescued": summary.rescued,
        "trying a map": bool(summary.trial),
        "winner": summary.won,
        spaced(summary.difficulty): summary.difficulty != "standard",
    }
    return [remark for remark, applies in remarks.items() if applies]


def fate_of(ending: Epitaph | Score) -> str:
    """An unusual difficulty comes first, where a narrow column will not cut it off."""
    opening = {"gentle": "Gentle game. ", "standard": "", "one_life": "One life. "}
    return opening[ending.difficulty] + ending.fate


def about_missing(lost: Sequence[str]) -> tuple[str, str]:
    """For one who may go on without what a removed mod gave."""
    return (
        f"The data files no longer have {listed(lost)}.",
        "You can go on without, in a new file. This save is kept as it is, and will open whole "
        "if the mod is put back.",
    )
