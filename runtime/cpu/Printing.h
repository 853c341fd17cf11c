// Stands in for MLIR's runner utilities, and keeps the numbers that generated code prints.
#pragma once

#include "program/Tensor.h"
#include "runtime/cpu/HostFunctions.h"

#include <map>

namespace plumb {

std::vector<HostFunction> printingFunctions();

/// What has been printed since the last call, by `printedAs`.
std::map<Element, Tensor> takePrinted();

} // namespace plumb
