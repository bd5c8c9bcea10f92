#!/bin/sh
# Usage: packages.sh check|install GROUP...
# Finds out which packages are missing, and either names or installs them.
set -eu

# Each line: group, how to look for it, what to look for, Debian's package, Homebrew's (or -).
# Without its preloader, Wine now and then finds an address taken that it needs, and starts nothing.
table() {
    cat <<'TABLE'
build command cc gcc -
build header stdio.h libc6-dev -
build command msgfmt gettext gettext
build header pcre2.h libpcre2-dev pcre2
build header csv.h libcsv-dev libcsv
build header yaml.h libyaml-dev libyaml
build header jansson.h libjansson-dev jansson
build header xxhash.h libxxhash-dev xxhash
build header utf8proc.h libutf8proc-dev utf8proc
build header lua5.4/lua.h liblua5.4-dev lua@5.4
test header cmocka.h libcmocka-dev cmocka
test command python3 python3 python
test command git git git
test command git-lfs git-lfs git-lfs
test command c++ g++ -
test command pkg-config pkg-config pkgconf
test command pre-commit pre-commit pre-commit
bench command python3 python3 python
bench command git git git
bench command rg ripgrep ripgrep
bench debian time time -
deb command dpkg-shlibdeps dpkg-dev -
packages command lintian lintian -
packages command mandoc mandoc -
packages debian debootstrap debootstrap -
packages command npm npm node
windows command x86_64-w64-mingw32-gcc-posix gcc-mingw-w64-x86-64-posix -
windows command dpkg-source dpkg-dev -
windows command cmake cmake -
windows command zip zip -
wine command x86_64-w64-mingw32-g++-posix g++-mingw-w64-x86-64-posix -
wine command wine wine -
wine debian wine64 wine64 -
wine debian wine64-preloader wine64-preloader -
vsix command npm npm node
editors command nvim neovim neovim

firefox command firefox-esr firefox-esr -
clang command clang clang -
clang debian libclang-rt-dev libclang-rt-dev -
lint command clang-format clang-format clang-format
lint command clang-tidy clang-tidy llvm
lint command cppcheck cppcheck cppcheck
lint command shellcheck shellcheck shellcheck
lint command flake8 flake8 flake8
lint command mypy mypy mypy
lint command eslint eslint eslint
schema debian python3-jsonschema python3-jsonschema -
browser command chromium chromium -
browser command chromedriver chromium-driver -
browser debian python3-selenium python3-selenium -
TABLE
}

include=
if command -v brew >/dev/null 2>&1; then include="-I$(brew --prefix)/include"; fi

is_present() {
    case $1 in
    command) command -v "$2" >/dev/null 2>&1 ;;
    debian) dpkg-query -W -f '${Status}' "$2" 2>/dev/null | grep -q 'ok installed' ;;
    header)
        # shellcheck disable=SC2086 # the flags are several words
        printf '#define PCRE2_CODE_UNIT_WIDTH 8\n#include <%s>\n' "$2" |
            ${CC:-cc} $include ${CPPFLAGS:-} -E -x c - >/dev/null 2>&1
        ;;
    esac
}

missing() {
    table | while read -r group kind name debian homebrew; do
        case " $* " in *" $group "*) ;; *) continue ;; esac
        [ "$name" != cc ] || name=${CC:-cc}
        if is_present "$kind" "${name%% *}"; then continue; fi
        if [ "$(uname -s)" = Darwin ]; then echo "$homebrew"; else echo "$debian"; fi
    done | grep -vx -- - | sort -u | tr '\n' ' '
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

action=$1
shift
packages=$(missing "$@")
[ -n "$packages" ] || exit 0

# shellcheck disable=SC2086 # the packages are several words
if [ "$action" = check ]; then
    echo "Missing packages: $packages" >&2
    echo "Put 'setup' before your goal to install them, as in: make setup all" >&2
    exit 1
elif [ "$(uname -s)" = Darwin ]; then
    brew install $packages
elif command -v apt-get >/dev/null 2>&1; then
    # One unreachable source of the user's must not stop what the others can supply.
    as_root apt-get update || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $packages
else
    echo "This system has no apt or Homebrew. Install its equivalents of: $packages" >&2
    exit 1
fi
