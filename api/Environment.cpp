#include "api/Environment.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Process.h"

namespace plumb {
namespace {

using llvm::sys::Process;

/// The parts of a variable between its colons.
std::optional<std::vector<std::string>> listIn(const char *variable) {
  std::optional<std::string> value = Process::GetEnv(variable);
  if (!value)
    return std::nullopt;
  llvm::SmallVector<llvm::StringRef> parts;
  llvm::StringRef(*value).split(parts, ':', -1, /*KeepEmpty=*/false);
  return std::vector<std::string>(parts.begin(), parts.end());
}

} // namespace

llvm::Expected<Environment> Environment::read() {
  Environment environment{Process::GetEnv("MLIR_PLUMB_PIPELINE"), listIn("MLIR_PLUMB_KNOWN"),
                          Process::GetEnv("MLIR_PLUMB_BASE"),
                          Process::GetEnv("MLIR_PLUMB_VULKAN_DEVICE"),
                          listIn("MLIR_PLUMB_PASS_PLUGINS").value_or(std::vector<std::string>())};
  if (std::optional<std::string> text = Process::GetEnv("MLIR_PLUMB_MIN_JUDGED")) {
    double share = 0;
    if (!llvm::to_float(*text, share) || !(share >= 0 && share <= 1))
      return llvm::createStringError("MLIR_PLUMB_MIN_JUDGED takes a share from 0 to 1");
    environment.minJudged = share;
  }
  return environment;
}

} // namespace plumb
