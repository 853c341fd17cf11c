#include "program/IndexMap.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

#include <array>

namespace plumb {

bool IndexExpr::uses(int64_t dim) const {
  return isDim() ? value == dim
                 : llvm::any_of(operands, [&](const IndexExpr &e) { return e.uses(dim); });
}

std::optional<int64_t> IndexExpr::evaluate(ArrayRef<int64_t> dims,
                                           ArrayRef<int64_t> symbols) const {
  if (operands.empty())
    return kind == Kind::Constant ? value : isDim() ? dims[value] : symbols[value];
  std::optional<int64_t> left = operands[0].evaluate(dims, symbols);
  std::optional<int64_t> right = operands[1].evaluate(dims, symbols);
  if (!left || !right)
    return std::nullopt;
  if (kind == Kind::Add || kind == Kind::Mul) {
    int64_t result = 0;
    bool overflows = kind == Kind::Add ? llvm::AddOverflow(*left, *right, result) != 0
                                       : llvm::MulOverflow(*left, *right, result) != 0;
    return overflows ? std::nullopt : std::optional(result);
  }
  if (*right <= 0)
    return std::nullopt;
  if (kind == Kind::Mod)
    return llvm::mod(*left, *right);
  return kind == Kind::FloorDiv ? llvm::divideFloorSigned(*left, *right)
                                : llvm::divideCeilSigned(*left, *right);
}

std::string IndexExpr::text() const {
  static constexpr std::array kSpellings = {"d",   "s",     "",           " + ",
                                            " * ", " mod ", " floordiv ", " ceildiv "};
  const char *spelling = kSpellings[static_cast<size_t>(kind)];
  if (operands.empty())
    return spelling + std::to_string(value);
  return "(" + operands[0].text() + spelling + operands[1].text() + ")";
}

IndexMap IndexMap::selecting(int64_t dims, ArrayRef<int64_t> positions) {
  IndexMap map{dims, 0, {}};
  for (int64_t position : positions)
    map.results.push_back(IndexExpr::dim(position));
  return map;
}

IndexMap IndexMap::identity(int64_t dims) {
  return selecting(dims, llvm::to_vector(llvm::seq(dims)));
}

bool IndexMap::uses(int64_t dim) const {
  return llvm::any_of(results, [&](const IndexExpr &e) { return e.uses(dim); });
}

std::string IndexMap::text() const {
  auto names = [](const char *letter, int64_t count) {
    std::string list;
    for (int64_t i = 0; i < count; ++i)
      list.append(i > 0 ? ", " : "").append(letter).append(std::to_string(i));
    return list;
  };
  std::string text =
      (isEquality.empty() ? "affine_map<(" : "affine_set<(") + names("d", dims) + ")";
  if (symbols > 0)
    text += "[" + names("s", symbols) + "]";
  text += isEquality.empty() ? " -> (" : " : (";
  for (size_t i = 0; i < results.size(); ++i)
    text += (i > 0 ? ", " : "") + results[i].text() +
            (isEquality.empty()   ? ""
             : isEquality[i] != 0 ? " == 0"
                                  : " >= 0");
  return text + ")>";
}

} // namespace plumb
