#include "generators/Transforms.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// Past this many lanes, compiling one program takes as long as dozens.
constexpr int64_t kMostLanes = 64;
/// In a shader each lane is loaded and stored by itself, and a driver compiles that slowly.
constexpr int64_t kMostShaderLanes = 24;

Attribute segments(Shape sizes) { return IntArray{std::move(sizes), Element::I32}; }
Attribute noneScalable(size_t count) { return IntArray{Shape(count, 0), Element::I1}; }

AttributeList numbers(ArrayRef<int64_t> values) {
  AttributeList list;
  for (int64_t value : values)
    list.emplace_back(Number::ofInt(value));
  return list;
}

unsigned countLoops(ArrayRef<int64_t> tiles) { return tiles.size() - llvm::count(tiles, 0); }

/// Each transform returns false, and adds nothing, if its preconditions fail.
class ScriptDrawer {
public:
  ScriptDrawer(Random &random, PayloadOp payload) : random(random), payload(std::move(payload)) {}

  std::optional<DrawnScript> draw() && {
    using Transform = bool (ScriptDrawer::*)();
    static constexpr std::array<std::pair<Transform, double>, 12> kTransforms = {
        {{&ScriptDrawer::tileUsingFor, 2.5},
         {&ScriptDrawer::tileUsingForall, 1},
         {&ScriptDrawer::splitReduction, 5},
         {&ScriptDrawer::tileReduction, 3.5},
         {&ScriptDrawer::pad, 1},
         {&ScriptDrawer::interchange, 0.6},
         {&ScriptDrawer::generalize, 1},
         {&ScriptDrawer::specialize, 1},
         {&ScriptDrawer::fuse, 1},
         {&ScriptDrawer::split, 0.4},
         {&ScriptDrawer::vectorize, 4},
         {&ScriptDrawer::vectorizeFunction, 1}}};
    Attributes filter;
    if (payload.op == "linalg.generic")
      filter["iterator_types"] =
          LoopNest{{}, 0, payload.isReduction}.attributes()["iterator_types"];
    handle = script.match({payload.op}, filter);
    // Only vectorizing leads to `vector.reduction`, and SPIR-V takes that without a mask.
    if (payload.target == Target::Vulkan && random.chance(0.7) && vectorizeWithoutMask())
      return DrawnScript{std::move(script).finish(), makesLoops, makesVectors};
    int64_t wanted = random.pick({1, 1, 1, 2, 2, 3});
    int64_t made = 0;
    for (int tries = 0; tries < 12 && made < wanted && !ended; ++tries)
      made +=
          (this->*kTransforms[random.weighted(kTransforms, [](auto &entry) { return entry.second; })
                                  .value_or(0)]
                      .first)()
              ? 1
              : 0;
    if (made == 0)
      return std::nullopt;
    return DrawnScript{std::move(script).finish(), makesLoops, makesVectors};
  }

private:
  bool isSoftmax() const { return payload.op == "linalg.softmax"; }
  size_t reductions() const { return llvm::count(payload.isReduction, true); }
  std::optional<LoopNest> nest() const {
    return payload.node ? loopNestOf(*payload.function, *payload.node) : std::nullopt;
  }
  bool hasOnlyPlainMaps() const {
    std::optional<LoopNest> known = nest();
    return !known || llvm::all_of(known->maps, [](const IndexMap &map) {
      return llvm::all_of(map.results, [&](const IndexExpr &e) {
        return e.operands.empty() && (!e.isDim() || llvm::count(map.results, e) == 1);
      });
    });
  }
  void addFlag(Attributes &attributes, const char *name, double probability) {
    if (random.chance(probability))
      attributes[name] = Attribute::unit();
  }

  /// At least one size is not 0, unless no loop may be tiled.
  Shape drawTiles(bool parallel, bool reduction) {
    Shape tiles(payload.sizes.size(), 0);
    bool first = true;
    for (int64_t loop : random.permutation(std::ssize(tiles)))
      if ((payload.isReduction[loop] ? reduction : parallel) &&
          (std::exchange(first, false) || random.chance(0.6)))
        tiles[loop] = random.pick({1, 2, 2, 3, 3, 4, 5});
    return tiles;
  }

