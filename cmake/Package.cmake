# What `cpack` makes: an archive, and on Debian and its kin a .deb.

if(NOT demi_is_top_level)
    return()
endif()

set(CPACK_GENERATOR TGZ)
find_program(DEMI_DPKG dpkg)
if(WIN32)
    set(CPACK_GENERATOR ZIP)
elseif(DEMI_DPKG AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND CPACK_GENERATOR DEB)
endif()
string(TOLOWER "demi-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_VENDOR "The demi project")
set(CPACK_PACKAGE_CONTACT "The demi project" CACHE STRING "The maintainer that a package names")
set(CPACK_PACKAGE_DESCRIPTION
    "demi takes the flags of glslangValidator and glslc, and can stand in for both.\nIt is also a C library.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "^${PROJECT_SOURCE_DIR}/(build[^/]*|\\.git|\\.deps)/")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# dpkg-shlibdeps would refuse a build whose Vulkan loader came from no package, and the compiler needs none.
execute_process(COMMAND getconf GNU_LIBC_VERSION OUTPUT_VARIABLE libc ERROR_QUIET)
string(REGEX MATCH "[0-9.]+" libc "${libc}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= ${libc})")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "spirv-tools, libvulkan1")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "spirv-cross")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/triggers)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

include(CPack)
