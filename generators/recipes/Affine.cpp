// The `affine` dialect.
#include "generators/recipes/Bodies.h"
#include "generators/recipes/Buffers.h"
#include "generators/recipes/Subscripts.h"

namespace plumb {
namespace {

/// `arith::AtomicRMWKind::assign`.
constexpr int64_t kAssign = 3;

Values loopIndices(Writer &writer) {
  return writer.visible([&](ValueId value) {
    return writer.known(value).span && writer.known(value).affineUse == AffineUse::Dimension;
  });
}

/// Adds results that keep a loop within `range`, at its lower or its upper end.
void addBound(Writer &writer, MapWriter &bound, Range range, bool isUpper) {
  Random &random = writer.random;
  IndexExpr fixed = IndexExpr::constant(isUpper ? range.upper : range.lower);
  Values outer = loopIndices(writer);
  if (!outer.empty() && writer.isOdd() && random.chance(0.5)) {
    IndexExpr index = bound.use(random.pick(outer));
    bound.map.results.push_back(
        IndexExpr::binary(IndexExpr::Kind::Add, index, IndexExpr::constant(random.between(0, 2))));
  } else if (range.lower <= range.upper &&
             random.chance(writer.builder.features.dynamicShare * (isUpper ? 0.7 : 0.15))) {
    bound.map.results.push_back(bound.use(writer.variable({range.lower, range.upper})));
    if (random.chance(0.8))
      return;
  }
  bound.map.results.push_back(fixed);
}

void noteIndex(Writer &writer, ValueId index, Range range) {
  writer.known(index).span = range.span();
  writer.known(index).affineUse = AffineUse::Dimension;
}

Values forLoop(Writer &writer, const Values &inits) {
  Range range = drawRange(writer);
  MapWriter lower(writer);
  MapWriter upper(writer);
  addBound(writer, lower, range, false);
  addBound(writer, upper, range, true);
  std::vector<Sized> arguments = writer.sizedOf(inits);
  arguments.insert(arguments.begin(), indexType());
  Block body = writer.block(arguments, [&](const Values &values) {
    noteIndex(writer, values.front(), range);
    return Node{"affine.yield", drawLoopBody(writer, Values(llvm::drop_begin(values)), forLoop)};
  });
  return writer.add(
      {"affine.for",
       joined({lower.operands(), upper.operands(), inits}),
       {},
       {{"lowerBoundMap", lower.map},
        {"upperBoundMap", upper.map},
        {"step", Number::ofInt(range.step, Element::Index)},
        {"operandSegmentSizes", segments({std::ssize(lower.operands()),
                                          std::ssize(upper.operands()), std::ssize(inits)})}},
       {std::move(body)}},
      writer.sizedOf(inits));
}

/// One of the combiners that the verifier of `affine.parallel` accepts.
Combiner drawParallelCombiner(Writer &writer, Element element) {
  using enum Combiner;
  return isFloat(element) ? writer.random.pick({AddF, AddF, MulF, MaximumF, MinimumF})
                          : writer.random.pick({AddI, AddI, MulI, AndI, OrI});
}

void parallelLoop(Writer &writer, const Recipe &recipe) {
  MapWriter lower(writer);
  MapWriter upper(writer);
  std::vector<Range> ranges(writer.random.between(1, writer.theme.rank));
  Shape lowerGroups, upperGroups, steps, kinds;
  for (Range &range : ranges) {
    range = drawRange(writer);
    steps.push_back(range.step);
    for (auto [bound, groups] : {std::pair{&lower, &lowerGroups}, {&upper, &upperGroups}}) {
      int64_t before = std::ssize(bound->map.results);
      addBound(writer, *bound, range, bound == &upper);
      groups->push_back(std::ssize(bound->map.results) - before);
    }
  }
  std::vector<Sized> results;
  for (int64_t count = writer.random.pick({0, 0, 1, 1, 2}); count > 0; --count) {
    Element element = writer.builder.drawElement(kIntegers | kFloats);
    results.emplace_back(Type::scalar(element));
    kinds.push_back(ranges.front().upper - ranges.front().lower == 1 && writer.random.chance(0.5)
                        ? kAssign
                        : atomicKindOf(drawParallelCombiner(writer, element)));
  }
  Block body = writer.block(std::vector<Sized>(ranges.size(), indexType()), [&](const Values &all) {
    for (auto [index, range] : llvm::zip(all, ranges))
      noteIndex(writer, index, range);
    ParallelScope scope(writer, all);
    if (results.empty() || writer.random.chance(0.3))
      drawStatements(writer);
    Node yield{"affine.yield"};
    for (const Sized &result : results)
      yield.operands.push_back(writer.computed(result));
    return yield;
  });
  writer.add({recipe.op.str(),
              joined({lower.operands(), upper.operands()}),
              {},
              {{"lowerBoundsMap", lower.map},
               {"upperBoundsMap", upper.map},
               {"lowerBoundsGroups", Dense{Tensor::ofInts(lowerGroups, Element::I32)}},
               {"upperBoundsGroups", Dense{Tensor::ofInts(upperGroups, Element::I32)}},
               {"steps", numberList(steps)},
               {"reductions", numberList(kinds)}},
              {std::move(body)}},
             results);
}

void branch(Writer &writer, const Recipe &recipe) {
  Random &random = writer.random;
  Values values = loopIndices(writer);
  if (values.empty() || random.chance(0.3))
    values.push_back(writer.variable({-2, writer.theme.size}));
  MapWriter set(writer);
  for (int64_t count = random.pick({1, 1, 2}); count > 0; --count) {
    IndexExpr term = set.drawExpression(values, random.pick({0, 0, 1, 2}), /*isExtreme=*/false);
    set.map.results.push_back(
        IndexExpr::binary(IndexExpr::Kind::Add, term, IndexExpr::constant(-random.between(0, 3))));
    set.map.isEquality.push_back(random.chance(0.3) ? 1 : 0);
  }
  Values like = drawCarried(writer);
  auto arm = [&](const Values &) { return Node{"affine.yield", drawArm(writer, like)}; };
  Block first = writer.block({}, arm);
  Block second = like.empty() && random.chance(0.6) ? Block() : writer.block({}, arm);
  writer.add({recipe.op.str(), set.operands(), {}, {{"condition", set.map}}, {first, second}},
             writer.sizedOf(like));
}

/// `lanes` is 0 for a scalar.
void access(Writer &writer, StringRef op, bool isStore, int64_t lanes) {
  ValueId buffer = drawBuffer(writer, isStore);
  Shape last = lastIndices(writer.sizesOf(buffer));
  Type type = Type::scalar(writer.elementOf(buffer));
  if (lanes > 0) {
    rejectUnless(!last.empty() && hasUnitStride(writer.typeOf(buffer)));
    type = Type::vector(type.element, std::min(lanes, last.back() + 1));
    last.back() -= type.shape.front() - 1;
  }
  Values stored = isStore ? Values{writer.computed(type)} : Values();
  MapWriter subscripts(writer);
  subscripts.addSubscripts(last, isStore);
  Values place = joined({buffer, subscripts.operands()});
  writer.add({op.str(), joined({stored, place}), {}, {{"map", subscripts.map}}},
             isStore ? ArrayRef<Sized>() : ArrayRef(Sized(type)));
  // The same place again, perhaps less of it, for the passes that forward and erase stores.
  if (!isStore || !writer.random.chance(lanes > 0 ? 0.4 : 0.06))
    return;
  if (writer.random.chance(0.3))
    writer.draw({Group::AffineStore, Group::Store, Group::Call});
  int64_t fewer = lanes > 0 ? writer.random.between(0, type.shape.front()) : 0;
  Sized part = fewer > 0 ? Type::vector(type.element, fewer) : Type::scalar(type.element);
  std::string prefix = fewer > 0 ? "affine.vector_" : "affine.";
  if (writer.random.chance(0.5))
    writer.add(prefix + "load", place, part, {{"map", subscripts.map}});
  else
    writer.addEffect(prefix + "store", joined({writer.fresh(part), place}),
                     {{"map", subscripts.map}});
}

template <bool IsStore>
void scalarAccess(Writer &writer, const Recipe &recipe) {
  access(writer, recipe.op, IsStore, 0);
}

template <bool IsStore>
void vectorAccess(Writer &writer, const Recipe &recipe) {
  access(writer, recipe.op, IsStore, writer.random.between(1, 4));
}

ValueId affineOperand(Writer &writer) {
  std::optional<ValueId> found =
      writer.find([&](ValueId value) { return writer.known(value).affineUse != AffineUse::None; });
  return found                       ? *found
         : writer.random.chance(0.6) ? writer.variable({-20, 40})
                                     : writer.fresh(indexType());
}

void applyMap(Writer &writer, const Recipe &recipe) {
  Random &random = writer.random;
  Values values = {affineOperand(writer), affineOperand(writer)};
  MapWriter map(writer);
  for (int64_t count = recipe.op == "affine.apply" ? 1 : random.between(2, 3); count > 0; --count)
    map.map.results.push_back(
        map.map.results.empty() || random.chance(0.6)
            ? map.drawExpression(values, random.pick({1, 1, 2, 2, 3}), /*isExtreme=*/true)
            : IndexExpr::constant(random.between(-2, 8)));
  writer.add(recipe.op, map.operands(), indexType(), {{"map", map.map}});
}

/// Gives `static_basis`, and adds an operand for each dynamic entry.
IntArray writeBasis(Writer &writer, Shape basis, bool hasOuterBound, Values &operands) {
  basis.erase(basis.begin(), basis.begin() + (hasOuterBound ? 0 : 1));
  for (int64_t &size : basis)
    if (writer.isOdd())
      operands.push_back(writer.random.chance(0.5)
                             ? writer.constant(std::exchange(size, kDynamicValue))
                             : writer.variable({size, std::exchange(size, kDynamicValue)}));
  return {basis};
}

Shape drawBasis(Random &random) {
  Shape basis(random.between(2, 3));
  for (int64_t &size : basis)
    size = random.pick({1, 2, 2, 3, 4, 4, 6});
  return basis;
}

void delinearize(Writer &writer, const Recipe &recipe) {
  Shape basis = drawBasis(writer.random);
  bool isBounded = writer.random.chance(0.5);
  Values operands = {isBounded && writer.random.chance(0.5)
                         ? writer.variable({0, elementCount(basis) - 1})
                         : affineOperand(writer)};
  IntArray sizes = writeBasis(writer, basis, isBounded, operands);
  Values results = writer.add({recipe.op.str(), operands, {}, {{"static_basis", sizes}}},
                              std::vector<Sized>(basis.size(), indexType()));
  for (size_t i = isBounded ? 0 : 1; i < basis.size(); ++i)
    writer.known(results[i]).span = {0, basis[i] - 1};
}

void linearize(Writer &writer, const Recipe &recipe) {
  Random &random = writer.random;
  Shape basis = drawBasis(random);
  Values operands;
  Values parts =
      writer.visible([&](ValueId value) { return writer.known(value).span.has_value(); });
  for (int64_t &size : llvm::reverse(basis)) {
    bool takesPart = operands.size() < parts.size() && random.chance(0.8);
    ValueId index = takesPart            ? parts[operands.size()]
                    : random.chance(0.2) ? writer.constant(0)
                    : random.chance(0.2) ? affineOperand(writer)
                                         : writer.variable({0, size - 1});
    rejectUnless(writer.typeOf(index) == indexType());
    size =
        takesPart ? std::max<int64_t>(writer.known(index).span.value_or(Span()).hi, 0) + 1 : size;
    operands.insert(operands.begin(), index);
  }
  Attributes attributes = {
      {"static_basis", writeBasis(writer, basis, random.chance(0.5), operands)}};
  attributes["operandSegmentSizes"] =
      segments({std::ssize(basis), std::ssize(operands) - std::ssize(basis)});
  attributes["disjoint"] = Number::ofBool(random.chance(0.5));
  writer.add(recipe.op, operands, indexType(), attributes);
}

} // namespace

void addAffineRecipes(Recipes &table) {
  using enum Group;
  auto loop = [](Writer &writer, const Recipe &) { forLoop(writer, drawCarried(writer)); };
  table.insert(table.end(), {{"affine.for", AffineLoop, loop, 12},
                             {"affine.parallel", AffineLoop, parallelLoop, 1.2},
                             {"affine.if", AffineLoop, branch, 1.5},
                             {"affine.load", AffineLoad, scalarAccess<false>, 12},
                             {"affine.store", AffineStore, scalarAccess<true>, 12},
                             {"affine.vector_load", AffineLoad, vectorAccess<false>, 0.6},
                             {"affine.vector_store", AffineStore, vectorAccess<true>, 1},
                             {"affine.apply", AffineIndex, applyMap, 4},
                             {"affine.min", AffineIndex, applyMap, 1, kAllElements, "affine.apply"},
                             {"affine.max", AffineIndex, applyMap, 1, kAllElements, "affine.min"},
                             {"affine.delinearize_index", AffineIndex, delinearize, 1, kAllElements,
                              "affine.linearize_index"},
                             {"affine.linearize_index", AffineIndex, linearize, 1, kAllElements,
                              "affine.delinearize_index"}});
}

} // namespace plumb
