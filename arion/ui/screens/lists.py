"""The lists of saved heroes and of the player's own maps."""

from functools import partial

from arion.core.words import capitalised
from arion.storage.listing import SavedGame
from arion.ui.kit import theme
from arion.ui.kit.canvas import Canvas
from arion.ui.kit.document import Block, Document, Facts, Heading, Prose
from arion.ui.kit.menu import Menu, Row
from arion.ui.screens.doorway import load_game, try_map
from arion.ui.screens.screen import BACK, CHOOSE, Screen
from arion.ui.stage import Stage

CARD_WIDTH = 440
PORTRAIT_SIDE = 220


class ListScreen(Screen):
    """A menu, beside a sheet that tells of the row in focus."""

    def __init__(self, stage: Stage, title: str, rows: list[Row]) -> None:
        super().__init__(stage)
        self.menu = self._menu = Menu(rows, row_height=52, style=theme.HEADING)
        self._title = title

    def describe(self, index: int) -> list[Block]:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        focus = self._menu.focus
        body = self.draw_frame(canvas, self._title, [CHOOSE, BACK] if focus else [BACK])
        card = body.cut_right(CARD_WIDTH, gap=24) if focus else body.centred(640, 340)
        canvas.parchment(card)
        card = card.inset(28)
        if focus and focus.picture:
            place = card.cut_top(PORTRAIT_SIDE, gap=16).centred(PORTRAIT_SIDE, PORTRAIT_SIDE)
            canvas.portrait(focus.picture, place)
        Document(self.describe(self._menu.index)).draw(canvas, card)
        self._menu.draw(canvas, body)


class LoadScreen(ListScreen):
    def __init__(self, stage: Stage) -> None:
        found = [*stage.home.saves(), *stage.home.trials()]
        self._saves = [each for saved in found for each in (saved, saved.backup) if each]
        self._backups = [saved.backup for saved in found]
        super().__init__(stage, "Load a hero", [self._row(stage, saved) for saved in self._saves])

    def _row(self, stage: Stage, saved: SavedGame) -> Row:
        load, summary = partial(load_game, stage, saved.path), saved.summary
        if summary is None:
            return Row(saved.path.name, load, note="Damaged", dim=True)
        kinds = {
            "Earlier save": saved in self._backups,
            "Rescued": summary.rescued,
            "Trying a map": bool(summary.trial),
            "Winner": summary.won,
        }
        notes = [kind for kind, applies in kinds.items() if applies]
        note = " · ".join([*notes, f"{summary.title}, level {summary.level}"])
        return Row(summary.name, load, note=note, picture=summary.portrait)

    def describe(self, index: int) -> list[Block]:
        if not self._saves:
            return [
                Heading("No hero has been saved"),
                Prose("A hero is saved on setting out, on every ladder and on quitting, in"),
                Prose(str(self.stage.home.saves_folder), theme.STRONG),
            ]
        saved = self._saves[index]
        if (summary := saved.summary) is None:
            way_out = " The save before it is next in the list." if saved.backup else ""
            return [
                Heading("This save cannot be loaded"),
                Prose(f"{capitalised(saved.problem).rstrip('.')}."),
                Prose(f"The file has been left as it is.{way_out}"),
                Prose(str(saved.path), theme.SMALL),
            ]
        facts = [
            ("Hero", f"{summary.title}, level {summary.level}"),
            ("Place", summary.place),
            ("Turn", f"{summary.turn:,}"),
            ("Saved", f"{summary.saved_at.astimezone():%d %B %Y, %H:%M}"),
            ("File", saved.path.name),
        ]
        return [Heading(summary.name), Facts(facts)]


class MapsScreen(ListScreen):
    def __init__(self, stage: Stage) -> None:
        self._paths = stage.home.maps()
        rows = [
            Row(path.stem, partial(try_map, stage, path), note=path.parent.name)
            for path in self._paths
        ]
        super().__init__(stage, "Your maps", rows)

    def describe(self, index: int) -> list[Block]:
        if not self._paths:
            return [
                Heading("You have no maps yet"),
                Prose("Draw a dungeon in the Tiled editor, and play it here. To begin, run"),
                Prose("arion map new FOLDER", theme.STRONG),
                Prose("Maps are listed here if they are in"),
                Prose(str(self.stage.home.maps_folder), theme.STRONG),
            ]
        return [
            Heading(self._paths[index].stem),
            Prose("A new hero tries the map out. Your real heroes are left as they are."),
            Prose("Save it in Tiled while you play, and it changes around you."),
            Prose(str(self._paths[index]), theme.SMALL),
        ]
