#!/bin/sh
# Usage: run.sh BUILD ZIP_NAME PYTHON
# Unpacks the zip away from the checkout, and runs the command-line tests on it under Wine.
set -eu
build=$1
python=$3
work=$(mktemp -d)
export WINEPREFIX="$build/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LANG=C.UTF-8
trap 'wineserver -k || true; rm -rf "$work"' EXIT
"$python" -m zipfile -e "$build/$2.zip" "$work"
chmod +x "$work/$2/levellint.exe"
mkdir -p "$work/git" "$WINEPREFIX"
x86_64-w64-mingw32-gcc-posix -municode -O1 -Wall -Wextra -o "$work/git/git.exe" tests/windows/git_relay.c -lws2_32
# Wine's services would otherwise start with each test, and hold its pipes open.
wineserver -p </dev/null >/dev/null 2>&1
wine wineboot </dev/null >"$work/boot.log" 2>&1 || { cat "$work/boot.log" && exit 1; }
WINEPATH="Z:$work/git" LEVELLINT="$work/$2/levellint.exe" NATIVE_LEVELLINT="$build/levellint" PYTHONDONTWRITEBYTECODE=1 \
    "$python" tests/windows/git_relay.py "$python" tests/run.py tests/cli tests/windows
