// Moves sets about without changing them, and applies functions to them.
#pragma once

#include "oracles/AcceptableSet.h"

namespace plumb {

/// Repeats `x` `multiples[i]` times along each dimension i.
SetTensor tiled(const SetTensor &x, ArrayRef<int64_t> multiples);
/// Stretches dimensions of size 1. Missing dimensions lead.
SetTensor broadcast(SetTensor x, ArrayRef<int64_t> shape);
/// Dimension i of the result is dimension `permutation[i]` of `x`.
SetTensor transposed(const SetTensor &x, ArrayRef<int64_t> permutation);
SetTensor reversed(const SetTensor &x, int64_t axis);
SetTensor reshaped(SetTensor x, ArrayRef<int64_t> shape);
SetTensor sliced(const SetTensor &x, ArrayRef<int64_t> start, ArrayRef<int64_t> sizes);
SetTensor padded(const SetTensor &x, ArrayRef<int64_t> before, ArrayRef<int64_t> after,
                 const AcceptableSet &fill);
SetTensor concatenated(ArrayRef<SetTensor> parts, int64_t axis);

using UnaryFunction = llvm::function_ref<AcceptableSet(const AcceptableSet &)>;
using BinaryFunction =
    llvm::function_ref<AcceptableSet(const AcceptableSet &, const AcceptableSet &)>;
using RowFunction = llvm::function_ref<AcceptableSet(ArrayRef<AcceptableSet>)>;

// In these three, poison gives poison, and `function` does not see it.
SetTensor mapSets(const SetTensor &x, Element result, UnaryFunction function);
/// Broadcasts both operands.
SetTensor mapSets(const SetTensor &a, const SetTensor &b, Element result, BinaryFunction function);
/// Broadcasts all three. An uncertain condition allows both sides.
SetTensor selected(const SetTensor &condition, const SetTensor &onTrue, const SetTensor &onFalse);
/// Reduces each row along `axis`, which stays with size 1.
SetTensor reduceRows(const SetTensor &x, int64_t axis, Element result, RowFunction reduce);

} // namespace plumb
