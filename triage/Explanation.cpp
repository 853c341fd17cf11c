#include "triage/Explanation.h"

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
  static constexpr std::array kPhrases = {"wrong sign of zero for",
                                          "wrong result for",
                                          "out-of-bounds access for",
                                          "does not remove",
                                          "invalid IR for",
                                          "hang on",
                                          "crash on"};
  std::string phrase =
      kPhrases[static_cast<size_t>(finding.verdict()) - static_cast<size_t>(Verdict::ZeroSign)];
  if (finding.verdict() >= Verdict::Hang && !finding.judgement().failures.front().isInCompiler())
    phrase = nameOf(finding.verdict()).str() + " in the code generated for";
  return finding.blame.step + ": " + phrase + " " +
         (finding.ops.empty() ? "a constant"
                              : llvm::join(Words(finding.ops.begin(), finding.ops.end()), ", "));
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

  const Values &returned = function.body.terminator().operands;
  if (const Node *op = failure.result < returned.size()
                           ? definitionOf(function.body, returned[failure.result])
                           : nullptr)
    line("op", op->regions.empty() ? printNode(function, *op)
                                   : printNode(function, {op->name, op->operands, op->results}));
  if (!isWithinSpecification(function))
    line("note", "outside the specification: the TOSA profiles do not list these types");
  if (!failure.run) {
    line(failure.verdict >= Verdict::Hang ? "compiler" : "error", failure.cause);
    for (const std::string &frame : failure.frames)
      line("  in", frame);
    return text;
  }
  for (auto [i, input] : llvm::enumerate(testCase.runs[*failure.run]))
    line("input " + std::to_string(i), shown(input));
  if (!failure.isWrongValue()) {
    line("at run time", failure.cause);
    return text;
  }
  const SetTensor &expected = judgement.expected[*failure.run].result(failure.result);
  const Tensor &actual = judgement.actual[*failure.run][failure.result];
  std::string result = "result " + std::to_string(failure.result);
  if (!failure.element) {
    line("shape of", result);
    line("acceptable", listText(expected.shape));
    line("actual", listText(actual.shape));
    return text;
  }
  line("element",
       listText(indexAt(static_cast<int64_t>(*failure.element), expected.shape)) + " of " + result);
  line("acceptable", expected.sets[*failure.element].text(expected.element));
  line("actual", actual.at(*failure.element).readable());
  if (!failure.cause.empty())
    line("run as", failure.cause);
  return text;
}

} // namespace plumb
