#include "reports/LitTest.h"

#include "compiler/linked/LinkedCompiler.h"
#include "edits/Parts.h"
#include "program/Finishing.h"
#include "program/Printer.h"
#include "program/Releases.h"
#include "reports/Explanation.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

using llvm::formatv;

constexpr const char *kNoError = "// CHECK-NOT: error\n";

/// Writes a function that calls the case's, and prints whether the failing
/// element is acceptable.
class DriverWriter {
public:
  explicit DriverWriter(const Judgement &judgement)
      : judgement(judgement), failure(judgement.failures.front()),
        function(judgement.subject->function) {}

  std::string write(StringRef label) {
    std::vector<std::string> arguments;
    for (auto [type, input] :
         llvm::zip(function.argumentTypes(), judgement.subject->runs[failure.run.value_or(0)])) {
      arguments.push_back(emit("arith.constant " + input.literal(type)));
      if (Type given = type.withShape(input.shape); given != type)
        arguments.back() = emit(
            formatv("tensor.cast {0} : {1} to {2}", arguments.back(), given.text(), type.text()));
    }
    auto list = [](const std::vector<Type> &types) {
      return llvm::join(llvm::map_range(types, std::mem_fn(&Type::text)), ", ");
    };
    std::vector<Type> results = function.resultTypes();
    body += formatv("{0}func.call @{1}({2}) : ({3}) -> ({4})\n",
                    results.empty() ? "" : "%results:" + std::to_string(results.size()) + " = ",
                    Attribute::string(function.name).text(), llvm::join(arguments, ", "),
                    list(function.argumentTypes()), list(results));
    std::string verdict =
        failure.isWrongValue()
            ? check("%results#" + std::to_string(failure.result), results[failure.result])
            : emit("arith.constant true");
    return formatv("func.func @{0}() {{\n{1}{2}vector.print {3} : i1\nreturn\n}\n", name(), body,
                   label, verdict);
  }

  std::string name() const { return function.name == "main" ? "driver" : "main"; }

private:
  std::string emit(const std::string &op) {
    std::string value = "%t" + std::to_string(next++);
    body += value + " = " + op + "\n";
    return value;
  }
  std::string constant(Number number) { return emit("arith.constant " + Attribute(number).text()); }
  std::string index(int64_t value) { return constant(Number::ofInt(value, Element::Index)); }
  std::string binary(StringRef op, const std::string &a, const std::string &b, StringRef type) {
    return emit(formatv("{0} {1}, {2} : {3}", op, a, b, type));
  }

  std::string check(std::string result, Type type) {
    const SetTensor &expected = judgement.expected[failure.run.value_or(0)].result(failure.result);
    if (type.kind == Type::Kind::Unranked) {
      Type ranked = type.withShape(Shape(expected.shape.size(), kDynamic));
      result = emit(formatv("tensor.cast {0} : {1} to {2}", result, type.text(), ranked.text()));
      type = ranked;
    }
    if (!failure.element) {
      std::string all = emit("arith.constant true");
      for (auto [i, size] : llvm::enumerate(expected.shape)) {
        std::string actual =
            binary("tensor.dim", result, index(static_cast<int64_t>(i)), type.text());
        all =
            binary("arith.andi", all, binary("arith.cmpi eq,", actual, index(size), "index"), "i1");
      }
      return all;
    }
    Shape position = indexAt(static_cast<int64_t>(*failure.element), expected.shape);
    if (type.kind == Type::Kind::Vector) {
      result = emit(formatv("vector.extract {0}{1} : {2} from {3}", result, listText(position),
                            nameOf(type.element), type.text()));
    } else if (type.isTensor()) {
      std::vector<std::string> indices;
      for (int64_t i : position)
        indices.push_back(index(i));
      result = emit(
          formatv("tensor.extract {0}[{1}] : {2}", result, llvm::join(indices, ", "), type.text()));
    }
    return contains(expected.sets[*failure.element], result, type.element);
  }

  std::string between(const std::string &value, StringRef atLeast, Number lo, StringRef atMost,
                      Number hi) {
    std::string above = binary(atLeast, value, constant(lo), nameOf(lo.element));
    return binary("arith.andi", above, binary(atMost, value, constant(hi), nameOf(hi.element)),
                  "i1");
  }

  std::string contains(const AcceptableSet &set, const std::string &value, Element element) {
    if (!isFloat(element))
      return between(value, "arith.cmpi sge,", Number::ofInt(set.ints().lo, element),
                     "arith.cmpi sle,", Number::ofInt(set.ints().hi, element));
    std::string bitsType = "i" + std::to_string(bitWidth(element));
    std::string any;
    for (Piece piece : set.floats().storedAs(element).pieces()) {
      std::string inside;
      if (std::isnan(piece.lo)) {
        inside = binary("arith.cmpf uno,", value, value, nameOf(element));
      } else if (piece.lo == 0) {
        // A comparison does not see the sign of a zero.
        std::string bits =
            emit(formatv("arith.bitcast {0} : {1} to {2}", value, nameOf(element), bitsType));
        inside = binary("arith.cmpi eq,", bits,
                        emit(formatv("arith.constant {0} : {1}",
                                     Number::ofFloat(piece.lo, element).bits, bitsType)),
                        bitsType);
      } else {
        inside = between(value, "arith.cmpf oge,", Number::ofFloat(piece.lo, element),
                         "arith.cmpf ole,", Number::ofFloat(piece.hi, element));
      }
      any = any.empty() ? inside : binary("arith.ori", any, inside, "i1");
    }
    return any;
  }

  const Judgement &judgement;
  const Failure &failure;
  const Function &function;
  std::string body;
  unsigned next = 0;
};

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
    bool optional = finishing.step.script || name == "tosa-optional-decompositions" ||
                    StringRef(name).starts_with("convert-math");
    if (optional ? ran(name) : hasTosa || !StringRef(name).starts_with("tosa-"))
      steps.push_back(finishing.step);
    // The stock runner has no guard pages.
    if (name == "convert-vector-to-scf" && judgement.verdict == Verdict::MemoryError)
      steps.push_back(Step::ofPass("generate-runtime-verification"));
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
    return formatv(" | {0} -O{1} -e {2} -entry-point-result=void -shared-libs=%mlir_c_runner_utils",
                   release < 20 ? "mlir-cpu-runner" : "mlir-runner", testCase.optimize ? 2 : 0,
                   entry);
  };
  if (failure.run) {
    // Before 19, `vector.print` takes no string.
    DriverWriter driver(judgement);
    parts.module += driver.write(release < 19 ? "" : "vector.print str \"acceptable: \"\n");
    parts.then = runner(driver.name());
    parts.checks = release < 19 ? "// CHECK: {{^1$}}\n" : "// CHECK: acceptable: 1{{$}}\n";
  } else if (judgement.reachedBackend()) {
    parts.module += "func.func @nothing() {\nreturn\n}\n";
    parts.then = runner("nothing");
    parts.checks = kNoError;
  } else if (failure.verdict == Verdict::ResidualOp) {
    parts.checks += "// CHECK-NOT: " + judgement.lowering.ruling.op + "\n";
  }
  parts.module = "module attributes " + dictionaryText(testCase.moduleAttributes) + " {\n" +
                 parts.module + printSchedule(parts.steps, testCase.scheduleLibrary) + "}\n";
  // Such a case has no run, and so no driver.
  if (!isWhole(testCase) && !testCase.original.empty())
    parts.module = printWithSchedule(testCase, parts.steps);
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
