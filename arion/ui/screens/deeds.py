"""What the menus of commands offer just now, and which of it is likely to be wanted."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, get_args

from arion.core.words import capitalised
from arion.game.commands import Option, Verb
from arion.game.views import Hunger, Thirst
from arion.ui.gui import Gui
from arion.ui.input.bindings import GROUPS, STEALTH, UNLISTED, Action, label_for
from arion.ui.input.quick_pad import Deed, Shortcut
from arion.ui.input.situation import Situation
from arion.ui.kit.menu import Row
from arion.ui.screens.controller import PlayController

PEACEFUL = (Action.DASH, Action.EXPLORE, Verb.VISIT, Verb.RETIRE)
IN_A_FIGHT: tuple[Deed, ...] = (
    *(Action.INVENTORY, Verb.CAST, Verb.TALENT),
    *(Action.STYLE, Action.ODDS, Verb.FIRE),
)
_FALLBACKS = {
    Shortcut.HEAL: Verb.SWIG,
    Shortcut.MEAL: Verb.EAT,
    Shortcut.RECAST: Verb.CAST,
    Shortcut.PUT_ON: Verb.WEAR,
}


class _Filled(NamedTuple):
    label: str
    option: Option


class Repertoire:
    """A shortcut with no obvious answer gives way to the command that asks."""

    def __init__(
        self, gui: Gui, controller: PlayController, do: Callable[[Verb | Action], object]
    ) -> None:
        self._gui, self._controller, self._do = gui, controller, do
        self._view = controller.view
        self.situation = Situation.of(self._view)
        self._filled = self._fill_in()
        # A hunter that is far off may be unable to come, as a leech is, and the party may go on.
        self._is_engaged = bool(self._view.encounter or self._view.wind_ups)
        self._unfit = PEACEFUL if self._is_engaged else ()

    def row(self, deed: Deed) -> Row:
        choose = partial(self._choose, deed)
        if not isinstance(does := self.resolved(deed), Shortcut):
            return Row(label_for(does), choose, self._gui.keymap.letter(does, self.situation))
        label, option = self._filled[does]
        return Row(label, choose, detail=option.label, picture=option.picture)

    def resolved(self, deed: Deed) -> Deed:
        is_empty = isinstance(deed, Shortcut) and deed not in self._filled
        return _FALLBACKS[Shortcut(deed)] if is_empty else deed

    def groups(self) -> dict[str, list[Deed]]:
        likely, own = self.likely(), self.situation
        own = Situation.FIGHTING if own.is_a_fight else own
        groups: dict[str, list[Deed]] = {
            "Likely now": likely,
            "To hand": [each for each in self._filled if each not in likely],
            "Lately": self.recent(),
        }
        left_out = {*UNLISTED, *self._unfit}
        for title, bindings in GROUPS.items():
            fitting = dict.fromkeys(each.does for each in bindings if each.only in (None, own))
            is_trade = all(each.only is Situation.SHOPPING for each in bindings)
            groups[title] = [] if is_trade else [does for does in fitting if does not in left_out]
        return groups

    def recent(self) -> list[Deed]:
        return [deed for deed in self._gui.controls.recent if deed not in self._unfit]

    def likely(self) -> list[Deed]:
        view, hero, is_a_fight = self._view, self._view.party[0], self.situation.is_a_fight
        if view.shop:
            return [Verb.BUY, Verb.SELL, Verb.IDENTIFY, Verb.RECHARGE, Verb.LEAVE]
        pressing: dict[Deed, object] = {
            Verb.RUN: self.situation is Situation.DODGING,  # which has taken its key
            Verb.INTERACT: self._is_engaged and view.actions,
            Shortcut.HEAL: 2 * hero.hp < hero.max_hp,
            Action.EXPLORE: is_a_fight and not self._is_engaged,
            Shortcut.PUT_ON: not is_a_fight,
            Verb.LEARN: any(member.talents_owed for member in view.party),
            Shortcut.MEAL: not is_a_fight and max(self._wants()) > 1,
            Action.REST: not is_a_fight and hero.hp < hero.max_hp,
        }
        first = [deed for deed, is_so in pressing.items() if is_so and self.resolved(deed) is deed]
        if is_a_fight:
            return [*first, *IN_A_FIGHT]
        usual: list[Deed] = [Action.TRAVEL] if view.safe else [*STEALTH, Action.EXPLORE]
        return [*first, *usual, *([Verb.JOURNAL] if view.errands else [])]

    def _wants(self) -> tuple[int, int]:
        view = self._view
        return get_args(Hunger).index(view.hunger), get_args(Thirst).index(view.thirst)

    def _fill_in(self) -> dict[Shortcut, _Filled]:
        handy, (hunger, thirst) = self._controller.session.game.handy(), self._wants()
        wanted = {
            Shortcut.HEAL: ("Heal", handy.healing),
            Shortcut.MEAL: ("Drink", handy.drink) if thirst > hunger else ("Eat", handy.food),
            Shortcut.RECAST: ("Cast again", handy.spell),
        }
        if offer := self._controller.offer():
            word, item = capitalised(offer.word), offer.item
            option = Option("", f"{word} {item.name}", offer.command, picture=item.picture)
            wanted[Shortcut.PUT_ON] = (f"{word} the find", option)
        return {each: _Filled(label, option) for each, (label, option) in wanted.items() if option}

    def _choose(self, deed: Deed) -> None:
        self._gui.controls.remember(deed)
        if not isinstance(does := self.resolved(deed), Shortcut):
            self._do(does)
        elif command := self._filled[does].option.command:
            self._controller.perform(command)
