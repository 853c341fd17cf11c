#include "generators/Schedules.h"

#include "generators/ProgramFacts.h"
#include "generators/Transforms.h"
#include "oracles/Interpreter.h"
#include "oracles/SchedulePreconditions.h"
#include "program/Finishing.h"
#include "program/SpirvEnvironment.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

using llvm::formatv;

/// Of the programs for Vulkan.
constexpr double kOpenCLShare = 0.15;

/// A pass, and whether the IR should by now hold something for it to change.
struct Option {
  std::string pass;
  bool applies = true;
  double weight = 1;
};

/// Goes down the levels of the lowering, and at each may add steps or stop.
class ScheduleDrawer : ProgramFacts {
public:
  ScheduleDrawer(Random &random, Case &testCase)
      : ProgramFacts(testCase.function), random(random), testCase(testCase),
        function(testCase.function), hasVectors(has("vector.")) {}

  void draw() {
    bool fromTosa = has("tosa.");
    if (fromTosa) {
      // First, because canonicalization would leave them nothing to do.
      addSome(0.7, {{"func.func(tosa-reduce-transposes)",
                     !hasDynamicSize && hasCancellingTransposes()}});
      addSome(0.1, {{"cse", hasEqualConstants()}});
      addSome(0.6, tosaPasses());
      if (random.chance(0.55) && onCpu())
        return;
      addFinishing([](StringRef pass) { return pass.contains("tosa"); });
    }
    if (has("linalg.softmax")) {
      // The first of these leaves the others nothing to do.
      if (asksResultSize() && random.chance(0.7))
        addPass(random.pick({"resolve-shaped-type-result-dims",
                             "resolve-ranked-shaped-type-result-dims", "canonicalize"}));
      if (random.chance(0.3))
        addScript(sourceSubject("linalg.softmax"));
      testCase.steps.push_back(decomposeSoftmaxStep());
    }
    bool derived = fromTosa || has("linalg.softmax");
    if (hasTensors && random.chance(derived ? 0.35 : 0.65))
      addScript(derived ? derivedSubject() : sourceSubject(""));
    addSome(0.15, {{"cse", hasDynamicSize && hasLoops}});
    addSome(transformed ? 0.35 : 0.75, tensorPasses(derived));
    if (!onCpu())
      return drawGpuSteps();
    if (hasVectors && random.chance(0.7))
      testCase.steps.push_back(
          random.chance(0.6)
              ? drawVectorPatterns(random)
              : Step::ofPass(
                    "func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction})"));
    addSome(0.6, {{"eliminate-empty-tensors", concatenatesResult()}});
    if (hasTensors && random.chance(isOneLoopNest() ? 0.6 : 0.3))
      drawBufferSteps();
  }

private:
  bool onCpu() const { return testCase.target == Target::Cpu; }

  std::string flag(StringRef option, double probability = 0.4) {
    return random.chance(probability) ? option.str() : "";
  }

  /// With `probability`, one to three of the options that apply.
  void addSome(double probability, std::vector<Option> options) {
    for (int64_t left = random.chance(probability) ? random.pick({1, 1, 2, 3}) : 0; left > 0;
         --left)
      if (std::optional<size_t> chosen = random.weighted(
              options, [](const Option &option) { return option.applies ? option.weight : 0; })) {
        addPass(options[*chosen].pass);
        options[*chosen].applies = false;
      }
  }

  void addPass(std::string pass) {
    if (size_t braces = pass.find("{}"); braces != std::string::npos)
      pass.erase(braces, 2);
    llvm::append_range(testCase.steps, llvm::cantFail(splitPipeline(pass)));
  }

  /// Adds the finishing steps that `wanted` picks, if the source needs them.
  void addFinishing(llvm::function_ref<bool(StringRef pass)> wanted) {
    bool emitsConstants = count("tosa.const") > 0 || hasAny({"tosa.rescale", "tosa.avg_pool2d"});
    for (const FinishingStep &finishing : finishingSteps()) {
      StringRef pass = finishing.step.pass;
      // Other TOSA lowerings emit reshapes, pads and transposes of their own.
      bool needed =
          llvm::any_of(finishing.triggers, [&](StringRef trigger) { return has(trigger); }) ||
          (pass.contains("tosa-to-tensor") &&
           hasAny({"tosa.tile", "tosa.transpose_conv2d", "tosa.depthwise"}));
      if (wanted(pass) && needed && (emitsConstants || !pass.contains("tosa-to-arith")))
        testCase.steps.push_back(finishing.step);
    }
  }

