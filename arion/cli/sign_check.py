"""The one check of a map that needs a front end: do its signs name real commands?"""

import re
from collections.abc import Iterable

from arion.frontend.signs import with_instructions
from arion.tiled.problems import quoted
from arion.tiled.reader import MapDraft
from arion.ui.input.bindings import BY_NAME
from arion.world.blueprint import Sign

_MEANT_AS_A_COMMAND = re.compile(r"\{\s*press\s*:[^{}]*\}", re.IGNORECASE)


def check_signs(drafts: Iterable[MapDraft]) -> None:
    for draft in drafts:
        for thing, place in draft.placed():
            text = thing.text if isinstance(thing, Sign) else ""
            for braces in _MEANT_AS_A_COMMAND.findall(text):
                if (
                    with_instructions(braces, lambda name: "" if name in BY_NAME else None)
                    == braces
                ):
                    draft.report.warn(
                        f"{quoted(braces)} names no command, so it is shown as it is; use a "
                        "command's name in the settings, as in {press:rest}",
                        place,
                    )
