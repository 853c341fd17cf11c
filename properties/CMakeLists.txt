find_package(rapidcheck REQUIRED CONFIG)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(mlir-plumb-properties ${sources})
target_link_libraries(mlir-plumb-properties PRIVATE plumb_triage rapidcheck GTest::gtest_main)
gtest_discover_tests(mlir-plumb-properties DISCOVERY_MODE PRE_TEST
                     PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
