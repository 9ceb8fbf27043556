"""Pages of lore, which people give and the journal keeps."""

from arion.content.extension import base_of
from arion.rules.context import Context
from arion.world.knowledge import KeptPage


def receive(ctx: Context, page: str) -> None:
    lore, entry = ctx.state.knowledge.lore, ctx.content.lore[page]
    if page not in lore:
        lore[page] = KeptPage(entry.name, entry.text)
        ctx.tell("lore_received", page=entry.name)


def kept(ctx: Context) -> dict[str, KeptPage]:
    """As the data words each now, or else as it did."""
    now = ctx.content.lore
    return {
        page: KeptPage(now[page].name, now[page].text) if page in now else old
        for page, old in ctx.state.knowledge.lore.items()
    }


def tally(ctx: Context) -> tuple[int, int]:
    """How many the party has, and how many there are. An adventure's own are not counted."""
    every = base_of(ctx.content).lore
    return len(every.keys() & ctx.state.knowledge.lore.keys()), len(every)
