"""The list of adventures, and of the player's own maps, for a new hero to try."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from arion.core.bundle import MAPS
from arion.core.errors import MapError
from arion.core.words import capitalised
from arion.game.commands import Page
from arion.game.levels import shipped_adventures
from arion.game.presenting.covers import blurb_of, levels_of
from arion.storage.home import Home
from arion.tiled.adventures import ADVENTURES_FOLDER, AdventureSurvey
from arion.tiled.shelves import MOST_SLIPS, adventure_folders
from arion.ui.gui import Gui
from arion.ui.kit import theme
from arion.ui.kit.document import Block, Heading, Prose
from arion.ui.kit.menu import Row
from arion.ui.screens.dialogs import PageDialog
from arion.ui.screens.entering import try_map
from arion.ui.screens.lists import ListScreen
from arion.world.blueprint import Adventure

A_TRIAL = "A new hero tries it out. Your real heroes are left as they are."


class Offer(NamedTuple):
    name: str
    kind: str
    about: list[Block]
    path: Path | None = None  # None if there is only something to read


class AdventuresScreen(ListScreen):
    def __init__(self, gui: Gui) -> None:
        self._offers = [*_adventures(gui.home), *_maps(gui.home), _advice(gui.home)]
        rows = [Row(one.name, partial(self._take_up, one), note=one.kind) for one in self._offers]
        super().__init__(gui, "Adventures and maps", rows)

    def describe(self, index: int) -> list[Block]:
        return [Heading(self._offers[index].name), *self._offers[index].about]

    def _take_up(self, offer: Offer) -> None:
        if offer.path:
            try_map(self.gui, offer.path)
        else:
            self.gui.push(PageDialog(self.gui, Page(title=offer.name), blocks=offer.about))


def _adventures(home: Home) -> Iterator[Offer]:
    own, unread = adventure_folders(home.adventures_folder)
    shipped = adventure_folders(MAPS / ADVENTURES_FOLDER)[0]
    for adventure in shipped_adventures(home.content):  # these are kept, and a survey is slow
        yield _offer(adventure, shipped[adventure.id], ())
    for folder in own.values():
        survey = AdventureSurvey(folder, home.content)
        try:
            adventure = survey.adventure()
        except MapError as error:
            yield Offer(folder.name, "Cannot be played", [Prose(str(error), theme.BODY)])
            continue
        yield _offer(adventure, folder, survey.data_warnings[:MOST_SLIPS])
    if unread:
        yield Offer("Not read", "Cannot be played", [Prose(line, theme.BODY) for line in unread])


def _offer(adventure: Adventure, folder: Path, slips: Iterable[object]) -> Offer:
    for_keeps = "To keep what you win, take it up at the Main Hall, in town."
    about: list[Block] = [Prose(blurb_of(adventure)), Prose(f"{A_TRIAL} {for_keeps}", theme.ASIDE)]
    about += [Prose(str(slip), theme.SMALL) for slip in slips]
    return Offer(adventure.name, capitalised(levels_of(adventure)) or "Adventure", about, folder)


def _maps(home: Home) -> Iterator[Offer]:
    for path in home.maps():
        about: list[Block] = [
            Prose(A_TRIAL),
            Prose("Save it in Tiled while you play, and it changes around you."),
            Prose(str(path), theme.SMALL),
        ]
        yield Offer(path.stem, "Your map", about, path)


def _advice(home: Home) -> Offer:
    about: list[Block] = [
        Prose("Draw a dungeon in the Tiled editor, and play it here. To begin, run"),
        Prose("arion map new FOLDER", theme.STRONG),
        Prose("Maps are listed here if they are in"),
        Prose(str(home.maps_folder), theme.STRONG),
        Prose("and adventures, a folder or a zip each, in"),
        Prose(str(home.adventures_folder), theme.STRONG),
    ]
    return Offer("Make your own", "", about)
