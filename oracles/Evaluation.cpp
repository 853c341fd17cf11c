#include "oracles/Evaluation.h"

#include "oracles/Arguments.h"
#include "program/LoopNest.h"
#include "program/Placement.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

void observe(Evaluation &evaluation, const Node &exit) {
  Frame &frame = evaluation.frame;
  std::set<const Buffer *> returned;
  for (const Observable &each : evaluation.observables) {
    if (each.kind == Observable::Kind::Printed) {
      SmallVector<AcceptableSet, 1> &sets = frame.machine().printed[each.element];
      evaluation.showsAnything |= !sets.empty();
      evaluation.observed.emplace_back(
          SetTensor{each.element, {std::ssize(sets)}, std::move(sets)});
    } else if (each.kind == Observable::Kind::Argument) {
      const SetTensor &argument = frame[frame.code().body.arguments[each.index]];
      evaluation.showsAnything |= viewOf(argument).buffer->wasWritten;
      evaluation.observed.emplace_back(finalContents(argument));
    } else if (ValueId value = exit.operands[each.index]; frame.code().types[value].isMemRef()) {
      const Buffer &buffer = *viewOf(frame[value]).buffer;
      require(buffer.isLive(), "a result that was freed, or lies on the stack");
      if (buffer.origin == Buffer::Origin::Heap)
        returned.insert(&buffer);
      evaluation.observed.emplace_back(frame.memory().read(frame[value]));
    } else {
      evaluation.observed.emplace_back(value);
    }
    if (isComplex(each.element))
      evaluation.observed.back() = evaluation.result(evaluation.observed.size() - 1).asParts();
  }
  evaluation.showsAnything |= !exit.operands.empty();
  evaluation.leaks = frame.memory().liveOnHeap() > returned.size();
}

/// Values of fewer elements keep their sets after their last use, as those say what is particular
/// about a failing run.
constexpr int64_t kLeastReleased = 1 << 14;

/// For each op, the values that no later op uses.
std::vector<Values> lastUses(const Function &function) {
  std::vector<bool> isUsedLater(function.types.size());
  std::vector<Values> last(function.body.nodes.size());
  for (size_t i = last.size(); i-- > 0;)
    forEachUse(function.body.nodes[i], [&](ValueId value) {
      if (!isUsedLater[value])
        last[i].push_back(value);
      isUsedLater[value] = true;
    });
  return last;
}

/// The number of iterations of a structured op, as far as its types tell.
int64_t leastIterations(const Function &function, const Node &node) {
  std::optional<LoopNest> nest = loopNestOnAnyOperands(function, node);
  if (!nest)
    return 0;
  Shape extents(nest->loops(), 0);
  for (auto [operand, map] : llvm::zip(node.operands, nest->maps))
    for (auto [size, index] : llvm::zip(function.types[operand].shape, map.results))
      if (size != kDynamic && index.isDim())
        extents[index.value] = size;
  return elementCount(extents);
}

/// A function whose types alone ask for too much is refused before any work is done.
void spendAhead(const Symbols &symbols, const Function &function, Fuel &estimate) {
  for (const Node &node : function.body.nodes) {
    for (ValueId result : node.results)
      if (const Type &type = function.types[result]; type.isTensor() && type.isStatic())
        estimate.spendElements(elementCount(type.shape));
    const Function *callee = functionNamed(symbols, node.symbol("callee"));
    if (callee && callee != &function && &function == &symbols.function)
      spendAhead(symbols, *callee, estimate);
    // Smaller ops cannot add up to the limit.
    if (estimate.spent() > kLeastReleased)
      estimate.spendProducts(leastIterations(function, node));
  }
}

const Node &runBody(Frame &frame, Results arguments, const EvaluationOptions &options) {
  const Function &function = frame.code();
  if (!function.body.laterBlocks.empty())
    return frame.runToExit(function.body, std::move(arguments));
  Fuel estimate;
  spendAhead(*frame.machine().symbols, function, estimate);
  auto entry = frame.fuel().enter(function.body);
  for (auto [value, argument] : llvm::zip(function.body.arguments, arguments))
    frame.bind(value, std::move(argument));
  std::vector<Values> last;
  for (auto [i, node] : llvm::enumerate(function.body.ops())) {
    if (options.execute)
      options.execute(frame, node);
    else
      frame.execute(node);
    if (options.keepsValues || frame.machine().elementsBound < kLeastReleased)
      continue;
    if (last.empty())
      last = lastUses(function);
    for (ValueId value : last[i])
      if (frame.has(value) && std::ssize(frame[value].sets) >= kLeastReleased)
        frame.release(value);
  }
  return function.body.terminator();
}

bool showsOnlyPoison(const Evaluation &evaluation) {
  size_t elements = 0;
  for (size_t i = 0; i < evaluation.observed.size(); ++i) {
    elements += evaluation.result(i).sets.size();
    if (!llvm::all_of(evaluation.result(i).sets, std::mem_fn(&AcceptableSet::mayBePoison)))
      return false;
  }
  return elements > 0;
}

} // namespace

Evaluation evaluate(const Case &testCase, const Run &run, const EvaluationOptions &options) {
  const Function &function = testCase.function;
  Evaluation evaluation{Frame(function, std::make_shared<Machine>(&testCase, options.fuelShare))};
  Frame &frame = evaluation.frame;
  frame.checksTypes = options.checksTypes;
  frame.target = testCase.target;
  Machine &machine = frame.machine();
  machine.refusesPoison = false;
  machine.isLowered = options.observables.has_value();
  machine.picksValues = options.picksValues;
  if (llvm::any_of(function.body.arguments,
                   [&](ValueId value) { return function.types[value].isMemRef(); }))
    evaluation.alignment = machine.isLowered ? options.alignment : assumedAlignment(testCase);
  StringRef place = "an input";
  try {
    Results arguments;
    for (auto [value, input] : llvm::zip(function.body.arguments, run))
      arguments.push_back(
          argumentOf(function.types[value], input, machine.memory, evaluation.alignment));
    place = "the function";
    const Node &exit = runBody(frame, std::move(arguments), options);
    place = exit.name;
    frame.allocationScope.reset();
    evaluation.observables = options.observables ? *options.observables : observablesOf(testCase);
    observe(evaluation, exit);
    if (!machine.isLowered && hasSignalingNan(run) && tellsNansApart(testCase))
      machine.forgiven = "an input is a signaling NaN, which an op may treat unlike a quiet one";
    if (machine.memory.hasIdleRace)
      machine.forgiven = "turns of a parallel loop race, if only to store the same value";
    if (!machine.isLowered && !machine.firstPoison.empty() && showsOnlyPoison(evaluation))
      evaluation.refusal = {Verdict::Undefined,
                            machine.firstPoison + ", so every result is poison"};
  } catch (Refusal &refusal) {
    refusal.reason = (refusal.op.empty() ? place.str() : refusal.op) + ": " + refusal.reason;
    evaluation.refusal = std::move(refusal);
    evaluation.observables.clear();
  }
  return evaluation;
}

} // namespace plumb
