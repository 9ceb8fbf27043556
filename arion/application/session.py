"""A game together with its file: all that a front end needs in order to play."""

from __future__ import annotations

import tempfile
import threading
from pathlib import Path

import msgspec

from arion.application import inheritance
from arion.application.heroes import DEFAULT_HERO, chosen_seed, rolled_hero
from arion.application.saver import Saver
from arion.application.trial import Edit, MapTrial, Subject, begin_trial
from arion.content.catalogue import Content
from arion.content.vocabulary import Difficulty
from arion.core.errors import SaveError
from arion.game.commands import Command, Outcome
from arion.game.game import Game
from arion.storage.envelope import Summary
from arion.storage.home import Home
from arion.storage.listing import background_path, summary_of
from arion.storage.missing_content import in_brief, remove_missing
from arion.storage.names import recorded_path
from arion.storage.replay.segments import replay_path
from arion.storage.replay.steps import Automatic, Edited, Revised
from arion.storage.savefile import Save, SaveFile
from arion.storage.snapshot import new_hero_id, summarise
from arion.world.actors import Hero
from arion.world.blueprint import Adventure
from arion.world.state import GameState


def default_hero(content: Content, seed: int | None = None) -> Hero:
    return rolled_hero(content, DEFAULT_HERO, chosen_seed(seed))


