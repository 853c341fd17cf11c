// Runs a structured linalg op, on tensors or on buffers.
#include "oracles/Reductions.h"
#include "oracles/VulkanPrecision.h"
#include "oracles/rules/LinalgOperand.h"
#include "oracles/rules/LinalgRules.h"
#include "oracles/rules/LinalgSchedule.h"
#include "oracles/rules/ScalarOps.h"

namespace plumb {
namespace {

/// A value that waits to be combined into the element of an init at `position`.
struct Term {
  int64_t position;
  AcceptableSet set;
};

class StructuredRun {
public:
  StructuredRun(const OpCall &op, const LoopNest &nest, const IterationSchedule &schedule)
      : op(op), body(op.node.regions.front()), inputs(nest.inputs), schedule(schedule),
        point(nest.loops(), 0), pending(nest.outputs()) {
    require(body.arguments.size() == nest.maps.size(), "a body of other arguments than operands");
    // A `SmallVector` that grows leaks if its new element throws.
    operands.reserve(nest.maps.size());
    for (size_t i = 0; i < nest.maps.size(); ++i) {
      IndexedOperand &operand = operands.emplace_back(op, i, nest.maps[i], schedule.extents);
      bool isUsed = countUses(body, body.arguments[i]) > 0;
      if (isUsed && (i < inputs || !schedule.combiners[i - inputs]))
        loaded.push_back(i);
      if (i < inputs || op[i].view)
        continue;
      // Linalg's documentation: a tensor that the body does not read gives only a shape.
      operand.result =
          isUsed ? op[i]
                 : SetTensor::filled(op[i].element, op[i].shape,
                                     AcceptableSet::anything(op[i].element).uninitialised());
    }
  }

  Results finish() && {
    spendFuel();
    if (schedule.iterations == 0)
      reduceNothing();
    else
      runGroups();
    Results results;
    for (IndexedOperand &operand : operands)
      if (operand.result)
        results.push_back(std::move(*operand.result));
    return results;
  }

private:
  bool accumulates() const { return llvm::any_of(schedule.combiners, std::identity()); }

  /// An op that is sure to run out of fuel does so before it starts.
  void spendFuel() const {
    Fuel &fuel = op.frame.fuel();
    int64_t rows = 1 + llvm::count_if(loaded, [&](size_t i) { return !operands[i].isInvariant(); });
    int64_t least = elementCount({schedule.iterations, rows});
    fuel.spendElements(least > Fuel::kMostElements ? least : schedule.iterations);
    if (!schedule.runsAsRows && schedule.iterations > Fuel::kMostSteps)
      unsupported("more than " + std::to_string(Fuel::kMostSteps) + " iterations, one by one");
    if (accumulates() && schedule.iterations > 0 && schedule.groupSize > kMaxElements)
      unsupported("a reduction of more than " + std::to_string(kMaxElements) + " terms");
  }

  /// Even a reduction of nothing may be split, and meet an identity.
  void reduceNothing() {
    for (auto [init, combiner] :
         llvm::zip(llvm::drop_begin(operands, inputs), schedule.combiners)) {
      if (!combiner)
        continue;
      SetTensor contents = op.memory().read(init.value());
      SetTensor widened = contents;
      for (AcceptableSet &set : widened.sets)
        set = reduceInAnyOrder(kindOf(*combiner), widened.element, set);
      if (init.result)
        init.result = std::move(widened);
      else if (widened.sets != contents.sets)
        op.memory().write(init.value(), widened);
    }
  }

  void runGroups() {
    std::optional<Memory::ParallelLoop> turns;
    if (schedule.mayRace && (schedule.groupSize < schedule.iterations || accumulates()))
      turns.emplace(op.memory());
    for (int64_t done = 0; done < schedule.iterations;) {
      int64_t count = schedule.chunkAt(done);
      runChunk(count);
      done += count;
      if (done % schedule.groupSize != 0)
        continue;
      // Partial sums are never stored, so no iteration may access their place. Storing the totals
      // counts as an iteration of its own, which makes any such access a race.
      if (turns)
        turns->nextTurn();
      for (size_t i = 0; i < pending.size(); ++i)
        if (schedule.combiners[i])
          accumulate(operands[inputs + i], *schedule.combiners[i], pending[i]);
      if (turns)
        turns->nextTurn();
    }
  }

  /// Calls `visit` with each of the next `count` iterations, and returns the one after them.
  template <typename Visit>
  Shape forEachPoint(int64_t count, Visit visit) const {
    Shape at = point;
    for (int64_t i = 0; i < count; ++i, schedule.advance(at))
      visit(i, at);
    return at;
  }

  SetTensor loadArgument(const IndexedOperand &operand, int64_t count) const {
    if (operand.isInvariant())
      return operand.value();
    SetTensor row = SetTensor::filled(operand.value().element,
                                      schedule.runsAsRows ? ArrayRef(count) : operand.lanes(), {});
    int64_t width = std::ssize(row.sets) / count;
    forEachPoint(count, [&](int64_t i, const Shape &at) {
      for (int64_t first = operand.positionAt(at), lane = 0; lane < width; ++lane)
        row.sets[i * width + lane] = operand.load(first + lane);
    });
    return row;
  }

