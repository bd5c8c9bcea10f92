#!/bin/sh
# Usage: lint.sh BUILD
# Runs every linter on all the code, tests too.
set -eu
build=$1
flags="-std=c11 -D_GNU_SOURCE -Ianalyzer -I. -isystem /usr/include/lua5.4"
sources=$(find analyzer rules reports tests -name '*.c' | sort)
tidy() {
    xargs -P "$(nproc)" -I {} clang-tidy --quiet {} -- "$@" >"$build/tidy.log" 2>&1 ||
        { grep -v 'warnings\? generated' "$build/tidy.log" && exit 1; }
}

echo "clang-format"
find analyzer rules reports tests docs \( -name '*.[ch]' -o -name '*.cpp' \) -exec clang-format --dry-run -Werror {} +

# Each include is an edge from one folder to another, and tsort fails if they form a cycle.
# base/ and os/ are one layer, since paths are spelt as the system spells them.
echo "layers"
grep -r '^#include "' --include='*.[ch]' analyzer rules reports |
    sed -E 's|^(analyzer/)?([^:]*)/[^/:]*:#include "(.*)/[^/]*".*|\2 \3|; s/\<os\>/base/g' | tsort >/dev/null

echo "clang-tidy"
# shellcheck disable=SC2086 # the flags are several words
echo "$sources" | grep -v windows | tidy $flags
# shellcheck disable=SC2086
echo "$sources" | grep windows | tidy $flags --target=x86_64-w64-mingw32 -D__USE_MINGW_ANSI_STDIO=1
echo docs/example.cpp | tidy -std=c++11 -Ianalyzer/library

echo "cppcheck"
cppcheck --quiet --error-exitcode=1 --inline-suppr --std=c11 --enable=warning,performance,portability \
    -j "$(nproc)" -Ianalyzer -I. -D__GNUC__ '-D_Noreturn=__attribute__((noreturn))' analyzer rules reports

echo "shellcheck"
shellcheck .ci/run scripts/*.sh packaging/*.sh tests/*/*.sh

echo "flake8, mypy"
flake8 --max-line-length 160 tests scripts
MYPYPATH=tests/support mypy --strict --cache-dir "$build/mypy" tests/run.py tests/bench/*.py tests/mutants/*.py scripts/*.py

echo "eslint"
# The page's scripts share one scope, so they are checked as the one script that they become.
# Debian keeps eslint's modules where only its own build of Node looks.
cat reports/page/*.js | NODE_PATH=/usr/share/nodejs eslint --no-eslintrc -c reports/page/eslintrc.json -f unix --stdin
