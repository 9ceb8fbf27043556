"""What the isle pays against the dungeon, and whether the bot can tour it and come home.

On first reaching some depths, the bot's hero is copied to the part of the isle that is as
dangerous, and clears that. The last copy makes the tour.
"""

import copy
from collections import Counter

from arion.assist.bot import exploring, plan, upkeep
from arion.assist.bot.metering import MeteredGame
from arion.assist.bot.player import Player
from arion.assist.bot.playing import BotGame, chosen_hero, play_on
from arion.assist.bot.touring import Tour
from arion.content.loader import load_content
from arion.content.places import Place
from arion.game.commands import Command, Outcome
from arion.game.travel import travel
from arion.rules.context import Context, Journey
from arion.rules.places.country import district_at
from arion.rules.turn import look_and_listen

GATES = {2: "quernby", 5: "hazelgarth", 9: "eelmarket", 11: "knell", 14: "scriven"}
GATES |= {17: "wrackham", 21: "highcairn"}
SPREAD = 1  # by which a zone's danger may differ from the depth
LONGEST_HUNT, LONGEST_WAIT, LONGEST_TOUR = 1500, 100, 12_000  # turns
MOST_DECISIONS = 5000


class Earning(MeteredGame):
    """Counts turns, gold picked up and experience, outside towns and outposts."""

    earned: Counter[str]
    dropped = 0  # at a death; it is no gain to pick that up again

    def send(self, command: Command) -> Outcome:
        state, hero = self.state, self.state.party.members[0]
        turn, before = state.turn, hero.experience
        is_counted = self.content.areas[state.level.area].is_wild
        purse, outcome = state.party.gold, super().send(command)
        if any(event.kind == "died" for event in outcome.events):
            self.dropped += purse
        if is_counted:
            gold = sum(event.amount for event in outcome.events if event.kind == "gold_found")
            regained = self.dropped if gold >= self.dropped else 0
            gold, self.dropped = gold - regained, self.dropped - regained
            self.earned.update(turns=state.turn - turn, gold=gold)
            self.earned.update(experience=max(0, hero.experience - before))
        return outcome


def _copied_to(game: Earning, trial: BotGame, journey: Journey) -> tuple[Earning, Player]:
    twin = Earning(copy.deepcopy(game.state), game.content)
    twin.earned, ctx = Counter(), Context(twin.state, twin.content)
    travel(ctx, journey, ())
    look_and_listen(ctx)
    return twin, trial.player(twin)


def _hunt(game: Earning, trial: BotGame, depth: int) -> Counter[str]:
    twin, player = _copied_to(game, trial, Journey(Place("isle"), start=GATES[depth]))
    level = twin.state.level
    zones = {at: district_at(level, at) for at in map(level.cell, range(len(level.cells)))}
    beyond = (at for at, zone in zones.items() if zone and abs(zone.depth - depth) > SPREAD)
    player.notes.blocked = player.ground.cells(beyond)
    waited = 0
    for _ in range(MOST_DECISIONS):
        if player.deaths or twin.earned["turns"] > LONGEST_HUNT:
            break
        if any(habit(player) for habit in plan.ANYWHERE) or exploring.explore(player):
            continue
        if not player.notes.haunts or waited > LONGEST_WAIT:
            break
        player.notes.haunts.clear()  # or a rider on the road would end the hunt
        upkeep.pause(player, 1)
        waited += 1
    twin.earned["turns"] -= waited  # which would flatter the isle
    return twin.earned + Counter(deaths=len(player.deaths))


def _tour(game: Earning, trial: BotGame) -> Counter[str]:
    twin, player = _copied_to(game, trial, Journey(Place(game.content.first_town.id)))
    tour = Tour(player)
    is_home = tour.make(twin.state.turn + LONGEST_TOUR)
    tally = Counter(tours=1, home=is_home, towns=len(tour.visited), deaths=len(player.deaths))
    return twin.earned + tally


def count(trial: BotGame) -> Counter[str]:
    content, counts = load_content(), Counter[str]()
    game = Earning.begin(chosen_hero(content, trial.hero, trial.seed), content, trial.seed)
    game.earned, player = Counter(), trial.player(game)

    def note(name: str, tally: Counter[str]) -> None:
        counts.update({f"{name} {key}": amount for key, amount in tally.items()})

    for depth in (depth for depth in GATES if depth <= (trial.to_depth or depth)):
        if play_on(player, trial.most_turns, depth) != "reached":
            return counts
        note(f"isle {depth}", _hunt(game, trial, depth))
        game.earned = Counter()
        if play_on(player, trial.most_turns, depth + 1) != "reached":
            return counts
        note(f"dungeon {depth}", game.earned)
    note("tour", _tour(game, trial))
    return counts


def report(n: Counter[str]) -> str:
    def rates(name: str) -> str:
        turns = n[f"{name} turns"] or 1
        gold, experience = n[f"{name} gold"] / turns, n[f"{name} experience"] / turns
        return f"{gold:.2f} gold and {experience:.2f} experience a turn, over {turns} turns"

    lines = [
        f"danger {depth}: isle {rates(f'isle {depth}')}, {n[f'isle {depth} deaths']} deaths; "
        f"dungeon {rates(f'dungeon {depth}')}"
        for depth in GATES
        if n[f"dungeon {depth} turns"]
    ]
    tours = f"{n['tour home']} of {n['tour tours']} tours saw every town and came home"
    return "\n".join(["", *lines, f"{tours}, with {n['tour deaths']} deaths: {rates('tour')}"])