  std::vector<Option> tosaPasses() {
    bool decomposes = has("tosa.transpose_conv2d") || has("tosa.depthwise_conv2d");
    return {
        {"canonicalize", true, 4},
        {"sccp", has("tosa.const"), 0.4},
        {formatv("func.func(tosa-layerwise-constant-fold{{{0}})",
                 flag("aggressive-reduce-constant")),
         hasOnConstant({"tosa.reduce_", "tosa.transpose", "tosa.reciprocal"}), 6},
        {"func.func(tosa-infer-shapes)", hasLooseResult(), 3},
        {"func.func(tosa-optional-decompositions)", decomposes, 5},
        {"func.func(tosa-to-linalg-named{prefer-conv2d-kernel-layout-hwcf=true})",
         has("tosa.conv2d") && !decomposes, 2},
    };
  }

  std::vector<Option> tensorPasses(bool derived) {
    bool named = hasAny({"linalg.reduce", "linalg.fill", "linalg.matmul", "linalg.batch_matmul",
                         "linalg.softmax", "tosa.reduce_", "tosa.transpose", "tosa.matmul"});
    bool contracts = hasContraction();
    bool structured = hasTensors && !hasVectors;
    bool expandsArith =
        hasAny({"arith.max", "arith.min", "arith.ceildiv", "arith.floordiv", "tosa.reduce_m",
                "tosa.max", "tosa.min", "tosa.clamp", "linalg.softmax"});
    bool expandsMath = hasAny({"math.tanh", "math.ceil", "math.round", "math.exp2", "math.fma",
                               "math.powf", "math.ctlz", "math.rsqrt", "tosa.tanh", "tosa.ceil",
                               "tosa.pow", "tosa.clz", "tosa.rsqrt"});
    bool halves = !(elements & ElementSet{Element::F16, Element::BF16}).empty();
    return {
        {"canonicalize", derived || transformed || has("arith.constant"), 3},
        {"func.func(linalg-generalize-named-ops)", named && structured},
        {"linalg-specialize-generic-ops", structured && (contracts || derived),
         contracts ? 8.0 : 1.0},
        {"linalg-fuse-elementwise-ops", structured && (derived || count("linalg.generic") > 1),
         2.5},
        {formatv("linalg-fold-unit-extent-dims{{{0}}", flag("use-rank-reducing-slices")),
         structured && hasUnitDimension, 2.5},
        {"resolve-shaped-type-result-dims",
         asksResultSize() || (hasDynamicSize && has("tosa.") && opNames(function).size() > 3)},
        {"func.func(scf-for-loop-peeling{" + flag("peel-front", 0.25) + "})", hasLoops, 3},
        {"func.func(scf-for-loop-canonicalization)", hasLoops && !has("tosa.")},
        {"loop-invariant-code-motion", hasLoops && hasDynamicSize && largestRank > 1},
        {"arith-expand{" + flag("include-bf16") + "}", expandsArith, 2.5},
        {"math-expand-ops", expandsMath, 6},
        {"math-extend-to-supported-types", halves && hasAny({"math.", "linalg.softmax"}), 2},
        {"arith-emulate-unsupported-floats{source-types=bf16,f16 target-type=f32}", halves, 1.5},
        {"int-range-optimizations", has("tosa.") && hasDynamicSize && opNames(function).size() > 4,
         2},
    };
  }

