#include "oracles/rules/ScalarOps.h"

#include "oracles/FloatFunctions.h"

namespace plumb {
namespace {

/// Widens a result by what `reassoc` and `afn` allow. `terms` are the sizes of a sum's terms, and
/// `largest` is that of its largest operand.
AcceptableSet rearranged(const OpCall &op, Inexact inexact, const AcceptableSet &set, Real terms,
                         Real largest) {
  if (inexact == Inexact::No || !set.floats().hasFinite())
    return set;
  bool reassociates = hasFastMathFlag(op.node, "reassoc");
  bool approximates = (inexact == Inexact::Power || inexact == Inexact::Function) &&
                      hasFastMathFlag(op.node, "afn");
  if (!reassociates && !approximates)
    return set;
  const FloatFormat &format = formatOf(op.element());
  // In another order, such an operand may overflow.
  if (reassociates && largest > (inexact == Inexact::Sum ? format.max / kReassociatedRoundings
                                                         : std::sqrt(format.max)))
    return FloatSet::anything();
  Real share = (reassociates ? kReassociatedRoundings * format.epsilon / 2 : 0) +
               (approximates ? std::max(kApproximationError, format.epsilon) : 0);
  // What underflows in one order is then multiplied by what did not overflow.
  Real floor = inexact == Inexact::Sum ? share * terms
               : approximates && inexact == Inexact::Function
                   ? share
                   : format.minSubnormal * std::sqrt(format.max);
  auto errorAt = [&](Real end) {
    return floor + (inexact == Inexact::Sum ? 0 : share * std::abs(end));
  };
  FloatSet result = set.floats();
  Real lo = result.finiteLo();
  Real hi = result.finiteHi();
  result.join(bounded(lo - errorAt(lo), hi + errorAt(hi), {op.element()}));
  return result;
}

Real sizeOf(const AcceptableSet &set) { return set.holdsFloats() ? set.floats().magnitude() : 0; }

template <typename Compute>
AcceptableSet orPoison(const OpCall &op, bool hasExactOperands, Compute compute) {
  try {
    return compute();
  } catch (const Refusal &refusal) {
    if (refusal.verdict != Verdict::Undefined)
      throw;
    return op.poison(op.element(), refusal.reason,
                     hasExactOperands && refusal.isCertain ? Poison::Yes : Poison::Maybe);
  }
}

/// Whether operands and results need more than the op's own rule.
bool allowsError(const OpCall &op) {
  return hasFastMath(op.node) || bitWidth(op[0].element) == 8 || bitWidth(op.element()) == 8;
}

AcceptableSet withAllowedError(const OpCall &op, const AcceptableSet &set, Element element) {
  return underFastMath(op.node, allowForFormat(set, element));
}

/// The `Elementwise` trait. A scalar stands for a row in a structured op's body.
Shape commonShapeOf(const OpCall &op) {
  Shape shape;
  for (size_t i = 0; i < op.node.operands.size(); ++i) {
    if (op[i].view)
      unsupported("memref operands");
    require(shape.empty() || op[i].rank() == 0 || op[i].shape == shape,
            "operands of different shapes");
    if (shape.empty())
      shape = op[i].shape;
  }
  return shape;
}

} // namespace

bool hasFastMathFlag(const Node &node, StringRef flag) {
  StringRef flags = node.word("fastmath");
  return flags.contains(flag) || flags.contains("fast");
}

bool hasFastMath(const Node &node) {
  StringRef flags = node.word("fastmath");
  return !flags.empty() && flags != "none";
}

AcceptableSet underFastMath(const Node &node, const AcceptableSet &set) {
  if ((!set.holdsFloats() && !set.holdsComplex()) || set.mayBePoison() || !hasFastMath(node))
    return set;
  if (set.holdsComplex())
    return ComplexSet{underFastMath(node, set.part(0)).floats(),
                      underFastMath(node, set.part(1)).floats()};
  require(!set.floats().has(FloatSet::NaN) || !hasFastMathFlag(node, "nnan"),
          "NaN under fastmath<nnan>");
  require(!set.floats().has(FloatSet::Infinities) || !hasFastMathFlag(node, "ninf"),
          "an infinity under fastmath<ninf>");
  return hasFastMathFlag(node, "nsz") ? set.floats().withEitherZero() : set;
}

SetTensor mapScalars(const OpCall &op, UnaryFunction function, Inexact inexact) {
  if (op[0].view)
    unsupported("memref operands");
  bool isPlain = !allowsError(op);
  return mapSets(op[0], op.element(), [&](const AcceptableSet &x) {
    return orPoison(op, x.isExact(), [&] {
      if (isPlain)
        return function(x);
      AcceptableSet result = function(withAllowedError(op, x, op[0].element));
      return withAllowedError(op, rearranged(op, inexact, result, sizeOf(x), sizeOf(x)),
                              op.element());
    });
  });
}

SetTensor mapScalars(const OpCall &op, BinaryFunction function, Inexact inexact) {
  commonShapeOf(op);
  bool isPlain = !allowsError(op);
  return mapSets(op[0], op[1], op.element(), [&](const AcceptableSet &a, const AcceptableSet &b) {
    return orPoison(op, a.isExact() && b.isExact(), [&] {
      if (isPlain)
        return function(a, b);
      AcceptableSet result =
          function(withAllowedError(op, a, op[0].element), withAllowedError(op, b, op[1].element));
      return withAllowedError(
          op,
          rearranged(op, inexact, result, sizeOf(a) + sizeOf(b), std::max(sizeOf(a), sizeOf(b))),
          op.element());
    });
  });
}

SetTensor mapScalars(const OpCall &op, TernaryFunction function, Inexact inexact) {
  Shape shape = commonShapeOf(op);
  Element element = op.element();
  SetTensor result = broadcast(op[0], shape);
  SetTensor second = broadcast(op[1], shape);
  SetTensor third = broadcast(op[2], shape);
  auto read = [&](const AcceptableSet &x) { return withAllowedError(op, x, element).floats(); };
  for (size_t i = 0; i < result.sets.size(); ++i) {
    std::array sets = {result.sets[i], second.sets[i], third.sets[i]};
    auto compute = [&] {
      AcceptableSet exact = function(read(sets[0]), read(sets[1]), read(sets[2]));
      Real terms = sizeOf(sets[0]) * sizeOf(sets[1]) + sizeOf(sets[2]);
      return withAllowedError(op, rearranged(op, inexact, exact, terms, terms), element);
    };
    Poison poison = poisonOf(sets);
    result.sets[i] =
        poison != Poison::No
            ? AcceptableSet::poisoned(element, poison)
            : orPoison(op, llvm::all_of(sets, std::mem_fn(&AcceptableSet::isExact)), compute);
  }
  return result;
}

bool anyPair(const OpCall &op, llvm::function_ref<bool(IntRange, IntRange)> holds) {
  int64_t count = elementCount(commonShapeOf(op));
  auto at = [&](size_t operand, int64_t i) {
    return op[operand].sets[op[operand].rank() == 0 ? 0 : i].ints();
  };
  for (int64_t i = 0; i < count; ++i)
    if (holds(at(0, i), at(1, i)))
      return true;
  return false;
}

SetTensor constantOf(const Node &node, StringRef attribute) {
  if (const auto *number = node.get<Number>(attribute))
    return SetTensor::of(Tensor::splat(*number, {}));
  const auto *dense = node.get<Dense>(attribute);
  if (!dense)
    unsupported("a constant that is sparse, elided, too large or a memref");
  return SetTensor::of(dense->tensor);
}

} // namespace plumb
