# For PyInstaller, which `python -m tools.download` runs: two programs that share one folder.
import sys
from pathlib import Path

from tools.download import contents

found = Analysis(
    [str(contents.HERE / "launcher.py")],
    pathex=[str(contents.CHECKOUT)],
    datas=contents.data_folders(),
    hiddenimports=[*contents.own_modules(), *contents.needed_by_editions()],
    excludes=contents.left_out(),
    # The source too, since a recording names its rules by a fingerprint of it.
    module_collection_mode={"arion": "pyz+py"},
)
modules = PYZ(found.pure)
icon = contents.write_icon(Path(workpath, "arion.ico")) if sys.platform == "win32" else None


def program(name, options, console):
    return EXE(
        modules,
        found.scripts,
        [(option, None, "OPTION") for option in options],
        name=name,
        console=console,
        icon=icon and str(icon),
        exclude_binaries=True,
    )


COLLECT(
    program(contents.CONSOLE, [], console=True),
    program(contents.WINDOWED, ["X windowed"], console=False),
    contents.without_system_libraries(found.binaries),
    found.datas,
    name=contents.CONSOLE,
)
