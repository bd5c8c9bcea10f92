#!/bin/sh
# Usage: vsix.sh BUILD VERSION BOARD_SCRIPT...
# Checks the extension's types, lints it and packs it, in a copy under BUILD.
set -eu
build=$1
version=$2
shift 2
work=$build/vscode
mkdir -p "$work"
cmp -s editors/vscode/package-lock.json "$work/installed-lock.json" || rm -rf "$work/node_modules"
cp -R editors/vscode/. reports/page/page.css "$work"
cp LICENSE "$work/LICENSE.txt"
cat "$@" >"$work/view.js"

cd "$work"
[ -d node_modules ] || npm ci --ignore-scripts --loglevel error
cp package-lock.json installed-lock.json
PATH=$PWD/node_modules/.bin:$PATH
tsc
eslint src
esbuild src/extension.ts --bundle --platform=node --external:vscode --log-level=warning --outfile=extension.js
esbuild src/view.ts --log-level=warning >>view.js
npm ls --omit=dev --all --parseable | tail -n +2 | while read -r package; do
    printf '\n==== %s\n\n' "$(basename "$package")"
    cat "$package"/[Ll][Ii][Cc][Ee][Nn][Ss][Ee]*
done >THIRD-PARTY.txt
npm pkg set version="$version"
vsce package --no-dependencies --allow-missing-repository --out "../levellint-$version.vsix" >vsce.log
echo "Wrote $build/levellint-$version.vsix"
