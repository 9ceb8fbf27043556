"""Measure the game's speed: python -m tools.bench [--json] [--quick]."""

import argparse
import json
import os
import statistics
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

Report = dict[str, dict[str, float | None]]

# Each figure is to be at most its limit, but for the speed-up, which is to be at least that.
TARGETS: Mapping[str, Mapping[str, float]] = {
    "floors": {"frame_median": 5, "frame_p95": 10, "turn": 2, "generate": 100, "save": 150},
    "view": {"speed_up": 2, "large_window_ratio": 4, "open_air_ratio": 1.5},
    "process": {"launch_ratio": 2.5, "peak_memory_mb": 300, "idle_percent": 10},
    "tenfold_level": {"frame": 2, "turn": 2, "generate": 15, "save": 15},
}


def measure(folder: Path, *, quick: bool) -> Report:
    import pygame

    from arion.storage.home import Home
    from tools.benchmarks import frames, games, process, rules
    from tools.benchmarks.timing import Floor, percentile

    pygame.display.init()
    pygame.font.init()
    moves, rounds, idle_seconds = (20, 2, 0.5) if quick else (240, 9, 5)
    commands = 0 if quick else 30_000  # of a whole game
    home, floor = Home(folder), Floor()
    content, sizes = home.content, (games.USUAL_SIZE, games.TENFOLD_SIZE)
    # First, since a child process inherits its parent's peak of memory.
    usage = {"launch_ratio": process.launch(rounds), **process.usage(idle_seconds)}

    walks = [frames.whole_frames(floor, home, games.game_on(content, s), moves) for s in sizes]
    large = frames.whole_frames(
        floor, home, games.game_on(content, sizes[0]), moves, frames.LARGE_WINDOW
    )
    views = frames.view_and_baselines(floor, games.game_on(content, sizes[0]), moves // 2)
    dungeon = games.game_on(content, sizes[0])
    open_air = frames.open_and_roofed(floor, home, games.lands(content), dungeon, moves // 10)
    charted = [games.explore(games.game_on(content, size)) for size in sizes]
    by_size = {
        "frame": [statistics.median(walk.moving) for walk in walks],
        "turn": [rules.turn_in_a_crowd(floor, content, size, rounds) for size in sizes],
        "generate": [rules.generate_sized(floor, content, size, rounds) for size in sizes],
        "save": [rules.save(floor, home, game, rounds) for game in charted],
    }
    return {
        "floors": {
            "frame_median": by_size["frame"][0],
            "frame_p95": percentile(walks[0].moving, 0.95),
            "turn": rules.turn(floor, content, rounds),
            "turn_in_a_crowd": by_size["turn"][0],
            "turn_in_the_open": rules.turn_in_the_open(floor, content, rounds),
            "generate": rules.generate(floor, content),
            "save": rules.save(floor, home, games.finished_game(content), rounds, commands),
        },
        "view": {
            **{f"{name}_floors": floors for name, floors in views.items()},
            "speed_up": views["baseline"] / views["view"],
            "sharp_frame_floors": statistics.median(walks[0].sharp),
            "large_window_ratio": statistics.median(large.moving) / by_size["frame"][0],
            **open_air,
        },
        "process": usage,
        "tenfold_level": {name: big / usual for name, (usual, big) in by_size.items()},
        "machine": {"floor_ms": 1000 * statistics.median(floor.samples)},
    }


def table(report: Report) -> str:
    lines = []
    for section, figures in report.items():
        lines.append(section)
        for name, value in figures.items():
            line = f"  {name:22}" + ("     n/a" if value is None else f"{value:8.2f}")
            if value is not None and (target := TARGETS.get(section, {}).get(name)):
                least = name == "speed_up"
                missed = value < target if least else value > target
                line += f"   at {'least' if least else 'most'} {target}" + "   MISSED" * missed
            lines.append(line)
    return "\n".join(lines)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    parser.add_argument("--quick", action="store_true", help="take few samples, for a rough idea")
    options = parser.parse_args(arguments)
    with tempfile.TemporaryDirectory() as folder:
        # Set before pygame is imported, and inherited by the processes that are measured.
        os.environ.update(ARION_HOME=folder, PYGAME_HIDE_SUPPORT_PROMPT="1", PYTHONPATH=str(ROOT))
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        report = measure(Path(folder), quick=options.quick)
    print(json.dumps(report, indent=2) if options.json else table(report))


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))  # so that it also runs as a plain script
    main()
