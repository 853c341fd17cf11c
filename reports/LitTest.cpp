#include "reports/LitTest.h"

#include "compiler/linked/LinkedCompiler.h"
#include "oracles/Rules.h"
#include "program/Printer.h"
#include "program/Releases.h"
#include "reports/Explanation.h"
#include "reports/LitDriver.h"
#include "reports/LitSteps.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace plumb {
namespace {

using llvm::formatv;

constexpr const char *kNoError = "// CHECK-NOT: error\n";

/// `shellWord`, safe from lit's substitutions too.
std::string litWord(StringRef text) {
  std::string word = shellWord(text);
  for (size_t at = word.find('%'); at != std::string::npos; at = word.find('%', at + 2))
    word.insert(at, "%");
  return word;
}

/// The user's tool by the name that lit would know, and the flags that load the user's plugins.
std::string toolOf(const Judge &judge, StringRef input, bool allowsUnregistered = false) {
  auto quoted = [](StringRef word) {
    bool isPlain = llvm::all_of(
        word, [](char c) { return llvm::isAlnum(c) || StringRef("-_./=+").contains(c); });
    return isPlain ? word.str() : litWord(word);
  };
  std::string command =
      judge.setup.tool ? quoted(llvm::sys::path::filename(judge.setup.tool->name)) : "mlir-opt";
  command += input;
  for (const std::string &flag : judge.setup.pluginFlags)
    command += " " + quoted(flag);
  return command + (allowsUnregistered ? " --allow-unregistered-dialect" : "");
}

std::vector<Step> respelled(ArrayRef<Step> steps, int release) {
  std::vector<Step> spelled;
  for (const Step &step : steps)
    if (std::optional<Step> each = llvm::expectedToOptional(respell(step, release)))
      spelled.push_back(std::move(*each));
  return spelled;
}

/// In the syntax of the release under test.
std::string moduleOf(Judge &judge, const Case &source, StringRef driver, ArrayRef<Step> steps) {
  Case testCase = llvm::cantFail(respellOps(source, judge.release()));
  // Inlined into the driver, the function would be folded with its constant inputs.
  if (testCase.optimize && !driver.empty())
    testCase.function.attributes["passthrough"] = AttributeList{Attribute::string("noinline")};
  std::string module = "module attributes " + dictionaryText(testCase.moduleAttributes) + " {\n" +
                       printSymbols(testCase) + driver.str() +
                       printSchedule(steps, testCase.scheduleLibrary) + "}\n";
  // Formatting would leave the resources out.
  std::string resources = printResources(testCase);
  return resources.empty() && judge.release() == linkedRelease() ? judge.formatModule(module)
                                                                 : module + resources;
}

/// With the runner of the release under test.
LitParts cpuLitParts(Judge &judge, const Finding &finding) {
  const Judgement &judgement = finding.judgement();
  const Failure &failure = judgement.failures.front();
  const Case &testCase = finding.testCase();
  int release = judge.release();
  LitParts parts{judgement.steps, "", "", "// CHECK: func\n"};
  std::string added;
  // Without optimization, LLVM cannot copy the mask registers of AVX-512.
  bool avoidsMasks =
      !testCase.optimize && release >= 19 && llvm::any_of(judgement.steps, [](const Step &step) {
        return step.name() == "convert-vector-to-llvm";
      });
  auto runner = [&](StringRef entry) -> std::string {
    return formatv(
        "{0} -O{1}{2} -e {3} -entry-point-result=void -shared-libs=%mlir_c_runner_utils{4}",
        release < 20 ? "mlir-cpu-runner" : "mlir-runner", testCase.optimize ? 2 : 0,
        avoidsMasks ? " --mattr=-avx512f" : "", entry,
        StringRef(testCase.declarations).contains("printMemref") ? ",%mlir_runner_utils" : "");
  };
  if (failure.run) {
    // Before 19, `vector.print` takes no string.
    LitDriver driver = writeDriver(judgement, /*hasLabels=*/release >= 19);
    added = driver.text;
    parts.then = runner(driver.name);
    parts.checks = driver.outputCheck +
                   (release < 19 ? "// CHECK: {{^1$}}\n" : "// CHECK: acceptable: 1{{$}}\n");
  } else if (judgement.reachedBackend()) {
    added = "func.func @nothing() {\nreturn\n}\n";
    parts.then = runner("nothing");
    parts.checks = kNoError;
  } else if (failure.verdict == Verdict::ResidualOp) {
    parts.checks += "// CHECK-NOT: " + judgement.lowering.ruling.op + "\n";
  }
  parts.readsBack = added.empty();
  parts.steps =
      respelled(added.empty() ? judgement.steps : stepsToRun(judge, finding, added), release);
  parts.module = moduleOf(judge, testCase, added, parts.steps);
  return parts;
}

/// Poison and undefined behaviour may come out right when they are run, and a leak does not show.
bool needsOutputCheck(const Finding &finding) {
  const Blame &blame = finding.blame;
  const Failure &failure = finding.judgement().failures.front();
  return failure.run && !blame.firstSuspect && blame.position < blame.testCase().steps.size() &&
         (failure.isByOracle || failure.isLeak ||
          llvm::any_of(
              firstSymptoms(blame),
              [](const Symptom &symptom) {
                return symptom.got == "poison" || symptom == symptomOf(Verdict::Undefined);
              }));
}

/// The functions that the guilty step makes, as the compiler under test prints them.
std::vector<std::string> wrongOutput(Judge &judge, const Finding &finding) {
  size_t count = finding.blame.position + 1;
  std::string text;
  if (judge.setup.tool) {
    std::vector<Step> steps =
        respelled(ArrayRef(finding.testCase().steps).take_front(count), judge.release());
    text = printAfter(*judge.setup.tool, moduleOf(judge, finding.testCase(), "", steps),
                      printPipeline(steps))
               .value_or("");
  } else {
    text = textAfter(judge, finding, count);
  }
  std::vector<std::string> lines;
  bool isInFunction = false;
  for (StringRef line : llvm::split(text, '\n')) {
    isInFunction |= line.starts_with("  func.func") && line.ends_with("{");
    if (isInFunction)
      lines.push_back(line.drop_front(2).str());
    isInFunction &= !line.starts_with("  }");
  }
  return lines;
}

/// FileCheck reads the whole file, so a prefix must be in none of the case's own text.
std::string prefixFor(std::string prefix, StringRef text) {
  while (text.contains(prefix))
    prefix.insert(0, "X");
  return prefix;
}

std::string runLine(const Judge &judge, const Case &testCase, ArrayRef<std::string> passes) {
  std::vector<StringRef> some(passes.begin(), passes.end());
  llvm::erase(some, "");
  bool hasOtherOps = false;
  walk(testCase.function.body, [&](const Node &node) { hasOtherOps |= !findRule(node.name); });
  return "// RUN: " + toolOf(judge, " %s", hasOtherOps) + " " +
         litWord("--pass-pipeline=builtin.module(" + llvm::join(some, ",") + ")");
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

LitTest writeLitTest(Judge &judge, const Finding &finding) {
  const Case &testCase = finding.testCase();
  std::optional<LitParts> parts =
      testCase.target == Target::Vulkan ? spirvLitParts(judge, finding) : std::nullopt;
  std::vector<std::string> wrong;
  if (!parts && needsOutputCheck(finding))
    wrong = wrongOutput(judge, finding);
  if (!parts)
    parts = cpuLitParts(judge, finding);
  std::string body =
      commented(titleOf(finding) + "\n" + explain(judge, finding)) + "\n" + parts->module;
  std::string usersText = body + llvm::join(wrong, "\n");

  std::vector<std::string> passes = passesOf(parts->steps);
  std::string commands = runLine(judge, testCase, passes);
  if (parts->readsBack)
    commands += " | " + toolOf(judge, "", StringRef(commands).contains("unregistered"));
  commands += (parts->then.empty() ? "" : " | ") + parts->then + " | FileCheck %s" +
              (parts->checks == kNoError ? " --allow-empty" : "");
  std::string checks = parts->checks;
  if (StringRef(usersText).contains("CHECK")) {
    std::string prefix = prefixFor("PLUMB", usersText);
    for (size_t at = 0; (at = checks.find("// CHECK", at)) != std::string::npos;)
      checks.replace(at += 3, 5, prefix);
    commands += " --check-prefix=" + prefix;
  }
  if (!wrong.empty()) {
    std::string prefix = prefixFor("WRONG", usersText);
    commands += "\n" +
                runLine(judge, testCase, ArrayRef(passes).take_front(finding.blame.position + 1)) +
                " --mlir-print-local-scope | not FileCheck %s --check-prefix=" + prefix;
    checks += "//\n// This output is at fault, even where it happens to run right:\n";
    // A pass may write a location into a message, and the test's file has others.
    for (StringRef line : wrong)
      checks +=
          formatv("// {0}{1}{{LITERAL}: {2}\n", prefix,
                  line.starts_with("func.func") ? "" : "-NEXT", line.split("Location: loc(").first);
  }
  // lit reads no commands after END, whatever the case's strings say.
  return {commands + "\n// END.\n" + checks + "//\n" + body, !wrong.empty()};
}

std::string writeRefusalTest(Judge &judge, const Case &testCase) {
  std::vector<Step> steps = respelled(testCase.steps, judge.release());
  return runLine(judge, testCase, passesOf(steps)) + "\n// END.\n" +
         moduleOf(judge, testCase, "", steps);
}

std::string textAfter(Judge &judge, const Finding &finding, size_t steps) {
  if (steps == 0)
    return judge.formatModule(printPayload(finding.testCase()));
  Case single = finding.testCase();
  if (size_t run = finding.judgement().failures.front().run.value_or(0); run < single.runs.size())
    single.runs = {single.runs[run]};
  // Printing broken IR may never end. A listed bug, which had a short limit, is not waited for.
  Limits limits{std::clamp(finding.judgement().limits.cpuSeconds, 0.1, 1.0)};
  std::vector<Snapshot> snapshots =
      judge.judge(single, {.keepText = true, .mostSteps = steps}, limits).lowering.snapshots;
  if (snapshots.size() != steps)
    return "";
  return finding.verdict() == Verdict::InvalidIR && steps > finding.blame.position
             ? snapshots.back().text
             : judge.formatModule(snapshots.back().text);
}

} // namespace plumb
