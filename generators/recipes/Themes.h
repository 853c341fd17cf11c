// What one program of a recipe family is about.
#pragma once

#include "generators/Generator.h"
#include "generators/ProgramBuilder.h"
#include "generators/recipes/Recipes.h"

namespace plumb {

struct Theme {
  /// The recipes that this program may use, with their weights. They are few, so that their ops
  /// often meet in one program.
  std::vector<std::pair<const Recipe *, double>> menu;
  /// The kind of type that a new operand of an elementwise op has.
  Type::Kind operands = Type::Kind::Scalar;
  /// The kind of type that is loaded from and stored to.
  Type::Kind storage = Type::Kind::MemRef;
  /// The size of most dimensions and loops. Loop passes need ranges that agree.
  int64_t size = 1;
  /// The rank of most buffers, tensors and vectors.
  int64_t rank = 1;
  /// The share of ops that have overflow, `exact` or fast-math flags.
  double flagShare = 0;
  /// The share of bounds, subscripts and sizes that are not the usual ones.
  double oddShare = 0;
  /// Whether ops stand side by side, each on operands of which the compiler knows much.
  bool isFlat = false;
  /// Whether each op takes the newest value that fits.
  bool isChain = false;

  bool has(Group group) const;
};

/// An op that a program is to have, and a theme in which it is at home.
struct Focus {
  const Recipe *recipe = nullptr;
  Family family{};
  size_t theme = 0;
};

/// Nothing if no theme has both the recipe's group and that kind of storage.
std::optional<Focus> drawFocus(Random &random, const Recipe &recipe,
                               std::optional<Type::Kind> storage);

/// Draws a theme of the family, unless `focus` gives one, and a program of it. May throw
/// `Rejected`.
void drawRecipeProgram(ProgramBuilder &builder, Family family, const Focus *focus);
/// The same for chains of ops that are all about equally likely, each on the result of the one
/// before.
void drawRecipeChains(ProgramBuilder &builder, Family family, int chains, int64_t length);

} // namespace plumb
