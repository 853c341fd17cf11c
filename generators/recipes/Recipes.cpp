#include "generators/recipes/Recipes.h"

#include "llvm/ADT/StringMap.h"

namespace plumb {

ArrayRef<Recipe> recipes() {
  static const Recipes all = [] {
    Recipes table;
    for (auto add :
         {addAffineRecipes, addArithRecipes, addBranchRecipes, addComplexRecipes, addLinalgRecipes,
          addLinalgWindowRecipes, addMemRefRecipes, addMemRefViewRecipes, addScfRecipes,
          addTensorRecipes, addVectorRecipes, addVectorAccessRecipes, addVectorProductRecipes})
      add(table);
    return table;
  }();
  return all;
}

const Recipe *recipeFor(StringRef op) {
  static const llvm::StringMap<const Recipe *> byOp = [] {
    llvm::StringMap<const Recipe *> map;
    for (const Recipe &recipe : recipes())
      map.try_emplace(recipe.op, &recipe);
    return map;
  }();
  return byOp.lookup(op);
}

ArrayRef<StringRef> helperOps() {
  static const std::vector<StringRef> ops = {"complex.constant",
                                             "linalg.index",
                                             "memref.dealloc",
                                             "tensor.empty",
                                             "tensor.parallel_insert_slice",
                                             "vector.mask"};
  return ops;
}

} // namespace plumb
