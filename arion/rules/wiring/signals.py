"""Carrying signals along wires, until the level is at rest."""

from collections import deque
from typing import NamedTuple

from arion.formulas.circuit import sends_on
from arion.rules.context import Context
from arion.rules.senses.sight import sight
from arion.rules.wiring import barriers
from arion.rules.wiring.actions import act, has_left
from arion.rules.wiring.sensing import WATCHES, circuit_of, hears, start_of, timer_now, watchers
from arion.world.placement import Source, Wire
from arion.world.wiring import AllOf, AnyOf, Counter, Ear, InOrder, Plate, Timer

MOST_SIGNALS = 8  # from one source in one turn, so that a loop of wires ends


class _Signal(NamedTuple):
    wire: Wire
    sender: Source
    on: bool
    is_news: bool  # the party set it going, and so is told what it opens, however far off


def run_wiring(ctx: Context) -> None:
    """Every source that keeps watch looks again."""
    barriers.note_crossing(ctx)
    if watchers(ctx.level) or ctx.level.wiring.closing:
        _Relay(ctx).run()
    ctx.happened.noises.clear()


def fire(ctx: Context, source: Source) -> None:
    relay = _Relay(ctx)
    relay.fire(source)
    relay.run()


def switch(ctx: Context, source: Source, *, on: bool) -> None:
    relay = _Relay(ctx)
    relay.switch(source, on=on)
    relay.run()


def fire_along(ctx: Context, source: Source, wires: tuple[Wire, ...]) -> None:
    relay = _Relay(ctx)
    relay.send(source, wires, on=True)
    relay.run()


