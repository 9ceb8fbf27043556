"""Tells what has changed since it last spoke, and no more."""

from collections.abc import Iterator, Sequence

from arion.assist.overland import is_overland
from arion.core.geometry import Cell
from arion.frontend.fights import POOR_CHANCE
from arion.frontend.remarks import is_badly_hurt
from arion.frontend.signs import text_of
from arion.frontend.talk import ECHOES
from arion.game.views import EncounterView, FoeView, MemberView, View
from arion.textui import country, ground, reports, talents
from arion.textui.foes import phase, stature, surprise, wounds
from arion.textui.intents import IntentTeller
from arion.textui.mechanisms import timer_news
from arion.textui.noises import NOISE_HEARD, PAST_LADDER, NoiseTeller
from arion.textui.speech import sentence, sign_in_words
from arion.textui.stealth import StealthTeller
from arion.textui.surroundings import Surroundings
from arion.textui.things import is_scenery
from arion.world.events import Event

TALENT_WAITS = "talent_waits"
_TOLD_BETTER = ("sighted", NOISE_HEARD, *PAST_LADDER, TALENT_WAITS, *ECHOES)  # elsewhere


class Narrator:
    def __init__(self, around: Surroundings) -> None:
        self._last = around.view
        self._sights: set[tuple[str, str, Cell]] = set()
        self._strangers: set[tuple[str, int]] = set()
        self._sized_up: dict[tuple[str, int], FoeView] = {}  # as each was when last told of
        self._described: set[str] = set()
        self._fought: set[tuple[str, int]] = set()
        self._next_floor: Cell | None = None  # where the loud or quiet one last told of begins
        self._noises, self._stealth = NoiseTeller(around), StealthTeller(around)
        self._intents, self._talents = IntentTeller(around), around.talents
        self._new_sights(around)
        self._strangers |= {(around.view.level, foe.id) for foe in around.view.foes}

    def news(
        self, around: Surroundings, events: Sequence[Event], opening: str = "", asking: bool = False
    ) -> list[str]:
        """When `asking`, a question is about to follow, and matters more than the view."""
        was, view = self._last, around.view
        self._last = view
        messages = list(_messages(around, events))
        if view.dead:
            return messages
        lines = [*_alarms(was, view), opening, *messages, *_vitals(was, view, events)]
        lines += self._fight(was, around)
        lines += self._foes(was, around)
        if (view.level, view.glints) != (was.level, was.glints):
            lines += around.glints()
        lines += timer_news(was, view)
        lines += ground.cloud_news(was, around)
        lines += self._noises.news(around, events)
        stealth = self._stealth.news(was, around)
        sights = self._new_sights(around)
        if view.shop:
            if not was.shop:
                lines = [*_alarms(was, view), *messages, reports.shop(view.shop, view.gold)]
        elif asking:
            lines += [*sights, stealth]
        elif view.encounter:
            lines += [*sights, stealth] if was.encounter else [stealth]
        else:
            if was.shop and was.at == view.at:
                lines.append("You are outside the shop.")
            lines += [*sights, self._bearings(was, around), stealth]
            has_changed = (was.level, was.at, was.actions) != (view.level, view.at, view.actions)
            if has_changed or was.encounter:
                lines.append(around.here())
        return list(filter(None, [*lines, *self._prospects(around, events)]))

    def _prospects(self, around: Surroundings, events: Sequence[Event]) -> Iterator[str]:
        """Last, since it is what the next command answers."""
        before, self._talents = self._talents, around.talents
        if any(event.kind == TALENT_WAITS for event in events):
            yield talents.waiting(around.view)
        if any(foe.intent for foe in around.view.foes):
            yield talents.ready_again(before, around.talents)
        yield from self._intents.news(around)

    def _fight(self, was: View, around: Surroundings) -> Iterator[str]:
        met, before = around.view.encounter, was.encounter
        if not met:
            return
        if not before or _id(before.foe) != _id(met.foe):
            yield " ".join(filter(None, self._introduction(around, met)))
        elif met.foe and before.foe:
            changes = [wounds(met.foe)] if wounds(met.foe) != wounds(before.foe) else []
            if met.foe.phase != before.foe.phase:
                changes.append(phase(met.foe))
            if changes:
                yield f"{met.title}: {', '.join(changes)}."
            if (met.foe.at, around.view.at) != (before.foe.at, was.at):
                yield self._stand(around, met.foe)
            if met.odds.percent < POOR_CHANCE <= before.odds.percent:
                yield reports.chance(met)

    def _introduction(self, around: Surroundings, met: EncounterView) -> Iterator[str]:
        """A fight that has only paused for a step or a shove needs little."""
        foe = met.foe
        if (kind := foe.kind if foe else "") not in self._described:
            self._described.add(kind)
            yield met.description
        if foe and (around.view.level, foe.id) in self._fought:
            yield self._stand(around, foe)
            yield surprise(foe)
            return
        if foe:
            self._fought.add((around.view.level, foe.id))
            yield sentence(", ".join([*around.demeanour(foe), *stature(foe)]))
            yield from (ground.behind(around, foe), surprise(foe))
        if met.odds.percent < POOR_CHANCE:
            yield reports.chance(met)

    def _stand(self, around: Surroundings, foe: FoeView) -> str:
        place = sentence(f"{foe.name}, {around.where(foe.at)}")
        return f"{place} {ground.behind(around, foe)}".strip()

    def _foes(self, was: View, around: Surroundings) -> Iterator[str]:
        """Each enemy whenever its place or state changes, and anyone else only once."""
        view = around.view
        before = {foe.id: foe for foe in was.foes} if was.level == view.level else {}
        for foe in view.foes:
            old, key = before.get(foe.id), (view.level, foe.id)
            is_same = old and (_posture(old), was.at) == (_posture(foe), view.at)
            is_fought = view.encounter and _id(view.encounter.foe) == foe.id
            if not is_fought and (not is_same if foe.hostile else key not in self._strangers):
                yield around.foe(foe, in_full=self._is_misjudged(key, foe))
                self._sized_up[key] = foe
            self._strangers.add(key)
        gone = before.keys() - {foe.id for foe in view.foes}
        is_clear = not any(foe.hostile for foe in view.foes)
        if is_clear and was.encounter is None and any(before[each].hostile for each in gone):
            yield "No enemy is in sight now."

    def _is_misjudged(self, key: tuple[str, int], foe: FoeView) -> bool:
        old = self._sized_up.get(key)
        return not old or stature(old) != stature(foe) or old.surprise < foe.surprise

    def _bearings(self, was: View, around: Surroundings) -> str:
        view = around.view
        has_moved = (was.level, was.at) != (view.level, view.at)
        has_turned = was.facing != view.facing or was.level != view.level
        is_afresh = has_turned or was.at.steps_to(view.at) > 1 or was.encounter is not None
        parts = [around.heading()] if has_moved or is_afresh or was.exits != view.exits else []
        if is_afresh:
            parts.append(around.openings())
        next_floor = next((cells[0] for cells in around.stretches(view.facing)), None)
        if is_afresh or next_floor != self._next_floor:
            parts.append(around.floors(view.facing, most=1))
        self._next_floor = next_floor
        if is_overland(view):  # where the ways are mostly open, and the road is what matters
            parts.append(country.road_news(was, around))
        elif was.exits != view.exits or was.level != view.level:
            parts.append(around.exits())
        return " ".join(filter(None, parts))

    def _new_sights(self, around: Surroundings) -> list[str]:
        """From the chart, so that what magic reveals is told like what the light does."""
        level, at = around.view.level, around.view.at
        marks = (m for m in around.chart.marks if not is_scenery(m) and m.kind != "note")
        cracks = [(around.name_of(mark), mark.at) for mark in around.cracks()]
        sights = [*around.ladders(), *around.pits(), *cracks]
        sights += [(around.name_of(mark), mark.at) for mark in marks]
        new = [sight for sight in sights if (level, *sight) not in self._sights]
        self._sights |= {(level, *sight) for sight in new}
        return around.sights(sight for sight in new if sight[1] != at or sight in cracks)


