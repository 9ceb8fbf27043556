"""Short hints for a newcomer. Each is given once, when its subject first comes up."""

from collections.abc import Callable
from typing import NamedTuple

from arion.formulas.stealth import UNEASY
from arion.frontend.fights import way_off
from arion.frontend.novelties import Novelty, novelties
from arion.game.views import View
from arion.storage.home import Home
from arion.ui.input.keymap import Keymap
from arion.ui.input.situation import Situation
from arion.ui.panels.sound_marks import unseen_sounds
from arion.world.actors import MindState

READING_SECONDS = 5.0  # a hint stays at least this long, unless danger has something to say
LONGEST_SECONDS = 25.0  # and goes with the first move after this long
HURT = 0.5  # of the hit points


class Lesson(NamedTuple):
    id: str
    applies: Callable[[View], object]
    words: str  # it names commands as a sign does
    urgent: bool = False
    fleeting: bool = False  # it would mislead once its subject has passed


def _is_hurt(view: View) -> bool:
    return view.party[0].hp <= view.party[0].max_hp * HURT


def _sees_a_foe(view: View) -> bool:
    return not view.encounter and any(foe.hostile for foe in view.foes)


def _hears(view: View) -> bool:
    is_free = not (view.safe or view.encounter or view.shop)
    return is_free and any(not sound.seen and sound.threat != "harmless" for sound in view.sounds)


def _sees_one(view: View, *states: MindState) -> bool:
    return not view.encounter and any(foe.hostile and foe.state in states for foe in view.foes)


def _may_stalk(view: View, *states: MindState) -> bool:
    """Not while another is on the hunt, since the hint would seem to speak of that one."""
    return _sees_one(view, *states) and not _sees_one(view, "hunting")


def _is_near_a_warden(view: View) -> bool:
    return not view.encounter and any(sound.huge for sound in view.sounds)


def _novel(novelty: Novelty, words: str) -> Lesson:
    is_brief = novelty == "timer"
    return Lesson(
        novelty, lambda view: novelty in novelties(view), words, is_brief, fleeting=is_brief
    )


