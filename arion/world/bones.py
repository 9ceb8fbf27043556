"""What is left of a hero lost for good, to haunt later games."""

import msgspec

from arion.world.items import Item


class Bones(msgspec.Struct, kw_only=True):
    id: str
    name: str
    depth: int
    gear: list[Item]
