"""The bases of everything that is kept in a file.

A field that the code does not know is an error. Were it skipped, a field renamed without a
migration would load as its default, and the next save would make the loss final.
"""

import msgspec


class Stored(msgspec.Struct, forbid_unknown_fields=True):
    pass


class FrozenStored(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass
