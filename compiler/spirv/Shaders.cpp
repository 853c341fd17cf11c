#include "compiler/spirv/Shaders.h"

#include "compiler/Compiler.h"
#include "compiler/spirv/DriverGuards.h"
#include "compiler/spirv/OpenCL.h"

#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Target/SPIRV/Serialization.h"

#include <cmath>

namespace plumb {
namespace {

using namespace mlir;

/// GLSL.std.450 leaves open which operand `FMax` and `FMin` give if one is NaN or both are zeros.
/// Between them, these two take each operand in each of those cases.
enum class Extremum : uint8_t { KeepsNaN, DropsNaN };

bool isOpenExtremum(Operation *op) { return isa<spirv::GLFMaxOp, spirv::GLFMinOp>(op); }

/// OpenCL.std's `fmax` and `fmin` must drop a NaN. Only the sign of a zero is left open.
bool isOpenCLExtremum(Operation *op) { return isa<spirv::CLFMaxOp, spirv::CLFMinOp>(op); }

bool contains(Operation *root, bool (*test)(Operation *)) {
  return root->walk([&](Operation *op) { return WalkResult(failure(test(op))); }).wasInterrupted();
}

/// Vulkan does not hold these functions to IEEE 754 at NaN, an infinity or a zero, or outside their
/// domain. No lowering is to blame for that, so there they are given IEEE's values.
struct Function {
  StringRef op;
  double (*reference)(double);
  bool needsPositive = false;
};

constexpr std::array<Function, 10> kFunctions = {
    {{"spirv.GL.Exp", exp},
     {"spirv.GL.Exp2", exp2},
     {"spirv.GL.Log", log, true},
     {"spirv.GL.Log2", log2, true},
     {"spirv.GL.Sqrt", sqrt, true},
     {"spirv.GL.InverseSqrt", [](double x) { return 1 / sqrt(x); }, true},
     {"spirv.GL.Sin", sin},
     {"spirv.GL.Cos", cos},
     {"spirv.GL.Tanh", tanh},
     {"spirv.GL.Atan", atan}}};

/// `SignedZeroInfNanPreserve` does not cover these either.
bool isExactFunction(Operation *op) {
  return isa<spirv::GLFloorOp, spirv::GLCeilOp, spirv::GLRoundEvenOp, spirv::GLFAbsOp,
             spirv::GLFmaOp>(op);
}

/// Writes ops on floats of one type, after the op that they replace.
class FloatWriter {
public:
  explicit FloatWriter(Operation *op)
      : builder(op->getLoc(), op->getContext()), type(op->getResult(0).getType()) {
    builder.setInsertionPointAfter(op);
  }

  Value extremum(Operation *op, Extremum behaviour) {
    Value x = op->getOperand(0);
    Value y = op->getOperand(1);
    bool dropsNaN = behaviour == Extremum::DropsNaN || isOpenCLExtremum(op);
    auto [low, high] =
        isa<spirv::GLFMaxOp, spirv::CLFMaxOp>(op) ? std::pair(x, y) : std::pair(y, x);
    Value ordered = select(behaviour == Extremum::KeepsNaN
                               ? Value(spirv::FOrdLessThanOp::create(builder, low, high))
                               : spirv::FOrdLessThanEqualOp::create(builder, low, high),
                           y, x);
    return select(isNaN(dropsNaN ? x : y), y, ordered);
  }

  Value pinned(const Function &function, Value x, Value result) {
    if (function.needsPositive)
      result =
          select(spirv::FOrdLessThanOp::create(builder, x, constant(0)), constant(NAN), result);
    for (double special : {HUGE_VAL, -HUGE_VAL})
      result = select(equals(x, special), constant(function.reference(special)), result);
    // Treat a subnormal as zero. A driver may flush it or compute with it, but some do neither.
    double normal = APFloat::getSmallestNormalized(
                        cast<FloatType>(getElementTypeOrSelf(type)).getFloatSemantics())
                        .convertToDouble();
    result = select(spirv::FOrdLessThanOp::create(builder, spirv::GLFAbsOp::create(builder, x),
                                                  constant(normal)),
                    constant(function.reference(0)), result);
    // An odd function keeps the sign of a zero, or of the infinity that it makes of it.
    double atZero = function.reference(0);
    Value zero = atZero == 0 ? x
                 : atZero == -function.reference(-0.0)
                     ? Value(spirv::FDivOp::create(builder, constant(1), x))
                     : constant(atZero);
    return select(isNaN(x), x, select(equals(x, 0), zero, result));
  }

