// Refuses a mistyped op name, which would otherwise turn a check off in silence.
#pragma once

#include "program/Case.h"

#include "llvm/Support/Error.h"

namespace plumb {

/// Fails, with the nearest of `ops`, unless each pattern matches one of them. `flag` is what the
/// patterns were given as, and `what` says which ops these are.
llvm::Error checkOpNames(ArrayRef<std::string> patterns, ArrayRef<std::string> ops, StringRef flag,
                         StringRef what);

} // namespace plumb
