// Random orders, wider intermediates and fused multiply-adds must all land
// inside the acceptable set.
#include "generators/Values.h"
#include "oracles/FloatFunctions.h"
#include "oracles/Reductions.h"

#include <gtest/gtest.h>

namespace plumb {
namespace {

constexpr int kTrials = 3000;

/// A machine that rounds each result to the element type or, at random, to a
/// wider one.
struct Machine {
  Random &random;
  Element element;
  bool widens = random.chance(0.5);

  double round(Real exact) const {
    return roundTo(exact, widens && random.chance(0.5) ? std::max(element, Element::F32) : element);
  }

  /// Combines random pairs until one value is left.
  template <typename Op>
  Number reduce(std::vector<double> values, Op op) const {
    while (values.size() > 1) {
      random.shuffle(values);
      double last = values.back();
      values.pop_back();
      values.back() = element == Element::F64 ? op(values.back(), last)
                                              : round(op(Real{values.back()}, Real{last}));
    }
    return Number::ofFloat(values.front(), element);
  }
};

struct Row {
  Tensor tensor;
  std::vector<double> values;
  SmallVector<AcceptableSet, 1> sets;

  Row(Random &random, Element element, int64_t length)
      : tensor(drawTensor(random, element, {length}, drawPalette(random))),
        sets(SetTensor::of(tensor).sets) {
    for (size_t i = 0; i < tensor.size(); ++i)
      values.push_back(tensor.at(i).asFloat());
  }
};

class Soundness : public testing::TestWithParam<Element> {
protected:
  Random random{bitWidth(GetParam()) + uint64_t{GetParam() == Element::BF16}};
  Element element = GetParam();

