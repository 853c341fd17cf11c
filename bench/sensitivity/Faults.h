// Faults of the kinds that real lowerings have had, each planted after a real pass.
#pragma once

#include "program/Type.h"

#include <functional>

namespace mlir {
class Operation;
} // namespace mlir

namespace plumb {

using Damage = std::function<void(mlir::Operation *)>;

struct PlantedFault {
  StringRef kind;
  StringRef name;
  /// The damage is done to each op of that name that the pass has made.
  StringRef pass;
  StringRef op;
  Damage damage;
};

ArrayRef<PlantedFault> plantedFaults();

/// Makes each of their passes plant the fault that the result points to, in every worker; null is
/// none. It must come before the first `Judge`.
const PlantedFault *&wrapPasses();

} // namespace plumb
