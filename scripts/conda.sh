#!/bin/sh
# Usage: conda.sh FOLDER PACKAGE...
# Installs programs that Debian does not have from conda-forge, into FOLDER/bin.
set -eu
folder=$1
shift
for package in "$@"; do
    [ ! -x "$folder/bin/$package" ] || continue
    if ! command -v micromamba >/dev/null; then
        echo "$package comes from conda-forge. Install micromamba, and run this again." >&2
        exit 2
    fi
    if [ -d "$folder/conda-meta" ]; then action=install; else action=create; fi
    micromamba "$action" --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$package"
done
