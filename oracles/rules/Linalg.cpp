// Structured linalg ops on tensors, and `linalg.softmax`.
#include "oracles/FloatFunctions.h"
#include "oracles/Reductions.h"
#include "oracles/rules/ScalarOps.h"
#include "program/LoopNest.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"

#include <numeric>

namespace plumb {
namespace {

using Set = const AcceptableSet &;

/// Runs a structured op. The body is evaluated for all iterations at once, with
/// a row for each scalar, unless an iteration needs the one before it.
class StructuredRun {
public:
  StructuredRun(const OpCall &op, LoopNest loopNest)
      : op(op), body(op.node.regions.front()), nest(std::move(loopNest)),
        outputs(op.operands(nest.inputs)) {
    std::vector<Shape> shapes;
    for (size_t i = 0; i < nest.maps.size(); ++i)
      shapes.push_back(op[i].shape);
    extents = nest.extents(shapes);
    if (llvm::is_contained(extents, kDynamic))
      unsupported("a loop whose size no operand gives");
    iterations = elementCount(extents);
    if (iterations > kMaxElements)
      unsupported("more than " + std::to_string(kMaxElements) + " iterations");
    for (size_t i = 0; i < nest.maps.size(); ++i)
      offsets.push_back(offsetsInto(op[i], nest.maps[i]));
    // Linalg's documentation: an output that the body does not read gives only a shape.
    for (auto [output, argument] :
         llvm::zip(outputs, ArrayRef(body.arguments).drop_front(nest.inputs)))
      if (countUses(body, argument) == 0)
        llvm::fill(output.sets, AcceptableSet::anything(output.element));
  }

  Results finish() && {
    SmallVector<const Node *> combiners;
    bool inOrder = llvm::any_of(body.nodes, [](const Node &node) { return !node.regions.empty(); });
    for (size_t i = 0; i < outputs.size(); ++i) {
      bool revisited = isRevisited(i);
      combiners.push_back(revisited ? combinerOf(op.node, i) : nullptr);
      inOrder |= revisited && !combiners.back();
    }
    if (inOrder) {
      combiners.assign(outputs.size(), nullptr);
      for (int64_t i = 0; i < iterations; ++i)
        runIterations(i, 1, combiners);
    } else if (iterations > 0) {
      runIterations(0, iterations, combiners);
    } else {
      // Even a reduction of nothing may be split, and meet an identity.
      for (auto [output, combiner] : llvm::zip(outputs, combiners))
        if (std::optional<Combiner> kind = combiner ? combinerNamed(combiner->name) : std::nullopt)
          for (AcceptableSet &set : output.sets)
            set = reduceInAnyOrder(*kind, output.element, set);
    }
    return std::move(outputs);
  }

private:
  /// The element of `operand` that each iteration reads.
  std::vector<uint32_t> offsetsInto(const SetTensor &operand, const IndexMap &map) const {
    require(map.results.size() == operand.shape.size() && map.symbols == 0,
            "an operand of the wrong rank");
    for (auto [result, size] : llvm::zip(map.results, operand.shape))
      require(!result.isDim() || extents[result.value] == size,
              "operands that disagree on a loop's size");
    std::vector<uint32_t> all(iterations);
    Shape point(extents.size(), 0);
    Shape index(operand.shape.size());
    for (uint32_t &offset : all) {
      for (size_t i = 0; i < index.size(); ++i)
        index[i] = map.results[i].isDim() ? point[map.results[i].value]
                                          : map.results[i].evaluate(point).value_or(-1);
      offset = operand.offsetOf(index);
      advance(point, extents);
    }
    return all;
  }

  /// Whether an element of the output is updated more than once, or would be by
  /// a schedule that splits a reduction loop.
  bool isRevisited(size_t output) const {
    const IndexMap &map = nest.maps[nest.inputs + output];
    for (int64_t loop = 0; loop < map.dims; ++loop)
      if (!llvm::is_contained(map.results, IndexExpr::dim(loop)) &&
          (extents[loop] > 1 || combinerOf(op.node, output)))
        return true;
    return false;
  }

  void runIterations(int64_t first, int64_t count, ArrayRef<const Node *> combiners) {
    auto loopIndex = [&](int64_t loop) {
      return tabulate(Element::Index, {count}, [&](const Shape &row) {
        return IntRange::of(indexAt(first + row.front(), extents)[loop]);
      });
    };
    llvm::SaveAndRestore<decltype(Frame::loopIndex)> lifted(op.frame.loopIndex, loopIndex);
    for (size_t i = 0; i < body.arguments.size(); ++i) {
      const SetTensor &source = i < nest.inputs ? op[i] : outputs[i - nest.inputs];
      SetTensor row = SetTensor::filled(source.element, {count}, {});
      for (int64_t k = 0; k < count; ++k)
        row.sets[k] = source.sets[offsets[i][first + k]];
      op.frame.bind(body.arguments[i], std::move(row));
    }
    for (const Node &node : body.ops())
      if (!llvm::is_contained(combiners, &node))
        op.frame.execute(node);

    for (size_t i = 0; i < outputs.size(); ++i) {
      ValueId value = body.terminator().operands[i];
      if (const Node *combiner = combiners[i])
        value =
            combiner->operands[combiner->operands[0] == body.arguments[nest.inputs + i] ? 1 : 0];
      SetTensor row = broadcast(op.frame[value], {count});
      if (combiners[i])
        accumulate(i, *combiners[i], row);
      else
        for (int64_t k = 0; k < count; ++k)
          outputs[i].sets[offsets[nest.inputs + i][first + k]] = row.sets[k];
    }
  }

