#include "generators/ProgramBuilder.h"

#include "edits/Edits.h"
#include "oracles/Arguments.h"
#include "oracles/Comparison.h"
#include "oracles/Rules.h"
#include "oracles/Tightness.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Keeps the oracle's time below the compiler's.
constexpr int64_t kMostElementsDrawn = 400;
/// The largest size of a dimension, by rank. The sizes cover a vector width or two, with some
/// elements left over.
constexpr std::array<int64_t, kMaxRank + 1> kLargestSizes = {1, 19, 8, 5, 4, 3, 2};

/// An op whose result could be nearly anything hides the faults of every op
/// before it. Some are kept all the same, for the crashes that they bring.
constexpr double kLooseShareKept = 0.4;
constexpr size_t kRunsSampled = 4;
/// Some thousand ops a run, so that evaluating a program takes no longer than compiling it.
constexpr double kFuelShareOfLoops = 2e-4;
constexpr double kEdgeRunShare = 0.3;
/// On Vulkan each set of shapes costs a compile, so the runs share this many.
constexpr size_t kShapesOnVulkan = 2;

Shape shapeIn(const Extents &extents, size_t run) {
  Shape shape;
  for (const Extent &extent : extents)
    shape.push_back(extent.sizes[run]);
  return shape;
}

bool allFixed(const Extents &extents) {
  return llvm::all_of(extents, std::mem_fn(&Extent::isFixed));
}

bool isDefined(Frame &frame, ArrayRef<Node> nodes) {
  try {
    for (const Node &node : nodes)
      frame.execute(node);
    return true;
  } catch (const Refusal &) {
    return false;
  }
}

} // namespace

ProgramBuilder::ProgramBuilder(Random &random, const Restrictions &restrictions, Target target,
                               bool forRecipes, size_t runs)
    : random(random), restrictions(restrictions),
      features(drawFeatures(random, restrictions, target)),
      fuelShare(forRecipes ? kFuelShareOfLoops *
                                 static_cast<double>(restrictions.scale * restrictions.scale)
                           : 1) {
  built.target = target;
  built.runs.resize(runs);
  for (size_t run = 0; run < runs; ++run) {
    palettes.push_back(forRecipes && random.chance(kEdgeRunShare) ? Palette::Edges
                                                                  : drawPalette(random));
    frames.push_back(newFrame());
  }
}

void ProgramBuilder::resume(const Case &testCase) {
  built = testCase;
  Block &body = built.function.body;
  published = body.terminator().operands;
  body.nodes.pop_back();
  for (auto [frame, run] : llvm::zip(frames, built.runs)) {
    Evaluation reference = evaluate(testCase, run);
    rejectUnless(!reference.refusal);
    for (ValueId value = 0; value < built.function.types.size(); ++value)
      if (reference.frame.has(value))
        frame.bind(value, reference.frame[value]);
  }
  for (ValueId value : body.arguments)
    arguments.push_back({extentsOf(value), {}});
  rejectUnless(llvm::all_of(published, [&](ValueId value) { return typeOf(value).isTensor(); }));
}

Frame ProgramBuilder::newFrame() const {
  Frame frame(built.function, std::make_shared<Machine>(&built, fuelShare));
  frame.checksTypes = false;
  frame.target = built.target;
  frame.machine().refusesPoison = !allowsPoison;
  return frame;
}

void ProgramBuilder::allowPoison() {
  allowsPoison = true;
  for (Frame &frame : frames)
    frame.machine().refusesPoison = false;
}

int64_t ProgramBuilder::mostElements() const {
  return kMostElementsDrawn * restrictions.scale * restrictions.scale;
}

Extents ProgramBuilder::extentsOf(ValueId value) const {
  Extents extents(rankOf(value));
  for (size_t run = 0; run < kRuns; ++run)
    for (auto [extent, size] : llvm::zip(extents, frames[run % frames.size()][value].shape))
      extent.sizes[run] = size;
  return extents;
}

Element ProgramBuilder::drawElement(ElementSet elements) {
  elements = elements & restrictions.elements;
  rejectUnless(!elements.empty());
  bool wantsInteger = random.chance(features.intShare);
  Element preferred = wantsInteger ? features.intType : features.floatType;
  for (Element element : {preferred, wantsInteger ? Element::I32 : Element::F32})
    if (elements.contains(element))
      return element;
  return random.pick(elements.members());
}

Extent ProgramBuilder::drawExtent(int64_t most) {
  if (random.chance(features.dynamicShare)) {
    // Among few runs, sizes that are equal by chance would make the results' types static.
    if (int64_t run = 0, runs = std::ssize(frames); frames.size() < kRuns)
      return Extent().map([&, first = random.between(1, most)](int64_t) {
        return 1 + (first + run++ % runs) % most;
      });
    // A size that is either 1 or `orOne` broadcasts against a fixed size in some runs, and not in
    // others.
    int64_t orOne = random.chance(0.2) ? random.between(1, most) : 0;
    return Extent().map([&](int64_t) {
      return orOne != 0 ? random.pick({int64_t{1}, orOne}) : random.between(1, most);
    });
  }
  return random.chance(features.unitShare) ? 1 : random.between(std::min<int64_t>(2, most), most);
}

