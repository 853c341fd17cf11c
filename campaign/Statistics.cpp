#include "campaign/Statistics.h"

#include "triage/FindingFolder.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {

namespace json = llvm::json;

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

json::Array arrayOf(ArrayRef<std::string> texts) {
  return json::Array(llvm::map_range(texts, [](StringRef text) { return jsonText(text); }));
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

/// A script's transforms, or a pass.
Words namesIn(const Step &step) {
  Words names;
  if (step.script)
    walk(step.script->body, [&](const Node &op) {
      if (isTransforming(op))
        names.insert(op.name);
    });
  return names.empty() ? Words{step.name()} : names;
}

} // namespace

void Statistics::count(const Judgement &judgement) {
  const Function &function = judgement.subject->function;
  uint64_t ran = judgement.runsCompared > 0 ? 1 : 0;
  uint64_t declined = judgement.verdict == Verdict::Declined ? 1 : 0;
  ++programs;
  executed += ran;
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
    bool isLast = i + 1 == judgement.steps.size() && !judgement.reachedLLVM;
    bool changed = i >= judgement.lowering.changed.size() || judgement.lowering.changed[i] != 0;
    for (const std::string &name : namesIn(step))
      note(stepUsage[name], changed ? 1 : 0, isLast ? declined : 0);
  }
}

void Statistics::append(const Statistics &later) {
  mlir = later.mlir.empty() ? mlir : later.mlir;
  programs += later.programs;
  executed += later.executed;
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
  for (auto [signature, record] : later.findings) {
    record.seconds += seconds;
    if (auto [entry, isNew] = findings.try_emplace(signature, record); !isNew) {
      entry->second.hits += record.hits;
      entry->second.known = record.known;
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
  return llvm::count_if(findings, [](const auto &entry) { return !entry.second.known; });
}

bool Statistics::judgedAnything() const {
  return llvm::any_of(verdicts, [](const auto &entry) {
    return !llvm::is_contained({"declined", "undefined", "unsupported"}, entry.first);
  });
}

json::Value Statistics::toJSON(StringRef out) const {
  json::Object verdictCounts = objectOf(verdicts);
  for (const char *name : kVerdictNames)
    verdictCounts.try_emplace(name, 0);
  json::Array records;
  for (const auto &[signature, record] : findings)
    records.push_back(
        json::Object{{"signature", jsonText(signature)},
                     {"verdict", record.verdict},
                     {"step", jsonText(record.step)},
                     {"ops", arrayOf(record.ops)},
                     {"known", record.known},
                     {"hits", record.hits},
                     {"case", jsonText((out + "/findings/" + record.name + "/case.mlir").str())},
                     {"name", record.name},
                     {"releases", record.releases},
                     {"first_seen_seconds", record.seconds}});
  return json::Object{{"format", 1},
                      {"mlir", jsonText(mlir)},
                      {"programs", programs},
                      {"executed", executed},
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
                      {"fixed", arrayOf(fixed)}};
}

bool fromJSON(const json::Value &value, FindingRecord &record, json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("verdict", record.verdict) && fields.map("step", record.step) &&
         fields.map("ops", record.ops) && fields.map("known", record.known) &&
         fields.mapOptional("name", record.name) && fields.mapOptional("hits", record.hits) &&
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
    std::string signature;
    json::ObjectMapper key(finding, path);
    if (!key || !key.map("signature", signature) ||
        !fromJSON(finding, statistics.findings[signature], path))
      return false;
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
  std::erase_if(statistics.verdicts, [](const auto &entry) { return entry.second == 0; });
  return read;
}

} // namespace plumb
