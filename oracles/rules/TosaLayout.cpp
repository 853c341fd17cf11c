// TOSA 1.0's data nodes, data layout operators, GATHER and SCATTER.
#include "oracles/rules/ScalarOps.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

constexpr TosaSupport kLoweredToTensor{kTosaAll, kNoParameters, "tosa-to-tensor"};

/// MLIR lets one size of a new shape be -1, for whatever makes the count right.
SetTensor reshape(const OpCall &op) {
  Shape shape = op[1].exactInts();
  if (auto *inferred = llvm::find(shape, -1); inferred != shape.end()) {
    *inferred = 1;
    *inferred = std::ssize(op[0].sets) / std::max<int64_t>(elementCount(shape), 1);
  }
  return reshaped(op[0], shape);
}

/// MLIR lets a size be -1, for the rest of the dimension.
SetTensor slice(const OpCall &op) {
  Shape start = op[1].exactInts();
  Shape sizes = op[2].exactInts();
  for (auto [size, from, limit] : llvm::zip(sizes, start, op[0].shape)) {
    size = size == -1 ? limit - from : size;
    require(size > 0, "a slice of no elements");
  }
  return sliced(op[0], start, sizes);
}

SetTensor pad(const OpCall &op) {
  Shape padding = op[1].exactInts();
  Shape before;
  Shape after;
  for (size_t i = 0; i < padding.size(); ++i)
    (i % 2 == 0 ? before : after).push_back(padding[i]);
  require(op[2].sets.size() == 1, "a pad value of several elements");
  return padded(op[0], before, after, op[2].sets.front());
}

SetTensor gather(const OpCall &op) {
  const SetTensor &values = op[0];
  const SetTensor &indices = op[1];
  require(values.rank() == 3 && indices.rank() == 2 && values.shape[0] == indices.shape[0],
          "operands whose sizes disagree");
  return tabulate(op.element(), {values.shape[0], indices.shape[1], values.shape[2]},
                  [&](const Shape &at) {
                    IntRange k = indices.at({at[0], at[1]}).ints();
                    AcceptableSet set = values.at({at[0], k.hi, at[2]});
                    require(k.lo >= 0, "an index out of bounds");
                    op.frame.fuel().spendElements(k.hi - k.lo);
                    for (int64_t other = k.lo; other < k.hi; ++other)
                      set = set.joined(values.at({at[0], other, at[2]}));
                    return set;
                  });
}

SetTensor scatter(const OpCall &op) {
  SetTensor result = op[0];
  const SetTensor &updates = op[2];
  require(result.rank() == 3 && op[1].rank() == 2 && op[1].shape[0] == result.shape[0] &&
              updates.shape == Shape{result.shape[0], op[1].shape[1], result.shape[2]},
          "operands whose sizes disagree");
  Shape indices = op[1].exactInts();
  std::vector<bool> written(result.sets.size());
  Shape at(3, 0);
  for (const AcceptableSet &update : updates.sets) {
    size_t offset = result.offsetOf({at[0], indices[op[1].offsetOf({at[0], at[1]})], at[2]});
    require(!written[offset], "a repeated index");
    written[offset] = true;
    result.sets[offset] = update;
    advance(at, updates.shape);
  }
  return result;
}

} // namespace

void addTosaLayoutRules(RuleTable &table) {
  table.add("tosa.const", {kTosaAll, kNoParameters, "tosa-to-arith"},
            Knows{{"values", Role::Constant}},
            [](const OpCall &op) { return constantOf(op.node, "values"); });
  table.add("tosa.const_shape", {kAllElements, kNoParameters, ""},
            Knows{{"values", Role::Constant}},
            [](const OpCall &op) { return constantOf(op.node, "values"); });
  table.add("tosa.identity", {kTosaAll}, [](const OpCall &op) { return op[0]; });
  table.add("tosa.concat", kLoweredToTensor, Knows{{"axis", Role::Axis}},
            [](const OpCall &op) { return concatenated(op.operands(), op.node.integer("axis")); });
  table.add("tosa.reshape", kLoweredToTensor, reshape);
  table.add("tosa.slice", kLoweredToTensor, slice);
  table.add("tosa.pad", {kTosaAll, 2, kLoweredToTensor.loweredBy}, pad);
  table.add("tosa.transpose", {kTosaAll, kNoParameters, "tosa-to-linalg-named"},
            Knows{{"perms", Role::Permutation}},
            [](const OpCall &op) { return transposed(op[0], op.node.integers("perms")); });
  table.add("tosa.reverse", {kTosaAll}, Knows{{"axis", Role::Axis}},
            [](const OpCall &op) { return reversed(op[0], op.node.integer("axis")); });
  table.add("tosa.tile", {kTosaAll},
            [](const OpCall &op) { return tiled(op[0], op[1].exactInts()); });
  table.add("tosa.gather", {kTosaNumbers}, gather);
  table.add("tosa.scatter", {kTosaNumbers, kNoParameters, "tosa-to-scf"}, scatter);
}

} // namespace plumb
