"""Turns a command's events into a short play: first the party's blow, and then each answer."""

from collections.abc import Iterator, Sequence

from arion.content.vocabulary import Cue, Element
from arion.ui.render.camera import Camera
from arion.ui.render.effects import (
    Bolt,
    Burst,
    Edge,
    Effect,
    Flash,
    Lightning,
    Number,
    Shake,
    Slash,
)
from arion.ui.render.pixels import WHITE, Colour
from arion.ui.render.troupe import LUNGE_SECONDS, Group, Spot, Troupe
from arion.world.events import Event

BLOOD: Colour = (190, 10, 6)
_GOLD: Colour = (255, 208, 96)
_PALE: Colour = (196, 200, 208)
_EMBER: Colour = (255, 130, 70)

# Each with how far its sparks rise.
_ELEMENTS: dict[Element, tuple[Colour, float]] = {
    "force": ((176, 140, 255), 0.0),
    "fire": ((255, 120, 24), 0.3),
    "cold": ((130, 208, 255), -0.12),
    "acid": ((190, 240, 40), -0.4),
    "lightning": ((130, 160, 255), 0.0),
    "poison": ((90, 210, 70), 0.12),
    "holy": ((255, 236, 160), 0.25),
    "mind": ((240, 110, 230), 0.1),
}
_CUED_ELEMENTS: dict[Cue | None, Element] = {
    "fire": "fire",
    "cold": "cold",
    "acid": "acid",
    "lightning": "lightning",
}
# What shimmers about whoever it happens to.
_AURAS: dict[Cue | None, Colour] = {
    "heal": (110, 255, 150),
    "spell": (150, 150, 255),
    "scroll": (230, 210, 150),
    "teleport": (190, 120, 255),
    "curse": (150, 30, 170),
    "affliction": (150, 170, 60),
    "level_up": _GOLD,
    "victory": _GOLD,
}
_JOLTS: dict[Cue | None, float] = {"bash": 0.016, "door_break": 0.022, "dig": 0.008, "trap": 0.014}
_MISSES: dict[Cue | None, str] = {"miss": "miss", "parry": "parried"}

_BEAT = 0.14  # between one blow and the next
_FLIGHT = 0.18
_LONGEST_PLAY = 0.9  # however much happened, the last of it starts by then
_HARSH = (Flash, Shake, Lightning)


