#include "runtime/cpu/EntryPoint.h"

#include "runtime/cpu/Aggregates.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

namespace plumb {
namespace {

unsigned countParts(llvm::Type *type) {
  if (auto *vector = dyn_cast<llvm::FixedVectorType>(type))
    return vector->getNumElements();
  return type->isArrayTy() ? type->getArrayNumElements() : type->getStructNumElements();
}

bool hasParts(llvm::Type *type) {
  return type->isAggregateType() || isa<llvm::FixedVectorType>(type);
}

/// Such a vector is moved whole. Lane by lane, thousands would take the code generator minutes,
/// though it is quicker with a few.
bool isLongVector(llvm::Type *type) {
  constexpr unsigned kLeastLanes = 16;
  return isa<llvm::FixedVectorType>(type) && countParts(type) >= kLeastLanes &&
         !type->isPtrOrPtrVectorTy() && type->getScalarSizeInBits() <= 64;
}

void appendSlots(llvm::Type *type, std::vector<SlotType> &slots) {
  using enum SlotType::Kind;
  if (hasParts(type))
    for (unsigned i = 0; i < countParts(type); ++i)
      appendSlots(type->getContainedType(type->isStructTy() ? i : 0), slots);
  else if (type->isIntegerTy() || type->isFloatingPointTy())
    slots.push_back({type->isIntegerTy()  ? Integer
                     : type->isBFloatTy() ? BFloat
                                          : Float,
                     type->getScalarSizeInBits()});
  else if (!type->isVoidTy())
    slots.push_back({type->isPointerTy() ? Pointer : Other});
}

/// Moves values to or from consecutive slots. Slots are little-endian.
struct SlotCursor {
  llvm::IRBuilder<> &builder;
  llvm::Value *slots;
  size_t count = 0;

  llvm::Value *next(size_t taken = 1) {
    return builder.CreateConstGEP1_64(builder.getInt64Ty(), slots,
                                      std::exchange(count, count + taken));
  }

  llvm::Value *load(llvm::Type *type) {
    if (!hasParts(type))
      return builder.CreateLoad(type, next());
    if (isLongVector(type)) {
      auto *integers = llvm::VectorType::getInteger(cast<llvm::VectorType>(type));
      llvm::Value *wide = builder.CreateAlignedLoad(integers->getWithNewBitWidth(64),
                                                    next(countParts(type)), llvm::Align(8));
      return builder.CreateBitCast(builder.CreateTrunc(wide, integers), type);
    }
    llvm::Value *whole = llvm::PoisonValue::get(type);
    for (unsigned i = 0; i < countParts(type); ++i)
      whole = type->isVectorTy()
                  ? builder.CreateInsertElement(whole, load(type->getScalarType()), i)
                  : builder.CreateInsertValue(
                        whole, load(llvm::ExtractValueInst::getIndexedType(type, i)), i);
    return whole;
  }

  void store(llvm::Value *value, SmallVector<unsigned, 4> path = {}) {
    llvm::Type *type = llvm::ExtractValueInst::getIndexedType(value->getType(), path);
    if (type->isAggregateType()) {
      for (path.push_back(0); path.back() < countParts(type); ++path.back())
        store(value, path);
      return;
    }
    llvm::Value *part = path.empty() ? value : builder.CreateExtractValue(value, path);
    if (isLongVector(type)) {
      auto *integers = llvm::VectorType::getInteger(cast<llvm::VectorType>(type));
      builder.CreateAlignedStore(builder.CreateZExt(builder.CreateBitCast(part, integers),
                                                    integers->getWithNewBitWidth(64)),
                                 next(countParts(type)), llvm::Align(8));
      return;
    }
    for (unsigned i = 0; i < (type->isVectorTy() ? countParts(type) : 1); ++i)
      builder.CreateStore(type->isVectorTy() ? builder.CreateExtractElement(part, i) : part,
                          next());
  }
};

/// Each run starts from the globals' initial values.
void resetGlobals(llvm::Module &module, llvm::IRBuilder<> &builder) {
  for (llvm::GlobalVariable *global : llvm::to_vector(llvm::make_pointer_range(module.globals()))) {
    if (global->isConstant() || !global->hasInitializer())
      continue;
    llvm::Type *type = global->getValueType();
    // The module owns it.
    auto *initial =
        new llvm::GlobalVariable(module, type, /*isConstant=*/true,
                                 llvm::GlobalValue::PrivateLinkage, global->getInitializer());
    builder.CreateMemCpy(global, std::nullopt, initial, std::nullopt,
                         llvm::ConstantExpr::getSizeOf(type));
  }
}

} // namespace

std::string SlotType::text() const {
  switch (kind) {
  case Kind::Integer:
    return "i" + std::to_string(bits);
  case Kind::Float:
    return "f" + std::to_string(bits);
  case Kind::BFloat:
    return "bf16";
  case Kind::Pointer:
    return "ptr";
  default:
    return "an unknown type";
  }
}

llvm::Expected<SlotTypes> addEntryPoint(llvm::Module &module, StringRef function) {
  llvm::Function *callee = module.getFunction(function);
  if (!callee || callee->isDeclaration())
    return llvm::createStringError("the pipeline removed or renamed @" + function);
  SlotTypes slots;
  for (llvm::Argument &argument : callee->args())
    appendSlots(argument.getType(), slots.arguments);
  appendSlots(callee->getReturnType(), slots.results);

  llvm::IRBuilder<> builder(module.getContext());
  auto *type = llvm::FunctionType::get(
      builder.getVoidTy(), {builder.getPtrTy(), builder.getPtrTy()}, /*isVarArg=*/false);
  auto *entry = llvm::Function::Create(type, llvm::Function::ExternalLinkage, kEntryName, module);
  entry->setDoesNotThrow();

  // The body moves into the entry point, unless something else calls it.
  if (llvm::Function *wrapper = module.getFunction(("_mlir_ciface_" + function).str());
      wrapper && wrapper->use_empty())
    wrapper->eraseFromParent();
  bool moves = callee->use_empty();
  if (moves)
    entry->splice(entry->end(), callee);
  else
    llvm::BasicBlock::Create(module.getContext(), "", entry);
  builder.SetInsertPoint(&entry->front(), entry->front().begin());

  resetGlobals(module, builder);
  SlotCursor arguments{builder, entry->getArg(0)};
  SmallVector<llvm::Value *, 32> values;
  for (llvm::Argument &argument : callee->args())
    values.push_back(arguments.load(argument.getType()));
  SlotCursor results{builder, entry->getArg(1)};
  auto storeAndReturn = [&](llvm::Value *result) {
    results.count = 0;
    if (result && !result->getType()->isVoidTy())
      results.store(result);
    builder.CreateRetVoid();
  };
  if (moves) {
    for (auto [argument, value] : llvm::zip(callee->args(), values))
      argument.replaceAllUsesWith(value);
    for (llvm::BasicBlock &block : *entry)
      if (auto *exit = dyn_cast<llvm::ReturnInst>(block.getTerminator())) {
        builder.SetInsertPoint(exit);
        storeAndReturn(exit->getReturnValue());
        exit->eraseFromParent();
      }
    callee->eraseFromParent();
  } else {
    storeAndReturn(builder.CreateCall(callee, values));
  }
  scalarizeAggregates(*entry);
  return slots;
}

} // namespace plumb
