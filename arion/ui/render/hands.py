"""The hero's hands, in the lower corners of the view. They keep still while the party walks."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from msgspec.structs import replace

from arion.game.sight_views import HandsView
from arion.game.views import View
from arion.ui.kit.memo import memoised
from arion.ui.kit.theme import blend
from arion.ui.pictures import Pictures
from arion.ui.render.camera import Camera
from arion.ui.render.gestures import OPEN_HANDED, REST, Gesture, GestureKind, Pose
from arion.ui.render.grips import GripPart, hand_piece, held_piece
from arion.ui.render.hand_frames import CLENCHED, GRIPPING, OPEN
from arion.ui.render.motion import Tween
from arion.ui.render.pixels import WHITE, Colour
from arion.ui.render.scene import BROAD_DAYLIGHT
from arion.ui.render.static_sprites import FLAME, FLAME_FRAMES, HALO

Deed = Literal["strike", "shoot", "throw", "block", "cast", "reach"]

RIGHT, LEFT = 1, -1
_THUMB = 0.04  # of the view's height
_SHADE, _LEAST_LIGHT = 0.92, 0.2  # they are behind the light, and never quite lost in the dark
_LIGHT_STEP = 16  # so that a few tinted copies serve a whole walk
_SPELL: Colour = (150, 150, 255)
_THRUSTING = ("reach", "surprise")  # knacks
_KEPT = 4 * FLAME_FRAMES  # arrangements at rest: sharp and coarse, in two lights
_BEHIND_A_HAND = (0.34, 1.15)  # how far aside a foe would be, for each cell ahead
_WEAPON_DIP, _LIGHT_DIP, _DIP_SECONDS = 8.5, 4.0, 0.18  # thumbs, to uncover it
_WRIST = 0.6  # the share of a turn that the forearm follows


class RestingPlace(NamedTuple):
    """Where a grip rests, in thumbs."""

    from_side: float
    height: float
    turn: float = 0


_ARMED, _FISTS, _AT_EASE = RestingPlace(5, 3.1, 9), RestingPlace(7, 3), RestingPlace(6, 0.4)
_BEHIND_A_SHIELD, _BEARING_A_LIGHT = RestingPlace(3.6, 0.6), RestingPlace(3.8, 2.6, 3)
_LIGHT_ALONE = RestingPlace(1.9, 2.3, -3)  # behind whatever else that hand holds
_SECOND_HAND = pygame.Vector2(0, 2.9)  # below the first, on a long grip


class _Arm(NamedTuple):
    stance: RestingPlace
    held: GripPart | None = None


class _Cutting(NamedTuple):
    picture: pygame.Surface
    middle: pygame.Vector2  # from the grip


_Blit = tuple[pygame.Surface, pygame.Rect, pygame.Rect, int]


class _Brush(NamedTuple):
    """What one frame is painted with, and the strokes so far."""

    size: tuple[int, int]
    thumb: float  # pixels
    light: Colour
    flame: int  # a frame
    blits: list[_Blit]

    @classmethod
    def of(cls, size: tuple[int, int], light: Colour, flame: int) -> "_Brush":
        return cls(size, _THUMB * min(size[1], size[0] * 0.66), light, flame, [])

    def place(self, stance: RestingPlace, pose: Pose, side: int) -> pygame.Vector2:
        width, height = self.size
        out = (min(width / 2, height * 0.9) - stance.from_side * self.thumb) * (1 - pose.inwards)
        up = (stance.height + pose.up) * self.thumb
        return pygame.Vector2(width / 2 + side * out, height - up)


@lru_cache(maxsize=16)
def _dimmed(light: Colour) -> Colour:
    lit = blend(light, WHITE, _LEAST_LIGHT)
    red, green, blue = (round(part * _SHADE / _LIGHT_STEP) * _LIGHT_STEP for part in lit)
    return red, green, blue


def _in_use(hands: HandsView, view: View) -> HandsView:
    """No light is held up in broad daylight, and no arms in a town that is at peace."""
    if view.lighting == "sky" and view.daylight >= BROAD_DAYLIGHT:
        hands = replace(hands, light=None)
    if view.safe and not (view.encounter or any(foe.hostile for foe in view.foes)):
        hands = replace(hands, weapon=None, off_hand=None)
    return hands


class Hands:
    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._view = HandsView()
        self._hand: GripPart | None = None
        self._arms: dict[int, _Arm] = {}
        self._light: GripPart | None = None  # if the left hand is full besides
        self._gestures: dict[int, list[Gesture]] = {RIGHT: [], LEFT: []}
        self._at_rest: dict[tuple[tuple[int, int], Colour, int], list[_Blit]] = {}
        self._dips = {RIGHT: Tween.still(0), LEFT: Tween.still(0)}
        self._blows = 0  # of this command
        self._cut, self._lit = memoised(self._cut_out, 16), memoised(self._tinted, 24)
        self._glow = memoised(self._scaled_glow, 3 * FLAME_FRAMES)

    @property
    def end(self) -> float:
        ends = (gesture.end for gestures in self._gestures.values() for gesture in gestures)
        return max(self._dips[RIGHT].end, self._dips[LEFT].end, *ends)

    @property
    def flickers(self) -> bool:
        pieces = (self._light, *(arm.held for arm in self._arms.values()))
        return any(piece and piece.flame for piece in pieces)

    def show(self, view: View | None, now: float, *, animate: bool) -> None:
        """With None, there are no hands."""
        before, self._blows = self._arms, 0
        was = (self._hand, self._arms, self._light, self._dips)
        self._gestures = {
            side: [each for each in gestures if animate and each.start <= now < each.end]
            for side, gestures in self._gestures.items()
        }
        if not (view and view.hands) or view.dead:
            self._hand, self._arms, self._light = None, {}, None
            return
        hands, exists = _in_use(view.hands, view), self._pictures.exists
        self._view, self._hand = hands, hand_piece(view.party[0].portrait, hands.gloves, exists)
        weapon, off_hand, light = (
            held_piece(held, exists) if held else None
            for held in (hands.weapon, hands.off_hand, hands.light)
        )
        empty = _Arm(_FISTS if view.encounter else _AT_EASE)
        self._arms = {LEFT: empty, RIGHT: _Arm(_ARMED, weapon) if weapon else empty}
        self._light = light if off_hand or self._is_two_handed else None
        if off_hand:
            self._arms[LEFT] = _Arm(_BEHIND_A_SHIELD if self._has_shield else _ARMED, off_hand)
        elif light and not self._light:
            self._arms[LEFT] = _Arm(_BEARING_A_LIGHT, light)
        dips = {
            side: dip.towards(self._dip(view, side), now if animate else -math.inf, _DIP_SECONDS)
            for side, dip in self._dips.items()
        }
        if was != (self._hand, self._arms, self._light, dips):
            self._at_rest = {}
        self._dips = dips
        for side, arm in self._arms.items():
            if animate and side in before and arm.held != before[side].held:
                self._gestures[side] = [Gesture("draw", now)]

    def act(self, deed: Deed, when: float) -> bool:
        """Whether there is a hand to do it."""
        if not self._arms:
            return False
        side, kind = self._gesture_for(deed)
        self._gestures[side].append(Gesture(kind, when))
        return True

    def draw(self, canvas: pygame.Surface, light: Colour, now: float, idle: float) -> None:
        if not self._hand:
            return
        flame = int(idle * 10) % FLAME_FRAMES if self.flickers else 0
        looks, is_still = (canvas.get_size(), _dimmed(light), flame), now >= self.end
        if not (is_still and (blits := self._at_rest.get(looks))):
            blits = self._arrange(self._hand, _Brush.of(*looks), now)
            if is_still:
                if len(self._at_rest) >= _KEPT:
                    self._at_rest.clear()
                self._at_rest[looks] = blits
        canvas.blits(blits, doreturn=False)

    def _arrange(self, hand: GripPart, brush: _Brush, now: float) -> list[_Blit]:
        if self._light:
            grip = brush.place(_LIGHT_ALONE, Pose(up=-self._dips[LEFT].at(now)), LEFT)
            self._paint(brush, self._light, LEFT, grip, _LIGHT_ALONE.turn, REST)
        for side, arm in self._arms.items():
            gesture = next((g for g in self._gestures[side][::-1] if g.start <= now < g.end), None)
            if gesture or side == RIGHT or not self._is_two_handed:
                self._paint_arm(brush, hand, side, arm, gesture, now)
        return brush.blits

    @property
    def _has_shield(self) -> bool:
        return bool(self._view.off_hand and self._view.off_hand.category == "shield")

    @property
    def _is_two_handed(self) -> bool:
        weapon = self._view.weapon
        return bool(weapon and weapon.two_handed and weapon.category == "weapon")

    def _dip(self, view: View, side: int) -> float:
        """How far that hand must sink, so as to hide no foe."""
        camera, (least, most) = Camera.standing(view.at, view.facing), _BEHIND_A_HAND
        places = (camera.relative(foe.at.x + 0.5, foe.at.y + 0.5) for foe in view.foes)
        if not any(depth > 1 and least < right * side / depth < most for right, depth in places):
            return 0
        held = self._view.weapon if side == RIGHT else self._view.off_hand
        return _WEAPON_DIP if held and held.category != "shield" else _LIGHT_DIP

    def _gesture_for(self, deed: Deed) -> tuple[int, GestureKind]:
        if deed == "block":
            return LEFT if self._has_shield else RIGHT, deed
        if deed in ("cast", "reach"):
            is_free = not self._arms[LEFT].held and self._arms[RIGHT].held
            return LEFT if is_free else RIGHT, deed
        if deed != "strike":
            return RIGHT, deed
        self._blows += 1
        weapon, other = self._view.weapon, self._view.off_hand
        is_paired = other.category == "weapon" if other else not (weapon or self._arms[LEFT].held)
        side = LEFT if is_paired and self._blows % 2 == 0 else RIGHT
        if not (weapon := other if side == LEFT else weapon):
            return side, "punch"
        return side, "thrust" if weapon.knack in _THRUSTING else "swing"

    def _paint_arm(
        self,
        brush: _Brush,
        hand: GripPart,
        side: int,
        arm: _Arm,
        gesture: Gesture | None,
        now: float,
    ) -> None:
        pose, frame = gesture.pose(now) if gesture else REST, GRIPPING if arm.held else CLENCHED
        if gesture and gesture.kind in OPEN_HANDED:
            arm, frame = _Arm(_ARMED), OPEN
        elif gesture and gesture.kind == "block" and side == RIGHT and arm.held:
            pose = pose._replace(turn=pose.turn * 4)  # with no shield, the weapon goes across
        idleness = 1 - gesture.commitment(now) if gesture else 1
        grip = brush.place(arm.stance, pose, side)
        grip.y += self._dips[side].at(now) * idleness * brush.thumb
        if gesture and gesture.kind == "cast":
            self._add_glow(brush, HALO, 0, grip - (0, 2 * brush.thumb), 13, _SPELL)
        if arm.held:
            self._paint(brush, arm.held, side, grip, arm.stance.turn, pose)
        hand, wrist = hand._replace(frame=frame), pose._replace(turn=pose.turn * _WRIST)
        if arm.held and self._is_two_handed:
            below = _SECOND_HAND.rotate(-arm.stance.turn - pose.turn) * brush.thumb * pose.size
            self._paint(brush, hand, LEFT, grip + below, 0, wrist._replace(turn=-wrist.turn))
        self._paint(brush, hand, side, grip, 0, wrist)

    def _paint(
        self,
        brush: _Brush,
        piece: GripPart,
        side: int,
        grip: pygame.Vector2,
        lean: float,
        pose: Pose,
    ) -> None:
        light = WHITE if piece.shines and not piece.flame else brush.light
        picture, middle = self._lit(piece, side, lean, brush.thumb, light)
        if pose.size != 1:
            picture, middle = pygame.transform.scale_by(picture, pose.size), middle * pose.size
        if turn := pose.turn * side:
            picture, middle = pygame.transform.rotate(picture, turn), middle.rotate(-turn)
        brush.blits.append((picture, picture.get_rect(center=grip + middle), picture.get_rect(), 0))
        if piece.flame:
            above, tall = piece.flame
            wick = grip + pygame.Vector2(0, -above * brush.thumb).rotate(-lean * side - turn)
            self._add_glow(
                brush, FLAME, brush.flame, wick - (0, tall * 0.3 * brush.thumb), tall, WHITE
            )

    def _add_glow(
        self,
        brush: _Brush,
        name: str,
        frame: int,
        at: pygame.Vector2,
        size: float,
        colour: Colour,
    ) -> None:
        glow = self._glow(name, frame, round(size * brush.thumb), colour)
        brush.blits.append((glow, glow.get_rect(center=at), glow.get_rect(), pygame.BLEND_RGB_ADD))

    def _scaled_glow(self, name: str, frame: int, side: int, colour: Colour) -> pygame.Surface:
        glow = pygame.transform.smoothscale(self._pictures.get(name, frame=frame), (side, side))
        glow.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
        return glow

    def _tinted(
        self, piece: GripPart, side: int, lean: float, thumb: float, light: Colour
    ) -> _Cutting:
        picture, middle = self._cut(piece, side, lean, thumb)
        picture = picture.copy()
        picture.fill((*light, 255), special_flags=pygame.BLEND_RGBA_MULT)
        return _Cutting(picture, middle)

    def _cut_out(self, piece: GripPart, side: int, lean: float, thumb: float) -> _Cutting:
        """Smoothly scaled and turned, and with nothing to spare round it."""
        whole = self._pictures.get(piece.picture, frame=piece.frame)
        ink, scale = whole.get_bounding_rect(4), piece.framing.span * thumb / whole.get_height()
        grip = pygame.Vector2(piece.framing.grip) * whole.get_height()
        size = [max(round(length * scale), 1) for length in ink.size]
        picture = pygame.transform.smoothscale(whole.subsurface(ink), size)
        middle = (pygame.Vector2(ink.topleft) + pygame.Vector2(ink.size) / 2 - grip) * scale
        if turn := piece.turn + lean:
            picture = pygame.transform.rotozoom(picture, turn, 1)
            ink = picture.get_bounding_rect(4)
            middle = middle.rotate(-turn) + ink.center - picture.get_rect().center
            picture = picture.subsurface(ink)
        picture = pygame.transform.flip(picture, side == LEFT, False)
        picture.fill((*piece.dye, 255), special_flags=pygame.BLEND_RGBA_MULT)
        return _Cutting(picture, pygame.Vector2(middle.x * side, middle.y))
