# Files that release 0.1.0 wrote or read. They never change: a new version of a format adds a file beside them.

demi_add_test(formats/manifest sh ${CMAKE_CURRENT_SOURCE_DIR}/manifest.sh $<TARGET_FILE:demi>)
demi_add_test(formats/cache sh ${CMAKE_CURRENT_SOURCE_DIR}/cache.sh $<TARGET_FILE:demi>)