class Play:
    def __init__(self, troupe: Troupe, camera: Camera, start: float, max_hp: int) -> None:
        self._troupe, self._camera, self._max_hp = troupe, camera, max_hp
        self._when, self._last_start = start, start + _LONGEST_PLAY
        self._hands = Spot(*camera.shifted(camera.x, camera.y, 0.05, 0.1), 0.16)
        self._struck = 0

    def stage(self, events: Sequence[Event], *, calm: bool) -> list[Effect]:
        """Sets the monsters moving, and returns what else is to be seen."""
        effects = [effect for event in events for effect in self._act(event)]
        return [effect for effect in effects if not (calm and isinstance(effect, _HARSH))]

    def _act(self, event: Event) -> Iterator[Effect]:
        actor, victim = (self._group(number) for number in (event.by, event.foe))
        element = event.element or _CUED_ELEMENTS.get(event.cue)
        source = self._hands
        if actor and (event.hero is not None or victim or event.cue == "shoot" or element):
            source = actor.attack(self._when, self._camera)
            self._wait(LUNGE_SECONDS / 3)
        if victim:
            yield from self._on_foe(event, victim, source, element)
        elif event.hero is not None or actor:
            yield from self._on_hero(event, source, element)
        else:
            yield from self._on_nobody(event, element)
        if event.cue in _JOLTS:
            yield Shake(self._when, 0.25, WHITE, _JOLTS[event.cue])

    def _on_foe(
        self, event: Event, victim: Group, source: Spot, element: Element | None
    ) -> Iterator[Effect]:
        if event.cue == "slay":
            spot = victim.lose_one(self._when, self._camera)
            yield Burst(self._when, 0.8, _EMBER, spot, 0.26, 0.3)
            return
        spot = victim.suffer(self._when, self._camera, harmed=False)
        if element or event.cue == "shoot":
            yield from self._missile(source, spot, element)
        elif event.cue in _AURAS:
            yield Burst(self._when, 0.6, _AURAS[event.cue], spot, 0.25, 0.3, flare=0.5)
        elif event.cue in ("hit", "critical") and source is self._hands:
            yield Slash(self._when, 0.2, (255, 246, 226), spot)
            yield Burst(self._when, 0.35, _EMBER, spot, sparks=7)
        # Numbers that come together take turns to left and right.
        self._struck += 1
        aside = (0.1, 0.0, -0.1)[self._struck % 3]
        above = Spot(*self._camera.shifted(spot.x, spot.y, 0, aside), spot.height)
        if event.cue in _MISSES:
            yield Number(self._when, 0.7, _PALE, above, _MISSES[event.cue])
            self._wait(_BEAT)
        elif event.amount > 0 and event.cue not in ("heal", "coins"):
            victim.suffer(self._when, self._camera, harmed=True)
            critical = event.cue == "critical"
            yield Number(
                self._when, 0.9, _GOLD if critical else WHITE, above, str(event.amount), critical
            )
            self._wait(_BEAT)

    def _on_hero(self, event: Event, source: Spot, element: Element | None) -> Iterator[Effect]:
        if source is not self._hands and (element or event.cue == "shoot"):
            yield from self._missile(source, self._hands, element)
        if event.cue in _AURAS:
            yield from self._aura(event.cue)
        elif event.hero is not None and event.amount > 0 and event.tone != "good":
            share = min(event.amount / max(self._max_hp, 1), 0.4)
            yield Edge(self._when, 0.5, BLOOD, 0.6 + share)
            yield Shake(self._when, 0.22, WHITE, 0.006 + 0.05 * share)
            if element:
                yield Flash(self._when, 0.3, _ELEMENTS[element][0])

    def _on_nobody(self, event: Event, element: Element | None) -> Iterator[Effect]:
        camera = self._camera
        ahead = camera.shifted(camera.x, camera.y, 2.5, 0)
        x, y = (event.at.x + 0.5, event.at.y + 0.5) if event.at else ahead
        if element or event.cue == "shoot":
            yield from self._missile(self._hands, Spot(x, y, 0.36), element)
        elif event.cue in _AURAS:
            yield from self._aura(event.cue)
        elif event.cue == "discover" and event.at:
            x, y = camera.shifted(x, y, -0.5, 0)
            yield Burst(self._when, 0.9, _GOLD, Spot(x, y, 0.3), 0.35, 0.15)

    def _missile(self, source: Spot, target: Spot, element: Element | None) -> Iterator[Effect]:
        colour, rise = _ELEMENTS[element] if element else (_PALE, 0)
        if element == "lightning":
            yield Lightning(self._when, 0.26, colour, source, target)
            yield Flash(self._when, 0.2, colour)
        else:
            yield Bolt(self._when, _FLIGHT, colour, source, target, 0.26 if element else 0.05)
            self._wait(_FLIGHT)
        if element:
            flare = 0.4 if target is self._hands else 0.85
            yield Burst(self._when, 0.55, colour, target, 0.4, rise, 16, flare)

    def _aura(self, cue: Cue | None) -> Iterator[Effect]:
        colour, camera = _AURAS[cue], self._camera
        about = Spot(*camera.shifted(camera.x, camera.y, 0.3, 0), 0.14)
        yield Edge(self._when, 0.6, colour, 0.5)
        yield Burst(self._when, 0.8, colour, about, 0.55, 0.35, 16)
        if cue == "teleport":
            yield Flash(self._when, 0.45, colour)

    def _group(self, number: int | None) -> Group | None:
        return None if number is None else self._troupe.groups.get(number)

    def _wait(self, seconds: float) -> None:
        self._when = min(self._when + seconds, self._last_start)
