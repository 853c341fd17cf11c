// Ways to damage one op. Each leaves IR that verifies, so only its results can give it away.
#pragma once

#include "bench/sensitivity/Faults.h"
#include "program/Number.h"

namespace plumb {

/// The op becomes another, with the same operands and attributes.
Damage becomes(StringRef name);
/// An operand takes the place of the result.
Damage givesOperand(unsigned operand);
Damage isErased();
/// A comparison with one predicate gets another.
Damage changesPredicate(int64_t from, int64_t to);
/// Adds to an operand of type `index`.
Damage shiftsOperand(unsigned operand, int64_t by);
/// The first operand, if it is the constant `from`, becomes `to`. Each is given for the operand's
/// type, and is nothing for a type that lacks it.
using Constant = std::optional<Number> (*)(Element);
Damage startsFrom(Constant from, Constant to);
/// The first operand, a condition, becomes false.
Damage isNeverTaken();
/// A result of type `wide` goes through `narrow`.
Damage losesBits(Element wide, Element narrow);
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

} // namespace plumb
