// The table from which the scalar, loop, vector and tensor families draw their ops.
#pragma once

#include "program/Type.h"

namespace plumb {

class Writer;

/// A sort of recipe. A `Theme` gives each group a weight, and a recipe draws the ops of its body
/// from the groups that it names.
enum class Group : uint8_t {
  /// Arithmetic that is defined for every operand.
  Plain,
  Arith,
  Math,
  Index,
  Complex,
  AffineIndex,
  Branch,
  Call,
  AffineLoop,
  AffineLoad,
  AffineStore,
  Loop,
  Load,
  Store,
  /// Ops that make a buffer, or a view of one.
  Buffer,
  Vector,
  VectorRead,
  VectorWrite,
  Tensor,
  Linalg,
};

struct Recipe {
  StringRef op;
  Group group;
  /// Adds the op, and any that it needs. It may throw `Rejected`.
  void (*draw)(Writer &, const Recipe &);
  /// The weight among the recipes of the same group.
  double weight = 1;
  /// The types of its first operand.
  ElementSet takes = kAllElements;
  /// An op that undoes this one, or that a rewrite merges with it.
  StringRef partner;
};
using Recipes = std::vector<Recipe>;

/// A recipe of this weight or more is in every `Theme::menu` that has its group.
constexpr double kStapleWeight = 4;
constexpr ElementSet kWhole = kIntegers | kBool | ElementSet{Element::Index};

ArrayRef<Recipe> recipes();
/// The first recipe for the op; null if the op has none.
const Recipe *recipeFor(StringRef op);
/// The ops that recipes add on their way, and that have none of their own.
ArrayRef<StringRef> helperOps();

void addAffineRecipes(Recipes &table);
void addArithRecipes(Recipes &table);
void addBranchRecipes(Recipes &table);
void addComplexRecipes(Recipes &table);
void addLinalgRecipes(Recipes &table);
void addLinalgWindowRecipes(Recipes &table);
void addMemRefRecipes(Recipes &table);
void addMemRefViewRecipes(Recipes &table);
void addScfRecipes(Recipes &table);
void addTensorRecipes(Recipes &table);
void addVectorRecipes(Recipes &table);
void addVectorAccessRecipes(Recipes &table);
void addVectorProductRecipes(Recipes &table);

} // namespace plumb
