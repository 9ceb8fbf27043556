"""What grows or gathers on a dungeon's floor."""

from dataclasses import replace

from tools.art.sculpt import Sculpture
from tools.art.things.materials import BONE, GEM, MATT, MOSS, ROCK, RUST, STONE, darker
from tools.art.things.mushrooms import toadstool
from tools.art.things.parts import boulder, crystal, cut_above, long_bone, skull, symmetric
from tools.art.things.shape import shape


@shape(yaw=0, pitch=20)
def bones(s: Sculpture) -> None:
    s.curve([(-0.5, 0.3, 0, 0.25), (2, 0.3, -0.8, 0.25), (4.4, 0.3, -0.8, 0.2)], BONE)
    for index, size in enumerate((1.1, 1.35, 1.4, 1.25, 1)):
        with s.at((0.3 + index * 0.75, 0.2, -0.6), (-28, 0, -10), size):
            for z in (-1, 1):
                s.curve(
                    [
                        (0, 0, 0, 0.13),
                        (0, 0.6, z * 1.1, 0.14),
                        (0, 1.6, z * 1.05, 0.12),
                        (0, 2.1, z * 0.35, 0.07),
                    ],
                    BONE,
                )
    long_bone(s, (-0.4, 0.3, 3.2), (3.8, 0.3, 1.8), 0.24)
    long_bone(s, (1, 0.7, 1.6), (3.2, 0.3, 3.8), 0.2)
    long_bone(s, (-4.8, 0.3, 0.4), (-3, 0.3, 3.2), 0.2)
    skull(s, (-1.9, 1.4, 1.3), 1.4, (20, -14, 8))
    with s.along((-2.6, 0, -1.6), (-0.3, 1, 0)):
        s.plate(symmetric([(0.35, 0), (0.4, 3.8)]), RUST, 0.2, 0.3)
        s.box((0, 3.8, 0), (1, 0.12, 0.15), RUST)
        s.limb([(0, 3.8, 0, 0.15), (0, 4.9, 0, 0.15), (0, 5, 0, 0.25)], RUST)


@shape(yaw=0)
def rubble(s: Sculpture) -> None:
    heap = (
        (-2.4, 1.2, 0, 2),
        (2, 1.2, -0.4, 2.2),
        (-0.2, 3, -0.6, 1.9),
        (0, 0.8, 1.8, 1.4),
        (4.2, 0.5, 1.4, 1),
        (-4.3, 0.4, 1.6, 0.8),
        (-2.2, 0.4, 2.8, 0.7),
        (2.2, 0.4, 2.8, 0.8),
        (0.6, 0.2, 3.8, 0.4),
    )
    for seed, (x, y, z, size) in enumerate(heap):
        boulder(s, (x, y, z), size, darker(ROCK, 1.1 - seed % 3 * 0.12), seed)
    s.box((2.6, 3.2, 0.4), (1.2, 0.6, 0.7), STONE, turn=(20, 10, -28), rounding=0.1)


@shape(yaw=0)
def crystals(s: Sculpture, *, spent: bool = False) -> None:
    shards = (
        (0, 0.6, 9.5, -0.5, 1.05),
        (-1.2, -3.4, 6.6, 0, 0.85),
        (1.3, 3.9, 5.8, 0.2, 0.8),
        (-0.5, -1.2, 4.4, 2.4, 0.6),
        (0.9, 1.9, 3.3, 2.8, 0.5),
        (-2.2, -4.6, 2.8, 1.4, 0.5),
    )
    for index, (x, tip_x, tip_y, tip_z, radius) in enumerate(shards):
        colour = ("#58a8e8", "#7884e8", "#58c4e0")[index % 3]
        stuff = replace(GEM, colour=colour, glow=0.1)
        if spent:
            stuff = darker(replace(stuff, glow=0), 0.5)
        crystal(s, (x, 0.3, tip_z / 3), (tip_x, tip_y, tip_z), radius, stuff)
        if spent:
            with s.at((x, 0.9 + tip_y * 0.24, 0), (0, 25, 22 - index % 2 * 44)):
                cut_above(s, 0)
    for seed, x in enumerate((-2.6, -0.9, 1, 2.7)):
        boulder(s, (x, 0.4, 2 - abs(x) * 0.4), 1.15, darker(ROCK, 0.75), seed)


@shape(yaw=0, pitch=5)
def fungi(s: Sculpture, *, spent: bool = False) -> None:
    s.ball((0, 0, 0), (4.6, 0.7, 2.4), replace(MOSS, rough=0.01))
    cap = replace(MATT, colour="#3c8c88", tint="#285a70", gloss=0.5, glow=0.08)
    for x, z, lean, size in (
        (0.2, -0.8, -3, 1.15),
        (-2.2, 0.6, 18, 0.68),
        (2.4, 0.8, -18, 0.55),
        (-0.6, 2, 6, 0.3),
        (1.2, 2.2, -8, 0.22),
    ):
        with s.at((x, 0.2, z), (0, 0, lean), size):
            if spent:
                s.cylinder((0, 0, 0, 0.85), (-0.2, 3.4, 0, 0.6), darker(BONE, 0.75))
                with s.at((0, 2.7, 0), (0, 30, lean * 1.5)):
                    cut_above(s, 0)
            else:
                toadstool(s, cap, "tall", "glowing spots")
