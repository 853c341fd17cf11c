#include "fuzz/Alarm.h"

#include "campaign/Console.h"
#include "harness/Reading.h"
#include "reports/Explanation.h"
#include "reports/Files.h"
#include "reports/LitTest.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/xxhash.h"

#include <sys/wait.h>

namespace plumb {
namespace {

std::string reduceCommand(const Tester &tester, StringRef file) {
  std::vector<std::string> words = {"mlir-plumb", "reduce", file.str(), "--out=finding"};
  llvm::append_range(words, tester.flags);
  return llvm::join(llvm::map_range(words, shellWord), " ");
}

/// ClusterFuzz keeps 80 characters of a crash's state, and masks long numbers. So a longer title
/// ends in letters that stand for all of it.
std::string stateOf(StringRef title) {
  constexpr size_t kLongest = 72;
  constexpr size_t kLetters = 6;
  if (title.size() <= kLongest)
    return title.str();
  std::string state = title.take_front(kLongest - kLetters - 1).str() + "~";
  for (uint64_t hash = llvm::xxh3_64bits(title); state.size() < kLongest; hash /= 26)
    state += static_cast<char>('a' + hash % 26);
  return state;
}

/// A worker dies as soon as a sanitizer finds anything, since the report takes long to write.
void showSanitizerReport(const Bug &bug) {
  if (!StringRef(bug.finding.judgement().lowering.ruling.diagnostic).contains("Sanitizer"))
    return;
  Worker::showsErrors = true;
  bug.judge->renew();
  bug.judge->judge(bug.finding.testCase());
}

} // namespace

void announce(const Bug &bug) {
  // The token keeps libFuzzer's minimizer on this bug.
  llvm::errs() << "[ERROR: mlir-plumb] ASSERTION FAILED: "
               << forTerminal(stateOf(bug.finding.signature)) << "\n"
               << forTerminal(explain(*bug.judge, bug.finding), "  ")
               << "\nDEDUP_TOKEN: " << forTerminal(bug.finding.signature) << "\n";
}

void abortOn(const Bug &bug, Tester &tester, const CommandLine &commandLine, StringRef bytes,
             const Case &testCase) {
  showSanitizerReport(bug);
  std::string file = commandLine.fileOf(bytes);
  llvm::errs() << "mlir-plumb: for a report, run: " << forTerminal(reduceCommand(tester, file))
               << "\n";
  FileRead asWritten = readFile(tester.judges.subject, {"input", bytes.str(), std::nullopt});
  if (!commandLine.replayed.empty() || llvm::any_of(asWritten.cases, [&](const Case &each) {
        return each.steps == testCase.steps && each.forbidden == testCase.forbidden;
      }))
    std::abort();
  // A seed names another pipeline than the one that failed, so the artifact is written again.
  int status = W_EXITCODE(1, 0);
  llvm::sys::RetryAfterSignal(-1, ::waitpid, forkChild(std::abort), &status, 0);
  llvm::logAllUnhandledErrors(writeFile(file, tester.judges.subject.format(testCase)),
                              llvm::errs());
  std::_Exit(WIFEXITED(status) ? WEXITSTATUS(status) : 1);
}

} // namespace plumb
