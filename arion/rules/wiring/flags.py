"""Flags, which wiring and talk both set and test. Each stays inside its own adventure."""

from arion.core.words import as_id
from arion.rules.context import Context


def is_set(ctx: Context, flag: str) -> bool:
    return as_id(flag) in ctx.state.flags.get(ctx.area.package, ())


def set_flag(ctx: Context, flag: str, *, value: bool = True) -> None:
    if is_set(ctx, flag) == value:
        return
    flags = ctx.state.flags.setdefault(ctx.area.package, [])
    if value:
        flags.append(as_id(flag))
        note_progress(ctx)
    else:
        flags.remove(as_id(flag))


def note_progress(ctx: Context) -> None:
    """Adds to each open errand the notes whose flags are set."""
    for errand, entry in ctx.state.errands.items():
        kind = ctx.content.errands.get(errand)
        if kind and not entry.done and entry.package == ctx.area.package:
            for flag, note in kind.notes.items():
                if is_set(ctx, flag) and note not in entry.notes:
                    entry.notes.append(note)
                    _tell_of_news(ctx, entry.name)


def _tell_of_news(ctx: Context, errand: str) -> None:
    """Once for a command, however many notes it adds."""
    told = (each for each in ctx.events if each.kind in ("errand_begun", "errand_noted"))
    if not any(each.args.get("errand") == errand for each in told):
        ctx.tell("errand_noted", errand=errand)
