#!/bin/sh
# Writes a file as a C array that ends in a NUL: page.css becomes embedded_page_css.
set -eu
echo "const unsigned char embedded_$(basename "$1" | tr . _)[] = {"
od -A n -v -t u1 "$1" | sed 's/[0-9][0-9]*/&,/g'
echo "0};"
