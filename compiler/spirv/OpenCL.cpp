#include "compiler/spirv/OpenCL.h"

#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"

#include <map>

namespace plumb {
namespace {

using namespace mlir;
using spirv::Capability;

/// OpenCL.std's instructions, and those of GLSL.std.450 that compute the same.
const std::map<StringRef, StringRef> kTwins = {
    {"s_max", "SMax"},     {"s_min", "SMin"}, {"u_max", "UMax"}, {"u_min", "UMin"},
    {"s_abs", "SAbs"},     {"fabs", "FAbs"},  {"ceil", "Ceil"},  {"floor", "Floor"},
    {"rint", "RoundEven"}, {"fma", "Fma"},    {"sqrt", "Sqrt"},  {"rsqrt", "InverseSqrt"},
    {"exp", "Exp"},        {"log", "Log"},    {"sin", "Sin"},    {"cos", "Cos"},
    {"tanh", "Tanh"},      {"atan", "Atan"}};

/// Replaces an OpenCL-only op by shader ops that compute the same. False if there are none.
bool restateOp(Operation *op) {
  ImplicitLocOpBuilder builder(op->getLoc(), op);
  Value restated;
  if (isa<spirv::OrderedOp, spirv::UnorderedOp>(op)) {
    restated =
        spirv::LogicalOrOp::create(builder, spirv::IsNanOp::create(builder, op->getOperand(0)),
                                   spirv::IsNanOp::create(builder, op->getOperand(1)));
    restated =
        isa<spirv::OrderedOp>(op) ? spirv::LogicalNotOp::create(builder, restated) : restated;
  } else if (StringRef name = op->getName().getStringRef();
             name.consume_front("spirv.CL.") && name != "fmax" && name != "fmin") {
    // A shader has no transcendental function on f64.
    if (!kTwins.contains(name) ||
        (getElementTypeOrSelf(op->getResult(0)).isF64() &&
         llvm::is_contained({"exp", "log", "sin", "cos", "tanh", "atan"}, name)))
      return false;
    restated =
        builder
            .OpBuilder::create(op->getLoc(), builder.getStringAttr("spirv.GL." + kTwins.at(name)),
                               op->getOperands(), op->getResultTypes())
            ->getResult(0);
  }
  if (restated) {
    op->getResult(0).replaceAllUsesWith(restated);
    op->erase();
  }
  return true;
}

/// A pointer to an array becomes the storage buffer with the argument's number.
bool bindArgument(spirv::FuncOp kernel, BlockArgument argument) {
  auto pointer = dyn_cast<spirv::PointerType>(argument.getType());
  auto array = dyn_cast_or_null<spirv::ArrayType>(pointer ? pointer.getPointeeType() : nullptr);
  if (!array || !llvm::all_of(argument.getUsers(), llvm::IsaPred<spirv::AccessChainOp>))
    return false;
  mlir::Type element = array.getElementType();
  auto block = spirv::StructType::get(
      {spirv::ArrayType::get(element, array.getNumElements(), element.getIntOrFloatBitWidth() / 8)},
      {0});
  ImplicitLocOpBuilder builder(kernel.getLoc(), kernel);
  auto buffer = spirv::GlobalVariableOp::create(
      builder, spirv::PointerType::get(block, spirv::StorageClass::StorageBuffer),
      (kernel.getName() + "_arg_" + Twine(argument.getArgNumber())).str(), 0,
      argument.getArgNumber());
  for (Operation *chain : llvm::make_early_inc_range(argument.getUsers())) {
    builder.setInsertionPoint(chain);
    SmallVector<Value> indices = {
        spirv::ConstantOp::getZero(builder.getI32Type(), chain->getLoc(), builder)};
    llvm::append_range(indices, chain->getOperands().drop_front());
    chain->replaceAllUsesWith(spirv::AccessChainOp::create(
        builder, spirv::AddressOfOp::create(builder, buffer), indices));
    chain->erase();
  }
  return true;
}

void restateNeeds(spirv::ModuleOp module) {
  SmallVector<Capability> capabilities = {Capability::Shader};
  for (Capability had : module.getVceTriple()->getCapabilities()) {
    if (had == Capability::Int8)
      capabilities.push_back(Capability::StorageBuffer8BitAccess);
    if (had == Capability::Int16 || had == Capability::Float16)
      capabilities.push_back(Capability::StorageBuffer16BitAccess);
    if (llvm::is_contained({Capability::Int8, Capability::Int16, Capability::Int64,
                            Capability::Float16, Capability::Float64},
                           had))
      capabilities.push_back(had);
  }
  module.setVceTripleAttr(spirv::VerCapExtAttr::get(spirv::Version::V_1_3, capabilities,
                                                    {spirv::Extension::SPV_KHR_8bit_storage},
                                                    module.getContext()));
  module.setAddressingModel(spirv::AddressingModel::Logical);
  module.setMemoryModel(spirv::MemoryModel::GLSL450);
}

} // namespace

bool isOpenCLModule(Operation *op) {
  auto module = dyn_cast<spirv::ModuleOp>(op);
  return module && module.getMemoryModel() == spirv::MemoryModel::OpenCL;
}

std::string restateAsShader(Operation *op) {
  auto module = cast<spirv::ModuleOp>(op);
  std::string obstacle;
  module.walk([&](Operation *inner) {
    if (StringRef name = inner->getName().getStringRef(); !restateOp(inner))
      obstacle = "no shader op stands in for " + name.str();
  });
  for (auto entry : module.getOps<spirv::EntryPointOp>()) {
    auto kernel = module.lookupSymbol<spirv::FuncOp>(entry.getFn());
    for (BlockArgument argument : kernel.getArguments())
      if (!bindArgument(kernel, argument))
        return "an OpenCL kernel's argument is no plain array";
    kernel.front().eraseArguments(0, kernel.getNumArguments());
    kernel.setType(FunctionType::get(op->getContext(), {}, {}));
    entry.setExecutionModel(spirv::ExecutionModel::GLCompute);
  }
  restateNeeds(module);
  return obstacle;
}

} // namespace plumb
