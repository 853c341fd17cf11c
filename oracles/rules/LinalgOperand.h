// An operand of a structured op, read and written alike whether it is a tensor or a memref.
#pragma once

#include "oracles/Interpreter.h"

namespace plumb {

// These three are false for a value that is no memref. When in doubt, the first two report an
// overlap.
bool mayOverlap(const SetTensor &a, const SetTensor &b);
bool overlapsItself(const SetTensor &value);
bool isSameView(const SetTensor &a, const SetTensor &b);

class IndexedOperand {
public:
  /// Refuses an operand whose sizes are not the loops' `extents`. `map` must outlive it.
  IndexedOperand(const OpCall &op, size_t number, const IndexMap &map, ArrayRef<int64_t> extents);

  /// A scalar or a vector, which every iteration sees whole.
  bool isInvariant() const { return !op.operandType(number).isInMemory(); }
  const SetTensor &value() const { return result ? *result : op[number]; }
  /// The shape of one element; empty for a scalar.
  ArrayRef<int64_t> lanes() const;

  /// Of the first scalar of the element that an iteration sees.
  int64_t positionAt(ArrayRef<int64_t> point) const;
  AcceptableSet load(int64_t position) const {
    const SetTensor &source = value();
    return source.view ? op.memory().load(source, position) : source.sets[position];
  }
  void store(int64_t position, const AcceptableSet &set) {
    if (result)
      result->sets[position] = set;
    else
      op.memory().store(op[number], position, set);
  }

  /// For an init that is a tensor, the copy that the iterations update.
  std::optional<SetTensor> result;

private:
  /// A result of the map that is more than a loop's index.
  struct Subscript {
    const IndexExpr *expression;
    int64_t size, stride;
  };

  // A reference to the value itself would not outlast a `Frame::bind`.
  OpCall op;
  size_t number;
  int64_t origin = 0;
  /// How far a step of each loop moves the position, apart from `subscripts`.
  Shape steps;
  SmallVector<Subscript, 3> subscripts;
};

} // namespace plumb
