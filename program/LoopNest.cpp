#include "program/LoopNest.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace plumb {
namespace {

constexpr std::array kElementwise = {
    "abs",         "add",   "ceil",  "copy",   "div",  "div_unsigned", "erf", "exp",  "fill",
    "fill_rng_2d", "floor", "log",   "map",    "max",  "min",          "mul", "negf", "powf",
    "reciprocal",  "round", "rsqrt", "select", "sqrt", "square",       "sub", "tanh"};
constexpr std::array kWithOwnMaps = {"batch_matmul", "batch_matvec", "batch_reduce_matmul",
                                     "broadcast",    "contract",     "dot",
                                     "elementwise",  "generic",      "matmul",
                                     "matvec",       "reduce",       "transpose",
                                     "vecmat"};

/// MLIR's verifier notes the maps of these in an attribute.
constexpr std::array kWithNotedMaps = {"batch_mmt4d",
                                       "batch_vecmat",
                                       "conv_1d",
                                       "conv_1d_ncw_fcw",
                                       "conv_1d_nwc_wcf",
                                       "conv_2d",
                                       "conv_2d_nchw_fchw",
                                       "conv_2d_nchw_fchw_q",
                                       "conv_2d_ngchw_fgchw",
                                       "conv_2d_ngchw_gfchw",
                                       "conv_2d_ngchw_gfchw_q",
                                       "conv_2d_nhwc_fhwc",
                                       "conv_2d_nhwc_fhwc_q",
                                       "conv_2d_nhwc_hwcf",
                                       "conv_2d_nhwc_hwcf_q",
                                       "conv_2d_nhwgc_gfhwc",
                                       "conv_2d_nhwgc_gfhwc_q",
                                       "conv_3d",
                                       "conv_3d_ncdhw_fcdhw",
                                       "conv_3d_ndhwc_dhwcf",
                                       "conv_3d_ndhwc_dhwcf_q",
                                       "depthwise_conv_1d_ncw_cw",
                                       "depthwise_conv_1d_nwc_wc",
                                       "depthwise_conv_1d_nwc_wcm",
                                       "depthwise_conv_2d_nchw_chw",
                                       "depthwise_conv_2d_nhwc_hwc",
                                       "depthwise_conv_2d_nhwc_hwc_q",
                                       "depthwise_conv_2d_nhwc_hwcm",
                                       "depthwise_conv_2d_nhwc_hwcm_q",
                                       "depthwise_conv_3d_ncdhw_cdhw",
                                       "depthwise_conv_3d_ndhwc_dhwc",
                                       "depthwise_conv_3d_ndhwc_dhwcm",
                                       "mmt4d",
                                       "pooling_nchw_max",
                                       "pooling_nchw_sum",
                                       "pooling_ncw_max",
                                       "pooling_ncw_sum",
                                       "pooling_ndhwc_max",
                                       "pooling_ndhwc_min",
                                       "pooling_ndhwc_sum",
                                       "pooling_nhwc_max",
                                       "pooling_nhwc_max_unsigned",
                                       "pooling_nhwc_min",
                                       "pooling_nhwc_min_unsigned",
                                       "pooling_nhwc_sum",
                                       "pooling_nwc_max",
                                       "pooling_nwc_max_unsigned",
                                       "pooling_nwc_min",
                                       "pooling_nwc_min_unsigned",
                                       "pooling_nwc_sum",
                                       "quantized_batch_matmul",
                                       "quantized_matmul"};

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
  int64_t rank = rankOf(node.operands.back());
  if (node.name == "linalg.reduce") {
    int64_t loops = rankOf(node.operands.front());
    maps.assign(node.operands.size() / 2, IndexMap::identity(loops));
    maps.resize(node.operands.size(), skipping(loops, node.integers("dimensions")));
    return maps;
  }
  if (node.name == "linalg.broadcast")
    return {skipping(rank, node.integers("dimensions")), IndexMap::identity(rank)};
  if (node.name == "linalg.transpose") {
    Shape order = node.integers("permutation");
    Shape inverse = llvm::to_vector<6>(llvm::seq(std::ssize(order)));
    llvm::sort(inverse, [&](int64_t a, int64_t b) { return order[a] < order[b]; });
    return {IndexMap::selecting(rank, inverse), IndexMap::identity(rank)};
  }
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
      maps.push_back(function.types[operand].isInMemory() && rankOf(operand) > 0
                         ? IndexMap::identity(rank)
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

std::optional<LoopNest> loopNestOnAnyOperands(const Function &function, const Node &node) {
  if (node.dialect() != "linalg" || node.regions.size() != 1 || node.operands.empty() ||
      node.regions.front().nodes.empty())
    return std::nullopt;
  size_t outputs = node.regions.front().terminator().operands.size();
  LoopNest nest{mapsOf(function, node), node.operands.size() - outputs, {}};
  if (nest.maps.size() != node.operands.size() || outputs > node.operands.size())
    return std::nullopt;
  const auto *iterators = node.get<AttributeList>("iterator_types");
  for (int64_t loop = 0; loop < nest.maps.back().dims; ++loop)
    nest.isReduction.push_back(iterators ? (*iterators)[loop].word() == "reduction"
                                         : !nest.maps.back().uses(loop));
  return nest;
}

std::optional<LoopNest> loopNestOf(const Function &function, const Node &node) {
  if (node.results.empty() ||
      llvm::any_of(node.operands, [&](ValueId value) { return function.types[value].isMemRef(); }))
    return std::nullopt;
  return loopNestOnAnyOperands(function, node);
}

const Node *flaggedCombinerOf(const Node &structured, size_t output) {
  const Block &body = structured.regions.front();
  ArrayRef<ValueId> yields = body.terminator().operands;
  if (output >= yields.size() || body.arguments.size() < yields.size())
    return nullptr;
  ValueId accumulator = body.arguments[body.arguments.size() - yields.size() + output];
  const Node *combiner = definitionOf(body, yields[output]);
  bool hasForm = combiner && combinerNamed(combiner->name) &&
                 llvm::is_contained(combiner->operands, accumulator) &&
                 countUses(body, accumulator) == 1 && countUses(body, yields[output]) == 1;
  return hasForm ? combiner : nullptr;
}

const Node *combinerOf(const Node &structured, size_t output) {
  const Node *combiner = flaggedCombinerOf(structured, output);
  return combiner && llvm::is_contained({"", "none"}, combiner->word("overflowFlags")) ? combiner
                                                                                       : nullptr;
}

} // namespace plumb
