#!/bin/sh
# For the pre-commit framework, which has no way to build C: builds once in its own clone.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
if [ ! -x "$root/build/levellint" ]; then
    MAKEFLAGS='' make -s -C "$root" -j "$(getconf _NPROCESSORS_ONLN)" BUILD=build >/dev/null
fi
exec "$root/build/levellint" "$@"
