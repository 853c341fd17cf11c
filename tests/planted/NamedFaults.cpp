#include "tests/planted/NamedFaults.h"

#include "mlir/IR/BuiltinTypes.h"

#include <cmath>

namespace plumb::planted {
namespace {

constexpr StringRef kTosa = "tosa-to-linalg";
constexpr StringRef kNamed = "tosa-to-linalg-named";
/// It decomposes softmax, and splits, tiles and vectorizes.
constexpr StringRef kScript = "transform-interpreter";
constexpr StringRef kLoops = "convert-linalg-to-loops";
constexpr StringRef kLLVM = "convert-to-llvm";
constexpr StringRef kVectors = "convert-vector-to-llvm";

/// Of `arith.cmpf`, and of `arith.cmpi`.
constexpr int64_t kOGT = 2, kOGE = 3, kUGT = 9, kUGE = 10;
constexpr int64_t kSignedGreater = 4, kUnsignedGreater = 8;

constexpr StringRef kFill = "linalg.fill";

using llvm::APFloat;
using llvm::APInt;
using mlir::Type;
using mlir::TypedAttr;

TypedAttr real(Type type, double value) {
  return type.isFloat() ? mlir::FloatAttr::get(type, value) : TypedAttr();
}
TypedAttr extreme(Type type, APFloat (*of)(const llvm::fltSemantics &, bool), bool negative) {
  auto format = llvm::dyn_cast<mlir::FloatType>(type);
  return format ? mlir::FloatAttr::get(type, of(format.getFloatSemantics(), negative))
                : TypedAttr();
}
TypedAttr whole(Type type, APInt (*of)(unsigned)) {
  return type.isInteger() && !type.isInteger(1)
             ? mlir::IntegerAttr::get(type, of(type.getIntOrFloatBitWidth()))
             : TypedAttr();
}

TypedAttr zero(Type type) {
  return type.isIntOrIndex() ? mlir::IntegerAttr::get(type, 0) : real(type, 0);
}
TypedAttr one(Type type) { return real(type, 1); }
TypedAttr epsilon(Type type) { return real(type, 1e-4); }
TypedAttr lowest(Type type) { return extreme(type, APFloat::getLargest, /*negative=*/true); }
TypedAttr leastNormal(Type type) {
  return extreme(type, APFloat::getSmallestNormalized, /*negative=*/false);
}
TypedAttr minusInfinity(Type type) { return real(type, -HUGE_VAL); }
TypedAttr negativeNaN(Type type) { return real(type, -NAN); }
TypedAttr allOnes(Type type) { return whole(type, APInt::getAllOnes); }
TypedAttr signedMinimum(Type type) { return whole(type, APInt::getSignedMinValue); }
TypedAttr signedMaximum(Type type) { return whole(type, APInt::getSignedMaxValue); }
TypedAttr truth(Type type) {
  return type.isInteger(1) ? mlir::IntegerAttr::get(type, APInt(1, 1)) : TypedAttr();
}

struct Entry {
  StringRef name, pass, op;
  Damage damage;
};

std::vector<std::pair<StringRef, std::vector<Entry>>> byKind() {
  return {
      {"neutral element",
       {{"reduce-max-from-zero", kTosa, kFill, startsFrom(lowest, zero)},
        {"reduce-max-from-least-normal", kTosa, kFill, startsFrom(lowest, leastNormal)},
        {"integer-reduce-max-from-zero", kTosa, kFill, startsFrom(signedMinimum, zero)},
        {"reduce-product-from-zero", kTosa, kFill, startsFrom(one, zero)},
        {"reduce-all-from-false", kTosa, kFill, startsFrom(truth, zero)},
        {"max-pool-from-zero", kNamed, kFill, startsFrom(lowest, zero)},
        {"split-maxsi-from-zero", kScript, kFill, startsFrom(signedMinimum, zero)},
        {"split-and-from-signed-maximum", kScript, kFill, startsFrom(allOnes, signedMaximum)},
        {"split-maximum-from-lowest", kScript, kFill, startsFrom(minusInfinity, lowest)}}},
      {"NaN guard",
       {{"maximum-drops-nan", kTosa, "arith.maximumf", becomes("arith.maxnumf")},
        {"minimum-drops-nan", kTosa, "arith.minimumf", becomes("arith.minnumf")},
        {"ignore-keeps-nan", kTosa, "arith.select", after("arith.cmpf", givesOperand(2))},
        {"argmax-passes-nan-over", kTosa, "arith.cmpf", changesPredicate(kUGT, kOGT)},
        {"greater-equal-unordered", kTosa, "arith.cmpf", changesPredicate(kOGE, kUGE)},
        {"expansion-ordered", "arith-expand", "arith.cmpf", changesPredicate(kUGT, kOGT)},
        {"minnum-keeps-nan", kLLVM, "llvm.intr.minnum", becomes("llvm.intr.minimum")},
        {"vector-maximum-drops-nan", kVectors, "llvm.intr.vector.reduce.fmaximum",
         becomes("llvm.intr.vector.reduce.fmax")}}},
      {"signedness",
       {{"unsigned-maximum", kTosa, "arith.maxsi", becomes("arith.maxui")},
        {"signed-logical-shift", kTosa, "arith.shrui", becomes("arith.shrsi")},
        {"zero-extension", kTosa, "arith.extsi", becomes("arith.extui")},
        {"unsigned-to-float", kTosa, "arith.sitofp", becomes("arith.uitofp")},
        {"unsigned-division", kTosa, "arith.divsi", becomes("arith.divui")},
        {"unsigned-greater", kTosa, "arith.cmpi",
         changesPredicate(kSignedGreater, kUnsignedGreater)},
        {"signed-remainder", kLLVM, "llvm.urem", becomes("llvm.srem")},
        {"vector-signed-minimum", kVectors, "llvm.intr.vector.reduce.umin",
         becomes("llvm.intr.vector.reduce.smin")}}},
      {"softmax",
       {{"no-maximum-subtracted", kScript, "arith.subf", before("math.exp", givesOperand(0))},
        {"minimum-subtracted", kScript, "arith.maxnumf", becomes("arith.minnumf")},
        {"maximum-from-zero", kScript, kFill, startsFrom(negativeNaN, zero)},
        {"sum-from-epsilon", kScript, kFill, startsFrom(zero, epsilon)}}},
      {"off by one",
       {{"tile-loop-ends-early", kScript, "scf.for", shiftsOperand(1, -1)},
        {"tile-loop-ends-late", kScript, "scf.for", shiftsOperand(1, 1)},
        {"last-tile-is-whole", kScript, "affine.min", keepsItsConstant()},
        {"mask-too-long", kScript, "vector.create_mask", shiftsOperand(0, 1)},
        {"affine-tile-loop-ends-early", "affine-loop-tile", "affine.for", stopsEarly()},
        {"parallel-tile-starts-late", "scf-parallel-loop-tiling", "scf.parallel",
         shiftsOperand(0, 1)},
        {"padding-on-the-other-side", kNamed, "tensor.pad", swapsSides()}}},
      {"broadcast",
       {{"dynamic-broadcast-lost", kTosa, "scf.if", isNeverTaken()},
        {"broadcast-of-a-whole-operand", kTosa, "linalg.generic", broadcastsLastInput()}}},
      {"narrow accumulator",
       {{"sum-in-f16", kTosa, "arith.addf", inAccumulation(losesBits("f32", "f16"))},
        {"sum-in-i16", kTosa, "arith.addi", inAccumulation(losesBits("i32", "i16"))},
        {"loop-sum-in-bf16", kLoops, "arith.addf", inAccumulation(losesBits("f32", "bf16"))},
        {"loop-sum-in-f32", kLoops, "arith.addf", inAccumulation(losesBits("f64", "f32"))},
        {"scale-product-in-i32", "tosa-to-arith", "arith.muli", losesBits("i64", "i32")}}},
      {"error of 1e-4",
       {{"exp", kTosa, "math.exp", isSlightlyOff()},
        {"tanh", kTosa, "math.tanh", isSlightlyOff()},
        {"log", kTosa, "math.log", isSlightlyOff()},
        {"rsqrt", kTosa, "math.rsqrt", isSlightlyOff()},
        {"power", kTosa, "math.powf", isSlightlyOff()},
        {"average", kNamed, "arith.divf", isSlightlyOff()},
        {"softmax-quotient", kScript, "arith.divf", isSlightlyOff()},
        {"loop-sum", kLoops, "arith.addf", inAccumulation(isSlightlyOff())}}},
      {"uninitialised memory",
       {{"reduction-not-filled", kTosa, kFill, givesOperand(1)},
        {"matmul-or-pool-not-filled", kNamed, kFill, givesOperand(1)},
        {"partial-result-not-filled", kScript, kFill, givesOperand(1)},
        {"copy-dropped", "one-shot-bufferize", "memref.copy", isErased()}}},
  };
}

} // namespace

llvm::ArrayRef<NamedFault> namedFaults() {
  static const std::vector<NamedFault> faults = [] {
    std::vector<NamedFault> all;
    for (const auto &[kind, entries] : byKind())
      for (const Entry &entry : entries)
        all.push_back({kind, entry.name, entry.pass, entry.op, entry.damage});
    return all;
  }();
  return faults;
}

} // namespace plumb::planted
