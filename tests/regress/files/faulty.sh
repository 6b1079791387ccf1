#!/bin/sh
# A compiler with a fault: it is DEMI, but compiles a copy of each source that the sed script FAULT has changed.
# If FAULTY_FLAG is set, it has the fault only when it is given that flag.
set -eu
case " $* " in
*" ${FAULTY_FLAG:-$1} "*) ;;
*) exec "$DEMI" "$@" ;;
esac

copies=$(mktemp -d)
trap 'rm -rf "$copies"' EXIT
for argument; do
    shift
    case $argument in
    *.comp | *.vert | *.frag)
        sed "$FAULT" "$argument" >"$copies/changed.${argument##*.}"
        argument=$copies/changed.${argument##*.}
        ;;
    esac
    set -- "$@" "$argument"
done
"$DEMI" "$@"
