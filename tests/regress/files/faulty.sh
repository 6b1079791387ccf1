#!/bin/sh
# A compiler with a fault: it is DEMI, but compiles a copy of each source that the sed script FAULT has changed.
set -eu
copies=$(mktemp -d)
trap 'rm -rf "$copies"' EXIT
for argument; do
    shift
    case $argument in
    *.comp)
        sed "$FAULT" "$argument" >"$copies/changed.comp"
        argument=$copies/changed.comp
        ;;
    esac
    set -- "$@" "$argument"
done
"$DEMI" "$@"
