#include "generators/Schedules.h"

#include "generators/PassTable.h"
#include "generators/PayloadOps.h"
#include "oracles/SchedulePreconditions.h"
#include "program/Finishing.h"
#include "program/SpirvEnvironment.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// The share of the programs for Vulkan that get an OpenCL environment.
constexpr double kOpenCLShare = 0.15;
/// The share of the small TOSA programs for the CPU whose drawn steps go on past the TOSA level.
/// TOSA has the most ops, and its own lowering has the most bugs.
constexpr double kPastTosaShare = 0.45;
/// The share falls with each op past so many, as the passes on loops take time in the square of a
/// program's size.
constexpr double kOpsOfSmallProgram = 3;
/// A script on the program's own ops knows their sizes, and so can do more than one on lowered ops.
constexpr double kScriptShare = 0.65;
constexpr double kScriptOnLoweredShare = 0.35;
constexpr double kScriptOnSoftmaxShare = 0.3;
/// Scales the weights of the passes after a script. Most of what they would find there, they also
/// find without the script.
constexpr double kWeightAfterScript = 0.6;
/// The other programs are bufferized by the finishing steps, with fixed options.
constexpr double kBufferizedShare = 0.33;

enum class Loops : uint8_t { Affine, Parallel, Sequential };

/// Goes down the levels of the lowering, and at each may add steps or stop.
class ScheduleDrawer {
public:
  ScheduleDrawer(Random &random, Case &testCase)
      : random(random), testCase(testCase), function(testCase.function) {
    walk(function.body, [&](const Node &node) {
      ops.push_back(node.name);
      for (ValueId operand : node.operands) {
        hasTensors |= function.types[operand].isTensor();
        elements = elements | ElementSet{function.types[operand].element};
      }
    });
  }

  void draw() {
    if (has("tosa.")) {
      offer({Level::Tosa});
      if (!random.chance(pastTosaShare()) && onCpu())
        return;
      lowerTosa();
    }
    if (has("linalg.softmax"))
      decomposeSoftmax();
    if (hasTensors)
      offer({Level::Tensors, Level::Arithmetic}, drawLinalgScript() ? kWeightAfterScript : 1);
    else
      offer({Level::Arithmetic});
    if (!onCpu())
      return drawGpuSteps();
    if (hasVectors() && random.chance(0.7))
      testCase.steps.push_back(
          random.chance(0.6)
              ? drawVectorPatterns(random)
              : Step::ofPass(
                    "func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction})"));
    if (!hasTensors || !random.chance(kBufferizedShare))
      return;
    // Vector ops have taken the place of the loops.
    if (hasVectors())
      return bufferize();
    drawLoops();
  }

private:
  bool onCpu() const { return testCase.target == Target::Cpu; }

  double pastTosaShare() const {
    auto size = llvm::count_if(
        ops, [](StringRef op) { return op != "func.return" && !op.starts_with("tosa.const"); });
    return kPastTosaShare * std::min(1.0, (kOpsOfSmallProgram + 1) / static_cast<double>(size + 1));
  }

  bool has(StringRef prefix) const {
    return llvm::any_of(ops, [&](StringRef op) { return op.starts_with(prefix); });
  }
  bool hasAny(ArrayRef<StringRef> prefixes) const {
    return llvm::any_of(prefixes, [&](StringRef prefix) { return has(prefix); });
  }
  bool hasVectors() const { return has("vector."); }
  bool hasControlFlow() const { return hasAny({"scf.", "tosa.cond_if", "tosa.while_loop"}); }

  /// The options are those of the pipeline's last pass.
  void add(StringRef pipeline, ArrayRef<std::vector<StringRef>> options = {}) {
    llvm::append_range(testCase.steps, llvm::cantFail(splitPipeline(pipeline)));
    std::vector<std::string> drawn;
    for (const std::vector<StringRef> &spellings : options)
      if (StringRef option = random.pick(spellings); !option.empty())
        drawn.push_back(option.str());
    if (!drawn.empty())
      testCase.steps.back() = testCase.steps.back().withOptions(drawn);
  }

  /// Adds each pass of these levels by its weight, in any order.
  void offer(std::initializer_list<Level> levels, double scale = 1) {
    std::vector<const PassRow *> chosen;
    for (const PassRow &row : passTable())
      if (llvm::is_contained(levels, row.level) &&
          random.chance(scale * (hasAny(row.favours) ? row.favouredWeight : row.weight)))
        chosen.push_back(&row);
    random.shuffle(chosen);
    for (const PassRow *row : chosen)
      add(row->pass, row->options);
  }

  void lowerTosa() {
    for (const FinishingStep &finishing : finishingSteps())
      // The lowering of any TOSA op may emit reshapes and pads, which no later level takes.
      if (StringRef pass = finishing.step.pass;
          pass.contains("tosa-to-tensor") || (pass.contains("tosa") && hasAny(finishing.triggers)))
        testCase.steps.push_back(finishing.step);
  }

  void decomposeSoftmax() {
    offer({Level::Softmax});
    if (random.chance(kScriptOnSoftmaxShare))
      addScript(softmaxPayload(function, references()));
    testCase.steps.push_back(decomposeSoftmaxStep());
  }

