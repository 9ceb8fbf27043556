"""The badges of the Tiled tileset for what stands on a map."""

from tools.art.tile_pen import DARK_WOOD, GOLD, INK, WHITE, WOOD, Pen, by_name, skull


def target(pen: Pen) -> None:
    for x, y, inward_x, inward_y in (
        (3, 3, 1, 1),
        (29, 3, -1, 1),
        (3, 29, 1, -1),
        (29, 29, -1, -1),
    ):
        corner = (x + 8 * inward_x, y, x, y, x, y + 8 * inward_y)
        pen.line(INK, 5, *corner)
        pen.line("#ff4fd8", 3, *corner)


def start(pen: Pen) -> None:
    pen.badge("#1f9d48")
    pen.shape(WHITE, 16, 5, 24, 24, 16, 19.5, 8, 24)


def monster(pen: Pen) -> None:
    pen.badge("#c62828")
    pen.disc(WHITE, 16, 14, 8)
    pen.box(WHITE, 11.5, 18, 20.5, 25.5, radius=1.5)
    for x in (12.6, 19.4):
        pen.disc(INK, x, 14.5, 2.4)
    for x in (14.5, 17.5):
        pen.line(INK, 0.9, x, 21.5, x, 25.5)


def item(pen: Pen) -> None:
    pen.badge("#2456c9")
    pen.shape(WHITE, 24.5, 7.5, 23.5, 12.5, 15, 20.5, 11.5, 17, 19.5, 8.5)
    pen.line(GOLD, 2.4, 9, 15.5, 16.5, 23)
    pen.line(GOLD, 2.6, 13, 19, 8, 24)


def chest(pen: Pen) -> None:
    pen.box(INK, 2, 6, 30, 28, radius=4)
    pen.box(WOOD, 3.3, 7.3, 28.7, 26.7, radius=3)
    for x in (8, 24):
        pen.line(GOLD, 2.2, x, 7.3, x, 26.7)
    pen.line(INK, 1.4, 3, 15, 29, 15)
    pen.box(GOLD, 13.5, 12.5, 18.5, 19.5, radius=1)


def trap(pen: Pen) -> None:
    pen.shape(INK, 16, 1, 31.5, 29, 0.5, 29)
    pen.shape("#ff9416", 16, 4, 29, 27.6, 3, 27.6)
    pen.line(INK, 3, 16, 11, 16, 20.5)
    pen.disc(INK, 16, 24, 1.8)


def shop(pen: Pen) -> None:
    pen.badge("#0c8580")
    pen.box(WHITE, 9, 14, 23, 24)
    pen.shape(GOLD, 9, 8, 23, 8, 26.5, 15, 5.5, 15)
    pen.box(INK, 13.5, 17.5, 18.5, 24)


def sign(pen: Pen) -> None:
    pen.box(INK, 13.5, 18, 18.5, 30)
    pen.box(INK, 2, 4, 30, 22, radius=3)
    pen.box("#f3d9a0", 3.3, 5.3, 28.7, 20.7, radius=2)
    pen.line(DARK_WOOD, 1.8, 7, 10.5, 25, 10.5)
    pen.line(DARK_WOOD, 1.8, 7, 15.5, 20, 15.5)


def light(pen: Pen) -> None:
    pen.badge("#ffe66b")
    pen.line(DARK_WOOD, 3.4, 16, 18, 16, 27)
    pen.disc("#e8480c", 16, 15, 5.4)
    pen.shape("#e8480c", 10.9, 13.2, 17, 4, 21.2, 13.6)
    pen.disc(WHITE, 16, 16, 2.3)


def prop(pen: Pen) -> None:
    pen.badge("#7d7461")
    pen.disc(WHITE, 16, 17.5, 6.4)
    pen.shape(WHITE, 11, 7, 21, 7, 18.5, 11, 18.5, 23, 20.5, 26, 11.5, 26, 13.5, 23, 13.5, 11)
    pen.line(INK, 1.2, 9.6, 17, 22.4, 17)


def lock(pen: Pen) -> None:
    pen.arc(INK, 16, 13, 7.6)
    pen.arc(WHITE, 16, 13, 6.4)
    pen.box(INK, 6.5, 13, 25.5, 29, radius=3)
    pen.box(GOLD, 7.8, 14.3, 24.2, 27.7, radius=2)
    pen.disc(INK, 16, 19.5, 2.2)
    pen.line(INK, 1.8, 16, 20, 16, 25)


