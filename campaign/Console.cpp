#include "campaign/Console.h"

#include "campaign/CampaignFolder.h"
#include "triage/Panel.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"

namespace plumb {
namespace {

using llvm::errs;
using llvm::formatv;

constexpr double kLogPeriodSeconds = 10;
constexpr size_t kReasonsShown = 3;

} // namespace

std::string forTerminal(StringRef text, StringRef indent) {
  std::string result;
  for (StringRef line : llvm::split(text.rtrim(), '\n'))
    result += ((result.empty() ? "" : "\n") + indent + line).str();
  std::ranges::replace_if(
      result, [](unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7F; }, ' ');
  return result;
}

void Console::clearLiveLine() {
  if (std::exchange(live, false))
    errs() << "\r\x1b[K";
}

void Console::showProgress(const Statistics &run) {
  size_t fresh = run.countNew();
  std::string line =
      formatv("{0:f0} s: {1} programs ({2:f0}/s), {3} executed, {4} new, {5} known", run.seconds,
              run.programs, static_cast<double>(run.programs) / std::max(run.seconds, 0.1),
              run.executed, fresh, run.findings.size() - fresh);
  if (errs().is_displayed()) {
    errs() << "\r" << line << "\x1b[K";
    live = true;
  } else if (run.seconds - lastLogged >= kLogPeriodSeconds) {
    errs() << line << "\n";
    lastLogged = run.seconds;
  }
}

void Console::showFinding(const std::string &signature, const FindingRecord &record) {
  clearLiveLine();
  llvm::WithColor(errs(), record.known ? llvm::HighlightColor::Remark : llvm::HighlightColor::Error)
      << (record.known ? "known: " : "new: ");
  errs() << forTerminal(signature) << "\n";
  if (!record.releases.empty())
    errs() << "  releases    " << forTerminal(describeReleases(record.releases)) << "\n";
  if (!record.known)
    errs() << forTerminal(
                  loadFindingDetails(out, record.name).getString("explanation").value_or(""), "  ")
           << "\n  report      " << out << "/findings/" << record.name << "/report.md\n";
}

void Console::showSummary(const Statistics &run) {
  clearLiveLine();
  errs() << formatv("\n{0} programs in {1:f0} s; {2} executed, in {3} runs\n", run.programs,
                    run.seconds, run.executed, run.runs);
  for (const char *verdict : kVerdictNames)
    if (auto found = run.verdicts.find(verdict); found != run.verdicts.end())
      errs() << formatv("  {0,-13}{1,8}\n", verdict, found->second);
  if (!run.judgedAnything()) {
    std::vector<std::pair<std::string, uint64_t>> reasons(run.reasons.begin(), run.reasons.end());
    llvm::sort(reasons, [](const auto &a, const auto &b) { return a.second > b.second; });
    errs() << "error: no program could be judged\n";
    for (const auto &[reason, count] : ArrayRef(reasons).take_front(kReasonsShown))
      errs() << formatv("  {0,8} {1}\n", count, forTerminal(reason));
  }
  for (const std::string &file : run.fixed)
    errs() << "fixed: " << forTerminal(file) << " no longer fails\n";
  if (run.unreduced > 0)
    errs() << run.unreduced
           << " failures were not reduced in the time, and are not reported; a longer "
              "--time, or --runs, takes them too\n";
  if (run.unconfirmed > 0)
    errs() << run.unconfirmed
           << " failures did not happen again in a fresh worker, and are not reported\n";
  size_t fresh = run.countNew();
  errs() << formatv("{0} new and {1} known findings: {2}/index.html\n", fresh,
                    run.findings.size() - fresh, out);
}

} // namespace plumb
