#include "oracles/rules/LinalgSchedule.h"

#include "oracles/Rules.h"
#include "oracles/rules/LinalgOperand.h"

#include "llvm/ADT/Sequence.h"

namespace plumb {
namespace {

/// The most iterations that run at once. A body's rows then fit in the processor's cache, and
/// looking up its rules costs next to nothing.
constexpr int64_t kLongestRow = 2048;

bool isIndexedBy(const IndexMap &map, int64_t loop) {
  return llvm::any_of(map.results,
                      [&](const IndexExpr &each) { return each.isDim() && each.value == loop; });
}

/// Whether the op's rule takes rows in place of scalars.
bool takesRows(const Function &function, const Node &node) {
  auto isScalar = [&](ValueId value) { return function.types[value].kind == Type::Kind::Scalar; };
  return node.name == "tensor.extract" ||
         (llvm::is_contained({"arith", "math", "index", "complex", "affine", "linalg"},
                             node.dialect()) &&
          node.regions.empty() && llvm::all_of(node.operands, isScalar) &&
          llvm::all_of(node.results, isScalar));
}

bool touchesMemory(const Function &function, const Block &body) {
  bool found = false;
  walk(body, [&](const Node &node) {
    found |= llvm::any_of(node.operands,
                          [&](ValueId value) { return function.types[value].isMemRef(); });
  });
  return found ||
         llvm::any_of(body.ops(), [&](const Node &node) { return hasEffects(function, node); });
}

/// An input that is read just where the same iteration writes does no harm.
bool isAliased(const OpCall &op, const LoopNest &nest, size_t init, bool isRevisited) {
  return overlapsItself(op[init]) || llvm::any_of(llvm::seq(nest.maps.size()), [&](size_t other) {
           return other != init && mayOverlap(op[init], op[other]) &&
                  (isRevisited || !isSameView(op[init], op[other]) ||
                   nest.maps[init] != nest.maps[other]);
         });
}

} // namespace

IterationSchedule::IterationSchedule(const OpCall &op, const LoopNest &nest) {
  const Function &function = op.frame.code();
  const Block &body = op.node.regions.front();
  SmallVector<Shape, 4> shapes;
  for (size_t i = 0; i < nest.maps.size(); ++i)
    shapes.push_back(op[i].shape);
  extents = nest.extents(shapes);
  if (llvm::is_contained(extents, kDynamic))
    unsupported("a loop whose size no operand gives");
  iterations = elementCount(extents);

  ArrayRef<IndexMap> initMaps = ArrayRef(nest.maps).drop_front(nest.inputs);
  Shape inner;
  for (int64_t loop = 0; loop < std::ssize(extents); ++loop) {
    bool partsGroups = !nest.isReduction[loop] && llvm::all_of(initMaps, [&](const IndexMap &map) {
      return isIndexedBy(map, loop);
    });
    (partsGroups ? order : inner).push_back(loop);
    groupSize = elementCount({groupSize, partsGroups ? 1 : extents[loop]});
  }
  order.append(inner);

  bool needsOrder = false;
  for (size_t i = 0; i < initMaps.size(); ++i) {
    const Node *combiner = inner.empty() ? nullptr : combinerOf(op.node, i);
    // A transform may split even a loop of one turn, and the combiner then meets its identity.
    bool isRevisited = llvm::any_of(inner, [&](int64_t loop) {
      return !isIndexedBy(initMaps[i], loop) && (extents[loop] > 1 || combiner);
    });
    combiners.push_back(isRevisited ? combiner : nullptr);
    needsOrder |= isRevisited && !combiner;
    mayRace |= op[nest.inputs + i].view && isAliased(op, nest, nest.inputs + i, isRevisited);
  }
  if (needsOrder)
    llvm::fill(combiners, nullptr);

  bool isPlain =
      llvm::all_of(body.ops(), [&](const Node &node) { return takesRows(function, node); }) &&
      llvm::all_of(body.arguments,
                   [&](ValueId value) { return function.types[value].kind == Type::Kind::Scalar; });
  mayRace |= !isPlain && touchesMemory(function, body);
  runsAsRows = isPlain && !needsOrder && !mayRace;
}

int64_t IterationSchedule::chunkAt(int64_t first) const {
  if (!runsAsRows)
    return 1;
  return groupSize <= kLongestRow
             ? std::min(kLongestRow / groupSize * groupSize, iterations - first)
             : std::min(kLongestRow, groupSize - first % groupSize);
}

} // namespace plumb
