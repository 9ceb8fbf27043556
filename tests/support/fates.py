"""Ways for a session's hero to die by the rules."""

from arion import Command, Verb


def die(session):
    hero = session.game.state.party.members[0]
    deaths = hero.deaths
    while hero.deaths == deaths:
        hero.hp, hero.conditions["poison"] = 1, 9
        session.send(Command(Verb.WAIT))


def die_for_good(session):
    while not session.game.view().dead:
        session.game.state.party.members[0].stats["con"] = 3
        die(session)
