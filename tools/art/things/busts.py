"""Portraits of heroes and shopkeepers."""

from typing import Literal

from tools.art.sculpt import Material, Sculpture
from tools.art.things.costume import Extra, Garb, headgear, ornament, shoulders, wings
from tools.art.things.face import Features, head
from tools.art.things.hair import Barber, Beard, Style
from tools.art.things.muzzles import bull_head, hyena_head, kobold_head, lizard_head
from tools.art.things.shape import shape

_AVERAGE = Features()


@shape(window=(0, -1.6, 34))
def bust(
    s: Sculpture,
    *,
    skin: Material,
    hair: Material,
    cloth: Material,
    garb: Garb,
    face: Features = _AVERAGE,
    style: Style = "bald",
    beard: Beard = "none",
    extras: tuple[Extra, ...] = (),
    bulk: float = 1,  # of the neck and shoulders
    horns: float = 0,  # any at all make a minotaur
    muzzle: Literal["hyena", "lizard", "kobold"] | None = None,
    winged: Material | None = None,
    pose: tuple[float, float, float] = (17, 3, 0),  # the turn of the head
) -> None:
    with s.at((0, -11.2 - 1.2 / bulk, -1), (pose[0] * 1.2, 0, 0)):
        shoulders(s, garb, cloth, skin, bulk)
        if winged:
            wings(s, winged)
    with s.at((-0.6, 0, 0), pose):
        if horns:
            bull_head(s, face, skin, horns)
        elif muzzle == "hyena":
            hyena_head(s, face, skin)
        elif muzzle == "lizard":
            lizard_head(s, face, skin, frill=hair)
        elif muzzle == "kobold":
            kobold_head(s, face, skin)
        else:
            head(s, face, skin, hair)
        for extra in extras:
            ornament(s, extra, skin, face.width)
        barber = Barber(s, hair, face.width)
        barber.style(style)
        barber.beard(beard, face.mouth)
        for extra in extras:
            headgear(s, extra, cloth, face.width)
