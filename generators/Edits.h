// Changes to a finished case, for twins, mutants and the reducer. An edit may
// leave a run undefined, or the case invalid: whoever makes it judges it.
#pragma once

#include "program/Case.h"

namespace plumb {

/// Drops the runs that have no reference, and gives each static size in the
/// result types the value that it now has. False if no run is left.
bool retype(Case &testCase);

/// Replaces a value of the function's own block by a new argument that has one
/// of the value's acceptable values in each run. False if a run lacks it.
bool replaceByArgument(Case &testCase, ValueId value);

/// Replaces an argument by a constant of its value in the first run.
void replaceByConstant(Case &testCase, size_t argument);

/// Gives every value the static type that it has in the first run, and drops the
/// runs that do not fit. False if the first run has no reference.
bool makeStatic(Case &testCase);

/// The constant's attribute; null if the node is no constant of a shaped type.
Dense *denseOf(Node &node);

} // namespace plumb
