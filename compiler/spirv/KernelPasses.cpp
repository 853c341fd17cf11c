#include "compiler/spirv/KernelPasses.h"

#include "compiler/spirv/Subgroups.h"
#include "compiler/spirv/WideVectors.h"
#include "program/SpirvEnvironment.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SPIRV/IR/TargetAndABI.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassRegistry.h"

namespace plumb {
namespace {

using namespace mlir;

void updateSignature(func::FuncOp function) {
  function.setType(FunctionType::get(function.getContext(), function.front().getArgumentTypes(),
                                     function.front().getTerminator()->getOperandTypes()));
}

/// Gives each argument the static type that it has in this run, behind a cast.
LogicalResult specialize(func::FuncOp function) {
  OpBuilder builder(function.getBody());
  auto shapes = function->getAttrOfType<ArrayAttr>(kShapesAttribute);
  for (auto [argument, shape] :
       llvm::zip(function.getArguments(), shapes.getAsRange<DenseI64ArrayAttr>())) {
    auto type = dyn_cast<ShapedType>(argument.getType());
    if (!type || isa<VectorType>(type))
      continue;
    bool isTensor = isa<TensorType>(type);
    argument.setType(isTensor ? mlir::Type(RankedTensorType::get(shape, type.getElementType()))
                              : MemRefType::get(shape.asArrayRef(), type.getElementType()));
    Operation *cast = builder.create(
        function.getLoc(), builder.getStringAttr(isTensor ? "tensor.cast" : "memref.cast"),
        argument, mlir::Type(type));
    argument.replaceAllUsesExcept(cast->getResult(0), cast);
  }
  updateSignature(function);
  return success();
}

/// The buffer for a scalar or a vector.
MemRefType bufferFor(mlir::Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector ? MemRefType::get(vector.getShape(), vector.getElementType())
                : MemRefType::get({}, type);
}

void forEachElement(ImplicitLocOpBuilder &builder, MemRefType type,
                    function_ref<void(const Shape &, ValueRange)> visit) {
  Shape position(type.getRank(), 0);
  do {
    SmallVector<Value> indices;
    for (int64_t i : position)
      indices.push_back(arith::ConstantOp::create(builder, builder.getIndexAttr(i)));
    visit(position, indices);
  } while (advance(position, type.getShape()));
}

/// Passes scalars and vectors in buffers, element by element: SPIR-V's validator rejects the
/// pointer cast that `vector.load` becomes. A copy becomes an op that loops can be made of.
LogicalResult passInBuffers(func::FuncOp function) {
  ImplicitLocOpBuilder builder(function.getLoc(), function.getBody());
  for (BlockArgument argument : function.getArguments()) {
    mlir::Type type = argument.getType();
    if (isa<BaseMemRefType>(type))
      continue;
    SmallVector<OpOperand *> uses(llvm::make_pointer_range(argument.getUses()));
    argument.setType(bufferFor(type));
    SmallVector<Value> elements;
    forEachElement(builder, bufferFor(type), [&](const Shape &, ValueRange indices) {
      elements.push_back(memref::LoadOp::create(builder, argument, indices));
    });
    Value whole = isa<VectorType>(type) ? vector::FromElementsOp::create(builder, type, elements)
                                        : elements[0];
    for (OpOperand *use : uses)
      use->set(whole);
  }
  builder.setInsertionPoint(function.front().getTerminator());
  for (OpOperand &result : function.front().getTerminator()->getOpOperands()) {
    Value whole = result.get();
    if (isa<BaseMemRefType>(whole.getType()))
      continue;
    result.set(memref::AllocOp::create(builder, bufferFor(whole.getType())));
    forEachElement(builder, bufferFor(whole.getType()), [&](const Shape &at, ValueRange indices) {
      Value element = isa<VectorType>(whole.getType())
                          ? vector::ExtractOp::create(builder, whole, ArrayRef<int64_t>(at))
                          : whole;
      memref::StoreOp::create(builder, element, result.get(), indices);
    });
  }
  updateSignature(function);
  function.walk([&](memref::CopyOp copy) {
    builder.setInsertionPoint(copy);
    linalg::CopyOp::create(builder, ValueRange(copy.getSource()), ValueRange(copy.getTarget()));
    copy.erase();
  });
  return success();
}

/// Leaves the host nothing but buffers and launches. Each stretch of other ops becomes a launch of
/// one thread.
class Kernelizer {
public:
  explicit Kernelizer(func::FuncOp function) : body(function.front()) {}

  LogicalResult run() {
    hoistBuffers();
    gpu::LaunchOp open;
    for (Operation &op : llvm::make_early_inc_range(body.without_terminator())) {
      if (isa<gpu::LaunchOp, gpu::LaunchFuncOp>(op)) {
        open = nullptr;
      } else if (isBuffer(op)) {
        continue;
      } else if (isRepeatable(op)) {
        repeatable.insert(&op);
      } else {
        open = open ? open : launchAt(op);
        open->moveBefore(&op);
        op.moveBefore(open.getBody().front().getTerminator());
      }
    }
    for (auto launch : body.getOps<gpu::LaunchOp>())
      if (failed(repeatInside(launch)))
        return launch.emitError("a value passes from one kernel to another outside a buffer");
    for (Value result : body.getTerminator()->getOperands())
      if (result.getParentBlock() != &body)
        return body.getTerminator()->emitError("a kernel chooses the buffer that is returned");
    for (Operation *op : llvm::reverse(repeatable))
      if (op->use_empty())
        op->erase();
    return success();
  }

private:
  static bool isBuffer(Operation &op) {
    return isa<memref::AllocOp, memref::AllocaOp, memref::GetGlobalOp>(op);
  }

