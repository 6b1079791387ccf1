# A Check program for each C file here.

file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    demi_add_check_test(${name} ${source})
endforeach()
