"""From an author's folder, through Tiled and a zip, to another player's window and a win."""

import shutil

import pytest

from arion.application.session import Session
from arion.cli.main import main
from arion.game.commands import Command, Verb
from arion.ui.audio.director import NoiseDirector
from arion.ui.pack_files import PackFiles
from support.editor import needs_tiled, save_again
from support.packs import at_the_hall
from support.scenes import kinds
from support.weir import write_weir
from support.workshop import GREEN, RED, share_of


class Visitor:
    def __init__(self, session):
        self.session, self.heard = session, []

    @property
    def view(self):
        return self.session.game.view()

    def send(self, command):
        outcome = self.session.send(command)
        self.heard += kinds(outcome)
        return outcome

    def do(self, verbs, **choices):
        return [self.send(Command(Verb(verb), **choices)) for verb in verbs.split()][-1]

    def choose(self, outcome, *labels):
        for label in labels:
            outcome = self.send(
                next(o for o in outcome.question.options if o.label == label).command
            )
        return outcome

    def letter(self, kind):
        return next(item.letter for item in self.session.game.items() if item.kind == kind)

    def is_barred(self):
        return kinds(self.do("forward")) == ["barred"]

    def resume(self):
        self.session.close()
        self.session = Session.load(self.session.home, self.session.path)


@pytest.fixture
def installed(tmp_path, home, monkeypatch, capsys):
    folder = write_weir(tmp_path / "desk" / "weir")
    maps = [str(path) for path in folder.glob("*.tmx")]
    save_again(tmp_path / "editor", [[path, "tmx", path] for path in maps])
    assert "tiledversion" in (folder / "race.tmx").read_text(encoding="utf-8")
    monkeypatch.setenv("ARION_HOME", str(tmp_path / "author"))
    assert main(["map", "pack", str(folder)]) == 0
    shutil.rmtree(folder)
    monkeypatch.setenv("ARION_HOME", str(home.root))
    assert main(["map", "install", str(folder.with_suffix(".zip"))]) == 0
    assert [line for line in capsys.readouterr().out.splitlines() if "warning" in line] == []
    return home.adventures_folder / "weir"


def run_the_errand(hero):
    hero.do("forward")
    assert hero.is_barred()
    hero.choose(hero.do("interact"), "Can I help?", "I will fetch it.")
    assert hero.view.errands == ("the crank",)
    hero.do("back back get forward forward")
    hero.choose(hero.do("interact"), "Your crank.")
    assert hero.view.errands == ()


def pass_the_gates(hero):
    hero.do("forward forward")
    answer = hero.do("interact").question.entry.command
    hero.do("interact", choice=answer.choice, text="a snake")
    assert hero.is_barred()
    hero.do("interact", choice=answer.choice, text="A river!")
    hero.do("forward forward interact wait forward forward")
    assert hero.is_barred()
    hero.do("back back interact forward")
    hero.resume()
    hero.do("forward forward forward interact forward")
    assert hero.is_barred()
    hero.choose(hero.do("interact forward forward"), "Jump down")
    assert hero.view.area == "weir:race.tmx"


def go_down_the_race(hero):
    hero.do("forward get forward forward")
    assert hero.is_barred()
    hero.do("back")
    hero.do("drop", item=hero.letter("weir:weight"))
    hero.do("forward forward forward get forward")
    assert hero.is_barred()
    hero.do("interact", choice="alcove", item=hero.letter("weir:pearl"))
    hero.do("forward forward forward")
    assert [foe.kind for foe in hero.view.foes if foe.at.x == 9] == ["weir:elver"]
    for _ in range(30):
        if any(foe.kind == "weir:elver" for foe in hero.view.foes):
            hero.do("attack" if hero.view.encounter else "wait")
    while hero.view.facing != "east":
        hero.do("turn_left")
    hero.do("forward forward forward")
    assert hero.is_barred()
    hero.do("shout")


@needs_tiled
def test_an_adventure_of_every_kind_of_part_is_shared_and_won(installed, session, launch):
    hero = Visitor(session)
    at_the_hall(session, target="weir")
    run_the_errand(hero)
    pass_the_gates(hero)
    go_down_the_race(hero)

    hero.do("forward")
    window = launch(hero.session).app.canvas.surface
    assert share_of(window, GREEN) > 0.05 and share_of(window, RED) > 0.0005
    ((_, voice),) = NoiseDirector(PackFiles(hero.session.pack_folders)).plan(hero.view, 0)
    assert voice.recording is not None

    for _ in range(40):
        if not hero.view.safe:
            outcome = hero.do("attack" if hero.view.encounter else "forward")
    assert (outcome.page.title, "adventure_done" in hero.heard) == ("Clear water", True)
    shutil.rmtree(installed)
    hero.resume()
    assert hero.letter("weir:eel_charm")
