add_executable(mlir-plumb-floor Floor.cpp)
target_link_libraries(mlir-plumb-floor PRIVATE plumb_api)
add_executable(mlir-plumb-check-lines CheckLines.cpp)
target_link_libraries(mlir-plumb-check-lines PRIVATE plumb_api)
