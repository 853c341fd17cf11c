// The files that are kept for a finding.
#pragma once

#include "triage/Triage.h"

#include "llvm/Support/JSON.h"

namespace plumb {

/// A folder's name for a signature: readable, and safe in a path or a URL.
std::string folderNameOf(const Finding &finding);

/// Writes `case.mlir`, `repro.mlir`, `report.md` and `finding.json`.
llvm::Error writeFindingFiles(const Bug &bug, StringRef folder);

/// Adds `<out>/findings/<name>`, whole or not at all, unless it is there.
llvm::Error saveFinding(const Bug &bug, StringRef out);

/// Puts a new folder in place with one rename, once `fill` has written it.
llvm::Error publishFolder(StringRef path, llvm::function_ref<llvm::Error(StringRef scratch)> fill);

/// Replaces a file whole or not at all.
llvm::Error writeFile(const llvm::Twine &path, StringRef contents);

/// A JSON string; bytes that are not UTF-8 become U+FFFD.
llvm::json::Value jsonText(StringRef text);

llvm::json::Value toJSON(const ReleaseVerdict &release);
bool fromJSON(const llvm::json::Value &value, ReleaseVerdict &release, llvm::json::Path path);

} // namespace plumb
