"""Flags that are tested and never set, or set and never tested, on any of the linked maps."""

from collections.abc import Iterator
from typing import NamedTuple

from arion.core.words import as_id
from arion.tiled.elsewhere import Elsewhere, flags_needed
from arion.tiled.names import Speller
from arion.tiled.problems import Location, quoted
from arion.tiled.routes import Routes
from arion.tiled.talk_check import choices_of, errands_of, people_of
from arion.world.wiring import Flag, SetFlag


class _Mention(NamedTuple):
    flag: str
    who: str
    map: str
    place: Location


def check_flags(routes: Routes, beyond: Elsewhere) -> None:
    tested, made = list(_tests(routes)), list(_settings(routes))
    speller = Speller()
    for mentions, others, afar, fault, cure in (
        (
            tested,
            made,
            beyond.made,
            "tests the flag {}, which nothing sets",
            "set it by a set_flag, or in talk",
        ),
        (
            made,
            tested,
            beyond.tested,
            "sets the flag {}, which nothing tests",
            "test it by a flag, or in talk",
        ),
    ):
        known = {as_id(other.flag) for other in others} | afar
        for flag, who, name, place in dict.fromkeys(mentions):
            if flag.strip() and as_id(flag) not in known:
                match = speller.nearest(flag, sorted(known))
                advice = f"did you mean {quoted(match)}?" if match else cure
                text = f"{who} {fault.format(quoted(flag))}; {advice}"
                routes.drafts[name].report.warn(text, place)


def _tests(routes: Routes) -> Iterator[_Mention]:
    for name, watch, place in routes.placed(Flag):
        yield _Mention(watch.flag, "this", name, place)
    for name, person, place in people_of(routes):
        for flag in flags_needed(person):
            yield _Mention(flag, f"'{person.id}'", name, place)
        for errand in errands_of(person):
            for flag in routes.content.errands[errand].notes:
                yield _Mention(flag, f"a note of the errand '{errand}'", name, place)


def _settings(routes: Routes) -> Iterator[_Mention]:
    for name, action, place in routes.placed(SetFlag):
        if action.value:
            yield _Mention(action.flag, "this", name, place)
    for name, person, place in people_of(routes):
        for choice in choices_of(person):
            for flag in choice.does.sets:
                yield _Mention(flag, f"'{person.id}'", name, place)
