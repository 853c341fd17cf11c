// The oracle's time for one run of a large op, beside one plain Eigen f64 product of the same size.
#include "generators/Values.h"
#include "harness/Judge.h"
#include "harness/Reading.h"
#include "process/Heap.h"

#include "llvm/Support/FormatVariadic.h"

#include <Eigen/Core>
#include <ctime>

using namespace plumb;

namespace {

struct Layer {
  const char *name;
  /// Of the product that it comes to.
  Eigen::Index rows, terms, columns;
  const char *function;
};

constexpr std::array<Layer, 4> kLayers = {{
    {"linalg.matmul 256x256x256", 256, 256, 256, R"(!t = tensor<256x256xf32>
func.func @f(%a: !t, %b: !t, %c: !t) -> !t {
  %r = linalg.matmul ins(%a, %b : !t, !t) outs(%c : !t) -> !t
  return %r : !t
})"},
    {"tosa.matmul 256x256x256", 256, 256, 256, R"(!t = tensor<1x256x256xf32>
func.func @f(%a: !t, %b: !t) -> !t {
  %z = arith.constant dense<0.0> : tensor<1xf32>
  %r = tosa.matmul %a, %b, %z, %z : (!t, !t, tensor<1xf32>, tensor<1xf32>) -> !t
  return %r : !t
})"},
    {"linalg.matmul 128x768x768", 128, 768, 768, R"(!t = tensor<128x768xf32>
func.func @f(%a: !t, %b: tensor<768x768xf32>, %c: !t) -> !t {
  %r = linalg.matmul ins(%a, %b : !t, tensor<768x768xf32>) outs(%c : !t) -> !t
  return %r : !t
})"},
    {"tosa.conv2d 56x56x64, 3x3", 3136, 576, 64, R"(!t = tensor<1x56x56x64xf32>
func.func @f(%x: !t, %w: tensor<64x3x3x64xf32>) -> !t {
  %z = arith.constant dense<0.0> : tensor<1xf32>
  %r = tosa.conv2d %x, %w, %z, %z, %z {acc_type = f32, dilation = array<i64: 1, 1>,
       pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>}
     : (!t, tensor<64x3x3x64xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> !t
  return %r : !t
})"},
}};

/// The least CPU time of a few tries.
double millisecondsOf(llvm::function_ref<void()> work) {
  std::clock_t least = std::numeric_limits<std::clock_t>::max();
  for (int tries = 0; tries < 7; ++tries) {
    std::clock_t start = std::clock();
    work();
    least = std::min(least, std::clock() - start);
  }
  return 1000.0 * static_cast<double>(least) / CLOCKS_PER_SEC;
}

} // namespace

int main() {
  Judge judge;
  // As `check` does.
  keepFreedMemory();
  Random random(1);
  llvm::outs() << "| Op | Oracle, ms | Eigen, ms | Ratio |\n|---|---|---|---|\n";
  for (const Layer &layer : kLayers) {
    Case testCase = readFile(judge, {layer.name, layer.function}).cases.at(0);
    Run run;
    for (const Type &type : testCase.function.argumentTypes())
      run.push_back(drawTensor(random, type.element, type.shape, Palette::Ordinary));
    bool isSound = true;
    double oracle = millisecondsOf([&] { isSound &= !evaluate(testCase, run).refusal; });
    Eigen::MatrixXd a = Eigen::MatrixXd::Random(layer.rows, layer.terms);
    Eigen::MatrixXd b = Eigen::MatrixXd::Random(layer.terms, layer.columns);
    Eigen::MatrixXd c(layer.rows, layer.columns);
    double eigen = millisecondsOf([&] {
      c.noalias() = a * b;
      isSound &= c.allFinite();
    });
    if (!isSound)
      return 1;
    llvm::outs() << llvm::formatv("| {0} | {1:F1} | {2:F1} | {3:F1} |\n", layer.name, oracle, eigen,
                                  oracle / eigen);
  }
}
