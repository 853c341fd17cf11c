#include "generators/Layouts.h"

#include "program/LoopNest.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// How many changes are tried on an invalid layout before it is given up, and how many on a valid
/// one.
constexpr int kRepairs = 150;
constexpr int kVariations = 10;
/// Loops are vectorized along one of the last few dimensions.
constexpr size_t kMostLongDimensions = 4;
/// An input that is large only so that windows fit must leave work for more runs.
constexpr int64_t kMostRoomyElements = 1 << 16;
/// A larger number in a program is no size that an input is meant to have.
constexpr int64_t kLargestLikelySize = 128;

/// The offsets, sizes and indices that are written in the function.
Shape writtenSizes(const Function &function) {
  Shape sizes;
  walk(function.body, [&](const Node &node) {
    for (const auto &[name, attribute] : node.attributes)
      if (const auto *number = attribute.as<Number>(); number && number->element == Element::Index)
        sizes.push_back(number->asInt());
      else if (const auto *array = attribute.as<IntArray>();
               array && array->element == Element::I64)
        llvm::append_range(sizes, array->values);
  });
  llvm::erase_if(sizes, [](int64_t size) { return size <= 0 || size > kLargestLikelySize; });
  return sizes;
}

} // namespace

LayoutSearch::LayoutSearch(Random &random, const Function &function)
    : random(random), function(function), types(function.argumentTypes()) {
  // A dynamic size often has to equal a static one somewhere else.
  for (const Type &type : function.types) {
    llvm::copy_if(type.shape, std::back_inserter(likelySizes),
                  [](int64_t size) { return size > 0; });
    Shape written = type.shape;
    llvm::erase(written, kDynamic);
    for (size_t first = 0; first < written.size() && !type.isStatic(); ++first)
      for (size_t count = 2; first + count <= written.size(); ++count)
        if (int64_t size = elementCount(ArrayRef(written).slice(first, count));
            size <= kLargestLikelySize)
          products.push_back(size);
    if (type.isInMemory() && type.isRanked())
      likelyRanks.push_back(std::ssize(type.shape));
  }
  llvm::append_range(likelySizes, Shape{1, 2, 3, 4, 5, 6, 8});
  // Room for the farthest offset and the largest window together.
  Shape all = writtenSizes(function);
  llvm::append_range(all, likelySizes);
  roomySize = std::min(2 * *llvm::max_element(all), kLargestLikelySize);
  bool isArithmetic =
      llvm::all_of(function.types,
                   [](const Type &type) { return type.kind == Type::Kind::Scalar; }) &&
      llvm::all_of(function.body.nodes, [](const Node &node) {
        return node.regions.empty() && node.successors.empty();
      });
  walk(function.body, [&](const Node &node) {
    hasLoopNests |= loopNestOnAnyOperands(function, node).has_value();
    hasControlFlow |=
        !node.regions.empty() && (node.dialect() == "scf" || node.dialect() == "affine");
  });
  for (auto [i, type] : llvm::enumerate(types))
    if (type == Type::scalar(Element::Index) && !isArithmetic)
      indexArguments.push_back(i);
}

// Sets each dynamic size, with `probability`, to `size` or else to any.
Layout LayoutSearch::withSizes(Layout layout, double probability, std::optional<int64_t> size) {
  for (auto [type, shape] : llvm::zip(types, layout.shapes)) {
    for (size_t i = 0; i < shape.size(); ++i)
      if ((!type.isRanked() || type.shape[i] == kDynamic) && random.chance(probability))
        shape[i] = size.value_or(random.pick(likelySizes));
    for (size_t i = 0;
         i < shape.size() &&
         elementCount(shape) > (size == roomySize ? kMostRoomyElements : kMaxElements);
         ++i)
      shape[i] = !type.isRanked() || type.shape[i] == kDynamic ? 1 : shape[i];
  }
  return layout;
}

// Gives the arguments of each structured op the sizes that small loops would ask of them.
Layout LayoutSearch::withLoopSizes(Layout layout) {
  walk(function.body, [&](const Node &node) {
    std::optional<LoopNest> nest = loopNestOnAnyOperands(function, node);
    if (!nest)
      return;
    Shape last;
    for (size_t loop = 0; loop < nest->loops(); ++loop)
      last.push_back(random.between(0, 3));
    for (auto [operand, map] : llvm::zip(node.operands, nest->maps))
      for (auto [size, index] : llvm::zip(function.types[operand].shape, map.results))
        if (size != kDynamic && index.isDim())
          last[index.value] = size - 1;
    for (auto [operand, map] : llvm::zip(node.operands, nest->maps))
      for (auto [argument, type, shape] : llvm::zip(function.body.arguments, types, layout.shapes))
        for (auto [size, declared, index] : llvm::zip(shape, type.shape, map.results))
          if (argument == operand && declared == kDynamic)
            size = std::clamp<int64_t>(index.evaluate(last).value_or(0), 0, kMaxElements) + 1;
  });
  return withSizes(std::move(layout), 0, std::nullopt);
}

