// The loops of `scf`.
#include "generators/recipes/Bodies.h"
#include "generators/recipes/Subscripts.h"
#include "generators/recipes/Windows.h"

namespace plumb {
namespace {

/// The lower bound, the upper bound and the step, as values.
Values boundsOf(Writer &writer, Range range, Element element = Element::Index) {
  double share = writer.builder.features.dynamicShare;
  auto bound = [&](int64_t usual, Span span, double chance) {
    return span.lo <= span.hi && writer.random.chance(chance) ? writer.variable(span, element)
                                                              : writer.constant(usual, element);
  };
  Span near{range.lower, std::min(range.upper, range.lower + 3)};
  Values bounds = {bound(range.lower, near, share / 4),
                   bound(range.upper, {range.lower, range.upper}, share * 0.7),
                   bound(range.step, {range.step, range.step + 2}, share / 5)};
  // An upper bound from `affine.min`, as tiling makes it.
  if (element == Element::Index && writer.builder.restrictions.allows("affine.min") &&
      writer.random.chance(0.08)) {
    IndexMap least{0, 1, {IndexExpr::constant(range.upper), {IndexExpr::Kind::Symbol}}};
    bounds[1] = writer.addHidden("affine.min", {writer.variable({range.lower, range.upper + 2})},
                                 indexType(), {{"map", least}});
  }
  // A triangular nest: one bound is the index of an outer loop.
  for (ValueId outer :
       writer.visible([&](ValueId value) { return writer.known(value).span.has_value(); }))
    if (Span span = writer.known(outer).span.value_or(Span());
        writer.elementOf(outer) == element && span.lo >= range.lower && span.hi <= range.upper &&
        writer.isOdd() && writer.random.chance(0.3))
      bounds[writer.random.below(2)] = outer;
  return bounds;
}

/// A few turns, at the ends of the type or where its sign changes.
Range drawExtremeRange(Random &random, Element element, bool isUnsigned) {
  int64_t most = maxSigned(element);
  int64_t turns = random.between(0, 7);
  int64_t step = random.pick<int64_t>({1, 2, 3, 7, most / 8, most / 5});
  Wide length = Wide{turns} * step;
  Wide first = isUnsigned ? 0 : minSigned(element);
  Wide last = isUnsigned ? Wide{most} * 2 + 1 : most;
  Wide lower = std::max(first, random.pick<Wide>({first, first, last - length - step, 0,
                                                  (first + last - length) / 2}));
  Wide upper = std::min(last, lower + length - (turns > 0 ? random.between(0, step - 1) : 0));
  return {Number::ofInt(static_cast<int64_t>(lower), element).asInt(),
          Number::ofInt(static_cast<int64_t>(upper), element).asInt(), step};
}

Values forLoop(Writer &writer, const Values &inits) {
  Random &random = writer.random;
  bool isExtreme = writer.isOdd() && random.chance(inits.empty() ? 0.2 : 0.8);
  Element element = random.chance(isExtreme       ? 0.8
                                  : inits.empty() ? 0
                                                  : 0.3)
                        ? random.pick(kIntegers.members())
                        : Element::Index;
  bool isUnsigned = random.chance(isExtreme ? 0.5 : 0.05);
  Range range = isExtreme ? drawExtremeRange(random, element, isUnsigned) : drawRange(writer);
  Values bounds;
  for (int64_t value : isExtreme ? Shape{range.lower, range.upper, range.step} : Shape())
    bounds.push_back(random.chance(0.15) ? writer.variable({value, value}, element)
                                         : writer.constant(value, element));
  if (!isExtreme)
    bounds = boundsOf(writer, range, element);
  std::vector<Sized> arguments = writer.sizedOf(inits);
  arguments.insert(arguments.begin(), Type::scalar(element));
  Block body = writer.block(arguments, [&](const Values &values) {
    if (!isExtreme)
      writer.known(values.front()).span = range.span();
    // Passes fold a sum or a product of the induction variable into the loop's bounds.
    if (random.chance(0.15))
      writer.add(random.pick({"arith.addi", "arith.muli"}),
                 {values.front(), writer.beside(bounds.back())}, Type::scalar(element));
    return Node{"scf.yield", drawLoopBody(writer, Values(llvm::drop_begin(values)), forLoop)};
  });
  return writer.add({"scf.for",
                     joined({bounds, inits}),
                     {},
                     isUnsigned ? Attributes{{"unsignedCmp", Attribute::unit()}} : Attributes(),
                     {std::move(body)}},
                    writer.sizedOf(inits));
}

/// A counting `scf.while`. Its first region may hand the values to the second in another order, or
/// hand one value twice.
void whileLoop(Writer &writer, const Recipe &recipe) {
  Random &random = writer.random;
  Range range = drawRange(writer);
  Values bounds = boundsOf(writer, range);
  Values inits = joined({bounds.front(), drawCarried(writer)});
  Shape order = random.permutation(std::ssize(inits));
  if (random.chance(0.6))
    llvm::sort(order);
  if (random.chance(0.3))
    order.push_back(random.pick(order));
  std::vector<Sized> handed;
  Block before = writer.block(writer.sizedOf(inits), [&](Values values) {
    if (random.chance(0.3))
      llvm::copy(drawArm(writer, Values(llvm::drop_begin(values))), values.begin() + 1);
    // `slt`.
    Node condition{"scf.condition",
                   {writer.add("arith.cmpi", {values.front(), bounds[1]}, Type::scalar(Element::I1),
                               {{"predicate", Number::ofInt(2)}})}};
    for (int64_t position : order)
      handed.push_back(writer.sizedOf(condition.operands.emplace_back(values[position])));
    return condition;
  });
  Block after = writer.block(handed, [&](const Values &values) {
    Values state(inits.size());
    for (auto [position, value] : llvm::zip(order, values))
      state[position] = value;
    writer.known(state.front()).span = range.span();
    Values next = drawLoopBody(writer, Values(llvm::drop_begin(state)), nullptr);
    return Node{"scf.yield",
                joined({writer.add("arith.addi", {state.front(), bounds[2]}, indexType()), next})};
  });
  writer.add({recipe.op.str(), inits, {}, {}, {before, after}}, handed);
}

std::vector<Range> drawRanges(Writer &writer) {
  std::vector<Range> ranges(writer.random.chance(0.7) ? writer.theme.rank : 1);
  for (Range &range : ranges)
    range = drawRange(writer);
  return ranges;
}

void parallelLoop(Writer &writer, const Recipe &recipe) {
  std::vector<Range> ranges = drawRanges(writer);
  std::array<Values, 3> bounds;
  for (Range range : ranges)
    for (auto [list, bound] : llvm::zip(bounds, boundsOf(writer, range)))
      list.push_back(bound);
  Values inits = drawCarried(writer);
  llvm::erase_if(inits, [&](ValueId value) {
    return writer.typeOf(value).isInMemory() || isComplex(writer.elementOf(value));
  });
  Block body = writer.block(std::vector<Sized>(ranges.size(), indexType()), [&](const Values &all) {
    for (auto [index, range] : llvm::zip(all, ranges))
      writer.known(index).span = range.span();
    ParallelScope scope(writer, all);
    if (inits.empty() || writer.random.chance(0.3))
      drawStatements(writer);
    Node reduce{"scf.reduce"};
    for (const Sized &sized : writer.sizedOf(inits)) {
      reduce.operands.push_back(writer.computed(sized));
      reduce.regions.push_back(writer.block({sized, sized}, [&](const Values &pair) {
        StringRef op = arithName(drawCombiner(writer, sized.type.element));
        return Node{"scf.reduce.return", {writer.add(op, pair, sized)}};
      }));
    }
    return reduce;
  });
  int64_t rank = std::ssize(ranges);
  writer.add({recipe.op.str(),
              joined({bounds[0], bounds[1], bounds[2], inits}),
              {},
              {{"operandSegmentSizes", segments({rank, rank, rank, std::ssize(inits)})}},
              {std::move(body)}},
             writer.sizedOf(inits));
}

/// Each turn gives the slice at its own indices.
Node insertionFor(Writer &writer, ValueId shared, const Values &indices) {
  Shape sizes = writer.sizesOf(shared);
  rejectUnless(indices.size() <= sizes.size() &&
               writer.builder.restrictions.allows("tensor.parallel_insert_slice"));
  Window window = wholeWindow(sizes);
  window.offsets.operands = indices;
  for (size_t i = 0; i < indices.size(); ++i) {
    window.offsets.entries[i] = kDynamicValue;
    window.sizes.entries[i] = window.actualSizes[i] = 1;
  }
  Sized slice = Type::tensor(writer.elementOf(shared), window.actualSizes);
  if (writer.random.chance(0.7))
    writer.add("tensor.extract_slice", joined({shared, window.operands()}), slice,
               window.attributes(1));
  return {"tensor.parallel_insert_slice",
          joined({writer.computed(slice), shared, window.operands()}),
          {},
          window.attributes(2)};
}

void forallLoop(Writer &writer, const Recipe &recipe) {
  std::vector<Range> ranges = drawRanges(writer);
  std::array<Mixed, 3> bounds;
  for (Range range : ranges)
    for (auto [list, value] : llvm::zip(bounds, Shape{range.lower, range.upper, range.step}))
      list.add(writer, value);
  Values shared;
  if (writer.theme.storage == Type::Kind::Tensor)
    shared = {writer.operand(Type::Kind::Tensor)};
  std::vector<Sized> arguments(ranges.size(), indexType());
  llvm::append_range(arguments, writer.sizedOf(shared));
  Block body = writer.block(arguments, [&](Values indices) {
    std::optional<ValueId> own;
    if (!shared.empty())
      writer.hide(*(own = indices.pop_back_val()));
    for (auto [index, range] : llvm::zip(indices, ranges))
      writer.known(index).span = range.span();
    ParallelScope scope(writer, indices);
    drawStatements(writer);
    Block insertions{.isBlank = !own};
    if (own)
      insertions.nodes = {insertionFor(writer, *own, indices)};
    return Node{"scf.forall.in_parallel", {}, {}, {}, {insertions}};
  });
  writer.add({recipe.op.str(),
              joined({bounds[0].operands, bounds[1].operands, bounds[2].operands, shared}),
              {},
              {{"staticLowerBound", IntArray{bounds[0].entries}},
               {"staticUpperBound", IntArray{bounds[1].entries}},
               {"staticStep", IntArray{bounds[2].entries}},
               {"operandSegmentSizes",
                segments({std::ssize(bounds[0].operands), std::ssize(bounds[1].operands),
                          std::ssize(bounds[2].operands), std::ssize(shared)})}},
              {std::move(body)}},
             writer.sizedOf(shared));
}

} // namespace

void addScfRecipes(Recipes &table) {
  auto loop = [](Writer &writer, const Recipe &) { forLoop(writer, drawCarried(writer)); };
  table.insert(table.end(), {{"scf.for", Group::Loop, loop, 6},
                             {"scf.while", Group::Loop, whileLoop, 1.5},
                             {"scf.parallel", Group::Loop, parallelLoop, 3},
                             {"scf.forall", Group::Loop, forallLoop, 1}});
}

} // namespace plumb
