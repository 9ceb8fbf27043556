"""The questions that somebody or something puts in person."""

from arion.game.commands import Outcome, Question

ECHOES = ("spoken", "replied")  # kinds of event, which put a talk's words in the history


def is_in_person(question: Question) -> bool:
    return question.kind in ("talk", "riddle", "scenery")


def is_asked_again(question: Question, outcome: Outcome) -> bool:
    """An answer that is refused, as for want of gold, does not end the talk."""
    return is_in_person(question) and outcome.refused and not outcome.question
