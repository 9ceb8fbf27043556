"""The badges of the Tiled tileset for wiring. Each family has its own shape and colour."""

from tools.art.tile_pen import GOLD, INK, WHITE, Figure, Pen, by_name, skull

MAGENTA, AMBER, TEAL = "#b0308f", "#ffc42e", "#0b6e5c"


def _source(pen: Pen) -> None:
    pen.badge(MAGENTA)


def _logic(pen: Pen) -> None:
    pen.shape(INK, 0.3, 16, 8, 2, 24, 2, 31.7, 16, 24, 30, 8, 30)
    pen.shape(AMBER, 1.8, 16, 8.8, 3.3, 23.2, 3.3, 30.2, 16, 23.2, 28.7, 8.8, 28.7)


def _action(pen: Pen) -> None:
    pen.box(WHITE, 2, 2, 30, 30, radius=3)
    pen.box(TEAL, 3.2, 3.2, 28.8, 28.8, radius=2)


def lever(pen: Pen) -> None:
    pen.line(WHITE, 2.4, 14.5, 22, 20, 10)
    pen.disc(GOLD, 20.3, 9.6, 3.4)
    pen.box(WHITE, 8.5, 20.5, 23.5, 25, radius=1.5)


def plate(pen: Pen) -> None:
    pen.shape(GOLD, 10, 9, 22, 9, 16, 17.5)
    pen.box(WHITE, 7.5, 19.5, 24.5, 23.5, radius=1)


def button(pen: Pen) -> None:
    pen.box(WHITE, 8.5, 8.5, 23.5, 23.5, radius=2)
    pen.disc(INK, 16, 16, 5.4)
    pen.disc(GOLD, 16, 16, 4.2)


def alcove(pen: Pen) -> None:
    pen.disc(WHITE, 16, 14.5, 8)
    pen.box(WHITE, 8, 14.5, 24, 24.5)
    pen.disc(INK, 16, 14.5, 5.8)
    pen.box(INK, 10.2, 14.5, 21.8, 22)
    pen.shape(GOLD, 16, 13.5, 19.5, 17.7, 16, 22, 12.5, 17.7)


def area(pen: Pen) -> None:
    for x, y, in_x, in_y in ((9, 9, 5, 5), (23, 9, -5, 5), (9, 23, 5, -5), (23, 23, -5, -5)):
        pen.line(WHITE, 2.2, x + in_x, y, x, y, x, y + in_y)
    pen.disc(GOLD, 16, 16, 2.8)


def death(pen: Pen) -> None:
    pen.box(WHITE, 10, 6.5, 22, 24, radius=6)
    pen.box(WHITE, 10, 16, 22, 24)
    pen.box(WHITE, 8, 22, 24, 25)
    pen.line(INK, 2, 16, 10, 16, 20.5)
    pen.line(INK, 2, 12.5, 13.8, 19.5, 13.8)


def ear(pen: Pen) -> None:
    pen.arc(WHITE, 16, 13.5, 7.6, (170, 40))
    pen.line(WHITE, 2.4, 21.2, 17.2, 17.5, 22)
    pen.arc(WHITE, 14.2, 21.6, 4.6, (0, 170))
    pen.arc(GOLD, 16, 14, 3.6, (150, 20))


def riddle(pen: Pen) -> None:
    pen.arc(WHITE, 16, 12, 6.2, (180, 80))
    pen.line(WHITE, 2.4, 17.4, 16.8, 16, 17.4, 16, 20.5)
    pen.disc(GOLD, 16, 24.3, 2)


def flag(pen: Pen) -> None:
    pen.shape(GOLD, 11, 7.5, 25, 12.5, 11, 18)
    pen.line(WHITE, 2.2, 11, 7, 11, 25.5)


def timer(pen: Pen) -> None:
    pen.shape(INK, 10, 8, 22, 8, 17, 16, 22, 24, 10, 24, 15, 16)
    pen.shape(WHITE, 16, 18, 19.4, 23, 12.6, 23)
    for y in (8, 24):
        pen.line(INK, 2, 9, y, 23, y)


def counter(pen: Pen) -> None:
    for x in (10, 14, 18, 22):
        pen.line(INK, 2, x, 9, x, 23)
    pen.line(INK, 2, 6.5, 20.5, 25.5, 11.5)


def all_of(pen: Pen) -> None:
    pen.line(INK, 2.2, 16.5, 7.5, 16.5, 24.5)
    for y in (8.6, 16, 23.4):
        pen.line(INK, 2.2, 11, y, 16.5, y)
        pen.disc(INK, 11, y, 3)
    pen.shape(INK, 17, 11, 27, 16, 17, 21)


def any_of(pen: Pen) -> None:
    pen.line(INK, 2.6, 11, 9, 21, 16)
    for y, colour in ((9, INK), (23, WHITE)):
        pen.disc(INK, 11.5, y, 4.4)
        pen.disc(colour, 11.5, y, 3.2)
    pen.disc(INK, 22, 16, 4.4)


def sequence(pen: Pen) -> None:
    for left, top in ((8, 18.5), (13.8, 13.5), (19.6, 8.5)):
        pen.box(INK, left, top, left + 4.6, 23.5)


