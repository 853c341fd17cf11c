// Makes a function that has no observable output return what it computes.
#include "edits/Edits.h"
#include "oracles/Rules.h"
#include "program/LoopNest.h"

namespace plumb {
namespace {

/// The values that an op may write to, or makes an alias of.
llvm::DenseSet<ValueId> mayBeWritten(const Function &function) {
  llvm::DenseSet<ValueId> values;
  walk(function.body, [&](const Node &node) {
    const OpInfo &info = *findRule(node.name);
    if (std::optional<LoopNest> nest = loopNestOnAnyOperands(function, node))
      values.insert_range(ArrayRef(node.operands).drop_front(nest->inputs));
    else if (node.name == "memref.copy")
      values.insert(node.operands.back());
    else if (info.effect != Effect::None || !info.evaluate ||
             llvm::any_of(function.typesOf(node.results), std::mem_fn(&Type::isMemRef)))
      values.insert_range(node.operands);
  });
  return values;
}

/// Whether anything is printed but text, and values that come of the clock.
bool printsNumbers(const Case &testCase) {
  bool found = false;
  for (const Function *function : reachedFunctions(testCase)) {
    llvm::DenseSet<ValueId> times;
    auto isTime = [&](ValueId value) { return times.contains(value); };
    walk(function->body, [&](const Node &node) {
      const RunnerFunction *runner = runnerFunctionNamed(node.symbol("callee"));
      if (runner ? runner->kind == RunnerFunction::Kind::ReadsClock
                 : llvm::any_of(node.operands, isTime))
        times.insert_range(node.results);
      if (runner ? runner->kind != RunnerFunction::Kind::PrintsText
                 : findRule(node.name)->effect == Effect::Prints)
        found |= !llvm::all_of(node.operands, isTime);
    });
  }
  return found;
}

bool showsAnything(const Case &testCase) {
  const Function &function = testCase.function;
  llvm::DenseSet<ValueId> written = mayBeWritten(function);
  return !function.exit().operands.empty() ||
         llvm::any_of(function.body.arguments,
                      [&](ValueId value) {
                        return function.types[value].isMemRef() && written.contains(value);
                      }) ||
         printsNumbers(testCase);
}

/// For each memref that is made of another: the first in that chain.
llvm::DenseMap<ValueId, ValueId> originsOfViews(const Function &function) {
  llvm::DenseMap<ValueId, ValueId> origins;
  walk(function.body, [&](const Node &node) {
    if (!node.operands.empty() && !node.results.empty() && node.name != "memref.realloc" &&
        node.name != "func.call" && function.types[node.operands.front()].isMemRef() &&
        function.types[node.results.front()].isMemRef())
      origins[node.results.front()] =
          origins.lookup_or(node.operands.front(), node.operands.front());
  });
  return origins;
}

/// The ops whose regions run one turn after another.
constexpr std::array<StringRef, 5> kSequential = {"affine.for", "affine.if", "scf.for", "scf.if",
                                                  "scf.execute_region"};

/// Stores each unused scalar in the node's regions to a buffer of its own, which is added to
/// `buffers`. Any pass on loops must respect an affine store.
void storeUnusedIn(Function &function, Node &node, const std::vector<bool> &used, Values &buffers) {
  if (!llvm::is_contained(kSequential, node.name))
    return;
  for (Block &region : node.regions)
    for (Node &inner : std::exchange(region.nodes, {})) {
      storeUnusedIn(function, inner, used, buffers);
      Values results = inner.isConstant() ? Values() : inner.results;
      region.nodes.push_back(std::move(inner));
      for (ValueId value : results)
        if (Type type = function.types[value]; !used[value] && type == Type::scalar(type.element)) {
          buffers.push_back(function.addValue({Type::Kind::MemRef, type.element}));
          region.nodes.push_back(
              {"affine.store", {value, buffers.back()}, {}, {{"map", IndexMap()}}});
        }
    }
}

/// The buffers that the function makes and fills, but for those that hold an address.
llvm::DenseSet<ValueId> filledBuffers(const Function &function) {
  llvm::DenseSet<ValueId> written = mayBeWritten(function);
  llvm::DenseSet<ValueId> filled;
  for (const Node &node : function.body.ops())
    if (node.name == "memref.alloc" && written.contains(node.results.front()) &&
        !function.types[node.results.front()].lanes)
      filled.insert(node.results.front());
  llvm::DenseSet<ValueId> addresses;
  walk(function.body, [&](const Node &node) {
    if (node.name == "memref.extract_aligned_pointer_as_index")
      addresses.insert(node.results.front());
    if (node.name == "memref.store" && addresses.contains(node.operands[0]))
      filled.erase(node.operands[1]);
  });
  return filled;
}

/// Makes the function also return a clone of each of its `filledBuffers` that is freed, and the
/// last value of each unused scalar in a loop.
void addObservers(Function &function, const std::vector<bool> &used) {
  llvm::DenseSet<ValueId> filled = filledBuffers(function);
  llvm::DenseMap<ValueId, ValueId> origins = originsOfViews(function);
  Values shown;
  for (Node &node : std::exchange(function.body.nodes, {})) {
    if (node.name == "memref.dealloc")
      if (ValueId origin = origins.lookup_or(node.operands[0], node.operands[0]);
          filled.erase(origin)) {
        shown.push_back(function.addValue(function.types[origin]));
        function.body.nodes.push_back({"bufferization.clone", {origin}, {shown.back()}});
      }
    Values buffers;
    storeUnusedIn(function, node, used, buffers);
    for (ValueId buffer : buffers)
      function.body.nodes.insert(function.body.nodes.begin(),
                                 {"memref.alloc",
                                  {},
                                  {buffer},
                                  {{"operandSegmentSizes", IntArray{{0, 0}, Element::I32}}}});
    shown.append(buffers);
    function.body.nodes.push_back(std::move(node));
  }
  function.body.terminator().operands.append(shown);
}

} // namespace

void observeUnusedValues(Case &testCase, llvm::function_ref<bool()> mayAddOps) {
  Function &function = testCase.function;
  if (!function.body.laterBlocks.empty() || !firstUnsupported(testCase).empty())
    return;
  if (showsAnything(testCase))
    return;
  llvm::DenseSet<ValueId> kept = filledBuffers(function);
  llvm::DenseMap<ValueId, ValueId> origins = originsOfViews(function);
  // What `dealloc` or `realloc` is given cannot be returned.
  walk(function.body, [&](const Node &node) {
    for (ValueId operand : StringRef(node.name).ends_with("alloc") ? node.operands : Values())
      kept.erase(origins.lookup_or(operand, operand));
  });
  std::vector<bool> used = usedValues(function);
  for (const Node &node : function.body.ops())
    for (ValueId result : node.results)
      if (const Type &type = function.types[result];
          type.isMemRef() ? kept.contains(result)
                          : !used[result] && !type.isOpaque() && !node.isConstant())
        function.body.terminator().operands.push_back(result);
  Function observed = function;
  addObservers(observed, used);
  if (observed != function && mayAddOps())
    function = std::move(observed);
  if (!function.exit().operands.empty())
    return;
  // Nothing else could be returned, so return the unused constants and globals.
  for (const Node &node : function.body.ops())
    for (ValueId result : node.results)
      if (const Type &type = function.types[result];
          !used[result] && !type.isOpaque() && !type.lanes &&
          (node.isConstant() || node.name == "memref.get_global"))
        function.body.terminator().operands.push_back(result);
}

} // namespace plumb
