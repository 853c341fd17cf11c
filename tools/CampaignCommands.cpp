// The commands that work on generated programs: fuzz, gen and report.
#include "campaign/CampaignFolder.h"
#include "campaign/Console.h"
#include "reports/Files.h"
#include "tools/Commands.h"

#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

ExitStatus statusOf(const Statistics &statistics, double minJudged) {
  if (statistics.countNew() > 0)
    return ExitStatus::NewFinding;
  return statistics.gaps(minJudged).empty() ? ExitStatus::NothingNew : ExitStatus::CannotJudge;
}

} // namespace

llvm::Expected<ExitStatus> fuzzCommand(const Options &options) {
  llvm::Expected<CampaignOptions> campaign = options.campaign();
  if (!campaign)
    return campaign.takeError();
  llvm::Expected<KnownList> known = options.knownList();
  if (!known)
    return known.takeError();
  llvm::errs() << llvm::formatv("Fuzzing MLIR {0} with --seed={1} --jobs={2}\n",
                                campaign->compilers.subject.version(), campaign->seed,
                                campaign->jobs);
  llvm::Expected<CampaignResult> result = runCampaign(*known, *campaign);
  if (!result)
    return result.takeError();
  if (options.json)
    llvm::outs() << result->total.toJSON(campaign->out) << "\n";
  return statusOf(result->run, options.minJudged);
}

llvm::Expected<ExitStatus> genCommand(const Options &options) {
  llvm::Expected<CampaignOptions> campaign = options.campaign();
  if (!campaign)
    return campaign.takeError();
  Judge judge;
  if (!campaign->programs || options.out.empty())
    return usageError("gen needs --runs and --out");
  for (uint64_t number = 0; number < campaign->programs; ++number) {
    uint64_t index = number * campaign->shards + campaign->shard;
    std::optional<Case> testCase = generateCase(campaign->seed, index, campaign->generator);
    if (!testCase)
      return usageError("the options leave no program to generate");
    if (llvm::Error error = writeFile(
            llvm::formatv("{0}/{1}-{2:d6}.mlir", campaign->out, campaign->seed, index).str(),
            judge.format(*testCase)))
      return error;
  }
  return ExitStatus::NothingNew;
}

llvm::Expected<ExitStatus> reportCommand(const Options &options) {
  if (options.paths.empty() || options.out.empty())
    return usageError("report needs campaign folders and --out");
  llvm::Expected<Statistics> sum = mergeCampaigns(options.paths, options.out, options.minJudged);
  if (!sum)
    return sum.takeError();
  Console(options.out).showSummary(*sum, options.minJudged);
  if (options.json)
    llvm::outs() << sum->toJSON(options.out) << "\n";
  return statusOf(*sum, options.minJudged);
}

} // namespace plumb
