"""A sign may name a command, as in `{press:rest}`, for each front end to say how it is given.

Only a sign's text is such a template. A name, a note or an inscription is shown as it was typed.
"""

import re
from collections.abc import Callable

from arion.core.words import capitalised
from arion.game.views import LogLine
from arion.world.events import Event

SIGN_READ = "sign_read"  # the kind of the event that quotes one
_PLACEHOLDER = re.compile(r"\{([Pp]ress):([a-z_]+)\}")


def with_instructions(text: str, instruction: Callable[[str], str | None]) -> str:
    """`instruction` gives None for what is no command. That stays as written, like any brace."""

    def filled(placeholder: re.Match[str]) -> str:
        if (words := instruction(placeholder[2])) is None:
            return placeholder[0]
        return capitalised(words) if placeholder[1].istitle() else words

    return _PLACEHOLDER.sub(filled, text)


def text_of(message: Event | LogLine, filled: Callable[[str], str]) -> str:
    """`filled` gives a sign its instructions."""
    return filled(message.text) if message.kind == SIGN_READ else message.text