def _posture(foe: FoeView) -> tuple[object, ...]:
    is_looking = foe.state != "hunting"
    return foe.at, foe.state, foe.states, foe.phase, is_looking and foe.facing


def _id(foe: FoeView | None) -> int | None:
    return foe.id if foe else None


def _messages(around: Surroundings, events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        if event.kind not in _TOLD_BETTER and event.text:
            yield text_of(event, sign_in_words)
        if event.kind == "no_ladder":
            yield "To walk to one, type travel up or travel down."
        if event.kind == "nothing_to_attack" and around.view.foes:
            yield "To get closer, type approach."


def obstacle(around: Surroundings, cell: Cell) -> str:
    """For a bump, which the window shows and the game has no words for."""
    return sentence(f"{around.terrain_name(cell)} is in the way")


def _pairs(was: View, view: View) -> Iterator[tuple[MemberView, MemberView]]:
    before = {member.id: member for member in was.party}
    return ((before[one.id], one) for one in view.party if one.id in before)


def _is_in_danger(before: MemberView, member: MemberView) -> bool:
    return member.hp < before.hp and is_badly_hurt(member)


def _alarms(was: View, view: View) -> Iterator[str]:
    for before, member in _pairs(was, view):
        if _is_in_danger(before, member):
            yield f"Danger! {member.name} has {reports.hit_points(member)}."
    if view.breath is not None and view.breath != was.breath:
        yield reports.breath(view.breath)


def _is_news(before: int, now: int, most: int) -> bool:
    """Any loss is, but slow recovery only when it is complete."""
    return now != before and (now != before + 1 or now == most)


def _vitals(was: View, view: View, events: Sequence[Event]) -> Iterator[str]:
    for before, member in _pairs(was, view):
        parts = []
        is_struck = any(e.amount and e.hero == view.party.index(member) for e in events if e.by)
        is_news = is_struck or _is_news(before.hp, member.hp, member.max_hp)
        if is_news and not _is_in_danger(before, member):
            parts.append(reports.hit_points(member))
        if _is_news(before.mana, member.mana, member.max_mana):
            parts.append(reports.mana(member))
        if member.vigour != before.vigour:
            parts.append(member.vigour)
        if member.armour != before.armour:
            parts.append(f"armour {member.armour}")
        if parts:
            yield f"{member.name}: {', '.join(parts)}."
    if view.gold != was.gold:
        yield f"You have {view.gold} gold."
    if view.burden != was.burden:
        yield reports.load(view)
