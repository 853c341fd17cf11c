// A finding as a lit test for the stock tools.
#pragma once

#include "triage/Finding.h"

namespace plumb {

/// `repro.mlir`: it fails while the bug lives, and passes once it is fixed.
std::string writeLitTest(Judge &judge, const Finding &finding);

/// One word for a POSIX shell, on one line.
std::string shellWord(StringRef text);

} // namespace plumb
