#include "program/OptFlags.h"

#include "program/Case.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

namespace plumb {
namespace {

/// The flags that add no pass.
const std::vector<std::string> kOwnFlags = {"allow-unregistered-dialect",
                                            "color",
                                            "debug",
                                            "debug-only",
                                            "disable-verifier-on-parsing",
                                            "dump-pass-pipeline",
                                            "elide-resource-data-from-bytecode",
                                            "emit-bytecode*",
                                            "irdl-file",
                                            "list-passes",
                                            "load-dialect-plugin",
                                            "load-pass-plugin",
                                            "log-*",
                                            "mlir-*",
                                            "no-implicit-module",
                                            "o",
                                            "output-split-marker",
                                            "profile-actions-to",
                                            "remark*",
                                            "run-reproducer",
                                            "show-dialects",
                                            "split-input-file",
                                            "verify-diagnostics",
                                            "verify-each",
                                            "verify-roundtrip"};
/// The flags whose value may be the next word.
const std::vector<std::string> kValuedFlags = {"o",         "p",      "pass-pipeline", "debug-only",
                                               "irdl-file", "load-*", "mlir-elide-*"};

/// Without its `builtin.module(...)`.
void appendPipeline(StringRef pipeline, std::vector<std::string> &passes) {
  if (auto steps = llvm::expectedToOptional(splitPipeline(pipeline)))
    llvm::append_range(passes, llvm::map_range(*steps, std::mem_fn(&Step::pass)));
  else
    passes.push_back(pipeline.str());
}

} // namespace

OptCommand readOptFlags(ArrayRef<std::string> arguments) {
  OptCommand command;
  for (size_t i = 0; i < arguments.size(); ++i) {
    StringRef word = arguments[i];
    if (word == "-" || !word.starts_with("-")) {
      command.input = word;
      continue;
    }
    auto [name, value] = word.ltrim('-').split('=');
    if (!word.contains('=') && matchesAny(kValuedFlags, name) && i + 1 < arguments.size())
      value = arguments[++i];
    if (name == "pass-pipeline" || name == "p")
      appendPipeline(value, command.passes);
    else if (name.starts_with("load-") && name.ends_with("-plugin"))
      command.pluginFlags.push_back(("--" + name + "=" + value).str());
    else if (!matchesAny(kOwnFlags, name))
      command.passes.push_back(value.empty() ? name.str() : (name + "{" + value + "}").str());
  }
  return command;
}

std::vector<std::string> shellWords(StringRef command) {
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver saver(memory);
  SmallVector<const char *> words;
  llvm::cl::TokenizeGNUCommandLine(command, saver, words);
  return {words.begin(), words.end()};
}

} // namespace plumb
