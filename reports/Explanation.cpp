#include "reports/Explanation.h"

#include "oracles/Legality.h"
#include "program/Printer.h"

#include "llvm/ADT/StringExtras.h"

namespace plumb {
namespace {

/// More than this does not fit a line; the case file has it all.
constexpr size_t kMostElementsShown = 64;

std::string shown(const Tensor &tensor) {
  return tensor.size() <= kMostElementsShown ? tensor.readable()
                                             : "(shape " + listText(tensor.shape) + ")";
}

/// The first line of the op that gives a result, as the reports print the case; empty if an op does
/// not give it.
std::string quoteOp(Judge &judge, const Case &testCase, size_t result) {
  std::string module = judge.formatModule(printPayload(testCase));
  SmallVector<StringRef> lines;
  size_t functions = 0;
  for (StringRef line : llvm::split(module, '\n')) {
    functions += line.starts_with("  func.func") ? 1 : 0;
    if (functions == std::min(testCase.calleesBefore, testCase.callees.size()) + 1 &&
        line.consume_front("    "))
      lines.push_back(line);
  }
  const auto *exit =
      llvm::find_if(lines, [](StringRef line) { return line.starts_with("return "); });
  SmallVector<StringRef> returned;
  if (exit != lines.end())
    exit->split(' ').second.split(" : ").first.split(returned, ", ");
  for (StringRef line : lines)
    if (StringRef names = line.split(" = ").first.split(':').first;
        result < returned.size() && line.starts_with("%") &&
        llvm::is_contained(llvm::split(names, ", "), returned[result].split('#').first))
      return line.rtrim(" {").str();
  return "";
}

} // namespace

std::string titleOfRefusal(const Judgement &declined) {
  return "newly declined in " +
         (declined.stage() == Stage::InStep ? declined.steps.back().name() : "llvm") + ": " +
         normalizeDiagnostic(declined.lowering.ruling.diagnostic);
}

std::string titleOf(const Finding &finding) {
  static const std::map<Verdict, std::string> kPhrases = {
      {Verdict::ZeroSign, "wrong sign of zero for"},
      {Verdict::WrongResult, "wrong result for"},
      {Verdict::MemoryError, "out-of-bounds access for"},
      {Verdict::ResidualOp, "does not remove"},
      {Verdict::InvalidIR, "invalid IR for"},
      {Verdict::Hang, "hang on"},
      {Verdict::Crash, "crash on"}};
  std::string phrase = kPhrases.at(finding.verdict());
  if (isDeath(finding.verdict()) && !finding.judgement().failsInCompiler())
    phrase = nameOf(finding.verdict()).str() + " in the code generated for";
  if (finding.judgement().failures.front().isLeak)
    phrase = "memory leak for";
  std::vector<std::string> ops = opNames(finding.testCase().function);
  return finding.blame.id.step + ": " + phrase + " " +
         (ops.empty() ? "a constant" : llvm::join(Words(ops.begin(), ops.end()), ", "));
}

std::string describeReleases(ArrayRef<ReleaseVerdict> releases) {
  std::vector<std::string> parts;
  for (const ReleaseVerdict &each : releases) {
    const auto *info =
        llvm::find_if(kVerdicts, [&](auto &row) { return row.name == each.verdict; });
    parts.emplace_back(each.verdict == nameOf(Verdict::Pass)          ? "passes on "
                       : each.verdict == nameOf(Verdict::Declined)    ? "is declined by "
                       : info != kVerdicts.end() && info->gravity > 0 ? "fails on "
                                                                      : "cannot be judged on ");
    // A stored finding may name more than two.
    if (releases.size() == 2)
      parts.back() += parts.size() == 1 ? "the base, " : "the subject, ";
    parts.back() += each.version + " (" + each.tool + ")";
  }
  return llvm::join(parts, "; ");
}

std::pair<std::string, std::string> expectedAndActual(const Finding &finding) {
  const Judgement &judgement = finding.judgement();
  const Failure &failure = judgement.failures.front();
  std::string cause = StringRef(failure.cause).split('\n').first.str();
  if (!failure.run)
    return {"valid IR", failure.verdict == Verdict::Hang ? "no end" : finding.blame.id.site};
  if (!failure.isWrongValue())
    return {"a defined result", cause};
  const SetTensor &expected = judgement.expected[*failure.run].result(failure.result);
  const Tensor &actual = judgement.actual[*failure.run][failure.result];
  if (!failure.element)
    return {"shape " + listText(expected.shape), "shape " + listText(actual.shape)};
  return {expected.sets[*failure.element].text(expected.element),
          actual.at(*failure.element).readable()};
}

std::string explain(Judge &judge, const Finding &finding) {
  const Judgement &judgement = finding.judgement();
  const Failure &failure = judgement.failures.front();
  const Case &testCase = *judgement.testCase;
  const Function &function = testCase.function;
  std::string text;
  auto line = [&](StringRef label, const std::string &value) {
    text +=
        (label + std::string(12 - std::min<size_t>(label.size(), 11), ' ') + value + "\n").str();
  };

  if (std::string op = failure.isWrongValue() || failure.isByOracle
                           ? quoteOp(judge, testCase, failure.result)
                           : "";
      !op.empty())
    line("op", op);
  if (!isWithinSpecification(function))
    line("note", "outside the specification: the TOSA profiles do not list these types");
  if (!judgement.hasDefinedRun() && !judgement.expected.empty() &&
      judgement.expected.front().refusal->verdict == Verdict::Undefined)
    line("note", "the program is undefined for every input tried: " +
                     judgement.expected.front().refusal->reason);
  if (!failure.run) {
    line(isDeath(failure.verdict) ? "compiler" : "error", failure.cause);
    for (const std::string &frame : judgement.lowering.ruling.frames)
      line("  in", frame);
    return text;
  }
  for (auto [i, input] : llvm::enumerate(testCase.runs[*failure.run]))
    line("input " + std::to_string(i), shown(input));
  if (!failure.isWrongValue()) {
    line(failure.isByOracle ? "in the IR" : "at run time", failure.cause);
    return text;
  }
  const SetTensor &expected = judgement.expected[*failure.run].result(failure.result);
  const Tensor &actual = judgement.actual[*failure.run][failure.result];
  std::string result = judgement.expected[*failure.run].observables[failure.result].name();
  if (!failure.element) {
    line("shape of", result);
    line("acceptable", listText(expected.shape));
    line("actual", listText(actual.shape));
    return text;
  }
  Shape index = indexAt(static_cast<int64_t>(*failure.element), expected.shape);
  if (isComplex(judgement.expected[*failure.run].observables[failure.result].element))
    result += index.pop_back_val() == 0 ? ", real part" : ", imaginary part";
  line("element", listText(index) + " of " + result);
  line("acceptable", expected.sets[*failure.element].text(expected.element));
  line("actual", actual.at(*failure.element).readable());
  if (!failure.cause.empty())
    line("run as", failure.cause);
  return text;
}

} // namespace plumb
