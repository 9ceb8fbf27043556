"""Looks for an adventure's own potions, scrolls and the like. It takes none of the game's."""

import itertools

from arion.content.extension import base_of, extended, own_id, owner_of
from arion.content.items import ItemKind
from arion.content.media import is_own
from arion.core.rng import Rng
from arion.core.words import as_id
from arion.rules.context import Context

_ODD = (
    "curious", "foreign", "outlandish", "peculiar", "quaint", "singular", "strange", "uncanny",
    "unfamiliar", "unusual",
)  # fmt: skip
_SIZES = ("", "small ", "large ", "old ", "plain ", "dark ", "pale ", "heavy ", "light ", "fine ")


def deal_own_looks(ctx: Context) -> None:
    """Each disguised kind that has none gets one of its adventure's, or else one made up."""
    state = ctx.state
    for name in state.definitions.get("items", ()):
        kind = ctx.content.items.get(name)
        if kind and kind.is_disguised and name not in state.looks:
            rng = Rng.stream(state.seed, "looks", name)
            spare = [
                look
                for look in state.definitions.get("looks", ())
                if owner_of(look) == owner_of(name) and look not in state.looks.values()
                if look in ctx.content.looks and ctx.content.looks[look].category == kind.category
            ]
            state.looks[name] = rng.choice(spare) if spare else _made_up(ctx, rng, kind)


def _made_up(ctx: Context, rng: Rng, kind: ItemKind) -> str:
    state, looks = ctx.state, ctx.state.definitions.get("looks", {})
    taken = {table["name"] for table in looks.values()}
    odd = rng.shuffled(_ODD)
    names = itertools.chain(
        (f"{size}{word} {kind.category}" for size in _SIZES for word in odd),
        (f"{kind.category} of lot {number}" for number in itertools.count(1)),
    )
    name = next(each for each in names if each not in taken)
    like = [each for each in base_of(ctx.content).looks.values() if each.category == kind.category]
    model = rng.choice(like) if like and not is_own(kind.picture or "") else kind
    look = own_id(owner_of(kind.id), f"~{as_id(name)}")
    table = {"name": name, "kind": kind.category, "picture": model.picture or model.id}
    state.definitions = state.definitions | {"looks": looks | {look: table}}
    ctx.content = extended(ctx.content, state.definitions, state.adventure)
    return look
