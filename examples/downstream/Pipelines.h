// A small CPU compiler, built on upstream's passes.
#pragma once

namespace downstream {

/// Registers `downstream-cpu`, which forgets `linalg.softmax`, and `downstream-cpu-fixed`.
void registerPipelines();

} // namespace downstream
