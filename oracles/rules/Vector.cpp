// The `vector` dialect: reductions, with or without a mask, and the ops that
// vectorization puts around them.
#include "oracles/Reductions.h"
#include "oracles/rules/ScalarOps.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Null stands for a mask that is true everywhere.
bool isEnabled(const SetTensor *mask, ArrayRef<int64_t> index) {
  if (!mask)
    return true;
  IntRange truth = mask->at(index).ints();
  requireKnown(truth.isExact(), "a mask that depends on rounding");
  return truth.mayBeTrue();
}

SetTensor reduce(const OpCall &op, const SetTensor *mask) {
  const SetTensor &source = op[0];
  op.frame.fuel().spendElements(std::ssize(source.sets));
  auto combiners = combinersFor(source.element);
  Combiner combiner = *llvm::find_if(
      combiners, [&](Combiner each) { return vectorKind(each) == op.node.word("kind"); });
  Shape reduced =
      op.node.name == "vector.reduction" ? Shape{0} : op.node.integers("reduction_dims");
  require(!reduced.empty() &&
              llvm::all_of(reduced, [&](int64_t dim) { return dim >= 0 && dim < source.rank(); }),
          "no dimension to reduce, or one out of range");
  auto kept = [&](ArrayRef<int64_t> full) {
    Shape rest;
    for (int64_t i = 0; i < std::ssize(full); ++i)
      if (!llvm::is_contained(reduced, i))
        rest.push_back(full[i]);
    return rest;
  };

  SetTensor result = SetTensor::filled(source.element, kept(source.shape), {});
  require(op.node.operands.size() < 2 || op[1].shape == result.shape,
          "an accumulator of another shape than the result");
  std::vector<std::vector<AcceptableSet>> terms(result.sets.size());
  Shape index(source.shape.size(), 0);
  for (const AcceptableSet &set : source.sets) {
    if (isEnabled(mask, index))
      terms[result.offsetOf(kept(index))].push_back(underFastMath(op.node, set));
    advance(index, source.shape);
  }
  for (size_t i = 0; i < terms.size(); ++i) {
    if (op.node.operands.size() > 1)
      terms[i].push_back(underFastMath(op.node, op[1].sets[i]));
    require(!terms[i].empty(), "a reduction of no lanes, with no accumulator");
    result.sets[i] = underFastMath(
        op.node, reduceInAnyOrder(combiner, source.element, terms[i], op.frame.target));
  }
  return result;
}

/// Calls `visit` with the offset of each lane that a transfer op moves, and the
/// position in `tensor` that it moves it from or to.
void forEachLane(const OpCall &op, const SetTensor &tensor, size_t firstIndex,
                 ArrayRef<int64_t> lanes, const SetTensor *mask,
                 llvm::function_ref<void(size_t, const Shape &)> visit) {
  if (op.node.integers("operandSegmentSizes").back() != 0)
    mask = &op[op.node.operands.size() - 1];
  const IndexMap &map = *op.node.get<IndexMap>("permutation_map");
  Shape inBounds = op.node.integers("in_bounds");
  require(map.results.size() == lanes.size() && inBounds.size() == lanes.size(),
          "a map of another rank than the vector");
  Shape lane(lanes.size(), 0);
  for (int64_t offset = 0; offset < elementCount(lanes); ++offset, advance(lane, lanes)) {
    Shape position;
    // A mask has the tensor's order of dimensions, without broadcast ones.
    Shape maskIndex;
    bool inside = true;
    for (int64_t dim = 0; dim < tensor.rank(); ++dim) {
      position.push_back(op.integer(firstIndex + dim));
      for (size_t i = 0; i < lanes.size(); ++i)
        if (map.results[i] == IndexExpr::dim(dim)) {
          position.back() += lane[i];
          maskIndex.push_back(lane[i]);
          inside &= inBounds[i] != 0 || position.back() < tensor.shape[dim];
        }
    }
    if (inside &&
        isEnabled(mask, maskIndex.empty() && mask ? Shape(mask->shape.size(), 0) : maskIndex))
      visit(offset, position);
  }
}

SetTensor read(const OpCall &op, const SetTensor *mask) {
  SetTensor result = broadcast(op[1 + op[0].shape.size()], op.resultType().shape);
  forEachLane(op, op[0], 1, result.shape, mask,
              [&](size_t lane, const Shape &position) { result.sets[lane] = op[0].at(position); });
  return result;
}

