#!/bin/sh
# build.sh BUILD: builds the npm package as BUILD/web/demi-VERSION.tgz, lints it, and tests it as a user installs it.
# BUILD is a folder that CMake has configured for this machine. This needs Emscripten, Node, npm and Chromium.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
root=${here%/tools/wasm}
build=$(CDPATH='' cd -- "${1:?Usage: tools/wasm/build.sh BUILD}" && pwd)
web=$build/web
package=$web/package

# Debian's Emscripten needs Debian's Node modules, which other builds of Node do not look for.
export NODE_PATH="${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs"

npm_install() {
    npm install --no-package-lock --no-audit --no-fund --ignore-scripts --loglevel=error "$@"
}

# The package is put together in the build folder, so that the checkout holds only sources.
copy_sources() {
    rm -rf "$package/src" "$package/test"
    mkdir -p "$package"
    cp -R "$here/src" "$here/test" "$here"/*.json "$here/eslint.config.js" "$root/LICENSE" "$package"
    cp "$root/docs/web.md" "$package/README.md"
}

# The module exports the functions that runtime.d.ts declares. The library needs at most 512 KiB of stack, and gets
# twice that, since an includer may compile. The entry points hand the runtime the module's bytes, so it needs no code
# for Node. Arithmetic is not fused, as in the native build, so that constants fold to the same bits.
compile() {
    exports=$(sed -n 's/^ *\(_[a-z_]*\)(.*/\1/p' "$here/src/runtime.d.ts" | paste -s -d , -)
    emcc -std=c11 -Oz -DNDEBUG -ffp-contract=off -I"$root/include" "$here/bridge.c" "$build/amalgamation/demi.c" \
        -o "$web/demi.js" --no-entry \
        -sEXPORTED_FUNCTIONS="$exports" -sEXPORTED_RUNTIME_METHODS=addFunction,HEAPU8 \
        -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=wasmBinary \
        -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sTOTAL_STACK=1048576 \
        -sMALLOC=emmalloc
    cp "$web/demi.js" "$package/src/runtime.js"
    cp "$web/demi.wasm" "$package/src"
}

lint_and_pack() {
    cd "$package"
    npm_install
    node_modules/.bin/eslint --max-warnings 0 .
    node_modules/.bin/tsc --checkJs
    tarball=$web/$(npm pack --silent --pack-destination "$web")
}

test_installed() {
    project=$(mktemp -d)
    trap 'rm -rf "$project"' EXIT
    cd "$project"
    cp "$here"/test/* .
    echo '{"private": true, "type": "module"}' >package.json
    npm_install --offline "$tarball"

    node in_node.js
    node in_chromium.js
    node same_bytes.js "$build/demi" "$root"
}

cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target demi demi_amalgamation >/dev/null
copy_sources
compile
lint_and_pack
test_installed
echo "The package is $tarball"
