#!/usr/bin/env bash
# Tests and plays the checkout under Wine, with a Windows Python, and builds the Windows download.
#
#     bash tools/wine.sh [SCRATCH [STEP...]]
#
# The steps are tests, text, window, build (which leaves the download in SCRATCH/dist) and download
# (which plays it); all run by default. A SCRATCH folder that is given is kept, and set up only
# once. Needs Debian's wine, wine64, xvfb, xdotool, imagemagick and binutils, a Python with pip, and
# micromamba. WINE_DISPLAY chooses the X display, and PYTEST_ADDOPTS reaches pytest.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(realpath -m "${1:-$(mktemp -d)}")
steps=("${@:2}")
((${#steps[@]})) || steps=(tests text window build download)
python_version=3.13

for program in wine wineserver Xvfb xdotool import objdump micromamba python3; do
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
    install_checkout pytest hypothesis pillow pyinstaller colorama pefile pywin32-ctypes
    wineboot --init
    wine winecfg -v win10
    wineserver -k
    wineserver -w
    touch ready
}

# Through a pipe, since Python fails under Wine if it writes straight to a file.
windows() {
    wine "$@" 2>&1 | cat
}

windows_python() {
    windows "$scratch/winpy/python.exe" "$@"
}

# The programs that are played: the installed package, until the download takes its place.
console=("$scratch/winpy/python.exe" -m arion)
windowed=("${console[@]}")

arion() {
    windows "${console[@]}" "$@"
}

fresh_home() {
    rm -rf "$1"
    ARION_HOME=$(winepath -w "$scratch/$1")
    export ARION_HOME
}

saved_turn() {
    arion save show aria --json </dev/null | sed -n 's/.*"turn": \([0-9]*\).*/\1/p'
}

expect() {
    local meaning=$1
    shift
    if test "$@"; then echo "ok: $meaning"; else echo "FAILED: $meaning ($*)"; exit 1; fi
}

# So that Windows leaves nothing in the checkout.
enter_a_copy() {
    rm -rf source
    mkdir source
    cp -r "$checkout"/{arion,assets,docs,maps,tests,tools,*.toml,run.py,README.md,LICENSE} source
    cd source
}

step_tests() {
    enter_a_copy
    PYTHONPATH=$(winepath -w .) SDL_VIDEODRIVER=dummy \
        windows_python -m pytest -q --tb=short tests/{storage,application,cli} </dev/null
    cd ..
}

step_text() {
    fresh_home text-home
    printf 'look\nwait 3\nquit\n' | arion --text --hero elf:mage --seed 1 --name Aria
    expect "three turns in text are saved" "$(saved_turn)" = 3
}

open_window() {
    windows "${windowed[@]}" "$@" </dev/null >>window.log &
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
    arion replay --check aria </dev/null
    echo "Look at window.png and inventory.png in $scratch"
}

step_build() {
    rm -rf dist
    enter_a_copy
    windows_python -m tools.download --out ../dist </dev/null
    cd ..
}

subsystem() {
    objdump -p "$1" | sed -n 's/^Subsystem.*(Windows \(.*\))/\1/p'
}

# In a shell of its own, from which the Windows Python cannot be found.
step_download() (
    unset WINEPATH
    rm -rf unpacked
    python3 -m zipfile -e dist/*.zip unpacked
    folder=$(echo "$scratch"/unpacked/*)
    cp winpy/ucrtbase.dll "$folder"  # Windows has its own, but numpy cannot use Wine's
    console=("$folder/arion.exe")
    windowed=("$folder/Play Arion.exe")
    expect "the game opens no console" "$(subsystem "$windowed")" = GUI
    expect "the commands have one" "$(subsystem "$console")" = CUI
    step_text
    rm -rf kit
    arion map new kit </dev/null >/dev/null
    arion map check kit </dev/null
    arion sim --games 2 --jobs 2 --max-turns 20 </dev/null
    old=$(ls "$checkout"/tests/storage/saves/format-1-home/replays/* | head -1)
    arion replay --check "$(winepath -w "$old")" </dev/null

    open_window replay "$(winepath -w "$old")"
    import -window root replay.png
    press Escape
    wait $game

    open_window --load nobody
    import -window root error.png
    press Return
    wait $game && status=0 || status=$?
    expect "an error waits in a box, and then fails" $status = 1
    echo "Look at replay.png and error.png in $scratch"
    step_window
)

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