  void drawBufferSteps() {
    // With one `tensor.empty` for both, no allocation comes between two loops.
    bool fusesLoops =
        hasElementwiseChain() && !transformed && !has("linalg.") && random.chance(0.5);
    if (fusesLoops)
      addPass("cse");
    if (hasVectors)
      addPass("func.func(lower-vector-multi-reduction,lower-vector-mask)");
    addPass(
        formatv("one-shot-bufferize{{bufferize-function-boundaries allow-return-allocs-from-loops "
                "function-boundary-type-conversion={0} analysis-heuristic={1}{2}}",
                hasVectors || random.chance(0.5) ? "identity-layout-map" : "infer-layout-map",
                random.pick({"bottom-up", "top-down", "bottom-up-from-terminators"}),
                flag(" copy-before-write", 0.1)));
    addSome(0.3, {{"func.func(promote-buffers-to-stack{max-alloc-size-in-bytes=8192})",
                   !hasDynamicSize && has("linalg.softmax") && !hasLoops}});
    addSome(0.5, {{"buffer-deallocation-pipeline", true, 3},
                  {"canonicalize"},
                  {"fold-memref-alias-ops", hasLoops && hasVectors}});
    if (hasVectors)
      return;
    if (fusesLoops)
      return addPass("convert-linalg-to-parallel-loops,cse,scf-parallel-loop-fusion");
    int64_t loops = random.below(10);
    // Affine loops need bounds and indices that are valid at the function's top.
    if (loops < 4 && !hasLoops && !hasAny({"tosa.cond_if", "tosa.while_loop"})) {
      addPass("func.func(convert-linalg-to-affine-loops)");
      addSome(0.9, affinePasses());
    } else if (loops < 7) {
      addPass("convert-linalg-to-parallel-loops");
      addSome(0.7,
              {{formatv("scf-parallel-loop-tiling{{parallel-loop-tile-sizes={0},{1}{2}}",
                        random.between(1, 3), random.between(1, 3), flag(" no-min-max-bounds")),
                largestRank > 1, 2}});
    } else {
      addPass("convert-linalg-to-loops");
      addSome(0.8,
              {{"generate-runtime-verification"},
               {"fold-memref-alias-ops", hasLoops || has("tosa.slice") || has("tosa.reshape"), 3},
               {"canonicalize"},
               {"scf-for-to-while", largestRank > 0, 0.5}});
    }
  }

  /// Without these the harness makes one kernel, of one thread, of the whole function.
  void drawGpuSteps() {
    if (hasTensors && !hasVectors && !hasLoops && largestRank > 0 &&
        !hasAny({"tosa.cond_if", "tosa.while_loop", "tosa.scatter"}) && random.chance(0.25))
      addPass("one-shot-bufferize{bufferize-function-boundaries "
              "function-boundary-type-conversion=identity-layout-map},"
              "convert-linalg-to-parallel-loops,func.func(gpu-map-parallel-loops),"
              "convert-parallel-loops-to-gpu");
    SpirvEnvironment environment;
    environment.openCL = random.chance(kOpenCLShare);
    // Only what the program has a type for, and seldom 64 bits, which MLIR then refuses.
    using enum Element;
    std::array<ElementSet, kTypeCapabilities.size()> concerned = {
        {{I8, I1}, {I16}, {I64}, {F16}, {F64}, {I8, I1}, {I16, F16}}};
    if (!environment.openCL && random.chance(0.5))
      for (auto [capability, types] : llvm::zip(kTypeCapabilities, concerned))
        if (!(types & elements).empty() && random.chance(capability.ends_with("64") ? 0.1 : 0.6))
          environment.lacking.insert(capability.str());
    setEnvironment(testCase, environment);
  }

  std::vector<Option> affinePasses() {
    bool loops = largestRank > 0;
    auto onFunction = [](const std::string &pass) { return "func.func(" + pass + ")"; };
    return {
        {onFunction("affine-loop-fusion{" + flag("maximal") + "}"),
         opNames(function).size() > 3 && !hasDynamicSize && largestRank > 0, 4},
        {onFunction(formatv("affine-loop-tile{{tile-size={0}{1}}", random.between(2, 3),
                            flag(" separate"))),
         loops, 2},
        {onFunction(formatv("affine-loop-unroll{{unroll-factor={0}}", random.between(2, 3))),
         loops},
        {onFunction("affine-loop-unroll{unroll-factor=3},affine-scalrep"),
         accumulatesInInnerLoop() && !transformed, 2},
        {onFunction("affine-loop-invariant-code-motion"), rereadsInInnerLoop() && !transformed, 3},
        // It takes only a loop that is the function's first op.
        {onFunction("affine-loop-unroll-jam{unroll-jam-factor=2}"), isOneLoopNest() && !transformed,
         8},
        {onFunction("affine-loop-coalescing"), largestRank > 1},
        {onFunction("affine-parallelize{" + flag("parallel-reductions") + "}"), largestRank > 1},
        {onFunction(
             formatv("affine-super-vectorize{{virtual-vector-size={0}}", random.pick({2, 4}))),
         largestRank > 1},
    };
  }

