// Laws of the reduction combiners.
#include "compiler/linked/Probes.h"
#include "oracles/Reductions.h"
#include "properties/Generators.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

// `index` is left out: it has a bug, which the known list covers.
RC_GTEST_PROP(NeutralElement, IsAnIdentityForEveryCombinerAndWidth, ()) {
  for (Element element : (kFloats | kIntegers | kBool).members())
    for (Combiner combiner : combinersFor(element)) {
      std::optional<Number> neutral = probe(probeNeutralElement, combiner, element);
      RC_LOG() << arithName(combiner).str() << " on " << nameOf(element).str() << ": "
               << (neutral ? neutral->readable() : "none") << "\n";
      RC_ASSERT(neutral.has_value());
      Number x = *numbers(element);
      AcceptableSet combined =
          combine(combiner, element, AcceptableSet::of(*neutral), AcceptableSet::of(x));
      // A sum may start from +0.0, and so lose the sign of a zero.
      bool zeroSum = combiner == Combiner::AddF && x.asFloat() == 0;
      RC_ASSERT((zeroSum ? combined.floats().isWithin(FloatSet::Zeros)
                         : combined == AcceptableSet::of(x)));
    }
}

/// The reduction of one vector, directly or by `linalg.reduce`.
Case reductionOf(Combiner combiner, const Tensor &values, bool asVector) {
  Case testCase;
  Function &function = testCase.function;
  auto scalar = [&] { return function.addValue(Type::scalar(values.element)); };
  if (asVector) {
    Node reduction{"vector.reduction",
                   {function.addValue(Type::vector(values.element, values.shape))},
                   {scalar()},
                   {{"kind", Attribute::enumerator("vector.kind", vectorKind(combiner))}}};
    function.body = {reduction.operands, {reduction, {"func.return", reduction.results}}};
    testCase.runs = {{values}};
    return testCase;
  }
  Node step{arithName(combiner).str(), {scalar(), scalar()}, {scalar()}};
  Type init = Type::tensor(values.element, {});
  Node reduction{
      "linalg.reduce",
      {function.addValue(Type::tensor(values.element, {kDynamic})), function.addValue(init)},
      {function.addValue(init)},
      {{"dimensions", IntArray{{0}}}},
      {{step.operands, {step, {"linalg.yield", step.results}}}}};
  function.body = {reduction.operands, {reduction, {"func.return", reduction.results}}};
  testCase.runs = {{values, Tensor::splat(values.at(0), {})}};
  return testCase;
}

/// `maximumf` and `minimumf` give NaN if any element is one; the other two only
/// if all are.
void treatsNanAsDefined(Combiner combiner, bool propagates,
                        const double &(*pick)(const double &, const double &)) {
  Case testCase = *rc::gen::exec([=] {
    Element element = *rc::gen::element(Element::F32, Element::F64, Element::F16, Element::BF16);
    Tensor drawn{element};
    for (Number number : *rc::gen::scale(
             0.1, rc::gen::nonEmpty(rc::gen::container<std::vector<Number>>(numbers(element)))))
      drawn.bits.push_back(number.bits);
    drawn.shape = {std::ssize(drawn.bits)};
    return reductionOf(combiner, drawn, *rc::gen::arbitrary<bool>());
  });
  const Tensor &values = testCase.runs.front().front();
  std::optional<double> expected;
  bool hasNan = false;
  for (size_t i = 0; i < values.size(); ++i)
    if (double value = values.at(i).asFloat(); std::isnan(value))
      hasNan = true;
    else
      expected = pick(expected.value_or(value), value);
  double actual = resultsOf(testCase).front().front().at(0).asFloat();
  RC_ASSERT((!expected || (propagates && hasNan) ? std::isnan(actual) : actual == *expected));
}

RC_GTEST_PROP(MinMax, MaximumfPropagatesNan, ()) {
  treatsNanAsDefined(Combiner::MaximumF, true, std::max);
}
RC_GTEST_PROP(MinMax, MinimumfPropagatesNan, ()) {
  treatsNanAsDefined(Combiner::MinimumF, true, std::min);
}
RC_GTEST_PROP(MinMax, MaxnumfIgnoresNan, ()) {
  treatsNanAsDefined(Combiner::MaxNumF, false, std::max);
}
RC_GTEST_PROP(MinMax, MinnumfIgnoresNan, ()) {
  treatsNanAsDefined(Combiner::MinNumF, false, std::min);
}

} // namespace
} // namespace plumb
