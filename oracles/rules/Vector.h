// What the rules of the `vector` dialect share.
#pragma once

#include "oracles/Rules.h"
#include "program/Combiner.h"

namespace plumb {

/// The operands of the `vector.mask` around an op. Each is null if there is none.
struct Masking {
  const SetTensor *mask = nullptr;
  const SetTensor *passthru = nullptr;
};

/// Refuses scalable vectors, and the scalars of a structured op's body.
void requirePlainValues(const OpCall &op);

/// Null stands for a mask that is true everywhere. Refuses a lane that may be either.
bool isEnabled(const SetTensor *mask, ArrayRef<int64_t> lane);

/// Visits a shape's lanes in row-major order.
void forEachLane(ArrayRef<int64_t> shape, llvm::function_ref<void(const Shape &)> visit);

/// For the op's `kind`, which is `add` if it is absent.
Combiner combinerOf(const OpCall &op, Element element);

// The ops that `vector.mask` may enclose.
using MaskableRule = Results (*)(const OpCall &, Masking);
Results vectorReduction(const OpCall &op, Masking masking);
Results vectorContract(const OpCall &op, Masking masking);
Results vectorOuterProduct(const OpCall &op, Masking masking);
Results vectorTransferRead(const OpCall &op, Masking masking);
Results vectorTransferWrite(const OpCall &op, Masking masking);
Results vectorGather(const OpCall &op, Masking masking);

/// The rule for such an op where nothing encloses it.
inline auto unmasked(MaskableRule rule) {
  return [rule](const OpCall &op) { return rule(op, {}); };
}

/// The tensor or the memref that an op reads lanes from or writes lanes to.
class VectorBase {
public:
  /// Refuses lanes of another type than the base's scalars.
  VectorBase(const OpCall &op, size_t operand, Element element);

  const Shape &shape() const { return base.shape; }
  /// The shape of one element; empty for a scalar.
  ArrayRef<int64_t> lanes() const;
  /// The op's indices, which follow the base among its operands.
  const Shape &start() const { return first; }
  /// Moves an index on. It saturates, so that an index out of bounds stays so.
  static void step(int64_t &index, int64_t distance);

  // `lane` counts the scalars of one element.
  AcceptableSet load(ArrayRef<int64_t> index, int64_t lane = 0) const;
  void store(ArrayRef<int64_t> index, const AcceptableSet &set, int64_t lane = 0);
  /// The tensor with all that was stored; nothing for a memref.
  Results written() &&;

private:
  int64_t positionAt(ArrayRef<int64_t> index) const;

  const OpCall &op;
  const SetTensor &base;
  Shape first;
  std::optional<SetTensor> updated;
};

void addVectorAccessRules(RuleTable &table);
void addVectorLayoutRules(RuleTable &table);
void addVectorMaskRules(RuleTable &table);
void addVectorProductRules(RuleTable &table);
void addVectorReductionRules(RuleTable &table);
void addVectorTransferRules(RuleTable &table);

} // namespace plumb
