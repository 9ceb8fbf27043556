"""Wired scenes, in which a part is known by its letter on the drawing."""

from arion.core.geometry import Cell
from arion.world.placement import Wire
from arion.world.wiring import Lever, Plate
from support.scenes import arena, do, kinds


def part(kind, /, *to, otherwise="", **fields):
    """For a legend. It leads `to` other letters' parts, or to cells given by their column."""
    return kind, to, otherwise, fields


def wired(*rows, elsewhere=None, **options):
    """An arena whose legend may hold parts. Those `elsewhere` lie on the party's cell."""
    drawn = ("#" * len(rows[0]), rows[0], "#" * len(rows[0])) if len(rows) == 1 else rows
    parts = {g: entry for g, entry in options.items() if isinstance(entry, tuple)}
    every = parts | (elsewhere or {})
    ids = {name: number for number, name in enumerate(every, 1)}

    def cell(glyph):
        found = (Cell(row.index(glyph), y) for y, row in enumerate(drawn) if glyph in row)
        return next(found) if glyph in parts or glyph == "@" else cell("@")

    def wire(to):
        return (
            Wire(cell(to), ids[to])
            if to in ids
            else Wire(Cell(to, 1) if isinstance(to, int) else to)
        )

    def placed(name, at):
        kind, to, otherwise, fields = every[name]
        wires = {"wires": tuple(map(wire, to))} if to else {}
        wires |= {"otherwise": (wire(otherwise),)} if otherwise else {}
        wires |= {"target": wires["wires"][0].at} if kind in (Lever, Plate) else {}
        return kind(at=at, id=ids[name], **wires, **fields)

    first, under = next(iter(parts)), options.pop("under", {})

    def things(glyph, at):
        hidden = [placed(name, cell("@")) for name in elsewhere or {}]
        own = [placed(glyph, at), *([under[glyph](at)] if glyph in under else [])]
        return own + hidden if glyph == first and at == cell(glyph) else own

    legend = {glyph: lambda at, glyph=glyph: things(glyph, at) for glyph in parts}
    return arena(*rows, **{"light": "lit"} | options | legend)


def play(game, script):
    """The kinds of event of these commands. `f` is forward, `b` back, `i` interact, `.` wait."""
    short = {"f": "forward", "b": "back", "i": "interact", ".": "wait"}
    words = [w for word in script.split() for w in (word if set(word) <= set(short) else [word])]
    return [kind for word in words for kind in kinds(do(game, short.get(word, word)))]


def ground(game, row=1):
    """That row of the level as it truly is."""
    level = game.state.level
    return level.cells[row * level.width : (row + 1) * level.width].decode()
