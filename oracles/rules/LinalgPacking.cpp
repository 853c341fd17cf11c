// `linalg.pack` and `linalg.unpack`, by LinalgRelayoutOps.td.
#include "oracles/rules/LinalgRules.h"

#include "llvm/ADT/Sequence.h"

namespace plumb {
namespace {

/// How a tensor's dimensions are cut into tiles.
class Tiling {
public:
  /// The op's dynamic tile sizes start at operand `next`.
  Tiling(const OpCall &op, size_t next, ArrayRef<int64_t> plain, ArrayRef<int64_t> packed)
      : tiled(op.node.integers("inner_dims_pos")), outer(op.node.integers("outer_dims_perm")),
        tileOf(plain.size(), 1) {
    Shape tiles = op.mixedIntegers("static_inner_tiles", next);
    if (outer.empty())
      llvm::append_range(outer, llvm::seq(std::ssize(plain)));
    require(outer.size() == plain.size() && tiles.size() == tiled.size() &&
                llvm::all_of(tiled, [&](size_t dimension) { return dimension < plain.size(); }),
            "tiles of another rank than the tensor");
    for (auto [dimension, size] : llvm::zip(tiled, tiles)) {
      require(size > 0, "a tile size that is not positive");
      tileOf[dimension] = size;
      isPerfect &= plain[dimension] % size == 0;
    }
    Shape expected;
    for (int64_t dimension : outer)
      expected.push_back(llvm::divideCeilSigned(plain[dimension], tileOf[dimension]));
    expected.append(tiles);
    requireEqual(expected, packed,
                 "a packed shape other than the fewest tiles that cover the tensor");
  }

  Shape packedIndex(ArrayRef<int64_t> plain) const {
    Shape index;
    for (int64_t dimension : outer)
      index.push_back(plain[dimension] / tileOf[dimension]);
    for (int64_t dimension : tiled)
      index.push_back(plain[dimension] % tileOf[dimension]);
    return index;
  }

  /// Whether every tile is full.
  bool isPerfect = true;

private:
  Shape tiled, outer;
  /// For each plain dimension; 1 if it is not tiled.
  Shape tileOf;
};

SetTensor pack(const OpCall &op) {
  Shape counts = op.node.integers("operandSegmentSizes");
  bool isPadded = counts.size() > 2 && counts[2] > 0;
  Tiling tiling(op, isPadded ? 3 : 2, op[0].shape, op[1].shape);
  require(isPadded || tiling.isPerfect, "an incomplete tile, and no padding value");
  SetTensor result =
      SetTensor::filled(op.element(), op[1].shape, isPadded ? op[2].sets.front() : AcceptableSet());
  Shape index(op[0].shape.size(), 0);
  for (const AcceptableSet &set : op[0].sets) {
    result.at(tiling.packedIndex(index)) = set;
    advance(index, op[0].shape);
  }
  return result;
}

SetTensor unpack(const OpCall &op) {
  Tiling tiling(op, 2, op[1].shape, op[0].shape);
  return tabulate(op.element(), op[1].shape,
                  [&](const Shape &index) { return op[0].at(tiling.packedIndex(index)); });
}

} // namespace

void addLinalgPackingRules(RuleTable &table) {
  const Knows tiles{"inner_dims_pos", "outer_dims_perm", "static_inner_tiles",
                    "operandSegmentSizes"};
  table.add("linalg.pack", tiles, pack);
  table.add("linalg.unpack", tiles, unpack);
}

} // namespace plumb
