"""Decides what is heard after a command, and when. It makes no sound itself."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arion.content.vocabulary import Cue, Noise
from arion.core.geometry import DIRECTIONS, Bearing, Cell, Direction
from arion.formulas.stealth import LOUDEST
from arion.frontend.fights import has_phases
from arion.game.views import ChartView, View
from arion.ui.audio.ambience import Track
from arion.ui.audio.library import CueClip, DinClip, NoiseClip
from arion.ui.audio.music.pieces import PieceName
from arion.ui.audio.positioning import SoundPosition
from arion.ui.audio.recordings import Recording
from arion.ui.audio.rooms import CHAMBER, HALL, PASSAGE, Room, room_in
from arion.ui.pack_files import PackFiles
from arion.world.events import Event
from arion.world.terrain import OPAQUE

NIGHT_BELOW = 0.35  # daylight
HALL_FROM = 7  # cells across, both ways
BOSS_LINGERS = 12  # turns that its music goes on once it is out of sight

BLOW_GAP = 0.14  # seconds between the effects of one round
MAX_LAG = 0.8  # an effect that would come later than this is dropped
MAX_ALIKE = 3  # of one cue in a round
CUE_TAKES = 4
CELLS_A_VOLUME = 3  # an effect is one step quieter for each such distance
# These are in the hero's head: the deaf hear them, and they are never dropped.
MILESTONES: frozenset[Cue] = frozenset({"death", "level_up", "victory"})
WARNINGS: frozenset[Cue] = frozenset({"bellow", "phase", "wind_up"})  # never dropped for lateness

STAND_IN: Cue = "clatter"  # for an adventure's own sound, if that is gone

FOOTSTEPS = ("stepped", "waded")  # kinds of event
FROM_AFAR = ("hunters_sent", "brawl_heard", "help_fetched", "wind_up_heard")  # by bearing alone
AFAR_VOLUME = 2

MAX_DINS = 2
MAX_NOISES = 3
NOISE_LEAD = 0.12  # lets the party's own step go first
NOISE_GAP = 0.5  # between one noise and the next
NOISE_RETAKE = 0.7  # the least time before the same voice starts again
NOISE_REST = 2.2  # and the least if nothing about it has changed
NOISE_TAKES = 2


class Timed(NamedTuple):
    due: float
    clip: CueClip | NoiseClip


def track_of(view: View) -> Track | None:
    if view.deaf or view.dead:
        return None
    if view.weather == "rain":
        return "rain"
    if view.look.ambience in ("town", "meadow") and view.daylight < NIGHT_BELOW:
        return "town_night"
    return view.look.ambience


def room_of(view: View, chart: ChartView) -> Room:
    """The region's echo, at the size of the space. What is not yet charted counts as open."""

    def reach(way: Direction) -> int:
        return next(
            (n for n in range(HALL_FROM) if not is_open(view.at.step(way, n + 1))), HALL_FROM
        )

    def is_open(cell: Cell) -> bool:
        return chart.terrain(cell) not in OPAQUE

    breadth = 1 + min(reach(way) + reach(way.opposite) for way in DIRECTIONS[:2])
    has_corners = any(is_open(view.at.step(way).step(way.left)) for way in DIRECTIONS)
    size = PASSAGE if breadth == 1 or not has_corners else HALL if breadth >= HALL_FROM else CHAMBER
    return room_in(view.look.ambience).scaled(size)


def dins_of(view: View) -> tuple[DinClip, ...]:
    """The loops that should be sounding."""
    clips = []
    for din in () if view.dead or view.shop else view.dins[:MAX_DINS]:
        bearing = Bearing.NORTH if din.underfoot else din.bearing.relative_to(view.facing)
        clips.append(DinClip(din.kind, SoundPosition(bearing, din.volume, din.muffled)))
    return tuple(clips)


class MusicDirector:
    """Most of the dungeon has no music, since it is there to be listened to."""

    def __init__(self) -> None:
        self._level = ""
        self._has_triumphed = False
        self._boss_turns = range(0)

    def choose(self, view: View, events: Sequence[Event]) -> PieceName | None:
        if view.level != self._level:
            self._level, self._has_triumphed, self._boss_turns = view.level, False, range(0)
        self._has_triumphed |= any(event.kind == "victory" for event in events)
        if any(has_phases(foe) and foe.hostile and foe.mood != "asleep" for foe in view.foes):
            self._boss_turns = range(view.turn, view.turn + BOSS_LINGERS)
        elif any(event.cue == "slay" for event in events):
            self._boss_turns = range(0)
        if view.dead:
            return "ending" if view.retired else None
        if self._has_triumphed and view.won:
            return "ending"
        if view.turn in self._boss_turns:
            return "boss"
        if view.look.music == "town" and view.daylight < NIGHT_BELOW:
            return "town_night"
        return view.look.music