// A lower bound or an offset is best 0, a step or a stride 1, and the others a size.
Layout LayoutSearch::withIndices(Layout layout, double probability) {
  for (size_t argument : indexArguments)
    if (random.chance(probability))
      layout.indices[argument] =
          random.chance(0.6) ? random.between(0, 2) : random.pick(likelySizes);
  return layout;
}

// Gives one size or index that is `from` the value `to`.
Layout LayoutSearch::withOneChanged(Layout layout, int64_t from, int64_t to) {
  std::vector<int64_t *> places;
  for (auto [type, shape] : llvm::zip(types, layout.shapes))
    for (auto [i, size] : llvm::enumerate(shape))
      if ((!type.isRanked() || type.shape[i] == kDynamic) && size == from && to >= 0 &&
          to <= kMostRoomyElements)
        places.push_back(&size);
  for (auto &[argument, value] : layout.indices)
    if (value == from)
      places.push_back(&value);
  if (places.empty())
    return layout;
  int64_t *place = random.pick(places);
  *place = to;
  if (llvm::any_of(llvm::zip(types, layout.shapes), [](auto input) {
        return !std::get<0>(input).isStatic() &&
               elementCount(std::get<1>(input)) > kMostRoomyElements;
      }))
    *place = from;
  return layout;
}

// For a loop that takes a vector's worth of one dimension in each turn.
Layout LayoutSearch::withOneLongDimension(const Layout &given, size_t fromEnd) {
  Layout layout = withSizes(given, 1, 1);
  Layout longer = withSizes(given, 1, roomySize / 2);
  for (auto [shape, other] : llvm::zip(layout.shapes, longer.shapes))
    if (shape.size() >= fromEnd)
      shape[shape.size() - fromEnd] = other[other.size() - fromEnd];
  return layout;
}

Layout LayoutSearch::varied(const Layout &layout, const Probed &last, bool isStuck) {
  if (!last.unequal.empty() && random.chance(0.7)) {
    auto [a, b] = random.pick(last.unequal);
    return random.chance(0.5) ? withOneChanged(layout, a, b) : withOneChanged(layout, b, a);
  }
  if (hasLoopNests && random.chance(0.3))
    return withLoopSizes(layout);
  if (isStuck && random.chance(0.1))
    return withSizes(layout, 1, roomySize);
  if (isStuck && !products.empty() && random.chance(0.5))
    return withSizes(withIndices(layout, 0.2), 0.5, random.pick(products));
  if (!indexArguments.empty() && random.chance(0.7))
    return withIndices(layout, random.pick({0.3, 1.0}));
  return withSizes(layout, 0.4,
                   random.chance(0.7) ? std::optional(random.pick(likelySizes)) : std::nullopt);
}

Layout LayoutSearch::find(Trier attempt, llvm::function_ref<bool(bool isValid)> isSpent) {
  Layout layout;
  int64_t rank = likelyRanks.empty() ? random.between(1, 2) : random.pick(likelyRanks);
  for (const Type &type : types)
    layout.shapes.push_back(!type.isRanked() ? Shape(rank, 1) : type.shape);
  if (indexArguments.empty() && llvm::all_of(types, std::mem_fn(&Type::isStatic)))
    return layout;
  if (farthest && isSpent(farthest->second.isDefined))
    return farthest->first;
  layout = withSizes(layout, 1, random.between(2, 5));
  for (size_t argument : indexArguments)
    layout.indices[argument] = 1;
  Probed reached = attempt(layout, /*isFirst=*/true);
  if (farthest && reached.progress() < farthest->second.progress() && farthest->second.isDefined)
    std::tie(layout, reached) = *farthest;
  auto mayGetFarther = [&] {
    return !reached.isDefined || (!farthest && (!indexArguments.empty() || hasControlFlow) &&
                                  reached.values < function.types.size());
  };
  for (size_t fromEnd = 1; fromEnd <= kMostLongDimensions && hasControlFlow && mayGetFarther();
       ++fromEnd) {
    Layout candidate = withOneLongDimension(layout, fromEnd);
    if (Probed tried = attempt(candidate, /*isFirst=*/false); tried.progress() > reached.progress())
      std::tie(layout, reached) = std::tie(candidate, tried);
  }
  // The scout is the layout whose run has computed the most values. The search also goes on from
  // the scout, even if that is not yet valid.
  Layout scout = layout;
  Probed scouted = reached;
  for (int i = 0; i < (mayGetFarther() ? kRepairs : kVariations) && !isSpent(reached.isDefined);
       ++i) {
    bool isScouting = mayGetFarther() && i % 4 != 0;
    Layout candidate = varied(isScouting ? scout : layout, isScouting ? scouted : reached,
                              !reached.isDefined && i >= kRepairs / 3);
    Probed tried = attempt(candidate, /*isFirst=*/false);
    if (tried.reach() >= scouted.reach())
      std::tie(scout, scouted) = std::tie(candidate, tried);
    if (tried.progress() >= reached.progress())
      std::tie(layout, reached) = std::tie(candidate, tried);
  }
  farthest = {layout, reached};
  return layout;
}

} // namespace plumb
