// A small CPU compiler, built on upstream's passes.
#pragma once

namespace downstream {

/// Registers `downstream-cpu`, which forgets `linalg.softmax`, and `downstream-cpu-fixed`; and
/// `downstream-emitc`, which ends in what `emitc-runner` takes.
void registerPipelines();

} // namespace downstream
