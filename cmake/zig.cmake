# A toolchain file for zig's C compiler, which carries the headers and libraries of many systems:
#     cmake -B build-macos --toolchain cmake/zig.cmake -DDEMI_ZIG_TARGET=aarch64-macos
# The target is PROCESSOR-macos or PROCESSOR-linux-LIBC, such as aarch64-linux-musl.

find_program(DEMI_ZIG zig REQUIRED)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES DEMI_ZIG DEMI_ZIG_TARGET)

string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR "${DEMI_ZIG_TARGET}")
if(DEMI_ZIG_TARGET MATCHES "-macos")
    set(CMAKE_SYSTEM_NAME Darwin)
    # CMake insists on a name for this tool of Apple's. With the second setting it has no use for it.
    set(CMAKE_INSTALL_NAME_TOOL install_name_tool)
    set(CMAKE_BUILD_WITH_INSTALL_NAME_DIR ON)
elseif(DEMI_ZIG_TARGET MATCHES "-linux")
    set(CMAKE_SYSTEM_NAME Linux)
else()
    message(FATAL_ERROR "Set DEMI_ZIG_TARGET to a target for macOS or Linux, such as aarch64-macos.")
endif()

# Unless it is told otherwise, zig adds a sanitizer and debug information.
set(CMAKE_C_COMPILER ${DEMI_ZIG} cc -target ${DEMI_ZIG_TARGET})
set(CMAKE_C_FLAGS_INIT "-fno-sanitize=undefined -g0")

# The host's archiver and objcopy do not know the target's objects.
set(CMAKE_C_ARCHIVE_CREATE "\"${DEMI_ZIG}\" ar qcs <TARGET> <OBJECTS>")
set(CMAKE_C_ARCHIVE_APPEND "\"${DEMI_ZIG}\" ar qs <TARGET> <OBJECTS>")
set(CMAKE_C_ARCHIVE_FINISH "")
set(CMAKE_OBJCOPY "")

# Nor are the host's libraries of use.
set(CMAKE_FIND_ROOT_PATH ${CMAKE_BINARY_DIR})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
