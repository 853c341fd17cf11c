// Ways to damage one op. Each leaves IR that verifies, so only its results can give it away.
#pragma once

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"

#include <functional>

namespace plumb::planted {

using llvm::StringRef;
using Damage = std::function<void(mlir::Operation *)>;

bool isNamed(mlir::Operation *op, StringRef name);
/// The ops of that name under `root`, each after those in its regions. Several names may be given
/// between `|`.
llvm::SmallVector<mlir::Operation *> opsNamed(mlir::Operation *root, StringRef name);

/// The op becomes another, with the same operands and those of its attributes that the other has.
Damage becomes(StringRef name);
/// An operand of the same type takes the place of the result.
Damage givesOperand(unsigned operand);
Damage isErased();
/// A comparison with one predicate gets another.
Damage changesPredicate(int64_t from, int64_t to);
/// Adds to an operand of type `index`.
Damage shiftsOperand(unsigned operand, int64_t by);
/// The first operand, if it is the constant `from`, becomes `to`. Each is given for the operand's
/// type, and is null for a type that lacks it.
using Constant = mlir::TypedAttr (*)(mlir::Type);
Damage startsFrom(Constant from, Constant to);
/// The first operand, a condition, becomes false.
Damage isNeverTaken();
/// A result of type `wide` goes through `narrow`. Both are spelled as in MLIR: "f32".
Damage losesBits(StringRef wide, StringRef narrow);
/// A float result, scalar or of a static shape, is multiplied.
Damage isScaled(double factor);
/// An f32 or f64 result grows by one part in ten thousand.
Damage isSlightlyOff();
/// An `affine.min` gives its constant, so that the last tile is a whole one.
Damage keepsItsConstant();
/// An `affine.for` with a constant bound stops one step early.
Damage stopsEarly();
/// A `tensor.pad` with static amounts pads before where it should after, and the reverse.
Damage swapsSides();
/// A `linalg.generic` reads only index 0 along the last loop, from its last input.
Damage broadcastsLastInput();

/// Only for an op that adds to what a reduction has so far, in a structured op or in loops.
Damage inAccumulation(Damage damage);
/// Only for an op whose first operand comes from an op of that name, or whose result goes to one.
Damage after(StringRef producer, Damage damage);
Damage before(StringRef consumer, Damage damage);

} // namespace plumb::planted
