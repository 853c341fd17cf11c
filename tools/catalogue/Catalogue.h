// The catalogue of a known folder: the data that is measured for each entry, and its page.
#pragma once

#include "triage/KnownList.h"

namespace plumb {

/// Judges each entry's first case on the linked MLIR and on the older tools, and writes what it
/// shows into the file's `plumb.catalogue`. Without tools, `releases` stays as it is.
llvm::Error measureEntries(Judge &linked, const KnownList &known, ArrayRef<std::string> tools);

/// docs/findings.md. It takes all its facts from the files, and runs no pass.
void printCataloguePage(Judge &linked, const KnownList &known, llvm::raw_ostream &out);

} // namespace plumb
