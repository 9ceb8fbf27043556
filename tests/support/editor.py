"""The real Tiled, run without a window."""

import json
import os
import shutil
import subprocess

import pytest

needs_tiled = pytest.mark.skipif(
    shutil.which("tiled") is None and os.environ.get("CI") != "true",
    reason="the Tiled editor is not installed",
)

# Tiled runs a script from the command line only as the writer of a map format.
AS_A_FORMAT = """
tiled.registerMapFormat("script", {name: "Script", extension: "script", write(map, name) { %s }});
"""
RESAVE = """
for (const [source, format, copy] of %s)
    tiled.mapFormat(format).write(tiled.mapFormat("tmx").read(source), copy);
"""


def run_editor(home, *command, script=None):
    folders = dict.fromkeys(
        ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"], str(home)
    )
    environment = os.environ | folders | {"QT_QPA_PLATFORM": "offscreen"}
    if script:
        extensions = home / "tiled" / "extensions"
        extensions.mkdir(parents=True)
        (extensions / "test.js").write_text(AS_A_FORMAT % script, encoding="utf-8")
        command = ("tiled", "--export-map", "script", *command, home / "unused.script")
    subprocess.run(command, env=environment, check=True, capture_output=True, timeout=120)


def save_again(home, jobs):
    """Each job is a map, a format and the file to write."""
    run_editor(home, jobs[0][0], script=RESAVE % json.dumps(jobs))