Extents ProgramBuilder::drawExtents(int64_t rank) {
  Extents extents;
  while (std::ssize(extents) < rank)
    extents.push_back(drawExtent(kLargestSizes[rank] * restrictions.scale));
  return extents;
}

Type ProgramBuilder::drawType(Element element, const Extents &extents) {
  Type type = Type::tensor(element, {});
  for (const Extent &extent : extents)
    type.shape.push_back(extent.isFixed() && !random.chance(features.looseShare) ? extent.least()
                                                                                 : kDynamic);
  return type;
}

Tensor ProgramBuilder::drawInput(size_t argument, size_t run, Palette palette) {
  Element element = elementOf(built.function.body.arguments[argument]);
  Domain domain = arguments[argument].domain;
  // A shader's index has 32 bits.
  if (built.target == Target::Vulkan && element == Element::Index && !domain.isLimited())
    domain = {-100, 100};
  return drawTensor(random, element, shapeIn(arguments[argument].extents, run), palette, domain);
}

ValueId ProgramBuilder::argument(Type type, Extents extents, Domain domain) {
  size_t shapes = built.target == Target::Vulkan ? kShapesOnVulkan : frames.size();
  for (Extent &extent : extents)
    for (size_t run = 0; run < kRuns; ++run)
      extent.sizes[run] = extent.sizes[run % shapes];
  for (size_t run = 0; run < kRuns; ++run)
    rejectUnless(elementCount(shapeIn(extents, run)) <= mostElements());
  ValueId value = built.function.addValue(std::move(type));
  built.function.body.arguments.push_back(value);
  arguments.push_back({extents, domain});
  for (size_t run = 0; run < frames.size(); ++run) {
    built.runs[run].push_back(drawInput(arguments.size() - 1, run, palettes[run]));
    frames[run].bind(value,
                     argumentOf(typeOf(value), built.runs[run].back(), frames[run].memory()));
  }
  return value;
}

ValueId ProgramBuilder::constant(Tensor tensor, Type::Kind kind) {
  Type type{kind, tensor.element, tensor.shape, {}};
  if (kind == Type::Kind::Scalar)
    return addTyped("arith.constant", {}, type, {{"value", tensor.at(0)}});
  return addTyped(
      constantOp, {}, type,
      {{constantOp == "tosa.const" ? "values" : "value", Dense{std::move(tensor), kind}}});
}

ValueId ProgramBuilder::fresh(Element element, const Extents &extents, Domain domain) {
  if (allFixed(extents) && random.chance(features.constantShare))
    return constant(drawConstant(random, element, shapeIn(extents, 0), domain));
  bool unranked = constantOp == "tosa.const" && random.chance(features.unrankedShare);
  return argument(unranked ? Type::unranked(element) : drawType(element, extents), extents, domain);
}

ValueId ProgramBuilder::operand(ElementSet elements, int64_t leastRank, int64_t mostRank) {
  auto fits = [&](ValueId value) {
    return (elements & restrictions.elements).contains(elementOf(value)) &&
           rankOf(value) >= leastRank && rankOf(value) <= mostRank;
  };
  if (focus && fits(*focus))
    return *std::exchange(focus, std::nullopt);
  // Mostly the newest, so that ops form chains.
  for (ValueId value : llvm::reverse(published))
    if (fits(value) && random.chance(0.75))
      return value;
  int64_t rank =
      std::clamp<int64_t>(random.pick({0, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 4}), leastRank, mostRank);
  Element element = drawElement(elements);
  return fresh(element, drawExtents(rank));
}

ValueId ProgramBuilder::operandWith(Element element, const Extents &extents, Domain domain) {
  for (const Values *values : {&published, &built.function.body.arguments})
    for (ValueId value : *values)
      if (!domain.isLimited() && elementOf(value) == element && typeOf(value).isTensor() &&
          random.chance(0.4) && extentsOf(value) == extents)
        return value;
  return fresh(element, extents, domain);
}

std::optional<Frame> ProgramBuilder::replay(const Run &inputs) const {
  Frame frame = newFrame();
  for (auto [value, input] : llvm::zip(built.function.body.arguments, inputs))
    frame.bind(value, argumentOf(typeOf(value), input, frame.memory()));
  if (!isDefined(frame, built.function.body.nodes))
    return std::nullopt;
  return frame;
}

bool ProgramBuilder::redrawRun(size_t run, Palette palette, const Node &node) {
  Run inputs;
  while (inputs.size() < arguments.size())
    inputs.push_back(drawInput(inputs.size(), run, palette));
  std::optional<Frame> frame = replay(inputs);
  if (!frame || !isDefined(*frame, node))
    return false;
  built.runs[run] = std::move(inputs);
  frames[run] = std::move(*frame);
  palettes[run] = palette;
  return true;
}

