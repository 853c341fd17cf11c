// Faults of the kinds that real lowerings have had, each planted after a real pass.
#pragma once

#include "tests/planted/Damage.h"

namespace plumb::planted {

struct NamedFault {
  StringRef kind;
  StringRef name;
  /// The damage is done to each op of that name that the pass has made.
  StringRef pass;
  StringRef op;
  Damage damage;
};

llvm::ArrayRef<NamedFault> namedFaults();

} // namespace plumb::planted
