"""Turns a request to act into the game's commands, or into an errand."""

from collections.abc import Callable, Sequence

from arion.assist.ambush import lie_in_wait
from arion.assist.approaching import approach
from arion.assist.destinations import GO_IN
from arion.assist.explore import Trail, explore
from arion.assist.ground import turn_to
from arion.assist.rest import rest
from arion.assist.running import run
from arion.assist.travel import Destination, to_cell, to_ladder, travel
from arion.core.geometry import Cell, Direction
from arion.frontend.fights import way_off
from arion.game.commands import Command, Option, Question, Verb
from arion.game.game import Game
from arion.game.handlers.carrying import EVERYTHING
from arion.game.views import ItemView
from arion.textui import automap, mechanisms, talents
from arion.textui.controller import CANCELLED, TextController
from arion.textui.menu import Choice, TextMenu
from arion.textui.parser import NotUnderstood, Request, is_command, is_count
from arion.textui.speech import folded
from arion.textui.surroundings import Surroundings
from arion.textui.vocabulary import STEPS, TURNS, WAY, WORDS, Meaning, TextAction

Words = Sequence[str]

MOST_REPEATS = 99
_LADDER_WAYS = ("up", "down", "ladder up", "ladder down")
_PEBBLES = {"pebble", "stone", "rock"}
_PADDING = {"a", "the", "to"}
_COMPASS = {name: way for way in Direction for name in (way.value, way[0])}


def _count(words: Words) -> int:
    if words and not (is_count(words[0]) and 0 < int(words[0]) <= MOST_REPEATS):
        raise NotUnderstood(f"Give a number from 1 to {MOST_REPEATS}, or nothing.")
    return int(words[0]) if words else 1


