"""The monsters in sight: where each member stands, and how it breathes, strikes and dies."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from arion.core.geometry import DIRECTIONS
from arion.game.views import FoeView
from arion.ui.kit.badges import Badge
from arion.ui.kit.theme import blend
from arion.ui.pictures import ATTACK, GROUND_LINE, IDLE
from arion.ui.render.camera import QUARTER_TURN, WALL_HEIGHT, Camera
from arion.ui.render.motion import STEP_SECONDS, Tween, pulse
from arion.ui.render.pixels import WHITE, Colour
from arion.ui.render.sprites import WIDEST_SLOPE, Sprite

SNORE = "textures/effects/snore"
LUNGE_SECONDS = 0.36
_RECOIL_SECONDS = 0.26
_DEATH_SECONDS = 0.55
_SHUFFLE_SECONDS = 0.3
_STRIDE_SECONDS = STEP_SECONDS * 1.5
_LONGEST_STRIDE = 3  # cells
_FRONT_RANK, _BACK_RANK = -0.38, 0.08  # beyond the middle of the cell
_FRONTAGE = 0.72  # from the leftmost member to the rightmost
_STATURE = WALL_HEIGHT / GROUND_LINE * 1.12  # a little larger than life
_WIND_UP, _WIND_UP_SPAN = "_windup", 1.25  # its frame has room for raised arms
_SLEEP, _FLINCH, _EYES = "_sleep", "_flinch", "_eyes"
_SNORE_SIZE, _LYING = 0.17, 0.24  # the second is the share of its frame that a sleeper fills
_PLAIN_WITHIN, _GLOOM_DEEPENS = 1.5, 1.2  # cells: further off, its eyes outshine its body
# The build and the dye of each member in turn. The first is as it was baked.
_VARIETIES: tuple[tuple[float, Colour], ...] = (
    (1.0, WHITE),
    (0.92, (255, 232, 214)),
    (1.04, (218, 226, 236)),
    (0.95, (232, 240, 212)),
    (0.89, (222, 212, 212)),
)
_REARING, _TREMBLE = 1.07, 0.008  # of one that has no such picture
_STOOP = 0.93  # of one that is exposed, or asleep on its feet
_SHEENS = {"ablaze": (84, 30, 0), "doused": (24, 44, 72)}  # added to its picture
_TALLEST = 1.04  # so that the biggest still fit the screen when they are next to the party
# By quarter turns clockwise from the way that the eye faces: the picture's ending, and if mirrored.
_ASPECTS = {0: ("_back", False), 1: ("_side", False), 3: ("_side", True)}


class WorldPoint(NamedTuple):
    """Where something happens to a monster: about the middle of its body."""

    x: float
    y: float
    height: float


@dataclass
class MemberSprite:
    health: float
    seed: float  # so that no two breathe in time
    build: float = 1.0
    dye: Colour = WHITE
    mirrored: bool = False
    ahead: Tween = field(default_factory=lambda: Tween.still(0))
    aside: Tween = field(default_factory=lambda: Tween.still(0))
    lunges: float = -math.inf  # when
    recoils: float = -math.inf
    dies: float = math.inf


class GroupSprite:
    def __init__(self, foe: FoeView, has_picture: Callable[[str], bool]) -> None:
        self.foe = foe
        self._has_picture = has_picture
        self._x, self._y = Tween.still(foe.at.x + 0.5), Tween.still(foe.at.y + 0.5)
        self._badge = _badge_of(foe)
        self.members = [_member(foe, n) for n in range(len(foe.health))]
        self._lost: list[MemberSprite] = []  # since the last command
        self._wounded: list[MemberSprite] = []
        self._dying: list[MemberSprite] = []
        self._attacks = 0
        self._acts_until = -math.inf  # the last lunge, recoil, death or shuffle
        self._posed: tuple[object, list[Sprite]] = None, []
        self.newly_exposed = False  # since the last command
        self._line_up(-math.inf)

    @property
    def fallen_by(self) -> float:
        return max((member.dies + _DEATH_SECONDS for member in self._dying), default=-math.inf)

    @property
    def end(self) -> float:
        """When all but its idle motion is over."""
        return max(self._x.end, self._y.end, self._acts_until)

    @property
    def size(self) -> float:
        return stature(self.foe.size)

    def update(self, foe: FoeView | None, now: float, *, instantly: bool) -> None:
        """With None, the whole group has died or gone out of sight."""
        healths = foe.health if foe else ()
        self._lost, self._posed = [], (None, [])
        self.newly_exposed = bool(foe and _is_exposed(foe) and not _is_exposed(self.foe))
        while len(self.members) > len(healths):
            self._lost.append(self.members.pop(_likeliest_loss(self.members, healths)))
        pairs = list(zip(self.members, healths, strict=False))
        self._wounded = [member for member, health in pairs if health < member.health]
        for member, health in pairs:
            member.health = health
        self._dying = [member for member in self._dying if now < member.dies + _DEATH_SECONDS]
        if foe:
            leaps = instantly or foe.at.steps_to(self.foe.at) > _LONGEST_STRIDE
            start = -math.inf if leaps else now
            self._x = self._x.towards(foe.at.x + 0.5, start, _STRIDE_SECONDS)
            self._y = self._y.towards(foe.at.y + 0.5, start, _STRIDE_SECONDS)
            self.foe, self._badge = foe, _badge_of(foe)
            self.members += [_member(foe, n) for n in range(len(pairs), len(healths))]
            self._line_up(now + _RECOIL_SECONDS)

    def attack(self, when: float, camera: Camera) -> WorldPoint:
        front = self.members[: max(self.foe.front, 1)]
        attacker = front[self._attacks % len(front)] if front else None
        self._attacks += 1
        if attacker and when > attacker.lunges + LUNGE_SECONDS / 2:
            attacker.lunges = when
            self._act_until(when + LUNGE_SECONDS)
        return self._spot(attacker, when, camera)

    def suffer(self, when: float, camera: Camera, *, harmed: bool) -> WorldPoint:
        victim = next(iter([*self._lost, *self._wounded, *self.members]), None)
        if victim and harmed:
            victim.recoils = when
            self._act_until(when + _RECOIL_SECONDS)
            self._wounded = [*self._wounded[1:], *self._wounded[:1]]
        return self._spot(victim, when, camera)

    def lose_one(self, when: float, camera: Camera) -> WorldPoint:
        victim = self._lost.pop(0) if self._lost else None
        if victim:
            victim.dies = when
            self._act_until(when + _DEATH_SECONDS)
            self._dying.append(victim)
        return self._spot(victim, when, camera)

    def sprites(self, camera: Camera, now: float, idle: float, calm: bool) -> Iterator[Sprite]:
        """`idle` is the clock for breathing. If `calm`, nothing flashes."""
        x, y = self._x.at(now), self._y.at(now)
        right, depth = camera.relative(x, y)
        if abs(right) > (depth + 1) * WIDEST_SLOPE:
            return
        gloom = round(min(max((depth - _PLAIN_WITHIN) / _GLOOM_DEEPENS, 0), 1) * 3) / 3
        # A step, whether the party's or its own, changes little of it but its place.
        looks = (round(camera.heading / QUARTER_TURN), gloom, idle, calm)
        is_still = now >= self._acts_until
        if not is_still or looks != self._posed[0]:
            self._posed = looks if is_still else None, list(self._pose(now, *looks))
        dx, dy = camera.forward
        for picture, ahead, aside, *rest in self._posed[1]:
            at = x + dx * ahead - dy * aside, y + dy * ahead + dx * aside
            yield Sprite._make((picture, *at, *rest))

    def _pose(
        self, now: float, quarter: int, gloom: float, idle: float, calm: bool
    ) -> Iterator[Sprite]:
        """Each is placed by how far beyond the middle of the cell it is, and how far right."""
        foe, asleep = self.foe, self.foe.mood == "asleep"
        ending, mirrored = self._aspect(quarter)
        sheen = next((_SHEENS[each] for each in foe.conditions if each in _SHEENS), None)
        is_rearing = foe.winding_up and ending != _WIND_UP
        is_slumped = _is_exposed(foe) or (asleep and ending != _SLEEP)
        bearing = _STOOP if is_slumped else _REARING if is_rearing else 1
        least_light = 1 if foe.glows else 0.5 if foe.winding_up else 0.24 - 0.14 * gloom
        has_eyes = gloom and not (ending or asleep or foe.glows) and self._has(_EYES)
        bearer = min(self.members, key=lambda member: abs(member.aside.last), default=None)
        for member in (*self.members, *self._dying):
            fallen = max((now - member.dies) / _DEATH_SECONDS, 0)
            if fallen >= 1:
                continue
            lunge = pulse(now, member.lunges, LUNGE_SECONDS)
            recoil = pulse(now, member.recoils, _RECOIL_SECONDS)
            breath = math.sin(idle * (1.3 if asleep else 2.8) + member.seed)
            ahead = member.ahead.at(now) - 0.17 * lunge + 0.12 * recoil
            aside = member.aside.at(now) * (1 - 0.4 * lunge)
            if foe.winding_up and not calm:
                aside += _TREMBLE * math.sin(idle * 23 + member.seed)
            flash = 0 if calm else max(recoil * 0.32, fallen**0.5 * 0.3)
            is_struck = (recoil or fallen) and ending != _WIND_UP and self._has(_FLINCH)
            pose = "" if lunge else _FLINCH if is_struck else ending
            body = Sprite(
                foe.picture + pose,
                ahead,
                aside,
                self.size * member.build * (_WIND_UP_SPAN if pose == _WIND_UP else 1),
                lift=0.015 * (1 + breath) if foe.glows else 0,
                frame=ATTACK if lunge > 0.25 else IDLE,
                stretch=(bearing + 0.016 * breath) * (1 - 0.8 * fallen**2),
                mirrored=member.mirrored if pose != ending or mirrored is None else mirrored,
                least_light=least_light,
                opacity=1 - fallen**2,
                flash=blend((0, 0, 0), (255, 120, 84), flash) if flash else sheen,
                health=1 if member.dies < math.inf else member.health,
                badge=self._badge if member is bearer else None,
                dye=member.dye,
                hurried=bool(lunge or recoil or fallen),
                subject=foe if member.dies == math.inf else None,
            )
            yield body
            if asleep and not body.hurried:  # or it might be taken for a corpse
                height = self.size * (_LYING if pose == _SLEEP else GROUND_LINE) + 0.012 * breath
                yield Sprite(SNORE, ahead - 0.01, aside, _SNORE_SIZE, height, least_light=0.8)
            if has_eyes and not body.hurried:
                eyes = (foe.picture + _EYES, *body[1:5], IDLE, body.stretch, body.mirrored)
                yield Sprite(*eyes, least_light=1, opacity=gloom)

    def _act_until(self, end: float) -> None:
        self._acts_until = max(self._acts_until, end)

    def _has(self, ending: str) -> bool:
        return self._has_picture(self.foe.picture + ending)

    def _aspect(self, quarter: int) -> tuple[str, bool | None]:
        """The ending of its picture to an eye that faces that quarter, and if that is mirrored.

        A player's monster may have only a front.
        """
        if self.foe.mood == "asleep" and self._has(_SLEEP):
            return _SLEEP, None
        turns = (DIRECTIONS.index(self.foe.facing) - quarter) % 4
        ending, mirrored = _ASPECTS.get(turns, ("", False))
        if ending and self._has(ending):
            return ending, mirrored
        return _WIND_UP if self.foe.winding_up and self._has(_WIND_UP) else "", None

    def _spot(self, member: MemberSprite | None, when: float, camera: Camera) -> WorldPoint:
        ahead, aside = (member.ahead.at(when), member.aside.at(when)) if member else (0, 0)
        x, y = camera.shifted(self._x.last, self._y.last, ahead - 0.05, aside)
        return WorldPoint(x, y, self.size * 0.42)

    def _line_up(self, when: float) -> None:
        """The ranks take turns from left to right, so that the back one shows through the gaps."""
        count = max(self.foe.front, 1)
        front = [(member, _FRONT_RANK) for member in self.members[:count]]
        back = [(member, _BACK_RANK) for member in self.members[count:]]
        ranks = (front, back) if len(front) >= len(back) else (back, front)
        line = [place for pair in zip_longest(*ranks) for place in pair if place]
        elbow_room = min(self.size, 0.55) * (0.6 if back else 0.95)
        gap = min(elbow_room, _FRONTAGE / max(len(line) - 1, 1))
        for number, (member, depth) in enumerate(line):
            aside = (number - (len(line) - 1) / 2) * gap * (1 if depth == _FRONT_RANK else 1.3)
            ahead = depth + 0.1 * abs(aside) + 0.005 * number
            if when == -math.inf:
                member.mirrored = aside < 0  # so that those that are drawn askew look inwards
            member.ahead = member.ahead.towards(ahead, when, _SHUFFLE_SECONDS)
            member.aside = member.aside.towards(aside, when, _SHUFFLE_SECONDS)
            self._act_until(max(member.aside.end, member.ahead.end))


class MonsterSprites:
    def __init__(self, has_picture: Callable[[str], bool]) -> None:
        self._has_picture = has_picture
        self.groups: dict[int, GroupSprite] = {}

    @property
    def end(self) -> float:
        return max((group.end for group in self.groups.values()), default=-math.inf)

    @property
    def fallen_by(self) -> float:
        """When the last of the dying will be gone."""
        return max((group.fallen_by for group in self.groups.values()), default=-math.inf)

    def show(self, foes: Sequence[FoeView], now: float, *, instantly: bool) -> None:
        seen = {foe.id: foe for foe in foes}
        self.groups = {n: g for n, g in self.groups.items() if g.members or now < g.end}
        for number, group in self.groups.items():
            group.update(seen.get(number), now, instantly=instantly)
        self.groups |= {
            foe.id: GroupSprite(foe, self._has_picture) for foe in foes if foe.id not in self.groups
        }

    def sprites(self, camera: Camera, now: float, idle: float, calm: bool) -> Iterator[Sprite]:
        for group in self.groups.values():
            yield from group.sprites(camera, now, idle, calm)


def stature(size: float) -> float:
    """The side of the frame of a monster of that size."""
    return min(size * _STATURE, _TALLEST)


def _member(foe: FoeView, place: int) -> MemberSprite:
    return MemberSprite(
        foe.health[place], foe.id + 2.4 * place, *_VARIETIES[place % len(_VARIETIES)]
    )


def _badge_of(foe: FoeView) -> Badge | None:
    return Badge.of_foe(foe) if foe.hostile or foe.mood == "asleep" else None


def _is_exposed(foe: FoeView) -> bool:
    return "exposed" in foe.conditions


def _likeliest_loss(members: Sequence[MemberSprite], healths: Sequence[float]) -> int:
    """The member without whom the rest look most like those that are left."""

    def mismatch(lost: int) -> float:
        rest = (*members[:lost], *members[lost + 1 :])
        return sum(abs(m.health - health) for m, health in zip(rest, healths, strict=False))

    return min(range(len(members)), key=mismatch)
