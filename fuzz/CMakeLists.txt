plumb_layer(fuzzer USES plumb_api WITHOUT targets/)

foreach(name Softmax Tosa Reduction Loops Vector Spirv)
  string(TOLOWER fuzz-${name} target)
  mlir_plumb_add_fuzzer(${target} SOURCES targets/${name}.cpp)
endforeach()