  void noteTiled(ArrayRef<int64_t> tiles) {
    for (auto [tile, size, largest] : llvm::zip(tiles, payload.sizes, payload.largest))
      if (tile != 0) {
        size = tile == 1 || (size != kDynamic && size % tile == 0) ? tile : kDynamic;
        largest = payload.node ? std::min(largest, tile) : largest;
      }
    makesLoops = true;
  }

  bool tileUsingFor() {
    Shape tiles = drawTiles(true, !isSoftmax());
    if (countLoops(tiles) == 0)
      return false;
    Attributes attributes = {{"static_sizes", IntArray{tiles}},
                             {"scalable_sizes", noneScalable(tiles.size())}};
    if (tiles.size() > 1 && random.chance(0.25))
      attributes["interchange"] = IntArray{random.permutation(std::ssize(tiles))};
    handle = script.add("structured.tile_using_for", {handle}, 1 + countLoops(tiles), attributes)
                 .front();
    noteTiled(tiles);
    return true;
  }

  bool tileUsingForall() {
    Shape tiles = drawTiles(true, false);
    if (countLoops(tiles) == 0)
      return false;
    bool byThreads = random.chance(0.5);
    handle = script
                 .add("structured.tile_using_forall", {handle}, 2,
                      {{byThreads ? "static_num_threads" : "static_tile_sizes", IntArray{tiles}},
                       {"operandSegmentSizes", segments({1, 0, 0, 0, 0})}})
                 .front();
    for (auto [tile, size] : llvm::zip(tiles, payload.sizes))
      size = tile != 0 && byThreads ? kDynamic : size;
    noteTiled(byThreads ? Shape() : tiles);
    return true;
  }

  /// Needs one reduction loop, of a static size that the factor divides.
  bool splitReduction() {
    if (isSoftmax() || reductions() != 1 || (payload.node && payload.node->results.size() != 1) ||
        !hasOnlyPlainMaps())
      return false;
    int64_t size =
        payload.sizes[llvm::find(payload.isReduction, true) - payload.isReduction.begin()];
    Shape factors;
    for (int64_t factor = 2; factor <= size; ++factor)
      if (size % factor == 0)
        factors.push_back(factor);
    if (factors.empty())
      return false;
    Attributes attributes = {
        {"split_factor", Number::ofInt(random.pick(factors))},
        {"insert_split_dimension", Number::ofInt(random.below(payload.sizes.size()))}};
    addFlag(attributes, "inner_parallel", 0.3);
    addFlag(attributes, "use_scaling_algorithm", 0.25);
    addFlag(attributes, "use_alloc", 0.15);
    script.add("structured.split_reduction", {handle}, 4, attributes);
    return ended = true;
  }

  bool tileReduction() {
    Shape tiles = drawTiles(false, true);
    if (isSoftmax() || countLoops(tiles) == 0)
      return false;
    // Each result has a fill and a merging op.
    unsigned results = 2 + 2 * (payload.node ? payload.node->results.size() : 1);
    if (random.chance(0.6)) {
      script.add("structured.tile_reduction_using_for", {handle}, results,
                 {{"tile_sizes", numbers(tiles)}});
    } else {
      Attributes attributes = {{random.pick({"tile_sizes", "num_threads"}), IntArray{tiles}}};
      if (random.chance(0.3)) {
        llvm::for_each(tiles, [&](int64_t &tile) { tile = tile == 0 ? 0 : random.between(1, 3); });
        attributes.insert({{"tile_sizes", IntArray{tiles}}, {"num_threads", IntArray{tiles}}});
      }
      script.add("structured.tile_reduction_using_forall", {handle}, results, attributes);
    }
    return makesLoops = ended = true;
  }

