#!/bin/sh
# Stands in for demi in the ordinary tests: runs the Windows program of the name by which it was called.
# DEMI_WINDOWS_BUILD is the folder of a build for Windows.

# Wine decodes arguments and file names as the locale says.
export LC_ALL=C.UTF-8
case ${0##*/} in
glsl*) exec wine "$DEMI_WINDOWS_BUILD/drop-in/${0##*/}.exe" "$@" ;;
*) exec wine "$DEMI_WINDOWS_BUILD/demi.exe" "$@" ;;
esac
