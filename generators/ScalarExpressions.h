// Draws `arith` and `math` ops: the body of a structured op, or the ops around
// a vector reduction.
#pragma once

#include "generators/ProgramBuilder.h"

namespace plumb {

/// Groups of ops with the same operands and results, each with its plainest
/// member first.
ArrayRef<std::vector<StringRef>> scalarOpGroups();

/// Every op that `ExpressionWriter` draws, but for constants.
std::vector<StringRef> scalarOps();

/// The casts that lead from one type to another, each with the type that it gives.
SmallVector<std::pair<StringRef, Element>, 2> castsBetween(Element from, Element to, bool isSigned);

class ExpressionWriter {
public:
  /// Values have the type `like`, apart from their element.
  ExpressionWriter(ProgramBuilder &builder, Type like) : builder(builder), like(std::move(like)) {}

  Block block;
  /// What an op may take as a further operand.
  Values pool;

  ValueId addArgument(Element element);
  ValueId add(StringRef op, Values operands, Element result, Attributes attributes = {});
  ValueId constant(Number number);
  /// By a cast of either signedness.
  ValueId convert(ValueId x, Element to);
  /// Applies one random op to `x`; the result has the same type.
  ValueId grow(ValueId x);
  /// Applies a random op of two operands.
  ValueId merge(ValueId x, ValueId y);

private:
  Type typeFor(Element element) const { return {like.kind, element, like.shape, {}}; }
  ValueId another(Element element);

  ProgramBuilder &builder;
  Type like;
};

} // namespace plumb
