#!/bin/sh
# The project's own shaders mean what glslang means by them.
# shellcheck source=tests/regress/common.sh
. "$(dirname "$0")/common.sh"

cd "$here/../.."
exits 0 --reference "$reference" --run --baseline "$here/own.baseline" examples tests/shaders/core tests/shaders/half \
    -- --target-env vulkan1.2
expect_no "Runs: 0 compared"
expect_no own.baseline:
