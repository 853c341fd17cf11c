#include "generators/StructuredPrograms.h"

#include "generators/ScalarExpressions.h"
#include "program/LoopNest.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace plumb {
namespace {

/// Draws one structured op: its loops, then its maps, operands and body.
class StructuredWriter {
public:
  explicit StructuredWriter(ProgramBuilder &builder)
      : builder(builder), random(builder.random), body(builder, Type::scalar(Element::F32)) {}

  /// `linalg.reduce`, or a `linalg.generic` with any maps.
  Values reduction() {
    drawLoops(random.pick({1, 2, 2, 2, 3, 3, 4}));
    // The verifier of `linalg.reduce` wants the init's type to be exactly the input's, reduced.
    bool named = builder.features.looseShare == 0 && random.chance(0.25);
    // One op in eight is elementwise.
    for (int64_t count = !named && random.chance(0.12) ? 0 : random.pick({1, 1, 1, 1, 2});
         count > 0; --count)
      nest.isReduction[random.below(loops.size())] = true;
    favourDivisibleSizes();
    int64_t results = random.chance(0.12) ? 2 : 1;
    for (int64_t i = 0; i < (named ? results : random.pick({1, 1, 1, 2, 2, 3})); ++i)
      nest.maps.push_back(named ? IndexMap::identity(std::ssize(loops))
                                : drawInputMap(/*complete=*/i == 0));
    nest.inputs = nest.maps.size();
    for (int64_t i = 0; i < results; ++i)
      nest.maps.push_back(drawOutputMap(/*plain=*/named));
    Element element = builder.drawElement(kAllElements);
    for (size_t i = 0; i < nest.inputs; ++i)
      addInput(random.chance(0.15) ? random.pick(builder.restrictions.elements.members()) : element,
               /*mayBeScalar=*/!named && i > 0);
    for (int64_t i = 0; i < results; ++i) {
      ValueId term = drawTerm(element, /*mayIndex=*/!named);
      addResult(term, random.pick(combinersFor(element)));
    }
    if (!named || !typesAgreeOnLoops())
      return finish("linalg.generic", nest.attributes());
    Shape dimensions;
    llvm::copy_if(llvm::seq(std::ssize(loops)), std::back_inserter(dimensions),
                  [&](int64_t loop) { return nest.isReduction[loop]; });
    return finish("linalg.reduce", {{"dimensions", IntArray{dimensions}}});
  }

  /// A product of two operands, summed: what rewrites take for a matmul.
  Values contraction() {
    // The loops of the left operand, the right one and the result; the last loop is summed.
    static const std::vector<std::array<Shape, 3>> forms = {{{{0, 2}, {2, 1}, {0, 1}}},
                                                            {{{0, 1, 3}, {0, 3, 2}, {0, 1, 2}}},
                                                            {{{0, 1}, {1}, {0}}},
                                                            {{{1}, {1, 0}, {0}}},
                                                            {{{0}, {0}, {}}}};
    size_t form = random.chance(0.5) ? 0 : random.below(forms.size());
    drawLoops(std::ssize(forms[form][2]) + 1);
    nest.isReduction.back() = true;
    nest.inputs = 2;
    bool transposes = random.chance(0.25);
    for (Shape positions : forms[form]) {
      if (transposes)
        random.shuffle(positions);
      nest.maps.push_back(IndexMap::selecting(std::ssize(loops), positions));
    }
    Element element = builder.drawElement(kFloats | kIntegers);
    Element narrow = isFloat(element) ? Element::F16 : Element::I8;
    Element input =
        random.chance(0.2) && builder.restrictions.elements.contains(narrow) ? narrow : element;
    bool exact = random.chance(0.5);
    auto vary = [&](ValueId value) {
      return !exact && random.chance(0.3) ? body.grow(value) : value;
    };
    Values factors = {addInput(input), addInput(input)};
    for (ValueId &factor : factors)
      factor = vary(body.convert(factor, element));
    ValueId product =
        exact || random.chance(0.8)
            ? body.add(isFloat(element) ? "arith.mulf" : "arith.muli", factors, element)
            : body.merge(factors[0], factors[1]);
    Combiner sum = isFloat(element) ? Combiner::AddF : Combiner::AddI;
    ValueId term = vary(product);
    addResult(term, exact || random.chance(0.8) ? sum : random.pick(combinersFor(element)));
    Attributes attributes = nest.attributes();
    if (!exact || input != element || transposes || form > 1 || random.chance(0.5))
      return finish("linalg.generic", attributes);
    attributes.erase("iterator_types");
    return finish(form == 0 ? "linalg.matmul" : "linalg.batch_matmul", attributes);
  }

  /// An elementwise op on `x`, for fusion to work on.
  ValueId elementwise(ValueId x) {
    loops = builder.extentsOf(x);
    nest = {
        {2, IndexMap::identity(std::ssize(loops))}, 1, SmallVector<bool, 6>(loops.size(), false)};
    node.operands = {x};
    body.pool = {body.addArgument(builder.elementOf(x))};
    addResult(body.grow(body.pool.front()), std::nullopt);
    return finish("linalg.generic", nest.attributes()).front();
  }

private:
  void drawLoops(int64_t count) {
    loops = builder.drawExtents(count);
    nest.isReduction.assign(count, false);
    for (Extent &loop : loops)
      if (random.chance(builder.features.emptyShare))
        loop =
            loop.map([&](int64_t size) { return loop.isFixed() || random.chance(0.3) ? 0 : size; });
  }

  /// Whether each loop's size is static in all operands or in none.
  bool typesAgreeOnLoops() const {
    Shape sizes = builder.typeOf(node.operands.front()).shape;
    return llvm::all_of(llvm::zip(node.operands, nest.maps), [&](auto pair) {
      return llvm::equal(
          builder.typeOf(std::get<0>(pair)).shape, std::get<1>(pair).results,
          [&](int64_t size, const IndexExpr &loop) { return size == sizes[loop.value]; });
    });
  }

  /// `split_reduction` needs a static size that its factor divides.
  void favourDivisibleSizes() {
    for (auto [loop, reduced] : llvm::zip(loops, nest.isReduction))
      if (reduced && random.chance(0.4))
        loop = random.pick({4, 6, loops.size() > 2 ? 4 : 8, loops.size() > 2 ? 6 : 12});
  }

  IndexMap drawInputMap(bool complete) {
    IndexMap map = IndexMap::identity(std::ssize(loops));
    if (random.chance(0.3))
      random.shuffle(map.results);
    if (complete)
      return map;
    if (random.chance(0.5))
      llvm::erase_if(map.results, [&](const IndexExpr &) { return random.chance(0.4); });
    // The verifier takes a loop's last index for its size less 1, even if that is negative.
    bool isEmpty = llvm::is_contained(loops, Extent(0));
    if (map.results.size() >= 2 && random.chance(0.15) && !isEmpty) {
      // A window, as in a convolution.
      IndexExpr last = map.results.back();
      map.results.pop_back();
      if (random.chance(0.3))
        last = IndexExpr::binary(IndexExpr::Kind::Mul, last, IndexExpr::constant(2));
      map.results.back() = IndexExpr::binary(IndexExpr::Kind::Add, map.results.back(), last);
    } else if (!map.results.empty() && random.chance(0.1)) {
      map.results[random.below(map.results.size())] =
          random.pick({IndexExpr::constant(0), IndexExpr::dim(random.below(loops.size()))});
    }
    return map;
  }

  IndexMap drawOutputMap(bool plain) {
    IndexMap map{std::ssize(loops), 0, {}};
    bool keepsDimensions = !plain && random.chance(0.1);
    for (auto [loop, reduced] : llvm::enumerate(nest.isReduction))
      if (!reduced || keepsDimensions)
        map.results.push_back(reduced ? IndexExpr::constant(0)
                                      : IndexExpr::dim(static_cast<int64_t>(loop)));
    if (!plain && random.chance(0.3))
      random.shuffle(map.results);
    return map;
  }

  /// The smallest operand that the map stays inside.
  Extents extentsUnder(const IndexMap &map) const {
    Extents extents(map.results.size());
    for (size_t run = 0; run < kRuns; ++run) {
      Shape last;
      for (const Extent &loop : loops)
        last.push_back(loop.sizes[run] - 1);
      for (auto [extent, result] : llvm::zip(extents, map.results))
        extent.sizes[run] =
            std::max<int64_t>(result.evaluate(last).value_or(0) + 1, result.isDim() ? 0 : 1);
    }
    return extents;
  }

  ValueId addInput(Element element, bool mayBeScalar = false) {
    Extents extents = extentsUnder(nest.maps[node.operands.size()]);
    ValueId input = extents.empty() && mayBeScalar ? builder.argument(Type::scalar(element), {})
                                                   : builder.operandWith(element, extents);
    if (builder.typeOf(input).isTensor() && random.chance(0.15))
      input = StructuredWriter(builder).elementwise(input);
    node.operands.push_back(input);
    return body.pool.emplace_back(body.addArgument(element));
  }

