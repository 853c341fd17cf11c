// The ops of `vector` that combine the lanes of one vector.
#include "oracles/Reductions.h"
#include "oracles/rules/ScalarOps.h"
#include "oracles/rules/Vector.h"

#include "llvm/ADT/Sequence.h"

namespace plumb {
namespace {

Shape without(ArrayRef<int64_t> dimensions, ArrayRef<int64_t> full) {
  Shape rest;
  for (int64_t i = 0; i < std::ssize(full); ++i)
    if (!llvm::is_contained(dimensions, i))
      rest.push_back(full[i]);
  return rest;
}

Results scan(const OpCall &op) {
  const SetTensor &source = op[0];
  Element element = source.element;
  Combiner combiner = combinerOf(op, element);
  int64_t axis = op.node.integer("reduction_dim");
  bool isInclusive = op.node.integer("inclusive") != 0;
  require(axis >= 0 && axis < source.rank(), "a dimension out of range");
  int64_t length = source.shape[axis];
  op.frame.fuel().spendElements(elementCount({std::ssize(source.sets), length}));

  SetTensor result = source;
  SetTensor last = tabulate(element, without(axis, source.shape), [&](const Shape &row) {
    std::vector<AcceptableSet> terms = {op[1].at(row)};
    auto reduce = [&](size_t skipped) {
      return reduceInAnyOrder(combiner, element, ArrayRef(terms).drop_front(skipped),
                              op.frame.target);
    };
    Shape lane = row;
    lane.insert(lane.begin() + axis, 0);
    AcceptableSet prefix;
    for (; lane[axis] < length; ++lane[axis]) {
      if (!isInclusive)
        prefix = reduce(0);
      terms.push_back(source.at(lane));
      // The op's documentation does not say whether an inclusive scan takes in the initial value.
      // The stock lowering leaves it out.
      if (isInclusive)
        prefix = reduce(0).joined(reduce(1));
      result.at(lane) = prefix;
    }
    return prefix;
  });
  return {std::move(result), std::move(last)};
}

} // namespace

Combiner combinerOf(const OpCall &op, Element element) {
  StringRef kind = op.node.attribute("kind") ? op.node.word("kind") : "add";
  for (Combiner combiner : combinersFor(element))
    if (vectorKind(combiner) == kind)
      return combiner;
  unsupported("the kind " + kind.str() + " on " + nameOf(element).str());
}

Results vectorReduction(const OpCall &op, Masking masking) {
  const SetTensor &source = op[0];
  op.frame.fuel().spendElements(std::ssize(source.sets));
  Combiner combiner = combinerOf(op, source.element);
  Shape reduced = op.node.name == "vector.reduction" ? llvm::to_vector<6>(llvm::seq(source.rank()))
                                                     : op.node.integers("reduction_dims");
  require(llvm::all_of(reduced, [&](int64_t dim) { return dim >= 0 && dim < source.rank(); }),
          "a dimension out of range");

  SetTensor result = SetTensor::filled(source.element, without(reduced, source.shape), {});
  bool hasAccumulator = op.node.operands.size() > 1;
  require(!hasAccumulator || op[1].shape == result.shape,
          "an accumulator of another shape than the result");
  std::vector<std::vector<AcceptableSet>> terms(result.sets.size());
  forEachLane(source.shape, [&](const Shape &lane) {
    if (isEnabled(masking.mask, lane))
      terms[result.offsetOf(without(reduced, lane))].push_back(
          underFastMath(op.node, source.at(lane)));
  });
  for (size_t i = 0; i < terms.size(); ++i) {
    if (hasAccumulator)
      terms[i].push_back(underFastMath(op.node, op[1].sets[i]));
    require(!terms[i].empty(), "a reduction of no lanes, with no accumulator");
    result.sets[i] = underFastMath(
        op.node, reduceInAnyOrder(combiner, source.element, terms[i], op.frame.target));
  }
  return {std::move(result)};
}

void addVectorReductionRules(RuleTable &table) {
  table.add("vector.reduction", Knows{{"kind", Role::Combiner}, "fastmath"},
            unmasked(vectorReduction));
  table.add("vector.multi_reduction",
            Knows{{"kind", Role::Combiner}, {"reduction_dims", Role::Axes}},
            unmasked(vectorReduction));
  table.add(
      "vector.scan",
      Knows{{"kind", Role::Combiner}, {"reduction_dim", Role::Axis}, {"inclusive", Role::Flag}},
      scan);
  table.mark(Form::MayAccumulate, {"vector.reduction"});
}

} // namespace plumb