  /// Whether the schedule now has a script that transforms ops.
  bool drawLinalgScript() {
    if (!hasAny({"tosa.", "linalg.softmax"}))
      return random.chance(kScriptShare) && addScript(structuredPayload(function, references()));
    // The sizes of ops that a script has already tiled are not known.
    if (has("scf."))
      return true;
    if (!random.chance(kScriptOnLoweredShare))
      return false;
    const Node &source = function.body.ops()[random.below(function.body.ops().size())];
    std::optional<PayloadOp> payload = loweredPayload(random, function, source, references());
    // These lower to `linalg.reduce`, and the script matches `linalg.generic`.
    if (payload && StringRef(source.name).starts_with("tosa.reduce_"))
      add("func.func(linalg-generalize-named-ops)");
    return addScript(payload);
  }

  bool addScript(std::optional<PayloadOp> payload) {
    if (payload)
      payload->target = testCase.target;
    std::optional<DrawnScript> script = payload ? drawScript(random, *payload) : std::nullopt;
    if (!script)
      return false;
    // The match may take in other ops, for which a precondition fails.
    testCase.steps.push_back(std::move(script->step));
    if (llvm::any_of(references(), [&](const Evaluation &reference) {
          return !reference.refusal && !brokenPrecondition(testCase, reference.frame).empty();
        })) {
      testCase.steps.pop_back();
      return false;
    }
    if (script->makesLoops)
      ops.emplace_back("scf.");
    if (script->makesVectors)
      ops.emplace_back("vector.");
    return true;
  }

  void bufferize() {
    std::vector<StringRef> layouts = {"function-boundary-type-conversion=identity-layout-map"};
    // A vector transfer lowers only where its memref's innermost stride is known to be 1.
    if (hasVectors())
      add("func.func(lower-vector-multi-reduction,lower-vector-mask)");
    else
      layouts.emplace_back("function-boundary-type-conversion=infer-layout-map");
    add("one-shot-bufferize", {{"bufferize-function-boundaries"},
                               {"allow-return-allocs-from-loops"},
                               layouts,
                               {"analysis-heuristic=bottom-up", "analysis-heuristic=top-down",
                                "analysis-heuristic=bottom-up-from-terminators"},
                               {random.chance(0.1) ? "copy-before-write" : ""}});
    offer({Level::Allocations});
    offer({Level::Buffers});
  }

  void drawLoops() {
    using enum Loops;
    // Affine loops have the most passes.
    Loops kind = random.pick({Affine, Affine, Affine, Affine, Parallel, Parallel, Parallel,
                              Sequential, Sequential, Sequential});
    // An affine loop's bounds and indices must be valid symbols, which a value that is defined
    // inside other control flow is not.
    if (kind == Affine && hasControlFlow())
      kind = Parallel;
    if (kind == Parallel)
      offer({Level::TensorsForParallelLoops});
    bufferize();
    if (kind == Affine) {
      add("func.func(convert-linalg-to-affine-loops)");
      offer({Level::AffineLoops});
    } else if (kind == Parallel) {
      add("convert-linalg-to-parallel-loops");
      offer({Level::ParallelLoops});
    } else {
      add("convert-linalg-to-loops");
      offer({Level::SequentialLoops});
    }
  }

  /// Without these the harness makes one kernel, of one thread, of the whole function.
  void drawGpuSteps() {
    // The host launches kernels one after another, so none may be inside control flow.
    // `tosa.scatter` lowers to a loop.
    if (hasTensors && !hasVectors() && !hasControlFlow() && !has("tosa.scatter") &&
        random.chance(0.25))
      add("one-shot-bufferize{bufferize-function-boundaries "
          "function-boundary-type-conversion=identity-layout-map},"
          "convert-linalg-to-parallel-loops,func.func(gpu-map-parallel-loops),"
          "convert-parallel-loops-to-gpu");
    SpirvEnvironment environment;
    environment.openCL = random.chance(kOpenCLShare);
    // The environment lacks a capability only if the program has a type that needs it. It seldom
    // lacks one for 64 bits, because MLIR then refuses the program.
    std::array<ElementSet, kTypeCapabilities.size()> concerned = {{{Element::I8, Element::I1},
                                                                   {Element::I16},
                                                                   {Element::I64},
                                                                   {Element::F16},
                                                                   {Element::F64},
                                                                   {Element::I8, Element::I1},
                                                                   {Element::I16, Element::F16}}};
    if (!environment.openCL && random.chance(0.5))
      for (auto [capability, types] : llvm::zip(kTypeCapabilities, concerned))
        if (!(types & elements).empty() && random.chance(capability.ends_with("64") ? 0.1 : 0.6))
          environment.lacking.insert(capability.str());
    environment.subgroups = !environment.openCL && hasVectors() && random.chance(0.4);
    setEnvironment(testCase, environment);
  }

  /// The evaluation of each run, computed on first use: only scripts need the evaluations, and they
  /// cost as much as drawing the program did.
  ArrayRef<Evaluation> references() {
    if (evaluations.empty())
      for (const Run &run : testCase.runs)
        evaluations.push_back(evaluate(testCase, run));
    return evaluations;
  }

  Random &random;
  Case &testCase;
  const Function &function;
  /// The names of the program's ops, and the dialects that its scripts have brought in.
  std::vector<StringRef> ops;
  ElementSet elements;
  bool hasTensors = false;
  std::vector<Evaluation> evaluations;
};

} // namespace

void drawSchedule(Random &random, Case &testCase) {
  testCase.steps.clear();
  testCase.optimize = false;
  ScheduleDrawer(random, testCase).draw();
}

} // namespace plumb
