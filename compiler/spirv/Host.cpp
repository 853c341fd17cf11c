#include "compiler/spirv/Host.h"

#include "compiler/linked/Import.h"
#include "compiler/spirv/Shaders.h"

#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

namespace plumb {
namespace {

using llvm::createStringError;

bool isNamed(mlir::Operation *op, StringRef name) {
  return op && op->getName().getStringRef() == name;
}

int64_t countLoopTurns(mlir::Operation *op) {
  int64_t turns = 0;
  for (mlir::Region &region : op->getRegions())
    for (mlir::Operation &inner : region.getOps())
      turns += countLoopTurns(&inner);
  if (!isNamed(op, "scf.for"))
    return turns;
  auto bound = [&](unsigned i) { return mlir::getConstantIntValue(op->getOperand(i)).value_or(1); };
  return (turns + 1) * std::max<int64_t>((bound(1) - bound(0)) / std::max<int64_t>(bound(2), 1), 1);
}

class HostReader {
public:
  explicit HostReader(mlir::ModuleOp module) : module(module) {}

  llvm::Expected<DeviceProgram> read(mlir::Block &body) && {
    for (mlir::Operation &op : body.without_terminator()) {
      if (auto call = dyn_cast<mlir::gpu::LaunchFuncOp>(op)) {
        if (llvm::Error error = dispatch(call))
          return error;
      } else if (!mlir::isMemoryEffectFree(&op) && !isNamed(&op, "memref.alloc") &&
                 !isNamed(&op, "memref.alloca") && !isNamed(&op, "memref.dealloc")) {
        return createStringError("the host cannot run " + op.getName().getStringRef());
      }
    }
    for (mlir::Value result : body.getTerminator()->getOperands())
      if (llvm::Error error = addResult(result))
        return error;
    program.behaviours = behavioursOf(module);
    return std::move(program);
  }

private:
  /// A view's offset and strides are in its type, so it stands for the whole buffer.
  std::optional<size_t> bufferOf(mlir::Value value) {
    while (auto view = value.getDefiningOp<mlir::ViewLikeOpInterface>())
      value = view.getViewSource();
    if (auto found = buffers.find(value); found != buffers.end())
      return found->second;
    auto memref = dyn_cast<mlir::MemRefType>(value.getType());
    Type element = importType(memref ? memref.getElementType() : value.getType());
    if (element.kind != Type::Kind::Scalar || (memref && !memref.hasStaticShape()))
      return std::nullopt;
    DeviceBuffer buffer{element.element, memref ? memref.getNumElements() : 1};
    mlir::Operation *source = value.getDefiningOp();
    if (mlir::Attribute scalar; !memref && mlir::matchPattern(value, mlir::m_Constant(&scalar))) {
      Attribute number = importAttribute(scalar);
      buffer.constant = Tensor::splat(number.as<Number>() ? *number.as<Number>() : Number(), {});
    } else if (memref && !source) {
      buffer.argument = cast<mlir::BlockArgument>(value).getArgNumber();
    } else if (isNamed(source, "memref.get_global")) {
      Attribute data =
          importAttribute(module.lookupSymbol(source->getAttrOfType<mlir::SymbolRefAttr>("name"))
                              ->getAttr("initial_value"));
      buffer.constant = data.as<Dense>() ? std::optional(data.as<Dense>()->tensor) : std::nullopt;
    } else if (!isNamed(source, "memref.alloc") && !isNamed(source, "memref.alloca")) {
      return std::nullopt;
    }
    program.buffers.push_back(std::move(buffer));
    return buffers[value] = program.buffers.size() - 1;
  }

  llvm::Error dispatch(mlir::gpu::LaunchFuncOp call) {
    Dispatch dispatch{program.kernels.size()};
    mlir::gpu::KernelDim3 grid = call.getGridSizeOperandValues();
    for (auto [count, size] : llvm::zip(dispatch.workgroups, std::array{grid.x, grid.y, grid.z})) {
      std::optional<int64_t> constant = mlir::getConstantIntValue(size);
      if (!constant)
        return createStringError("a kernel's grid is not constant");
      count = *constant;
    }
    for (mlir::Value operand : call.getKernelOperands()) {
      std::optional<size_t> buffer = bufferOf(operand);
      // A driver may assume that two bindings do not overlap.
      if (!buffer || llvm::is_contained(dispatch.buffers, *buffer))
        return createStringError("a kernel's argument is no constant or static buffer of its own");
      dispatch.buffers.push_back(*buffer);
    }
    std::optional<Kernel> kernel =
        exportKernel(module, call.getKernelModuleName(), call.getKernelName());
    if (!kernel)
      return createStringError("a kernel has no SPIR-V entry point");
    if (mlir::Operation *source = module.lookupSymbol(call.getKernelModuleName()))
      kernel->loopTurns = countLoopTurns(source);
    program.kernels.push_back(std::move(*kernel));
    program.dispatches.push_back(std::move(dispatch));
    return llvm::Error::success();
  }

  llvm::Error addResult(mlir::Value result) {
    while (isNamed(result.getDefiningOp(), "memref.cast"))
      result = result.getDefiningOp()->getOperand(0);
    auto type = dyn_cast<mlir::MemRefType>(result.getType());
    std::optional<size_t> buffer = type ? bufferOf(result) : std::nullopt;
    DeviceView view;
    if (!buffer || !type.hasStaticShape() ||
        mlir::failed(type.getStridesAndOffset(view.strides, view.offset)) ||
        llvm::is_contained(view.strides, mlir::ShapedType::kDynamic) ||
        view.offset == mlir::ShapedType::kDynamic)
      return createStringError("a result is no buffer with a static shape and layout");
    view.buffer = *buffer;
    view.shape = Shape(type.getShape());
    program.results.push_back(std::move(view));
    return llvm::Error::success();
  }

  mlir::ModuleOp module;
  llvm::DenseMap<mlir::Value, size_t> buffers;
  DeviceProgram program;
};

} // namespace

llvm::Expected<DeviceProgram> exportDeviceProgram(mlir::ModuleOp module, StringRef function) {
  mlir::Operation *host = module.lookupSymbol(function);
  if (!isNamed(host, "func.func") || !host->getRegion(0).hasOneBlock())
    return createStringError("the pipeline left no func.func @" + function + " of one block");
  return HostReader(module).read(host->getRegion(0).front());
}

} // namespace plumb