  /// `f(inputs)`. It may ignore an input.
  ValueId drawTerm(Element element, bool mayIndex) {
    ValueId term = body.convert(random.pick(body.pool), element);
    for (ValueId input : Values(ArrayRef(body.pool).drop_front()))
      if (random.chance(0.7))
        term = body.merge(term, input);
    if (mayIndex && random.chance(0.15))
      term = body.merge(term, body.add("linalg.index", {}, Element::Index,
                                       {{"dim", Number::ofInt(random.below(loops.size()))}}));
    for (int64_t more = random.pick({0, 0, 0, 1, 1, 2, 3}); more > 0; --more)
      term = body.grow(term);
    return term;
  }

  /// A tensor for the result, from `tensor.empty` if the inputs give its sizes.
  std::optional<ValueId> emptyInit(const Type &type, const IndexMap &map) {
    std::vector<std::pair<ValueId, int64_t>> dimensions;
    for (auto [result, size] : llvm::zip(map.results, type.shape)) {
      dimensions.emplace_back(0, -1);
      for (size_t i = 0; i < nest.inputs; ++i)
        if (auto found = llvm::find(nest.maps[i].results, result);
            result.isDim() && found != nest.maps[i].results.end())
          dimensions.back() = {node.operands[i], found - nest.maps[i].results.begin()};
      if (size == kDynamic && dimensions.back().second < 0)
        return std::nullopt;
    }
    return builder.emptyTensor(type, dimensions);
  }

  ValueId filled(ValueId empty, Number value) {
    ExpressionWriter fill(builder, Type::scalar(value.element));
    fill.block.nodes = {{"linalg.yield", {fill.addArgument(value.element)}}};
    fill.addArgument(value.element);
    ValueId scalar = builder.constant(Tensor::splat(value, {}), Type::Kind::Scalar);
    ValueId result = builder.function().addValue(builder.typeOf(empty));
    builder.addTyped({"linalg.fill",
                      {scalar, empty},
                      {result},
                      {{"operandSegmentSizes", IntArray{{1, 1}, Element::I32}}},
                      {fill.block}});
    return result;
  }

  void addResult(ValueId term, std::optional<Combiner> combiner) {
    Element element = builder.elementOf(term);
    if (!llvm::is_contained(nest.isReduction, true) && random.chance(0.7))
      combiner.reset();
    const IndexMap &map = nest.maps[node.operands.size()];
    Extents extents = extentsUnder(map);
    std::optional<ValueId> init =
        random.chance(0.5) ? emptyInit(builder.drawType(element, extents), map) : std::nullopt;
    if (init && combiner)
      init = filled(*init, random.chance(0.6) ? identityOf(*combiner, element)
                                              : drawConstant(random, element, {}).at(0));
    node.operands.push_back(init ? *init : builder.operandWith(element, extents));
    Values operands = {term, body.addArgument(element)};
    random.shuffle(operands);
    Attributes flags;
    if ((combiner == Combiner::AddI || combiner == Combiner::MulI) &&
        builder.target() == Target::Cpu && builder.restrictions.release == kCaseRelease &&
        random.chance(0.3)) {
      flags["overflowFlags"] =
          Attribute::enumerator("arith.overflow", random.pick({"nsw", "nsw", "nuw"}));
      builder.allowPoison();
    }
    yielded.push_back(combiner ? body.add(arithName(*combiner), operands, element, flags) : term);
  }

  Values finish(StringRef name, Attributes attributes) {
    node.name = name;
    node.attributes = std::move(attributes);
    body.block.nodes.push_back({"linalg.yield", yielded});
    node.regions = {body.block};
    for (ValueId init : ArrayRef(node.operands).drop_front(nest.inputs))
      node.results.push_back(builder.function().addValue(builder.typeOf(init)));
    builder.addTyped(node);
    return node.results;
  }

  ProgramBuilder &builder;
  Random &random;
  Extents loops;
  LoopNest nest;
  ExpressionWriter body;
  Values yielded;
  Node node;
};

} // namespace

void drawStructuredProgram(ProgramBuilder &builder) {
  Random &random = builder.random;
  for (ValueId result : random.chance(0.22) ? StructuredWriter(builder).contraction()
                                            : StructuredWriter(builder).reduction()) {
    builder.publish(result);
    if (random.chance(0.15))
      builder.publish(StructuredWriter(builder).elementwise(result));
    else if (builder.rankOf(result) > 0 && random.chance(0.08))
      builder.publish(builder.sizeOf(result, random.below(builder.rankOf(result))));
  }
}

} // namespace plumb
