#include "fuzz/Totals.h"

#include "campaign/CampaignFolder.h"
#include "reports/FindingFolder.h"

#include "llvm/Support/Process.h"

namespace plumb {
namespace {

/// Among fewer cases than this, chance may put the compared share under any floor.
constexpr uint64_t kFewCases = 20;
/// A kill loses at most so much of the statistics.
constexpr std::chrono::seconds kLogPeriod{10};

const llvm::ExitOnError kOrExit("mlir-plumb: error: ", 2);

uint64_t newHitsIn(const Statistics &statistics) {
  uint64_t hits = 0;
  for (const FindingRecord &record : llvm::make_second_range(statistics.findings))
    hits += record.isNew() ? record.hits : 0;
  return hits;
}

} // namespace

Totals::Totals(Tester &tester, const CommandLine &commandLine)
    : tester(tester), commandLine(commandLine),
      out(llvm::sys::Process::GetEnv("MLIR_PLUMB_OUT").value_or("")) {
  if (!keepsGoing() || commandLine.isHelper())
    return;
  earlierHits = newHitsIn(kOrExit(loadCampaign(out)));
  kOrExit(logStart(out));
}

void Totals::save(const Bug &bug) {
  kOrExit(saveFinding(bug, out));
  flush();
}

void Totals::tick() {
  if (Clock::now() - lastFlush > kLogPeriod)
    flush();
}

void Totals::flush() {
  Statistics news = std::exchange(tester.tally, {});
  news.mlir = tester.judges.subject.version();
  news.seconds =
      std::chrono::duration<double>(Clock::now() - std::exchange(lastFlush, Clock::now())).count();
  sum.append(news);
  if (keepsGoing() && news.programs > 0)
    kOrExit(logProgress(news, out));
}

int Totals::finish() {
  flush();
  // Under `-fork` and `-merge`, other processes have judged the cases.
  if (sum.programs > 0)
    llvm::errs() << "mlir-plumb: totals: bugs=" << sum.findings.size() << " new=" << sum.countNew()
                 << " cases=" << sum.programs << " compared=" << sum.judged
                 << " blocked=" << sum.blocked << "\n";
  if (keepsGoing() && !commandLine.isHelper()) {
    Statistics all = kOrExit(loadCampaign(out));
    kOrExit(saveReports(all, out, tester.minJudged));
    if (newHitsIn(all) > earlierHits) {
      llvm::errs() << "mlir-plumb: new findings: " << out << "/index.html\n";
      return 1;
    }
  }
  // A few cases, or an artifact, may well have nothing but a known bug.
  bool isReplay = !commandLine.replayed.empty();
  bool isFew = sum.programs < kFewCases;
  sum.judged += isFew || isReplay ? sum.blocked : 0;
  std::vector<std::string> gaps = sum.gaps(isFew && !isReplay ? 0 : tester.minJudged);
  if (sum.programs == 0 || gaps.empty())
    return 0;
  for (const std::string &gap : gaps)
    llvm::errs() << "mlir-plumb: error: " << gap << "\n";
  return 2;
}

} // namespace plumb
