#!/usr/bin/env bash
# Tests and plays the checkout under Wine, with a Windows Python.
#
#     bash tools/wine.sh [SCRATCH [STEP...]]
#
# The steps are tests, text and window; all run by default. A SCRATCH folder that is given is
# kept, and set up only once. Needs Debian's wine, wine64, xvfb, xdotool and imagemagick, a Python
# with pip, and micromamba. WINE_DISPLAY chooses the X display, and PYTEST_ADDOPTS reaches pytest.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(realpath -m "${1:-$(mktemp -d)}")
steps=("${@:2}")
((${#steps[@]})) || steps=(tests text window)
python_version=3.13

for program in wine wineserver Xvfb xdotool import micromamba python3; do
    command -v "$program" >/dev/null || { echo "$program is not installed" >&2; exit 1; }
done
mkdir -p "$scratch"
cd "$scratch"
unset PYTHONPATH SDL_VIDEODRIVER
export WINEPREFIX=$scratch/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml=;winedbg.exe=d"

start_display() {
    Xvfb ${WINE_DISPLAY:-} -displayfd 3 -screen 0 1400x900x24 3>display 2>xvfb.log &
    xvfb=$!
    trap 'wineserver -k || true; kill $xvfb' EXIT
    until [[ -s display ]]; do kill -0 $xvfb && sleep 0.2; done
    export DISPLAY=:$(<display)
}

pip_for_windows() {
    python3 -m pip install --quiet --upgrade --no-compile --target winpy/Lib/site-packages \
        --platform win_amd64 --python-version $python_version --only-binary=:all: "$@"
}

install_checkout() {
    rm -rf wheels
    python3 -m pip wheel --quiet --no-deps --wheel-dir wheels "$checkout"
    pip_for_windows "$@" wheels/arion-*.whl
}

set_up() {
    micromamba create --quiet -y -p "$scratch/winpy" --platform win-64 -c conda-forge \
        python=$python_version
    # Wine 8 lacks calls that these two make, and Python does without either.
    mv winpy/DLLs/_wmi.pyd winpy/DLLs/_wmi.pyd.off
    echo 'import _winapi; del _winapi.CopyFile2' >winpy/Lib/site-packages/sitecustomize.py
    # This pip reads markers for Linux, so what only Windows needs is named here.
    install_checkout pytest hypothesis pillow colorama
    wineboot --init
    wine winecfg -v win10
    wineserver -k
    wineserver -w
    touch ready
}

# Through a pipe, since Python fails under Wine if it writes straight to a file.
windows_python() {
    wine "$scratch/winpy/python.exe" "$@" 2>&1 | cat
}

fresh_home() {
    rm -rf "$1"
    ARION_HOME=$(winepath -w "$scratch/$1")
    export ARION_HOME
}

saved_turn() {
    windows_python -m arion save show aria --json </dev/null | sed -n 's/.*"turn": \([0-9]*\).*/\1/p'
}

expect() {
    local meaning=$1
    shift
    if test "$@"; then echo "ok: $meaning"; else echo "FAILED: $meaning ($*)"; exit 1; fi
}

step_tests() {
    # On a copy, so that Windows leaves nothing in the checkout.
    rm -rf source
    mkdir source
    cp -r "$checkout"/{arion,assets,docs,maps,tests,tools,pyproject.toml,run.py,README.md} source
    cd source
    PYTHONPATH=$(winepath -w .) SDL_VIDEODRIVER=dummy \
        windows_python -m pytest -q --tb=short tests/{storage,application,cli} </dev/null
    cd ..
}

step_text() {
    fresh_home text-home
    printf 'look\nwait 3\nquit\n' | windows_python -m arion --text --hero elf:mage --seed 1 --name Aria
    expect "three turns in text are saved" "$(saved_turn)" = 3
}

open_window() {
    windows_python -m arion "$@" </dev/null >>window.log &
    game=$!
    window=$(timeout 120 xdotool search --sync --onlyvisible --name '^Arion$' | head -1)
    sleep 15  # for the first frame
    xdotool windowfocus --sync "$window"
}

press() {
    for key; do
        xdotool key "$key"
        sleep 0.6
    done
}

step_window() {
    fresh_home window-home
    open_window --hero elf:mage --seed 1 --name Aria
    press KP_Up KP_Up KP_Left KP_Begin KP_Right
    import -window root window.png
    press KP_Add
    import -window root inventory.png
    wineboot --end-session --kill </dev/null
    wait $game || true
    expect "the end of the Windows session saves three turns" "$(saved_turn)" = 3
    expect "as the player's own save" ! -e window-home/saves/Aria.arion.auto

    open_window --load aria
    press KP_Begin KP_Begin
    sleep 60
    wineserver -k
    wait $game || true
    expect "a kill a minute later loses nothing" "$(saved_turn)" = 5
    windows_python -m arion replay --check aria </dev/null
    echo "Look at window.png and inventory.png in $scratch"
}

rm -f display window.log
start_display
if [[ -e ready ]]; then install_checkout --no-deps; else set_up; fi
export WINEDLLOVERRIDES="$WINEDLLOVERRIDES;ucrtbase=n,b"  # numpy needs conda's
WINEPATH="$(winepath -w winpy);$(winepath -w winpy/Library/bin)"
export WINEPATH SDL_AUDIODRIVER=dummy SDL_FRAMEBUFFER_ACCELERATION=0
for step in "${steps[@]}"; do
    echo "== $step"
    "step_$step"
done
