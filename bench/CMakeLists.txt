add_executable(mlir-plumb-sensitivity sensitivity/Damage.cpp sensitivity/Faults.cpp
                                      sensitivity/Main.cpp sensitivity/Planting.cpp)
target_link_libraries(mlir-plumb-sensitivity PRIVATE plumb_api)

add_executable(mlir-plumb-floor Floor.cpp)
target_link_libraries(mlir-plumb-floor PRIVATE plumb_api)

add_executable(mlir-plumb-untriaged Untriaged.cpp ../tools/OperatorNew.cpp)
target_link_libraries(mlir-plumb-untriaged PRIVATE plumb_api)
