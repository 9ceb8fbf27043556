"""Every body plan, with the angle from which it is seen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tools.art.creatures.figure import Figure
from tools.art.creatures.plans import (
    beasts,
    bipeds,
    burrowers,
    dragons,
    engines,
    growths,
    horrors,
    mockers,
    ossuary,
    reptiles,
    spirits,
    vermin,
)
from tools.art.sculpt.space import Placement, rotation, vec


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

    def rearing(self) -> Placement:
        axes, heels = rotation(pitch=-self.rears), vec(0, 0, self.heels)
        return Placement(axes, heels - axes @ heels, self.swells)


PLANS: Mapping[str, Plan] = {
    "brute": Plan(bipeds.brute, 12),
    "person": Plan(bipeds.person, 12),
    "knight": Plan(bipeds.knight, 10),
    "caster": Plan(bipeds.caster, 10),
    "wraith": Plan(bipeds.wraith, -10),
    "skeleton": Plan(bipeds.skeleton, 10),
    "golem": Plan(bipeds.golem, -10),
    "naga": Plan(bipeds.naga, 8),
    "elemental": Plan(bipeds.elemental, -8),
    "mole": Plan(beasts.mole, 26, 8, rears=30),
    "harpy": Plan(bipeds.harpy, -8, side_yaw=55, swells=1.12),
    "rat": Plan(beasts.rat, -32, 9, rears=34, heels=-2),
    "hound": Plan(beasts.hound, 36, rears=32, heels=-3.4),
    "bat": Plan(beasts.bat, 8, side_yaw=52),
    "lizard": Plan(reptiles.lizard, 34, 12, rears=30, heels=-3.4),
    "snake": Plan(reptiles.snake, 0, 10),
    "toad": Plan(reptiles.toad, -16, 8, rears=18, heels=-1.5),
    "dragon": Plan(dragons.dragon, 16, side_yaw=70, rears=8, heels=-2),
    "hydra": Plan(dragons.hydra, 12, side_yaw=70),
    "tarrasque": Plan(dragons.tarrasque, 14, 3),
    "crocodile": Plan(reptiles.crocodile, 21, 6, rears=10),
    "siege hound": Plan(engines.siege_hound, 26, rears=22, heels=-4.6),
    "ore crusher": Plan(engines.ore_crusher, -10, side_yaw=66),
    "ossuary": Plan(ossuary.ossuary, 8, side_yaw=68),
    "delver": Plan(burrowers.delver, 16),
    "mole rat": Plan(burrowers.mole_rat, -32, 8, rears=34),
    "cricket": Plan(burrowers.cricket, 34, 8, rears=26),
    "newt": Plan(mockers.newt, 36, 8, rears=24),
    "false sentry": Plan(mockers.false_sentry, 8, side_yaw=58),
    "lyrebird": Plan(mockers.lyrebird, 30, side_yaw=70, swells=1.15),
    "spider": Plan(vermin.spider, 10, 12, rears=20, heels=-4),
    "beetle": Plan(vermin.beetle, 28, 16, rears=32),
    "ant": Plan(vermin.ant, -32, 10, rears=30),
    "fly": Plan(vermin.fly, 32, rears=18, heels=0),
    "worm": Plan(vermin.worm, 0, 8),
    "crawler": Plan(vermin.crawler, -12, 10),
    "ooze": Plan(growths.ooze, 0, 10, has_front=False, swells=1.15),
    "gibberer": Plan(growths.gibberer, 0, 8, has_front=False, swells=1.15),
    "midden": Plan(growths.midden, 8),
    "toadstool": Plan(growths.toadstool, has_front=False, swells=1.15),
    "puffball": Plan(growths.puffball, 0, 10, has_front=False, swells=1.15),
    "mould": Plan(growths.mould, 0, 10, swells=1.15),
    "watcher": Plan(horrors.watcher, -8, side_yaw=62, swells=1.15),
    "kraken": Plan(horrors.kraken, 8, 8, side_yaw=60, swells=1.15),
    "stalagmite": Plan(horrors.stalagmite, -6, side_yaw=65, swells=1.15),
    "mimic": Plan(horrors.mimic, 20, 12, swells=1.12),
    "hand": Plan(horrors.hand, 22, 10, swells=1.15),
    "burning skull": Plan(spirits.burning_skull, 14, swells=1.15),
    "marsh light": Plan(spirits.marsh_light, has_front=False, swells=1.15),
    "gas bubble": Plan(spirits.gas_bubble, has_front=False, swells=1.15),
    "ball lightning": Plan(spirits.ball_lightning, has_front=False, swells=1.15),
    "flying sword": Plan(spirits.flying_sword, has_front=False),
    "poltergeist": Plan(spirits.poltergeist, swells=1.15),
    "shadow": Plan(spirits.shadow),
}