  testing::AssertionResult holds(const AcceptableSet &set, Number actual, const Row &row) const {
    if (set.contains(actual))
      return testing::AssertionSuccess();
    return testing::AssertionFailure() << actual.readable() << " is not in " << set.text(element)
                                       << " for " << row.tensor.readable();
  }
};

TEST_P(Soundness, SumsAndProductsInAnyOrder) {
  for (int trial = 0; trial < kTrials; ++trial) {
    Row row(random, element, random.between(1, 14));
    AcceptableSet sum = reduceInAnyOrder(Combiner::AddF, element, row.sets);
    AcceptableSet product = reduceInAnyOrder(Combiner::MulF, element, row.sets);
    std::vector<double> seeded = row.values;
    seeded.push_back(0);
    for (int order = 0; order < 6; ++order) {
      Machine machine{random, element};
      ASSERT_TRUE(
          holds(sum, machine.reduce(order % 2 == 0 ? row.values : seeded, std::plus<>()), row));
      ASSERT_TRUE(holds(product, machine.reduce(row.values, std::multiplies<>()), row));
      if (element == Element::F64)
        continue;
      ASSERT_TRUE(holds(tosaProduct(element, row.sets),
                        machine.reduce(row.values, std::multiplies<>()), row));
    }
  }
}

TEST_P(Soundness, DotProductsWithAndWithoutFusing) {
  for (int trial = 0; trial < kTrials; ++trial) {
    Row a(random, element, random.between(1, 8));
    Row b(random, element, std::ssize(a.values));
    std::vector<AcceptableSet> terms = {FloatSet::of(0)};
    TosaDotProduct tosa(element, element, element);
    for (size_t i = 0; i < a.values.size(); ++i) {
      terms.emplace_back(multiply(a.sets[i].floats(), b.sets[i].floats(), {element}));
      tosa.addProduct(a.sets[i].floats(), b.sets[i].floats());
    }
    Machine machine{random, element};
    double total = 0;
    for (int64_t i : random.permutation(std::ssize(a.values))) {
      double product = element == Element::F64 ? a.values[i] * b.values[i]
                                               : machine.round(Real{a.values[i]} * b.values[i]);
      total = machine.round(random.chance(0.5) ? std::fma(a.values[i], b.values[i], total)
                                               : product + total);
    }
    ASSERT_TRUE(
        holds(reduceInAnyOrder(Combiner::AddF, element, terms), Number::ofFloat(total, element), a))
        << b.tensor.readable();
    if (element == Element::F64)
      continue;
    ASSERT_TRUE(holds(tosa.total(), Number::ofFloat(total, element), a)) << b.tensor.readable();
  }
}

TEST_P(Soundness, ChainsOfOpsOnSets) {
  using Step =
      std::pair<std::function<FloatSet(FloatSet, FloatSet, Precision)>, double (*)(double, double)>;
  const std::vector<Step> steps = {
      {add, [](double x, double y) { return x + y; }},
      {subtract, [](double x, double y) { return x - y; }},
      {multiply, [](double x, double y) { return x * y; }},
      {[](FloatSet x, FloatSet y, Precision p) { return divide(y, x, p); },
       [](double x, double y) { return y / x; }},
      {[](FloatSet x, FloatSet y, Precision) { return maximum(x, y, NanMode::Ignore, false); },
       [](double x, double y) { return std::fmax(x, y); }},
      {[](FloatSet x, FloatSet, Precision p) { return kExp(x, p); },
       [](double x, double) { return std::exp(x); }},
      {[](FloatSet x, FloatSet, Precision p) { return kLog(x, p); },
       [](double x, double) { return std::log(x); }},
      {[](FloatSet x, FloatSet, Precision p) { return kTanh(x, p); },
       [](double x, double) { return std::tanh(x); }},
      {[](FloatSet x, FloatSet, Precision p) { return sine(x, p); },
       [](double x, double) { return std::sin(x); }},
      {[](FloatSet x, FloatSet, Precision) { return mapExactly(x, floor); },
       [](double x, double) { return std::floor(x); }},
  };
  for (int trial = 0; trial < 4 * kTrials; ++trial) {
    Row row(random, element, 5);
    Machine machine{random, element};
    Precision precision{element, element != Element::F64 && random.chance(0.5)};
    FloatSet set = row.sets.front().floats();
    double value = row.values.front();
    for (size_t i = 1; i < row.values.size(); ++i) {
      const auto &[onSets, onValues] = random.pick(steps);
      set = onSets(set, row.sets[i].floats(), precision);
      value = i + 1 < row.values.size() && element != Element::F64
                  ? machine.round(onValues(value, row.values[i]))
                  : roundTo(onValues(value, row.values[i]), element);
      ASSERT_TRUE(set.contains(value)) << value << " is not in " << set.text(Element::F64) << " at "
                                       << i << " of " << row.tensor.readable();
    }
  }
}

TEST_P(Soundness, ALostTermIsOutsideTheSet) {
  std::vector<AcceptableSet> terms;
  for (double value : {1.25, 2.6, -0.7, 3.3})
    terms.push_back(AcceptableSet::of(Number::ofFloat(value, element)));
  AcceptableSet sum = reduceInAnyOrder(Combiner::AddF, element, terms);
  EXPECT_TRUE(sum.contains(Number::ofFloat(6.45, element)));
  EXPECT_FALSE(sum.contains(Number::ofFloat(7.15, element)));
  EXPECT_FALSE(sum.contains(Number::ofFloat(6.45 * (1 + 4 * formatOf(element).epsilon), element)));
}

INSTANTIATE_TEST_SUITE_P(Floats, Soundness,
                         testing::Values(Element::F16, Element::BF16, Element::F32, Element::F64),
                         [](const auto &info) { return nameOf(info.param).str(); });

TEST(Soundness16, AnF16SumMayStall) {
  std::vector<AcceptableSet> ones(4096, FloatSet::of(1));
  EXPECT_TRUE(reduceInAnyOrder(Combiner::AddF, Element::F16, ones).floats().contains(2048));
}

TEST(Soundness32, AReorderedSumMayOverflowEitherWay) {
  FloatSet big = FloatSet::of(3e38F);
  FloatSet sum =
      reduceInAnyOrder(Combiner::AddF, Element::F32, {big, big, big.negated(), big.negated()})
          .floats();
  for (double value : {0.0, HUGE_VAL, -HUGE_VAL, double{NAN}})
    EXPECT_TRUE(sum.contains(value)) << value;
}

} // namespace
} // namespace plumb
