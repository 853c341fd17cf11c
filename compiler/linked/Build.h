// Tells which build of MLIR is linked.
#pragma once

namespace plumb {

/// Whether it is the distribution's package that this program was configured with, which is what
/// the shipped known list describes. A version string would not prove that.
bool isPackagedMlir();

} // namespace plumb
