"""Every body plan, with the angle from which it is seen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tools.art.creatures.figure import Figure
from tools.art.creatures.look import Remains
from tools.art.creatures.plans import (
    beasts,
    bipeds,
    birds,
    burrowers,
    crabs,
    dragons,
    engines,
    growths,
    horrors,
    livestock,
    lords,
    mockers,
    moths,
    ossuary,
    rat_king,
    reptiles,
    riders,
    spirits,
    vermin,
    wilds,
)
from tools.art.sculpt.space import Placement, Point, rotation, vec


@dataclass(frozen=True)
class Plan:
    sculpt: Callable[[Figure], None]
    yaw: float = 0
    pitch: float = 5
    side_yaw: float = 80  # short of a profile, and shorter still for what is wide and flat
    has_front: bool = True
    rears: float = 0  # degrees by which it tips back to wind up
    heels: float = -3  # where along z it then stands
    swells: float = 1  # how much larger it looms to wind up
    jointed: bool = False  # it is built on the rig, which flinches and lies down by itself
    rooted: bool = False  # it spreads on the floor, and has no feet to be knocked off
    has_eyes: bool = True
    sinks: float = 0  # how far its belly drops when it lies down
    remains: Remains = "body"
    falls: Point | None = None  # the turn by which its body keels over

    def rearing(self) -> Placement:
        axes, heels = rotation(pitch=-self.rears), vec(0, 0, self.heels)
        return Placement(axes, heels - axes @ heels, self.swells)


ON_ITS_LEFT, ON_ITS_RIGHT = (0, 0, -80), (0, 0, 80)
BELLY_UP, BACKWARDS = (0, 0, 166), (50, -84, 0)

PLANS: Mapping[str, Plan] = {
    "brute": Plan(bipeds.brute, 12, jointed=True),
    "person": Plan(bipeds.person, 12, jointed=True),
    "knight": Plan(bipeds.knight, 10, jointed=True),
    "caster": Plan(bipeds.caster, 10, jointed=True),
    "wraith": Plan(bipeds.wraith, -10, jointed=True, remains="shroud"),
    "skeleton": Plan(bipeds.skeleton, 10, jointed=True, remains="pieces"),
    "golem": Plan(bipeds.golem, -10, jointed=True, remains="pieces"),
    "naga": Plan(bipeds.naga, 8, jointed=True),
    "elemental": Plan(bipeds.elemental, -8, jointed=True, remains="puddle"),
    "prelate": Plan(lords.prelate, 6, side_yaw=62, jointed=True, remains="shroud"),
    "castellan": Plan(lords.castellan, 6, side_yaw=66, jointed=True),
    "archmage": Plan(lords.archmage, -6, side_yaw=66, jointed=True, remains="shroud"),
    "fire lord": Plan(lords.fire_lord, 6, side_yaw=66, jointed=True, remains="ash"),
    "rat king": Plan(rat_king.rat_king, 8, side_yaw=66, rooted=True, sinks=5, falls=BACKWARDS),
    "mole": Plan(beasts.mole, 26, 8, rears=30, sinks=1.2, falls=ON_ITS_LEFT),
    "harpy": Plan(bipeds.harpy, -8, side_yaw=55, swells=1.12, jointed=True),
    "rat": Plan(beasts.rat, -32, 9, rears=34, heels=-2, sinks=1.4, falls=ON_ITS_RIGHT),
    "hound": Plan(beasts.hound, 36, rears=32, heels=-3.4, sinks=3.5, falls=ON_ITS_LEFT),
    "sheep": Plan(livestock.sheep, 38, rears=30, heels=-3.2, sinks=2.6, falls=ON_ITS_LEFT),
    "boar": Plan(wilds.boar, 38, rears=20, heels=-3.5, sinks=2, falls=ON_ITS_LEFT),
    "rider": Plan(riders.rider, 32, 3, side_yaw=84, sinks=6.4),
    "wader": Plan(birds.wader, 42, swells=1.08),
    "flier": Plan(birds.flier, 12, side_yaw=56, swells=1.12),
    "swarm": Plan(wilds.swarm, has_front=False, has_eyes=False),
    "pine": Plan(
        wilds.pine, 8, 3, rooted=True, has_eyes=False, swells=1.1, sinks=3, falls=(0, -20, 84)
    ),
    "bat": Plan(beasts.bat, 8, side_yaw=52, sinks=5.6, falls=BACKWARDS),
    "lizard": Plan(reptiles.lizard, 34, 12, rears=30, heels=-3.4, sinks=1.1, falls=BELLY_UP),
    "snake": Plan(reptiles.snake, 0, 10),
    "toad": Plan(reptiles.toad, -16, 8, rears=18, heels=-1.5, sinks=1.5, falls=BELLY_UP),
    "dragon": Plan(dragons.dragon, 16, side_yaw=70, rears=8, heels=-2, sinks=2.6, falls=BELLY_UP),
    "hydra": Plan(dragons.hydra, 12, side_yaw=70, sinks=2.6, falls=BELLY_UP),
    "tarrasque": Plan(dragons.tarrasque, 14, 3, sinks=2.8, falls=BELLY_UP),
    "crocodile": Plan(reptiles.crocodile, 21, 6, rears=10, sinks=1.4, falls=BELLY_UP),
    "siege hound": Plan(engines.siege_hound, 26, rears=22, heels=-4.6, sinks=4, remains="pieces"),
    "ore crusher": Plan(engines.ore_crusher, -10, side_yaw=66, sinks=4.6, remains="pieces"),
    "ossuary": Plan(ossuary.ossuary, 8, side_yaw=68, sinks=5.4, remains="pieces"),
    "delver": Plan(burrowers.delver, 16, sinks=4.6, falls=BACKWARDS),
    "mole rat": Plan(
        burrowers.mole_rat, -32, 8, has_eyes=False, rears=34, sinks=1.3, falls=ON_ITS_RIGHT
    ),
    "cricket": Plan(burrowers.cricket, 34, 8, has_eyes=False, rears=26, sinks=2.4, falls=BELLY_UP),
    "newt": Plan(mockers.newt, 36, 8, rears=24, sinks=1.2, falls=BELLY_UP),
    "false sentry": Plan(mockers.false_sentry, 8, side_yaw=58, sinks=6, falls=BACKWARDS),
    "lyrebird": Plan(mockers.lyrebird, 30, side_yaw=70, swells=1.15, sinks=3.8, falls=ON_ITS_LEFT),
    "spider": Plan(vermin.spider, 10, 12, rears=20, heels=-4, sinks=2, falls=BELLY_UP),
    "beetle": Plan(vermin.beetle, 28, 16, rears=32, sinks=1.4, falls=BELLY_UP),
    "crab": Plan(crabs.crab, 12, 8, side_yaw=60, rears=12, sinks=1.6, falls=BELLY_UP),
    "ant": Plan(vermin.ant, -32, 10, rears=30, sinks=2.6, falls=BELLY_UP),
    "fly": Plan(vermin.fly, 32, rears=18, heels=0, sinks=6.6, falls=BELLY_UP),
    "moth": Plan(moths.moth, 8, side_yaw=50, swells=1.1, sinks=3, falls=BACKWARDS),
    "worm": Plan(vermin.worm, 0, 8, has_eyes=False),
    "crawler": Plan(vermin.crawler, -12, 10, sinks=0.6, falls=BELLY_UP),
    "ooze": Plan(growths.ooze, 0, 10, rooted=True, has_front=False, swells=1.15, remains="puddle"),
    "gibberer": Plan(
        growths.gibberer, 0, 8, rooted=True, has_front=False, swells=1.15, remains="puddle"
    ),
    "midden": Plan(growths.midden, 8, rooted=True, sinks=3.6, remains="pieces"),
    "toadstool": Plan(
        growths.toadstool,
        rooted=True,
        has_front=False,
        swells=1.15,
        sinks=3,
        has_eyes=False,
        falls=(0, -24, 78),
    ),
    "puffball": Plan(
        growths.puffball,
        0,
        10,
        rooted=True,
        has_front=False,
        swells=1.15,
        sinks=2,
        has_eyes=False,
        remains="pieces",
    ),
    "mould": Plan(growths.mould, 0, 10, rooted=True, swells=1.15, remains="ash"),
    "watcher": Plan(horrors.watcher, -8, side_yaw=62, swells=1.15, sinks=2.8, falls=BACKWARDS),
    "kraken": Plan(horrors.kraken, 8, 8, side_yaw=60, swells=1.15, sinks=2.4),
    "stalagmite": Plan(
        horrors.stalagmite, -6, rooted=True, side_yaw=65, swells=1.15, sinks=2, falls=(0, -20, 80)
    ),
    "mimic": Plan(horrors.mimic, 20, 12, swells=1.12, sinks=1.4),
    "hand": Plan(horrors.hand, 22, 10, swells=1.15, sinks=3, has_eyes=False, falls=BELLY_UP),
    "burning skull": Plan(spirits.burning_skull, 14, swells=1.15, sinks=3.4, falls=BACKWARDS),
    "marsh light": Plan(
        spirits.marsh_light, has_front=False, swells=1.15, sinks=3.6, remains="ash"
    ),
    "lantern": Plan(
        spirits.lantern, has_front=False, has_eyes=False, swells=1.15, falls=(0, -20, 84)
    ),
    "gas bubble": Plan(
        spirits.gas_bubble, has_front=False, swells=1.15, sinks=3.6, has_eyes=False, remains="ash"
    ),
    "ball lightning": Plan(
        spirits.ball_lightning,
        has_front=False,
        swells=1.15,
        sinks=4.4,
        has_eyes=False,
        remains="ash",
    ),
    "flying sword": Plan(spirits.flying_sword, has_front=False, has_eyes=False),
    "poltergeist": Plan(spirits.poltergeist, swells=1.15, sinks=5.6, remains="puddle"),
    "shadow": Plan(spirits.shadow, sinks=5.6, remains="shroud"),
}