SetTensor write(const OpCall &op, const SetTensor *mask) {
  SetTensor result = op[1];
  forEachLane(op, op[1], 2, op[0].shape, mask,
              [&](size_t lane, const Shape &position) { result.at(position) = op[0].sets[lane]; });
  return result;
}

using MaskableRule = SetTensor (*)(const OpCall &, const SetTensor *);
constexpr std::array<std::pair<const char *, MaskableRule>, 4> kMaskable = {
    {{"vector.reduction", reduce},
     {"vector.multi_reduction", reduce},
     {"vector.transfer_read", read},
     {"vector.transfer_write", write}}};

SetTensor masked(const OpCall &op) {
  const Node &inner = op.node.regions.front().nodes.front();
  for (auto [name, rule] : kMaskable)
    if (inner.name == name && op.node.operands.size() == 1)
      return rule({inner, op.frame}, &op[0]);
  unsupported("a masked " + inner.name);
}

SetTensor leadingMask(const OpCall &op, ArrayRef<int64_t> limits) {
  return tabulate(Element::I1, op.resultType().shape, [&](const Shape &index) {
    bool inside = index.empty() ? limits.front() > 0 : llvm::equal(index, limits, std::less<>());
    return IntRange::truth(inside, !inside);
  });
}

/// The offset of the part of `whole` that the op's position names, which has the shape `part`.
size_t partOffset(const OpCall &op, const SetTensor &whole, ArrayRef<int64_t> part, size_t next) {
  Shape position = op.mixedIntegers("static_position", next);
  // An edited case is evaluated before any verifier sees it.
  require(position.size() <= whole.shape.size() &&
              elementCount(part) == elementCount(ArrayRef(whole.shape).drop_front(position.size())),
          "a part of another size than its place");
  position.resize(whole.shape.size(), 0);
  return whole.offsetOf(position);
}

} // namespace

void addVectorRules(RuleTable &table) {
  for (auto [name, rule] : kMaskable)
    table.add(name, [rule](const OpCall &op) { return rule(op, nullptr); });
  table.amend("vector.reduction", Knows{"kind", "fastmath"});
  table.amend("vector.multi_reduction", Knows{"kind", "reduction_dims"});
  for (StringRef name : {"vector.transfer_read", "vector.transfer_write"})
    table.amend(name, Knows{"in_bounds", "permutation_map", "operandSegmentSizes"});
  table.add("vector.mask", masked);
  table.add("vector.constant_mask", Knows{"mask_dim_sizes"},
            [](const OpCall &op) { return leadingMask(op, op.node.integers("mask_dim_sizes")); });
  table.add("vector.create_mask", [](const OpCall &op) {
    Shape limits;
    for (size_t i = 0; i < op.node.operands.size(); ++i)
      limits.push_back(op.integer(i));
    // `force-32bit-vector-indices`, which is on by default, lets the lowering assume this.
    require(llvm::all_of(limits, llvm::isInt<32>), "a size beyond 32 bits");
    return leadingMask(op, limits);
  });
  table.add("vector.broadcast",
            [](const OpCall &op) { return broadcast(op[0], op.resultType().shape); });
  table.add("vector.shape_cast",
            [](const OpCall &op) { return reshaped(op[0], op.resultType().shape); });
  table.add("vector.transpose", Knows{"permutation"},
            [](const OpCall &op) { return transposed(op[0], op.node.integers("permutation")); });
  table.add("vector.step", [](const OpCall &op) {
    return tabulate(Element::Index, op.resultType().shape,
                    [](const Shape &lane) { return IntRange::of(lane.front()); });
  });
  table.add("vector.extract", Knows{"static_position"}, [](const OpCall &op) {
    size_t offset = partOffset(op, op[0], op.resultType().shape, 1);
    return tabulate(op.element(), op.resultType().shape,
                    [&](const Shape &) { return op[0].sets[offset++]; });
  });
  table.add("vector.insert", Knows{"static_position"}, [](const OpCall &op) {
    SetTensor result = op[1];
    llvm::copy(op[0].sets, &result.sets[partOffset(op, result, op[0].shape, 2)]);
    return result;
  });
  // `value` says which part is poison, and the rule lets every part be anything.
  table.add("ub.poison", Knows{"value"}, [](const OpCall &op) {
    if (!op.resultType().isStatic() || op.resultType().isMemRef())
      unsupported("poison of type " + op.resultType().text());
    return SetTensor::filled(op.element(), op.resultType().shape,
                             op.poison(op.element(), "poison"));
  });
  table.addTerminator("vector.yield");
}

} // namespace plumb
