#include "program/Releases.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"

#include <functional>

namespace plumb {
namespace {

/// Thrown by an edit for which the release has no form.
struct Lacks {
  std::string what;
};

/// An op that is being respelled.
struct Site {
  Function &function;
  Node &node;
  /// New nodes to insert before `node`.
  std::vector<Node> before;

  [[noreturn]] void lack(StringRef what) const { throw Lacks{node.name + " with " + what.str()}; }

  /// Removes an operand, which must be a constant.
  Tensor take(size_t operand) {
    const Node *source = definitionOf(function.body, node.operands[operand]);
    const Attribute *value =
        source && source->isConstant() ? &source->attributes.begin()->second : nullptr;
    if (!value || !value->as<Dense>())
      lack("a parameter that is no constant");
    node.operands.erase(node.operands.begin() + operand);
    return value->as<Dense>()->tensor;
  }

  void append(Tensor tensor) {
    node.operands.push_back(function.addValue(Type::tensor(tensor.element, tensor.shape)));
    before.push_back({"tosa.const", {}, {node.operands.back()}, {{"value", Dense{tensor}}}});
  }

  Attribute remove(const char *name) const {
    auto entry = node.attributes.extract(name);
    return entry ? entry.mapped() : Attribute();
  }
};

using Edit = std::function<void(Site &)>;

Edit named(const char *name) {
  return [=](Site &op) { op.node.name = name; };
}
Edit renamed(const char *from, const char *to) {
  return [=](Site &op) {
    if (op.node.attribute(from))
      op.node.attributes[to] = op.remove(from);
  };
}
Edit dropped(const char *name) {
  return [=](Site &op) { op.remove(name); };
}
/// The attribute does not exist, and the op behaves as it does with `usual`.
Edit without(const char *name, const char *usual = "") {
  return [=](Site &op) {
    if (StringRef(op.node.word(name)) != usual && op.node.attribute(name))
      op.lack(name);
    op.remove(name);
  };
}
/// The operands after the first are array attributes.
Edit asArrays(std::vector<const char *> names) {
  return [=](Site &op) {
    for (const char *name : names)
      op.node.attributes[name] = IntArray{op.take(1).asInts()};
  };
}
Edit asList(const char *name) {
  return [=](Site &op) {
    AttributeList list;
    for (int64_t value : op.node.integers(name))
      list.emplace_back(Number::ofInt(value));
    op.node.attributes[name] = list;
  };
}
Edit asArray(const char *name, Element element = Element::I64) {
  return [=](Site &op) { op.node.attributes[name] = IntArray{op.node.integers(name), element}; };
}
Edit retyped(const char *name, Element element) {
  return [=](Site &op) {
    if (op.node.get<Number>(name))
      op.node.attributes[name] = Number::ofInt(op.node.integer(name), element);
  };
}

void lacking(Site &op) { throw Lacks{op.node.name}; }

void enumsAsStrings(Site &op) {
  for (auto &[name, attribute] : op.node.attributes)
    if (llvm::is_contained({"nan_mode", "mode", "rounding_mode"}, name))
      attribute = Attribute::string(attribute.word());
}

void withoutZeroPoints(Site &op) {
  for (int i = 0; i < 2; ++i)
    if (op.take(op.node.operands.size() - 1).bits.front() != 0)
      op.lack("a zero point");
}

void withoutAccumulator(Site &op) {
  if (op.remove("acc_type").word() != nameOf(op.function.types[op.node.results[0]].element) &&
      op.function.types[op.node.results[0]].element == Element::F16)
    op.lack("a wider accumulator");
}

void clampBounds(Site &op) {
  for (std::string end : {"min", "max"}) {
    Number bound = *op.remove((end + "_val").c_str()).as<Number>();
    bool real = isFloat(bound.element);
    op.node.attributes[end + "_int"] = Number::ofInt(real ? 0 : bound.asInt());
    op.node.attributes[end + "_fp"] = real ? bound : Number::ofFloat(0, Element::F32);
  }
}

void clampBoundsInF32(Site &op) {
  for (const char *name : {"min_fp", "max_fp"}) {
    Number &bound = *op.node.get<Number>(name);
    if (bound.element == Element::F64)
      op.lack("f64");
    bound = Number::ofFloat(bound.asFloat(), Element::F32);
  }
}

void rescaleAttributes(Site &op) {
  if (op.node.integer("input_unsigned") != 0 || op.node.integer("output_unsigned") != 0)
    op.lack("unsigned values");
  Attributes &attributes = op.node.attributes;
  attributes["multiplier"] = IntArray{op.take(1).asInts(), Element::I32};
  attributes["shift"] = IntArray{op.take(1).asInts(), Element::I8};
  for (const char *name : {"input_zp", "output_zp"})
    attributes[name] = Number::ofInt(op.take(1).at(0).asInt(), Element::I32);
  attributes["double_round"] = Number::ofBool(op.remove("rounding_mode").word() == "DOUBLE_ROUND");
}

void permutationOperand(Site &op) {
  op.append(Tensor::ofInts(op.node.integers("perms"), Element::I32));
  op.remove("perms");
}

void outputShape(Site &op) {
  op.node.attributes["out_shape"] = IntArray{op.function.types[op.node.results[0]].shape};
}

void scalarPadValue(Site &op) { op.append(Tensor::splat(op.take(2).at(0), {})); }

void paddingPairs(Site &op) {
  ValueId value = op.node.operands.pop_back_val();
  Tensor padding = Tensor::ofInts(op.take(1).asInts(), Element::I32);
  padding.shape = {padding.shape[0] / 2, 2};
  op.append(padding);
  op.node.operands.push_back(value);
}

void optionalShift(Site &op) {
  if (Tensor shift = op.take(2); shift.bits.front() != 0)
    op.append(shift);
}

void shiftAttribute(Site &op) { op.node.attributes["shift"] = op.take(2).at(0); }

void withoutFloatExtrema(Site &op) {
  if (op.node.word("kind").ends_with("f"))
    op.lack("this kind");
}

void withoutFloats(Site &op) {
  if (isFloat(op.function.types[op.node.operands.front()].element))
    op.lack("floats");
}

void pdlHandles(Site &op) { llvm::fill(op.function.types, Type::opaque("!pdl.operation")); }

void multiReductionInThreeParts(Site &op) {
  const std::string prefix = "transform.apply_patterns.vector.";
  for (const char *part : {"reorder_and_expand_multi_reduction_dims", "multi_reduction_flattening"})
    op.before.emplace_back(op.node).name = prefix + part;
  op.node.name = prefix + "multi_reduction_unrolling";
}

void emptyFourthSegment(Site &op) {
  if (auto *segments = op.node.get<IntArray>("operandSegmentSizes"))
    segments->values.push_back(0);
}

/// For a row that applies to every release from its first on.
constexpr int kNoEnd = INT_MAX;

struct OpDifference {
  /// The row applies to the releases from `from`, and before `before`.
  int before;
  /// Names as the rows above have left them. One may end in `*`.
  std::vector<std::string> ops;
  std::vector<Edit> edits;
  int from = 0;
};

const std::vector<OpDifference> &opDifferences() {
  const std::vector<std::string> convolutions = {"tosa.conv*", "tosa.depthwise_conv2d",
                                                 "tosa.transpose_conv2d"};
  static const std::vector<OpDifference> table = {
      {kNoEnd,
       {"transform.apply_patterns.vector.lower_multi_reduction"},
       {multiReductionInThreeParts},
       23},
      {kNoEnd, {"transform.structured.fuse"}, {emptyFourthSegment}, 23},
      {kNoEnd,
       {"linalg.abs",   "linalg.add",    "linalg.ceil", "linalg.div*",       "linalg.erf",
        "linalg.exp",   "linalg.floor",  "linalg.log",  "linalg.max",        "linalg.min",
        "linalg.mul",   "linalg.negf",   "linalg.powf", "linalg.reciprocal", "linalg.round",
        "linalg.rsqrt", "linalg.select", "linalg.sqrt", "linalg.square",     "linalg.sub",
        "linalg.tanh"},
       {lacking},
       24},

      {22, {"tosa.*"}, {enumsAsStrings}},
      {22,
       {"transform.structured.fuse"},
       {renamed("static_tile_sizes", "tile_sizes"), asList("tile_sizes"), without("use_forall"),
        without("apply_cleanup"), dropped("operandSegmentSizes")}},
      {22, {"transform.*"}, {without("fold_type_extensions_into_contract")}},

      {21, {"tosa.const", "tosa.const_shape"}, {renamed("values", "value")}},
      {21, convolutions, {withoutZeroPoints}},
      {21, {"tosa.matmul", "tosa.avg_pool2d", "tosa.negate"}, {withoutZeroPoints}},
      {21, {"tosa.transpose_conv2d"}, {outputShape}},
      {21, {"tosa.clamp"}, {clampBounds}},
      {21, {"tosa.intdiv"}, {named("tosa.int_div")}},
      {21, {"tosa.reduce_product"}, {named("tosa.reduce_prod")}},
      {21, {"tosa.reshape"}, {asArrays({"new_shape"})}},
      {21, {"tosa.slice"}, {asArrays({"start", "size"})}},
      {21, {"tosa.resize"}, {asArrays({"scale", "offset", "border"})}},
      {21, {"tosa.transpose"}, {permutationOperand}},
      {21, {"tosa.rescale"}, {rescaleAttributes}},
      {21, {"tosa.pad"}, {scalarPadValue}},
      {21, {"tosa.mul"}, {optionalShift}, 20},
      {21, {"transform.structured.tile_reduction_using_for"}, {asArray("tile_sizes")}},

      {20, {"tosa.*"}, {without("nan_mode", "PROPAGATE")}},
      // Before `nan_mode`, TOSA did not say how `argmax` orders a NaN.
      {20, {"tosa.argmax"}, {withoutFloats}},
      {20, convolutions, {withoutAccumulator}},
      {20, {"tosa.mul"}, {shiftAttribute}},
      {20, {"tosa.pad"}, {paddingPairs}},
      {20, {"tosa.tile"}, {asArrays({"multiples"})}},
      {20, {"transform.structured.split"}, {lacking}},
      {20, {"vector.multi_reduction"}, {asList("reduction_dims")}},
      {20, {"vector.constant_mask"}, {asList("mask_dim_sizes")}},
      {20, {"transform.structured.pad"}, {renamed("nofold_flags", "pack_paddings")}},

      {19, {"*"}, {renamed("operandSegmentSizes", "operand_segment_sizes")}},
      {19, {"tosa.*"}, {retyped("axis", Element::I64), dropped("local_bound")}},
      {19, {"tosa.mul"}, {retyped("shift", Element::I32)}},
      {19, {"tosa.rescale"}, {asArray("shift", Element::I32)}},
      {19, {"tosa.clamp"}, {clampBoundsInF32}},
      {19, {"tosa.int_div"}, {named("tosa.div")}},
      {19, {"arith.maximumf"}, {named("arith.maxf")}},
      {19, {"arith.minimumf"}, {named("arith.minf")}},
      {19, {"arith.maxnumf", "arith.minnumf", "tosa.sin", "tosa.cos"}, {lacking}},
      {19, {"vector.*"}, {withoutFloatExtrema}},

      // Release 17 has no pass that runs a script, outside its tests.
      {19, {"transform.*"}, {lacking}, 17},
      {17, {"linalg.softmax", "tosa.erf", "tosa.fft2d"}, {lacking}},
      {17, {"tosa.avg_pool2d"}, {withoutAccumulator}},
      {17,
       {"transform.apply_patterns", "transform.structured.vectorize*", "transform.structured.pad",
        "transform.structured.specialize", "transform.structured.tile_using_forall",
        "transform.structured.tile_reduction_using_forall"},
       {lacking}},
      {17, {"transform.*"}, {pdlHandles}},
      {17,
       {"transform.structured.tile_using_for"},
       {dropped("scalable_sizes"), named("transform.structured.tile")}},
      {17,
       {"transform.structured.tile_reduction_using_for"},
       {named("transform.structured.tile_reduction_using_scf")}},
  };
  return table;
}

/// In the releases before `before`, `pattern` is written as `replacement`. A null replacement means
/// that those releases lack the pass or option. (`kNewerWords` rewrites in the other direction.)
struct TextDifference {
  int before;
  const char *pattern;
  const char *replacement;
};

constexpr std::array<TextDifference, 15> kPassDifferences = {{
    {22, "math-expand-ops", nullptr},
    {20, "tosa-reduce-transposes|math-extend-to-supported-types", nullptr},
    {19, "linalg-specialize-generic-ops|buffer-deallocation-pipeline", nullptr},
    {19, "aggressive-reduce-constant|prefer-conv2d-kernel-layout-hwcf|peel-front|inner-reduction",
     nullptr},
    {17, "arith-emulate-unsupported-floats|include-bf16", nullptr},
    {20, " buffer-alignment=0", ""},
    {19, "bottom-up-from-terminators", nullptr},
    {19, "allow-return-allocs-from-loops", "allow-return-allocs create-deallocs=0"},
    {19, "^one-shot-bufferize", "empty-tensor-to-alloc-tensor,one-shot-bufferize"},
    {19, "^convert-linalg-to-(parallel-)?loops", "func.func(\\0)"},
    {19, "^func.func\\(lower-vector-multi-reduction\\)", ""},
    {19, "^bufferization-lower-deallocations", ""},
    {19, "^convert-to-llvm",
     "convert-math-to-llvm,convert-index-to-llvm,convert-arith-to-llvm,finalize-memref-to-llvm,"
     "convert-func-to-llvm"},
    {17, "finalize-memref-to-llvm", "convert-memref-to-llvm"},
    {17, "^transform-interpreter",
     "test-transform-dialect-interpreter,test-transform-dialect-erase-schedule"},
}};

/// From an older release's words to the newest's.
constexpr std::array<TextDifference, 9> kNewerWords = {{
    {24, "#index<cmp_predicate ([a-z]+)>", "#index.cmp_predicate<\\1>"},
    {22, "nan_mode = \"([A-Z]+)\"", "nan_mode = #tosa.nan_mode<\\1>"},
    {22, "rounding_mode = \"([A-Z_]+)\"", "rounding_mode = #tosa.rounding_mode<\\1>"},
    {22, "mode = \"(BILINEAR|NEAREST_NEIGHBOR)\"", "mode = #tosa.resize_mode<\\1>"},
    {21, "(\"tosa.const\"\\(\\) <?\\{)value =", "\\1values ="},
    {21, "(tosa.const_shape +\\{)value =", "\\1values ="},
    {19, "arith.maxf", "arith.maximumf"},
    {19, "arith.minf", "arith.minimumf"},
    {19, "operand_segment_sizes", "operandSegmentSizes"},
}};

constexpr std::array<TextDifference, 2> kOlderWords = {{
    {24, "#index.cmp_predicate<([a-z]+)>", "#index<cmp_predicate \\1>"},
    {22, "mode = (#tosa.[a-z_]+<)?([A-Z_]+)>?([,}])", "mode = \"\\2\"\\3"},
}};

void respellBlock(Function &function, Block &block, int release) {
  for (size_t i = 0; i < block.nodes.size(); ++i) {
    Site site{function, block.nodes[i], {}};
    for (const OpDifference &row : opDifferences())
      if (release >= row.from && release < row.before && matchesAny(row.ops, site.node.name))
        for (const Edit &edit : row.edits)
          edit(site);
    for (Block &region : site.node.regions)
      respellBlock(function, region, release);
    block.nodes.insert(block.nodes.begin() + i, site.before.begin(), site.before.end());
    i += site.before.size();
  }
  for (Block &later : block.laterBlocks)
    respellBlock(function, later, release);
}

llvm::Error lackOf(int release, const std::string &what) {
  return llvm::createStringError("MLIR " + llvm::Twine(release) + " has no " + what);
}

} // namespace

llvm::Expected<Case> respellOps(Case testCase, int release) {
  if (release == kCaseRelease)
    return testCase;
  try {
    for (Function &function :
         llvm::concat<Function>(llvm::MutableArrayRef(testCase.function), testCase.callees)) {
      respellBlock(function, function.body, release);
      // Erase the constants that are now unused: shapes and zero points that became attributes.
      llvm::erase_if(function.body.nodes, [&, old = function.body](const Node &node) {
        return release < kCaseRelease && node.isConstant() &&
               countUses(old, node.results.front()) == 0;
      });
    }
  } catch (const Lacks &lacks) {
    return lackOf(release, lacks.what);
  }
  return testCase;
}

bool hasForm(const Function &function, const Node &node, int release) {
  if (release == kCaseRelease)
    return true;
  Function copy = function;
  Block alone{{}, {node}};
  try {
    respellBlock(copy, alone, release);
    return true;
  } catch (const Lacks &) {
    return false;
  }
}

llvm::Expected<Step> respell(Step step, int release) {
  for (const TextDifference &row : kPassDifferences)
    if (SmallVector<StringRef> found;
        release < row.before && llvm::Regex(row.pattern).match(step.pass, &found)) {
      if (!row.replacement)
        return lackOf(release, found.front().str());
      step.pass = llvm::Regex(row.pattern).sub(row.replacement, step.pass);
    }
  try {
    if (step.script && release != kCaseRelease)
      respellBlock(*step.script, step.script->body, release);
  } catch (const Lacks &lacks) {
    return lackOf(release, lacks.what);
  }
  return step;
}

std::string respellText(std::string text, int from, int to) {
  for (const TextDifference &row :
       from < to ? ArrayRef<TextDifference>(kNewerWords) : ArrayRef<TextDifference>(kOlderWords))
    if (std::min(from, to) < row.before && row.before <= std::max(from, to))
      for (llvm::Regex pattern(row.pattern); pattern.match(text);)
        text = pattern.sub(row.replacement, text);
  return text;
}

} // namespace plumb
