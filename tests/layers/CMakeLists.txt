# Which folder may include which.

demi_add_test(layers/includes sh ${CMAKE_CURRENT_SOURCE_DIR}/includes.sh ${PROJECT_SOURCE_DIR})
