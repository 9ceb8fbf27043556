"""How the sounds of mechanisms, pits and scenery are made."""

from arion.ui.audio.synth import BELL, BONE, IRON, WOOD, Synth, note
from arion.ui.audio.waves import Wave, arrange, mix, overdriven, shaped, struck, trembling


def bell(s: Synth) -> Wave:
    """One stroke. Two rims a hair apart in pitch make it throb."""
    rims = mix(*(s.ring(2.2, note(-5) + apart, BELL) for apart in (0, 3)))
    return mix(rims, 0.5 * s.ring(2.4, note(-17), (1,)), 0.6 * s.puff(0.03, 900, 5000))


def button(s: Synth) -> Wave:
    """Stone slides in, and a catch takes it."""
    slide = shaped(s.grit(0.16, 1500, 350, 1500), 0, 1, 0.8, 0)
    catch = mix(s.ring(0.06, s.near(880), BONE), 0.6 * s.thud(0.09, 190))
    return arrange([(0, 0.45 * slide), (0.15, catch)])


def fall(s: Synth) -> Wave:
    """Air that rushes ever faster, the landing, and the grit that follows it down."""
    air = shaped(s.rush(0.65, (1500, 900, 450), 260), 0, 0.4, 0.7, 1, 0.3)
    landing = overdriven(s.thud(0.35, s.near(62)), 3)
    return arrange(
        [(0, 0.5 * air), (0.62, landing), (0.74, 0.3 * struck(s.grit(0.5, 90, 700, 4000)))]
    )


def gate(s: Synth) -> Wave:
    """A chain runs out, and iron meets stone and shudders."""
    chain = s.scatter(0.34, 14, lambda: s.ring(0.05, s.between(900, 1700), IRON))
    bars = trembling(s.ring(0.8, s.near(210), IRON), 17, 0.5)
    slam = overdriven(mix(s.thud(0.3, 66), bars), 2)
    return arrange([(0, 0.4 * shaped(chain, 0.4, 1)), (0.36, slam)])


def hollow(s: Synth) -> Wave:
    """Two knocks, and the space behind them that booms."""

    def knock() -> Wave:
        return mix(s.ring(0.08, s.near(520, 0.03), WOOD), s.ring(0.55, 196, (1, 2, 3)))

    return s.beat(0.2, (1, 0.85), knock)


def tick(s: Synth) -> Wave:
    """A pawl lifts, and drops into its tooth."""
    lift, drop = s.ring(0.03, s.near(2600, 0.04), IRON), s.ring(0.1, s.near(1650, 0.04), IRON)
    return arrange([(0, 0.4 * lift), (0.05, mix(drop, 0.5 * s.ring(0.05, 760, WOOD)))])
