#!/bin/sh
# Usage: windows-zip.sh BUILD LIBRARIES NAME
set -eu
build=$1
libraries=$2
name=$3
folder=$build/$name
rm -rf "$folder" "$folder.zip"
mkdir -p "$folder/sdk"
cp "$build/windows/levellint.exe" "$build/windows/liblevellint.dll" "$libraries/bin/libcsv.dll" "$folder"
cp analyzer/library/levellint.h "$build/windows/liblevellint.dll.a" "$build/windows/liblevellint.def" \
    docs/example.cpp "$folder/sdk"
cp "$build/${name%-windows}.vsix" "$folder"
cp -R "$libraries/licences" LICENSE README.md README.zh-CN.md CHANGELOG.md docs "$folder"
cd "$build"
zip -qr "$name.zip" "$name"
echo "Wrote $folder.zip"
