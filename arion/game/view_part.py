"""What every part of a view is made from."""

import msgspec


class ViewPart(msgspec.Struct, frozen=True, kw_only=True):
    """True when it was taken: ask the game again after each command."""