class Session:
    """Another thread may save or close it, and then waits for the command in hand to end."""

    def __init__(
        self,
        home: Home,
        game: Game,
        file: SaveFile,
        hero_id: str,
        trial: MapTrial | None = None,
        resumed: Save | None = None,
    ) -> None:
        self.home = home
        self.game = game
        self.hero_id = hero_id
        self.record: Path | None = None  # written at a final death
        self.has_unsaved_play = file.is_continued  # any since the player's own last save
        self._is_new, self._is_played = resumed is None, False
        self._is_in_mid_command = False
        self._file = file
        self._trial = trial
        self._saver = Saver(home, file, game, resumed)
        self._lock = threading.RLock()
        home.playing = self

    @classmethod
    def begin(
        cls,
        home: Home,
        hero: Hero,
        seed: int | None = None,
        keep_after_death: bool = False,
        difficulty: Difficulty = "standard",
    ) -> Session:
        game = Game.begin(
            hero,
            home.content,
            chosen_seed(seed),
            vaults=home.vaults,
            adventures=home.adventures,
            bones=inheritance.inherited_bones(home),
            memories=inheritance.inherited_memories(home),
            keep_after_death=keep_after_death and difficulty != "one_life",
            difficulty=difficulty,
        )
        session = cls(home, game, SaveFile.new(home.saves_folder, hero.name), new_hero_id())
        session._autosave()
        return session

    @classmethod
    def trial(
        cls,
        home: Home,
        hero: Hero,
        map_path: Path,
        seed: int | None = None,
        difficulty: Difficulty = "standard",
        level: int | None = None,
    ) -> Session:
        """A game on a map or an adventure, apart from real heroes' saves, memory and scores."""
        trial = MapTrial(map_path, home)
        subject = trial.first()
        game = begin_trial(
            home, subject, hero, chosen_seed(seed), difficulty, level, trial.adventures
        )
        title = subject.name if isinstance(subject, Adventure) else map_path.stem
        file = SaveFile.new(home.trials_folder, f"{title} {hero.name}")
        session = cls(home, game, file, new_hero_id(), trial)
        session._autosave()
        return session

    @classmethod
    def load(cls, home: Home, path: Path, *, without_missing: bool = False) -> Session:
        """Goes on from the newer of a save and its background save.

        Raises MissingContent if the party has something that the data files lack. With
        `without_missing` it goes on without that, in a new file, and the save stays as it is.
        """
        file = SaveFile(path.absolute())
        save = file.resume(home.content, without_missing=without_missing)
        trial = None
        if source := save.summary.trial:
            trial = MapTrial(recorded_path(source), home, is_adventure=bool(save.state.tried))
        game = _resumed(home, save.state, trial)
        session = cls(home, game, file, save.summary.hero_id, trial, save)
        background = background_path(file.path)
        if save.lost:
            file.keep_original()
            session._autosave()
        elif file.is_continued:
            home.notify(f"Play goes on from the background save of turn {save.summary.turn}.")
        elif background.exists() and not summary_of(background):
            home.notify(f"{background.name} cannot be read, so play goes on from {path.name}.")
        return session

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def is_trial(self) -> bool:
        return self._trial is not None

    @property
    def is_over(self) -> bool:
        return self.game.state.is_over

    @property
    def can_reload(self) -> bool:
        spared = self.is_trial or self.game.state.keep_after_death
        return self._file.is_written and (spared or not self.is_over)

    @property
    def map_problem(self) -> str:
        """Why the last good version of the map and the data is being played, or nothing."""
        return self._trial.problem if self._trial else ""

    @property
    def media_edition(self) -> int:
        """Grows whenever `poll` finds that a picture or a sound of the pack on trial has changed.

        A front end that sees it differ drops what it has loaded from `pack_folders`.
        """
        return self._trial.media_edition if self._trial else 0

    def pack_folders(self) -> dict[str, Path]:
        """Where each adventure's pictures and sounds now are, by its id. It reads the disk."""
        return self.home.pack_folders() | (self._trial.folders if self._trial else {})

    def whereabouts(self) -> str:
        """For a log."""
        state = self.game.state
        return f"Seed {state.seed}, turn {state.turn}, level {state.party.level}"

    def send(self, command: Command) -> Outcome:
        with self._lock:
            if self.is_over:
                return self.game.send(command)
            had_won, milestone = self.game.state.won, self._milestone()
            outcome = self._play(_well_formed(command))
            if self.is_over:
                self._end()
            elif self._milestone() != milestone:
                self._autosave()
                if self.game.state.won and not had_won and not self.is_trial:
                    inheritance.record_score(self.home, self.game, self.hero_id)
            self.save_if_due()
            return outcome

    def poll(self) -> bool:
        """Saves if it is time to. Takes in any edit of a trial, and says if there was one."""
        with self._lock:
            self.save_if_due()
            media = self.media_edition
            edit = self._trial.changes() if self._trial and not self.is_over else None
            if edit:
                self._take_in(edit)
            return edit is not None or self.media_edition != media

    def save(self) -> None:
        """The player's own save, which is the one that `reload` goes back to."""
        with self._lock:
            if self.is_over:
                raise SaveError("The dead cannot be saved.")
            self._saver.save(self._summary())
            self.has_unsaved_play = False
            if not self.is_trial:
                inheritance.hand_down(self.home, self.game)

    def save_in_background(self) -> None:
        """Beside the player's own save, if there has been play. A failure is a notice."""
        with self._lock:
            if self._saver.is_behind and not (self.is_over or self._is_in_mid_command):
                self._saver.save_in_background(self._summary())

    def save_if_due(self) -> None:
        if self._saver.is_due:
            self.save_in_background()

    def finish_saving(self) -> None:
        """Waits until any background save is on disk."""
        with self._lock:
            self._saver.finish()

    def reload(self) -> None:
        """Goes back to the player's own last save. If that fails, the present game goes on."""
        with self._lock:
            self._saver.finish()
            if not self.can_reload:
                raise SaveError("There is no save to go back to.")
            save = self._file.read(self.home.content, without_missing=self.is_trial)
            self._saver.discard_background()
            self.game = _resumed(self.home, save.state, self._trial)
            self._saver.follow(self.game, save)
            self.has_unsaved_play = self._is_in_mid_command = False
            edited = self._trial.edited if self._trial else None
            if edited and not _is_playing(save.state, edited):
                self._reload(edited)

    def close(self) -> None:
        with self._lock:
            if self._is_in_mid_command and not self.is_over:  # half a turn must not replace a save
                self.home.notify(f"Stopped in the middle of a turn, and saved as {self.rescue()}")
            elif not self.is_over:
                self.save()
            self.home.playing = None

    def close_unseen(self) -> None:
        """Leaves a game that cannot be shown: saved if it has been played, and removed if new."""
        with self._lock:
            self.home.playing = None
            if self._is_played and self.has_unsaved_play:
                self._autosave()
            elif self._is_new and not self._is_played and self._file.is_written:
                with self.home.reporting("remove the unplayed game"):
                    self.path.unlink()
                    replay_path(self.home, self._summary()).unlink(missing_ok=True)

    def rescue(self) -> Path:
        """Saves a game that an error has interrupted, leaving the last good save as it is."""
        with self._lock:
            summary = msgspec.structs.replace(self._summary(), rescued=True)
            file = SaveFile.new(self.path.parent, f"{summary.name} rescue")
            self._saver.recorder.take_snapshot()  # no command leads to a half-changed state
            try:
                self._saver.save(summary, file)
            except SaveError:  # that disk is full or read-only, and this is the last chance
                file = SaveFile(Path(tempfile.mkdtemp(prefix="arion-")) / file.path.name)
                self._saver.save(summary, file)
            return file.path

    def _play(self, command: Command) -> Outcome:
        recorder = self._saver.recorder
        if (automatic := self.home.settings.automatic) != self.game.state.automatic:
            self.game.set_automatic(automatic)
            recorder.note(Automatic(automatic))
        self._is_played = self._is_in_mid_command = True
        outcome = self.game.send(command)
        recorder.note_command(command)
        self._is_in_mid_command = False
        self.has_unsaved_play = self._saver.is_behind = True
        recorder.film(self.game, outcome)
        return outcome

    def _end(self) -> None:
        # A hero who is kept goes back to their own save, and not to the brink of this death.
        self._saver.discard_background()
        if not self.is_trial:
            self.record = inheritance.settle_final_death(
                self.home, self.game, self.hero_id, self.path
            )
        self._saver.record_end(self._summary())

    def _take_in(self, edit: Edit) -> None:
        if edit.content is not self.home.content:
            self._use_content(edit.content)
        self._reload(edit.subject)

    def _use_content(self, content: Content) -> None:
        state = self.game.state
        self._saver.finish()
        self.home.use_content(content)
        if lost := remove_missing(state, content):
            self.home.notify(f"The data files no longer have {in_brief(lost)}.")
        self.game.content = content  # for an errand that is still under way with it
        self.game = _resumed(self.home, state, self._trial)
        self._saver.follow(self.game)  # its steps hold for one edition of the data
        self._saver.is_behind = self.has_unsaved_play

    def _reload(self, subject: Subject) -> None:
        if isinstance(subject, Adventure):
            self.game.reload_adventure(subject)
            self._saver.recorder.note(Revised(subject))
        else:
            self.game.reload_maps(subject)
            self._saver.recorder.note(Edited(subject))
        self._saver.recorder.film(self.game)

    def _summary(self) -> Summary:
        trial = self._trial.source if self._trial else ""
        return summarise(self.game.state, self.home.content, self.hero_id, trial)

    def _milestone(self) -> tuple[str, int, bool]:
        """Whenever this changes, the player's own save is made."""
        state = self.game.state
        return state.party.level, state.party.members[0].deaths, state.won

    def _autosave(self) -> None:
        with self.home.reporting("save"):
            self.save()


def _resumed(home: Home, state: GameState, trial: MapTrial | None) -> Game:
    return Game(state, home.content, home.vaults, trial.adventures if trial else home.adventures)


def _is_playing(state: GameState, subject: Subject) -> bool:
    if isinstance(subject, Adventure):
        return state.begun.get(subject.id, subject).edition == subject.edition
    return subject == state.maps


def _well_formed(command: Command) -> Command:
    """Without the half characters that a terminal can send, and that no file could hold."""
    mended = {
        field: value.encode(errors="replace").decode()
        for field, value in msgspec.structs.asdict(command).items()
        if isinstance(value, str) and not value.isascii()
    }
    return msgspec.structs.replace(command, **mended)
