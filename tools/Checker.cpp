#include "tools/Checker.h"

#include "api/SubjectOptions.h"
#include "campaign/Console.h"
#include "harness/CaseFiles.h"
#include "harness/Preparing.h"
#include "process/Heap.h"
#include "program/Printer.h"
#include "reports/Explanation.h"
#include "reports/Files.h"
#include "reports/FindingFolder.h"
#include "tools/Heartbeat.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

namespace json = llvm::json;

constexpr const char *kRemaindersLeft =
    "not all that lies behind its bugs was judged: they are too many, or --time is over";
constexpr size_t kMostStepsNamed = 3;
/// Thirty years, which the clock can hold.
constexpr double kLongestSeconds = 1e9;

double tightShareOf(const Judgement &judgement) {
  const Tightness &tightness = judgement.tightness;
  return tightness.compared == 0
             ? (judgement.wasCompared() ? 1 : 0)
             : static_cast<double>(tightness.tight) / static_cast<double>(tightness.compared);
}

bool isFixed(const Judgement &judgement) {
  const KnownNote &note = judgement.testCase->note;
  return !note.cause.empty() && !note.isChance && judgement.verdict == Verdict::Pass &&
         judgement.reason.empty();
}

std::string reasonOf(const Checked &checked) {
  const Judgement &judgement = *checked.sorted.judgement;
  std::vector<std::string> parts = {judgement.reason, checked.remark};
  if (!judgement.unread.empty() && judgement.runsCompared > 0)
    parts.push_back("judged by running alone: " + judgement.unread);
  llvm::erase(parts, "");
  return llvm::join(parts, "; ");
}

/// "RUN line 1: cse; changed".
std::string pipelineOf(const Checked &checked) {
  const Judgement &judgement = *checked.sorted.judgement;
  ArrayRef<Step> steps = judgement.testCase->steps;
  if (steps.empty())
    return "the default lowering";
  std::string text = checked.origin.pipeline + ": " +
                     (steps.size() > kMostStepsNamed
                          ? std::to_string(steps.size()) + " steps"
                          : llvm::join(llvm::map_range(steps, std::mem_fn(&Step::name)), ", "));
  bool hasEnded = judgement.steps.size() > steps.size() || judgement.stage() > Stage::InRoundTrip;
  return text + (judgement.wasChanged() ? "; changed" : hasEnded ? "; unchanged" : "");
}

void printJson(const Checked &checked) {
  const Judgement &judgement = *checked.sorted.judgement;
  ArrayRef<std::shared_ptr<Bug>> bugs = checked.sorted.bugs;
  json::Object line = (bugs.empty() ? FindingRecord{.verdict = nameOf(judgement.verdict).str(),
                                                    .ops = opNames(judgement.testCase->function)}
                                    : recordOf(*bugs.front()))
                          .description();
  // A reduced case may have another verdict than the function that it came from.
  if (!bugs.empty() && bugs.front() == checked.sorted.first && isFinding(judgement.verdict))
    line["verdict"] = nameOf(judgement.verdict);
  line["file"] = jsonText(checked.file);
  line["function"] = jsonText(judgement.testCase->function.name);
  line["reason"] =
      jsonText(checked.sorted.remainders.empty() ? reasonOf(checked) : kRemaindersLeft);
  line["pipeline"] = jsonText(printPipeline(judgement.testCase->steps));
  line["pipeline_from"] = checked.origin.pipeline;
  line["changed"] = judgement.wasChanged();
  line["expected"] = checked.isRefusedAsExpected();
  line["fixed"] = isFixed(judgement);
  line["runs"] = judgement.runsCompared;
  line["tight_share"] = tightShareOf(judgement);
  line["cuts"] = judgement.cuts;
  json::Array locations;
  for (size_t i = 0; !bugs.empty() && i < bugs.front()->finding.locations.size(); ++i)
    locations.push_back(jsonText(bugs.front()->finding.locations[i]));
  line["locations"] = std::move(locations);
  json::Array others;
  for (size_t i = 1; i < bugs.size(); ++i)
    others.push_back(recordOf(*bugs[i]).description());
  line["others"] = std::move(others);
  llvm::outs() << json::Value(std::move(line)) << "\n";
}

void printText(const Checked &checked) {
  const Judgement &judgement = *checked.sorted.judgement;
  std::string place = checked.file + ": @" + judgement.testCase->function.name + ": ";
  std::string compared =
      llvm::formatv("{0} of {1} runs compared", judgement.runsCompared, judgement.expected.size());
  if (judgement.runsCompared > 0)
    compared += llvm::formatv(", {0:F0}% tight", 100 * tightShareOf(judgement));
  if (judgement.cuts > 0)
    compared += llvm::formatv(" at {0} cuts", judgement.cuts);
  if (checked.sorted.bugs.empty())
    llvm::outs() << forTerminal(
                        place + nameOf(judgement.verdict).str() +
                        (reasonOf(checked).empty() ? "" : ": " + reasonOf(checked)) + " (" +
                        compared + ") [" + pipelineOf(checked) + "]" +
                        (checked.isRefusedAsExpected() ? "; the test expects an error" : "") +
                        (isFixed(judgement) ? "; fixed: this known entry no longer fails" : ""))
                 << "\n";
  for (const std::shared_ptr<Bug> &bug : checked.sorted.bugs) {
    const Finding &finding = bug->finding;
    FindingRecord record = recordOf(*bug);
    llvm::outs() << forTerminal(
                        llvm::formatv("{0}{1} ({2}{3}; {4}) [{5}]", place, finding.signature,
                                      record.label(),
                                      record.known && bug->entry ? ": " + bug->entry->name() : "",
                                      compared, pipelineOf(checked))
                            .str())
                 << "\n"
                 << forTerminal(explain(*bug->judge, finding), "  ") << "\n";
    for (const std::string &location : finding.locations)
      llvm::outs() << "  found in    " << forTerminal(location) << "\n";
    if (std::string suspects = describeSuspects(finding.blame); !suspects.empty())
      llvm::outs() << "  one of      " << forTerminal(suspects) << "\n";
    if (!finding.releases.empty())
      llvm::outs() << "  releases    " << forTerminal(describeReleases(finding.releases)) << "\n";
    if (!finding.pattern.empty())
      llvm::outs() << "  pattern     " << forTerminal(finding.pattern) << "\n";
  }
  if (!checked.sorted.remainders.empty())
    llvm::outs() << forTerminal(place + kRemaindersLeft) << "\n";
}

} // namespace

