"""What outlives a hero: monster memory, bones, a score and a record. Each failure is a notice."""

from pathlib import Path

from arion.game.game import Game
from arion.storage.bones import clear_bones, leave_bones, read_bones
from arion.storage.graveyard import bury, write_record
from arion.storage.home import Home
from arion.storage.memory import add_memories, read_memories
from arion.storage.scores import enter_score
from arion.world.bones import Bones
from arion.world.knowledge import Memory


def inherited_bones(home: Home) -> list[Bones]:
    bones, problems = read_bones(home.bones_folder, home.content)
    home.notify(*problems)
    return bones


def inherited_memories(home: Home) -> dict[str, Memory]:
    memories: dict[str, Memory] = {}
    with home.reporting("read the monster memory"):
        memories = read_memories(home.memory_file)
    return {kind: memory for kind, memory in memories.items() if kind in home.content.monsters}


def hand_down(home: Home, game: Game) -> None:
    """What this hero has learnt of monsters, and which ghosts later ones need not meet."""
    with home.reporting("save the monster memory"):
        own = game.state.definitions.get("monsters", {})  # which mean nothing in another game
        memories = game.state.knowledge.monsters.items()
        add_memories(home.memory_file, {kind: each for kind, each in memories if kind not in own})
    with home.reporting("lay a ghost to rest"):
        clear_bones(home.bones_folder, game.state.laid_to_rest)


def record_score(home: Home, game: Game, hero_id: str) -> None:
    with home.reporting("enter the score"):
        enter_score(home.scores_folder, hero_id, game.epitaph())


def settle_final_death(home: Home, game: Game, hero_id: str, last_save: Path) -> Path | None:
    """Returns the hero's record, if it could be written."""
    record, epitaph = None, game.epitaph()
    hand_down(home, game)
    record_score(home, game, hero_id)
    with home.reporting("write the hero's record"):
        record = write_record(home.records_folder, epitaph.name, epitaph.record)
    if not game.state.keep_after_death:
        with home.reporting("move the saves to the graveyard"):
            bury(hero_id, last_save, home.saves_folder, home.graveyard_folder)
        if bones := game.bones():
            with home.reporting("leave the hero's bones"):
                leave_bones(home.bones_folder, bones)
    return record
