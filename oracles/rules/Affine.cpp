// The `affine` dialect. AffineOps.td makes a signed overflow in any of its computations undefined.
#include "oracles/rules/Regions.h"

#include "llvm/Support/MathExtras.h"

namespace plumb {
namespace {

Shape applyMap(const IndexMap &map, ArrayRef<int64_t> operands) {
  require(std::ssize(operands) == map.dims + map.symbols, "a map of other operands");
  Shape values;
  for (const IndexExpr &result : map.results) {
    std::optional<int64_t> value = result.evaluate(operands, operands.drop_front(map.dims));
    require(value.has_value(), "an overflow, or a divisor that is not positive");
    values.push_back(value.value_or(0));
  }
  return values;
}

/// The map takes its operands from `next` on, which is advanced.
Shape applyMap(const OpCall &op, StringRef attribute, size_t &next) {
  const IndexMap &map = *op.node.get<IndexMap>(attribute);
  size_t count = map.dims + map.symbols;
  return applyMap(map, op.integers(std::exchange(next, next + count), count));
}

Shape accessedIndex(const OpCall &op, size_t first) { return applyMap(op, "map", first); }

/// Applies a function of integers to scalars or, in a structured op's body, to rows.
Results mapIndices(const OpCall &op, llvm::function_ref<Shape(ArrayRef<int64_t>)> function) {
  Shape rows;
  for (ValueId operand : op.node.operands)
    rows = op.frame[operand].rank() > 0 ? op.frame[operand].shape : rows;
  Results results(op.node.results.size(), SetTensor::filled(Element::Index, rows, {}));
  for (size_t row = 0; row < results.front().sets.size(); ++row) {
    SmallVector<AcceptableSet, 6> sets;
    for (ValueId operand : op.node.operands)
      sets.push_back(op.frame[operand].sets[op.frame[operand].rank() > 0 ? row : 0]);
    Poison poison = poisonOf(sets);
    Shape values =
        poison == Poison::No
            ? function(SetTensor{Element::Index, {}, {sets.begin(), sets.end()}}.exactInts())
            : Shape(results.size());
    for (auto [result, value] : llvm::zip(results, values))
      result.sets[row] = poison == Poison::No ? IntRange::of(value)
                                              : AcceptableSet::poisoned(Element::Index, poison);
  }
  return results;
}

void addMapOp(RuleTable &table, StringRef name, bool takesGreatest) {
  table.add(name, Knows{"map"}, [=](const OpCall &op) {
    return mapIndices(op, [&](ArrayRef<int64_t> operands) {
      Shape values = applyMap(*op.node.get<IndexMap>("map"), operands);
      require(!values.empty(), "a map without results");
      return Shape{takesGreatest ? *llvm::max_element(values) : *llvm::min_element(values)};
    });
  });
}

/// A size for each of `count` indices. The first is 0 if the op has no outer bound.
Shape basisOf(const OpCall &op, ArrayRef<int64_t> dynamic, size_t count) {
  Shape basis = op.node.integers("static_basis");
  for (int64_t &size : basis) {
    size = size == kDynamicValue ? dynamic.consume_front() : size;
    require(size > 0, "a basis that is not positive");
  }
  require(elementCount(basis) < INT64_MAX, "a basis that overflows");
  basis.insert(basis.begin(), count - basis.size(), 0);
  return basis;
}

Results delinearize(const OpCall &op) {
  return mapIndices(op, [&](ArrayRef<int64_t> operands) {
    Shape basis = basisOf(op, operands.drop_front(), op.node.results.size());
    Shape index(basis.size(), operands.front());
    for (size_t i = basis.size(); i-- > 1;) {
      index[i] = llvm::mod(index[0], basis[i]);
      index[0] = llvm::divideFloorSigned(index[0], basis[i]);
    }
    // Canonicalization may take the outer bound for a fact.
    require(basis[0] == 0 || (index[0] >= 0 && index[0] < basis[0]), "an index outside its basis");
    return index;
  });
}

Results linearize(const OpCall &op) {
  size_t count = op.node.integers("operandSegmentSizes").front();
  const Attribute *disjoint = op.node.attribute("disjoint");
  bool isDisjoint = disjoint && *disjoint != Attribute(Number::ofBool(false));
  return mapIndices(op, [&](ArrayRef<int64_t> operands) {
    Shape basis = basisOf(op, operands.drop_front(count), count);
    Wide sum = 0;
    for (auto [i, index, size] : llvm::enumerate(operands.take_front(count), basis)) {
      require(i == 0 ? size == 0 || index < size : !isDisjoint || (index >= 0 && index < size),
              "an index outside its basis");
      sum = sum * size + index;
      require(sum == static_cast<int64_t>(sum), "an overflow");
    }
    return Shape{static_cast<int64_t>(sum)};
  });
}

Results forLoop(const OpCall &op) {
  size_t next = 0;
  Shape lower = applyMap(op, "lowerBoundMap", next);
  Shape upper = applyMap(op, "upperBoundMap", next);
  int64_t step = op.node.integer("step");
  require(!lower.empty() && !upper.empty() && step > 0, "a loop without a bound or a step");
  Results state = op.take(next);
  int64_t start = *llvm::max_element(lower);
  int64_t end = *llvm::min_element(upper);
  Fuel::CountedLoop loop(op.frame.fuel(),
                         static_cast<double>(Wide{end} - start) / static_cast<double>(step));
  for (int64_t i = start; i < end; i += step) {
    loop.beginTurn();
    require(i <= INT64_MAX - step, "an induction variable that overflows");
    state.insert(state.begin(), SetTensor::index(i));
    state = op.frame.run(op.node.regions.front(), std::move(state));
  }
  return state;
}

Results branch(const OpCall &op) {
  size_t next = 0;
  bool holds =
      llvm::equal(applyMap(op, "condition", next), op.node.get<IndexMap>("condition")->isEquality,
                  [](int64_t value, bool isZero) { return isZero ? value == 0 : value >= 0; });
  return runBranch(op, IntRange::truth(holds, !holds));
}

Results parallelLoop(const OpCall &op) {
  size_t next = 0;
  auto bounds = [&](StringRef map, StringRef groups, bool takesGreatest) {
    Shape all = applyMap(op, map, next);
    ArrayRef<int64_t> rest = all;
    Shape picked;
    for (int64_t count : op.node.get<Dense>(groups)->tensor.asInts()) {
      require(count > 0, "a loop without a bound");
      ArrayRef<int64_t> group = rest.take_front(count);
      picked.push_back(takesGreatest ? *llvm::max_element(group) : *llvm::min_element(group));
      rest = rest.drop_front(count);
    }
    return picked;
  };
  Shape lower = bounds("lowerBoundsMap", "lowerBoundsGroups", true);
  Shape upper = bounds("upperBoundsMap", "upperBoundsGroups", false);
  std::vector<std::vector<SetTensor>> terms(op.node.results.size());
  forEachTurn(op, lower, upper, op.node.integers("steps"), [&](Results indices) {
    for (auto [all, term] :
         llvm::zip(terms, op.frame.run(op.node.regions.front(), std::move(indices))))
      all.push_back(term);
  });
  Results results;
  for (auto [i, kind] : llvm::enumerate(op.node.integers("reductions"))) {
    const Type &type = op.resultType(i);
    std::optional<Combiner> combiner = atomicCombiner(kind);
    require(combiner || terms[i].size() == 1, "an `assign` of more turns than one, or of none");
    // A lowering starts from the identity, which may turn the sign of a zero.
    if (combiner)
      terms[i].push_back(
          SetTensor::of(Tensor::splat(identityOf(*combiner, type.element), type.shape)));
    if (combiner == Combiner::AddF)
      llvm::fill(terms[i].back().sets, FloatSet::only(FloatSet::Zeros));
    results.push_back(combiner ? reduceValues(op, *combiner, terms[i]) : terms[i].front());
  }
  return results;
}

/// Calls `visit` with each lane of a vector that starts at the op's index, and with its position.
void forEachLane(const OpCall &op, size_t memRefOperand, ArrayRef<int64_t> lanes,
                 llvm::function_ref<void(size_t, int64_t)> visit) {
  const SetTensor &memRef = op[memRefOperand];
  Shape start = accessedIndex(op, memRefOperand + 1);
  if (lanes.size() > start.size() || !viewOf(memRef).lanes.empty())
    unsupported("a vector of a higher rank than its memref, or a memref of vectors");
  Shape lane(lanes.size(), 0);
  for (int64_t i = 0; i < elementCount(lanes); ++i, advance(lane, lanes)) {
    Shape index = start;
    for (auto [to, by] : llvm::zip(llvm::reverse(index), llvm::reverse(lane)))
      to = std::min(to, kMaxElements) + by;
    visit(i, positionOf(memRef, index));
  }
}

} // namespace

void addAffineRules(RuleTable &table) {
  addMapOp(table, "affine.apply", false);
  addMapOp(table, "affine.min", false);
  addMapOp(table, "affine.max", true);
  table.add("affine.delinearize_index", Knows{"static_basis"}, delinearize);
  table.add("affine.linearize_index", Knows{"static_basis", "operandSegmentSizes", "disjoint"},
            linearize);

  table.add("affine.for", Knows{"lowerBoundMap", "upperBoundMap", "step", "operandSegmentSizes"},
            forLoop);
  table.add("affine.if", Knows{"condition"}, branch);
  table.add("affine.parallel",
            Knows{"lowerBoundsMap", "lowerBoundsGroups", "upperBoundsMap", "upperBoundsGroups",
                  "steps", "reductions"},
            parallelLoop);
  table.addTerminator("affine.yield");

  table.add("affine.load", Knows{"map"},
            [](const OpCall &op) { return op.memory().loadElement(op[0], accessedIndex(op, 1)); });
  table
      .add("affine.store", Knows{"map"},
           [](const OpCall &op) { op.memory().storeElement(op[1], accessedIndex(op, 2), op[0]); })
      .with(Effect::Writes);
  table.add("affine.vector_load", Knows{"map"}, [](const OpCall &op) {
    SetTensor result = SetTensor::filled(op.element(), op.resultType().shape, {});
    forEachLane(op, 0, result.shape, [&](size_t lane, int64_t position) {
      result.sets[lane] = op.memory().load(op[0], position);
    });
    return result;
  });
  table
      .add("affine.vector_store", Knows{"map"},
           [](const OpCall &op) {
             forEachLane(op, 1, op[0].shape, [&](size_t lane, int64_t position) {
               op.memory().store(op[1], position, op[0].sets[lane]);
             });
           })
      .with(Effect::Writes);
  table.add("affine.prefetch", Knows{"map", "isWrite", "localityHint", "isDataCache"},
            [](const OpCall &) {});
}

} // namespace plumb
