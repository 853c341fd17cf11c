// NumPy's `.npy` format, in which a runner gets its inputs and gives its results.
#pragma once

#include "program/Tensor.h"

#include "llvm/Support/Error.h"

namespace plumb {

/// A type that NumPy lacks, such as bf16, is written as unsigned integers that hold its bits.
std::string writeNpy(const Tensor &tensor);
/// The error says what keeps the file from being a tensor of `element`.
llvm::Expected<Tensor> readNpy(StringRef file, Element element);

} // namespace plumb
