#include "fuzz/Alarm.h"

#include "campaign/Console.h"
#include "harness/Reading.h"
#include "reports/Explanation.h"
#include "reports/Files.h"
#include "reports/LitTest.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"

#include <sys/wait.h>

namespace plumb {
namespace {

std::string reduceCommand(const Rig &rig, StringRef file) {
  std::vector<std::string> words = {"mlir-plumb", "reduce", file.str(), "--out=finding"};
  llvm::append_range(words, rig.flags);
  return llvm::join(llvm::map_range(words, shellWord), " ");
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
  llvm::errs() << "[ERROR: mlir-plumb] ASSERTION FAILED: " << forTerminal(bug.finding.signature)
               << "\n"
               << forTerminal(explain(*bug.judge, bug.finding), "  ")
               << "\nDEDUP_TOKEN: " << forTerminal(bug.finding.signature) << "\n";
}

void abortOn(const Bug &bug, Rig &rig, const CommandLine &commandLine, StringRef bytes,
             const Case &testCase) {
  showSanitizerReport(bug);
  std::string file = commandLine.fileOf(bytes);
  llvm::errs() << "mlir-plumb: for a report, run: " << forTerminal(reduceCommand(rig, file))
               << "\n";
  FileRead asWritten = readFile(rig.judges.subject, {"input", bytes.str(), std::nullopt});
  if (!commandLine.replayed.empty() || llvm::any_of(asWritten.cases, [&](const Case &each) {
        return each.steps == testCase.steps && each.forbidden == testCase.forbidden;
      }))
    std::abort();
  // A seed names another pipeline than the one that failed, so the artifact is written again.
  int status = W_EXITCODE(1, 0);
  llvm::sys::RetryAfterSignal(-1, ::waitpid, forkChild(std::abort), &status, 0);
  llvm::logAllUnhandledErrors(writeFile(file, rig.judges.subject.format(testCase)), llvm::errs());
  std::_Exit(WIFEXITED(status) ? WEXITSTATUS(status) : 1);
}

} // namespace plumb
