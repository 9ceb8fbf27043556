"""The first-person view: told what the party knows after each command, it animates the change."""

import math
from collections.abc import Mapping, Sequence
from itertools import chain

import pygame

from arion.content.items import ItemKind, Look
from arion.content.people import Person
from arion.content.places import SurfaceKind
from arion.content.scenery import SceneryKind
from arion.game.views import ChartView, View
from arion.ui.kit.theme import tint_for
from arion.ui.pictures import Pictures
from arion.ui.render.air import Air
from arion.ui.render.atlas import TextureAtlas
from arion.ui.render.camera import EYE_HEIGHT, Camera, Lens
from arion.ui.render.cloud_sprites import cloud_sprites
from arion.ui.render.effects import EffectTarget, FadeIn, VisualEffect
from arion.ui.render.enlarging import present
from arion.ui.render.event_animation import EventAnimator
from arion.ui.render.hands import Hands
from arion.ui.render.monster_sprites import MonsterSprites
from arion.ui.render.motion import Tween, Walk
from arion.ui.render.options import ViewOptions
from arion.ui.render.overlay import IN_FIRE, IN_GAS, TINTS, UNDER_WATER, Overlay
from arion.ui.render.painter import Painter
from arion.ui.render.picking import Subject, WallPoint, ground_at
from arion.ui.render.pixels import BLACK, opaque
from arion.ui.render.placed_noises import draw_placed_noise
from arion.ui.render.remains_sprites import RemainsSprites
from arion.ui.render.scene import Scene, SceneSpec
from arion.ui.render.static_sprites import StaticSprites
from arion.ui.render.wall_fixtures import WallFixtures, hanging_place
from arion.world.events import Event
from arion.world.knowledge import Mark

IDLE_TICK = 0.1  # seconds between the frames of flames, water and breathing
LONGEST_REST = 1.0

_SETTLING = 0.05  # seconds at rest before the sharp frame, so that a held key never waits for one
_PUT_OFF = 0.04  # seconds into a move, whose first frames have the command and the panels to do
_ARRIVAL = 0.35
_AIRS = 12  # steps in a change, each of whose skies then serves for several frames
_CHANGE_OF_AIR = 0.6  # seconds, on crossing into another land or as the weather turns
_RUSHES = ("dashed", "sprang_back", "shoved")
_AT_HAND = 1.0  # the distance at which the hands are lit
_HANGING_REACH = 0.3  # from the middle of what hangs on a wall to its edge


