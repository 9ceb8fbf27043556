"""Turns a command's events into a short animation: first the party's blow, and then each answer."""

import math
from collections.abc import Iterator, Sequence

from arion.content.vocabulary import Cue, Element
from arion.core.geometry import Cell
from arion.ui.kit.theme import BLACK
from arion.ui.render.camera import Camera
from arion.ui.render.effects import (
    Burst,
    Call,
    Clatter,
    EdgeTint,
    FadeIn,
    Flash,
    FloatingText,
    Lightning,
    Lob,
    Plunge,
    Projectile,
    Shake,
    Slash,
    VisualEffect,
)
from arion.ui.render.gestures import IMPACT
from arion.ui.render.hands import Deed, Hands
from arion.ui.render.monster_sprites import LUNGE_SECONDS, GroupSprite, MonsterSprites, WorldPoint
from arion.ui.render.pixels import WHITE, Colour
from arion.world.events import Event

BLOOD: Colour = (190, 10, 6)
_GOLD: Colour = (255, 208, 96)
_PALE: Colour = (196, 200, 208)
_STEEL: Colour = (255, 246, 226)
_EMBER: Colour = (255, 130, 70)
_DEFT: Colour = (170, 226, 255)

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
_MISSES: dict[Cue | None, str] = {"miss": "miss", "dodge": "miss", "parry": "parried"}

# What is called out over the view, by the kind of event.
_CALLS: dict[str, tuple[str, Colour]] = {
    "move_dodged": ("Dodged!", _DEFT),
    "move_parried": ("Parried!", _DEFT),
    "interrupted": ("Broken!", _DEFT),
    "riposted": ("Riposte!", _DEFT),
    "stood_firm": ("Unmoved!", _DEFT),
    "foe_shoved": ("Shoved!", _STEEL),
    "foe_slammed": ("Slam!", _GOLD),
    "foe_crashes": ("Crash!", _GOLD),
    "foe_trapped": ("Trapped!", _GOLD),
    "foe_sinks": ("Sunk!", _GOLD),
    "foe_falls": ("Fallen!", _GOLD),
    "dashed": ("Charge!", _STEEL),
    "shoved": ("Thrown!", _EMBER),
    "slammed": ("Slammed!", _EMBER),
}
_JARRING = ("shoved", "slammed", "foe_crashes", "move_parried", "phase_begins")
_MOVE = "foe_moves"
_ATTACKS = ("shoot", "spell", "miss", "parry")
_HARMLESS = ("heal", "coins", "level_up")  # whose amounts are not wounds

_BEAT = 0.14  # between one blow and the next
_FLIGHT, _LOB = 0.18, 0.4
_PEBBLE = "pebble_tossed"
_LONGEST_ANIMATION = 0.9  # however much happened, the last of it starts by then
_HARSH = (Flash, Shake, Lightning, Plunge)
_FALL = 0.45
# For each way that opens or shuts: the delay, length and strength of its tremor, from close by.
_TREMORS = {
    "way_opened": (0.0, 0.7, 0.005),
    "way_shut": (0.2, 0.3, 0.022),
    "pit_opened": (0.0, 0.35, 0.018),
    "pit_closed": (0.0, 0.5, 0.005),
}
_FELT_FROM = 7  # cells
# What the hero's hands do, by the kind of event or else by its cue, unless another is the doer.
_DEEDS: dict[str | None, Deed] = {
    **dict.fromkeys(("cast", "spell_failed", "invoked", "read"), "cast"),
    **dict.fromkeys(("digging", "dug_through", "door_holds", "chest_holds"), "strike"),
    **dict.fromkeys(("chest_smashed", "chest_wrecked"), "strike"),
    **dict.fromkeys(("on_guard", "parried", "move_parried"), "block"),
    **dict.fromkeys(("thrown", _PEBBLE), "throw"),
    "shot": "shoot",
}
_BLOWS = ("hit", "critical", "miss", "parry")
_HANDLING = ("pick_up", "lever", "button")


def _deed(event: Event) -> Deed | None:
    if event.doer or event.hero:  # a companion
        return None
    if event.kind in _DEEDS:
        return _DEEDS[event.kind]
    if event.cue in _BLOWS and event.doer == 0:
        return "strike"
    return "reach" if event.cue in _HANDLING and not event.at else None


