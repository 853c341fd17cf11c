// The offsets, sizes and strides of a slice or a subview, and the groups of a reshape.
#pragma once

#include "generators/recipes/Writer.h"

namespace plumb {

/// A list in which an operand stands for each `kDynamicValue`.
struct Mixed {
  Shape entries;
  Values operands;

  /// Appends `value` as a static entry or as an operand. The more dynamic sizes the program has,
  /// the likelier an operand is.
  void add(Writer &writer, int64_t value);
  void addOperand(ValueId value);
  /// The entries as a type has them.
  Shape shape() const;
};

struct Window {
  Mixed offsets, sizes, strides;
  Shape actualSizes;

  Values operands() const { return joined({offsets.operands, sizes.operands, strides.operands}); }
  /// For an op that has `leading` operands before these.
  Attributes attributes(size_t leading) const;
  /// The dimensions that remain when some of static size 1 are dropped.
  Shape drawKept(Random &random) const;
};

Window wholeWindow(const Shape &sizes);
/// Within `whole`; of `sizes`, if they are given.
Window drawWindow(Writer &writer, const Shape &whole, const std::optional<Shape> &sizes = {});
Shape selected(const Shape &values, ArrayRef<int64_t> positions);

/// A reshape between a wide shape and a narrow one.
struct Grouping {
  Sized wide, narrow;
  AttributeList reassociation;
};
Grouping drawCollapse(Writer &writer, const Sized &wide);
/// `sizes` gets the wide sizes.
Grouping drawExpansion(Writer &writer, const Sized &narrow, Mixed &sizes);
/// `count` sizes whose product is `total`.
Shape drawFactors(Random &random, int64_t total, int64_t count);
/// An operand for each dynamic size.
Values dynamicSizes(Writer &writer, const Sized &sized);

} // namespace plumb
