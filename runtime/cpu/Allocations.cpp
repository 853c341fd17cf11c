#include "runtime/cpu/Allocations.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

namespace plumb {
namespace {

using namespace llvm;
using namespace llvm::PatternMatch;

/// Those of libc and of MLIR's runner utilities.
constexpr std::array<StringRef, 13> kOtherAllocators = {
    "posix_memalign", "memalign",         "valloc",         "pvalloc", "reallocarray",
    "strdup",         "strndup",          "mmap",           "sbrk",    "mlirAlloc",
    "mlirFree",       "mlirAlignedAlloc", "mlirAlignedFree"};
/// C++'s `new` and `delete`.
constexpr std::array<StringRef, 4> kOtherAllocatorPrefixes = {"_Znw", "_Zna", "_Zdl", "_Zda"};

struct RoundedUp {
  Value *input;
  uint64_t alignment;
};

/// MLIR's `createAligned`: bumped = input + (alignment - 1), then bumped - bumped % alignment.
std::optional<RoundedUp> asRoundedUp(Value *value) {
  Value *bumped = nullptr;
  RoundedUp rounded{};
  if (value->getType()->isIntegerTy(64) &&
      match(value,
            m_Sub(m_Value(bumped), m_URem(m_Deferred(bumped), m_ConstantInt(rounded.alignment)))) &&
      rounded.alignment > 0 &&
      match(bumped, m_c_Add(m_Value(rounded.input), m_SpecificInt(rounded.alignment - 1))))
    return rounded;
  return std::nullopt;
}

/// The alignment that code rounds an allocated pointer up to, if it does.
std::optional<uint64_t> alignmentAppliedTo(Value *value) {
  for (User *user : value->users()) {
    if (std::optional<RoundedUp> rounded = asRoundedUp(user))
      return isa<PtrToIntInst>(rounded->input) ? std::optional(rounded->alignment) : std::nullopt;
    bool leadsOn = isa<AddrSpaceCastInst, PtrToIntInst>(user) ||
                   (isa<PtrToIntInst>(value) && match(user, m_Add(m_Value(), m_Value())));
    if (std::optional<uint64_t> alignment = leadsOn ? alignmentAppliedTo(user) : std::nullopt)
      return alignment;
  }
  return std::nullopt;
}

SmallVector<CallInst *> callsOf(Module &module, ArrayRef<StringRef> names, unsigned arguments) {
  SmallVector<CallInst *> calls;
  for (StringRef name : names)
    if (llvm::Function *callee = module.getFunction(name); callee && callee->isDeclaration())
      for (User *user : callee->users())
        if (auto *call = dyn_cast<CallInst>(user);
            call && call->getCalledFunction() == callee && call->arg_size() == arguments &&
            call->getType()->isPointerTy() &&
            call->getArgOperand(arguments - 1)->getType()->isIntegerTy(64))
          calls.push_back(call);
  return calls;
}

void redirect(CallInst &call, StringRef name, uint64_t alignment, Value *size) {
  IRBuilder<> builder(&call);
  CallInst *redirected = builder.CreateCall(
      call.getModule()->getOrInsertFunction(name, call.getType(), size->getType(), size->getType()),
      {builder.getInt64(alignment), size});
  // O2 knows these two facts about `malloc`, and must know them about its replacement too.
  redirected->addRetAttr(llvm::Attribute::NoAlias);
  redirected->setDoesNotThrow();
  call.replaceAllUsesWith(redirected);
  call.eraseFromParent();
}

} // namespace

void exposeBufferSizes(llvm::Module &module) {
  for (CallInst *call : callsOf(module, {"malloc", "_mlir_memref_to_llvm_alloc"}, 1))
    if (std::optional<uint64_t> alignment = alignmentAppliedTo(call))
      redirect(*call, kAllocatePadded, *alignment, call->getArgOperand(0));
  // A static size is rounded up while it is translated, and so is not known here.
  for (CallInst *call : callsOf(module, {"aligned_alloc", "_mlir_memref_to_llvm_aligned_alloc"}, 2))
    if (std::optional<RoundedUp> size = asRoundedUp(call->getArgOperand(1));
        size && match(call->getArgOperand(0), m_SpecificInt(size->alignment)))
      redirect(*call, kAllocateAligned, size->alignment, size->input);
}

llvm::Error checkAllocators(const llvm::Module &module) {
  for (const llvm::Function &function : module) {
    StringRef name = function.getName();
    if (function.isDeclaration() && !function.use_empty() &&
        (is_contained(kOtherAllocators, name) ||
         any_of(kOtherAllocatorPrefixes, [&](StringRef each) { return name.starts_with(each); })))
      return createStringError("the generated code calls " + name +
                               ", an allocator that the harness cannot guard");
  }
  return Error::success();
}

} // namespace plumb