class Viewport:
    def __init__(
        self,
        pictures: Pictures,
        options: ViewOptions | None = None,
        surfaces: Mapping[str, SurfaceKind] | None = None,
    ) -> None:
        self.surfaces = surfaces or {}
        self.scenery: Mapping[str, SceneryKind] = {}
        self.people: Mapping[str, Person] = {}
        self.item_faces: Mapping[str, ItemKind | Look] = {}  # by the ids of kinds and of looks
        self._pictures = pictures
        self._options = options or ViewOptions()
        self._painter, self._overlay = Painter(pictures), Overlay()
        self._fixtures, self._monsters = WallFixtures(), MonsterSprites(pictures.exists)
        self._remains, self._hands = RemainsSprites(pictures.exists), Hands(pictures)
        self._seen_by: tuple[Camera, Lens] | None = None  # in the last frame, unless it was blind
        self._walk = Walk(Camera(0, 0, 0))
        self._effects: list[VisualEffect] = []
        self._shown: tuple[View, ChartView] | None = None
        self._built: tuple[Scene, StaticSprites] | None = None
        self._unbuilt_since: float | None = None  # when what is shown was, if it is not yet built
        self._old_air: tuple[Air, Tween] | None = None  # and how far the new has replaced it
        self._now = 0.0
        self._drawn_at = -math.inf
        self._sharp_at = -math.inf  # when the scenery will have been still for long enough
        self._ends_at = -math.inf  # when all but idle motion is over
        self._frame = opaque((1, 1))
        self._frame_for = (0, 0)

    @property
    def options(self) -> ViewOptions:
        return self._options

    @options.setter
    def options(self, options: ViewOptions) -> None:
        if options != self._options:
            self._options = options
            if self._shown:
                self.show(*self._shown)

    @property
    def busy(self) -> bool:
        """Whether a step or a turn is under way."""
        return self._now < self._walk.end

    @property
    def dirty(self) -> bool:
        """Whether `draw` would paint anything new."""
        if self._drawn_at < min(self._ends_at, self._now) or self._drawn_at == -math.inf:
            return True
        return self._lively and self._now // IDLE_TICK != self._drawn_at // IDLE_TICK

    @property
    def rest(self) -> float:
        """The seconds that may pass before it is dirty again."""
        if self.dirty or self._now < self._ends_at:
            return 0.0
        return IDLE_TICK - self._now % IDLE_TICK if self._lively else LONGEST_REST

    def show(self, view: View, chart: ChartView, events: Sequence[Event] = ()) -> None:
        options, now = self._options, self._now
        self._catch_up()
        before = self._shown[0] if self._shown else None
        self._shown, self._drawn_at = (view, chart), -math.inf
        arrived = before is None or before.level != view.level
        if arrived:
            self._monsters = MonsterSprites(self._pictures.exists)
            fades = before is not None and not options.instant_steps
            self._effects = [FadeIn(now, _ARRIVAL, BLACK)] if fades else []
        instantly = arrived or options.instant_steps

        camera = Camera.standing(view.at, view.facing)
        rushing = not options.reduced_motion and any(event.kind in _RUSHES for event in events)
        self._walk.go(camera, now, instantly=instantly, rushing=rushing)
        if not options.reduced_motion and any(event.cue == "bump" for event in events):
            self._walk.nudge(now)
        if self._walk.end > now + _PUT_OFF:
            self._unbuilt_since = now
        else:
            self._set_scene(view, chart, now, animate=not instantly)
        self._monsters.show(() if options.classic else view.foes, now, instantly=instantly)
        gestures = not (arrived or options.reduced_motion)
        self._hands.show(None if options.classic else view, now, animate=gestures)
        hands, start = self._hands if gestures else None, max(now, self._walk.end)
        animator = EventAnimator(self._monsters, hands, camera, start, _toughest(view))
        self._effects += animator.animate(events, calm=options.reduced_motion)
        self._remains.show(None if options.classic else view, self._monsters.fallen_by)
        self._note_ends()

    def cover(self, share: float) -> None:
        """Panels lie over that much of its top, so badges must keep lower."""
        if share != self._painter.sprites.covered:
            self._painter.sprites.covered, self._drawn_at = share, -math.inf

    def subjects_at(self, across: float, down: float) -> list[Subject]:
        """What the last frame showed at those shares of its width and height, the nearest first."""
        if not (self._seen_by and self._shown and self._built):
            return []
        camera, lens = self._seen_by
        point = across * lens.width, down * lens.height
        found = self._painter.sprites.subjects_at(lens, *point)
        ground = ground_at(self._shown[1], camera, lens, *point)
        if isinstance(ground, WallPoint):
            found += _hanging_at(ground, self._built[0].spec)
        return [*found, ground] if ground else found

    def point_out(self, subject: Subject | None) -> None:
        """Draws that figure brighter."""
        subject = None if isinstance(subject, WallPoint) else subject
        if subject != self._painter.sprites.pointed:
            self._painter.sprites.pointed, self._drawn_at = subject, -math.inf

    def advance(self, seconds: float) -> None:
        self._move_on(self._now + seconds)

    def finish(self) -> None:
        """Jumps to the end of every motion."""
        self._catch_up()
        self._move_on(max(self._now, self._ends_at))

    def draw(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        """Paints the whole of `rect`. That is one blit if nothing has changed."""
        if rect.width < 1 or rect.height < 1:
            return
        if self.dirty or rect.size != self._frame_for:
            self._frame, self._frame_for = self._compose(rect.size), rect.size
            self._drawn_at = self._now
        present(self._frame, surface, rect)

    @property
    def _lively(self) -> bool:
        """Whether anything moves of itself."""
        if self._options.reduced_motion or not self._shown or not self._built:
            return False
        view, scene = self._shown[0], self._built[0]
        stirring = bool(self._monsters.groups or view.clouds or _conditions(view) & TINTS.keys())
        stirring |= self._hands.flickers or bool(view.glints) or view.weather in ("rain", "mist")
        return not view.blind and (stirring or scene.has_water or scene.spec.lamps_lit)

    def _move_on(self, now: float) -> None:
        self._now = now
        if self._unbuilt_since is not None and now >= self._unbuilt_since + _PUT_OFF:
            self._catch_up()
        self._effects = [effect for effect in self._effects if now < effect.start + effect.seconds]
        if self._fixtures.settle(now) and self._built:
            scene, statics = self._built
            self._built = Scene(scene.spec, scene.atlas, self._fixtures.moving), statics

    def _catch_up(self) -> None:
        since, self._unbuilt_since = self._unbuilt_since, None
        if since is not None and self._shown:
            self._set_scene(*self._shown, since, animate=True)
            self._note_ends()

    def _note_ends(self) -> None:
        aired = self._old_air[1].end if self._old_air else -math.inf
        self._sharp_at = max(self._walk.rests_at, self._fixtures.end, aired) + _SETTLING
        ends = (effect.start + effect.seconds for effect in self._effects)
        self._ends_at = max(self._sharp_at, self._monsters.end, self._hands.end, *ends)

    def _set_scene(self, view: View, chart: ChartView, when: float, *, animate: bool) -> None:
        spec = SceneSpec.of(view, chart, self.surfaces, self._options.brightness)
        scene, veins = self._built[0] if self._built else None, self._options.highlight_veins
        wanted = spec.atlas_spec(self.surfaces.values(), highlight_veins=veins)
        kept = scene.atlas if scene and scene.atlas.spec.serves_for(wanted) else None
        if not animate:
            self._old_air = None
        elif scene and scene.spec.daylight == spec.daylight and scene.spec.air != spec.air:
            old = self._air(scene.spec, when)
            self._old_air = (old, Tween(0, 1, when, _CHANGE_OF_AIR)) if old else None
        if not (scene and kept and scene.spec == spec):
            atlas = kept or TextureAtlas(wanted, self._pictures, scene.atlas if scene else None)
            if spec.is_wild:
                self._painter.sky.prepare()
            self._fixtures.show(spec, when, animate=animate)
            scene = Scene(spec, atlas, self._fixtures.moving)
        statics = StaticSprites(
            scene.spec,
            view.things,
            chart.noisemakers,
            self.item_faces,
            self.scenery,
            view.landmarks,
            self.people,
            classic=self._options.classic,
        )
        self._built = scene, statics

    def _air(self, spec: SceneSpec, now: float) -> Air | None:
        if spec.air and self._old_air:
            old, change = self._old_air
            return old.towards(spec.air, round(change.at(now) * _AIRS) / _AIRS)
        return spec.air

    def _compose(self, size: tuple[int, int]) -> pygame.Surface:
        now, calm = self._now, self._options.reduced_motion
        tick = 0 if calm else int(now // IDLE_TICK)
        idle = tick * IDLE_TICK
        camera, at_rest = self._walk.camera(now), now >= self._sharp_at
        scenery = self._painter.scenery(size, sharp=at_rest)
        playing = [(e, (now - e.start) / e.seconds) for e in self._effects if now >= e.start]
        if not self._shown or not self._built or self._shown[0].blind:
            canvas, self._seen_by = opaque(scenery.lens.size), None
        else:
            (scene, statics), view = self._built, self._shown[0]
            scene = self._painter.scene_for(scene, camera)
            sprites = chain(
                cloud_sprites(view.clouds, view.at, camera, idle),
                statics.sprites(camera, idle),
                self._remains.sprites(camera, now, idle),
                self._monsters.sprites(camera, now, idle, calm),
                *(effect.sprites(age, camera) for effect, age in playing),
            )
            cutouts, tint = self._fixtures.cutouts(now), tint_for(self._options.colour_blind)
            air = self._air(self._built[0].spec, now) if scene.spec.outdoors else None
            canvas = self._painter.paint(
                scenery,
                scene,
                camera,
                cutouts,
                sprites,
                air=air,
                at_rest=at_rest,
                tick=tick,
                tint=tint,
            )
            if air:
                self._painter.weather.draw(canvas, air, camera.heading, 0 if calm else now)
            self._seen_by = camera, scenery.lens
            at_hand = scene.light.at(*scene.spec.patch.middle, _AT_HAND)
            self._hands.draw(canvas, at_hand, now, idle)
            self._overlay.afflict(canvas, _conditions(self._shown[0]), idle)
        screen = EffectTarget(canvas, camera, scenery.lens, self._overlay)
        for sound in self._shown[0].sounds if self._shown and not self._options.classic else ():
            draw_placed_noise(screen, sound, tint_for(self._options.colour_blind))
        for effect, age in playing:
            effect.draw(age, screen)
        return canvas


def _hanging_at(point: WallPoint, spec: SceneSpec) -> list[Mark]:
    """A shop's front and a way out fill their walls."""

    def gap(mark: Mark) -> float:
        x, y = hanging_place(mark, spec)
        return max(math.dist((x, y), (point.x, point.y)), abs(point.height - EYE_HEIGHT))

    hung = (mark for mark in spec.fixtures if (mark.at, mark.wall) == (point.before, point.side))
    near = (mark for mark in hung if mark.kind in ("shop", "exit") or gap(mark) < _HANGING_REACH)
    return sorted(near, key=gap)


def _conditions(view: View) -> set[str]:
    """Those of the hero, through whose eyes we look."""
    conditions = {condition.id for member in view.party[:1] for condition in member.conditions}
    here = next((cloud for cloud in view.clouds if cloud.at == view.at), None)
    if here and here.harmful:
        conditions.add(IN_FIRE if here.burns else IN_GAS)
    return conditions if view.breath is None else conditions | {UNDER_WATER}


def _toughest(view: View) -> int:
    return max((member.max_hp for member in view.party), default=1)
