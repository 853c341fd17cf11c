// Laws of softmax that hold the compiled code to account without the oracle.
#include "compiler/linked/Probes.h"
#include "generators/Values.h"
#include "properties/Generators.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {

PLUMB_WIRE_FIELDS(ReifiedShape, isAttribute, returningSizes)

namespace {

/// One `linalg.softmax` of the function's first argument.
Case drawSoftmax() {
  auto isPlain = [](const Case &testCase) {
    const Block &body = testCase.function.body;
    return body.ops().size() == 1 && body.nodes.front().name == "linalg.softmax" &&
           body.nodes.front().operands.front() == body.arguments.front();
  };
  return *rc::gen::suchThat(
      generatedCases({{Family::Softmax}, {{"linalg.softmax"}}, Target::Cpu, std::vector<Step>()}),
      isPlain);
}

/// The offsets of the elements in each row of a softmax's operand.
std::vector<std::vector<size_t>> rowsOf(const Case &testCase, const Tensor &tensor) {
  int64_t dimension = testCase.function.body.nodes.front().integer("dimension");
  std::map<Shape, std::vector<size_t>> byIndex;
  for (size_t i = 0; i < tensor.size(); ++i) {
    Shape index = indexAt(static_cast<int64_t>(i), tensor.shape);
    index[dimension] = 0;
    byIndex[index].push_back(i);
  }
  auto rows = llvm::make_second_range(byIndex);
  return {rows.begin(), rows.end()};
}

/// Gives the softmax multiples of 1/2 up to 3, to which a shift adds exactly.
Case withSmallInputs(Case testCase) {
  Random random(*rc::gen::arbitrary<uint32_t>());
  for (Run &run : testCase.runs)
    run.front() = drawTensor(random, run.front().element, run.front().shape, Palette::Ties);
  return testCase;
}

/// A softmax of small inputs, in which each run is followed by one that `change` makes of it. Being
/// one case, it is printed with both.
Case drawPairsOfRuns(const std::function<void(Tensor &)> &change) {
  return *rc::gen::map(rc::gen::exec([] { return withSmallInputs(drawSoftmax()); }),
                       [=](Case testCase) {
                         for (const Run &run : std::exchange(testCase.runs, {})) {
                           testCase.runs.insert(testCase.runs.end(), 2, run);
                           change(testCase.runs.back().front());
                         }
                         return testCase;
                       });
}

RC_GTEST_PROP(Softmax, RowsSumToOne, ()) {
  Case testCase = drawSoftmax();
  for (auto [run, results] : llvm::zip(testCase.runs, resultsOf(testCase)))
    for (const std::vector<size_t> &row : rowsOf(testCase, run.front())) {
      if (llvm::any_of(row, [&](size_t i) { return !std::isfinite(run[0].at(i).asFloat()); }))
        continue;
      Real sum = 0;
      for (size_t i : row)
        sum += results[0].at(i).asFloat();
      // Half an epsilon for each addition in the divisor, and for the division.
      RC_ASSERT(std::abs(sum - 1) <=
                static_cast<double>(row.size() + 1) * formatOf(run[0].element).epsilon / 2);
    }
}

RC_GTEST_PROP(Softmax, IgnoresAShift, ()) {
  // Far enough for exp to overflow or vanish, and still exact in bf16.
  int shift = *rc::gen::element(-120, -7, 1, 100, 120).as("shift");
  std::vector<plumb::Run> results = resultsOf(drawPairsOfRuns([=](Tensor &input) {
    for (uint64_t &bits : input.bits)
      bits = Number::ofFloat(Number{input.element, bits}.asFloat() + shift, input.element).bits;
  }));
  for (size_t run = 0; run < results.size(); run += 2)
    RC_ASSERT((results[run] == results[run + 1]));
}

RC_GTEST_PROP(Softmax, KeepsNanToItsOwnRow, ()) {
  size_t position = *rc::gen::arbitrary<uint16_t>().as("position");
  Case testCase = drawPairsOfRuns([=](Tensor &input) {
    input.bits[position % input.size()] = Number::ofFloat(NAN, input.element).bits;
  });
  std::vector<plumb::Run> results = resultsOf(testCase);
  for (size_t run = 0; run < results.size(); run += 2) {
    const Tensor &before = results[run].front();
    const Tensor &after = results[run + 1].front();
    for (const std::vector<size_t> &row : rowsOf(testCase, after))
      for (size_t i : row)
        RC_ASSERT((llvm::is_contained(row, position % after.size())
                       ? std::isnan(after.at(i).asFloat())
                       : after.bits[i] == before.bits[i]));
  }
}

RC_GTEST_PROP(Softmax, ReifiedShapeIsTheRunTimeShape, ()) {
  Case testCase = drawSoftmax();
  ReifiedShape reified = probe(probeResultShape, testCase);
  RC_ASSERT(reified.returningSizes.has_value());
  Shape input = testCase.function.argumentTypes().front().shape;
  Shape result = testCase.function.resultTypes().front().shape;
  RC_ASSERT(reified.isAttribute.size() == result.size());
  // Where the two types differ, the interface does not say which one decides.
  for (auto [isAttribute, inputSize, resultSize] : llvm::zip(reified.isAttribute, input, result))
    RC_ASSERT(inputSize != resultSize || (isAttribute != 0) == (resultSize != kDynamic));
  for (auto [run, sizes] : llvm::zip(testCase.runs, resultsOf(*reified.returningSizes)))
    for (auto [size, expected] : llvm::zip(sizes, run.front().shape))
      RC_ASSERT(size.at(0).asInt() == expected);
}

} // namespace
} // namespace plumb
