// How to draw each TOSA op. A recipe picks operands and attributes; the builder
// evaluates the op to learn its result's shape, and whether it is defined.
#pragma once

#include "generators/ProgramBuilder.h"

namespace plumb {

struct TosaRecipe {
  StringRef op;
  /// Adds the op and returns its results. Ops with the same function have the
  /// same operands and attributes, so one can stand in for another.
  Values (*draw)(ProgramBuilder &builder, StringRef op);
  double weight = 1;
  /// Consumers that undo this op, or that a rewrite merges with it. An op is
  /// always related to itself.
  std::vector<StringRef> related;
};
using TosaRecipes = std::vector<TosaRecipe>;

const TosaRecipes &tosaRecipes();
void addElementwiseRecipes(TosaRecipes &recipes);
void addLayoutRecipes(TosaRecipes &recipes);
void addContractionRecipes(TosaRecipes &recipes);

/// Adds `count` ops, or as many as the restrictions allow.
void growTosaGraph(ProgramBuilder &builder, int64_t count);

/// Adds up to `count` ops that are all equally likely, each on the result of the one before.
void growTosaChain(ProgramBuilder &builder, int64_t count);

/// The types that the op's first input may have in this program.
ElementSet inputTypes(const ProgramBuilder &builder, StringRef op);
ValueId tosaShape(ProgramBuilder &builder, ArrayRef<int64_t> values);
/// A constant of one element: a shift, a zero point or a pad value.
ValueId tosaScalar(ProgramBuilder &builder, Number value);
/// Any value for i8, and the 0 that TOSA demands for other types. It may be an
/// argument if `mayVary`, for the ops whose lowering supports EXT-DYNAMIC.
ValueId drawZeroPoint(ProgramBuilder &builder, Element element, bool mayVary = false);
Attribute drawNanMode(ProgramBuilder &builder);
inline Attribute axisAttribute(int64_t axis) { return Number::ofInt(axis, Element::I32); }

} // namespace plumb