  /// A reduction loop is padded only where the combiner's identity is neutral.
  bool pad() {
    std::optional<LoopNest> known = nest();
    if (!known)
      return false;
    const Node *combiner = combinerOf(*payload.node, 0);
    std::optional<Combiner> kind = combiner ? combinerNamed(combiner->name) : std::nullopt;
    bool plain = kind && payload.node->operands.size() == 2 &&
                 payload.node->regions.front().ops().size() == 1;
    AttributeList values;
    for (ValueId operand : payload.node->operands) {
      Element element = payload.function->types[operand].element;
      values.emplace_back(plain ? identityOf(*kind, element) : Number::ofWhole(1, element));
    }
    Shape dimensions;
    Shape multiples;
    for (auto [loop, multiple] : llvm::enumerate(drawTiles(true, plain)))
      if (multiple != 0 && (payload.sizes[loop] != kDynamic || makesLoops)) {
        dimensions.push_back(static_cast<int64_t>(loop));
        multiples.push_back(multiple + 1);
      }
    if (dimensions.empty())
      return false;
    script.add("structured.pad", {handle}, 3,
               {{"padding_values", values},
                {"padding_dimensions", numbers(dimensions)},
                {"static_pad_to_multiple_of", IntArray{multiples}},
                {"nofold_flags", numbers(Shape(values.size(), random.between(0, 1)))},
                {"copy_back_op",
                 Attribute::string(random.pick(
                     {"none", "linalg.copy", "bufferization.materialize_in_destination"}))}});
    return ended = true;
  }

  bool interchange() {
    Shape order = random.permutation(std::ssize(payload.sizes));
    if (payload.op != "linalg.generic" || llvm::is_sorted(order))
      return false;
    handle =
        script
            .add("structured.interchange", {handle}, 1, {{"iterator_interchange", IntArray{order}}})
            .front();
    PayloadOp before = payload;
    for (auto [loop, from] : llvm::enumerate(order))
      std::tie(payload.isReduction[loop], payload.sizes[loop], payload.largest[loop]) =
          std::tie(before.isReduction[from], before.sizes[from], before.largest[from]);
    return true;
  }

  bool generalize() {
    if (isSoftmax() || payload.op == "linalg.generic")
      return false;
    handle = script.add("structured.generalize", {handle}, 1).front();
    payload.op = "linalg.generic";
    return true;
  }

  /// `structured.specialize` refuses a generic op that matches no named op, so only a likely
  /// contraction is tried.
  bool specialize() {
    std::optional<LoopNest> known = nest();
    if (payload.op != "linalg.generic" || !known || known->inputs != 2 || known->maps.size() != 3 ||
        reductions() != 1 || known->loops() < 3 ||
        llvm::any_of(known->maps,
                     [&](const IndexMap &map) { return map.results.size() + 1 != known->loops(); }))
      return false;
    const Node *sum = combinerOf(*payload.node, 0);
    auto isProduct = [](const Node &op) { return StringRef(op.name).starts_with("arith.mul"); };
    if (!sum || !StringRef(sum->name).starts_with("arith.add") ||
        llvm::none_of(payload.node->regions.front().nodes, isProduct) ||
        llvm::count_if(payload.node->regions.front().ops(),
                       [](const Node &op) { return op.operands.size() != 1; }) != 2)
      return false;
    script.add("structured.specialize", {handle}, 1);
    return ended = true;
  }

  /// Only parallel loops: a fill fused into a reduction loop would run again.
  bool fuse() {
    Shape tiles = drawTiles(true, false);
    if (countLoops(tiles) == 0 || !payload.node || makesLoops)
      return false;
    Attributes attributes = {{"static_tile_sizes", IntArray{tiles}},
                             {"operandSegmentSizes", segments({1, 0, 0})}};
    addFlag(attributes, "apply_cleanup", 0.3);
    addFlag(attributes, "use_forall", 0.25);
    handle = script
                 .add("structured.fuse", {handle},
                      1 + (attributes.contains("use_forall") ? 1 : countLoops(tiles)), attributes)
                 .front();
    noteTiled(tiles);
    return true;
  }