  /// For an op of `isExactFunction`.
  Value pinnedExactly(Operation *op) {
    Value result = op->getResult(0);
    if (isa<spirv::GLFmaOp>(op)) {
      Value product = unfused<spirv::FMulOp>(op->getOperand(0), op->getOperand(1));
      Value sum = unfused<spirv::FAddOp>(product, op->getOperand(2));
      return select(isOrdinary(sum), result, sum);
    }
    Value x = op->getOperand(0);
    if (isa<spirv::GLFAbsOp>(op))
      return select(isOrdinary(x), result, unfused<spirv::FMulOp>(x, x));
    // A zero has the operand's sign. The sum flushes a subnormal if the comparison did.
    Value zero =
        select(spirv::FOrdLessThanOp::create(builder, x, constant(0)), constant(-0.0), constant(0));
    return select(isOrdinary(x), select(equals(result, 0), zero, result),
                  unfused<spirv::FAddOp>(x, x));
  }

private:
  template <typename Op>
  Value unfused(Value a, Value b) {
    Op op = Op::create(builder, a, b);
    op->setAttr("no_contraction", builder.getUnitAttr());
    return op;
  }
  /// Neither NaN, nor infinite, nor zero.
  Value isOrdinary(Value x) {
    return spirv::LogicalAndOp::create(
        builder, spirv::FOrdNotEqualOp::create(builder, x, constant(0)),
        spirv::LogicalNotOp::create(builder, spirv::IsInfOp::create(builder, x)));
  }
  Value constant(double value) {
    TypedAttr scalar = builder.getFloatAttr(getElementTypeOrSelf(type), value);
    auto vector = dyn_cast<VectorType>(type);
    return spirv::ConstantOp::create(
        builder, type, vector ? DenseElementsAttr::get(vector, scalar) : mlir::Attribute(scalar));
  }
  Value isNaN(Value x) { return spirv::IsNanOp::create(builder, x); }
  Value equals(Value x, double value) {
    return spirv::FOrdEqualOp::create(builder, x, constant(value));
  }
  Value select(Value test, Value a, Value b) {
    return spirv::SelectOp::create(builder, test, a, b);
  }

  ImplicitLocOpBuilder builder;
  mlir::Type type;
};

void settleOpenResults(spirv::ModuleOp module, Extremum behaviour) {
  SmallVector<Operation *> ops;
  module.walk([&](Operation *op) { ops.push_back(op); });
  for (Operation *op : ops) {
    const auto *function = llvm::find_if(
        kFunctions, [&](const Function &each) { return each.op == op->getName().getStringRef(); });
    if (isOpenExtremum(op) || isOpenCLExtremum(op)) {
      op->getResult(0).replaceAllUsesWith(FloatWriter(op).extremum(op, behaviour));
      op->erase();
    } else if (function != kFunctions.end() || isExactFunction(op)) {
      SmallVector<OpOperand *> uses(llvm::make_pointer_range(op->getUses()));
      Value result = isExactFunction(op)
                         ? FloatWriter(op).pinnedExactly(op)
                         : FloatWriter(op).pinned(*function, op->getOperand(0), op->getResult(0));
      for (OpOperand *use : uses)
        use->set(result);
    }
  }
}

SpirvBinary serialize(spirv::ModuleOp module) {
  SmallVector<uint32_t> words;
  return succeeded(spirv::serialize(module, words)) ? SpirvBinary(words.begin(), words.end())
                                                    : SpirvBinary();
}

} // namespace

std::vector<std::string> behavioursOf(ModuleOp module) {
  if (contains(module, isOpenExtremum))
    return {"spirv.GL.FMax and FMin may give either operand for a NaN or two zeros; here they "
            "keep a NaN, and the first zero",
            "spirv.GL.FMax and FMin may give either operand for a NaN or two zeros; here they "
            "drop a NaN, and keep the second zero"};
  std::string standIn = "the OpenCL kernel ran as a Vulkan shader, with each spirv.CL op given its "
                        "specified meaning";
  if (contains(module, isOpenCLExtremum))
    return {standIn + "; fmax and fmin drop a NaN, and here keep the first of two zeros",
            standIn + "; fmax and fmin drop a NaN, and here keep the second of two zeros"};
  return {contains(module, isOpenCLModule) ? standIn : ""};
}

std::optional<Kernel> exportKernel(ModuleOp module, StringRef gpuModule, StringRef name) {
  spirv::ModuleOp source;
  module.walk([&](spirv::EntryPointOp entry) {
    auto parent = entry->getParentOfType<spirv::ModuleOp>();
    if (entry.getFn() == name && parent.getName() == ("__spv__" + gpuModule).str())
      source = parent;
  });
  if (!source || !source.getVceTriple())
    return std::nullopt;
  // Only serializing `source` is MLIR's work on the steps' output, so only a crash in that is a
  // finding. The rest of this function works on the harness's own copies.
  Stage outer = std::exchange(currentProgress().stage, Stage::InBackend);
  Kernel kernel{name.str(), serialize(source), isOpenCLModule(source)};
  currentProgress().stage = outer;
  bool isOpen = contains(source, isOpenExtremum) || contains(source, isOpenCLExtremum);
  for (Extremum behaviour : {Extremum::KeepsNaN, Extremum::DropsNaN}) {
    OwningOpRef<spirv::ModuleOp> shader = source.clone();
    kernel.obstacle = kernel.isOpenCL ? restateAsShader(*shader) : "";
    if (kernel.binary.empty() || !kernel.obstacle.empty())
      break;
    guardAgainstDriver(*shader);
    settleOpenResults(*shader, behaviour);
    kernel.shaders.push_back(serialize(*shader));
    if (!isOpen)
      break;
  }
  return kernel;
}

} // namespace plumb
