// Faults to plant, and cases that they act on. A test that needs a bug takes one of these, since a
// bug of MLIR's may be fixed any day.
#pragma once

#include <string>

namespace plumb {

/// The flag that loads tests/planted/, for `mlir-plumb` and for `mlir-opt`.
inline const std::string kWithFaults = " --load-pass-plugin='" PLUMB_PLANTED_FAULTS "' ";

inline const std::string kCeilForFloor = "plant{fault=swap op=tosa.floor to=tosa.ceil}";
inline const std::string kExpForTanh = "plant{fault=swap op=tosa.tanh to=tosa.exp}";

/// Starts a command line, and puts `fault` inside a real pass: "cse fault=crash op=tosa.abs".
inline std::string planting(const std::string &fault) {
  return "export PLUMB_PLANT='" + fault + "'; ";
}

/// A function that applies one elementwise op, and is named after it: "floor" for `tosa.floor`.
inline std::string unaryFunction(const std::string &op) {
  return "func.func @" + op + "(%x: tensor<2xf32>) -> tensor<2xf32> {\n  %r = tosa." + op +
         " %x : (tensor<2xf32>) -> tensor<2xf32>\n  return %r : tensor<2xf32>\n}\n";
}

/// A function that returns the floor and the tanh of its argument, so it has room for two faults.
inline const std::string kFloorAndTanh =
    R"(func.func @both(%x: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %f = tosa.floor %x : (tensor<2xf32>) -> tensor<2xf32>
  %t = tosa.tanh %x : (tensor<2xf32>) -> tensor<2xf32>
  return %f, %t : tensor<2xf32>, tensor<2xf32>
}
)";

inline std::string withPipeline(const std::string &module, const std::string &pipeline) {
  return module + "\n{-# external_resources: {mlir_reproducer: {pipeline: \"builtin.module(" +
         pipeline + ")\"}} #-}\n";
}

} // namespace plumb
