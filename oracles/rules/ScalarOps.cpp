#include "oracles/rules/ScalarOps.h"

#include "oracles/FloatFunctions.h"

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

/// Whether operands and results need more than the op's own rule.
bool needsLatitude(const OpCall &op) {
  return hasFastMath(op.node) || bitWidth(op[0].element) == 8 || bitWidth(op.element()) == 8;
}

AcceptableSet withLatitude(const OpCall &op, const AcceptableSet &set, Element element) {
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

void refuseUnboundedFlags(const Node &node, bool mayBeApproximated) {
  if (hasFastMathFlag(node, "reassoc"))
    unsupported("fastmath<reassoc>, which has no error bound");
  if (mayBeApproximated && hasFastMathFlag(node, "afn"))
    unsupported("fastmath<afn>, which has no error bound");
}

AcceptableSet underFastMath(const Node &node, const AcceptableSet &set) {
  if (!set.holdsFloats() || set.mayBePoison() || !hasFastMath(node))
    return set;
  require(!set.floats().has(FloatSet::NaN) || !hasFastMathFlag(node, "nnan"),
          "NaN under fastmath<nnan>");
  require(!set.floats().has(FloatSet::Infinities) || !hasFastMathFlag(node, "ninf"),
          "an infinity under fastmath<ninf>");
  return hasFastMathFlag(node, "nsz") ? set.floats().withEitherZero() : set;
}

SetTensor mapScalars(const OpCall &op, UnaryFunction function) {
  if (op[0].view)
    unsupported("memref operands");
  bool isPlain = !needsLatitude(op);
  return mapSets(op[0], op.element(), [&](const AcceptableSet &x) {
    return orPoison(op, x.isExact(), [&] {
      return isPlain ? function(x)
                     : withLatitude(op, function(withLatitude(op, x, op[0].element)), op.element());
    });
  });
}

SetTensor mapScalars(const OpCall &op, BinaryFunction function) {
  commonShapeOf(op);
  bool isPlain = !needsLatitude(op);
  return mapSets(op[0], op[1], op.element(), [&](const AcceptableSet &a, const AcceptableSet &b) {
    return orPoison(op, a.isExact() && b.isExact(), [&] {
      return isPlain ? function(a, b)
                     : withLatitude(op,
                                    function(withLatitude(op, a, op[0].element),
                                             withLatitude(op, b, op[1].element)),
                                    op.element());
    });
  });
}

SetTensor mapScalars(const OpCall &op, TernaryFunction function) {
  Shape shape = commonShapeOf(op);
  Element element = op.element();
  SetTensor result = broadcast(op[0], shape);
  SetTensor second = broadcast(op[1], shape);
  SetTensor third = broadcast(op[2], shape);
  auto read = [&](const AcceptableSet &x) { return withLatitude(op, x, element).floats(); };
  for (size_t i = 0; i < result.sets.size(); ++i) {
    std::array sets = {result.sets[i], second.sets[i], third.sets[i]};
    auto compute = [&] {
      return withLatitude(op, function(read(sets[0]), read(sets[1]), read(sets[2])), element);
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
