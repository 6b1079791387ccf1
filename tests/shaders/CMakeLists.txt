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

# The runner itself: it must fail, and name each line of a file whose claims are all false.
demi_add_test(shaders/false_claims sh -c "\"$0\" \"$1\" false_claims.glsl || echo refused"
              $<TARGET_FILE:run_shader> $<TARGET_FILE:demi>)
set_tests_properties(shaders/false_claims PROPERTIES WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    PASS_REGULAR_EXPRESSION ":3: .*:4: .*:5: .*:2: .*exits with 0.*:2: .*spirv-val.*:12: .*:13: .*:7: .*:8: .*:9: .*:10: .*:11: .*without the extension.*refused")

demi_add_test(shaders/every_extension sh ${CMAKE_CURRENT_SOURCE_DIR}/every_extension.sh $<TARGET_FILE:demi>)
