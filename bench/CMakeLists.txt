add_executable(mlir-plumb-floor Floor.cpp)
target_link_libraries(mlir-plumb-floor PRIVATE plumb_api)
