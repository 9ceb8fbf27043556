"""What is worth stopping for in open country, where much is heard and seen that is far off."""

from collections.abc import Sequence

from arion.assist.ground import Cells
from arion.content.vocabulary import ALARMING
from arion.game.views import FoeView, LogLine, SoundView, View

AT_HAND = 3  # steps, within which any foe that is astir is a threat
CLOSING = 6  # and one that is looking for the party, or is weak and hunts it
LOUD = 3  # the volume of a noise that is near
# Kinds of event that are judged by how things then stand.
_WEIGHED = frozenset(
    {"noise_heard", "sighted", "monster_wakes", "foe_suspicious", "turns_to_noise", "entered_peril"}
)


class Lookout:
    """Whatever could be heard as it set out is no news."""

    def __init__(self, view: View) -> None:
        self.danger = view.depth  # the worst that the player has been warned of
        self._heard = {s.id: s.volume for s in view.sounds if s.story != "away"}
        self.shunned: Cells = 0  # the roads by which riders have come, and their verges

    def warning(self, before: View, view: View, told: Sequence[LogLine]) -> str | None:
        """The reason to stop, which is "" if the game has given it. None if there is none."""
        is_worse = view.depth > self.danger and any(x.kind == "entered_peril" for x in told)
        self.danger = max(self.danger, view.depth)
        is_alarming = any(x.tone in ALARMING and x.kind not in _WEIGHED for x in told)
        if is_worse or is_alarming or _is_harmed(before, view):
            return ""
        self._heard = {s.id: self._heard[s.id] for s in view.sounds if s.id in self._heard}
        for sound in filter(_is_coming, view.sounds):
            known = self._heard.get(sound.id, 0)
            if not known or known < LOUD <= sound.volume:
                maker = "A heavy tread" if sound.huge else "Something"
                return f"{maker} is coming closer, from the {sound.bearing}."
        return None


def _is_coming(sound: SoundView) -> bool:
    if sound.story != "closer" or sound.threat == "harmless":
        return False
    return sound.huge or (not sound.seen and sound.volume >= LOUD)


def _is_harmed(before: View, view: View) -> bool:
    def ills(view: View) -> set[tuple[int, str]]:
        return {(one.id, each.id) for one in view.party for each in one.conditions if each.harmful}

    now = {member.id: member.hp for member in view.party}
    return bool(ills(view) - ills(before)) or any(now.get(m.id, 0) < m.hp for m in before.party)


def is_pressing(foe: FoeView, view: View) -> bool:
    """Of one that is astir, and has a way to the party."""
    if foe.state == "hunting" and foe.threat != "harmless":
        return True
    return view.at.steps_to(foe.at) <= (AT_HAND if foe.state == "busy" else CLOSING)


def rider_is_near(view: View) -> bool:
    """Rain hides his tread until he is."""
    coming = (sound for sound in view.sounds if sound.huge and sound.story == "closer")
    return any(sound.volume >= LOUD or sound.seen or view.weather == "rain" for sound in coming)
