#include "edits/Segment.h"

#include "edits/Edits.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

#include <numeric>

namespace plumb {
namespace {

/// By value: the position of the op in the function's block that gives it.
llvm::DenseMap<ValueId, size_t> producersOf(const Function &function) {
  llvm::DenseMap<ValueId, size_t> producers;
  for (auto [i, node] : llvm::enumerate(function.body.nodes))
    for (ValueId result : node.results)
      producers[result] = i;
  return producers;
}

/// The values that are computed from an argument or a constant tensor, and can be returned.
llvm::DenseSet<ValueId> dataOf(const Function &function) {
  llvm::DenseSet<ValueId> sources(llvm::from_range, function.body.arguments);
  llvm::DenseSet<ValueId> data;
  for (const Node &node : function.body.ops()) {
    bool hasData = false;
    forEachUse(node, [&](ValueId value) {
      const Type &type = function.types[value];
      hasData |=
          data.contains(value) || (sources.contains(value) && type.element != Element::Index);
    });
    for (ValueId result : node.results)
      if (const Type &type = function.types[result]; node.isConstant() && type.isTensor())
        sources.insert(result);
      else if (hasData && !type.isOpaque() && !type.isMemRef() && type.element != Element::Index)
        data.insert(result);
  }
  return data;
}

} // namespace

std::vector<Values> staggered(const Function &function, ArrayRef<ValueId> cuts) {
  llvm::DenseSet<ValueId> isCut(llvm::from_range, cuts);
  llvm::DenseSet<ValueId> data = dataOf(function);
  // In a chain of cuts on consecutive ops, each set leaves out every second cut. A value's depth is
  // its position in such a chain.
  llvm::DenseMap<ValueId, unsigned> depths;
  for (const Node &node : function.body.ops())
    for (ValueId result : node.results) {
      unsigned depth = 0;
      forEachUse(node, [&](ValueId value) {
        depth = std::max(depth, isCut.contains(value) ? depths.lookup(value) + 1 : 0);
      });
      depths[result] = depth;
    }
  llvm::DenseMap<ValueId, size_t> producers = producersOf(function);
  std::vector<Values> all;
  for (unsigned parity : {0, 1}) {
    auto isLeftOut = [&](ValueId value) {
      return isCut.contains(value) && depths[value] % 2 == parity;
    };
    llvm::SmallSetVector<ValueId, 4> others;
    for (ValueId cut : cuts)
      if (!isLeftOut(cut))
        others.insert(cut);
      else
        forEachUse(function.body.nodes[producers[cut]], [&](ValueId value) {
          if (data.contains(value) && !isLeftOut(value))
            others.insert(value);
        });
    if (llvm::any_of(cuts, isLeftOut))
      all.push_back(others.takeVector());
  }
  return all;
}

std::vector<size_t> resultsInOrder(const Function &function) {
  llvm::DenseMap<ValueId, size_t> producers = producersOf(function);
  const Values &returned = function.exit().operands;
  std::vector<size_t> order(returned.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {},
                    [&](size_t i) { return std::pair(producers.lookup(returned[i]), i); });
  return order;
}

Values cutsBefore(const Function &function, size_t result) {
  const Values &returned = function.exit().operands;
  llvm::DenseMap<ValueId, size_t> producers = producersOf(function);
  llvm::DenseSet<ValueId> seen;
  Values cuts;
  for (Values open = {returned[result]}; !open.empty();)
    if (auto found = producers.find(open.pop_back_val()); found != producers.end())
      forEachUse(function.body.nodes[found->second], [&](ValueId value) {
        bool isCut = producers.contains(value) && !function.types[value].isMemRef() &&
                     llvm::is_contained(returned, value);
        if (seen.insert(value).second)
          (isCut ? cuts : open).push_back(value);
      });
  return cuts;
}

Case segmentEndingIn(const Case &testCase, size_t result, ArrayRef<size_t> runs,
                     llvm::function_ref<Tensor(size_t run, size_t result)> valueOf) {
  Case segment = testCase;
  Function &function = segment.function;
  const Values &returned = testCase.function.exit().operands;
  segment.runs.clear();
  for (size_t run : runs)
    segment.runs.push_back(testCase.runs[run]);
  llvm::DenseMap<ValueId, ValueId> arguments;
  for (ValueId cut : cutsBefore(function, result)) {
    arguments[cut] = function.addValue(function.types[cut]);
    function.body.arguments.push_back(arguments[cut]);
    for (auto [run, inputs] : llvm::zip(runs, segment.runs))
      inputs.push_back(valueOf(run, llvm::find(returned, cut) - returned.begin()));
  }
  replaceUses(function.body, arguments);
  function.body.terminator().operands = {returned[result]};
  function.resultAttributes.clear();
  eraseUnused(segment);
  return segment;
}

} // namespace plumb
