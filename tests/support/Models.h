// Deep models, for tests.
#pragma once

#include <string>

namespace plumb {

/// Dense layers of width 16, each a matmul on line 3N + 2 and the given activation on the next. The
/// weights are an argument. `odd` takes the activation's place in layer `oddLayer`.
inline std::string denseLayers(int layers, const std::string &activation, int oddLayer = 0,
                               const std::string &odd = "") {
  std::string text = "!x = tensor<4x16xf32>\n!w = tensor<16x16xf32>\n"
                     "func.func @model(%x0: !x, %w: !w, %bias: !x) -> !x {\n";
  for (int layer = 1; layer <= layers; ++layer) {
    std::string n = std::to_string(layer);
    text += "\n%y" + n + " = linalg.matmul ins(%x" + std::to_string(layer - 1) +
            ", %w : !x, !w) outs(%bias : !x) -> !x\n%x" + n + " = " +
            (layer == oddLayer ? odd : activation) + " %y" + n + " : !x\n";
  }
  return text + "return %x" + std::to_string(layers) + " : !x\n}\n";
}

} // namespace plumb
