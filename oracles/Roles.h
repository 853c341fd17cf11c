// What an op's attributes and operands are for. Shrinkers and mutators go by these, so a new op
// needs no code there.
#pragma once

#include "program/Function.h"

namespace plumb {

enum class Role : uint8_t {
  /// Edits leave it alone.
  Other,
  /// A dimension of the first operand; a list of some; a list of all.
  Axis,
  Axes,
  Permutation,
  /// A loop of the structured op around this one.
  Loop,
  /// A boolean that may be either; one that may always be false, and true only on conditions.
  Flag,
  Option,
  /// A word that selects what the op does: any, `#tosa.nan_mode`, `#vector.kind`.
  Mode,
  NaNMode,
  Combiner,
  /// One of `arith`'s comparisons, of which each type has at least ten.
  Predicate,
  /// The result itself; a number of the operands' type.
  Constant,
  Bound,
  /// The type in which the op sums.
  ElementType,
  /// Lists of sizes: of a window, whose plainest entry is 1; of its padding; of a slice's strides.
  Factors,
  Padding,
  Strides,
};

struct AttributeInfo {
  AttributeInfo(const char *name, Role role = Role::Other) : name(name), role(role) {}
  AttributeInfo(StringRef name, Role role = Role::Other) : name(name), role(role) {}

  StringRef name;
  Role role;
};

enum class Form : uint8_t {
  Other,
  /// Its result has no contents, and it has an operand for each dynamic size.
  Empty,
  /// The operands after the first say what is asked about it.
  Query,
  /// It must go once its operand and its result have one type.
  Cast,
  /// One of its regions runs, on the operands after the first.
  Branch,
  /// The one op in its region can stand in its place.
  Wrapper,
  /// It has one operand, or an accumulator as its second.
  MayAccumulate,
  /// Its result is a position on an axis.
  Search,
  /// Its name says what its region holds.
  FixedBody,
};

// Both are `Other` for what has no rule.
Role roleOf(const Node &node, StringRef attribute);
Form formOf(const Node &node);

/// The node's first attribute of that role; null if it has none.
const Attribute *attributeWith(const Node &node, Role role);
Attribute *attributeWith(Node &node, Role role);

} // namespace plumb
