#include "program/LoopNest.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

constexpr std::array kElementwise = {
    "abs",   "add",   "ceil",   "copy", "div",    "div_unsigned", "erf",  "exp",  "fill",
    "floor", "log",   "map",    "max",  "min",    "mul",          "negf", "powf", "reciprocal",
    "round", "rsqrt", "select", "sqrt", "square", "sub",          "tanh"};
constexpr std::array kWithOwnMaps = {"batch_matmul", "batch_matvec", "batch_reduce_matmul",
                                     "broadcast",    "contract",     "dot",
                                     "elementwise",  "generic",      "matmul",
                                     "matvec",       "reduce",       "transpose",
                                     "vecmat"};

/// What TOSA's convolutions, pools and quantized matmul become. MLIR's verifier notes their maps in
/// an attribute.
constexpr std::array kWithNotedMaps = {"conv_2d_nhwc_fhwc",
                                       "conv_2d_nhwc_fhwc_q",
                                       "conv_2d_nhwc_hwcf",
                                       "conv_2d_nhwc_hwcf_q",
                                       "conv_3d_ndhwc_dhwcf",
                                       "conv_3d_ndhwc_dhwcf_q",
                                       "depthwise_conv_2d_nhwc_hwcm",
                                       "depthwise_conv_2d_nhwc_hwcm_q",
                                       "pooling_nhwc_max",
                                       "pooling_nhwc_sum",
                                       "quantized_batch_matmul"};

IndexMap skipping(int64_t loops, ArrayRef<int64_t> skipped) {
  IndexMap map = IndexMap::identity(loops);
  llvm::erase_if(map.results,
                 [&](const IndexExpr &e) { return llvm::is_contained(skipped, e.value); });
  return map;
}

std::vector<IndexMap> selectingEach(int64_t loops, std::initializer_list<Shape> positions) {
  std::vector<IndexMap> maps;
  for (const Shape &each : positions)
    maps.push_back(IndexMap::selecting(loops, each));
  return maps;
}

std::vector<IndexMap> mapsOf(const Function &function, const Node &node) {
  std::vector<IndexMap> maps;
  bool hasMemo = llvm::is_contained(kWithNotedMaps, StringRef(node.name).split('.').second);
  if (const auto *list =
          node.get<AttributeList>(hasMemo ? "linalg.memoized_indexing_maps" : "indexing_maps")) {
    for (const Attribute &item : *list)
      if (const auto *map = item.as<IndexMap>())
        maps.push_back(*map);
    return maps;
  }
  auto rankOf = [&](ValueId value) { return std::ssize(function.types[value].shape); };
  int64_t rank = rankOf(node.results.front());
  if (node.name == "linalg.reduce") {
    int64_t loops = rankOf(node.operands.front());
    maps.assign(node.results.size(), IndexMap::identity(loops));
    maps.resize(node.operands.size(), skipping(loops, node.integers("dimensions")));
    return maps;
  }
  if (node.name == "linalg.broadcast")
    return {skipping(rank, node.integers("dimensions")), IndexMap::identity(rank)};
  if (node.name == "linalg.transpose")
    return {IndexMap::identity(rank), IndexMap::selecting(rank, node.integers("permutation"))};
  if (node.name == "linalg.dot")
    return selectingEach(1, {{0}, {0}, {}});
  if (node.name == "linalg.matvec")
    return selectingEach(2, {{0, 1}, {1}, {0}});
  if (node.name == "linalg.vecmat")
    return selectingEach(2, {{1}, {1, 0}, {0}});
  if (node.name == "linalg.batch_matvec")
    return selectingEach(3, {{0, 1, 2}, {0, 2}, {0, 1}});
  if (llvm::is_contained(kElementwise, StringRef(node.name).split('.').second))
    for (ValueId operand : node.operands)
      maps.push_back(function.types[operand].isTensor() ? IndexMap::identity(rank)
                                                        : IndexMap{rank, 0, {}});
  return maps;
}

} // namespace

Shape LoopNest::extents(ArrayRef<Shape> operandShapes) const {
  Shape sizes(loops(), kDynamic);
  for (auto [map, shape] : llvm::zip(maps, operandShapes))
    for (auto [result, size] : llvm::zip(map.results, shape))
      if (result.isDim() && sizes[result.value] == kDynamic)
        sizes[result.value] = size;
  return sizes;
}

Attributes LoopNest::attributes() const {
  AttributeList iterators;
  for (bool reduction : isReduction)
    iterators.push_back(
        Attribute::enumerator("linalg.iterator_type", reduction ? "reduction" : "parallel"));
  auto ins = static_cast<int64_t>(inputs);
  return {{"indexing_maps", AttributeList(maps.begin(), maps.end())},
          {"iterator_types", iterators},
          {"operandSegmentSizes", IntArray{{ins, std::ssize(maps) - ins}, Element::I32}}};
}

std::vector<std::string> structuredOpNames() {
  std::vector<std::string> names;
  for (const char *name :
       llvm::concat<const char *const>(kElementwise, kWithOwnMaps, kWithNotedMaps))
    names.push_back(std::string("linalg.") + name);
  return names;
}

std::optional<LoopNest> loopNestOf(const Function &function, const Node &node) {
  if (node.dialect() != "linalg" || node.regions.size() != 1 || node.results.empty())
    return std::nullopt;
  LoopNest nest{mapsOf(function, node), node.operands.size() - node.results.size(), {}};
  if (nest.maps.size() != node.operands.size())
    return std::nullopt;
  const auto *iterators = node.get<AttributeList>("iterator_types");
  for (int64_t loop = 0; loop < nest.maps.back().dims; ++loop)
    nest.isReduction.push_back(iterators ? (*iterators)[loop].word() == "reduction"
                                         : !nest.maps.back().uses(loop));
  return nest;
}

const Node *combinerOf(const Node &structured, size_t output) {
  const Block &body = structured.regions.front();
  ValueId accumulator = body.arguments[body.arguments.size() - structured.results.size() + output];
  ValueId yielded = body.terminator().operands[output];
  const Node *combiner = definitionOf(body, yielded);
  // With an overflow flag, one order may be poison where another is not.
  bool reorderable = combiner && combinerNamed(combiner->name) &&
                     llvm::is_contained({"", "none"}, combiner->word("overflowFlags")) &&
                     llvm::is_contained(combiner->operands, accumulator) &&
                     countUses(body, accumulator) == 1 && countUses(body, yielded) == 1;
  return reorderable ? combiner : nullptr;
}

} // namespace plumb
