// Takes memref descriptors apart before code generation. LLVM's fast
// instruction selector cannot handle a struct, and falls back to one that is
// several times slower.
#pragma once

namespace llvm {
class Function;
} // namespace llvm

namespace plumb {

/// Replaces each read of a field by the value that was written there, and each
/// store or phi of a struct or an array by those of its fields.
void scalarizeAggregates(llvm::Function &function);

} // namespace plumb
