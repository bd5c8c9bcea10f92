#!/bin/sh
# Usage: deb.sh BUILD VERSION
# The dependencies come from what the program and the library really link to.
set -eu
build=$1
version=$2
mkdir -p "$build"
work=$(cd "$build" && pwd)/deb
root=$work/debian/levellint
docs=$root/usr/share/doc/levellint
architecture=$(dpkg --print-architecture)
libdir=/usr/lib/$(dpkg-architecture -q DEB_HOST_MULTIARCH)
maintainer="${DEBFULLNAME:-The levellint authors} <${DEBEMAIL:-levellint@example.invalid}>"
date=$(sed -n 's/^#define LEVELLINT_DATE "\(.*\)"/\1/p' analyzer/base/version.h)
linked_in="libpcre2-dev libyaml-dev libjansson-dev libutf8proc-dev libxxhash-dev"
umask 022

rm -rf "$work"
${MAKE:-make} install BUILD="$build/static" STATIC=1 DESTDIR="$root" PREFIX=/usr LIBDIR="$libdir" \
    CPPFLAGS=-D_FORTIFY_SOURCE=2 LDFLAGS=-Wl,-z,relro,-z,now
strip --strip-unneeded -R .comment "$root/usr/bin/levellint" "$root$libdir/liblevellint.so.0"
gzip -9n "$root/usr/share/man/man1/levellint.1"
mkdir -p "$root/DEBIAN" "$docs/licences" "$root/usr/share/lintian/overrides"
cp -R README.md README.zh-CN.md CHANGELOG.md docs "$docs"

{ cat LICENSE && printf '\nThe libraries that are linked in have their licences in licences/.\n'; } >"$docs/copyright"
for package in $linked_in; do
    cp "/usr/share/doc/$package/copyright" "$docs/licences/${package%-dev}"
done
printf 'levellint (%s) unstable; urgency=medium\n\n  * See CHANGELOG.md.\n\n -- %s  %s\n' \
    "$version" "$maintainer" "$(date -R -u -d "$date")" | gzip -9n >"$docs/changelog.gz"
cp packaging/lintian-overrides "$root/usr/share/lintian/overrides/levellint"
chmod -R u=rwX,go=rX "$root/usr/share"

echo 'Source: levellint' >"$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/levellint" "$root$libdir/liblevellint.so.0")
echo 'activate-noawait ldconfig' >"$root/DEBIAN/triggers"
echo "liblevellint 0 levellint (>= $version)" >"$root/DEBIAN/shlibs"
(cd "$root" && find usr -type f | sort | xargs md5sum) >"$root/DEBIAN/md5sums"
cat >"$root/DEBIAN/control" <<CONTROL
Package: levellint
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Recommends: git
Section: devel
Priority: optional
Description: validator and static analyzer for match-3 level files
 Checks a level's syntax, bars, portals, pieces, timers, flow and goals, as a
 command, a Git hook or a C library, and audits a whole corpus.
CONTROL
rm -f "$build"/levellint_*.deb
dpkg-deb --root-owner-group -Zxz --build "$root" "$build/levellint_${version}_$architecture.deb"
