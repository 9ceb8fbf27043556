"""Faults that a user can mend. Each message is one plain line that names the cause."""


class ArionError(Exception):
    """The base of every error that is shown to the user instead of a traceback."""


class ContentError(ArionError):
    """A data file is wrong."""


class MapError(ArionError):
    """A map cannot be read or played."""


class SaveError(ArionError):
    """A save cannot be read or written."""


class HeroError(ArionError):
    """A hero cannot be made as asked."""


class CommandError(ArionError):
    """A command, or a question put to a game, makes no sense."""


class DisplayError(ArionError):
    """No window can be opened."""


class MissingContent(SaveError):
    """The party in a save has something that the data files lack, such as a removed mod's item."""

    def __init__(self, message: str, lost: list[str]) -> None:
        super().__init__(message)
        self.lost = lost  # plain phrases, such as "the staff of cinders"
