// Indices that stay in bounds, made of the indices of the loops around them.
#pragma once

#include "generators/recipes/Writer.h"

namespace plumb {

/// An affine map while it is being drawn, and its operands.
class MapWriter {
public:
  explicit MapWriter(Writer &writer) : writer(writer) {}

  IndexMap map;

  /// The value as a dimension or a symbol of the map, whichever it can be.
  IndexExpr use(ValueId value);
  /// For each entry of `last`, adds a result from 0 to that entry. Most results follow the
  /// enclosing loops, the innermost last. With `isOwn`, no two iterations of the enclosing parallel
  /// loops have the same results.
  void addSubscripts(ArrayRef<int64_t> last, bool isOwn = false);
  /// Any expression of `values`, with constants from the edges if `isExtreme`.
  IndexExpr drawExpression(const Values &values, int depth, bool isExtreme);
  Values operands() const { return joined({dimensions, symbols}); }

  /// Whether only values that affine ops take are used. If not, all are dimensions.
  bool isAffine = true;

private:
  IndexExpr drawSubscript(const Values &loops, std::optional<ValueId> usual, int64_t last);

  Writer &writer;
  Values dimensions, symbols;
};

/// Subscripts like those of `MapWriter::addSubscripts`, but as `index` values.
Values drawIndices(Writer &writer, ArrayRef<int64_t> last, bool isOwn = false);
/// Each size less 1. An empty shape has no subscript, and is rejected.
Shape lastIndices(Shape sizes);

} // namespace plumb
