#!/bin/sh
# Usage: windows-libraries.sh FOLDER
# Cross-builds the libraries from this system's source packages. libcsv is LGPL, so it is a DLL;
# the others are linked in.
set -eu
prefix=$1
[ ! -e "$prefix/complete" ] || [ ! -e "$prefix/lib/liblua5.4.a" ] || exit 0
cc=x86_64-w64-mingw32-gcc-posix
rm -rf "$prefix"
mkdir -p "$prefix"
cd "$prefix"
mkdir -p apt/sources apt/lists/partial apt/cache source include lib bin licences

# Source packages are off by default, so apt gets its own copy of the system's lists with them on.
for list in /etc/apt/sources.list /etc/apt/sources.list.d/*; do
    case $list in
    *.list | *.sources)
        [ ! -f "$list" ] || sed 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" |
            awk '!/^deb-src / || !seen[$0]++' >"apt/sources/$(basename "$list")"
        ;;
    esac
done
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$prefix/apt/sources" \
        -o Dir::State::Lists="$prefix/apt/lists" -o Dir::Cache="$prefix/apt/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}
# Third parties' lists often have no sources. If one that is needed is missing, the next step fails.
source_apt update 2>apt/update.log || true
(cd source && source_apt source pcre2 libcsv libyaml jansson utf8proc xxhash lua5.4 >/dev/null)

with_cmake() {
    folder=$1
    shift
    cmake -S "$folder" -B "$folder/cross" -Wno-dev -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$cc \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF "$@" >/dev/null
    MAKEFLAGS='' cmake --build "$folder/cross" --parallel "$(nproc)" --target install >"$folder/cross.log" 2>&1 ||
        { cat "$folder/cross.log" >&2 && exit 1; }
}
with_cmake source/pcre2-*/ -DPCRE2_SUPPORT_JIT=ON -DPCRE2_BUILD_PCRE2GREP=OFF -DPCRE2_BUILD_TESTS=OFF
with_cmake source/libyaml-*/ -DBUILD_TESTING=OFF
with_cmake source/jansson-*/ -DJANSSON_BUILD_DOCS=OFF -DJANSSON_WITHOUT_TESTS=ON -DJANSSON_EXAMPLES=OFF \
    -DHAVE_SCHED_YIELD=0 # which would need a DLL for threads
with_cmake source/utf8proc-*/
$cc -O2 -s -shared -o bin/libcsv.dll source/libcsv-*/libcsv.c -Wl,--out-implib,lib/libcsv.dll.a
cp source/libcsv-*/csv.h source/xxhash-*/xxhash.h include

# Lua has no CMake file. Its library is all of its source but the two programs, and Debian's build
# writes one more header, with a path for modules that we never load.
mkdir -p include/lua5.4 lua-objects
(
    cd lua-objects
    echo '#define DEB_HOST_MULTIARCH "none"' >../include/lua5.4/lua5.4-deb-multiarch.h
    $cc -O2 -I../include/lua5.4 -c ../source/lua5.4-*/src/l*.c
    rm lua.o luac.o
    x86_64-w64-mingw32-ar rcs ../lib/liblua5.4.a ./*.o
)
for header in lua luaconf lualib lauxlib; do cp source/lua5.4-*/src/$header.h include/lua5.4; done

for name in pcre2 libcsv libyaml jansson utf8proc xxhash lua5.4; do
    cp source/"$name"-*/debian/copyright "licences/$name.txt"
done
cp source/libcsv-*/COPYING.LESSER licences/libcsv-LGPL.txt
cp source/libcsv_*.orig.tar.* licences
cp /usr/share/doc/mingw-w64-common/copyright licences/mingw-w64.txt
touch complete
