#include "compiler/spirv/Subgroups.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/SPIRV/IR/TargetAndABI.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Matchers.h"

namespace plumb {
namespace {

using namespace mlir;

/// A shader's longest vector. The runtime takes no device whose subgroups are smaller.
constexpr int64_t kThreads = 4;

/// A thread that has no lane of its own repeats the first lane, which is harmless only for a
/// minimum or a maximum. Widths other than 32 bits need a device feature that the target
/// environment cannot name.
bool suitsSubgroup(vector::ReductionOp reduction) {
  StringRef kind = vector::stringifyCombiningKind(reduction.getKind());
  VectorType type = reduction.getSourceVectorType();
  return (kind.starts_with("min") || kind.starts_with("max")) &&
         type.getElementType().isIntOrFloat() && type.getElementTypeBitWidth() == 32 &&
         type.getNumElements() > 1 && type.getNumElements() <= kThreads;
}

/// Whether one thread runs the kernel, and further ones could not see what that thread stores.
bool mayGainThreads(gpu::LaunchOp launch) {
  DenseSet<Value> loaded;
  DenseSet<Value> stored;
  bool isPlain = matchPattern(launch.getBlockSizeX(), m_One()) &&
                 matchPattern(launch.getBlockSizeY(), m_One()) &&
                 matchPattern(launch.getBlockSizeZ(), m_One());
  launch.getBody().walk([&](Operation *op) {
    if (auto load = dyn_cast<memref::LoadOp>(op))
      loaded.insert(load.getMemRef());
    else if (auto store = dyn_cast<memref::StoreOp>(op))
      stored.insert(store.getMemRef());
    else
      isPlain &= llvm::none_of(op->getOperandTypes(), llvm::IsaPred<BaseMemRefType>) &&
                 (!isa<gpu::GPUDialect>(op->getDialect()) || isa<gpu::TerminatorOp>(op));
  });
  return isPlain && launch.getThreadIds().x.use_empty() && launch.getBlockSize().x.use_empty() &&
         llvm::none_of(stored, [&](Value buffer) { return loaded.contains(buffer); });
}

void spread(gpu::LaunchOp launch, ArrayRef<vector::ReductionOp> reductions) {
  ImplicitLocOpBuilder builder(launch.getLoc(), launch);
  launch.getBlockSizeXMutable().assign(arith::ConstantIndexOp::create(builder, kThreads));
  auto isThread = [&](int64_t thread) -> Value {
    return arith::CmpIOp::create(builder, arith::CmpIPredicate::eq, launch.getThreadIds().x,
                                 arith::ConstantIndexOp::create(builder, thread));
  };
  for (vector::ReductionOp reduction : reductions) {
    builder.setInsertionPoint(reduction);
    Value lane = vector::ExtractOp::create(builder, reduction.getVector(), 0);
    for (int64_t i = 1; i < reduction.getSourceVectorType().getNumElements(); ++i)
      lane = arith::SelectOp::create(
          builder, isThread(i), vector::ExtractOp::create(builder, reduction.getVector(), i), lane);
    Value result = gpu::SubgroupReduceOp::create(
        builder, lane,
        *gpu::symbolizeAllReduceOperation(vector::stringifyCombiningKind(reduction.getKind())),
        /*uniform=*/false);
    if (reduction.getAcc())
      result = vector::makeArithReduction(builder, builder.getLoc(), reduction.getKind(), result,
                                          reduction.getAcc());
    reduction.replaceAllUsesWith(result);
    reduction.erase();
  }
  SmallVector<memref::StoreOp> stores;
  launch.walk([&](memref::StoreOp store) { stores.push_back(store); });
  for (memref::StoreOp store : stores) {
    builder.setInsertionPoint(store);
    store->moveBefore(
        scf::IfOp::create(builder, isThread(0), /*withElseRegion=*/false).thenYield());
  }
}

} // namespace

void reduceInSubgroups(Operation *function) {
  spirv::TargetEnvAttr environment = spirv::lookupTargetEnv(function);
  if (!environment ||
      !spirv::TargetEnv(environment).allows(spirv::Capability::GroupNonUniformArithmetic))
    return;
  function->walk([](gpu::LaunchOp launch) {
    SmallVector<vector::ReductionOp> reductions;
    launch.walk([&](vector::ReductionOp reduction) {
      if (suitsSubgroup(reduction))
        reductions.push_back(reduction);
    });
    if (!reductions.empty() && mayGainThreads(launch))
      spread(launch, reductions);
  });
}

} // namespace plumb