bool Checked::isJudged() const {
  return sorted.bugs.empty() ? sorted.judgement->verdict == Verdict::Pass
                             : sorted.remainders.empty();
}

bool Checked::isRefusedAsExpected() const {
  return origin.expectsError && sorted.bugs.empty() &&
         sorted.judgement->lowering.ruling.verdict == Verdict::Declined;
}

ExitStatus Checked::status() const {
  Standing worst = sorted.bugs.empty() ? Standing::Known : sorted.bugs.front()->standing;
  if (worst == Standing::New)
    return ExitStatus::NewFinding;
  return worst == Standing::Known && isJudged() ? ExitStatus::NothingNew : ExitStatus::CannotJudge;
}

llvm::Expected<std::unique_ptr<Checker>> Checker::create(const Options &options,
                                                         bool hasKnownList) {
  TimeLimit::Moment end = TimeLimit::kNever;
  if (options.time.getNumOccurrences() > 0) {
    if (!(options.time > 0))
      return usageError("--time must be positive");
    end = std::chrono::steady_clock::now() +
          std::chrono::milliseconds(
              static_cast<int64_t>(1000 * std::min<double>(options.time, kLongestSeconds)));
  }
  llvm::Expected<Compilers> compilers = options.compilers();
  if (!compilers)
    return compilers.takeError();
  llvm::Expected<KnownList> known = hasKnownList ? options.knownList() : KnownList();
  if (!known)
    return known.takeError();
  std::unique_ptr<Checker> checker(new Checker{options, Judges(*compilers)});
  if (llvm::Error error = checkForbiddenOps(checker->judges.subject, options.forbidden()))
    return usageError(llvm::toString(std::move(error)));
  checker->triage.emplace(checker->judges, std::move(*known), Triage::Mode::Thorough);
  keepFreedMemory();
  checker->triage->locates = true;
  checker->triage->end = end;
  checker->triage->isLate = [end] { return std::chrono::steady_clock::now() > end; };
  return checker;
}

llvm::Expected<FileRead> Checker::casesIn(const std::string &file) {
  Heartbeat heartbeat("reading " + file);
  if (triage->isLate())
    return llvm::createStringError(file + ": error: not read: " + kCutShort);
  llvm::Expected<FileRead> read =
      loadFile(judges.subject, file,
               {.pipeline = options.pipelineText(), .defaultPipeline = options.subject.pipeline});
  for (size_t i = 0; read && i < read->cases.size() && !options.forbidden().empty(); ++i)
    read->cases[i].forbidden = options.forbidden();
  return read;
}

Checked Checker::check(const std::string &file, Case testCase, const Origin &origin) {
  std::string place = file + ": @" + testCase.function.name;
  std::optional<Heartbeat> heartbeat("finding inputs for " + place);
  if (triage->isLate())
    return {file,
            {std::make_shared<Judgement>(
                Judgement{.testCase = std::make_shared<Case>(std::move(testCase)),
                          .verdict = Verdict::Unsupported,
                          .reason = kCutShort})},
            "",
            origin};
  {
    TimeLimit limit(triage->end);
    testCase = withRuns(std::move(testCase), options.seed, &judges.subject);
  }
  heartbeat.emplace("compiling and running " + place);
  Judgement judgement = triage->judge(std::move(testCase));
  std::string remark;
  {
    TimeLimit limit(triage->end);
    judgement = prepareIfDeclined(judges, std::move(judgement), remark);
  }
  heartbeat.emplace(
      (judgement.failures.empty() ? "judging the segments of " : "reducing the failure of ") +
      place);
  return {file, triage->sortWhole(std::move(judgement)), remark, origin};
}

llvm::Expected<Checked> Checker::firstFailing() {
  if (options.paths.size() != 1)
    return usageError("one case file, or one finding's folder, is needed");
  std::string file = options.paths.front() +
                     (llvm::sys::fs::is_directory(options.paths.front()) ? "/case.mlir" : "");
  llvm::Expected<FileRead> read = casesIn(file);
  if (!read)
    return read.takeError();
  // A function that was not judged stands for the file, unless a later one fails.
  std::optional<Checked> shown;
  for (auto [testCase, origin] : llvm::zip(read->cases, read->origins)) {
    Checked checked = check(file, std::move(testCase), origin);
    if (!checked.sorted.bugs.empty())
      return checked;
    if (!shown || shown->isJudged())
      shown = std::move(checked);
  }
  if (!read->error.empty() || !shown)
    return llvm::createStringError(
        read->error.empty() ? file + ": error: every part expects an error" : read->error);
  return std::move(*shown);
}

void Checker::print(const Checked &checked) const {
  (options.json ? printJson : printText)(checked);
  llvm::outs().flush();
}

} // namespace plumb
