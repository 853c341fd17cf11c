add_subdirectory(downstream)
add_subdirectory(plugin)
