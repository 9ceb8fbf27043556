"""Counts a game's harm from behind the view, where the bot does not look."""

from arion.game.commands import Command, Outcome
from arion.game.game import Game


class MeteredGame(Game):
    harm = 0.0  # the hit points that the hero has lost, in full health bars

    def send(self, command: Command) -> Outcome:
        before = self.state.party.members[0].hp
        outcome = super().send(command)
        events = outcome.events
        left = 0 if any(e.kind == "died" for e in events) else self.state.party.members[0].hp
        healed = sum(e.amount for e in events if e.kind == "healed" and e.hero == 0)
        if (lost := before + healed - left) > 0:
            self.harm += lost / self.view().party[0].max_hp
        return outcome
