#include "compiler/spirv/WideVectors.h"

#include "program/Type.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Iterators.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

#include <map>

namespace plumb {
namespace {

using namespace mlir;

constexpr int64_t kMostLanes = 4;

bool isWide(mlir::Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector && (vector.getRank() != 1 || vector.getNumElements() > kMostLanes);
}

ArrayRef<int64_t> shapeOf(Value value) {
  auto vector = dyn_cast<VectorType>(value.getType());
  return vector ? vector.getShape() : ArrayRef<int64_t>();
}

using Lane = std::pair<Value, Shape>;

/// Where a lane of the op's result comes from, if the op only moves lanes.
std::optional<Lane> sourceOf(Operation *op, Shape at) {
  if (isa<vector::FromElementsOp>(op))
    return Lane{op->getOperand(linearize(at, stridesOf(shapeOf(op->getResult(0))))), {}};
  if (isa<vector::ShapeCastOp>(op))
    return Lane{op->getOperand(0), indexAt(linearize(at, stridesOf(shapeOf(op->getResult(0)))),
                                           shapeOf(op->getOperand(0)))};
  if (isa<vector::BroadcastOp>(op)) {
    ArrayRef<int64_t> sizes = shapeOf(op->getOperand(0));
    Shape from(ArrayRef(at).take_back(sizes.size()));
    for (auto [index, size] : llvm::zip(from, sizes))
      index %= size;
    return Lane{op->getOperand(0), from};
  }
  if (auto transpose = dyn_cast<vector::TransposeOp>(op)) {
    Shape from(at.size());
    for (auto [index, dimension] : llvm::zip(at, transpose.getPermutation()))
      from[dimension] = index;
    return Lane{transpose.getVector(), from};
  }
  if (auto extract = dyn_cast<vector::ExtractOp>(op); extract && !extract.hasDynamicPosition()) {
    at.insert(at.begin(), extract.getStaticPosition().begin(), extract.getStaticPosition().end());
    return Lane{extract->getOperand(0), at};
  }
  if (auto insert = dyn_cast<vector::InsertOp>(op); insert && !insert.hasDynamicPosition()) {
    ArrayRef<int64_t> place = insert.getStaticPosition();
    return ArrayRef(at).take_front(place.size()) == place
               ? Lane{insert.getValueToStore(), Shape(ArrayRef(at).drop_front(place.size()))}
               : Lane{insert.getDest(), at};
  }
  return std::nullopt;
}

class Splitter {
public:
  explicit Splitter(Operation *function) : builder(function->getLoc(), function->getContext()) {}

  /// Rewrites an op that takes a wide vector and gives none.
  void rewrite(Operation *op) {
    builder.setInsertionPoint(op);
    if (auto write = dyn_cast<vector::TransferWriteOp>(op); write && write.getTransferRank() == 0) {
      memref::StoreOp::create(builder, lane({write.getVector(), {}}), write.getBase(),
                              write.getIndices());
      op->erase();
    } else if (auto reduction = dyn_cast<vector::ReductionOp>(op)) {
      reduction.replaceAllUsesWith(reduceInPieces(reduction));
    } else if (op->getNumResults() == 1 && sourceOf(op, Shape(shapeOf(op->getResult(0)).size()))) {
      Value result = op->getResult(0);
      result.replaceAllUsesWith(shapeOf(result).empty() ? lane(*sourceOf(op, {}))
                                                        : piece(result, 0, shapeOf(result)[0]));
    }
  }

private:
  Value piece(Value whole, int64_t first, int64_t count) {
    SmallVector<Value> parts;
    while (std::ssize(parts) < count)
      parts.push_back(lane({whole, {first + std::ssize(parts)}}));
    return vector::FromElementsOp::create(builder, VectorType::get(count, parts[0].getType()),
                                          parts);
  }

  /// Five remaining lanes are split as 3 + 2, because some kinds of reduction have no lowering for
  /// a vector of one lane.
  Value reduceInPieces(vector::ReductionOp reduction) {
    Value total = reduction.getAcc();
    for (int64_t first = 0, size = shapeOf(reduction.getVector())[0]; first < size;) {
      int64_t count = std::min(size - first, size - first == kMostLanes + 1 ? 3 : kMostLanes);
      total = vector::ReductionOp::create(builder, reduction.getKind(),
                                          piece(reduction.getVector(), first, count), total,
                                          reduction.getFastmath());
      first += count;
    }
    return total;
  }

  /// The scalar for one lane. Any ops that compute it go right after the vector's definition.
  Value lane(const Lane &wanted) {
    auto [whole, at] = wanted;
    if (!isa<VectorType>(whole.getType()))
      return whole;
    Operation *op = whole.getDefiningOp();
    if (std::optional<Lane> source = op ? sourceOf(op, at) : std::nullopt)
      return lane(*source);
    Value &known = lanes[{whole.getAsOpaquePointer(), at}];
    if (!known) {
      OpBuilder::InsertionGuard guard(builder);
      builder.setInsertionPointAfterValue(whole);
      known = op && isWide(whole.getType()) ? compute(op, at) : nullptr;
      known = known ? known : vector::ExtractOp::create(builder, whole, ArrayRef<int64_t>(at));
    }
    return known;
  }

  /// Null for an op that has no form on scalars.
  Value compute(Operation *op, const Shape &at) {
    mlir::Type type = getElementTypeOrSelf(op->getResult(0));
    if (DenseElementsAttr dense; matchPattern(op, m_Constant(&dense)))
      return arith::ConstantOp::create(builder,
                                       cast<TypedAttr>(dense.getValues<mlir::Attribute>()[linearize(
                                           at, stridesOf(shapeOf(op->getResult(0))))]));
    if (isa<vector::StepOp>(op))
      return arith::ConstantOp::create(builder, builder.getIndexAttr(at[0]));
    if (auto read = dyn_cast<vector::TransferReadOp>(op); read && at.empty())
      return memref::LoadOp::create(builder, read.getBase(), read.getIndices());
    if (op->getNumResults() != 1 ||
        !(OpTrait::hasElementwiseMappableTraits(op) || op->hasTrait<OpTrait::ConstantLike>()))
      return nullptr;
    SmallVector<Value> operands;
    for (Value operand : op->getOperands())
      operands.push_back(lane({operand, at}));
    Operation *scalar = builder.clone(*op);
    scalar->setOperands(operands);
    scalar->getResult(0).setType(type);
    return scalar->getResult(0);
  }

  ImplicitLocOpBuilder builder;
  std::map<std::pair<void *, Shape>, Value> lanes;
};

} // namespace

void splitWideVectors(Operation *function) {
  SmallVector<Operation *> ops;
  function->walk([&](Operation *op) {
    if (llvm::any_of(op->getOperandTypes(), isWide) && llvm::none_of(op->getResultTypes(), isWide))
      ops.push_back(op);
  });
  // In reverse order, so that no value that the splitter has cached is replaced afterwards.
  Splitter splitter(function);
  for (Operation *op : llvm::reverse(ops))
    splitter.rewrite(op);
  function->walk<WalkOrder::PostOrder, ReverseIterator>([](Operation *op) {
    if (isOpTriviallyDead(op))
      op->erase();
  });
}

} // namespace plumb
