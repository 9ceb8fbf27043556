"""A knight on horseback. The horse is the look's `skin` and `hair`, and its housing the `cloth`."""

from dataclasses import replace

from tools.art.creatures.anatomy.details import darker, knot, muscle, shares, spike, stations
from tools.art.creatures.anatomy.heads import head
from tools.art.creatures.figure import UNLIT, Figure
from tools.art.creatures.humanoid import bodies
from tools.art.creatures.humanoid.gear import GEAR
from tools.art.creatures.humanoid.rig import ARM, Limb, Rig, bend
from tools.art.creatures.look import choose
from tools.art.creatures.plans.bipeds import armoured, knight
from tools.art.sculpt import Array, mix, unit, vec
from tools.art.sculpt.material import LEATHER, STEEL, VOID, WOOD
from tools.art.sculpt.space import Placement, rotation

BARREL = 9.4  # the height of the middle of the horse's body
SEAT = 13.2
HEELS = vec(0, 0, -5.2)
MAN = 0.86  # his size, in the horse's units


def rider(f: Figure) -> None:
    if f.dead:  # the horse has bolted
        with f.at(turn=(-1.5 * f.yaw, 0, 0)):  # square on, as a man on foot lies
            knight(f)
            _lance(f, vec(-2, 0.6, 9), vec(1, 0.02, 0.1))
    elif f.winding:  # the horse rears and wheels, so that the levelled lance shows
        with f.at(HEELS, (26, -24, 0)), f.at(-HEELS):
            _mounted(f)
    else:
        _mounted(f)


def _mounted(f: Figure) -> None:
    _horse(f)
    bit = _neck_and_head(f)
    _harness(f)
    saddle = vec(0, SEAT * (1 - MAN), 0)
    with f.at(saddle, scale=MAN):
        _horseman(f, (bit - saddle) / MAN)


def _horse(f: Figure) -> None:
    g = f.look.bulk
    flank = (1.9 if f.has("ribs") else 2.5) * g
    f.curve([(0, 9.9, -4.4, 2.7 * g), (0, BARREL, -1, flank), (0, 9.5, 3, 2.85 * g)], f.skin)
    for side in f.mirrored():
        step = side * 0.7
        _leg(f, [(1.4, 9.4, -4.6), (1.9, 6.5, -3.6), (1.8, 4, -5.6 + step), (1.8, 1, -5.2 + step)])
        standing = [(1.7, 6.4, 3), (1.6, 3.8, 3.3 - step / 2), (1.6, 1, 3.2 - step)]
        pawing = [(1.7, 6.8, 3.8), (1.7, 6.2 + step, 6.6), (1.7, 3.4 + step, 6 + step)]
        is_raised = f.winding or (f.attacking and side < 0)
        _leg(f, [(1.5, 9.2, 3.3), *(pawing if is_raised else standing)])
        for t in shares(4 if f.has("ribs") else 0):
            z = 1.6 + t * 0.4 - t * 4.6
            f.curve([(1.4 * g, 11, z, 0.2), (2.15 * g, 9.2, z, 0.22), (g, 7.5, z, 0.15)], f.skin)
    for _ in range(12):
        end = vec(0, 4.4, -8) + f.jitter(1) * (1, 1.4, 0.7)
        f.curve([(0, 11.4, -6.4, 0.4), (end[0] / 2, 10, -8, 0.5), knot(end, 0.1)], f.hair)


def _leg(f: Figure, joints: list[tuple[float, float, float]]) -> None:
    g, (top, upper, knee, fetlock) = f.look.bulk, (vec(*joint) for joint in joints)
    muscle(f, top, upper, vec(1.6, 1.6, 0.95) * g, f.skin)
    muscle(f, upper, knee, vec(0.95, 0.85, 0.5) * g, f.skin)
    f.ball(knee, 0.6 * g, f.skin, 0.1)
    f.limb([knot(knee, 0.45 * g), knot(fetlock, 0.42 * g)], f.skin)
    with f.along(fetlock, knee - fetlock):
        f.cylinder((0, -0.3, 0.1, 0.75 * g), (0, 0.9, 0, 0.4 * g), f.hair)
        f.cylinder((0, -1, 0.2, 0.8 * g), (0, -0.2, 0.1, 0.62 * g), f.horn, rounding=0.1)


