plumb_layer(api USES plumb_campaign)
target_include_directories(plumb_api PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_compile_features(plumb_api INTERFACE cxx_std_17)
