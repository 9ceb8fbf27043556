"""Recording a game, and spoiling what was recorded."""

from arion.application.session import Session
from arion.storage.replay import list_replays
from arion.storage.savefile import SaveFile
from arion.storage.snapshot import new_hero_id


def recorded(home, game):
    session = Session(home, game, SaveFile.new(home.saves_folder, "Aria"), new_hero_id())
    session.save()
    return session


def recording(home):
    [listed] = list_replays(home)
    return listed.path


def sit(session, *commands):
    for command in commands:
        session.send(command)
    session.save()


def mangled(rng, data):
    at = rng.randrange(len(data))
    filler = rng.choice([b"", b"0", b"-", b'"', b"null", b"\xff", b"\n", b"[]"])
    return data[:at] + filler + data[at + rng.randint(0, 3) :]