def _neck_and_head(f: Figure) -> Array:
    """Gives the place of the bit."""
    g, droop = f.look.bulk, f.look.hunch * 3
    poll = vec(*f.posed((0, 16 - droop, 7.6), (0, 16.6 - droop, 7), lying=(0, 11.6, 8.6)))
    if f.winding:
        poll = vec(0, 15, 8)
    arch = mix((0, 10.4, 3.6), poll, 0.55) + vec(0, 0.6, -0.5)
    neck = [vec(0, 10.4, 3.6, 2.3 * g), knot(arch, 1.65 * g), knot(poll - (0, 0.2, 0.3), 1.1)]
    f.curve(neck, f.skin, 0.5)
    for place, radius, _ in stations(neck[1:], 12):
        for x in (-1, 1):
            root = place + vec(0, 0.7, -0.65) * radius
            spike(f, root, vec(x * 1.3, 0.2, -1) + f.jitter(0.3), 0.45, f.hair, (0, -1.8, 0))
    if f.has("barding"):
        for place, radius, heading in stations(neck, 6):
            with f.along(place + vec(0, 0.25, -0.25), heading):
                f.cylinder((0, -0.6, 0, radius + 0.2), (0, 0.6, 0, radius), f.metal, rounding=0.1)
    at = Placement(rotation(6, f.posed(48, 30, 46, lying=56), 0), poll, 1.3)
    with f.placed(at), f.as_head():
        _horse_head(f)
    return at.point((0, -0.3, 2.7))


def _horse_head(f: Figure) -> None:
    f.limb([(0, 0, 0.2, 0.9), (0, 0, 1.5, 0.7), (0, -0.05, 3.1, 0.52)], f.skin, 0.2)
    f.ball((0, -0.5, 0.6), (0.72, 0.8, 0.95), f.skin, 0.2)
    f.limb([(0, -0.7, 1, 0.42), (0, f.posed(-0.55, -1, -1.1), 2.95, 0.28)], f.skin, 0.1)
    f.ring((0, -0.15, 2.35), 0.68, 0.1, f.trim, turn=(0, 90, 0))
    for _ in f.mirrored():
        f.glint((0.72, 0.3, 0.95), (0.17, 0.17, 0.26), None if f.has("chamfron") else UNLIT)
        f.ball((0.3, 0.12, 3.42), (0.14, 0.17, 0.14), VOID)
        spike(f, (0.48, 0.55, -0.2), (0.25, 1, -0.9), 0.3, f.skin)
        f.limb([(0.68, -0.2, 2.35, 0.08), (0.92, -0.1, 0.2, 0.08)], f.trim)
    if f.has("chamfron"):
        f.limb([(0, 0.42, 0.3, 0.62), (0, 0.36, 1.4, 0.5), (0, 0.25, 2.7, 0.38)], f.metal)
        spike(f, (0, 0.9, 0.8), (0, 1.4, 0.3), 0.22, STEEL)
    else:
        f.ball((0, 0.6, 1.4), (0.18, 0.14, 1.1), f.accent)


def _harness(f: Figure) -> None:
    g = f.look.bulk
    if f.has("caparison"):
        _housing(f, -6.4, -2.2, 5)
        _housing(f, 1.4, 4.6, 5.6)
    _housing(f, -2.2, 1.4, 8.2)
    f.ball((0, 12, -0.4), (1.9, 0.9, 2.4), LEATHER)
    f.ball((0, 13.2, -2.4), (1.6, 1.3, 0.4), LEATHER, turn=(0, -15, 0))
    for _ in f.mirrored():
        breast = [(2.6 * g, 11, 2), (2.5 * g, 10, 4.8), (0, 9.2, 3.2 + 2.9 * g)]
        f.curve([knot(place, 0.3) for place in breast], f.trim)
    f.ball((0, 9.1, 3.3 + 2.9 * g), (0.7, 0.8, 0.3), f.metal)


def _housing(f: Figure, rear: float, front: float, hem: float) -> None:
    """Cloth over the horse's back between two places along it, edged with the trim."""
    g = f.look.bulk
    for _ in f.mirrored():
        edge = []
        for index, t in enumerate(shares(7)):
            z = rear + (front - rear) * t
            taper = 1 - 0.07 * max(abs(z + 1) - 3.5, 0) ** 2
            wide, top = (2.85 * g + index % 2 * 0.15) * taper, 9.5 + 2.5 * g * taper
            fold = [(0, top, z), (wide * 0.72, top - 0.8, z), (wide, BARREL, z)]
            edge.append((wide + 0.3, hem, z))
            f.curve([knot(place, 0.5) for place in (*fold, edge[-1])], f.cloth, 0.1)
        f.limb([knot(place, 0.56) for place in edge], f.trim)


