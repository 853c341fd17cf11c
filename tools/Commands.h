// The CLI's commands. An error is exit status 2.
#pragma once

#include "tools/Options.h"

namespace plumb {

enum class ExitStatus : uint8_t { NothingNew = 0, NewFinding = 1, CannotJudge = 2 };

llvm::Expected<ExitStatus> fuzzCommand(const Options &options);
llvm::Expected<ExitStatus> genCommand(const Options &options);
llvm::Expected<ExitStatus> reportCommand(const Options &options);

llvm::Expected<ExitStatus> checkCommand(const Options &options);
llvm::Expected<ExitStatus> reduceCommand(const Options &options);
llvm::Expected<ExitStatus> acceptCommand(const Options &options);

/// It parses the options itself, from the arguments after `opt`. Returns the tool's exit status.
llvm::Expected<int> optCommand(Options &options, ArrayRef<std::string> arguments);

} // namespace plumb
