#include "generators/recipes/Themes.h"

#include "generators/recipes/Buffers.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// In the menu, so that the op also comes twice, and inside regions. A whole group has about 10.
constexpr double kFocusWeight = 3;

struct ThemeRow {
  Family family;
  double weight;
  Type::Kind operands;
  Type::Kind storage;
  /// The most statements in the function's own block.
  int64_t length;
  /// The share of programs on integers, whose results are exact.
  double intShare;
  std::vector<std::pair<Group, double>> groups;
  bool isFlat = false;
};

ArrayRef<ThemeRow> themeTable() {
  using enum Group;
  constexpr auto kScalar = Type::Kind::Scalar, kVector = Type::Kind::Vector,
                 kMemRef = Type::Kind::MemRef, kTensor = Type::Kind::Tensor;
  // clang-format off
  static const std::vector<ThemeRow> rows = {
      {Family::Scalar, 5, kScalar, kMemRef, 7, 1, {{Plain, 3}, {Arith, 8}, {Math, 0.3}, {Branch, 0.5}}},
      {Family::Scalar, 3, kScalar, kMemRef, 16, 0.85, {{Plain, 1}, {Arith, 8}, {Math, 0.5}, {Index, 1.5}}, true},
      {Family::Scalar, 3.5, kScalar, kMemRef, 4, 0, {{Plain, 3}, {Arith, 4}, {Math, 4}}},
      {Family::Scalar, 2, kScalar, kMemRef, 6, 1, {{Index, 5}, {AffineIndex, 4}, {Arith, 1}, {Plain, 1}}},
      {Family::Scalar, 2, kScalar, kMemRef, 4, 0, {{Complex, 8}, {Plain, 1}}},
      {Family::Scalar, 2, kScalar, kMemRef, 4, 0.8, {{Branch, 4}, {Call, 2}, {Loop, 1}, {Plain, 2}, {Arith, 1}}},
      {Family::Loops, 5, kScalar, kMemRef, 3, 0.8,
       {{AffineLoop, 10}, {AffineLoad, 0.6}, {AffineStore, 0.8}, {Buffer, 2}, {Plain, 0.3}, {Arith, 0.02},
        {Call, 0.5}, {Load, 0.03}, {Store, 0.04}}},
      {Family::Loops, 1.5, kScalar, kMemRef, 4, 0.9,
       {{AffineLoop, 10}, {AffineLoad, 1}, {AffineStore, 1}, {Load, 0.5}, {Store, 0.5}, {Buffer, 3}, {Plain, 0.3}, {Call, 1}}},
      {Family::Loops, 1, kScalar, kMemRef, 7, 0.8,
       {{AffineLoop, 1}, {AffineLoad, 3}, {AffineStore, 5}, {Buffer, 2}, {Plain, 1}, {Call, 0.5}, {Branch, 0.5}}},
      {Family::Loops, 3, kScalar, kMemRef, 3, 0.8,
       {{Loop, 10}, {Load, 0.6}, {Store, 0.8}, {Buffer, 3}, {Plain, 0.3}, {Arith, 0.03}, {Call, 0.7}, {Branch, 1}}},
      {Family::Loops, 1.5, kScalar, kMemRef, 7, 0.8,
       {{Buffer, 6}, {Load, 2}, {Store, 3}, {Branch, 2}, {Loop, 1}, {Call, 1}, {Plain, 0.5}}},
      {Family::Loops, 2, kScalar, kMemRef, 2, 0.9, {{Loop, 10}, {Plain, 1}, {Arith, 0.5}, {Branch, 0.7}}},
      {Family::Vector, 5, kVector, kMemRef, 5, 0.7, {{Vector, 10}, {Plain, 1}, {Arith, 0.7}, {Math, 0.1}}},
      {Family::Vector, 3, kVector, kMemRef, 5, 0.7,
       {{VectorRead, 4}, {VectorWrite, 4}, {Vector, 3}, {Buffer, 1.5}, {Plain, 0.7}, {Loop, 0.5}}},
      {Family::Vector, 2, kVector, kTensor, 5, 0.7,
       {{VectorRead, 4}, {VectorWrite, 5}, {Vector, 1.5}, {Tensor, 2.5}, {Plain, 0.5}, {Loop, 0.7}}},
      {Family::Tensor, 4, kScalar, kTensor, 5, 0.7, {{Tensor, 10}, {Linalg, 1.5}, {Plain, 0.3}}},
      {Family::Tensor, 2, kScalar, kTensor, 4, 0.7, {{Tensor, 6}, {Loop, 4}, {Branch, 1.5}, {Linalg, 1}, {Plain, 0.3}, {Call, 0.3}}},
      {Family::Tensor, 4, kScalar, kTensor, 2, 0.6, {{Linalg, 10}, {Tensor, 2}, {Plain, 0.1}}},
  };
  // clang-format on
  return rows;
}

