// Checks that the values of the Eigen reference lie inside the oracle's acceptable sets, at sizes
// both below and above those at which the oracle switches to dense products.
#include "generators/Values.h"
#include "oracles/Comparison.h"
#include "oracles/reference/Points.h"
#include "properties/Properties.h"

#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

using llvm::formatv;
using reference::Points;

/// One op on drawn inputs.
class OneOp {
public:
  int64_t size(int64_t most) { return random.between(1, most); }
  std::string type(ArrayRef<int64_t> shape) const { return Type::tensor(element, shape).text(); }

  /// The next argument: %0, %1 and so on.
  Points input(const Shape &shape) {
    Tensor &tensor = run.emplace_back(drawTensor(random, element, shape, drawPalette(random)));
    Points points{{shape.begin(), shape.end()}};
    for (size_t i = 0; i < tensor.size(); ++i)
      points.values.push_back(tensor.at(i).asFloat());
    return points;
  }

  /// `body` defines %r. It may use `!in0`, `!in1` and `!out` for the types, %init for a result of
  /// zeros, and %zero for a tensor of one.
  void assertHolds(const std::string &body, const Points &expected) {
    std::string text = "!out = " + type(expected.shape) + "\n!one = " + type({1}) + "\n";
    std::string arguments;
    for (auto [i, tensor] : llvm::enumerate(run)) {
      text += formatv("!in{0} = {1}\n", i, type(tensor.shape));
      arguments += formatv("{0}%{1}: !in{1}", i > 0 ? ", " : "", i);
    }
    text += "func.func @f(" + arguments +
            ") -> !out {\n%init = arith.constant dense<0.0> : !out\n"
            "%zero = arith.constant dense<0.0> : !one\n" +
            body + "\nreturn %r : !out\n}\n";
    RC_LOG() << text;
    FileRead read = readFile(sharedJudge(), {"drawn", text});
    RC_ASSERT(read.error.empty());
    Evaluation evaluation = evaluate(read.cases.front(), run);
    RC_ASSERT(!evaluation.refusal);
    RC_ASSERT(evaluation.result(0).sets.size() == expected.values.size());
    for (auto [set, value] : llvm::zip(evaluation.result(0).sets, expected.values)) {
      // A set holds what may be kept in a wider type, and what that rounds to.
      if (set.floats().withEitherZero().contains(value) ||
          compareElement(set, Number::ofFloat(value, element)) != Verdict::WrongResult)
        continue;
      RC_FAIL(formatv("{0} is outside {1}", Number::ofFloat(value, Element::F64).readable(),
                      set.text(element))
                  .str());
    }
  }

  Random random{*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<uint32_t>())};
  Element element =
      random.pick({Element::F16, Element::BF16, Element::F32, Element::F32, Element::F64});
  bool isTosa = element != Element::F64 && element != Element::BF16 && random.chance(0.5);

private:
  Run run;
};

RC_GTEST_PROP(Reference, MatmulIsInsideItsSets, ()) {
  OneOp op;
  int64_t batches = op.size(2);
  int64_t terms = op.size(60);
  Points a = op.input({batches, op.size(30), terms});
  Points b = op.input({batches, terms, op.size(30)});
  op.assertHolds(
      op.isTosa ? "%r = tosa.matmul %0, %1, %zero, %zero : (!in0, !in1, !one, !one) -> !out"
                : "%r = linalg.batch_matmul ins(%0, %1 : !in0, !in1) outs(%init : !out) -> !out",
      reference::matmul(a, b));
}

RC_GTEST_PROP(Reference, ConvolutionIsInsideItsSets, ()) {
  OneOp op;
  std::array strides = {op.size(3), op.size(2)};
  std::array dilations = {op.size(2), op.size(3)};
  Shape filters = {op.size(10), op.size(3), op.size(4), op.size(12)};
  Shape image = {op.size(2), 0, 0, filters[3]};
  for (size_t i = 0; i < 2; ++i)
    image[i + 1] = (op.size(9) - 1) * strides[i] + (filters[i + 1] - 1) * dilations[i] + 1;
  Points x = op.input(image);
  Points w = op.input(filters);
  op.assertHolds(formatv(/*Validate=*/false,
                         op.isTosa
                             ? "%r = tosa.conv2d %0, %1, %zero, %zero, %zero {{stride = array<i64: "
                               "{0}, {1}>, dilation = array<i64: {2}, {3}>, pad = array<i64: 0, 0, "
                               "0, 0>, acc_type = f32} : (!in0, !in1, !one, !one, !one) -> !out"
                             : "%r = linalg.conv_2d_nhwc_fhwc {{strides = dense<[{0}, {1}]> : "
                               "vector<2xi64>, dilations = dense<[{2}, {3}]> : vector<2xi64>} "
                               "ins(%0, %1 : !in0, !in1) outs(%init : !out) -> !out",
                         strides[0], strides[1], dilations[0], dilations[1]),
                 reference::convolution(x, w, strides, dilations));
}

RC_GTEST_PROP(Reference, ReduceIsInsideItsSets, ()) {
  using enum reference::Reduction;
  OneOp op;
  auto [reduction, tosaName, arithName, identity] =
      op.random.pick<std::tuple<reference::Reduction, StringRef, StringRef, double>>(
          {{Sum, "sum", "addf", 0},
           {Sum, "sum", "addf", 0},
           {Product, "product", "mulf", 1},
           {Maximum, "max", "maximumf", -HUGE_VAL},
           {Minimum, "min", "minimumf", HUGE_VAL}});
  // A longer product leaves the reference's own range.
  int64_t longest = reduction == Product ? 8 : 45;
  int64_t axis = op.size(3) - 1;
  Points expected = reference::reduce(
      op.input({op.size(longest), op.size(longest), op.size(longest)}), axis, reduction);
  if (op.isTosa)
    return op.assertHolds(
        formatv("%r = tosa.reduce_{0} %0 {{axis = {1} : i32} : (!in0) -> !out", tosaName, axis),
        expected);
  expected.shape.erase(expected.shape.begin() + axis);
  op.assertHolds(formatv("%start = arith.constant dense<{0}> : !out\n%r = linalg.reduce "
                         "{{arith.{1}} ins(%0 : !in0) outs(%start : !out) dimensions = [{2}]",
                         Number::ofFloat(identity, op.element).literal(), arithName, axis),
                 expected);
}

RC_GTEST_PROP(Reference, SoftmaxIsInsideItsSets, ()) {
  OneOp op;
  int64_t axis = op.size(2) - 1;
  op.assertHolds(
      formatv("%r = linalg.softmax dimension({0}) ins(%0 : !in0) outs(%init : !out) -> !out", axis),
      reference::softmax(op.input({op.size(40), op.size(40)}), axis));
}

} // namespace
} // namespace plumb
