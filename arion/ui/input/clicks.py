"""What a hint or a sign tells someone with a mouse to click on."""

from arion.game.commands import Verb
from arion.ui.input.bindings import QUICK, Action, label_for
from arion.ui.input.situation import Situation

# The words on the buttons that lie on the view, in their rows.
EXPLORING_BUTTONS: tuple[dict[Verb | Action, str], ...] = (
    {Action.EXPLORE: "Explore", Action.REST: "Rest", Action.TRAVEL: "Travel", Verb.WAIT: "Wait"},
    {Action.INVENTORY: "Pack", Verb.CAST: "Cast", Verb.SEARCH: "Search", Action.DASH: "Follow"},
)
FIGHTING_BUTTONS: tuple[dict[Verb | Action, str], ...] = (
    {Verb.CAST: "Cast", Verb.FIRE: "Fire"},
    {Action.INVENTORY: "Pack", Verb.WAIT: "Wait"},
)
_ELSEWHERE: dict[Verb | Action, str] = {
    Verb.FORWARD: "the forward arrow",
    Verb.BACK: "the backward arrow",
    Verb.TURN_LEFT: "the left edge of the view",
    Verb.TURN_RIGHT: "the right edge of the view",
    Verb.STEP_LEFT: "the left arrow",
    Verb.STEP_RIGHT: "the right arrow",
    Verb.INTERACT: "the words under the view",
    Verb.UP: "the ladder",
    Verb.DOWN: "the ladder",
    Verb.ATTACK: "the foe",
    Verb.RUN: "“Run”",
    Verb.PARRY: "“Parry”",
    Verb.LEARN: "the star at the top left",
    Action.DODGE: "a step in the list of answers",
    Action.MAP: "the name of the place",
    Action.HISTORY: "the messages",
    Action.SHEET: "the hero’s portrait",
    **dict.fromkeys(QUICK, "its button on the fight bar"),
}


def what_to_click(does: Verb | Action, situation: Situation) -> str:
    rows = FIGHTING_BUTTONS if situation.is_a_fight else EXPLORING_BUTTONS
    if word := next((row[does] for row in rows if does in row), None):
        return f"“{word}”"
    way_in = "“More”" if situation.is_a_fight else "“Every command”"
    if does is Action.COMMANDS:
        return way_in
    listed = Action.PAUSE if does in (Action.LOAD, Action.QUIT) else does
    return _ELSEWHERE.get(does, f"{way_in} and “{label_for(listed)}”")
