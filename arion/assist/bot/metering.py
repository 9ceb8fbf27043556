"""Counts a game's harm and waiting from behind the view, where the bot does not look."""

from arion.game.commands import Command, Outcome, Verb
from arion.game.game import Game


class MeteredGame(Game):
    harm = 0.0  # the hit points that the hero has lost, in full health bars
    waiting = 0  # turns spent listening, resting, or asleep in a town

    def send(self, command: Command) -> Outcome:
        before, turn = self.state.party.members[0].hp, self.state.turn
        outcome = super().send(command)
        if command.verb in (Verb.WAIT, Verb.VISIT):
            self.waiting += self.state.turn - turn
        events = outcome.events
        left = 0 if any(e.kind == "died" for e in events) else self.state.party.members[0].hp
        healed = sum(e.amount for e in events if e.kind == "healed" and e.hero == 0)
        if (lost := before + healed - left) > 0:
            self.harm += lost / self.view().party[0].max_hp
        return outcome