class _Relay:
    def __init__(self, ctx: Context) -> None:
        self._ctx, self._state, self._circuit = ctx, ctx.level.wiring, circuit_of(ctx.level)
        self._queue: deque[_Signal] = deque()
        self._is_news = True

    def run(self) -> None:
        ctx = self._ctx
        if self._state.closing:
            barriers.finish_closing(ctx)
        # What has been sent arrives even if the party has left, since it may never be sent again.
        while self._circuit.parts:
            if not self._queue and not has_left(ctx):
                self._watch()
            if not self._queue:
                break
            self._deliver(self._queue.popleft())
        ctx.happened.noises.clear()

    def send(self, source: Source, wires: tuple[Wire, ...], *, on: bool) -> None:
        sent = self._ctx.happened.signals
        sent[source.id] = sent.get(source.id, 0) + 1
        if sent[source.id] <= MOST_SIGNALS:
            self._queue += (_Signal(wire, source, on, self._is_news) for wire in wires)

    def fire(self, source: Source) -> None:
        """For a source that has no "off"."""
        if source.id not in self._state.spent:
            self._note(source.id, on=True)
            self._state.spent += [source.id] if source.is_once else []
            self.send(source, source.leads, on=True)

    def switch(self, source: Source, *, on: bool) -> None:
        state = self._state
        if source.id in state.spent or on == (source.id in state.on):
            return
        self._note(source.id, on=on)
        sends = on != source.is_inverted
        if source.is_once and (sends if hasattr(source, "once") else on):
            state.spent.append(source.id)
        self.send(source, source.leads, on=sends)

    def _note(self, part: int, *, on: bool) -> None:
        others = [each for each in self._state.on if each != part]
        self._state.on = [*others, part] if on else others

    def _watch(self) -> None:
        ctx, state = self._ctx, self._state
        noises, ctx.happened.noises = ctx.happened.noises, []
        for part in watchers(ctx.level):
            if part.id in state.spent:
                continue
            if isinstance(part, Timer):
                self._keep_time(part)
            elif isinstance(part, Ear):
                if noises and any(hears(ctx.level, part, *noise) for noise in noises):
                    self._announce_ear(part)
                    self.fire(part)
            elif (on := WATCHES[type(part)](ctx, part)) != (part.id in state.on):
                self._is_news = True
                if isinstance(part, Plate):
                    self._announce_plate(part, on=on)
                self.switch(part, on=on)

    def _keep_time(self, timer: Timer) -> None:
        """One whose whole time went by while the party was away still sends its "on" and "off"."""
        state, turn = self._state, self._ctx.state.turn
        if not (timer.running or timer.id in state.started or timer.id in state.on):
            return
        if timer.running and timer.id not in state.counts:
            state.counts[timer.id], state.started[timer.id] = 1, start_of(self._ctx, timer, turn)
        on, left = timer_now(self._ctx, timer)
        if timer.id in state.started and not (on or left):
            del state.started[timer.id]
            on = timer.id not in state.on
        if on != (timer.id in state.on):
            self._is_news = not timer.repeats
            self.switch(timer, on=on)

    def _announce(self, part: Source, kind: str) -> None:
        self._is_news = part.at in sight(self._ctx).lit
        if self._is_news:
            self._ctx.tell_once(kind, at=part.at)

    def _announce_ear(self, ear: Ear) -> None:
        """Not at every step of a walk past it."""
        turn, heard_on = self._ctx.state.turn, self._state.counts.get(ear.id)
        self._state.counts[ear.id] = turn
        if heard_on is None or turn - heard_on > 1:
            self._announce(ear, "ear_heard")
        else:
            self._is_news = ear.at in sight(self._ctx).lit

    def _announce_plate(self, plate: Plate, *, on: bool) -> None:
        if on and self._ctx.party.at in self._circuit.cells(plate):
            self._ctx.tell_once("plate_pressed" if plate.is_once else "plate_held")
        else:
            self._announce(plate, "plate_sinks" if on else "plate_rises")

    def _deliver(self, signal: _Signal) -> None:
        ctx, state, wire = self._ctx, self._state, signal.wire
        self._is_news = signal.is_news
        if not wire.id:
            if signal.on:
                barriers.open_way(ctx, wire.at, is_news=signal.is_news)
            elif not any(sends_on(each, state.on) for each in self._circuit.holders[wire.at]):
                barriers.shut_way(ctx, wire.at, is_news=signal.is_news)
            return
        part = self._circuit.parts.get(wire.id)
        if part is None or part.id in state.spent:
            return
        if isinstance(part, Source):
            self._reckon(part, signal)
            return
        for piece in self._circuit.pieces[part.id]:
            act(ctx, piece, on=signal.on, is_news=signal.is_news)
        if signal.on:
            self._note(part.id, on=True)
            state.spent += [part.id] if part.is_once else []

    def _reckon(self, logic: Source, signal: _Signal) -> None:
        ctx, state = self._ctx, self._state
        match logic:
            case AllOf() | AnyOf():
                self.switch(logic, on=self._circuit.is_met(logic, state.on))
            case Timer() if signal.on:
                # The turn that starts it is not one of those that it gives.
                state.started[logic.id] = start_of(ctx, logic, ctx.state.turn + 1)
                self.switch(logic, on=timer_now(ctx, logic)[0])
            case Timer(repeats=True):
                state.started.pop(logic.id, None)
            case Counter() if signal.on:
                state.counts[logic.id] = (state.counts.get(logic.id, 0) + 1) % max(logic.count, 1)
                if not state.counts[logic.id]:
                    self.fire(logic)
            case InOrder() if signal.on:
                self._follow(logic, getattr(signal.sender, "step", 0))

    def _follow(self, sequence: InOrder, step: int) -> None:
        steps, done = self._circuit.steps(sequence), self._state.counts.get(sequence.id, 0)
        is_right = steps[done : done + 1] == [step]
        self._state.counts[sequence.id] = done + 1 if is_right else int(steps[:1] == [step])
        if not is_right:
            self._ctx.tell("sequence_broken")
            self.send(sequence, sequence.otherwise, on=True)
        elif done + 1 == len(steps):
            self.fire(sequence)
        else:
            self._ctx.tell("sequence_advanced")
