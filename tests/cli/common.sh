# shellcheck shell=sh
# For the scripts here, once they have set $demi: a temporary folder, $work, in which bin/ has demi under each name.
export LC_ALL=C
files=$(cd "$(dirname "$0")/files" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/bin"
for name in demi glslang glslangValidator glslc; do
    ln -s "${demi:?}" "$work/bin/$name"
done

skip() {
    echo "skipped: this test needs $1"
    [ "${DEMI_NO_SKIPS:-}" = 1 ] && exit 1
    exit 77
}

# Moves to a new copy of files/.
fresh_files() {
    cd "$work" && rm -rf files && cp -R "$files" files && cd files || exit 1
}
