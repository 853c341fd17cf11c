// Calls, and printing.
#include "oracles/Rules.h"

namespace plumb {
namespace {

/// A narrower integer is extended as `vector.print` does it.
void print(const OpCall &op, const SetTensor &value) {
  requireKnown(!op.memory().isInDoubt, "output that depends on rounding");
  require(!op.memory().isInParallelLoop(), "output from the turns of a parallel loop");
  Element element = printedAs(value.element);
  if (!isInteger(value.element) && !kFloats.contains(element))
    unsupported("printing " + nameOf(value.element).str());
  // One bit prints as 0 or 1, whatever its sign.
  bool isUnsigned = bitWidth(value.element) == 1 || value.element.kind == Element::Kind::Unsigned;
  op.frame.fuel().spendElements(std::ssize(value.sets));
  for (AcceptableSet set : value.sets) {
    if (set.mayBePoison())
      set = AcceptableSet::poisoned(element, set.poison());
    else if (isUnsigned)
      set = wrapped(asUnsigned(set.ints(), value.element), element);
    op.frame.machine().printed[element].push_back(set);
  }
}

Results call(const OpCall &op) {
  std::string name = op.node.symbol("callee");
  const Symbols *symbols = op.frame.machine().symbols;
  if (const Function *callee = symbols ? functionNamed(*symbols, name) : nullptr)
    return op.frame.call(*callee, op.operands());
  const RunnerFunction *runner = runnerFunctionNamed(name);
  if (!runner)
    unsupported("@" + name + " has no body");
  using enum RunnerFunction::Kind;
  if (runner->kind == PrintsText && op.node.results.empty())
    return {};
  if (runner->kind == ReadsClock && op.node.results.size() == 1 && op.element() == runner->element)
    return {SetTensor::scalar(runner->element,
                              AcceptableSet::anything(runner->element).uninitialised())};
  // With any other declaration, the call is not what the runner expects.
  if (op.node.operands.size() != 1 || !op.node.results.empty() ||
      op.operandType(0).contents() != (runner->kind == PrintsMemRef
                                           ? Type::unranked(runner->element)
                                           : Type::scalar(runner->element)))
    unsupported("@" + name + " with these types");
  print(op, op.memory().read(op[0]));
  return {};
}

} // namespace

void addCallRules(RuleTable &table) {
  // Inlining does not change what a call computes.
  table.add("func.call", Knows{"callee", "no_inline"}, call).with(Effect::Calls);
  table.addTerminator("func.return");
  // Only numbers are observed.
  table
      .add("vector.print", Knows{"punctuation", "stringLiteral"},
           [](const OpCall &op) {
             if (!op.node.operands.empty())
               print(op, op[0]);
           })
      .with(Effect::Prints);
}

} // namespace plumb
