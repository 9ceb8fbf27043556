"""Trying a lock again, without being asked afresh what to try it with."""

from arion.game.commands import Command, Outcome, Verb

FAILED = "picking_failed"  # the kind of the event


class LockMemory:
    """It lasts only until the party does something else."""

    def __init__(self) -> None:
        self.retry: Command | None = None

    def watch(self, command: Command, outcome: Outcome) -> None:
        if command.verb is Verb.PICK_LOCK and any(e.kind == FAILED for e in outcome.events):
            self.retry = command
        elif outcome.events or not (outcome.question or outcome.page):
            self.retry = None
