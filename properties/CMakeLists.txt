plumb_layer(properties USES plumb_api rapidcheck GTest::gtest WITHOUT upstream/)

file(GLOB sources CONFIGURE_DEPENDS upstream/*.cpp)
# The tests link them once more, with faults that no plugin can plant.
add_library(upstream-properties OBJECT ${sources})
target_link_libraries(upstream-properties PUBLIC plumb_properties)
add_executable(mlir-plumb-properties)
target_link_libraries(mlir-plumb-properties PRIVATE upstream-properties)
gtest_discover_tests(mlir-plumb-properties DISCOVERY_MODE PRE_TEST
                     PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
