// MLIR's affine maps, as plain data.
#pragma once

#include "program/Type.h"

#include <optional>

namespace plumb {

struct IndexExpr {
  enum class Kind : uint8_t { Dim, Symbol, Constant, Add, Mul, Mod, FloorDiv, CeilDiv };

  Kind kind = Kind::Constant;
  /// The position of a dimension or symbol, or the constant.
  int64_t value = 0;
  std::vector<IndexExpr> operands;

  static IndexExpr dim(int64_t position) { return {Kind::Dim, position, {}}; }
  static IndexExpr constant(int64_t value) { return {Kind::Constant, value, {}}; }
  static IndexExpr binary(Kind kind, IndexExpr left, IndexExpr right) {
    return {kind, 0, {std::move(left), std::move(right)}};
  }

  bool isDim() const { return kind == Kind::Dim; }
  bool uses(int64_t dim) const;
  /// Nothing if it overflows, or divides by a number that is not positive.
  std::optional<int64_t> evaluate(ArrayRef<int64_t> dims, ArrayRef<int64_t> symbols = {}) const;
  std::string text() const;
  bool operator==(const IndexExpr &) const = default;
};

/// An `affine_set` is one too: each result is a constraint.
struct IndexMap {
  int64_t dims = 0;
  int64_t symbols = 0;
  std::vector<IndexExpr> results;
  /// For a set: whether each result must be zero, or else only not negative.
  std::vector<uint8_t> isEquality;

  /// The map from `dims` loops to the loops at `positions`.
  static IndexMap selecting(int64_t dims, ArrayRef<int64_t> positions);
  static IndexMap identity(int64_t dims);

  bool uses(int64_t dim) const;
  std::string text() const;
  bool operator==(const IndexMap &) const = default;
};

} // namespace plumb
