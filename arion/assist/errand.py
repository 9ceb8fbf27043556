"""What the assistants share: how they are driven, and what stops them."""

from collections.abc import Generator, Iterator

from arion.assist.ground import Cells, Ground, turn_to
from arion.assist.threats import perils, prowls
from arion.core.geometry import Cell
from arion.game.commands import Command, Verb
from arion.game.game import Game
from arion.game.views import View
from arion.world.knowledge import Mark

Steps = Generator[Command, None, str]

WORTH_A_LOOK = ("item", "chest")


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


class Watch:
    """Keeps an eye on the game for an errand, and raises `Stopped` at anything new."""

    def __init__(self, game: Game) -> None:
        self.game, self.view = game, game.view()
        self._known = self._charted_finds()
        self.prowled: Cells = 0  # where the foes that it has let be could strike
        self.has_walked = False
        if self.view.dead:
            raise Stopped("The game is over.")
        if foe := self._threat():
            raise Threatened(f"Not with {foe} in sight.")
        if any(each.threatens for each in self.view.wind_ups):
            raise Threatened("Not with a blow about to fall on you.")

    def do(self, command: Command) -> Generator[Command, None, None]:
        before = self.view
        yield command
        self.view = view = self.game.view()
        if view.level != before.level:
            self.prowled = 0
        if view.alarms != before.alarms:
            raise Stopped(hurt_in_words(before, view))
        if (view.turn, view.facing) == (before.turn, before.facing):
            raise Stopped("")  # The game refused, or asked.
        if foe := self._threat():
            raise Sighted(f"You see {foe}.")
        if {each.id for each in view.wind_ups} - {each.id for each in before.wind_ups}:
            raise Stopped("")  # The game has said what is coming.
        known, self._known = self._known, self._charted_finds()
        if view.level == before.level and (new := sorted(self._known.keys() - known.keys())):
            find = self._known[new[0]]
            raise Sighted(f"You see {'a chest' if find.kind == 'chest' else find.label}.")

    def step_to(self, cell: Cell) -> Generator[Command, None, None]:
        """Faces the next cell and steps on to it, or opens the door that stands there."""
        if any(one.id == "confusion" for one in self.view.party[0].conditions):
            raise Stopped(f"{self.view.party[0].name} is too confused to find the way.")
        yield from self.face(cell)
        if peril := perils(self.view).get(cell):
            raise Stopped(peril)
        yield from self.do(Command(Verb.FORWARD))
        self.has_walked = True

    def face(self, cell: Cell) -> Generator[Command, None, None]:
        for command in turn_to(self.view.facing, self.view.at.direction_to(cell)):
            yield from self.do(command)

    def _threat(self) -> str | None:
        view = self.view
        if any(foe.hostile for foe in view.foes):
            ground = Ground(self.game.chart())
            for foe, cells in prowls(self.game, view, ground):
                if cells & ground.cell(view.at):
                    return foe.name
                self.prowled |= cells
        return "something unseen" if view.encounter and not view.encounter.foe else None

    def _charted_finds(self) -> dict[tuple[Cell, str, int], Mark]:
        return {(m.at, m.id, m.count): m for m in self.game.chart().marks if m.kind in WORTH_A_LOOK}


def hurt_in_words(before: View, view: View) -> str:
    """The one alarm that may come without a word, as poison does."""
    pairs = zip(before.party, view.party, strict=False)
    hurt = (now for was, now in pairs if now.name == was.name and now.hp < was.hp)
    return next((f"{member.name} is hurt." for member in hurt), "")


def offered(view: View) -> set[Verb]:
    """What there is to do just here."""
    return {action.command.verb for action in view.actions if action.command}
