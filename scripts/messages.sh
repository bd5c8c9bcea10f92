#!/bin/sh
# Prints the template of every message that is marked for translation.
set -eu
cd "$(dirname "$0")/.."
LC_ALL=C
export LC_ALL
xgettext --from-code=UTF-8 --no-location -k -kN_ -kTR:2 -k_ -o - \
    analyzer/*/*.c rules/*.c reports/*.c reports/*/*.c reports/page/*.js
