// Writes files so that no fault leaves one half written.
#pragma once

#include "program/Type.h"

#include "llvm/Support/JSON.h"

namespace plumb {

/// Replaces a file whole or not at all.
llvm::Error writeFile(const llvm::Twine &path, StringRef contents);
/// Puts a new folder in place with one rename, once `fill` has written it.
llvm::Error publishFolder(StringRef path, llvm::function_ref<llvm::Error(StringRef scratch)> fill);
/// With an empty line before it.
llvm::Error appendLine(const llvm::Twine &path, StringRef line);

/// A JSON string; bytes that are not UTF-8 become U+FFFD.
llvm::json::Value jsonText(StringRef text);
llvm::json::Array jsonTexts(ArrayRef<std::string> texts);

} // namespace plumb
