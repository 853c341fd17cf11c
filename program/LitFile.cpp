#include "program/LitFile.h"

#include "program/OptFlags.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Path.h"

namespace plumb {
namespace {

constexpr StringRef kBytecodeMagic = "ML\xEFR";
/// Definitions that use each other may double a command's length with each.
constexpr size_t kLongestCommand = 1 << 16;

using Substitutions = std::vector<std::pair<std::string, std::string>>;

/// As lit does it: the latest definition first, and each once.
std::string substituted(std::string command, const Substitutions &substitutions) {
  for (const auto &[name, value] : llvm::reverse(substitutions))
    for (size_t at = command.find(name);
         at != std::string::npos && command.size() < kLongestCommand;
         at = command.find(name, at + value.size()))
      command.replace(at, name.size(), value);
  return command;
}

void define(StringRef definition, Substitutions &substitutions) {
  auto [name, value] = definition.split('=');
  auto *earlier = llvm::find_if(llvm::MutableArrayRef(substitutions),
                                [&](const auto &each) { return each.first == name.trim(); });
  if (earlier != substitutions.data() + substitutions.size())
    earlier->second = value.trim();
  else if (name.trim().starts_with("%{"))
    substitutions.emplace_back(name.trim(), value.trim());
}

/// One list of passes for each pipe that starts from the file.
std::vector<std::vector<std::string>> pipelinesIn(StringRef command, ArrayRef<std::string> tools) {
  std::vector<std::string> words = shellWords(command);
  std::vector<std::vector<std::string>> pipelines;
  bool isPiped = false;
  for (ArrayRef<std::string> rest = words; !rest.empty();) {
    ArrayRef<std::string> stage = rest.take_until(
        [](StringRef word) { return llvm::is_contained({"|", "&&", "||", ";"}, word); });
    bool goesOn = stage.size() < rest.size() && rest[stage.size()] == "|";
    rest = rest.drop_front(std::min(stage.size() + 1, rest.size()));
    bool isTool = !stage.empty() && llvm::is_contained(tools, llvm::sys::path::filename(stage[0]));
    OptCommand opt = readOptFlags(stage.drop_front(isTool ? 1 : 0).take_until([](StringRef word) {
      return word.ltrim("12&").starts_with(">");
    }));
    bool starts = StringRef(opt.input).ltrim('<') == "%s";
    if (isTool && starts)
      pipelines.emplace_back();
    if (isTool && (starts || isPiped))
      llvm::append_range(pipelines.back(), opt.passes);
    isPiped = isTool && (starts || isPiped) && goesOn;
  }
  return pipelines;
}

} // namespace

std::vector<FilePart> splitParts(StringRef contents) {
  if (contents.starts_with(kBytecodeMagic))
    return {{contents.str()}};
  std::string converted;
  if (ArrayRef<char> bytes(contents.data(), contents.size());
      llvm::hasUTF16ByteOrderMark(bytes) && llvm::convertUTF16ToUTF8String(bytes, converted))
    contents = converted;
  contents.consume_front("\xEF\xBB\xBF");
  std::vector<FilePart> parts(1);
  size_t lines = 0;
  for (StringRef line : llvm::split(contents, '\n')) {
    ++lines;
    if (line.trim() == "// -----") {
      parts.push_back({std::string(lines, '\n')});
      continue;
    }
    parts.back().text.append(line).append("\n");
    parts.back().expectsError |= line.split("//").second.ltrim().starts_with("expected-error");
  }
  return parts;
}

std::vector<RunLine> runLinesIn(ArrayRef<FilePart> parts, ArrayRef<std::string> tools,
                                StringRef folder) {
  Substitutions substitutions = {{"%S", folder.str()}, {"%p", folder.str()}};
  std::vector<RunLine> found;
  std::string command;
  size_t first = 0;
  for (const FilePart &part : parts)
    for (size_t number = 0; StringRef whole : llvm::split(part.text, '\n')) {
      ++number;
      StringRef line = whole.trim();
      if (!line.consume_front("//"))
        continue;
      auto [keyword, rest] = line.ltrim().split(':');
      if (keyword == "END.")
        return found;
      if (!llvm::is_contained({"RUN", "DEFINE", "REDEFINE"}, keyword))
        continue;
      first = command.empty() ? number : first;
      bool isContinued = rest.consume_back("\\");
      command += rest;
      if (isContinued)
        continue;
      if (keyword != "RUN")
        define(command, substitutions);
      else
        for (const auto &passes : pipelinesIn(substituted(command, substitutions), tools))
          if (!passes.empty() &&
              llvm::none_of(found, [&](const RunLine &other) { return other.passes == passes; }))
            found.push_back({first, passes});
      command.clear();
    }
  return found;
}

} // namespace plumb