class EffectDirector:
    """Spreads out a round's effects, without falling far behind a quick player."""

    def __init__(self, files: PackFiles | None = None) -> None:
        self._files = files or PackFiles()
        self._free_at = float("-inf")
        self._played: Counter[Cue] = Counter()

    def plan(self, view: View, events: Sequence[Event], now: float) -> list[Timed]:
        plan = []
        alike: Counter[Cue] = Counter()
        for event in events:
            file = str(event.args.get("file", "")) if event.kind == "sounded" else ""
            if (cue := STAND_IN if file else event.cue) is None:
                continue
            due = max(now, self._free_at)
            # A step is in time with the picture or not at all.
            needless = (due > now + BLOW_GAP or alike[cue] > 0) and cue == "step"
            is_late = due > now + MAX_LAG and cue not in WARNINGS
            dropped = view.deaf or needless or is_late or alike[cue] >= MAX_ALIKE
            if dropped and cue not in MILESTONES:
                continue
            clip = CueClip(cue, _spot(view, event), self._played[cue] % CUE_TAKES)
            if file:
                clip = clip._replace(take=0, recording=Recording.named(file, self._files))
            elif event.kind in FOOTSTEPS:
                surface = str(event.args.get("surface", "")) if cue == "step" else ""
                clip = clip._replace(surface=surface, sneaking=view.stealth.sneaking)
            plan.append(Timed(due, clip))
            alike[cue] += 1
            self._played[cue] += 1
            self._free_at = due + BLOW_GAP
        return plan


def _spot(view: View, event: Event) -> SoundPosition:
    if event.kind in FROM_AFAR:
        return SoundPosition(
            Bearing(str(event.args["bearing"])).relative_to(view.facing), AFAR_VOLUME
        )
    if event.at is None or event.at == view.at:
        return SoundPosition()
    volume = max(1, LOUDEST - view.at.steps_to(event.at) // CELLS_A_VOLUME)
    return SoundPosition(view.at.bearing_to(event.at).relative_to(view.facing), volume)


def _voices(view: View, files: PackFiles) -> Iterator[NoiseClip]:
    """Wind-ups first, each in the noise that it names. A warden's warning draws no breath."""
    named = {wind_up.id: wind_up.noise for wind_up in view.wind_ups}
    for sound in sorted(view.sounds, key=lambda sound: sound.id not in named):
        spot = SoundPosition(sound.bearing.relative_to(view.facing), sound.volume, sound.muffled)
        story = "still" if sound.story == "winding_up" else sound.story
        clip = NoiseClip(sound.noise, spot, story=story, huge=sound.huge)
        if sound.id in named:
            clip = clip._replace(noise=named[sound.id], story="winding_up")
        is_its_own = clip.noise == sound.noise
        yield clip._replace(recording=Recording.named(sound.voice, files) if is_its_own else None)


class NoiseDirector:
    """Gives the loudest noises a turn each. Every plan replaces what is left of the last."""

    def __init__(self, files: PackFiles | None = None) -> None:
        self._files = files or PackFiles()
        self._stance: tuple[str, Direction] | None = None
        self._plan: list[tuple[float, NoiseClip]] = []
        self._last_start = float("-inf")
        self._voiced: dict[Noise, float] = {}
        self._heard: dict[tuple[Noise, Bearing], tuple[float, NoiseClip]] = {}  # when, and how
        self._played: Counter[Noise] = Counter()

    def has_turned(self, view: View) -> bool:
        """Whether the noises that are still sounding now come from the wrong side."""
        return self._stance != (view.level, view.facing)

    def plan(self, view: View, now: float) -> list[Timed]:
        self._note_played(now)
        if self.has_turned(view):
            self._stance = (view.level, view.facing)
            self._heard.clear()
        # Keep the turn that was coming up, or a held key would put it off for ever.
        due = min([now + NOISE_LEAD, *(due for due, _ in self._plan)])
        due = max(due, self._last_start + NOISE_GAP)
        self._plan = []
        for clip in self._wanted(view, now):
            due = max(due, self._voiced.get(clip.noise, float("-inf")) + NOISE_RETAKE)
            self._plan.append((due, clip))
            due += NOISE_GAP
        return [Timed(*entry) for entry in self._plan]

    def _note_played(self, now: float) -> None:
        for due, clip in self._plan:
            if due <= now:
                self._last_start = self._voiced[clip.noise] = due
                self._heard[clip.noise, clip.spot.bearing] = (due, clip)
                self._played[clip.noise] += 1
        self._plan = [(due, clip) for due, clip in self._plan if due > now]

    def _wanted(self, view: View, now: float) -> list[NoiseClip]:
        loudest: dict[tuple[Noise, Bearing], NoiseClip] = {}
        for clip in () if view.deaf or view.dead or view.shop else _voices(view, self._files):
            take = self._played[clip.noise] % NOISE_TAKES
            loudest.setdefault((clip.noise, clip.spot.bearing), clip._replace(take=take))
        return [clip for clip in list(loudest.values())[:MAX_NOISES] if self._is_news(clip, now)]

    def _is_news(self, clip: NoiseClip, now: float) -> bool:
        when, last = self._heard.get((clip.noise, clip.spot.bearing), (float("-inf"), clip))
        has_changed = clip.spot.volume > last.spot.volume or clip.story != last.story
        return has_changed or now >= when + NOISE_REST
