add_library(plumb_fuzz_target OBJECT FuzzTarget.cpp)
target_link_libraries(plumb_fuzz_target PUBLIC plumb_triage)

foreach(family Softmax Tosa Reduction)
  string(TOLOWER fuzz-${family} target)
  add_executable(${target} Fuzz${family}.cpp)
  target_link_libraries(${target} PRIVATE plumb_fuzz_target)
  target_link_options(${target} PRIVATE -fsanitize=fuzzer)
endforeach()
