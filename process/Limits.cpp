#include "process/Limits.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

#include <csignal>

namespace plumb {

Death killedFromOutside() {
  return {Verdict::Unsupported, "the process was killed from outside, again and again"};
}

const char *signalName(int signal) {
  for (auto [number, name] : {std::pair{SIGSEGV, "SIGSEGV"},
                              {SIGBUS, "SIGBUS"},
                              {SIGFPE, "SIGFPE"},
                              {SIGILL, "SIGILL"},
                              {SIGTRAP, "SIGTRAP"},
                              {SIGABRT, "SIGABRT"},
                              {SIGXFSZ, "SIGXFSZ"},
                              {SIGKILL, "SIGKILL"}})
    if (number == signal)
      return name;
  return "a signal";
}

std::string lastWordsIn(StringRef errors) {
  auto fileIn = [](StringRef place) {
    return llvm::sys::path::filename(place.split(':').first).str();
  };
  std::string words;
  StringRef previous;
  for (StringRef line : llvm::split(errors, '\n')) {
    // "tool: dir/File.cpp:12: void f(): Assertion `x' failed."
    if (size_t at = line.find("Assertion `"); at != StringRef::npos)
      words = fileIn(line.split(": ").second) + ": " + line.drop_front(at).str();
    else if (line.consume_front("UNREACHABLE executed at "))
      words = fileIn(line) + ": unreachable: " + previous.str();
    else if (line.contains("LLVM ERROR: "))
      words = line.split("LLVM ERROR: ").second;
    previous = line;
  }
  return words;
}

} // namespace plumb
