"""A hall with one of everything that is wired, spoken to or tried, for screenshots and tests."""

import dataclasses

import msgspec

from arion.application.session import Session
from arion.content.catalogue import Content
from arion.content.people import ErrandKind, Person
from arion.core.geometry import Cell, Direction
from arion.storage.home import Home
from arion.world import wiring
from arion.world.blueprint import ItemSpot, Light, PersonSpot, Prop
from arion.world.placement import Wire
from tools.scenes import ANYWHERE, Things, drawn, session_on

NIGHTS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "last")
ERRAND = {
    "id": "lost_oar",
    "name": "the ferryman's oar",
    "text": "The ferryman lost his oar beyond the gate, and will not row without it.",
}
GREETING = {
    "text": "You will be wanting to cross, {name}. They all do, until they have seen the other "
    "side.\n\nI would take you, but my oar lies beyond that gate, which waits for no old man.",
    "choices": [
        {"text": "Tell me of the other side.", "to": "tale"},
        {
            "text": "I will fetch your oar, if you will swear to take me across when I have it.",
            "does": {"begins": "lost_oar"},
            "to": "thanks",
        },
        {"text": "I will buy the boat.", "does": {"price": 90_000}},
    ],
}
TALE = {  # too long for any window, as are its choices
    "text": "\n\n".join(
        f"On the {nth} night the river rose, and took a house from the far bank, with the lamp "
        "still burning in its window and the table laid for supper."
        for nth in NIGHTS
    ),
    "choices": [{"text": f"Who lived in the {nth} house?", "to": "greeting"} for nth in NIGHTS],
}
FERRYMAN = {
    "id": "ferryman",
    "name": "the ferryman",
    "description": "A stooped man in a wet cloak, who looks past you at the water.",
    "picture": "ferryman",
    "opens": ["greeting"],
    "lines": {"greeting": GREETING, "tale": TALE, "thanks": {"text": "I swear it. Mind the pit."}},
}
RIDDLE = "I have a bed, and never sleep. I have a mouth, and never eat. What am I?"
GATE = Cell(8, 2)
ROWS = (
    "############",
    "#.bar.e.####",
    "#@.._..:=..#",
    "#.p.s.t.##l#",
    "###S########",
    "###.########",
    "############",
)


def peopled(content: Content) -> Content:
    people = {**content.people, "ferryman": msgspec.convert(FERRYMAN, Person)}
    errands = {**content.errands, "lost_oar": msgspec.convert(ERRAND, ErrandKind)}
    return dataclasses.replace(content, people=people, errands=errands)


def gatehouse(home: Home, name: str = "") -> Session:
    """The button opens the gate for a few turns, and the riddle's answer for good."""
    north, at, to_gate = Direction.NORTH, ANYWHERE, (Wire(GATE),)
    things: Things = {
        "b": [
            wiring.WallButton(at=at, id=1, facing=north, wires=(Wire(Cell(2, 1), 2),)),
            wiring.Timer(at=at, id=2, turns=6, label="the gate falls", wires=to_gate),
        ],
        "a": [wiring.Alcove(at=at, id=3, facing=north), ItemSpot(at=at, kind="garnet")],
        "r": wiring.Riddle(at=at, id=4, facing=north, text=RIDDLE, answer="river", wires=to_gate),
        "e": wiring.Ear(at=at, id=5, facing=north),
        "_": wiring.Plate(at=at, id=6, target=GATE, held_by="anything"),
        "t": wiring.Trapdoor(at=at, id=7),
        "p": PersonSpot(at=at, kind="ferryman"),
        "s": Prop(at=at, kind="sarcophagus"),
        "l": Light(at=at, radius=3),
    }
    home.use_content(peopled(home.content))
    return session_on(home, drawn(ROWS, things), "human:fighter", name)