class EventAnimator:
    def __init__(
        self,
        monsters: MonsterSprites,
        hands: Hands | None,
        camera: Camera,
        start: float,
        max_hp: int,
    ) -> None:
        """With no `hands`, they keep still."""
        self._hero_hands, self._is_ranged = hands, False
        self._monsters, self._camera, self._max_hp = monsters, camera, max_hp
        self._when, self._last_start = start, start + _LONGEST_ANIMATION
        self._hands = WorldPoint(*camera.shifted(camera.x, camera.y, 0.05, 0.1), 0.16)
        self._source = self._hands  # of whoever acted last
        self._loosed = False  # whether a missile has been shot, and has met nothing yet
        self._numbers = self._calls = 0

    def animate(self, events: Sequence[Event], *, calm: bool) -> list[VisualEffect]:
        """Sets the monsters moving, and returns what else is to be seen."""
        effects = [effect for event in events for effect in self._act(event)]
        effects += self._stray_missile()
        if events and any(group.newly_exposed for group in self._monsters.groups.values()):
            effects.append(self._call("Wide open!", _GOLD))
        return [effect for effect in effects if not (calm and isinstance(effect, _HARSH))]

    def _act(self, event: Event) -> Iterator[VisualEffect]:
        actor, victim = self._group(event.by), self._group(event.foe)
        element = event.element or _CUED_ELEMENTS.get(event.cue)
        is_attack = event.cue in _ATTACKS or event.kind == _MOVE
        if actor and (event.hero is not None or victim or element or is_attack):
            yield from self._stray_missile()
            self._source = actor.attack(self._when, self._camera)
            if event.cue == "spell":
                yield Burst(self._when, 0.5, _AURAS["spell"], self._source, flare=0.5)
            self._wait(LUNGE_SECONDS / 3)
        self._move_hands(event)
        self._loosed |= event.cue == "shoot"
        if event.cue == "fall" and event.kind not in _CALLS:
            yield from self._fall()
        elif event.kind in _TREMORS and event.at:
            yield from self._tremor(event.at, *_TREMORS[event.kind])
        elif event.kind == _PEBBLE:
            landing = self._spot(event.at)._replace(height=0)
            yield Lob(self._when, _LOB, _STEEL, self._hands, landing)
            yield Clatter(self._when + _LOB, 0.5, _STEEL, landing)
        elif victim:
            yield from self._on_foe(event, victim, element)
        elif event.hero is not None:
            yield from self._on_hero(event, element)
        elif not actor:
            yield from self._on_nobody(event, element)
        if event.kind in _CALLS:
            yield self._call(*_CALLS[event.kind])
        if event.kind in _JARRING:
            yield Shake(self._when, 0.35, WHITE, 0.03)
        elif event.cue in _JOLTS:
            yield Shake(self._when, 0.25, WHITE, _JOLTS[event.cue])

    def _move_hands(self, event: Event) -> None:
        deed = _deed(event)
        if deed == "strike" and self._is_ranged:
            return  # it is the missile or the spell that strikes
        self._is_ranged |= deed in ("shoot", "throw", "cast")
        is_shown = deed and self._hero_hands and self._hero_hands.act(deed, self._when)
        if is_shown and deed not in ("block", "reach"):
            self._wait(IMPACT)

    def _fall(self) -> Iterator[VisualEffect]:
        yield Plunge(self._when, _FALL, BLACK)
        yield FadeIn(self._when, _FALL * 1.5, BLACK)
        self._wait(_FALL)
        yield Shake(self._when, 0.4, WHITE, 0.045)

    def _tremor(
        self, cell: Cell, delay: float, seconds: float, strength: float
    ) -> Iterator[VisualEffect]:
        nearness = 1 - math.dist(self._spot(cell)[:2], self._camera[:2]) / _FELT_FROM
        if nearness > 0:
            yield Shake(self._when + delay, seconds, WHITE, strength * nearness)

    def _on_foe(
        self, event: Event, victim: GroupSprite, element: Element | None
    ) -> Iterator[VisualEffect]:
        if event.cue == "slay":
            spot = victim.lose_one(self._when, self._camera)
            yield Burst(self._when, 0.8, _EMBER, spot, 0.26, 0.3)
            return
        spot = victim.suffer(self._when, self._camera, harmed=False)
        if element or self._loosed:
            yield from self._missile(spot, element)
        elif event.cue in _AURAS:
            yield Burst(self._when, 0.6, _AURAS[event.cue], spot, 0.25, 0.3, flare=0.5)
        elif event.cue in ("hit", "critical") and self._source is self._hands:
            yield Slash(self._when, 0.2, _STEEL, spot)
            yield Burst(self._when, 0.35, _EMBER, spot, sparks=7)
        if event.cue in _MISSES and event.kind not in _CALLS:
            yield self._number(spot, _MISSES[event.cue], _PALE)
        elif event.amount > 0 and event.cue not in _HARMLESS:
            victim.suffer(self._when, self._camera, harmed=True)
            yield self._number(spot, str(event.amount), _GOLD if event.cue == "critical" else WHITE)

    def _on_hero(self, event: Event, element: Element | None) -> Iterator[VisualEffect]:
        if self._source is not self._hands and (element or self._loosed):
            yield from self._missile(self._hands, element)
        if event.amount > 0 and event.tone != "good" and event.cue not in _HARMLESS:
            share = min(event.amount / max(self._max_hp, 1), 0.4)
            yield EdgeTint(self._when, 0.5, BLOOD, 0.42 + share)
            yield Shake(self._when, 0.22, WHITE, 0.006 + 0.05 * share)
            if element:
                yield Flash(self._when, 0.3, _ELEMENTS[element][0])
        elif event.cue in _AURAS:
            yield from self._aura(event.cue)

    def _on_nobody(self, event: Event, element: Element | None) -> Iterator[VisualEffect]:
        if element:
            yield from self._missile(self._spot(event.at), element)
        elif event.cue in _AURAS:
            yield from self._aura(event.cue)
        elif event.cue == "discover" and event.at:
            x, y, height = self._spot(event.at)
            before = WorldPoint(*self._camera.shifted(x, y, -0.5, 0), height)
            yield Burst(self._when, 0.9, _GOLD, before, 0.35, 0.15)

    def _spot(self, cell: Cell | None) -> WorldPoint:
        """With no cell, somewhere ahead."""
        camera = self._camera
        x, y = (cell.x + 0.5, cell.y + 0.5) if cell else camera.shifted(camera.x, camera.y, 3, 0)
        return WorldPoint(x, y, 0.34)

    def _number(self, spot: WorldPoint, text: str, colour: Colour) -> FloatingText:
        self._numbers += 1  # those that come together take turns to left and right
        x, y = self._camera.shifted(spot.x, spot.y, 0, (0.12, 0.0, -0.12)[self._numbers % 3])
        number = FloatingText(
            self._when, 0.8, colour, WorldPoint(x, y, spot.height), text, colour == _GOLD
        )
        self._wait(_BEAT)
        return number

    def _call(self, words: str, colour: Colour) -> Call:
        self._calls += 1
        return Call(self._when, 1.1, colour, words, line=(self._calls - 1) % 3)

    def _stray_missile(self) -> Iterator[VisualEffect]:
        if self._loosed:
            ours = self._source is self._hands
            yield from self._missile(self._spot(None) if ours else self._hands, None)

    def _missile(self, target: WorldPoint, element: Element | None) -> Iterator[VisualEffect]:
        source, self._loosed = self._source, False
        colour, rise = _ELEMENTS[element] if element else (_PALE, 0)
        if element == "lightning":
            yield Lightning(self._when, 0.26, colour, source, target)
            yield Flash(self._when, 0.2, colour)
        else:
            yield Projectile(self._when, _FLIGHT, colour, source, target, 0.26 if element else 0.05)
            self._wait(_FLIGHT)
        if element:
            flare = 0.3 if target is self._hands else 0.85
            yield Burst(self._when, 0.55, colour, target, 0.4, rise, 16, flare)

    def _aura(self, cue: Cue | None) -> Iterator[VisualEffect]:
        colour, camera = _AURAS[cue], self._camera
        about = WorldPoint(*camera.shifted(camera.x, camera.y, 0.3, 0), 0.14)
        yield EdgeTint(self._when, 0.6, colour, 0.35)
        yield Burst(self._when, 0.8, colour, about, 0.55, 0.35, 16)
        if cue == "teleport":
            yield Flash(self._when, 0.45, colour)

    def _group(self, number: int | None) -> GroupSprite | None:
        return None if number is None else self._monsters.groups.get(number)

    def _wait(self, seconds: float) -> None:
        self._when = min(self._when + seconds, self._last_start)