  /// Erases deallocations, and moves nested allocations to the start of the function. A buffer that
  /// a region yields stays where it is, since each turn of a loop needs its own.
  void hoistBuffers() {
    body.walk([&](Operation *op) {
      if (isa<memref::DeallocOp>(op))
        return op->erase();
      bool escapes = llvm::any_of(
          op->getUsers(), [](Operation *user) { return user->hasTrait<OpTrait::IsTerminator>(); });
      if (isBuffer(*op) && op->getNumOperands() == 0 && op->getBlock() != &body && !escapes &&
          !op->getParentOfType<gpu::LaunchOp>())
        op->moveBefore(&body.front());
    });
  }

  /// Whether any kernel can compute the op again: a constant, a view, or a load of an input.
  bool isRepeatable(Operation &op) const {
    auto load = dyn_cast<memref::LoadOp>(op);
    bool readsInput = load && isa<BlockArgument>(load.getMemRef()) &&
                      llvm::all_of(load.getMemRef().getUsers(), llvm::IsaPred<memref::LoadOp>);
    return (readsInput || (isMemoryEffectFree(&op) && op.getNumRegions() == 0)) &&
           llvm::all_of(op.getOperands(), [&](Value operand) {
             Operation *source = operand.getDefiningOp();
             return !source || source->getBlock() == &body;
           });
  }

  static gpu::LaunchOp launchAt(Operation &op) {
    ImplicitLocOpBuilder builder(op.getLoc(), &op);
    Value one = arith::ConstantOp::create(builder, builder.getIndexAttr(1));
    auto launch = gpu::LaunchOp::create(builder, one, one, one, one, one, one);
    builder.setInsertionPointToEnd(&launch.getBody().front());
    gpu::TerminatorOp::create(builder);
    return launch;
  }

  LogicalResult repeatInside(gpu::LaunchOp launch) {
    SmallVector<OpOperand *> uses;
    launch.getBody().walk([&](Operation *op) {
      llvm::append_range(uses, llvm::make_pointer_range(op->getOpOperands()));
    });
    OpBuilder builder(launch.getBody());
    IRMapping copies;
    auto repeat = [&](auto &self, Value value) -> Value {
      if (Operation *source = value.getDefiningOp();
          repeatable.contains(source) && !copies.contains(value)) {
        for (Value operand : source->getOperands())
          self(self, operand);
        builder.clone(*source, copies);
      }
      return copies.lookupOrDefault(value);
    };
    for (OpOperand *use : uses) {
      use->set(repeat(repeat, use->get()));
      if (!use->get().getParentRegion()->isAncestor(use->getOwner()->getParentRegion()))
        return failure();
    }
    return success();
  }

  mlir::Block &body;
  llvm::SetVector<Operation *> repeatable;
};

/// Gives each kernel its workgroup size, and the module an environment if it has none.
LogicalResult addEntryPoints(func::FuncOp function) {
  Operation *module = function->getParentOp();
  MLIRContext *context = module->getContext();
  if (!module->hasAttr(spirv::getTargetEnvAttrName()))
    module->setAttr(spirv::getTargetEnvAttrName(),
                    parseAttribute(SpirvEnvironment().text(), context));
  module->walk([&](gpu::GPUFuncOp kernel) {
    // Outlining asks for every id and size, which a driver would have to compile.
    for (Operation &op : llvm::make_early_inc_range(kernel.front()))
      if (op.getDialect() == kernel->getDialect() && isOpTriviallyDead(&op))
        op.erase();
    constexpr std::array kOneThread = {1, 1, 1};
    if (kernel.isKernel() && !kernel->hasAttr(spirv::getEntryPointABIAttrName()))
      kernel->setAttr(
          spirv::getEntryPointABIAttrName(),
          spirv::getEntryPointABIAttr(context, kernel.getKnownBlockSize().value_or(kOneThread)));
  });
  return success();
}

using Rewrite = LogicalResult (*)(func::FuncOp);

template <Rewrite Run>
struct KernelPass : PassWrapper<KernelPass<Run>, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(KernelPass)

  explicit KernelPass(StringRef name) : name(name) {}
  StringRef getArgument() const override { return name; }

  void runOnOperation() override {
    ModuleOp module = this->getOperation();
    for (auto function : module.getOps<func::FuncOp>())
      if (function->hasAttr(kShapesAttribute) &&
          (!function.getBody().hasOneBlock() || failed(Run(function))))
        this->signalPassFailure();
  }

  StringRef name;
};

template <Rewrite Run>
void add(StringRef name) {
  registerPass([name] { return std::make_unique<KernelPass<Run>>(name); });
}

LogicalResult splitVectors(func::FuncOp function) {
  splitWideVectors(function);
  return success();
}

LogicalResult useSubgroups(func::FuncOp function) {
  reduceInSubgroups(function);
  return success();
}

LogicalResult kernelize(func::FuncOp function) { return Kernelizer(function).run(); }

} // namespace

void registerKernelPasses() {
  add<specialize>("plumb-specialize");
  add<passInBuffers>("plumb-buffer-interface");
  add<splitVectors>("plumb-split-vectors");
  add<kernelize>("plumb-kernelize");
  add<useSubgroups>("plumb-subgroups");
  add<addEntryPoints>("plumb-entry-points");
}

} // namespace plumb
