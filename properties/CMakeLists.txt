plumb_layer(properties USES plumb_api rapidcheck GTest::gtest WITHOUT upstream/)

file(GLOB sources CONFIGURE_DEPENDS upstream/*.cpp)
add_executable(mlir-plumb-properties ${sources})
target_link_libraries(mlir-plumb-properties PRIVATE plumb_properties)
gtest_discover_tests(mlir-plumb-properties DISCOVERY_MODE PRE_TEST
                     PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
