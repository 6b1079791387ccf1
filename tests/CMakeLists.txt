# What all tests share. Every folder here that has a CMakeLists.txt is added; README.md tells how to write a test.

find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
    pkg_check_modules(CHECK QUIET IMPORTED_TARGET GLOBAL check)
endif()
get_filename_component(spirv_tools "${DEMI_SPIRV_VAL}" DIRECTORY)
if(NOT CHECK_FOUND OR NOT EXISTS "${DEMI_SPIRV_VAL}" OR NOT EXISTS "${spirv_tools}/spirv-dis")
    message(STATUS "Tests: left out, since they need Check, pkg-config and SPIRV-Tools. ./dev test installs these.")
    return()
endif()
set(DEMI_SPIRV_DIS "${spirv_tools}/spirv-dis")

execute_process(COMMAND ${DEMI_SPIRV_VAL} --version OUTPUT_VARIABLE version COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "20[0-9][0-9]\\.[0-9]+" DEMI_SPIRV_VAL_VERSION "${version}")
message(STATUS "Tests: spirv-val ${DEMI_SPIRV_VAL_VERSION} in ${spirv_tools}")

find_file(DEMI_LAVAPIPE_ICD NAMES lvp_icd.${CMAKE_SYSTEM_PROCESSOR}.json lvp_icd.json
    HINTS ${tools_prefix} /usr PATH_SUFFIXES share/vulkan/icd.d)

# demi_add_test(NAME COMMAND...): a test that counts as skipped when it exits with 77.
function(demi_add_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
endfunction()

# demi_add_device_test(NAME COMMAND...): a test that runs shaders on lavapipe. Each runs once, so lavapipe need neither
# optimise nor cache it. The driver's own leaks are not demi's, and demi-regress must see its crashes as crashes.
function(demi_add_device_test name)
    demi_add_test(${name} ${ARGN})
    set(environment GALLIVM_PERF=nopt MESA_SHADER_CACHE_DISABLE=true ASAN_OPTIONS=detect_leaks=0:handle_segv=0)
    if(DEMI_LAVAPIPE_ICD)
        list(APPEND environment VK_DRIVER_FILES=${DEMI_LAVAPIPE_ICD})
    endif()
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endfunction()

# demi_add_test_program(TARGET SOURCE...): a program that may use tests/support and any inner header.
function(demi_add_test_program target)
    add_executable(${target} ${ARGN})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${generated})
    target_link_libraries(${target} PRIVATE demi_test_support demi_build)
    add_dependencies(${target} demi_tables)
    demi_set_flags(${target})
endfunction()

# demi_add_check_test(NAME SOURCE...): such a program, linked to Check, as the target test_NAME and the test FOLDER/NAME.
function(demi_add_check_test name)
    demi_add_test_program(test_${name} ${ARGN})
    target_link_libraries(test_${name} PRIVATE PkgConfig::CHECK)
    get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    demi_add_test(${folder}/${name} test_${name})
endfunction()

# demi_add_skipped_test(NAME LACK): stands for tests that cannot be built here, so that they are counted.
function(demi_add_skipped_test name lack)
    demi_add_test(${name} sh -c ". \"$0\" && skip_for_lack_of \"$1\"" ${PROJECT_SOURCE_DIR}/tests/support/test.sh ${lack})
endfunction()

add_subdirectory(support)
set(DEMI_TEST_FOLDERS "" CACHE STRING "Build only these folders of tests, such as unit,threads")
string(REPLACE "," ";" chosen_folders "${DEMI_TEST_FOLDERS}")
file(GLOB lists RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    if(NOT folder STREQUAL "support" AND (NOT chosen_folders OR folder IN_LIST chosen_folders))
        add_subdirectory(${folder})
    endif()
endforeach()