def _bars(pen: Pen, bottom: float) -> None:
    for x in (8.5, 13.5, 18.5, 23.5):
        pen.line(WHITE, 1.8, x, 6, x, bottom)
    pen.line(WHITE, 1.8, 6.5, 8.5, 25.5, 8.5)


def open_gate(pen: Pen) -> None:
    _bars(pen, 12)
    pen.shape(GOLD, 16, 13, 23, 21, 18.5, 21, 18.5, 27, 13.5, 27, 13.5, 21, 9, 21)


def close(pen: Pen) -> None:
    _bars(pen, 26.5)
    pen.shape(GOLD, 16, 26, 24, 17, 19, 17, 19, 10.5, 13, 10.5, 13, 17, 8, 17)


def toggle(pen: Pen) -> None:
    pen.shape(WHITE, 11, 6, 17, 14, 13, 14, 13, 26, 9, 26, 9, 14, 5, 14)
    pen.shape(GOLD, 21, 26, 27, 18, 23, 18, 23, 6, 19, 6, 19, 18, 15, 18)


def trapdoor(pen: Pen) -> None:
    pen.box(INK, 8, 12, 24, 27)
    pen.line(WHITE, 2.4, 5, 12, 9, 12, 12.5, 21)
    pen.line(WHITE, 2.4, 27, 12, 23, 12, 19.5, 21)
    pen.shape(GOLD, 12, 7, 20, 7, 16, 15)


def flood(pen: Pen) -> None:
    for y in (18, 24):
        pen.line(WHITE, 2, 6, y, 11, y - 2.5, 16, y, 21, y - 2.5, 26, y)
    pen.shape(GOLD, 16, 5, 22, 13, 10, 13)


def lamp(pen: Pen) -> None:
    for ends in ((16, 5, 16, 27), (5, 16, 27, 16), (8, 8, 24, 24), (24, 8, 8, 24)):
        pen.line(WHITE, 1.8, *ends)
    pen.disc(TEAL, 16, 16, 7.2)
    pen.disc(GOLD, 16, 16, 5.6)


def spawn(pen: Pen) -> None:
    skull(pen, WHITE, 14, 15.5, 7.4)
    pen.line(GOLD, 2.2, 23.5, 5, 23.5, 13)
    pen.line(GOLD, 2.2, 19.5, 9, 27.5, 9)


def teleport(pen: Pen) -> None:
    pen.arc(WHITE, 16, 16, 10.5)
    pen.shape(GOLD, 16, 8, 18.2, 13.8, 24, 16, 18.2, 18.2, 16, 24, 13.8, 18.2, 8, 16, 13.8, 13.8)


def sound(pen: Pen) -> None:
    pen.shape(WHITE, 6, 13, 10, 13, 16, 7.5, 16, 24.5, 10, 19, 6, 19)
    for radius in (6.5, 11.5):
        pen.arc(GOLD, 15, 16, radius, (-45, 45))


def message(pen: Pen) -> None:
    pen.box(WHITE, 6, 7.5, 26, 21, radius=3)
    pen.shape(WHITE, 10, 20, 17, 20, 9, 26.5)
    for x in (11, 16, 21):
        pen.disc(INK, x, 14.3, 1.6)


def give(pen: Pen) -> None:
    pen.box(WHITE, 8, 16.5, 24, 26)
    pen.box(WHITE, 6.5, 11.5, 25.5, 15.5)
    pen.line(GOLD, 3, 16, 11, 16, 26)
    pen.shape(GOLD, 16, 11.5, 9.5, 9.5, 11.5, 5.5, 16, 10, 20.5, 5.5, 22.5, 9.5)


def spring(pen: Pen) -> None:
    pen.shape(GOLD, 20, 5, 9, 18, 15, 18, 12, 27, 23.5, 13.5, 17, 13.5)


def set_flag(pen: Pen) -> None:
    flag(pen)


def end(pen: Pen) -> None:
    pen.box(WHITE, 7, 7, 25, 25)
    for row in range(4):
        for column in range(row % 2, 4, 2):
            left, top = 8 + 4 * column, 8 + 4 * row
            pen.box(INK, left, top, left + 4, top + 4)


def _on(badge: Figure, emblems: dict[str, Figure]) -> dict[str, Figure]:
    def drawn(emblem: Figure) -> Figure:
        def draw(pen: Pen) -> None:
            badge(pen)
            emblem(pen)

        return draw

    return {name: drawn(emblem) for name, emblem in emblems.items()}


_SOURCES = by_name(lever, plate, button, alcove, area, death, ear, riddle, flag)
_LOGIC = by_name(timer, counter, sequence) | {"all": all_of, "any": any_of}
_ACTIONS = {"open": open_gate} | by_name(
    close,
    toggle,
    trapdoor,
    flood,
    lamp,
    spawn,
    teleport,
    sound,
    message,
    give,
    spring,
    set_flag,
    end,
)
WIRING = _on(_source, _SOURCES) | _on(_logic, _LOGIC) | _on(_action, _ACTIONS)
