plumb_layer(oracles USES plumb_program)
target_link_libraries(plumb_oracles PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen>)