void ProgramBuilder::evaluateOnAllRuns(const Node &node) {
  rejectUnless(node.isConstant() || (restrictions.allowsWhole(node) &&
                                     hasForm(built.function, node, restrictions.release)));
  lasting += fuelShare < 1 && (!node.regions.empty() || hasEffects(built.function, node)) ? 1 : 0;
  for (size_t run = 0; run < frames.size(); ++run) {
    // A run keeps its special values as long as every op is defined for them.
    rejectUnless(isDefined(frames[run], node) || redrawRun(run, Palette::Ordinary, node) ||
                 redrawRun(run, Palette::Tame, node));
    for (ValueId result : node.results)
      rejectUnless(node.isConstant() || std::ssize(frames[run][result].sets) <= mostElements());
  }
}

Values ProgramBuilder::addInferred(Node node, ArrayRef<Element> results) {
  for (Element element : results)
    node.results.push_back(built.function.addValue(Type::unranked(element)));
  evaluateOnAllRuns(node);
  // The verifier broadcasts the ranked operands alone, and holds a static size against that.
  bool fromUnranked = llvm::any_of(
      node.operands, [&](ValueId value) { return typeOf(value).kind == Type::Kind::Unranked; });
  for (ValueId result : node.results) {
    Type &type = built.function.types[result];
    if (!random.chance(features.unrankedShare))
      type = drawType(type.element, extentsOf(result));
    // Rewrites compare types, and take equal ones for equal shapes.
    for (ValueId operand : node.operands)
      if (Type other = typeOf(operand);
          other.kind == Type::Kind::Tensor && other.shape.size() == type.shape.size() &&
          random.chance(features.echoShare) && llvm::all_of(frames, [&](const Frame &frame) {
            return other.admits(frame[result].shape);
          }))
        type.shape = other.shape;
    if (fromUnranked && node.operands.size() > 1)
      llvm::fill(type.shape, kDynamic);
  }
  return built.function.body.nodes.emplace_back(std::move(node)).results;
}

Values ProgramBuilder::add(Node node, ArrayRef<Element> results) {
  for (Element element : results)
    rejectUnless(restrictions.elements.contains(element));
  return addInferred(std::move(node), results);
}

ValueId ProgramBuilder::addSelector(StringRef op, Values operands, Element result,
                                    Attributes attributes) {
  return addInferred({op.str(), std::move(operands), {}, std::move(attributes)}, result).front();
}

ValueId ProgramBuilder::add(StringRef op, Values operands, Element result, Attributes attributes) {
  return add({op.str(), std::move(operands), {}, std::move(attributes)}, result).front();
}

void ProgramBuilder::addTyped(Node node) {
  evaluateOnAllRuns(node);
  built.function.body.nodes.push_back(std::move(node));
}

ValueId ProgramBuilder::addTyped(StringRef op, Values operands, Type result,
                                 Attributes attributes) {
  ValueId value = built.function.addValue(std::move(result));
  addTyped({op.str(), std::move(operands), {value}, std::move(attributes)});
  return value;
}

ValueId ProgramBuilder::sizeOf(ValueId tensor, int64_t dimension) {
  ValueId position =
      constant(Tensor::splat(Number::ofInt(dimension, Element::Index), {}), Type::Kind::Scalar);
  return addTyped("tensor.dim", {tensor, position}, Type::scalar(Element::Index));
}

ValueId ProgramBuilder::emptyTensor(Type type, ArrayRef<std::pair<ValueId, int64_t>> dimensions) {
  Values sizes;
  for (auto [size, dimension] : llvm::zip(type.shape, dimensions))
    if (size == kDynamic)
      sizes.push_back(sizeOf(dimension.first, dimension.second));
  return addTyped("tensor.empty", sizes, std::move(type));
}

bool ProgramBuilder::attempt(llvm::function_ref<void()> recipe) {
  size_t nodes = built.function.body.nodes.size();
  size_t offered = published.size();
  size_t lasted = lasting;
  try {
    recipe();
    Tightness tightness;
    for (ValueId value : ArrayRef(published).drop_front(offered))
      for (const Frame &frame : ArrayRef(frames).take_front(kRunsSampled))
        tightness.count(frame[value]);
    rejectUnless(4 * tightness.tight >= 3 * tightness.compared || random.chance(kLooseShareKept));
    return true;
  } catch (const Rejected &) {
    built.function.body.nodes.resize(nodes);
    published.resize(offered);
    for (size_t run = 0; run < frames.size() && lasting != lasted; ++run)
      if (std::optional<Frame> frame = replay(built.runs[run]))
        frames[run] = std::move(*frame);
    lasting = lasted;
    return false;
  }
}

Case ProgramBuilder::finish() && {
  Block &body = built.function.body;
  Node terminator{"func.return"};
  // A second use of a value keeps some rewrites from firing, and lets others.
  for (ValueId value : published)
    if (countUses(body, value) == 0 || random.chance(0.05))
      terminator.operands.push_back(value);
  body.nodes.push_back(std::move(terminator));
  frames.clear();
  eraseUnused(built);
  return std::move(built);
}

} // namespace plumb
