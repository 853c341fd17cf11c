// Changes to a finished case, for twins, mutants and the reducer. An edit may
// leave a run undefined, or the case invalid: whoever makes it judges it.
#pragma once

#include "program/Case.h"

namespace plumb {

/// Erases each op that has no side effect and whose results are all unused.
void eraseDeadNodes(Function &function);
/// The same, and then unused arguments and their inputs.
void eraseUnused(Case &testCase);

/// If a function has no observable output (no result, written argument or printed number), makes it
/// return the values that nothing uses. For a scalar in a loop it returns the last value, and for a
/// freed buffer a clone. Those two need new ops, which are added only if `mayAddOps` returns true.
void observeUnusedValues(Case &testCase, llvm::function_ref<bool()> mayAddOps);

/// Gives each quantized value the type that is stored, unless an op casts to or from one.
void dropQuantization(Case &testCase);

/// Drops the runs that the oracle refuses, and updates the static sizes in each value's type to
/// those that the oracle now computes. False if no run is left.
bool retype(Case &testCase);

/// Replaces values of the function's own block by new arguments, in their order, each with one of
/// the value's acceptable values in each run. False, with nothing changed, if a run lacks one.
bool replaceByArguments(Case &testCase, ArrayRef<ValueId> values);
bool replaceByArgument(Case &testCase, ValueId value);

/// Replaces an argument by a constant of its value in the first run.
void replaceByConstant(Case &testCase, size_t argument);

/// Gives every value the static type that it has in the first run, and drops the runs that do not
/// fit. False if the oracle refuses the first run.
bool makeStatic(Case &testCase);

/// Visits the data in a case: each input and each constant, with its value.
void forEachTensor(Case &testCase, llvm::function_ref<void(ValueId, Tensor &)> visit);
/// Converts every value of one element type to another. With `keepsMargins`, an integer near
/// a limit of its type keeps its distance from that limit, so that what overflowed still does.
bool changeElement(Case &testCase, Element from, Element to, bool keepsMargins = false);
/// Visits the numbers that ops hold as attributes and that have a value's type.
void forEachScalar(Case &testCase, llvm::function_ref<void(Number &)> visit);

/// The constant's attribute; null if the node is no constant of a shaped type.
Dense *denseOf(Node &node);
/// Whether the node is a constant list of sizes, and not of data.
bool holdsShape(const Function &function, const Node &node);

} // namespace plumb
