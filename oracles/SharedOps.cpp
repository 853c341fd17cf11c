#include "oracles/SharedOps.h"

#include "oracles/Rules.h"

namespace plumb {
namespace {

/// For each value of a function: the first value of the source that is sure to be equal.
using Equals = std::vector<std::optional<ValueId>>;

/// Whether its results depend on nothing but its attributes and its operands' sets.
bool isPure(const Function &function, const Node &node) {
  return node.regions.empty() && !hasEffects(function, node) &&
         llvm::none_of(llvm::concat<const ValueId>(node.operands, node.results),
                       [&](ValueId value) { return function.types[value].isInMemory(); });
}

class Matcher {
public:
  explicit Matcher(const Function &source) : source(source) {}

  /// Calls `found` for each op that repeats one of the source, which must be matched first.
  void match(const Function &function, llvm::function_ref<void(const Node &, const Node &)> found) {
    Equals equals(function.types.size());
    for (auto [argument, own] : llvm::zip(function.body.arguments, source.body.arguments))
      if (function.types[argument] == source.types[own])
        equals[argument] = own;
    for (const Node &node : function.body.ops()) {
      const Node *original = isPure(function, node) ? originalOf(function, node, equals) : nullptr;
      if (original)
        found(node, *original);
      else if (&function == &source)
        original = &node;
      for (size_t i = 0; original && i < node.results.size(); ++i)
        equals[node.results[i]] = original->results[i];
    }
  }

private:
  const Node *originalOf(const Function &function, const Node &node, const Equals &equals) {
    std::pair<StringRef, Values> key{node.name, {}};
    for (ValueId operand : node.operands) {
      if (!equals[operand])
        return nullptr;
      key.second.push_back(*equals[operand]);
    }
    SmallVector<const Node *, 1> &alike = nodes[key];
    for (const Node *other : alike)
      if (llvm::equal(node.results, other->results,
                      [&](ValueId a, ValueId b) { return function.types[a] == source.types[b]; }) &&
          node.attributes == other->attributes)
        return other;
    if (&function == &source)
      alike.push_back(&node);
    return nullptr;
  }

  const Function &source;
  std::map<std::pair<StringRef, Values>, SmallVector<const Node *, 1>> nodes;
};

} // namespace

SharedOps::SharedOps(const Function &before, const Function &after) {
  if (!before.body.laterBlocks.empty())
    return;
  Matcher matcher(before);
  matcher.match(before, [](const Node &, const Node &) {});
  matcher.match(after,
                [&](const Node &node, const Node &original) { originals[&node] = &original; });
}

void SharedOps::execute(const Evaluation &source, Frame &frame, const Node &node) const {
  // The source's run may have freed the sets of a large value.
  auto isKept = [&](ValueId value) {
    return source.frame.has(value) &&
           std::ssize(source.frame[value].sets) == elementCount(source.frame[value].shape);
  };
  const Node *original = originals.lookup(&node);
  // If the source's run made poison, the op is executed again, so that this run's `Machine` records
  // the poison too.
  if (!original || !source.frame.machine().firstPoison.empty() ||
      !llvm::all_of(original->results, isKept)) {
    frame.execute(node);
    return;
  }
  for (auto [value, own] : llvm::zip(node.results, original->results))
    frame.bind(value, source.frame[own]);
}

} // namespace plumb