# The first that applies is the one given.
LESSONS = (
    Lesson(
        "first_wind_up",
        way_off,
        "A heavy move is coming, and you stand on its stripes. {Press:dodge} to step off, or "
        "{press:parry} to parry. The list over the bar has every answer.",
        urgent=True,
        fleeting=True,
    ),
    Lesson(
        "wind_up_when_hurt",
        lambda view: way_off(view) and _is_hurt(view),
        "You can ill afford this one. {Press:dodge} to step off the stripes, and it misses.",
        urgent=True,
        fleeting=True,
    ),
    Lesson(
        "cornered",
        lambda view: any(each.threatens for each in view.wind_ups) and not way_off(view),
        "A heavy move is coming, and you cannot step clear. {Press:parry} to parry it. The list "
        "over the bar has every answer.",
        urgent=True,
        fleeting=True,
    ),
    Lesson(
        "first_fight",
        lambda view: view.encounter,
        "Nothing moves until you do, and the foe’s next move is shown by its name. "
        "{Press:attack} to attack, or {press:run} to run.",
        urgent=True,
    ),
    Lesson(
        "losing",
        lambda view: view.encounter and _is_hurt(view),
        "This is going badly. {Press:run} to run, or {press:inventory} to look for a potion.",
        urgent=True,
    ),
    Lesson(
        "exposed",
        lambda view: view.encounter and any("exposed" in foe.conditions for foe in view.foes),
        "The foe is exposed, as after a dodged move: your blows land more often, and harder.",
        urgent=True,
    ),
    Lesson(
        "off_guard",
        lambda view: any(condition.id == "off_guard" for condition in view.party[0].conditions),
        "It saw you first, so wounds are doubled for twelve turns. Back away until that passes. "
        "Near a noise, {press:sneak} to sneak: that keeps you on your guard.",
        urgent=True,
    ),
    Lesson(
        "in_a_cloud",
        lambda view: any(cloud.harmful and cloud.at == view.at for cloud in view.clouds),
        "Fire and gas harm at every turn. Step out, and let your foes walk in.",
        urgent=True,
    ),
    Lesson(
        "under_water",
        lambda view: view.breath is not None,
        "You are holding your breath. Turn back while half of it is left, or you may drown.",
        urgent=True,
    ),
    Lesson(
        "blind",
        lambda view: view.blind and not view.encounter,
        "You cannot see, but it will pass. If nothing is near, {press:rest} to wait it out.",
        fleeting=True,
    ),
    Lesson(
        "first_shop",
        lambda view: view.shop,
        "Choose a ware to buy it. You can take the price shown, or haggle for a better one.",
        fleeting=True,
    ),
    Lesson(
        "hall",
        lambda view: view.safe and view.party[0].experience == 0 and not view.shop,
        "The ladder in the square leads down to the dungeon. For a gentler start, ask for an "
        "adventure at the Main Hall. To walk to any place that you know, {press:travel}.",
        fleeting=True,
    ),
    Lesson(
        "first_talent",
        lambda view: view.party[0].talents_owed and not (view.encounter or view.shop),
        "You have earned a talent. {Press:learn} to see three, now or whenever you like.",
        fleeting=True,
    ),
    Lesson(
        "warden",
        _is_near_a_warden,
        "The spiked mark is a warden, too strong for you yet. It is slow, and keeps to a beat "
        "near the prize. {Press:wait} to listen and map its round, then slip in behind it.",
    ),
    Lesson(
        "sneaking",
        lambda view: _may_stalk(view, "asleep", "busy"),
        "It has not noticed you. {Press:sneak} to sneak and {press:hood} to hood your light. Then"
        " slip past, or strike by surprise.",
    ),
    Lesson(
        "lure",
        lambda view: _may_stalk(view, "busy", "suspicious"),
        "It sees only ahead, and goes to look at any noise. {Press:pebble} to toss a pebble where"
        " you want it to go, and then keep out of its way.",
    ),
    Lesson(
        "first_foe",
        lambda view: _sees_one(view, "hunting"),
        "A foe is after you, perhaps from behind: look for its mark. {Press:attack} to step "
        "towards it, or {press:wait} to wait.",
    ),
    _novel(
        "timer",
        "Something is counting down, at the top left of the view. It counts turns, not seconds: "
        "a step or a wait takes one, and turning round takes none.",
    ),
    _novel(
        "ear",
        "A stone ear listens, and sets something off at a noise. {Press:sneak} to sneak past it, "
        "or {press:pebble} to toss a pebble for it to hear.",
    ),
    _novel(
        "crack",
        "A wall near by has a fine crack, as a secret door does. Stand beside it, and "
        "{press:search} to search.",
    ),
    _novel(
        "draught",
        "A draught comes from a secret door. Look for a crack in the wall that way, and "
        "{press:search} beside it to search.",
    ),
    _novel(
        "held_plate",
        "This plate works only while the right weight is on it. That may be you, a foe that you "
        "lure there, or something that you leave: {press:drop}.",
    ),
    _novel(
        "person",
        "Here is somebody to talk to. Walk up, and {press:interact}. Talk takes no time.",
    ),
    _novel(
        "scenery",
        "What gleams can be used. Face it, and {press:interact} to see the odds before you risk "
        "anything.",
    ),
    _novel(
        "errand",
        "Your errand is in the journal, which keeps all that you learn of it. {Press:journal} to "
        "read it.",
    ),
    Lesson(
        "first_sound",
        lambda view: unseen_sounds(view) and not (view.encounter or view.shop),
        "You hear something. The rose shows where, with {top} at the top. A round mark is "
        "unknown, a square harmless, a diamond a fair fight, and a spiked one deadly.",
    ),
    Lesson(
        "listening",
        _hears,
        "{Press:wait} to stand still and listen. That places a near noise to its cell, counts its"
        " makers, and hears past doors.",
    ),
    Lesson(
        "unrest",
        lambda view: (view.stealth.unrest or 0) >= UNEASY and not view.encounter,
        "Din and long rests raise the unrest, whose gauge is under the map. When it is full, "
        "hunters come. Quiet lowers it, and a room with spiked doors is a safe camp.",
    ),
    Lesson(
        "hurt",
        lambda view: _is_hurt(view) and not (view.foes or view.encounter or view.shop),
        "You are hurt. Find somewhere quiet, and {press:rest} to rest until you are well.",
    ),
    Lesson(
        "tired",
        lambda view: view.party[0].vigour != "rested" and not (view.encounter or view.shop),
        "The tired miss more often. To rest, and get your stamina back, {press:rest}.",
    ),
    Lesson(
        "unknown_item",
        lambda view: any(item.kind is None for item in view.underfoot),
        "You do not know what this does. Try it, or pay a shop to identify it. Once you have it, "
        "{press:notebook} to see what it can still be.",
    ),
    Lesson(
        "peaceable",
        lambda view: view.foes and not view.foes[0].hostile and not view.safe,
        "Not everything here hates you. To make a friend, {press:smile} to smile, or {press:give}"
        " to give.",
    ),
    Lesson(
        "fallen",
        lambda view: view.fallen and not view.encounter,
        "You carry the fallen with you. The temple in town can raise them, and so can an outpost.",
    ),
    Lesson(
        "company",
        lambda view: len(view.party) > 1 and not view.encounter,
        "Companions fight by standing orders. {Press:order} to change them, or {press:give} to "
        "hand out gear.",
    ),
    Lesson(
        "laden",
        lambda view: view.burden != "light" and not view.encounter,
        "A load like this tires you and spoils your aim. Sell something, or {press:drop} to drop "
        "it.",
        fleeting=True,
    ),
    Lesson(
        "dungeon",
        lambda view: not (view.safe or view.foes or view.encounter or view.shop),
        "{Press:explore} to explore until something new turns up, and {press:travel} to walk back"
        " to a ladder.",
    ),
    Lesson(
        "spells",
        lambda view: view.party[0].max_mana and _sees_a_foe(view),
        "You have spells, and some strike from afar. To cast one, {press:cast}.",
    ),
)


