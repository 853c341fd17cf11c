#include "reports/Statistics.h"

#include "reports/Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace plumb {

namespace json = llvm::json;

static json::Value toJSON(const ReleaseVerdict &release) {
  return json::Object{{"tool", jsonText(release.tool)},
                      {"version", jsonText(release.version)},
                      {"verdict", release.verdict}};
}

static bool fromJSON(const json::Value &value, ReleaseVerdict &release, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("tool", release.tool) && fields.map("version", release.version) &&
         fields.map("verdict", release.verdict);
}

static json::Value toJSON(const Usage &usage) {
  return json::Object{{"generated", usage.generated},
                      {"executed", usage.executed},
                      {"changed", usage.changed},
                      {"declined", usage.declined}};
}

static bool fromJSON(const json::Value &value, Usage &usage, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("generated", usage.generated) &&
         fields.map("executed", usage.executed) && fields.map("changed", usage.changed) &&
         fields.map("declined", usage.declined);
}

namespace {

template <typename T>
json::Object objectOf(const std::map<std::string, T> &entries) {
  json::Object object;
  for (const auto &[name, value] : entries)
    object[json::isUTF8(name) ? name : json::fixUTF8(name)] = value;
  return object;
}

void addAll(std::map<std::string, Usage> &sums, const std::map<std::string, Usage> &more) {
  for (const auto &[name, usage] : more) {
    Usage &sum = sums[name];
    sum = {sum.generated + usage.generated, sum.executed + usage.executed,
           sum.changed + usage.changed, sum.declined + usage.declined};
  }
}

double ratio(uint64_t part, uint64_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

constexpr size_t kReasonsShown = 3;
constexpr size_t kOpsShown = 6;

constexpr const char *kIdleAdvice =
    "so nothing is known of the change. Check that --mlir-opt is the changed build and that the "
    "pipeline runs the changed code; then try --from with the change's test, --ops with its ops, "
    "or "
    "more --time";

using Counts = std::vector<std::pair<std::string, uint64_t>>;

Counts commonestOf(Counts counts, size_t most) {
  std::ranges::sort(counts, std::greater(),
                    [](const auto &each) { return std::tie(each.second, each.first); });
  counts.resize(std::min(counts.size(), most));
  return counts;
}

} // namespace

std::string FindingRecord::label() const {
  std::string text = known ? "known" : isNew() ? "new" : "resembles " + resembles;
  return !isNew() ? text
                  : text + (isConfirmed ? "" : ", unconfirmed") + (isReduced ? "" : ", unreduced");
}

json::Object FindingRecord::description() const {
  return json::Object{{"signature", jsonText(signature)},
                      {"verdict", verdict},
                      {"step", jsonText(step)},
                      {"ops", jsonTexts(ops)},
                      {"known", known},
                      {"resembles", jsonText(resembles)},
                      {"confirmed", isConfirmed},
                      {"reduced", isReduced},
                      {"releases", releases}};
}

void Statistics::countHit(const FindingRecord &record) {
  FindingRecord &kept = findings.try_emplace(record.name, record).first->second;
  ++kept.hits;
  unconfirmed += record.isNew() && !record.isConfirmed ? 1 : 0;
  unreduced += record.isNew() && !record.isReduced ? 1 : 0;
}

void Statistics::count(const Judgement &judgement) {
  const Function &function = judgement.testCase->function;
  uint64_t ran = judgement.wasRun && judgement.runsCompared > 0 ? 1 : 0;
  uint64_t declined = judgement.verdict == Verdict::Declined ? 1 : 0;
  ++programs;
  executed += ran;
  idle += judgement.isIdle() ? 1 : 0;
  runs += judgement.runsCompared;
  ops += opNames(function).size();
  tightness += judgement.tightness;
  ++verdicts[nameOf(judgement.verdict).str()];
  if (!judgement.reason.empty())
    ++reasons[normalizeDiagnostic(judgement.reason)];

  auto note = [&](Usage &usage, uint64_t changed, uint64_t refused) {
    usage = {usage.generated + 1, usage.executed + ran, usage.changed + changed,
             usage.declined + refused};
  };
  std::set<StringRef> opsSeen;
  std::set<StringRef> typesSeen;
  walk(function.body, [&](const Node &node) {
    for (ValueId result : node.results)
      if (const Type &type = function.types[result]; !type.isOpaque())
        typesSeen.insert({nameOf(type.element), type.kind == Type::Kind::Unranked ? "unranked"
                                                : type.isStatic()                 ? "static"
                                                                                  : "dynamic"});
    if (!node.results.empty())
      opsSeen.insert(node.name);
  });
  for (StringRef op : opsSeen)
    note(opUsage[op.str()], 0, declined);
  for (StringRef type : typesSeen)
    note(typeUsage[type.str()], 0, declined);
  // A step that failed has changed, or was changing, the IR.
  for (auto [i, step] : llvm::enumerate(judgement.steps)) {
    bool isLast = i + 1 == judgement.steps.size() && !judgement.reachedBackend();
    bool changed = i >= judgement.lowering.changed.size() || judgement.lowering.changed[i] != 0;
    for (const std::string &name : step.names())
      note(stepUsage[name], changed ? 1 : 0, isLast ? declined : 0);
  }
}

void Statistics::countOutcome(const Judgement &first, bool wasCompared, bool hasFailed,
                              bool wasChanged) {
  judged += wasCompared ? 1 : 0;
  blocked += hasFailed && !wasCompared ? 1 : 0;
  if (!wasChanged || !first.wasCompared())
    return;
  ++exercised;
  std::vector<std::string> names = opNames(first.testCase->function);
  for (const std::string &op : Words(names.begin(), names.end()))
    ++exercisedOps[op];
}

std::string Statistics::describeExercised() const {
  std::string text =
      base.empty()
          ? llvm::formatv("{0} programs were changed by the steps under test, and compared",
                          exercised)
                .str()
          : llvm::formatv("{0} programs differed from the base, and {1} exercised the change",
                          differed, exercised)
                .str();
  if (idle > 0)
    text += llvm::formatv("; {0} were not changed, and so not compared", idle);
  const char *separator = ", with ";
  for (const auto &[op, count] :
       commonestOf({exercisedOps.begin(), exercisedOps.end()}, base.empty() ? 0 : kOpsShown))
    text += llvm::formatv("{0}{1} ({2})", std::exchange(separator, ", "), op, count);
  return text;
}

void Statistics::append(const Statistics &later) {
  mlir = later.mlir.empty() ? mlir : later.mlir;
  programs += later.programs;
  executed += later.executed;
  judged += later.judged;
  blocked += later.blocked;
  idle += later.idle;
  exercised += later.exercised;
  for (const auto &[op, count] : later.exercisedOps)
    exercisedOps[op] += count;
  base = later.base.empty() ? base : later.base;
  differed += later.differed;
  llvm::append_range(slips, later.slips);
  llvm::append_range(damaged, later.damaged);
  runs += later.runs;
  ops += later.ops;
  tightness += later.tightness;
  unconfirmed += later.unconfirmed;
  unreduced += later.unreduced;
  for (const auto &[name, count] : later.verdicts)
    verdicts[name] += count;
  for (const auto &[name, count] : later.reasons)
    reasons[name] += count;
  addAll(opUsage, later.opUsage);
  addAll(typeUsage, later.typeUsage);
  addAll(stepUsage, later.stepUsage);
  for (auto [name, record] : later.findings) {
    record.seconds += seconds;
    if (auto [entry, isNew] = findings.try_emplace(name, record); !isNew) {
      entry->second.hits += record.hits;
      entry->second.known = record.known;
      entry->second.resembles = record.resembles;
    }
  }
  for (const std::string &file : later.fixed)
    if (!llvm::is_contained(fixed, file))
      fixed.push_back(file);
  seconds += later.seconds;
  jobSeconds += later.jobSeconds;
  repeatSeconds += later.repeatSeconds;
}

size_t Statistics::countNew() const {
  return llvm::count_if(findings, [](const auto &entry) { return entry.second.isNew(); });
}

std::vector<std::string> Statistics::gaps(double minJudged) const {
  std::vector<std::string> found = slips;
  llvm::append_range(found, damaged);
  if (llvm::any_of(findings, [](const auto &entry) { return !entry.second.resembles.empty(); }))
    found.emplace_back(kResemblanceAdvice);
  // A program that was left as it was is known to be right.
  uint64_t settled = judged + idle;
  if (base.empty() ? settled > 0 && ratio(settled, programs) >= minJudged : exercised > 0)
    return found;
  std::string text =
      base.empty()
          ? llvm::formatv("only {0} of {1} programs were compared, and at least {2:F0}% must be",
                          settled, programs, 100 * minJudged)
                .str()
      : differed == 0
          ? llvm::formatv("the two compilers did the same with all {0} programs, {1}", programs,
                          kIdleAdvice)
                .str()
          : llvm::formatv(
                "the two compilers differed on {0} programs, but none of them could be judged, {1}",
                differed, kIdleAdvice)
                .str();
  Counts counts(reasons.begin(), reasons.end());
  if (blocked > 0)
    counts.emplace_back("a finding came first", blocked);
  for (const auto &[reason, count] : commonestOf(std::move(counts), kReasonsShown))
    text += llvm::formatv("\n{0,10} {1}", count, reason);
  found.push_back(std::move(text));
  return found;
}

json::Value Statistics::toJSON(StringRef out) const {
  json::Object verdictCounts = objectOf(verdicts);
  for (const VerdictInfo &info : kVerdicts)
    verdictCounts.try_emplace(info.name, 0);
  json::Array records;
  for (const auto &[name, record] : findings) {
    json::Object fields = record.description();
    fields["hits"] = record.hits;
    fields["case"] = jsonText((out + "/findings/" + name + "/case.mlir").str());
    fields["name"] = jsonText(name);
    fields["first_seen_seconds"] = record.seconds;
    records.push_back(std::move(fields));
  }
  return json::Object{{"format", 1},
                      {"mlir", jsonText(mlir)},
                      {"programs", programs},
                      {"executed", executed},
                      {"judged", judged},
                      {"blocked", blocked},
                      {"idle", idle},
                      {"exercised", exercised},
                      {"exercised_ops", objectOf(exercisedOps)},
                      {"base", jsonText(base)},
                      {"differed", differed},
                      {"runs", runs},
                      {"ops_per_program", ratio(ops, programs)},
                      {"tight_share", ratio(tightness.tight, tightness.compared)},
                      {"nan_share", ratio(tightness.nan, tightness.compared)},
                      {"repeat_share", jobSeconds > 0 ? repeatSeconds / jobSeconds : 0},
                      {"seconds", seconds},
                      {"unconfirmed", unconfirmed},
                      {"unreduced", unreduced},
                      {"totals", json::Object{{"ops", ops},
                                              {"float_elements", tightness.compared},
                                              {"tight", tightness.tight},
                                              {"nan", tightness.nan},
                                              {"job_seconds", jobSeconds},
                                              {"repeat_seconds", repeatSeconds}}},
                      {"verdicts", std::move(verdictCounts)},
                      {"reasons", objectOf(reasons)},
                      {"usage", json::Object{{"ops", objectOf(opUsage)},
                                             {"types", objectOf(typeUsage)},
                                             {"steps", objectOf(stepUsage)}}},
                      {"findings", std::move(records)},
                      {"slips", jsonTexts(slips)},
                      {"damaged", jsonTexts(damaged)},
                      {"fixed", jsonTexts(fixed)}};
}

bool fromJSON(const json::Value &value, FindingRecord &record, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("signature", record.signature) &&
         fields.map("verdict", record.verdict) && fields.map("step", record.step) &&
         fields.map("ops", record.ops) && fields.map("known", record.known) &&
         fields.mapOptional("name", record.name) && fields.mapOptional("hits", record.hits) &&
         fields.mapOptional("resembles", record.resembles) &&
         fields.mapOptional("confirmed", record.isConfirmed) &&
         fields.mapOptional("reduced", record.isReduced) &&
         fields.mapOptional("releases", record.releases) &&
         fields.mapOptional("first_seen_seconds", record.seconds);
}

bool fromJSON(const json::Value &value, Statistics &statistics, json::Path path) {
  json::ObjectMapper fields(value, path);
  const json::Object *object = value.getAsObject();
  if (!object || object->getInteger("format") != 1 || !object->get("totals") ||
      !object->get("usage") || !object->getArray("findings")) {
    path.report("not a summary of format 1");
    return false;
  }
  for (const json::Value &finding : *object->getArray("findings")) {
    FindingRecord record;
    if (!fromJSON(finding, record, path))
      return false;
    statistics.findings[record.name] = record;
  }
  json::ObjectMapper totals(*object->get("totals"), path);
  json::ObjectMapper usage(*object->get("usage"), path);
  bool read = fields.map("mlir", statistics.mlir) && fields.map("programs", statistics.programs) &&
              fields.map("executed", statistics.executed) && fields.map("runs", statistics.runs) &&
              fields.map("seconds", statistics.seconds) &&
              fields.map("unconfirmed", statistics.unconfirmed) &&
              fields.mapOptional("unreduced", statistics.unreduced) &&
              fields.map("verdicts", statistics.verdicts) &&
              fields.map("reasons", statistics.reasons) && fields.map("fixed", statistics.fixed) &&
              totals && totals.map("ops", statistics.ops) &&
              totals.map("float_elements", statistics.tightness.compared) &&
              totals.map("tight", statistics.tightness.tight) &&
              totals.map("nan", statistics.tightness.nan) &&
              totals.map("job_seconds", statistics.jobSeconds) &&
              totals.map("repeat_seconds", statistics.repeatSeconds) && usage &&
              usage.map("ops", statistics.opUsage) && usage.map("types", statistics.typeUsage) &&
              usage.map("steps", statistics.stepUsage);
  // If the summary has no `judged`, every executed program counts as judged.
  statistics.judged = statistics.executed;
  read = read && fields.mapOptional("judged", statistics.judged) &&
         fields.mapOptional("blocked", statistics.blocked) &&
         fields.mapOptional("idle", statistics.idle) &&
         fields.mapOptional("exercised", statistics.exercised) &&
         fields.mapOptional("exercised_ops", statistics.exercisedOps) &&
         fields.mapOptional("base", statistics.base) &&
         fields.mapOptional("differed", statistics.differed) &&
         fields.mapOptional("slips", statistics.slips) &&
         fields.mapOptional("damaged", statistics.damaged);
  std::erase_if(statistics.verdicts, [](const auto &entry) { return entry.second == 0; });
  return read;
}

} // namespace plumb