  /// The greatest size of each dimension of `value`, over the runs.
  Shape largestShape(ValueId value) {
    if (references.empty())
      for (const Run &run : testCase.runs)
        references.push_back(evaluate(testCase, run));
    Shape largest;
    for (const Evaluation &reference : references)
      if (!reference.refusal && reference.frame.has(value)) {
        largest.resize(reference.frame[value].shape.size(), 0);
        for (auto [most, size] : llvm::zip(largest, reference.frame[value].shape))
          most = std::max(most, size);
      }
    return largest;
  }

  /// The op named `name` or, if that is empty, the structured op with most loops
  /// that reduce.
  std::optional<TransformSubject> sourceSubject(StringRef name) {
    std::optional<TransformSubject> best;
    for (const Node &node : function.body.ops()) {
      std::optional<LoopNest> nest = loopNestOf(function, node);
      if (name.empty() ? !nest || node.name == "linalg.fill" : node.name != name || count(name) > 1)
        continue;
      TransformSubject subject{node.name,
                               {},
                               function.types[node.operands.front()].shape,
                               largestShape(node.operands.front()),
                               &function,
                               &node};
      if (nest) {
        std::vector<Shape> declared;
        std::vector<Shape> largest;
        for (ValueId operand : node.operands) {
          declared.push_back(function.types[operand].shape);
          largest.push_back(largestShape(operand));
        }
        subject.isReduction = nest->isReduction;
        subject.sizes = nest->extents(declared);
        subject.largest = nest->extents(largest);
      } else {
        subject.isReduction.assign(subject.sizes.size(), false);
        subject.isReduction[node.integer("dimension")] = true;
      }
      if (!best || llvm::is_contained(subject.isReduction, true))
        best = subject;
    }
    return best;
  }

  /// The generic ops that lowering makes of one source op. A script matches all
  /// that have the same kinds of loops, so no size is known for sure.
  std::optional<TransformSubject> derivedSubject() {
    const Node &node = random.pick(function.body.ops());
    if (node.operands.empty() || !function.types[node.operands.front()].isTensor() ||
        has("tosa.argmax") || hasLoops)
      return std::nullopt;
    size_t rank = largestShape(node.operands.front()).size();
    TransformSubject subject{
        "linalg.generic", SmallVector<bool, 6>(rank, false), Shape(rank, kDynamic), {}};
    int64_t largest = 1;
    for (ValueId value = 0; value < function.types.size(); ++value)
      for (int64_t size : largestShape(value))
        largest = std::max(largest, size);
    subject.largest.assign(rank, largest);
    bool reduces = StringRef(node.name).starts_with("tosa.reduce_");
    if (reduces)
      addPass("func.func(linalg-generalize-named-ops)");
    if (reduces || (node.name == "linalg.softmax" && random.chance(0.6)))
      subject.isReduction[node.integer(reduces ? "axis" : "dimension")] = true;
    if (opNames(function).size() == 1 ||
        (node.name == "linalg.softmax" && count("linalg.softmax") == 1 && !has("tosa.")))
      subject.sizes = function.types[node.operands.front()].shape;
    return subject.sizes.size() == rank && rank > 0 ? std::optional(subject) : std::nullopt;
  }

  void addScript(std::optional<TransformSubject> subject) {
    if (subject)
      subject->target = testCase.target;
    std::optional<DrawnScript> script = subject ? drawScript(random, *subject) : std::nullopt;
    if (!script)
      return;
    // The match may take in other ops, for which a precondition fails.
    testCase.steps.push_back(std::move(script->step));
    if (llvm::any_of(references, [&](const Evaluation &reference) {
          return !reference.refusal && !brokenPrecondition(testCase, reference.frame).empty();
        })) {
      testCase.steps.pop_back();
      return;
    }
    transformed = true;
    hasLoops |= script->makesLoops;
    hasVectors |= script->makesVectors;
  }

  Random &random;
  Case &testCase;
  const Function &function;
  std::vector<Evaluation> references;
  bool hasVectors = false;
  bool hasLoops = false;
  bool transformed = false;
};

/// LLVM's O2 costs ten programs' time, and is not the subject.
constexpr double kOptimizedShare = 0.01;

} // namespace

void drawSchedule(Random &random, Case &testCase) {
  testCase.steps.clear();
  ScheduleDrawer(random, testCase).draw();
  testCase.optimize = random.chance(kOptimizedShare) && testCase.target == Target::Cpu;
}

} // namespace plumb