class Tutorial:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._lesson: Lesson | None = None
        self._place = ("", False)  # the level, and whether in a shop
        self._situation = Situation.EXPLORING
        self._seconds_shown = 0.0

    def tick(self, seconds: float) -> None:
        """Only for time in which the hint can be read."""
        self._seconds_shown += seconds

    def watch(self, view: View) -> None:
        """Called after each command."""
        shown, seconds = self._lesson, self._seconds_shown
        is_read = seconds >= READING_SECONDS
        place = (view.level, view.shop is not None)
        is_stale = seconds >= LONGEST_SECONDS or place != self._place
        self._place, self._situation = place, Situation.of(view)
        if shown and (is_stale or ((is_read or shown.fleeting) and not shown.applies(view))):
            self._lesson = None
        may_replace = self._lesson is None or is_read
        for lesson in () if view.dead else LESSONS:
            # An urgent hint that still applies gives way only to one that is listed before it.
            if lesson is self._lesson and lesson.urgent and not is_read and lesson.applies(view):
                return
            wanted = (may_replace or lesson.urgent) and lesson.applies(view)
            if wanted and self._home.hints.first_time(lesson.id):
                self._lesson, self._seconds_shown = lesson, 0.0
                return

    def words(self, keymap: Keymap) -> str:
        """Of the present hint, if there is one."""
        settings = self._home.settings
        if not (self._lesson and settings.hints):
            return ""
        top = "ahead" if settings.relative_marks else "north"
        situation = Situation.FIGHTING if self._lesson.urgent else self._situation
        return keymap.filled(self._lesson.words.replace("{top}", top), situation)
