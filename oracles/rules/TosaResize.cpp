// TOSA 1.0's RESIZE.
#include "oracles/rules/TosaOps.h"

#include "llvm/Support/MathExtras.h"

namespace plumb {
namespace {

/// Where an output row or column of RESIZE falls in the input.
struct Sample {
  std::array<int64_t, 2> neighbours;
  /// Of each neighbour, in units of the scale's numerator.
  std::array<int64_t, 2> weights;

  Sample(int64_t position, int64_t numerator, int64_t size) {
    int64_t below = llvm::divideFloorSigned(position, numerator);
    int64_t rest = position - below * numerator;
    neighbours = {std::max<int64_t>(below, 0), std::min(below + 1, size - 1)};
    weights = {numerator - rest, rest};
  }
  /// By the exact distance, and by the pseudocode's, which is computed in a float `element`.
  std::array<int64_t, 2> nearest(Element element) const {
    int64_t exact = neighbours[weights[1] >= weights[0] ? 1 : 0];
    if (!isFloat(element))
      return {exact, exact};
    Real rest = roundTo(static_cast<Real>(weights[1]), element);
    Real unit = roundTo(static_cast<Real>(weights[0] + weights[1]), element);
    return {exact, neighbours[roundTo(rest / unit, element) >= 0.5 ? 1 : 0]};
  }
};

AcceptableSet interpolate(const SetTensor &input, const Shape &at, const Sample &y, const Sample &x,
                          Element element, double largest) {
  WideRange integers{0, 0};
  Real lo = 0;
  Real hi = 0;
  auto unit = static_cast<Real>((y.weights[0] + y.weights[1]) * (x.weights[0] + x.weights[1]));
  for (size_t corner = 0; corner < 4; ++corner) {
    const AcceptableSet &value =
        input.at({at[0], y.neighbours[corner / 2], x.neighbours[corner % 2], at[3]});
    int64_t weight = y.weights[corner / 2] * x.weights[corner % 2];
    if (!isFloat(element)) {
      integers = integers + asSigned(value.ints()) * WideRange{weight, weight};
    } else if (std::isfinite(largest)) {
      lo += value.floats().finiteLo() * static_cast<Real>(weight) / unit;
      hi += value.floats().finiteHi() * static_cast<Real>(weight) / unit;
    }
  }
  if (!isFloat(element))
    return checked(integers, element);
  const FloatFormat &format = formatOf(element);
  Real error = std::max(20 * format.epsilon * std::max(largest, format.minNormal), 0.006 * largest);
  return std::isfinite(error) ? bounded(lo - error, hi + error, {element, true})
                              : FloatSet::anything();
}

SetTensor resize(const OpCall &op) {
  const SetTensor &input = op[0];
  Shape scale = op[1].exactInts();
  Shape offset = op[2].exactInts();
  Shape border = op[3].exactInts();
  require(input.rank() == 4 && !input.sets.empty(),
          "an input of the wrong rank, or with no elements");
  Shape shape = input.shape;
  for (size_t i = 0; i < 2; ++i) {
    int64_t up = scale[2 * i];
    int64_t down = scale[2 * i + 1];
    require(up > 0 && down > 0 && up <= 2048 && down < 16 * up && offset[i] >= -up &&
                offset[i] < 16 * up && border[i] >= -16 * up && border[i] < up,
            "a scale, offset or border out of range");
    int64_t span = (shape[i + 1] - 1) * up - offset[i] + border[i];
    require(span >= 0 && span % down == 0, "a scale that does not divide the input");
    shape[i + 1] = span / down + 1;
  }
  op.frame.fuel().spendElements(std::ssize(input.sets));
  double largest = boundFactor(op);
  return tabulate(op.element(), shape, [&](const Shape &at) {
    Sample y(at[1] * scale[1] + offset[0], scale[0], input.shape[1]);
    Sample x(at[2] * scale[3] + offset[1], scale[2], input.shape[2]);
    if (op.node.word("mode") == "BILINEAR")
      return interpolate(input, at, y, x, op.element(), largest);
    auto rows = y.nearest(op.element());
    auto columns = x.nearest(op.element());
    AcceptableSet nearest = input.at({at[0], rows[0], columns[0], at[3]});
    for (int64_t row : rows)
      for (int64_t column : columns)
        nearest = nearest.joined(input.at({at[0], row, column, at[3]}));
    return mayFlush(nearest, op.element());
  });
}

} // namespace

void addTosaResizeRule(RuleTable &table) {
  table.add("tosa.resize", {kTosaNarrow, kNoParameters, "tosa-to-linalg", true},
            Knows{{"mode", Role::Mode}}, resize);
}

} // namespace plumb