def jam(pen: Pen) -> None:
    for colour, width in ((INK, 7.4), ("#e6e9f0", 5)):
        pen.line(colour, width, 5, 9, 27, 25)
        pen.line(colour, width, 27, 9, 5, 25)
    for x, y in ((8, 11.2), (24, 11.2), (8, 22.8), (24, 22.8)):
        pen.disc(INK, x, y, 1.2)


def surface(pen: Pen) -> None:
    for x, y in ((8, 8), (24, 8), (16, 16), (8, 24), (24, 24)):
        pen.disc(INK, x, y, 4.4)
        pen.disc("#7fb069", x, y, 3.2)


def key(pen: Pen) -> None:
    pen.badge("#3a3646")
    pen.arc(GOLD, 10, 16, 5.2)
    pen.line(GOLD, 2.4, 14, 16, 26, 16, 26, 21.5)
    pen.line(GOLD, 2.2, 21.5, 16, 21.5, 20.5)


def teleporter(pen: Pen) -> None:
    pen.badge("#5b2fd0")
    pen.arc(WHITE, 15, 16, 4, (0, 180))
    pen.arc(WHITE, 17.5, 16, 6.5, (180, 360))
    pen.arc(WHITE, 15, 16, 9, (0, 180))
    pen.arc(WHITE, 17, 16, 11, (180, 300))


def way_out(pen: Pen) -> None:
    pen.badge("#5fd6e8")
    pen.box(INK, 14, 7, 24, 25, radius=2)
    pen.shape(WHITE, 5.5, 14, 14, 14, 14, 10, 22, 16, 14, 22, 14, 18, 5.5, 18)


def beat(pen: Pen) -> None:
    for colour, width in ((INK, 4.6), ("#ff5a4f", 2.6)):
        pen.line(colour, width, 17, 5, 27, 5, 27, 27, 5, 27, 5, 5, 11, 5)
    pen.shape(INK, 9, 0, 20, 5, 9, 11)
    pen.shape("#ff5a4f", 10, 1.8, 17.4, 5, 10, 9.2)


def masker(pen: Pen) -> None:
    pen.badge("#e3f1fb")
    pen.disc("#10286b", 9, 16, 2.6)
    for radius in (7.5, 12.5, 17.5):
        pen.arc("#10286b", 9, 16, radius, (-38, 38))


def prize(pen: Pen) -> None:
    pen.badge("#2456c9")
    pen.shape(GOLD, 7, 23, 5.5, 10, 11.5, 15, 16, 6, 20.5, 15, 26.5, 10, 25, 23)
    pen.disc("#c62828", 16, 19, 2.2)


def post(pen: Pen) -> None:
    """Only its point: the skull is added upright, once that has been turned."""
    pen.shape(INK, 16, 0, 30, 14, 2, 14)
    pen.shape(GOLD, 16, 1.8, 27, 12.8, 5, 12.8)
    pen.disc(INK, 16, 19, 11.6)
    pen.disc("#c62828", 16, 19, 10.4)


def warden(pen: Pen) -> None:
    pen.box("#c62828", 1, 1, 31, 31, radius=5)
    pen.box(INK, 3, 3, 29, 29, radius=4)
    for side in (-1, 1):
        pen.shape(GOLD, 16 + 11 * side, 4, 16 + 7 * side, 16, 16 + 2 * side, 11)
    skull(pen, GOLD, 16, 17, 7.4)


def person(pen: Pen) -> None:
    pen.badge("#f0a868")
    pen.disc(INK, 16, 10.5, 4.6)
    pen.box(INK, 8.5, 16.5, 23.5, 26, radius=4.5)


def zone(pen: Pen) -> None:
    pen.badge("#e9dfb8")
    pen.line(INK, 2, 11, 6, 11, 26)
    pen.shape("#2f7d3a", 12, 6, 26, 11, 12, 16)


def entrance(pen: Pen) -> None:
    pen.badge(GOLD)
    pen.disc(INK, 16, 15, 7)
    pen.box(INK, 9, 15, 23, 25)


THINGS = by_name(
    target, start, monster, item, chest, trap, shop, sign, light, prop, lock, jam, key, teleporter,
    surface, beat, masker, prize, post, warden, person, zone, entrance,
) | {"exit": way_out}  # fmt: skip
