// The order in which bugs are worth fixing. docs/findings.md and index.html both use it.
#pragma once

#include "triage/Triage.h"

namespace plumb {

/// What a bug needs of its input, from the likeliest to the least likely.
constexpr std::array<StringRef, 3> kInputKinds = {"ordinary", "special-value", "exotic"};

/// The label of its known entry or, for a new bug, what its reduced case has.
std::string inputKindOf(const Bug &bug);

/// Whether the verdict is that of a silent bug: the compiler succeeds, and its code is wrong.
bool isSilent(StringRef verdict);

/// The smaller, the worse: silent before loud, then by the kind of input, and then a step that
/// nearly every pipeline has before one that must be asked for.
std::array<size_t, 4> rankOf(StringRef verdict, StringRef inputKind, StringRef step);

} // namespace plumb
