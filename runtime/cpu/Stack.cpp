#include "runtime/cpu/Stack.h"

#include "runtime/cpu/Trap.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

namespace plumb {
namespace {

constexpr const char *kPush = "plumb_stack_push";
constexpr const char *kDepth = "plumb_stack_depth";
constexpr const char *kPopTo = "plumb_stack_pop_to";

/// A guard costs a page, and a loop may allocate in each turn. Later buffers lie side by side.
constexpr size_t kMostGuarded = 256;
constexpr size_t kChunkBytes = size_t{1} << 16;

/// The first free byte among the chunks.
struct Top {
  size_t chunk = 0;
  size_t offset = 0;
};

struct Stack {
  struct Entry {
    /// Null if the buffer lies in a chunk.
    void *guarded;
    Top below;
  };
  std::vector<Entry> entries;
  std::vector<llvm::MutableArrayRef<char>> chunks;
  Top top;
  size_t guards = 0;
};
Stack stack;

char *takeFromArena(size_t size, size_t alignment) {
  void *buffer = hostArena().allocate(size, alignment);
  if (!buffer)
    Trap::raise({Verdict::Crash, "out of memory"});
  hostArena().excuse(buffer);
  return static_cast<char *>(buffer);
}

void *push(size_t size, size_t alignment) {
  Stack::Entry &entry = stack.entries.emplace_back(Stack::Entry{nullptr, stack.top});
  if (stack.guards++ < kMostGuarded || size > SIZE_MAX / 2)
    return entry.guarded = takeFromArena(size, alignment);
  for (Top &top = stack.top;; top = {top.chunk + 1, 0}) {
    if (size_t bytes = std::max(kChunkBytes, size + alignment); top.chunk == stack.chunks.size())
      stack.chunks.emplace_back(takeFromArena(bytes, 1), bytes);
    llvm::MutableArrayRef<char> chunk = stack.chunks[top.chunk];
    void *buffer = chunk.data() + top.offset;
    if (size_t left = chunk.size() - top.offset; std::align(alignment, size, buffer, left)) {
      top.offset = chunk.size() - left + size;
      return buffer;
    }
  }
}

size_t depth() { return stack.entries.size(); }

void popTo(size_t wanted) {
  for (; stack.entries.size() > wanted; stack.entries.pop_back()) {
    if (void *buffer = stack.entries.back().guarded)
      hostArena().release(buffer);
    stack.top = stack.entries.back().below;
  }
}

void moveStackToArena(llvm::Function &function) {
  llvm::Module &module = *function.getParent();
  llvm::IRBuilder<> builder(&function.front(), function.front().begin());
  llvm::Type *size = builder.getInt64Ty();
  auto callDepth = [&] { return builder.CreateCall(module.getOrInsertFunction(kDepth, size)); };
  auto callPopTo = [&](llvm::Value *wanted) {
    builder.CreateCall(module.getOrInsertFunction(kPopTo, builder.getVoidTy(), size), wanted);
  };
  llvm::Value *atEntry = callDepth();
  for (llvm::Instruction &instruction : llvm::make_early_inc_range(llvm::instructions(function))) {
    builder.SetInsertPoint(&instruction);
    auto *intrinsic = dyn_cast<llvm::IntrinsicInst>(&instruction);
    llvm::Intrinsic::ID id = intrinsic ? intrinsic->getIntrinsicID() : 0;
    if (auto *alloca = dyn_cast<llvm::AllocaInst>(&instruction)) {
      llvm::Value *bytes =
          builder.CreateMul(builder.CreateZExtOrTrunc(alloca->getArraySize(), size),
                            builder.CreateTypeSize(size, module.getDataLayout().getTypeAllocSize(
                                                             alloca->getAllocatedType())));
      llvm::Value *buffer =
          builder.CreateCall(module.getOrInsertFunction(kPush, builder.getPtrTy(), size, size),
                             {bytes, builder.getInt64(alloca->getAlign().value())});
      alloca->replaceAllUsesWith(builder.CreateAddrSpaceCast(buffer, alloca->getType()));
    } else if (id == llvm::Intrinsic::stacksave) {
      instruction.replaceAllUsesWith(builder.CreateIntToPtr(callDepth(), instruction.getType()));
    } else if (id == llvm::Intrinsic::stackrestore) {
      callPopTo(builder.CreatePtrToInt(intrinsic->getArgOperand(0), size));
    } else if (!instruction.isLifetimeStartOrEnd()) {
      if (isa<llvm::ReturnInst>(instruction))
        callPopTo(atEntry);
      continue;
    }
    instruction.eraseFromParent();
  }
}

} // namespace

void moveStackToArena(llvm::Module &module) {
  for (llvm::Function &function : module)
    if (llvm::any_of(llvm::instructions(function), llvm::IsaPred<llvm::AllocaInst>))
      moveStackToArena(function);
}

ArrayRef<HostFunction> stackFunctions() {
  static const std::array<HostFunction, 3> functions = {
      {{kPush, reinterpret_cast<void *>(push)},
       {kDepth, reinterpret_cast<void *>(depth)},
       {kPopTo, reinterpret_cast<void *>(popTo)}}};
  return functions;
}

void resetStack() { stack = {}; }

} // namespace plumb
