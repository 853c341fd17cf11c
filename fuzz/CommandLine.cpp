#include "fuzz/CommandLine.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SHA1.h"

namespace plumb {

CommandLine::CommandLine(ArrayRef<char *> arguments) {
  for (StringRef argument : arguments)
    if (argument.consume_front("-"))
      flags.push_back(argument.str());
    else if (llvm::sys::fs::is_regular_file(argument))
      replayed.push_back(argument.str());
}

std::optional<StringRef> CommandLine::flag(StringRef name) const {
  for (StringRef each : llvm::reverse(flags))
    if (auto [key, value] = each.split('='); key == name)
      return value;
  return std::nullopt;
}

bool CommandLine::isHelper() const { return flag("features_dir") || flag("merge_inner"); }

std::string CommandLine::fileOf(StringRef bytes) const {
  for (const std::string &path : replayed)
    if (auto file = llvm::MemoryBuffer::getFile(path); file && (*file)->getBuffer() == bytes)
      return path;
  if (StringRef exact = flag("exact_artifact_path").value_or(""); !exact.empty())
    return exact.str();
  return flag("artifact_prefix").value_or("./").str() + "crash-" +
         llvm::toHex(llvm::SHA1::hash(llvm::arrayRefFromStringRef(bytes)), /*LowerCase=*/true);
}

} // namespace plumb
