// Puts a new op beside one that a case has.
#pragma once

#include "generators/Features.h"
#include "program/Case.h"

namespace plumb {

/// Passes some value, at any depth, through an elementwise op that keeps its type. False if the
/// value that was drawn has no such op.
bool insertNeighbour(Random &random, const Restrictions &restrictions, Case &testCase);

} // namespace plumb
