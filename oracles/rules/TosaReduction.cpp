// TOSA 1.0's reduction operators, ARGMAX, MATMUL and the FFTs.
#include "oracles/FloatArithmetic.h"
#include "oracles/Layout.h"
#include "oracles/Reductions.h"
#include "oracles/rules/TosaOps.h"

#include "llvm/ADT/STLExtras.h"

#include <bit>
#include <numbers>

namespace plumb {
namespace {

using Row = ArrayRef<AcceptableSet>;

SetTensor alongAxis(const OpCall &op, RowFunction reduce) {
  require(!op[0].sets.empty(), "a dimension of size 0");
  op.frame.fuel().spendElements(std::ssize(op[0].sets));
  return reduceRows(op[0], op.node.integer("axis"), op.element(), reduce);
}

/// REDUCE_SUM is a dot product with ones. bf16 accumulates in f32.
SetTensor reduceSum(const OpCall &op) {
  Element element = op.element();
  const TosaAccumulator empty(element, element == Element::BF16 ? Element::F32 : element, element,
                              0, 0);
  AcceptableSet one = AcceptableSet::of(Number::ofWhole(1, element));
  if (int64_t axis = op.node.integer("axis"); isDense(op, std::ssize(op[0].sets)) && axis >= 0 &&
                                              axis < op[0].rank() && element != Element::I1) {
    SetTensor terms = tosaFactors(op[0], 0);
    Shape shape = terms.shape;
    int64_t length = std::exchange(shape[axis], 1);
    int64_t inner = stridesOf(shape)[axis];
    Contraction contraction{.left = terms.sets,
                            .right = one,
                            .loops = {{elementCount(shape) / inner, length * inner, 0, inner},
                                      {inner, 1, 0, 1},
                                      {length, inner, 0, 0}}};
    if (auto result = tosaDenseProduct(op, shape, contraction, [&](int64_t, const DotProduct &dot) {
          TosaAccumulator total = empty;
          return total.addProducts(dot) ? std::optional(total.result()) : std::nullopt;
        }))
      return std::move(*result);
  }
  return alongAxis(op, [&](Row row) {
    TosaAccumulator total = empty;
    for (const AcceptableSet &term : row)
      total.addBias(term);
    return total.result();
  });
}

/// The ways in which ARGMAX may rank `a` against `b`. NaN ranks highest when it
/// propagates, lowest when it is ignored, and level with another NaN.
unsigned ranking(const AcceptableSet &a, const AcceptableSet &b, Element element, NanMode mode) {
  if (!isFloat(element))
    return (a.ints().lo < b.ints().hi ? Less : 0) | (a.ints().hi > b.ints().lo ? Greater : 0) |
           (isEqual(asSigned(a.ints()), asSigned(b.ints())).mayBeTrue() ? Equal : 0);
  FloatSet x = a.floats().flushed(element);
  FloatSet y = b.floats().flushed(element);
  unsigned ways = possibleOrderings(x, y) & ~Unordered;
  if (x.has(FloatSet::NaN) && y.has(FloatSet::NaN))
    ways |= Equal;
  if (x.has(FloatSet::NaN) && !y.isWithin(FloatSet::NaN))
    ways |= mode == NanMode::Propagate ? Greater : Less;
  if (y.has(FloatSet::NaN) && !x.isWithin(FloatSet::NaN))
    ways |= mode == NanMode::Propagate ? Less : Greater;
  return ways;
}

/// An index may win if its element may beat all before it and match all after.
IntRange firstGreatest(Row row, Element element, NanMode mode) {
  SmallVector<size_t> contenders;
  for (size_t i = 0; i < row.size(); ++i) {
    auto beats = [&](size_t earlier) { return ranking(row[i], row[earlier], element, mode); };
    llvm::erase_if(contenders, [&](size_t earlier) { return beats(earlier) == Greater; });
    if (llvm::all_of(contenders, [&](size_t earlier) { return (beats(earlier) & Greater) != 0; }))
      contenders.push_back(i);
  }
  return {static_cast<int64_t>(contenders.front()), static_cast<int64_t>(contenders.back())};
}

SetTensor argmax(const OpCall &op) {
  SetTensor indices = alongAxis(op, [&](Row row) {
    return checked(asSigned(firstGreatest(row, op[0].element, nanModeOf(op))), op.element());
  });
  indices.shape.erase(indices.shape.begin() + op.node.integer("axis"));
  return indices;
}

/// MATMUL casts its operands to the result's type. Outside the profiles that type may be narrower,
/// and a factor may then be rounded, or overflow.
SetTensor matmulFactors(const SetTensor &x, Element result) {
  if (!isFloat(result) || !isFloat(x.element) || x.element == result ||
      bitWidth(x.element) < bitWidth(result))
    return x;
  return mapSets(x, x.element, [&](const AcceptableSet &set) {
    FloatSet factor =
        mapExactly(set.floats(), [&](double value) { return roundTo(value, result); });
    factor.join(set.floats());
    return factor;
  });
}

SetTensor matmul(const OpCall &op) {
  SetTensor a = matmulFactors(op[0], op.element());
  SetTensor b = matmulFactors(op[1], op.element());
  require(a.rank() == 3 && b.rank() == 3 && a.shape[0] == b.shape[0] && a.shape[2] == b.shape[1] &&
              !a.sets.empty(),
          "operands whose sizes disagree");
  int64_t aZero = zeroPoint(op, 2);
  int64_t bZero = zeroPoint(op, 3);
  const TosaAccumulator empty(a.element, op.element(), op.element(), aZero, bZero);
  Shape shape = {a.shape[0], a.shape[1], b.shape[2]};
  int64_t products = elementCount({std::ssize(a.sets), b.shape[2]});
  if (isDense(op, products)) {
    auto [batches, rows, terms, columns] = std::array{shape[0], shape[1], a.shape[2], shape[2]};
    SetTensor left = tosaFactors(a, aZero);
    SetTensor right = tosaFactors(b, bZero);
    Contraction contraction{.left = left.sets,
                            .right = right.sets,
                            .loops = {{batches, rows * terms, terms * columns, rows * columns},
                                      {rows, terms, 0, columns},
                                      {columns, 0, 1, 1},
                                      {terms, 1, columns, 0}}};
    if (auto result = tosaDenseProduct(op, shape, contraction, [&](int64_t, const DotProduct &dot) {
          TosaAccumulator total = empty;
          return total.addProducts(dot) ? std::optional(total.result()) : std::nullopt;
        }))
      return std::move(*result);
  }
  op.frame.fuel().spendElements(products);
  return tabulate(op.element(), shape, [&](const Shape &at) {
    TosaAccumulator total = empty;
    for (int64_t c = 0; c < a.shape[2]; ++c)
      total.addProduct(a.at({at[0], at[1], c}), b.at({at[0], c, at[2]}));
    return total.result();
  });
}

/// FFT2D and RFFT2D: each output is a dot product with sines and cosines.
Results fourier(const OpCall &op) {
  bool complex = op.node.operands.size() == 2;
  const SetTensor &real = op[0];
  require(real.rank() == 3 && (!complex || op[1].shape == real.shape) && isFloat(real.element),
          "operands whose shapes disagree");
  int64_t height = real.shape[1];
  int64_t width = real.shape[2];
  require(std::has_single_bit<uint64_t>(height) && std::has_single_bit<uint64_t>(width),
          "a size that is no power of two");
  double turn = (op.node.integer("inverse") != 0 ? -2 : 2) * std::numbers::pi;
  double largest = boundFactor(op, op.node.operands.size());
  auto output = [&](bool imaginary) {
    op.frame.fuel().spendElements(
        elementCount({std::ssize(real.sets), height, complex ? 2 * width : width / 2 + 1}));
    return tabulate(
        op.element(), {real.shape[0], height, complex ? width : width / 2 + 1},
        [&](const Shape &at) {
          TosaDotProduct dot(real.element, real.element, real.element);
          for (int64_t y = 0; y < height; ++y)
            for (int64_t x = 0; x < width; ++x) {
              double angle =
                  turn * (static_cast<double>(y * at[1] % height) / static_cast<double>(height) +
                          static_cast<double>(x * at[2] % width) / static_cast<double>(width));
              // The pseudocode computes the angle, of up to two turns, in the
              // element type: its weights err by that much, even where they are 0.
              Real drift = 2 * std::abs(angle) * formatOf(real.element).epsilon;
              auto weight = [&](double exact) {
                return bounded(exact - drift, exact + drift, {real.element});
              };
              const FloatSet &value = real.at({at[0], y, x}).floats();
              FloatSet factor = weight(imaginary ? -std::sin(angle) : std::cos(angle));
              // RFFT2D may skip a product with a sine that is exactly 0: at whole half turns.
              if (!complex && imaginary &&
                  2 * (y * at[1] % height * width + x * at[2] % width * height) %
                          (height * width) ==
                      0)
                dot.addOptionalProduct(value, factor, largest);
              else
                dot.addProduct(value, factor, largest);
              if (complex)
                dot.addProduct(op[1].at({at[0], y, x}).floats(),
                               weight(imaginary ? std::cos(angle) : std::sin(angle)), largest);
            }
          return dot.total();
        });
  };
  return {output(false), output(true)};
}

} // namespace

void addTosaReductionRules(RuleTable &table) {
  table.add("tosa.reduce_sum", {kTosaWide}, Knows{{"axis", Role::Axis}}, reduceSum);
  table.add("tosa.reduce_product", {kTosaFloats}, Knows{{"axis", Role::Axis}},
            [](const OpCall &op) {
              return alongAxis(op, [&](Row row) {
                return isFloat(op.element()) ? tosaProduct(op.element(), row)
                                             : reduceInAnyOrder(Combiner::MulI, op.element(), row);
              });
            });
  for (auto [name, pick] :
       {std::pair{"tosa.reduce_max", &tosaMaximum}, {"tosa.reduce_min", &tosaMinimum}})
    table.add(name, {kTosaNumbers}, Knows{{"axis", Role::Axis}, {"nan_mode", Role::NaNMode}},
              [pick](const OpCall &op) {
                NanMode mode = nanModeOf(op);
                return alongAxis(op, [&](Row row) {
                  AcceptableSet result = row.front();
                  for (const AcceptableSet &value : row)
                    result = pick(result, value, op.element(), mode);
                  return result;
                });
              });
  for (auto [name, combiner] :
       {std::pair{"tosa.reduce_all", Combiner::AndI}, {"tosa.reduce_any", Combiner::OrI}})
    table.add(name, {kBool}, Knows{{"axis", Role::Axis}}, [combiner](const OpCall &op) {
      if (op.element() != Element::I1)
        unsupported("operands that are not boolean");
      return alongAxis(op, [&](Row row) { return reduceInAnyOrder(combiner, Element::I1, row); });
    });
  table.add("tosa.argmax", {kTosaNarrow}, Knows{{"axis", Role::Axis}, {"nan_mode", Role::NaNMode}},
            argmax);
  table.add("tosa.matmul", {kTosaNarrow, 2, "tosa-to-linalg-named"}, matmul);
  table.add("tosa.fft2d", {{Element::F32}}, Knows{{"inverse", Role::Flag}, "local_bound"}, fourier);
  table.add("tosa.rfft2d", {{Element::F32}}, Knows{"local_bound"}, fourier);
  table.mark(Form::Search, {"tosa.argmax"});
}

} // namespace plumb
