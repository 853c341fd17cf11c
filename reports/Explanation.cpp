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

} // namespace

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
  std::map<std::string, std::vector<std::string>, std::greater<>> byOutcome;
  for (const ReleaseVerdict &each : releases) {
    const auto *info =
        llvm::find_if(kVerdicts, [&](auto &row) { return row.name == each.verdict; });
    byOutcome[each.verdict == nameOf(Verdict::Pass)          ? "passes on "
              : info != kVerdicts.end() && info->gravity > 0 ? "fails on "
                                                             : "cannot be judged on "]
        .push_back(each.version + " (" + each.tool + ")");
  }
  std::vector<std::string> parts;
  for (const auto &[outcome, names] : byOutcome)
    parts.push_back(outcome + llvm::join(names, ", "));
  return llvm::join(parts, "; ");
}

std::string explain(const Judgement &judgement) {
  const Failure &failure = judgement.failures.front();
  const Case &testCase = *judgement.subject;
  const Function &function = testCase.function;
  std::string text;
  auto line = [&](StringRef label, const std::string &value) {
    text +=
        (label + std::string(12 - std::min<size_t>(label.size(), 11), ' ') + value + "\n").str();
  };

  const Values &returned = function.exit().operands;
  if (const Node *op = failure.result < returned.size()
                           ? definitionOf(function.body, returned[failure.result])
                           : nullptr)
    line("op", op->regions.empty() ? printNode(function, *op)
                                   : printNode(function, {op->name, op->operands, op->results}));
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
