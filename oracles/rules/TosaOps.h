// The helpers of TOSA's pseudocode that several operators use.
#pragma once

#include "oracles/Layout.h"
#include "oracles/Reductions.h"
#include "oracles/Rules.h"

namespace plumb {

inline Precision tosaPrecision(const OpCall &op) { return {op.element(), true}; }

inline NanMode nanModeOf(const OpCall &op) {
  return op.node.word("nan_mode") == "IGNORE" ? NanMode::Ignore : NanMode::Propagate;
}

/// For an operator that only passes a value on, and may still flush it.
inline AcceptableSet mayFlush(const AcceptableSet &set, Element element) {
  return set.holdsFloats() && !set.mayBePoison() ? set.floats().flushed(element) : set;
}

/// A type among the node's operands or results on which TOSA gives the operator no meaning, and
/// for which no one reading is obvious.
std::optional<Element> typeWithoutMeaning(const Function &function, const Node &node);

/// A zero point, which must be 0 for any type but i8.
int64_t zeroPoint(const OpCall &op, size_t operand);

/// `apply_max_s` and `apply_min_s`. A zero or subnormal result may be either zero.
AcceptableSet tosaMaximum(const AcceptableSet &a, const AcceptableSet &b, Element element,
                          NanMode mode);
AcceptableSet tosaMinimum(const AcceptableSet &a, const AcceptableSet &b, Element element,
                          NanMode mode);

/// What stands for each input's magnitude in a dot product's bound: the largest
/// in the first `operands`, unless the op has `local_bound`.
double boundFactor(const OpCall &op, size_t operands = 1);

/// A dot product of floats, or of integers less their zero points.
class TosaAccumulator {
public:
  TosaAccumulator(Element input, Element accumulator, Element result, int64_t leftZero,
                  int64_t rightZero)
      : floats(input, accumulator, result), accumulator(accumulator), leftZero(leftZero),
        rightZero(rightZero) {}

  void addProduct(const AcceptableSet &a, const AcceptableSet &b, double boundFactor = 0);
  /// A weight that meets padding: an implementation may multiply it by zero.
  void addPadding(const AcceptableSet &weight, double boundFactor);
  void addBias(const AcceptableSet &bias);
  /// Adds a dense product of operands that come from `tosaFactors`. False if a term may be poison,
  /// or an integer may overflow on the way: the caller must then take the terms one by one.
  bool addProducts(const DotProduct &dot, double boundFactor = 0);
  AcceptableSet result() const;

private:
  TosaDotProduct floats;
  IntRange integers;
  Element accumulator;
  int64_t leftZero, rightZero;
};

/// An operand as a dot product reads it: flushed, or less its zero point.
SetTensor tosaFactors(const SetTensor &operand, int64_t zero);

/// A large op's result, from dense products; nothing if `finish` gives nothing for some element.
std::optional<SetTensor> tosaDenseProduct(
    const OpCall &op, ArrayRef<int64_t> shape, Contraction contraction,
    llvm::function_ref<std::optional<AcceptableSet>(int64_t, const DotProduct &)> finish);
/// Whether an op of so many multiplications is large.
bool isDense(const OpCall &op, int64_t products);

/// `apply_scale_32`.
int64_t applyScale32(int64_t value, int64_t multiplier, int64_t shift, bool doubleRound);

void addTosaResizeRule(RuleTable &table);

} // namespace plumb
