#include "campaign/Console.h"

#include "reports/Explanation.h"
#include "reports/FindingFolder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"

namespace plumb {
namespace {

using llvm::errs;
using llvm::formatv;

constexpr double kLogPeriodSeconds = 10;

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
      formatv("{0:f0} s: {1} programs ({2:f0}/s), {3} {4}, {5} new, {6} known", run.seconds,
              run.programs, static_cast<double>(run.programs) / std::max(run.seconds, 0.1),
              run.base.empty() ? run.judged : run.exercised,
              run.base.empty() ? "compared" : "exercised", fresh, run.findings.size() - fresh);
  if (errs().is_displayed()) {
    errs() << "\r" << line << "\x1b[K";
    live = true;
  } else if (run.seconds - lastLogged >= kLogPeriodSeconds) {
    errs() << line << "\n";
    lastLogged = run.seconds;
  }
}

void Console::showFinding(const FindingRecord &record) {
  clearLiveLine();
  llvm::WithColor(errs(),
                  record.isNew() ? llvm::HighlightColor::Error : llvm::HighlightColor::Remark)
      << forTerminal(record.label()) << ": ";
  errs() << forTerminal(record.signature) << "\n";
  if (!record.isNew())
    return;
  if (!record.releases.empty())
    errs() << "  releases    " << forTerminal(describeReleases(record.releases)) << "\n";
  llvm::json::Object details = loadFindingDetails(out, record.name).value_or(llvm::json::Object());
  errs() << forTerminal(details.getString("explanation").value_or(""), "  ") << "\n  report      "
         << out << "/findings/" << record.name << "/report.md\n";
}

void Console::showSummary(const Statistics &run, double minJudged) {
  clearLiveLine();
  errs() << formatv(
      "\n{0} programs in {1:f0} s; {2} compared, in {3} runs; {4} stopped by a finding\n",
      run.programs, run.seconds, run.judged, run.runs, run.blocked);
  for (const VerdictInfo &info : kVerdicts)
    if (auto found = run.verdicts.find(info.name.str()); found != run.verdicts.end())
      errs() << formatv("  {0,-13}{1,8}\n", info.name, found->second);
  errs() << forTerminal(run.describeExercised()) << "\n";
  if (run.idle > 0 && run.exercised == 0)
    errs() << "warning: the pipeline changed no program; choose others with --family or --ops\n";
  for (const std::string &file : run.fixed)
    errs() << "fixed: " << forTerminal(file) << " no longer fails\n";
  for (const std::string &gap : run.gaps(minJudged))
    errs() << "error: " << forTerminal(gap) << "\n";
  size_t fresh = run.countNew();
  errs() << formatv("{0} new and {1} known findings: {2}/index.html\n", fresh,
                    run.findings.size() - fresh, out);
}

} // namespace plumb
