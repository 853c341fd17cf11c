#include "reports/LitTest.h"

#include "compiler/linked/LinkedCompiler.h"
#include "program/Finishing.h"
#include "program/Printer.h"
#include "program/Releases.h"
#include "reports/Explanation.h"
#include "reports/LitDriver.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

using llvm::formatv;

constexpr const char *kNoError = "// CHECK-NOT: error\n";

/// The case's steps, then every finishing step: a fix may emit other ops.
std::vector<Step> stepsToLLVM(const Judgement &judgement) {
  std::vector<Step> steps = judgement.subject->steps;
  auto ran = [&](StringRef prefix) {
    return llvm::any_of(judgement.steps, [&](const Step &step) {
      return StringRef(step.name()).starts_with(prefix);
    });
  };
  bool hasTosa = llvm::any_of(opNames(judgement.subject->function),
                              [](StringRef op) { return op.starts_with("tosa."); });
  for (const FinishingStep &finishing : finishingSteps()) {
    std::string name = finishing.step.name();
    // The driver casts quantized values, whatever the case does.
    if (finishing.triggers.front().starts_with("quant.")) {
      if (llvm::any_of(judgement.subject->function.types,
                       [](const Type &type) { return type.quantization.has_value(); }))
        steps.push_back(finishing.step);
      continue;
    }
    bool optional = finishing.step.script || name == "tosa-optional-decompositions" ||
                    name == "expand-realloc" || name == "math-expand-ops" ||
                    StringRef(name).starts_with("convert-complex") ||
                    StringRef(name).starts_with("convert-math");
    if (optional ? ran(name) : hasTosa || !StringRef(name).starts_with("tosa-"))
      steps.push_back(finishing.step);
    // The stock runner has no guard pages.
    if (name == "convert-vector-to-scf" && judgement.verdict == Verdict::MemoryError)
      llvm::append_values(steps, Step::ofPass("lower-affine"),
                          Step::ofPass("generate-runtime-verification"));
  }
  return steps;
}

/// In the syntax, and with the runner, of the release under test.
LitParts cpuLitParts(Judge &judge, const Finding &finding) {
  const Judgement &judgement = finding.judgement();
  const Failure &failure = judgement.failures.front();
  int release = judge.release();
  Case testCase = llvm::cantFail(respellOps(finding.testCase(), release));
  LitParts parts{{}, printSymbols(testCase), " | mlir-opt", "// CHECK: func\n"};
  for (const Step &step : judgement.reachedBackend() ? stepsToLLVM(judgement) : judgement.steps)
    if (std::optional<Step> spelled = llvm::expectedToOptional(respell(step, release)))
      parts.steps.push_back(std::move(*spelled));
  auto runner = [&](StringRef entry) -> std::string {
    return formatv(
        " | {0} -O{1} -e {2} -entry-point-result=void -shared-libs=%mlir_c_runner_utils{3}",
        release < 20 ? "mlir-cpu-runner" : "mlir-runner", testCase.optimize ? 2 : 0, entry,
        StringRef(testCase.declarations).contains("printMemref") ? ",%mlir_runner_utils" : "");
  };
  if (failure.run) {
    // Before 19, `vector.print` takes no string.
    LitDriver driver =
        writeDriver(judgement, release < 19 ? "" : "vector.print str \"acceptable: \"\n");
    parts.module += driver.text;
    parts.then = runner(driver.name);
    parts.checks = driver.outputCheck +
                   (release < 19 ? "// CHECK: {{^1$}}\n" : "// CHECK: acceptable: 1{{$}}\n");
  } else if (judgement.reachedBackend()) {
    parts.module += "func.func @nothing() {\nreturn\n}\n";
    parts.then = runner("nothing");
    parts.checks = kNoError;
  } else if (failure.verdict == Verdict::ResidualOp) {
    parts.checks += "// CHECK-NOT: " + judgement.lowering.ruling.op + "\n";
  }
  parts.module = "module attributes " + dictionaryText(testCase.moduleAttributes) + " {\n" +
                 parts.module + printSchedule(parts.steps, testCase.scheduleLibrary) + "}\n";
  // Formatting would leave the resources out.
  if (std::string resources = printResources(testCase); !resources.empty())
    parts.module += resources;
  else if (release == linkedRelease())
    parts.module = judge.formatModule(parts.module);
  return parts;
}

std::string commented(StringRef text) {
  std::string lines;
  for (StringRef line : llvm::split(text.rtrim(), '\n'))
    lines.append("// ").append(line.rtrim()).append("\n");
  return lines;
}

} // namespace

std::string shellWord(StringRef text) {
  std::string word = "'";
  for (char c : text)
    word += c == '\'' ? "'\\''" : std::string(1, c == '\n' || c == '\r' ? ' ' : c);
  return word + "'";
}

std::string writeLitTest(Judge &judge, const Finding &finding) {
  std::optional<LitParts> parts =
      finding.testCase().target == Target::Vulkan ? spirvLitParts(judge, finding) : std::nullopt;
  if (!parts)
    parts = cpuLitParts(judge, finding);
  std::string pipeline = shellWord("--pass-pipeline=" + printPipeline(parts->steps));
  for (size_t at = pipeline.find('%'); at != std::string::npos; at = pipeline.find('%', at + 2))
    pipeline.insert(at, "%");
  std::string body =
      commented(titleOf(finding) + "\n" + explain(finding.judgement())) + "\n" + parts->module;
  std::string options = parts->checks == kNoError ? " --allow-empty" : "";
  // FileCheck reads the whole file, so its prefix must be in none of the case's own text.
  if (StringRef(body).contains("CHECK")) {
    std::string prefix = "PLUMB";
    while (StringRef(body).contains(prefix))
      prefix += "X";
    for (size_t at = 0; (at = parts->checks.find("// CHECK", at)) != std::string::npos;)
      parts->checks.replace(at += 3, 5, prefix);
    options += " --check-prefix=" + prefix;
  }
  // lit reads no commands after END, whatever the case's strings say.
  return "// RUN: mlir-opt %s " + pipeline + parts->then + " | FileCheck %s" + options +
         "\n// END.\n" + parts->checks + "//\n" + body;
}

std::string textAfter(Judge &judge, const Finding &finding, size_t steps) {
  if (steps == 0)
    return judge.formatModule(printPayload(finding.testCase()));
  Case single = finding.testCase();
  if (size_t run = finding.judgement().failures.front().run.value_or(0); run < single.runs.size())
    single.runs = {single.runs[run]};
  // Printing broken IR may never end.
  std::vector<Snapshot> snapshots =
      judge.judge(single, {.keepText = true, .mostSteps = steps}, {1}).lowering.snapshots;
  if (snapshots.size() != steps)
    return "";
  return finding.verdict() == Verdict::InvalidIR && steps > finding.blame.position
             ? snapshots.back().text
             : judge.formatModule(snapshots.back().text);
}

} // namespace plumb