class ActionRunner:
    def __init__(self, controller: TextController) -> None:
        self._controller, self._trail = controller, Trail()
        errand = controller.perform_all
        self._special: dict[Meaning, Callable[[Words], None]] = {
            TextAction.FACE: self._face,
            TextAction.TURN_ROUND: lambda _: errand([Command(Verb.TURN_RIGHT)] * 2),
            TextAction.ENTER: self._enter,
            TextAction.READ: self._read,
            TextAction.PULL: lambda _: controller.perform(Command(Verb.INTERACT, choice="lever")),
            TextAction.RETRY: self._retry,
            TextAction.EMPTY: self._empty,
            TextAction.REST: lambda _: errand(rest(self._game)),
            TextAction.FOLLOW: self._follow,
            TextAction.EXPLORE: lambda _: errand(explore(self._game, self._trail)),
            TextAction.TRAVEL: self._travel,
            TextAction.APPROACH: self._approach,
            TextAction.DODGE: self._dodge,
            TextAction.STYLE: lambda words: controller.perform(
                Command(Verb.ORDER, member=0), words
            ),
            Verb.TALENT: self._talent,
            Verb.QUICK: self._from_the_bar,
            Verb.RUN: self._run,
            Verb.INTERACT: self._interact,
            Verb.GET: self._get,
            Verb.FIRE: self._fire,
            Verb.EXAMINE: self._examine,
            Verb.THROW: self._throw,
            Verb.PEBBLE: self._toss,
        }

    @property
    def _game(self) -> Game:
        return self._controller.session.game

    def do(self, request: Request) -> None:
        does, words = request
        if does in self._special:
            self._special[does](words)
        elif does in mechanisms.CHOICES:
            self._work(does, words)
        elif isinstance(does, Direction):
            self._repeat(Command(Verb.FORWARD), words, turn_to(self._game.view().facing, does))
        elif WORDS[does].takes == STEPS:
            self._repeat(Command(Verb(does)), words)
        elif does is Verb.WAIT and words and is_count(words[0]):
            self._controller.perform_all(lie_in_wait(self._game, _count(words)))
        elif WORDS[does].takes == TURNS and words and is_count(words[0]):
            self._repeat(Command(Verb(does)), words)
        elif does is Verb.WAIT:
            self._turn_if_told(words)
            self._controller.listen()
        elif WORDS[does].takes in (TURNS, WAY):
            self._turn_if_told(words)
            self._controller.perform(Command(Verb(does)))
        else:
            if does in (Verb.DROP, Verb.GIVE) and len(words) > 1 and is_count(words[0]):
                words = (*words[1:], words[0])  # the game asks "what?" before "how many?"
            self._controller.perform(Command(Verb(does)), words if WORDS[does].takes else ())

    def _repeat(self, command: Command, words: Words, turns: Sequence[Command] = ()) -> None:
        self._controller.perform_all([*turns, *[command] * _count(words)])

    def _work(self, does: Meaning, words: Words) -> None:
        command = mechanisms.command_for(does, self._game)
        answers = mechanisms.without_the_place(words) if does is TextAction.PUT else words
        self._controller.perform(command, answers if WORDS[does].takes else ())

    def _empty(self, words: Words) -> None:
        self._controller.perform(mechanisms.emptying(self._game))

    def _retry(self, words: Words) -> None:
        if not (command := self._controller.locks.retry):
            raise NotUnderstood("No lock has just held against you. Type pick to try one.")
        self._controller.perform(command)

    def _face(self, words: Words) -> None:
        turns = self._turns(words)
        if turns:
            self._controller.perform_all(turns)
        else:
            self._controller.console.say(self._controller.around().heading())

    def _turns(self, words: Words) -> list[Command]:
        way = _COMPASS.get(folded(words[-1])) if words else None
        if not way:
            raise NotUnderstood("Which way? Add north, east, south or west.")
        return turn_to(self._game.view().facing, way)

    def _turn_if_told(self, words: Words) -> None:
        if words and folded(words[-1]) in _COMPASS:
            self._controller.turn(self._turns(words))

    def _run(self, words: Words) -> None:
        if self._game.view().encounter:
            self._controller.perform(Command(Verb.RUN))
        else:
            self._follow(words)

    def _dodge(self, words: Words) -> None:
        view = self._game.view()
        if not any(wind_up.threatens for wind_up in view.wind_ups):
            raise NotUnderstood("No wind-up will hit you here.")
        if not ((step := way_off(view)) and step.command):
            raise NotUnderstood("No step will get you clear. Type intent for the other answers.")
        self._controller.perform(step.command)

    def _talent(self, words: Words) -> None:
        if words and is_count(words[0]):
            self._from_the_bar(words)
            return
        member, found = talents.named(self._game, words) if len("".join(words)) > 1 else (0, [])
        if len(found) == 1:
            self._controller.perform(Command(Verb.TALENT, choice=found[0].id, member=member))
        else:
            self._controller.perform(Command(Verb.TALENT, member=member if found else None), words)

    def _from_the_bar(self, words: Words) -> None:
        """By its place or its name."""
        bar = [Choice(str(place), feat.name) for place, feat in enumerate(self._game.bar(), 1)]
        if not words:
            self._controller.console.say_all(talents.bar(self._game))
        elif len(found := TextMenu("", bar).matches(" ".join(words))) == 1:
            self._controller.perform(Command(Verb.QUICK, choice=found[0].value))
        else:
            raise NotUnderstood("That is not one place on the bar. Type bar to hear them.")

    def _approach(self, words: Words) -> None:
        view = self._game.view()
        kinds = [choice.value for choice in self._foes().matches(" ".join(words))]
        foes = [foe for foe in view.foes if not words or foe.kind in kinds]
        if not (foe := min(foes, key=lambda foe: not foe.hostile, default=None)):
            raise NotUnderstood(f"{'Nobody of that name' if words else 'Nobody'} is in sight.")
        self._controller.perform_all(approach(self._game, foe))

    def _follow(self, words: Words) -> None:
        self._turn_if_told(words)
        self._controller.perform_all(run(self._game))

    def _interact(self, words: Words) -> None:
        actions = self._game.view().actions
        if len(actions) > 1:
            self._controller.ask(Question("Do what?", actions), words)
        else:
            self._controller.perform(Command(Verb.INTERACT))

    def _offered(self, command: Command) -> bool:
        return mechanisms.is_offered(self._game.view(), command)

    def _enter(self, words: Words) -> None:
        if not words and self._offered(Command(Verb.WAIT)):
            self._controller.perform(Command(Verb.WAIT))
        elif self._offered(GO_IN) and not words:
            self._controller.perform(GO_IN)
        else:
            self._travel(words, only_houses=True)

    def _read(self, words: Words) -> None:
        sign, subject = Command(Verb.INTERACT, choice="sign"), folded(words[-1]) if words else ""
        if subject == "sign" or (not words and self._offered(sign)):
            self._controller.perform(sign)
        elif subject in ("diary", "notebook"):
            self._controller.perform(Command(Verb(subject)))
        else:
            self._with_one_of(Verb.USE, "Read what?", words, lambda i: i.category == "scroll")

    def _travel(self, words: Words, *, only_houses: bool = False) -> None:
        controller, around = self._controller, self._controller.around()
        if cell := _offset(around, words):
            controller.perform_all(to_cell(self._game, cell))
            return
        if (way := " ".join(map(folded, words)).removeprefix("to ")) in _LADDER_WAYS:
            controller.perform_all(to_ladder(self._game, down="down" in way))
            return
        choices = automap.journeys(self._game, around)
        choices = [choice for choice in choices if not only_houses or _has_a_door(choice.value)]
        is_local = not words or TextMenu("", choices).matches(" ".join(words))
        if not is_local and (far := TextMenu("", automap.far_houses(self._game)).named(way)):
            choices = [choice._replace(key="") for choice in far]
        if not choices:
            raise NotUnderstood("You know of no such place to go to. Type explore to find some.")
        menu = TextMenu("Enter which?" if only_houses else "Travel where?", choices)
        if place := menu.ask(controller.console, words, belongs_elsewhere=is_command):
            controller.perform_all(travel(self._game, place))
        elif not controller.console.has_line_waiting:
            controller.console.say(CANCELLED)

    def _get(self, words: Words) -> None:
        """A lone item is taken unasked, so a name has to be checked first."""
        pile = self._game.view().underfoot
        if [folded(word) for word in words] in (["all"], ["everything"], ["it"]):
            words = [EVERYTHING] if len(pile) > 1 else []  # that choice's key
        if words and len(pile) == 1:
            if not TextMenu("", [Choice(None, pile[0].name, "a")]).matches(" ".join(words)):
                raise NotUnderstood(f"There is only {pile[0].name} here.")
            words = ()
        self._controller.perform(Command(Verb.GET), words)

    def _fire(self, words: Words) -> None:
        """The game would shoot the only ammunition, whatever had been named."""
        if not words or self._foes().matches(" ".join(words)):
            self._controller.perform(Command(Verb.FIRE))
        else:
            self._with_one_of(Verb.FIRE, "Fire what?", words, lambda item: not item.equipped)

    def _throw(self, words: Words) -> None:
        """A pebble is always to hand, unless something of that name really is."""
        named = [word for word in map(folded, words) if word not in _PADDING]
        held = (item for item in self._game.items() if item.equipped and item.equipped.is_held)
        menu = TextMenu("", [Choice(None, item.name, item.letter) for item in held])
        if named and named[0] in _PEBBLES and not menu.matches(named[0]):
            self._toss(named[1:])
        else:
            self._controller.perform(Command(Verb.THROW), words)

    def _toss(self, words: Words) -> None:
        around = self._controller.around()
        ways = _ways(around)
        ways |= {"forward": ways["ahead"], "back": ways["behind"]}
        if named := [word for word in map(folded, words) if word not in _PADDING | _PEBBLES]:
            if named[1:] or named[0] not in ways:
                raise NotUnderstood("Add only a way, such as north or left, or nothing for ahead.")
            self._controller.turn(turn_to(around.view.facing, ways[named[0]]))
        self._controller.perform(Command(Verb.PEBBLE))

    def _with_one_of(
        self, verb: Verb, prompt: str, words: Words, fits: Callable[[ItemView], bool]
    ) -> None:
        options = tuple(
            Option(item.letter, item.name, Command(verb, item.letter))
            for item in self._game.items()
            if fits(item)
        )
        if not options:
            raise NotUnderstood("You have nothing of the kind.")
        self._controller.ask(Question(prompt, options), words)

    def _examine(self, words: Words) -> None:
        if foes := self._foes().matches(" ".join(words)):
            self._controller.perform(Command(Verb.REMEMBER, choice=foes[0].value))
        else:
            self._controller.perform(Command(Verb.EXAMINE), words)

    def _foes(self) -> TextMenu[str]:
        """Matched by name alone: their keys cannot be typed as one word."""
        return TextMenu(
            "", [Choice(foe.kind, foe.name, f"foe{foe.id}") for foe in self._game.view().foes]
        )


def _has_a_door(place: Destination) -> bool:
    """A house, a town or an adventure."""
    return place.enter or bool(place.standing)


def _ways(around: Surroundings) -> dict[str, Direction]:
    """By the compass, and by the party's facing."""
    return _COMPASS | {around.side(way): way for way in Direction}


def _offset(around: Surroundings, words: Words) -> Cell | None:
    """The cell that "3 north 2 east" names, in the very words that places are told in."""
    words = [folded(word).strip(",;.") for word in words if folded(word) not in ("to", "and")]
    if not words or len(words) % 2:
        return None
    cell, ways = around.view.at, _ways(around)
    for count, way in zip(words[::2], words[1::2], strict=True):
        if not is_count(count) or way not in ways:
            return None
        cell = cell.step(ways[way], int(count))
    return cell
