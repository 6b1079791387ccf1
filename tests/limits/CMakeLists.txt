demi_add_check_test(limits limits.c)
find_package(Threads REQUIRED)
target_link_libraries(test_limits PRIVATE Threads::Threads)
