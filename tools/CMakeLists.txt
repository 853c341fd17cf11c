add_executable(mlir-plumb CampaignCommands.cpp Check.cpp Checker.cpp Heartbeat.cpp Main.cpp
                          OperatorNew.cpp Options.cpp Reduce.cpp)
plumb_own_headers(mlir-plumb)
target_link_libraries(mlir-plumb PRIVATE plumb_api)
target_compile_definitions(mlir-plumb PRIVATE PLUMB_VERSION="${PROJECT_VERSION}")

# Programs find the known list at ../share/mlir-plumb/known.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/mlir-plumb)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/corpus/known ${PROJECT_BINARY_DIR}/share/mlir-plumb/known
     SYMBOLIC)

# For this project's docs; it is not installed.
add_executable(mlir-plumb-catalogue Catalogue.cpp)
target_link_libraries(mlir-plumb-catalogue PRIVATE plumb_api)