/// Here a group's weight is that of each of its recipes.
ArrayRef<ThemeRow> chainTable() {
  using enum Group;
  constexpr auto kScalar = Type::Kind::Scalar, kVector = Type::Kind::Vector,
                 kMemRef = Type::Kind::MemRef, kTensor = Type::Kind::Tensor;
  // clang-format off
  static const std::vector<ThemeRow> rows = {
      {Family::Scalar, 8, kScalar, kMemRef, 0, 0, {{Plain, 1.5}, {Arith, 1}, {Math, 1}}},
      {Family::Scalar, 1.5, kScalar, kMemRef, 0, 1, {{Index, 1}, {AffineIndex, 1}, {Plain, 0.3}, {Arith, 0.2}}},
      {Family::Scalar, 1, kScalar, kMemRef, 0, 0, {{Complex, 1}, {Plain, 0.2}, {Math, 0.05}}},
      {Family::Loops, 1, kScalar, kMemRef, 0, 0, {{Buffer, 1}, {Load, 1}, {Store, 1}}},
      {Family::Vector, 1, kVector, kMemRef, 0, 0, {{Vector, 1}}},
      {Family::Vector, 3, kVector, kMemRef, 0, 0, {{Vector, 1}, {Plain, 0.6}, {Arith, 0.4}, {Math, 0.4}}},
      {Family::Vector, 1.5, kVector, kMemRef, 0, 0, {{Plain, 1.5}, {Arith, 1}, {Math, 1}}},
      {Family::Vector, 0.5, kVector, kTensor, 0, 0, {{Vector, 1}, {VectorRead, 3}, {VectorWrite, 3}, {Tensor, 0.5}}},
      {Family::Tensor, 3, kScalar, kTensor, 0, 0, {{Tensor, 1}, {Linalg, 0.4}}},
      {Family::Tensor, 1, kTensor, kTensor, 0, 0, {{Tensor, 1}, {Linalg, 0.3}, {Plain, 0.5}, {Arith, 0.3}, {Math, 0.3}}},
  };
  // clang-format on
  return rows;
}

const ThemeRow &drawRow(Random &random, ArrayRef<ThemeRow> rows, Family family) {
  auto weightOf = [&](const ThemeRow &each) { return each.family == family ? each.weight : 0; };
  return rows[random.weighted(rows, weightOf).value_or(0)];
}

void addToMenu(ProgramBuilder &builder, Group group, double weight, Theme &theme) {
  std::vector<const Recipe *> allowed;
  for (const Recipe &recipe : recipes())
    if (recipe.group == group && builder.restrictions.allows(recipe.op))
      allowed.push_back(&recipe);
  builder.random.shuffle(allowed);
  auto kept = builder.random.pick<size_t>({2, 4, 8, SIZE_MAX});
  llvm::erase_if(allowed, [&, seen = size_t{0}](const Recipe *recipe) mutable {
    return recipe->weight < kStapleWeight && ++seen > kept;
  });
  double total = 0;
  for (const Recipe *recipe : allowed)
    total += recipe->weight;
  for (const Recipe *recipe : allowed)
    theme.menu.emplace_back(recipe, weight * recipe->weight / total);
}

} // namespace

bool Theme::has(Group group) const {
  return llvm::any_of(menu, [&](const auto &each) { return each.first->group == group; });
}

std::optional<Focus> drawFocus(Random &random, const Recipe &recipe,
                               std::optional<Type::Kind> storage) {
  std::optional<size_t> theme = random.weighted(themeTable(), [&](const ThemeRow &row) {
    auto own = std::ranges::find(row.groups, recipe.group, &std::pair<Group, double>::first);
    return own == row.groups.end() || storage.value_or(row.storage) != row.storage
               ? 0
               : row.weight * own->second;
  });
  if (!theme)
    return std::nullopt;
  return Focus{&recipe, themeTable()[*theme].family, *theme};
}

void drawRecipeProgram(ProgramBuilder &builder, Family family, const Focus *focus) {
  Random &random = builder.random;
  const ThemeRow &row = focus ? themeTable()[focus->theme] : drawRow(random, themeTable(), family);
  builder.features.intShare = random.chance(row.intShare) ? 1 : 0;
  Theme theme{.operands = row.operands, .storage = row.storage, .isFlat = row.isFlat};
  theme.rank = random.pick({1, 1, 2, 2, 2});
  theme.size = random.between(3, theme.rank == 1 ? 9 : 6) * builder.restrictions.scale;
  theme.flagShare = random.chance(family == Family::Scalar ? 0.35 : 0.08) ? 0.7 : 0;
  theme.oddShare = random.pick({0.05, 0.2, 0.5});
  if (theme.flagShare > 0 && builder.features.intShare == 1 && random.chance(0.6))
    builder.allowPoison();
  for (auto [group, weight] : row.groups)
    addToMenu(builder, group, weight, theme);
  int64_t length = std::max(random.between(1, row.length), random.between(1, row.length));
  int64_t focusAt = focus ? random.below(length) : -1;
  if (focus)
    theme.menu.emplace_back(focus->recipe, kFocusWeight);
  Writer writer(builder, theme);
  for (int64_t position = 0; position < length; ++position) {
    if (position == focusAt)
      rejectUnless(writer.draw(*focus->recipe));
    else
      writer.draw();
    if (theme.isFlat && random.chance(0.7))
      writer.startAfresh();
  }
  writer.publishUnused();
  closeBuffers(writer);
}

void drawRecipeChains(ProgramBuilder &builder, Family family, int chains, int64_t length) {
  Random &random = builder.random;
  const ThemeRow &row = drawRow(random, chainTable(), family);
  if (row.intShare == 1)
    std::tie(builder.features.intShare, builder.features.intType) = std::pair(1, Element::Index);
  Theme theme{.operands = row.operands, .storage = row.storage, .oddShare = 0.2, .isChain = true};
  theme.rank = random.pick({1, 2, 2});
  theme.size = random.between(2, 4);
  theme.flagShare = random.chance(0.1) ? 0.7 : 0;
  for (auto [group, weight] : row.groups)
    for (const Recipe &recipe : recipes())
      if (recipe.group == group && builder.restrictions.allows(recipe.op))
        theme.menu.emplace_back(&recipe, weight);
  Writer writer(builder, theme);
  for (int64_t ops = 0; ops < chains * length; ++ops) {
    if (ops % length == 0)
      writer.startAfresh();
    writer.draw();
  }
  writer.publishUnused();
  closeBuffers(writer);
}

} // namespace plumb
