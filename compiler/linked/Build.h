// Tells which build of MLIR is linked.
#pragma once

namespace plumb {

/// Whether the linked MLIR is the distribution's package that mlir-plumb was configured with, which
/// is the build that the shipped known list describes. It compares build IDs, as a version string
/// would not prove that.
bool isPackagedMlir();

} // namespace plumb
