# A test for each file in the folders here, and in examples/, whose suffix is a stage. Other files are there to be included.

file(GLOB runner_sources CONFIGURE_DEPENDS *.c)
demi_add_test_program(run_shader ${runner_sources})

file(GLOB shaders CONFIGURE_DEPENDS */*.* ${PROJECT_SOURCE_DIR}/examples/*.*)
list(FILTER shaders INCLUDE REGEX
     "\\.(vert|tesc|tese|geom|frag|comp|task|mesh|rgen|rint|rahit|rchit|rmiss|rcall)(\\.glsl)?$")
foreach(shader IN LISTS shaders)
    get_filename_component(file ${shader} NAME)
    get_filename_component(folder ${shader} DIRECTORY)
    string(REGEX REPLACE "^.*/" "" group ${folder})
    demi_add_test(shaders/${group}/${file} run_shader $<TARGET_FILE:demi> ${file})
    set_tests_properties(shaders/${group}/${file} PROPERTIES WORKING_DIRECTORY ${folder})
endforeach()
