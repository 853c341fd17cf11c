#include "harness/CaseFiles.h"
#include "reports/Explanation.h"
#include "reports/Files.h"
#include "reports/Ranking.h"
#include "tools/catalogue/Catalogue.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

namespace plumb {
namespace {

/// A reduced case takes milliseconds, unless it hangs.
constexpr Limits kLimits{2};

constexpr std::array kTosaValidation = {
    "tosa-attach-target{specification_version=1.0 level=8k profiles=pro_int,pro_fp "
    "extensions=int16,int4,bf16,fp8e4m3,fp8e5m2,fft,variable,controlflow,doubleround,inexactround,"
    "dynamic}",
    "tosa-validate{strict-op-spec-alignment}"};

bool hasTosa(const Case &testCase) {
  return llvm::any_of(opNames(testCase.function),
                      [](StringRef op) { return op.starts_with("tosa."); });
}

/// Other dialects have no specification but their verifiers, which every case passes.
bool isInsideSpecification(Judge &judge, Case testCase) {
  if (!hasTosa(testCase))
    return true;
  testCase.steps.clear();
  for (const char *pass : kTosaValidation)
    testCase.steps.push_back(Step::ofPass(pass));
  Judgement judgement = judge.judge(std::move(testCase), {}, kLimits);
  return judgement.steps.size() > kTosaValidation.size();
}

/// A pipeline that many users run, and that gives the same wrong value; empty if there is none.
std::string commonPipelineFor(Judge &judge, const Finding &finding) {
  Case testCase = finding.testCase();
  for (StringRef pipeline : {"tosa-to-linalg-pipeline", "canonicalize"}) {
    if (pipeline.starts_with("tosa") && !hasTosa(testCase))
      continue;
    testCase.steps = {Step::ofPass(pipeline.str())};
    if (std::optional<Finding> other = describe(judge, testCase, kLimits);
        other && expectedAndActual(*other) == expectedAndActual(finding))
      return pipeline.str();
  }
  return "";
}

/// Whether the case fails on an older release as it does on the linked one: in the compiler, or in
/// the generated code. The finishing steps of that release may fail for reasons of their own.
bool failsAlike(Judge &older, const Finding &linked) {
  Judgement judgement =
      older.judge(linked.testCase(), {.roundTrip = true, .checksSteps = true}, kLimits);
  return !judgement.failures.empty() &&
         judgement.failsInCompiler() == linked.judgement().failsInCompiler() &&
         (!judgement.failsInCompiler() || judgement.steps.empty() ||
          judgement.steps.back().passName() == linked.blame.pass());
}

/// The attribute has a line of its own, so the rest of the file stays as its author wrote it.
llvm::Error writeFields(const std::string &path, const Attributes &fields) {
  auto file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    return llvm::createFileError(path, file.getError());
  constexpr StringRef kStart = "\n  plumb.catalogue = ";
  auto [before, rest] = (*file)->getBuffer().split(kStart);
  if (rest.empty())
    return llvm::createStringError(path + ": error: its first case has no line 'plumb.catalogue = "
                                          "{input = \"...\"},'");
  return writeFile(
      path, (before + kStart + dictionaryText(fields) + ",\n" + rest.split('\n').second).str());
}

} // namespace

llvm::Error measureEntries(Judge &linked, const KnownList &known, ArrayRef<std::string> tools) {
  std::deque<Judge> older;
  for (const std::string &path : tools) {
    llvm::Expected<Tool> tool = findTool(path, {});
    if (!tool)
      return tool.takeError();
    older.emplace_back(Setup{std::move(*tool)});
  }
  for (const KnownEntry &entry : known.entries) {
    Attributes fields = entry.note().catalogue;
    linked.renew();
    std::optional<Finding> finding = describe(linked, withRuns(entry.cases.front()), kLimits);
    if (!finding) {
      llvm::errs() << entry.path << ": its first case did not fail, so its data stay\n";
      continue;
    }
    auto [expected, actual] = expectedAndActual(*finding);
    fields["expected"] = Attribute::string(expected);
    fields["actual"] = Attribute::string(actual);
    fields["specification"] = Attribute::string(
        isInsideSpecification(linked, finding->testCase()) ? "inside" : "outside");
    fields.erase("pipeline");
    if (isSilent(entry.note().verdict) &&
        (entry.note().step == "fold" || entry.note().step == canonicalizeStep().name()))
      if (std::string common = commonPipelineFor(linked, *finding); !common.empty())
        fields["pipeline"] = Attribute::string(common);
    std::vector<std::string> releases;
    for (Judge &judge : older)
      if (failsAlike(judge, *finding))
        releases.push_back(std::to_string(judge.release()));
    releases.push_back(std::to_string(linked.release()));
    if (!older.empty() || !fields.contains("releases"))
      fields["releases"] = Attribute::string(llvm::join(releases, " "));
    if (llvm::Error error = writeFields(entry.path, fields))
      return error;
  }
  return llvm::Error::success();
}

} // namespace plumb