  void runChunk(int64_t count) {
    auto loopIndex = [&](int64_t loop) {
      require(loop >= 0 && loop < std::ssize(point), "a loop that does not exist");
      if (!schedule.runsAsRows)
        return SetTensor::index(point[loop]);
      SetTensor row = SetTensor::filled(Element::Index, {count}, {});
      forEachPoint(count,
                   [&](int64_t i, const Shape &at) { row.sets[i] = IntRange::of(at[loop]); });
      return row;
    };
    llvm::SaveAndRestore<decltype(Frame::loopIndex)> lifted(op.frame.loopIndex, loopIndex);
    auto evaluateBody = [&] {
      for (size_t i : loaded)
        op.frame.bind(body.arguments[i], loadArgument(operands[i], count));
      for (const Node &node : body.ops())
        if (!llvm::is_contained(schedule.combiners, &node))
          op.frame.execute(node);
    };
    if (schedule.runsAsRows) {
      evaluateBody();
    } else {
      auto entry = op.frame.fuel().enter(body);
      evaluateBody();
    }
    for (size_t i = 0; i < pending.size(); ++i)
      storeYielded(i, count);
    point = forEachPoint(count, [](int64_t, const Shape &) {});
  }

  void storeYielded(size_t output, int64_t count) {
    IndexedOperand &init = operands[inputs + output];
    const Node *combiner = schedule.combiners[output];
    ValueId value = body.terminator().operands[output];
    if (combiner)
      value = combiner->operands[combiner->operands[0] == body.arguments[inputs + output] ? 1 : 0];
    ArrayRef<AcceptableSet> sets = op.frame[value].sets;
    int64_t width = elementCount(init.lanes());
    // A value that is the same in every iteration is held once, and not as a row.
    int64_t step = std::ssize(sets) == width ? 0 : width;
    require(!init.isInvariant() && (step == 0 || std::ssize(sets) == count * width),
            "a value of another size than the element");
    forEachPoint(count, [&](int64_t i, const Shape &at) {
      for (int64_t first = init.positionAt(at), lane = 0; lane < width; ++lane)
        if (combiner)
          pending[output].push_back({first + lane, sets[i * step + lane]});
        else
          init.store(first + lane, sets[i * step + lane]);
    });
  }

  static Combiner kindOf(const Node &combiner) {
    return combinerNamed(combiner.name).value_or(Combiner::AddI);
  }

  void accumulate(IndexedOperand &init, const Node &combiner, std::vector<Term> &terms) const {
    if (!std::ranges::is_sorted(terms, {}, &Term::position))
      std::ranges::sort(terms, {}, &Term::position);
    Combiner kind = kindOf(combiner);
    bool isFlagged = hasFastMath(combiner);
    auto flagged = [&](const AcceptableSet &set) {
      return isFlagged ? underFastMath(combiner, set) : set;
    };
    Element element = init.value().element;
    std::vector<AcceptableSet> sets;
    for (size_t next = 0; next < terms.size();) {
      int64_t position = terms[next].position;
      sets = {init.load(position)};
      // Exporters start a maximum from -inf, whatever its flags.
      if (isFlagged && hasFastMathFlag(combiner, "ninf") &&
          sets[0].floats().has(FloatSet::Infinities) &&
          sets[0] == AcceptableSet::of(identityOf(kind, element)))
        op.frame.machine().forgiven = op.node.name + ": an infinity under fastmath<ninf>";
      else
        sets[0] = flagged(sets[0]);
      for (; next < terms.size() && terms[next].position == position; ++next)
        sets.push_back(flagged(terms[next].set));
      SetTensor total = SetTensor::scalar(
          element, flagged(reduceInAnyOrder(kind, element, sets, op.frame.target)));
      // A tensor gets this allowed error when it is bound.
      if (op.frame.target == Target::Vulkan && !init.result)
        allowForVulkan(total);
      init.store(position, total.sets.front());
    }
    terms.clear();
  }

  const OpCall &op;
  const Block &body;
  size_t inputs;
  const IterationSchedule &schedule;
  SmallVector<IndexedOperand, 4> operands;
  /// The operands whose elements the body needs.
  SmallVector<size_t> loaded;
  /// The next iteration.
  Shape point;
  /// For each init, the terms of the groups that are under way.
  SmallVector<std::vector<Term>, 2> pending;
};

} // namespace

Results runStructuredOp(const OpCall &op) {
  std::optional<LoopNest> nest = loopNestOnAnyOperands(op.frame.code(), op.node);
  if (!nest)
    unsupported("a structured op without its maps");
  IterationSchedule schedule(op, *nest);
  if (std::optional<Results> results = runAsDenseProduct(op, *nest, schedule))
    return std::move(*results);
  return StructuredRun(op, *nest, schedule).finish();
}

} // namespace plumb
