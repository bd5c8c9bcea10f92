#!/bin/sh
# Usage: deb.sh BUILD VERSION
# The dependencies come from what the program and the library really link to.
set -eu
build=$1
version=$2
work=$(cd "$build" && pwd)/deb
root=$work/debian/levellint
architecture=$(dpkg --print-architecture)
libdir=/usr/lib/$(dpkg-architecture -q DEB_HOST_MULTIARCH)
maintainer=${DEBEMAIL:+${DEBFULLNAME:-} <$DEBEMAIL>}

umask 022
rm -rf "$work"
${MAKE:-make} install BUILD="$build" DESTDIR="$root" PREFIX=/usr LIBDIR="$libdir"
strip --strip-unneeded "$root/usr/bin/levellint" "$root$libdir/liblevellint.so.0"
gzip -9n "$root/usr/share/man/man1/levellint.1"
mkdir -p "$root/DEBIAN" "$root/usr/share/doc/levellint"
cp -R README.md README.zh-CN.md CHANGELOG.md docs "$root/usr/share/doc/levellint"

echo 'Source: levellint' >"$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/levellint" "$root$libdir/liblevellint.so.0")
echo 'activate-noawait ldconfig' >"$root/DEBIAN/triggers"
echo "liblevellint 0 levellint (>= $version)" >"$root/DEBIAN/shlibs"
cat >"$root/DEBIAN/control" <<CONTROL
Package: levellint
Version: $version
Architecture: $architecture
Maintainer: ${maintainer:-The levellint project}
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Recommends: git
Section: devel
Priority: optional
Description: validator and static analyzer for match-3 level files
 Checks a level's syntax, bars, portals, pieces, timers, flow and goals, as a
 command, a Git hook or a C library, and audits a whole corpus.
CONTROL
dpkg-deb --root-owner-group --build "$root" "$build/levellint_${version}_$architecture.deb"