  void accumulate(size_t output, const Node &combiner, const SetTensor &row) {
    const std::vector<uint32_t> &targets = offsets[nest.inputs + output];
    std::vector<uint32_t> order(targets.size());
    std::iota(order.begin(), order.end(), 0);
    llvm::sort(order, [&](uint32_t a, uint32_t b) { return targets[a] < targets[b]; });
    Combiner kind = combinerNamed(combiner.name).value_or(Combiner::AddI);
    std::vector<AcceptableSet> terms;
    for (size_t next = 0; next < order.size();) {
      uint32_t target = targets[order[next]];
      AcceptableSet &element = outputs[output].sets[target];
      terms = {underFastMath(combiner, element)};
      for (; next < order.size() && targets[order[next]] == target; ++next)
        terms.push_back(underFastMath(combiner, row.sets[order[next]]));
      element =
          underFastMath(combiner, reduceInAnyOrder(kind, row.element, terms, op.frame.target));
    }
  }

  const OpCall &op;
  const Block &body;
  LoopNest nest;
  Results outputs;
  Shape extents;
  int64_t iterations = 0;
  std::vector<std::vector<uint32_t>> offsets;
};

Results structured(const OpCall &op) {
  std::optional<LoopNest> nest = loopNestOf(op.frame.code(), op.node);
  if (!nest)
    unsupported("a structured op on buffers, or without its maps");
  return StructuredRun(op, std::move(*nest)).finish();
}

/// LinalgOps.td: m = max(x), z = exp(x - m), and the result is z / sum(z).
SetTensor softmax(const OpCall &op) {
  const SetTensor &x = op[0];
  require(x.shape == op[1].shape, "an init of another shape than the input");
  if (op.node.results.empty() || op[1].element != x.element || !isFloat(x.element))
    unsupported("softmax on buffers, on integers or between types");
  if (x.sets.empty())
    return x;
  // Two reductions and the exponentials, besides the result.
  op.frame.fuel().spendElements(3 * std::ssize(x.sets));
  Precision precision{x.element};
  auto reduce = [&](const SetTensor &values, Combiner combiner) {
    return reduceRows(values, op.node.integer("dimension"), x.element,
                      [&](ArrayRef<AcceptableSet> row) {
                        return reduceInAnyOrder(combiner, x.element, row, op.frame.target);
                      });
  };
  SetTensor z = mapSets(x, reduce(x, Combiner::MaximumF), x.element, [&](Set value, Set max) {
    FloatSet power = kExp(subtract(value.floats(), max.floats(), precision), precision);
    return op.frame.target == Target::Vulkan ? power.flushed(x.element) : power;
  });
  return mapSets(z, reduce(z, Combiner::AddF), x.element, [&](Set value, Set sum) {
    return divide(value.floats(), sum.floats(), precision);
  });
}

} // namespace

void addLinalgRules(RuleTable &table) {
  // The memo is MLIR's cache of the maps that the op has anyway.
  for (const std::string &name : structuredOpNames())
    table.add(name, Knows{"operandSegmentSizes", "linalg.memoized_indexing_maps"}, structured);
  // The body is the definition, whatever describes it or may be called in its place.
  table.amend("linalg.generic", Knows{"indexing_maps", "iterator_types", "doc", "library_call"});
  // `cast` and `kind` choose the ops in the body, and the rule evaluates the body.
  for (StringRef name :
       {"linalg.matmul", "linalg.batch_matmul", "linalg.batch_reduce_matmul", "linalg.contract"})
    table.amend(name, Knows{"indexing_maps", "cast"});
  // These shape the maps, and the rule goes by the maps.
  for (const std::string &name : structuredOpNames())
    if (StringRef(name).contains("conv_") || StringRef(name).contains("pooling_"))
      table.amend(name, Knows{"strides", "dilations"});
  table.amend("linalg.copy", Knows{"cast"});
  table.amend("linalg.elementwise", Knows{"indexing_maps", "kind"});
  table.amend("linalg.broadcast", Knows{"dimensions"});
  table.amend("linalg.reduce", Knows{"dimensions"});
  table.amend("linalg.transpose", Knows{"permutation"});
  table.add("linalg.index", Knows{"dim"},
            [](const OpCall &op) { return op.frame.loopIndex(op.node.integer("dim")); });
  table.addTerminator("linalg.yield");
  table.add("linalg.softmax", Knows{"dimension"}, softmax);
}

} // namespace plumb
