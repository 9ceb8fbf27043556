"""What is left of a hero lost for good, to haunt later games."""

from arion.core.stored import Stored
from arion.world.items import Item


class Bones(Stored, kw_only=True):
    id: str
    name: str
    depth: int
    gear: list[Item]
