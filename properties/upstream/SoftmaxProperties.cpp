// Laws of softmax that hold the compiled code to account without the oracle.
#include "compiler/linked/Probes.h"
#include "generators/Values.h"
#include "properties/Properties.h"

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
  Case plain = withSmallInputs(drawSoftmax());
  Case shifted = plain;
  // Far enough for exp to overflow or vanish, and still exact in bf16.
  int shift = *rc::gen::element(-120, -7, 1, 100, 120);
  for (Run &run : shifted.runs)
    for (uint64_t &bits : run.front().bits)
      bits =
          Number::ofFloat(Number{run.front().element, bits}.asFloat() + shift, run.front().element)
              .bits;
  RC_ASSERT((resultsOf(plain) == resultsOf(shifted)));
}

RC_GTEST_PROP(Softmax, KeepsNanToItsOwnRow, ()) {
  Case clean = withSmallInputs(drawSoftmax());
  Case tainted = clean;
  size_t position = *rc::gen::arbitrary<uint16_t>();
  for (Run &run : tainted.runs)
    run.front().bits[position % run.front().size()] =
        Number::ofFloat(NAN, run.front().element).bits;
  for (auto [before, after] : llvm::zip(resultsOf(clean), resultsOf(tainted)))
    for (const std::vector<size_t> &row : rowsOf(clean, after.front()))
      for (size_t i : row)
        RC_ASSERT((llvm::is_contained(row, position % after[0].size())
                       ? std::isnan(after[0].at(i).asFloat())
                       : after[0].bits[i] == before[0].bits[i]));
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
