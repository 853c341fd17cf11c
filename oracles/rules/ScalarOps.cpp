#include "oracles/rules/ScalarOps.h"

namespace plumb {
namespace {

bool hasFastMath(const Node &node) {
  StringRef flags = node.word("fastmath");
  return !flags.empty() && flags != "none";
}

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

} // namespace

AcceptableSet underFastMath(const Node &node, const AcceptableSet &set) {
  if (!set.holdsFloats() || set.mayBePoison() || !hasFastMath(node))
    return set;
  StringRef flags = node.word("fastmath");
  for (StringRef unbounded : {"fast", "reassoc", "arcp", "afn"})
    if (flags.contains(unbounded))
      unsupported("fastmath<" + unbounded.str() + ">, which has no error bound");
  require(!flags.contains("nnan") || !set.floats().has(FloatSet::NaN), "NaN under fastmath<nnan>");
  require(!flags.contains("ninf") || !set.floats().has(FloatSet::Infinities),
          "an infinity under fastmath<ninf>");
  return flags.contains("nsz") ? set.floats().withEitherZero() : set;
}

SetTensor mapScalars(const OpCall &op, UnaryFunction function) {
  bool isFlagged = hasFastMath(op.node);
  return mapSets(op[0], op.element(), [&](const AcceptableSet &x) {
    return orPoison(op, x.isExact(), [&] {
      return isFlagged ? underFastMath(op.node, function(underFastMath(op.node, x))) : function(x);
    });
  });
}

SetTensor mapScalars(const OpCall &op, BinaryFunction function) {
  require(op[0].shape == op[1].shape || op[0].rank() == 0 || op[1].rank() == 0,
          "operands of different shapes");
  bool isFlagged = hasFastMath(op.node);
  return mapSets(op[0], op[1], op.element(), [&](const AcceptableSet &a, const AcceptableSet &b) {
    return orPoison(op, a.isExact() && b.isExact(), [&] {
      return isFlagged ? underFastMath(op.node, function(underFastMath(op.node, a),
                                                         underFastMath(op.node, b)))
                       : function(a, b);
    });
  });
}

SetTensor constantOf(const Node &node, StringRef attribute) {
  if (const auto *number = node.get<Number>(attribute))
    return SetTensor::of(Tensor::splat(*number, {}));
  const auto *dense = node.get<Dense>(attribute);
  if (!dense)
    unsupported("a constant that is sparse, elided or too large");
  return SetTensor::of(dense->tensor);
}

} // namespace plumb