def _seated(f: Figure) -> Rig:
    lean = -20 if f.flinching else f.posed(0, 8, 26, lying=34)
    torso = Placement(rotation(f.posed(-8, -16, 0), lean, 0), vec(0, SEAT, -0.6))
    gaze = rotation(-14, f.posed(4, 4, 22, lying=50), 0)
    right = f.posed((-1.6, -3, 2.6), (-2.2, 3.6, 1.6), (-1.4, -2.6, 2.6), lying=(0, -4.4, 1))
    arms, legs = [], []
    for side, reach in ((-1, right), (1, (-0.4, -3.6, 3))):
        shoulder = torso.point((side * 2.35, 5.1, 0))
        hand = shoulder + vec(*reach)
        elbow = bend(shoulder, hand, ARM, (side, -0.6, -0.6))
        arms.append(Limb(side, shoulder, elbow, hand, unit((0, 1, 0.1))))
        wide = side * (2.75 * f.look.bulk / MAN + 0.8)
        hip, knee = vec(side * 1.2, SEAT - 0.2, -0.6), vec(wide, SEAT - 2.4, 1.5)
        legs.append(Limb(side, hip, knee, vec(wide + side * 0.3, 7, 0.9), vec(0, 0, 1)))
    return Rig(torso, Placement(gaze, torso.point((0, 7.3, 0.35)), 1.3), (*arms,), (*legs,), 1, 1)


def _horseman(f: Figure, bit: Array) -> None:
    rig = _seated(f)
    right, left = rig.arms
    armoured(f, rig, booted=False)
    for leg in rig.legs:
        f.limb([knot(leg.end, 0.65), knot(leg.end + vec(0, -0.6, 1.8), 0.3)], f.metal)
        f.ring(leg.end + vec(0, -0.2, 0.7), 0.8, 0.12, STEEL, turn=(0, 90, 0))
    if f.has("cloak"):
        _cloak(f, rig)
    with f.placed(rig.head):
        head(f, "great helm")
    for arm in rig.arms:
        bodies.hand(f, arm, 1, f.metal, closed=True)
    for x in () if f.flinching else (-0.8, 0.8):
        sag = mix(left.end, bit, 0.5) + vec(x * 3, -1.2, 0)
        f.curve([knot(left.end, 0.1), knot(sag, 0.1), knot(bit + vec(x, 0, 0), 0.1)], f.trim)
    if f.look.left:
        with f.at(left.end + vec(1.2, 0.6, -0.4), (10, 0, 0)):
            choose(GEAR, f.look.left, "gear")(f)
    if f.winding:
        aim = unit((0.1, -0.3, 1))
        _lance(f, right.end + aim * 5.4, aim)
    elif f.attacking:  # the lance stays in its socket
        _lance(f, vec(-4, 15, -3.4), unit((-0.05, 1, -0.12)))
        with f.along(right.end, (0.7, 0.32, 0.7), (-0.7, 0, 0.7)):
            choose(GEAR, f.look.right, "gear")(f)
    else:
        ahead = 0.95 if f.view == "side" else 0.04  # or the pennon would hide his head
        _lance(f, right.end, unit((0, 0.5, -1) if f.asleep else (-0.1, 1, ahead)))


def _cloak(f: Figure, rig: Rig) -> None:
    """It lies out over the horse's rump."""
    cloth = darker(f.cloth, 0.8)
    for index, t in enumerate(shares(11)):
        x = 2 * t - 1
        top = rig.torso.point((x * 2.2, 5.6, -1.1 + x * x * 0.5))
        low = vec(x * 2.7, 14.2 - x * x, -3.4 - index % 2 * 0.4 + x * x)
        end = vec(x * 3.9, 12.8 - x * x * 2.6, -6 + x * x * 1.6) + f.jitter(0.3)
        f.curve([knot(top, 0.5), knot(low, 0.62), knot(end, 0.2)], cloth, 0.2)


def _lance(f: Figure, grip: Array, aim: Array) -> None:
    """Its pennon streams backwards, or hangs when it is levelled."""
    flies = (0, 0.1, -1) if f.dead else (0, -1, 0) if f.winding else (-0.7, 0, -1)
    with f.along(grip, aim, flies):
        f.limb([(0, -6, 0, 0.2), (0, 1, 0, 0.32), (0, 8.4, 0, 0.17)], darker(WOOD, 0.7))
        f.cylinder((0, 0.7, 0, 0.95), (0, 1.9, 0, 0.28), f.metal)
        spike(f, (0, 8.2, 0), (0, 1.9, 0), 0.36, STEEL)
        if f.has("pennon"):
            tails = [(8.1, 0), (8.3, 2.4), (7.4, 6.2), (6.6, 3.8), (5, 5.8), (5.3, 2.2), (5.2, 0)]
            f.plate([(0, y, z) for y, z in tails], replace(f.trim, glow=0.05), 0.2)
