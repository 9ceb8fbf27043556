"""What the assistants share: how they are driven, and what stops them."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from arion.assist.facing import facing_for, turns_to_see
from arion.assist.ground import Cells, Ground, turn_to
from arion.assist.lookout import Lookout, is_pressing
from arion.assist.overland import is_overland
from arion.assist.threats import haunt_of, perils, prowls
from arion.core.geometry import Cell
from arion.game.commands import Command, Verb
from arion.game.game import Game
from arion.game.views import LogLine, View
from arion.world.knowledge import Mark

Steps = Generator[Command, None, str]

WORTH_A_LOOK = ("item", "chest")
PAUSE = Command(Verb.WAIT, choice="rest")  # which enters no shop


class Stopped(Exception):
    """Ends an errand early. Its text is the reason."""


class Threatened(Stopped):
    """It cannot begin, with an enemy in sight that could get at the party."""


class Sighted(Stopped):
    """Something new has come into view."""


class Errand(Iterator[Command]):
    """Commands to send one by one, each before the next is asked for.

    When they run out, `reason` says why. It is "" if the game's own messages have just said so.
    """

    def __init__(self, steps: Steps) -> None:
        self._steps, self.reason = steps, ""
        self.stop: Stopped | None = None

    def __next__(self) -> Command:
        try:
            return next(self._steps)
        except Stopped as stop:
            self.stop, self.reason = stop, str(stop)
        except StopIteration as end:
            self.reason = end.value or self.reason
        raise StopIteration


def weighs_alarms(view: View) -> bool:
    """Whether it is for the errand to say if an alarm ends it. Elsewhere, each one does."""
    return is_overland(view)


class _Menace(NamedTuple):
    name: str
    at: Cell


class Watch:
    """Keeps an eye on the game for an errand, and raises `Stopped` at anything new."""

    def __init__(self, game: Game, *, passing: bool = False) -> None:
        """A party that is `passing` may go by a foe that is far off and unaware of it."""
        self.game, self.view, self._passing = game, game.view(), passing
        self._known = set(self._charted_finds())
        self.haunts: dict[int, Cells] = {}  # the ground of each such foe, by its id
        self.prowled: Cells = 0  # where the foes that it has let be could strike
        self.flung_from: Cell | None = None  # where a step sent the party somewhere else
        self.lookout = Lookout(self.view)
        self.has_walked = self.looks_for_ladder = False
        if self.view.dead:
            raise Stopped("The game is over.")
        if foe := self._threat():
            raise Threatened(f"Not with {foe.name} in sight.")
        if any(each.threatens for each in self.view.wind_ups):
            raise Threatened("Not with a blow about to fall on you.")

    def do(self, command: Command) -> Generator[Command, None, None]:
        before, log = self.view, self.game.log() if is_overland(self.view) else ()
        yield command
        self.view = view = self.game.view()
        if view.level != before.level:
            self.prowled, self.haunts, self._known = 0, {}, set(self._charted_finds())
            self.lookout = Lookout(view)
        if (warning := self._warning(before, log)) is not None:
            raise Stopped(warning or hurt_in_words(before, view))
        if (view.turn, view.facing) == (before.turn, before.facing):
            raise Stopped("")  # The game refused, or asked.
        if foe := self._threat():
            if not view.encounter:
                yield from turns_to_see(view, self.game.chart(), foe.at)
            raise Sighted(f"You see {foe.name}.")
        if {each.id for each in view.wind_ups} - {each.id for each in before.wind_ups}:
            raise Stopped("")  # The game has said what is coming.
        for key, find in sorted(self._charted_finds().items()):
            if key not in self._known and find in view.things:
                yield from self.point_out(
                    find.at, "a chest" if find.kind == "chest" else find.label
                )
        if self.looks_for_ladder:
            ground = Ground(self.game.chart())
            for ladder in ground.each(ground.ladders(down=True)):
                yield from self.point_out(ladder, "a ladder down")

    def _warning(self, before: View, log: tuple[LogLine, ...]) -> str | None:
        if not weighs_alarms(self.view):
            return "" if self.view.alarms != before.alarms else None
        told = _since(log, self.game.log()) if is_overland(before) else ()
        return self.lookout.warning(before, self.view, told)

    def point_out(self, cell: Cell, name: str) -> Generator[Command, None, None]:
        """Turns to it and stops, unless no turn would bring it into the picture."""
        if way := facing_for(self.view, self.game.chart(), cell):
            yield from turn_to(self.view.facing, way)
            raise Sighted(f"You see {name}.")

    def step_to(self, cell: Cell) -> Generator[Command, None, None]:
        """Faces the next cell and steps on to it, or opens the door that stands there."""
        if any(one.id == "confusion" for one in self.view.party[0].conditions):
            raise Stopped(f"{self.view.party[0].name} is too confused to find the way.")
        yield from self.face(cell)
        if peril := perils(self.view).get(cell):
            raise Stopped(peril)
        before = self.view
        try:
            yield from self.do(Command(Verb.FORWARD))
        finally:  # an alarm may stop it first
            if self.view.level == before.level and self._was_flung(before, cell):
                self.flung_from = cell
        if self.flung_from:
            raise Stopped("")
        self.has_walked = True

    def _was_flung(self, before: View, cell: Cell) -> bool:
        if self.view.at != before.at:
            return self.view.at != cell
        # It may only have opened a door, or it may have been sent straight back.
        lately = (line for line in self.game.log() if line.turn >= before.turn)
        return any(line.kind == "teleported" for line in lately)

    def face(self, cell: Cell) -> Generator[Command, None, None]:
        for command in turn_to(self.view.facing, self.view.at.direction_to(cell)):
            yield from self.do(command)

    def _threat(self) -> _Menace | None:
        view = self.view
        if any(foe.hostile for foe in view.foes):
            ground = Ground(self.game.chart())
            for foe, cells in prowls(self.game, view, ground):
                if not cells & (here := ground.cell(view.at)):
                    self.prowled |= cells
                elif is_overland(view) and not is_pressing(foe, view):
                    continue
                elif self._passing and (haunt := haunt_of(foe, ground)) and not haunt & here:
                    self.haunts[foe.id] = haunt
                else:
                    return _Menace(foe.name, foe.at)
        is_unseen = view.encounter and not view.encounter.foe
        return _Menace("something unseen", view.at) if is_unseen else None

    def _charted_finds(self) -> dict[tuple[Cell, str, int], Mark]:
        return {(m.at, m.id, m.count): m for m in self.game.chart().marks if m.kind in WORTH_A_LOOK}


def _since(old: tuple[LogLine, ...], new: tuple[LogLine, ...]) -> tuple[LogLine, ...]:
    """The lines that have been added to a log, which drops its oldest."""
    kept = next(n for n in range(len(old), -1, -1) if new[:n] == old[len(old) - n :])
    return new[kept:]


def hurt_in_words(before: View, view: View) -> str:
    """The one alarm that may come without a word, as poison does."""
    pairs = zip(before.party, view.party, strict=False)
    hurt = (now for was, now in pairs if now.name == was.name and now.hp < was.hp)
    return next((f"{member.name} is hurt." for member in hurt), "")


def offered(view: View) -> set[Verb]:
    """What there is to do just here."""
    return {action.command.verb for action in view.actions if action.command}
