#!/usr/bin/env bash
# Stands in front of the compiler, so that Ninja repeats a check only for a unit whose files have changed.
# usage: check_unit.sh syntax|lint COMPILER ARGUMENT... -o OUTPUT -c SOURCE
set -euo pipefail
check=$1
shift
source=${*: -1}
output=${*: -3:1}

if [[ $output == *.gch ]]; then
    exec "$@"
elif [[ $check == syntax ]]; then
    "$@" -fsyntax-only
else
    if [[ $source == */Unity/* || $source == */pdf_patch.cpp ]]; then
        clang-tidy-22 -p . --config-file="$(dirname "$0")/../.clang-tidy" --quiet --extra-arg=-w \
            --extra-arg=-fno-caret-diagnostics "$source"
    fi
    # Only for the list of included files.
    "$@" -E
fi
: >"$output"
