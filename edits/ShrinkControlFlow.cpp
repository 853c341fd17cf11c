#include "edits/Shrinks.h"
#include "program/LoopNest.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Counts from the end, as carried values follow bounds, indices and conditions.
ValueId takeOut(Values &values, size_t fromEnd) {
  ValueId taken = values[values.size() - 1 - fromEnd];
  values.erase(values.end() - 1 - fromEnd);
  return taken;
}

/// Whether the values `to` are the last of `from`, by their types.
bool mayFlow(const Function &function, ArrayRef<ValueId> from, ArrayRef<ValueId> to) {
  return from.size() >= to.size() &&
         function.typesOf(from.take_back(to.size())) == function.typesOf(to);
}

/// Removes one loop-carried value, so that every turn uses its initial value, which is returned.
ValueId stopCarrying(Node &loop, size_t fromEnd) {
  ValueId initial = takeOut(loop.operands, fromEnd);
  if (auto *segments = loop.get<IntArray>("operandSegmentSizes"))
    --segments->values.back();
  takeOut(loop.regions.back().terminator().operands, fromEnd);
  replaceUses(loop.regions.front(), takeOut(loop.regions.front().arguments, fromEnd), initial);
  return initial;
}

void offerFewerValues(const Function &function, size_t position, const Node &node,
                      const std::vector<bool> &used, Offer offer) {
  if (node.regions.empty() || llvm::any_of(node.regions, [](const Block &region) {
        return region.nodes.empty() || !region.laterBlocks.empty() ||
               !region.terminator().regions.empty();
      }))
    return;
  const Block &first = node.regions.front(), &last = node.regions.back();
  const Values &results = node.results;
  if (!mayFlow(function, first.terminator().operands, results))
    return;
  bool counts = node.regions.size() == 1 && first.arguments.size() == results.size() + 1 &&
                mayFlow(function, first.arguments, results) &&
                mayFlow(function, node.operands, results);
  // A loop like `scf.while`: its first region yields a condition, and then the second region's
  // arguments.
  bool tests = node.regions.size() == 2 && first.terminator().operands.size() > results.size() &&
               last.arguments.size() == results.size() &&
               last.terminator().operands.size() == node.operands.size() &&
               first.arguments.size() == node.operands.size();
  bool chooses = llvm::all_of(node.regions, [&](const Block &region) {
    return region.arguments.empty() && region.terminator().operands.size() == results.size();
  });
  for (size_t i = 0; tests && i < node.operands.size(); ++i)
    offer([&](Case &edited) {
      stopCarrying(nodeAt(edited, position), i);
      return true;
    });
  for (size_t i = 0; i < results.size(); ++i) {
    bool isUsed = used[results.rbegin()[i]] || (tests && used[last.arguments.rbegin()[i]]);
    if (!counts && (isUsed || !(tests || chooses)))
      continue;
    offer([&](Case &edited) {
      Node &op = nodeAt(edited, position);
      ValueId result = takeOut(op.results, i);
      if (counts) {
        replaceUses(edited.function.body, result, stopCarrying(op, i));
      } else if (tests) {
        takeOut(op.regions.front().terminator().operands, i);
        takeOut(op.regions.back().arguments, i);
      } else {
        for (Block &region : op.regions)
          takeOut(region.terminator().operands, i);
      }
      return true;
    });
  }
}

bool eraseUnreached(Block &region, unsigned number) {
  region.laterBlocks.erase(region.laterBlocks.begin() + number - 1);
  for (Block &block : llvm::concat<Block>(llvm::MutableArrayRef(region), region.laterBlocks))
    for (unsigned &successor : block.terminator().successors) {
      if (successor == number)
        return false;
      successor -= successor > number ? 1 : 0;
    }
  return true;
}

/// Offers to replace a scalar in a region by a new argument. The scalar may differ from turn to
/// turn, so the argument just gets a small number.
void offerArgumentFor(const Function &function, ValueId value, Offer offer) {
  constexpr int64_t kNumbers = 5;
  const Type &type = function.types[value];
  if (type.kind != Type::Kind::Scalar || isComplex(type.element))
    return;
  offer([&](Case &edited) {
    ValueId argument = edited.function.addValue(type);
    edited.function.body.arguments.push_back(argument);
    replaceUses(edited.function.body, value, argument);
    int64_t number = type.element == Element::Index ? 0 : 1 + value % kNumbers;
    for (Run &run : edited.runs)
      run.push_back(Tensor::splat(isFloat(type.element)
                                      ? Number::ofFloat(static_cast<double>(number), type.element)
                                      : Number::ofInt(number, type.element),
                                  {}));
    return true;
  });
}

} // namespace

void shrinkControlFlow(const Case &testCase, Offer offer) {
  const Function &function = testCase.function;
  std::vector<bool> used = usedValues(function);
  forEachNode(testCase, [&](size_t position, const Node &node) {
    offerFewerValues(function, position, node, used, offer);
    // The body of a structured op has its own shrinker.
    for (const Block &region :
         loopNestOf(function, node) ? ArrayRef<Block>() : ArrayRef(node.regions))
      for (unsigned number = 0; !region.nodes.empty() && number <= region.laterBlocks.size();
           ++number)
        for (const Node &inner : llvm::reverse(region.block(number).ops()))
          for (ValueId result : inner.results)
            if (used[result] && !inner.isConstant() && !testCase.runs.empty())
              offerArgumentFor(function, result, offer);
    for (auto [which, region] : llvm::enumerate(node.regions))
      for (unsigned number = 1; number <= region.laterBlocks.size(); ++number)
        offer([&](Case &edited) {
          return eraseUnreached(nodeAt(edited, position).regions[which], number);
        });
  });
}

} // namespace plumb