  bool split() {
    if (!payload.node || isSoftmax() || payload.sizes.empty())
      return false;
    script.add("structured.split", {handle}, 1,
               {{"dimension", Number::ofInt(random.below(payload.sizes.size()))},
                {"static_chunk_sizes", Number::ofInt(random.between(1, 3))}});
    return ended = true;
  }

  /// `vector_sizes` must cover the sizes of every run.
  bool vectorize() {
    if (isSoftmax() || !hasOnlyPlainMaps() || llvm::is_contained(payload.sizes, 0) ||
        payload.target != Target::Cpu)
      return false;
    if (elementCount(payload.largest) > kMostLanes / 2 && payload.node)
      tileUsingFor();
    Attributes attributes;
    Shape lanes = payload.largest;
    if (llvm::is_contained(payload.sizes, kDynamic) || random.chance(0.5)) {
      llvm::for_each(lanes, [&](int64_t &count) {
        count = std::max<int64_t>(count, 1) + random.pick({0, 0, 1, 3});
      });
      attributes = {{"static_vector_sizes", IntArray{lanes}},
                    {"scalable_sizes", noneScalable(lanes.size())}};
    }
    if (elementCount(lanes) > kMostLanes)
      return makesLoops;
    script.add("structured.vectorize", {handle}, 0, attributes);
    return makesVectors = ended = true;
  }

  bool vectorizeWithoutMask() {
    if (isSoftmax() || !hasOnlyPlainMaps() || llvm::is_contained(payload.sizes, kDynamic) ||
        elementCount(payload.sizes) > kMostShaderLanes)
      return false;
    script.add("structured.vectorize", {handle}, 0);
    return makesVectors = true;
  }

  bool vectorizeFunction() {
    if (isSoftmax() || !payload.node || llvm::is_contained(payload.sizes, kDynamic) ||
        llvm::is_contained(payload.sizes, 0) || elementCount(payload.largest) > kMostLanes ||
        payload.target != Target::Cpu)
      return false;
    Attributes attributes;
    addFlag(attributes, "disable_multi_reduction_to_contract_patterns", 0.3);
    addFlag(attributes, "fold_type_extensions_into_contract", 0.3);
    script.add("structured.vectorize_children_and_apply_patterns", {script.match({"func.func"})}, 1,
               attributes);
    return makesVectors = ended = true;
  }

  Random &random;
  PayloadOp payload;
  ScriptWriter script;
  ValueId handle = 0;
  /// Whether the payload is gone, or is no longer known well enough.
  bool ended = false;
  bool makesLoops = false;
  bool makesVectors = false;
};

} // namespace

std::optional<DrawnScript> drawScript(Random &random, PayloadOp payload) {
  return ScriptDrawer(random, std::move(payload)).draw();
}

Step drawVectorPatterns(Random &random) {
  std::vector<Node> patterns;
  for (StringRef name :
       {"vector.cast_away_vector_leading_one_dim", "vector.drop_unit_dims_with_shape_cast",
        "vector.reduction_to_contract", "vector.sink_ops", "vector.lower_masked_transfers",
        "vector.transfer_permutation_patterns", "vector.lower_broadcast", "vector.lower_masks"})
    if (random.chance(0.15))
      patterns.push_back({name.str()});
  // The strategies are numbered as in VectorTransformsBase.td.
  auto addWithStrategy = [&](const char *name, int64_t strategy) {
    patterns.push_back(
        {name, {}, {}, {{"lowering_strategy", Number::ofInt(strategy, Element::I32)}}});
  };
  if (random.chance(0.2))
    addWithStrategy("vector.lower_contraction", random.pick({0, 2, 3}));
  addWithStrategy("vector.lower_multi_reduction", random.between(0, 1));
  // One set at a time: two that undo each other would never converge.
  ScriptWriter script;
  for (Node &pattern : patterns)
    script.applyPatterns({std::move(pattern)});
  return std::move(script).finish();
}

} // namespace plumb
