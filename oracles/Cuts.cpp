#include "oracles/Cuts.h"

#include "oracles/Rules.h"

#include "llvm/ADT/SetVector.h"

namespace plumb {
namespace {

/// A set is loose past a fifth of the relative width that is still tight. A value is loose only if
/// more than `kMostLooseShare` of its sets are, since a few elements always lie near zero.
constexpr double kLooseWidth = 0.002;
constexpr double kLooseWidthOf16Bits = 0.02;
constexpr double kMostLooseShare = 0.2;

bool canBeCut(const Type &type) {
  return !type.isOpaque() && !type.isMemRef() && !isComplex(type.element);
}

bool isFixed(const AcceptableSet &set) {
  return set.isExact() || set.isUninitialised() || set.mayBePoison();
}

/// Each element becomes the one that was seen if that is acceptable, or if `trustsWrong`.
SetTensor pinned(SetTensor value, const Tensor *seen = nullptr, bool trustsWrong = false) {
  if (seen && (seen->shape != value.shape || seen->size() != value.sets.size()))
    seen = nullptr;
  for (auto [i, set] : llvm::enumerate(value.sets))
    if (!set.isUninitialised() && !set.mayBePoison())
      set = AcceptableSet::of(seen && (trustsWrong || set.contains(seen->at(i)))
                                  ? seen->at(i)
                                  : set.representative(value.element));
  return value;
}

Evaluation cutAtResults(const Case &testCase, const Run &run, ArrayRef<Tensor> seen,
                        ArrayRef<ValueId> spared, bool trustsWrong) {
  const Values &returned = testCase.function.exit().operands;
  llvm::DenseMap<ValueId, size_t> positions;
  for (auto [i, value] : llvm::enumerate(returned))
    if (canBeCut(testCase.function.types[value]) && !llvm::is_contained(spared, value))
      positions[value] = i;
  llvm::DenseMap<ValueId, SetTensor> uncut;
  auto execute = [&](Frame &frame, const Node &node) {
    frame.execute(node);
    for (ValueId result : node.results)
      if (auto found = positions.find(result); found != positions.end()) {
        uncut[result] = frame[result];
        frame.bind(result, pinned(frame[result], seen.empty() ? nullptr : &seen[found->second],
                                  trustsWrong));
      }
  };
  Evaluation evaluation = evaluate(testCase, run, {.keepsValues = false, .execute = execute});
  for (auto [value, observed] : llvm::zip(returned, evaluation.observed))
    if (auto found = uncut.find(value); found != uncut.end()) {
      observed = found->second;
      evaluation.frame.release(value);
    }
  return evaluation;
}

} // namespace

bool isLoose(const SetTensor &value) {
  double width = bitWidth(value.element) > 16 ? kLooseWidth : kLooseWidthOf16Bits;
  int64_t loose = llvm::count_if(value.sets, [&](const AcceptableSet &set) {
    if (set.isExact() || set.isUninitialised())
      return false;
    if (!set.holdsFloats())
      return true;
    const FloatSet &floats = set.floats();
    return floats.has(FloatSet::NaN | FloatSet::Infinities) ||
           floats.finiteHi() - floats.finiteLo() > width * floats.magnitude();
  });
  return static_cast<double>(loose) > kMostLooseShare * static_cast<double>(value.sets.size());
}

Evaluation evaluateAndCut(const Case &testCase, const Run &run, Values &cuts, double fuelShare) {
  const Function &function = testCase.function;
  // The results of the ops so far that are more than one value.
  llvm::DenseSet<ValueId> inexact;
  auto execute = [&](Frame &frame, const Node &node) {
    llvm::SmallSetVector<ValueId, 4> operands;
    forEachUse(node, [&](ValueId value) {
      if (inexact.contains(value))
        operands.insert(value);
    });
    bool cutsOperands = !operands.empty() && !hasEffects(function, node);
    if (cutsOperands) {
      try {
        frame.execute(node);
        cutsOperands =
            llvm::any_of(node.results, [&](ValueId value) { return isLoose(frame[value]); });
      } catch (const Refusal &refusal) {
        // A set that has widened may hold a value for which the op is undefined.
        if (refusal.verdict != Verdict::Undefined)
          throw;
      }
    } else {
      frame.execute(node);
    }
    if (cutsOperands) {
      for (ValueId value : operands) {
        frame.bind(value, pinned(frame[value]));
        inexact.erase(value);
        cuts.push_back(value);
      }
      frame.execute(node);
    }
    for (ValueId result : node.results)
      if (canBeCut(function.types[result]) && !llvm::all_of(frame[result].sets, isFixed))
        inexact.insert(result);
  };
  return evaluate(testCase, run,
                  {.fuelShare = fuelShare, .keepsValues = false, .execute = execute});
}

Evaluation evaluateCutAtResults(const Case &testCase, const Run &run, ArrayRef<Tensor> seen,
                                ArrayRef<ValueId> spared) {
  // After a wrong value the later segments are still right on their own inputs, if those are valid.
  Evaluation evaluation = cutAtResults(testCase, run, seen, spared, /*trustsWrong=*/true);
  if (evaluation.refusal && !seen.empty())
    return cutAtResults(testCase, run, seen, spared, /*trustsWrong=*/false);
  return evaluation;
}

} // namespace plumb
