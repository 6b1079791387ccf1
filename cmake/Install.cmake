# What `cmake --install` puts where. Nothing in it names the prefix, so the whole may be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(products demi_static demi_shared)
if(TARGET demi)
    list(APPEND products demi)
endif()
install(TARGETS ${products} EXPORT demi INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
foreach(program demi-regress demi-lsp)
    if(TARGET ${program})
        install(TARGETS ${program})
        list(APPEND products ${program})
    endif()
endforeach()
install(DIRECTORY include/demi TYPE INCLUDE)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

set(drop_in_folder ${CMAKE_INSTALL_LIBEXECDIR}/demi)
file(RELATIVE_PATH demi_from_drop_in ${CMAKE_INSTALL_FULL_LIBEXECDIR}/demi ${CMAKE_INSTALL_FULL_BINDIR}/demi)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/install)
foreach(name IN LISTS drop_in_names)
    if(WIN32)
        install(PROGRAMS $<TARGET_FILE:demi> DESTINATION ${drop_in_folder} RENAME ${name}.exe)
    else()
        file(CREATE_LINK ${demi_from_drop_in} ${PROJECT_BINARY_DIR}/install/${name} SYMBOLIC)
        install(FILES ${PROJECT_BINARY_DIR}/install/${name} DESTINATION ${drop_in_folder})
    endif()
endforeach()

# Like the drop-in names, libshaderc lies apart from the system's own.
if(TARGET demi_shaderc)
    set(shaderc_folder ${CMAKE_INSTALL_LIBDIR}/demi)
    install(TARGETS demi_shaderc demi_shaderc_shared demi_shaderc_combined DESTINATION ${shaderc_folder})
    list(APPEND products demi_shaderc demi_shaderc_shared demi_shaderc_combined)

    # The release of shaderc whose interface this has.
    set(shaderc_version 2026.3)
    if(NOT DEMI_SHADERC_HEADERS IN_LIST CMAKE_C_IMPLICIT_INCLUDE_DIRECTORIES)
        set(shaderc_cflags "\"-I${DEMI_SHADERC_HEADERS}\"")
    endif()
    configure_file(cmake/shaderc.pc.in install/shaderc.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/install/shaderc.pc DESTINATION ${shaderc_folder}/pkgconfig)
endif()

if(TARGET demi_amalgamation)
    install(FILES ${DEMI_AMALGAMATION_DIR}/demi.c ${DEMI_AMALGAMATION_DIR}/demi.h DESTINATION ${CMAKE_INSTALL_DATADIR}/demi)
    list(APPEND products demi_amalgamation)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/demi)
write_basic_package_version_file(install/demi-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT demi NAMESPACE demi:: FILE demi-targets.cmake DESTINATION ${package_folder})
install(FILES cmake/demi-config.cmake cmake/AddShaders.cmake ${PROJECT_BINARY_DIR}/install/demi-config-version.cmake
        DESTINATION ${package_folder})

file(RELATIVE_PATH prefix_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" prefix_from_pkgconfig ${prefix_from_pkgconfig})
file(RELATIVE_PATH include_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/demi.pc.in install/demi.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/install/demi.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TARGET demi)
    install(FILES packaging/demi.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME demi)
endif()

# A manual page is made from its program's --help, so that it cannot fall behind.
set(manuals "")
foreach(program demi demi-regress demi-lsp)
    if(TARGET ${program} AND UNIX AND NOT CMAKE_CROSSCOMPILING)
        set(manual ${PROJECT_BINARY_DIR}/install/${program}.1)
        add_custom_command(OUTPUT ${manual}
            COMMAND sh packaging/manual.sh $<TARGET_FILE:${program}> ${PROJECT_VERSION} ${manual}
            DEPENDS ${program} packaging/manual.sh packaging/${program}.1.in
            WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
            VERBATIM)
        list(APPEND manuals ${manual})
    endif()
endforeach()
install(FILES ${manuals} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# All that is installed, and none of the tests.
add_custom_target(demi_product ALL DEPENDS ${manuals})
add_dependencies(demi_product ${products})
