#include "tests/planted/Damage.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ScopedPrinter.h"

namespace plumb::planted {
namespace {

using llvm::ArrayRef;
using llvm::cast;
using llvm::dyn_cast;
using mlir::AffineMapAttr;
using mlir::OpBuilder;
using mlir::Operation;
using mlir::Value;

Value create(OpBuilder &builder, StringRef name, mlir::ValueRange operands, mlir::Type type,
             ArrayRef<mlir::NamedAttribute> attributes = {}) {
  return builder
      .create(builder.getUnknownLoc(), builder.getStringAttr(name), operands, type, attributes)
      ->getResult(0);
}

Value constant(OpBuilder &builder, mlir::TypedAttr value) {
  return create(builder, "arith.constant", {}, value.getType(),
                builder.getNamedAttr("value", value));
}

void replace(Operation *op, Value by) {
  op->getResult(0).replaceAllUsesWith(by);
  op->erase();
}

/// The op's users get what `change` makes of a copy of its result.
void changeResult(Operation *op, llvm::function_ref<Value(OpBuilder &, Value)> change) {
  OpBuilder builder(op);
  replace(op, change(builder, builder.clone(*op)->getResult(0)));
}

bool accumulates(Operation *op, Value term) {
  if (Operation *load = term.getDefiningOp(); isNamed(load, "memref.load"))
    return llvm::any_of(op->getUsers(), [&](Operation *store) {
      return isNamed(store, "memref.store") &&
             store->getOperands().drop_front() == load->getOperands();
    });
  return isNamed(op->getParentOp(), "linalg.reduce") &&
         term == op->getBlock()->getArguments().back();
}

} // namespace

bool isNamed(Operation *op, StringRef name) { return op && op->getName().getStringRef() == name; }

llvm::SmallVector<Operation *> opsNamed(Operation *root, StringRef name) {
  llvm::SmallVector<Operation *> ops;
  root->walk([&](Operation *op) {
    if (llvm::is_contained(llvm::split(name, '|'), op->getName().getStringRef()))
      ops.push_back(op);
  });
  return ops;
}

Damage becomes(StringRef name) {
  return [name = name.str()](Operation *op) {
    OpBuilder builder(op);
    llvm::SmallVector<mlir::NamedAttribute> shared;
    for (mlir::StringAttr key : mlir::OperationName(name, op->getContext()).getAttributeNames())
      if (mlir::Attribute value = op->getAttr(key))
        shared.emplace_back(key, value);
    replace(op, create(builder, name, op->getOperands(), op->getResult(0).getType(), shared));
  };
}

Damage givesOperand(unsigned operand) {
  return [=](Operation *op) {
    if (op->getOperand(operand).getType() == op->getResult(0).getType())
      replace(op, op->getOperand(operand));
  };
}

Damage isErased() {
  return [](Operation *op) { op->erase(); };
}

Damage changesPredicate(int64_t from, int64_t to) {
  return [=](Operation *op) {
    if (cast<mlir::IntegerAttr>(op->getAttr("predicate")).getInt() == from)
      op->setAttr("predicate", OpBuilder(op).getI64IntegerAttr(to));
  };
}

Damage shiftsOperand(unsigned operand, int64_t by) {
  return [=](Operation *op) {
    OpBuilder builder(op);
    op->setOperand(operand,
                   create(builder, "arith.addi",
                          {op->getOperand(operand), constant(builder, builder.getIndexAttr(by))},
                          builder.getIndexType()));
  };
}

Damage startsFrom(Constant from, Constant to) {
  return [=](Operation *op) {
    mlir::Attribute value;
    OpBuilder builder(op);
    mlir::Type type = op->getOperand(0).getType();
    if (mlir::TypedAttr start = from(type), other = to(type);
        start && other && mlir::matchPattern(op->getOperand(0), mlir::m_Constant(&value)) &&
        value == start)
      op->setOperand(0, constant(builder, other));
  };
}

Damage isNeverTaken() {
  return [](Operation *op) {
    OpBuilder builder(op);
    op->setOperand(0, constant(builder, builder.getBoolAttr(false)));
  };
}

Damage losesBits(StringRef wide, StringRef narrow) {
  return [=](Operation *op) {
    if (llvm::to_string(op->getResult(0).getType()) == wide)
      changeResult(op, [&](OpBuilder &builder, Value result) {
        bool isFloat = result.getType().isFloat();
        Value cut = create(builder, isFloat ? "arith.truncf" : "arith.trunci", result,
                           mlir::parseType(narrow, op->getContext()));
        return create(builder, isFloat ? "arith.extf" : "arith.extsi", cut, result.getType());
      });
  };
}

Damage isScaled(double factor) {
  return [=](Operation *op) {
    mlir::Type type = op->getResult(0).getType();
    mlir::Type element = mlir::getElementTypeOrSelf(type);
    auto shaped = dyn_cast<mlir::ShapedType>(type);
    if (!element.isFloat() ||
        (shaped && (!shaped.hasStaticShape() || llvm::isa<mlir::MemRefType>(type))))
      return;
    mlir::TypedAttr by = mlir::FloatAttr::get(element, factor);
    if (shaped)
      by = mlir::DenseElementsAttr::get(shaped, mlir::Attribute(by));
    changeResult(op, [&](OpBuilder &builder, Value result) {
      return create(builder, "arith.mulf", {result, constant(builder, by)}, type);
    });
  };
}

Damage isSlightlyOff() {
  return [](Operation *op) {
    if (mlir::Type type = op->getResult(0).getType(); type.isF32() || type.isF64())
      isScaled(1.0001)(op);
  };
}

Damage keepsItsConstant() {
  return [](Operation *op) {
    OpBuilder builder(op);
    for (mlir::AffineExpr bound : cast<AffineMapAttr>(op->getAttr("map")).getValue().getResults())
      if (auto size = dyn_cast<mlir::AffineConstantExpr>(bound); size && !op->use_empty())
        op->getResult(0).replaceAllUsesWith(
            constant(builder, builder.getIndexAttr(size.getValue())));
  };
}

Damage stopsEarly() {
  return [](Operation *op) {
    if (mlir::AffineMap bound = cast<AffineMapAttr>(op->getAttr("upperBoundMap")).getValue();
        bound.isSingleConstant())
      op->setAttr("upperBoundMap", AffineMapAttr::get(OpBuilder(op).getConstantAffineMap(
                                       bound.getSingleConstantResult() - 1)));
  };
}

Damage swapsSides() {
  return [](Operation *op) {
    mlir::Attribute low = op->getAttr("static_low");
    if (op->getNumOperands() > 1)
      return;
    op->setAttr("static_low", op->getAttr("static_high"));
    op->setAttr("static_high", low);
  };
}

Damage broadcastsLastInput() {
  return [](Operation *op) {
    OpBuilder builder(op);
    auto maps = llvm::to_vector(
        cast<mlir::ArrayAttr>(op->getAttr("indexing_maps")).getAsValueRange<AffineMapAttr>());
    if (maps.size() < 3 || maps.back().getNumDims() < 2)
      return;
    mlir::AffineMap &map = maps[maps.size() - 2];
    map = map.replace(builder.getAffineDimExpr(map.getNumDims() - 1),
                      builder.getAffineConstantExpr(0), map.getNumDims(), 0);
    op->setAttr("indexing_maps", builder.getAffineMapArrayAttr(maps));
    op->removeAttr("linalg.memoized_indexing_maps");
  };
}

Damage inAccumulation(Damage damage) {
  return [damage = std::move(damage)](Operation *op) {
    if (llvm::any_of(op->getOperands(), [&](Value term) { return accumulates(op, term); }))
      damage(op);
  };
}

Damage after(StringRef producer, Damage damage) {
  return [=, damage = std::move(damage)](Operation *op) {
    if (isNamed(op->getOperand(0).getDefiningOp(), producer))
      damage(op);
  };
}

Damage before(StringRef consumer, Damage damage) {
  return [=, damage = std::move(damage)](Operation *op) {
    if (llvm::any_of(op->getUsers(), [&](Operation *user) { return isNamed(user, consumer); }))
      damage(op);
  };
}

} // namespace plumb::planted
