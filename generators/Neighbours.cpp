#include "generators/Neighbours.h"

#include "generators/ScalarExpressions.h"
#include "generators/Values.h"
#include "oracles/Rules.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

struct Place {
  Block *block;
  size_t node;
  size_t operand;
};

void collectPlaces(const Function &function, Block &block, std::vector<Place> &places) {
  for (auto [position, node] : llvm::enumerate(block.nodes)) {
    for (auto [operand, value] : llvm::enumerate(node.operands))
      if (const Type &type = function.types[value]; !type.isOpaque() && !type.isMemRef() &&
                                                    !type.quantization &&
                                                    (kFloats | kIntegers).contains(type.element))
        places.push_back({&block, position, operand});
    // A named linalg op's body is implied.
    for (Block &region : node.regions)
      if (formOf(node) != Form::FixedBody)
        collectPlaces(function, region, places);
  }
  for (Block &later : block.laterBlocks)
    collectPlaces(function, later, places);
}

/// The elementwise ops for an element type, each with its number of operands.
std::vector<std::pair<StringRef, size_t>> opsFor(Element element, bool isTosa) {
  std::vector<std::pair<StringRef, size_t>> ops;
  if (!isTosa) {
    // The groups are those of floats and then those of integers, each unary and then binary.
    for (size_t arity : {1, 2})
      for (StringRef op : scalarOpGroups()[(isFloat(element) ? 0 : 2) + arity - 1])
        ops.emplace_back(op, arity);
    return ops;
  }
  for (StringRef op : {"tosa.abs", "tosa.bitwise_not", "tosa.ceil", "tosa.exp", "tosa.floor",
                       "tosa.identity", "tosa.log", "tosa.reciprocal", "tosa.tanh"})
    ops.emplace_back(op, 1);
  for (StringRef op : {"tosa.add", "tosa.bitwise_xor", "tosa.maximum", "tosa.minimum", "tosa.sub"})
    ops.emplace_back(op, 2);
  llvm::erase_if(ops,
                 [&](auto &op) { return !findRule(op.first)->support.types.contains(element); });
  return ops;
}

} // namespace

bool insertNeighbour(Random &random, const Restrictions &restrictions, Case &testCase) {
  Function &function = testCase.function;
  std::vector<Place> places;
  collectPlaces(function, function.body, places);
  if (places.empty())
    return false;
  Place place = random.pick(places);
  std::vector<Node> &nodes = place.block->nodes;
  ValueId value = nodes[place.node].operands[place.operand];
  Type type = function.types[value];
  bool isTosa = type.isTensor() && llvm::any_of(opNames(function), [](StringRef op) {
                  return op.starts_with("tosa.");
                });
  auto ops = opsFor(type.element, isTosa);
  llvm::erase_if(ops, [&](auto &op) { return !restrictions.allows(op.first); });
  if (ops.empty())
    return false;
  auto [op, arity] = random.pick(ops);
  std::vector<Node> added = {{op.str(), Values(arity, value), {function.addValue(type)}}};
  nodes[place.node].operands[place.operand] = added.back().results.front();
  if (arity == 2 && type.isStatic() && random.chance(0.8)) {
    Tensor other = drawConstant(random, type.element, type.shape);
    ValueId constant = added.back().operands.back() = function.addValue(type);
    added.insert(added.begin(),
                 constantNode(constant,
                              type.kind == Type::Kind::Scalar ? Attribute(other.at(0))
                                                              : Dense{other, type.kind},
                              isTosa));
  }
  nodes.insert(nodes.begin() + static_cast<ptrdiff_t>(place.node), added.begin(), added.end());
  return true;
}

} // namespace plumb
