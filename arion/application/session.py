"""A game together with its file: all that a front end needs in order to play."""

from __future__ import annotations

import tempfile
from pathlib import Path

import msgspec

from arion.application import legacy
from arion.application.heroes import DEFAULT_HERO, chosen_seed, rolled_hero
from arion.application.trial import MapTrial
from arion.content.catalogue import Content
from arion.core.errors import SaveError
from arion.game.commands import Command, Outcome
from arion.game.game import Game
from arion.storage.envelope import Summary
from arion.storage.home import Home
from arion.storage.names import recorded_path
from arion.storage.replay.recorder import Recorder
from arion.storage.replay.segments import replay_path
from arion.storage.replay.steps import Automatic, Edited
from arion.storage.savefile import Save, SaveFile
from arion.storage.snapshot import new_hero_id, summarise
from arion.world.actors import Hero
from arion.world.blueprint import Blueprint


def default_hero(content: Content, seed: int | None = None) -> Hero:
    return rolled_hero(content, DEFAULT_HERO, chosen_seed(seed))


class Session:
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
        self.has_unsaved_play = False  # any command since the last save or reload
        self._is_unplayed = resumed is None
        self._is_in_mid_command = False
        self._file = file
        self._trial = trial
        self._recorder = Recorder(home, game.state, resumed)
        home.playing = self

    @classmethod
    def begin(
        cls, home: Home, hero: Hero, seed: int | None = None, keep_after_death: bool = False
    ) -> Session:
        game = Game.begin(
            hero,
            home.content,
            chosen_seed(seed),
            vaults=home.vaults,
            adventures=home.adventures,
            bones=legacy.inherited_bones(home),
            memories=legacy.inherited_memories(home),
            keep_after_death=keep_after_death,
        )
        session = cls(home, game, SaveFile.new(home.saves_folder, hero.name), new_hero_id())
        session._autosave()
        return session

    @classmethod
    def trial(cls, home: Home, hero: Hero, map_path: Path, seed: int | None = None) -> Session:
        """A game on a map, apart from every real hero's saves, memory and scores."""
        trial = MapTrial(map_path, home.content)
        seed = chosen_seed(seed)
        game = Game.begin(
            hero,
            home.content,
            seed,
            maps=trial.first_maps(),
            vaults=home.vaults,
            adventures=home.adventures,
        )
        file = SaveFile.new(home.trials_folder, f"{map_path.stem} {hero.name}")
        session = cls(home, game, file, new_hero_id(), trial)
        session._autosave()
        return session

    @classmethod
    def load(cls, home: Home, path: Path) -> Session:
        file = SaveFile(path.absolute())
        save = file.read(home.content)
        game = Game(save.state, home.content, home.vaults, home.adventures)
        source = save.summary.trial
        trial = MapTrial(recorded_path(source), home.content) if source else None
        return cls(home, game, file, save.summary.hero_id, trial, save)

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def is_trial(self) -> bool:
        return self._trial is not None

    @property
    def is_over(self) -> bool:
        return self.game.state.killed_by is not None

    @property
    def can_reload(self) -> bool:
        spared = self.is_trial or self.game.state.keep_after_death
        return self._file.is_written and (spared or not self.is_over)

    @property
    def map_problem(self) -> str:
        """Why the last good version of the map is being played, or nothing."""
        return self._trial.problem if self._trial else ""

    def whereabouts(self) -> str:
        """For a log."""
        state = self.game.state
        return f"Seed {state.seed}, turn {state.turn}, level {state.party.level}"

    def send(self, command: Command) -> Outcome:
        if self.is_over:
            return self.game.send(command)
        if (automatic := self.home.settings.automatic) != self.game.state.automatic:
            self.game.set_automatic(automatic)
            self._recorder.note(Automatic(automatic))
        command = _well_formed(command)
        had_won, milestone = self.game.state.won, self._milestone()
        self._is_unplayed, self._is_in_mid_command = False, True
        outcome = self.game.send(command)
        self._recorder.note_command(command)
        self._is_in_mid_command = False
        self.has_unsaved_play = True
        if self.is_over:
            if not self.is_trial:
                self.record = legacy.lay_to_rest(self.home, self.game, self.hero_id, self.path)
            self._recorder.keep(self._summary())
        elif self._milestone() != milestone:
            self._autosave()
            if self.game.state.won and not had_won and not self.is_trial:
                legacy.score(self.home, self.game, self.hero_id)
        return outcome

    def poll(self) -> bool:
        """Takes in any change to the map that is being tried out, and says if there was one."""
        maps = self._trial.changes() if self._trial and not self.is_over else None
        if maps:
            self._reload_maps(maps)
        return bool(maps)

    def save(self) -> None:
        if self.is_over:
            raise SaveError("The dead cannot be saved.")
        old_path = self.path if self._file.is_written else None
        summary = self._summary()
        self._recorder.keep(summary, self._file.write(self.game.state, summary))
        self.has_unsaved_play = False
        if old_path and old_path != self.path:
            self.home.notify(f"Saved as {self.path.name}, to leave {old_path.name} as it is.")
        if not self.is_trial:
            legacy.pass_on_deeds(self.home, self.game)

    def reload(self) -> None:
        """Goes back to the last save. If that fails, the present game goes on."""
        if not self.can_reload:
            raise SaveError("There is no save to go back to.")
        save = self._file.read(self.home.content)
        state = save.state
        self.game = Game(state, self.home.content, self.home.vaults, self.home.adventures)
        self._recorder = Recorder(self.home, state, save)
        self.has_unsaved_play = self._is_in_mid_command = False
        if self._trial and self._trial.edited and self._trial.edited != state.maps:
            self._reload_maps(self._trial.edited)

    def close(self) -> None:
        if self._is_in_mid_command and not self.is_over:  # half a turn must not replace a save
            self.home.notify(f"Stopped in the middle of a turn, and saved as {self.rescue()}")
        elif not self.is_over:
            self.save()
        self.home.playing = None

    def take_back(self) -> None:
        """Leaves a game that cannot be shown: saved if it has been played, and removed if new."""
        self.home.playing = None
        if self.has_unsaved_play:
            self._autosave()
        elif self._is_unplayed and self._file.is_written:
            with self.home.reporting("remove the unplayed game"):
                self.path.unlink()
                replay_path(self.home, self._summary()).unlink(missing_ok=True)

    def rescue(self) -> Path:
        """Saves a game that an error has interrupted, leaving the last good save as it is."""
        summary = msgspec.structs.replace(self._summary(), rescued=True)
        file = SaveFile.new(self.path.parent, f"{summary.name} rescue")
        try:
            data = file.write(self.game.state, summary)
        except SaveError:  # that disk is full or read-only, and this is the last chance
            file = SaveFile(Path(tempfile.mkdtemp(prefix="arion-")) / file.path.name)
            data = file.write(self.game.state, summary)
        self._recorder.take_snapshot()  # no command leads to a state that was left half changed
        self._recorder.keep(summary, data)
        return file.path

    def _reload_maps(self, maps: dict[str, Blueprint]) -> None:
        self.game.reload_maps(maps)
        self._recorder.note(Edited(maps))

    def _summary(self) -> Summary:
        trial = self._trial.source if self._trial else ""
        return summarise(self.game.state, self.home.content, self.hero_id, trial)

    def _milestone(self) -> tuple[str, int, bool]:
        """Whenever this changes, the game is saved."""
        state = self.game.state
        return state.party.level, state.party.members[0].deaths, state.won

    def _autosave(self) -> None:
        with self.home.reporting("save"):
            self.save()


def _well_formed(command: Command) -> Command:
    """Without the half characters that a terminal can send, and that no file could hold."""
    mended = {
        field: value.encode(errors="replace").decode()
        for field, value in msgspec.structs.asdict(command).items()
        if isinstance(value, str) and not value.isascii()
    }
    return msgspec.structs.replace(command, **mended)
