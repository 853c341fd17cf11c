# The command line, `main` too. A program adds plumb::subjectUnderTest().
plumb_layer(tool USES plumb_api WITHOUT "(stock|catalogue)/")
target_compile_definitions(plumb_tool PRIVATE PLUMB_VERSION="${PROJECT_VERSION}")

add_executable(mlir-plumb stock/OperatorNew.cpp stock/Subject.cpp)
target_link_libraries(mlir-plumb PRIVATE plumb_tool)

# Programs find the known list at ../share/mlir-plumb/known.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/mlir-plumb)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/corpus/known ${PROJECT_BINARY_DIR}/share/mlir-plumb/known
     SYMBOLIC)

# For this project's docs; it is not installed.
add_executable(mlir-plumb-catalogue catalogue/Main.cpp catalogue/Measure.cpp catalogue/Page.cpp)
target_link_libraries(mlir-plumb-catalogue PRIVATE plumb_api)
plumb_own_headers(mlir-plumb-catalogue)
