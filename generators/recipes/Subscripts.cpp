#include "generators/recipes/Subscripts.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

using enum IndexExpr::Kind;

IndexExpr with(IndexExpr::Kind kind, IndexExpr left, int64_t right) {
  return right == (kind == Add ? 0 : 1) && kind != Mod
             ? left
             : IndexExpr::binary(kind, std::move(left), IndexExpr::constant(right));
}

/// Every `Mod` and `FloorDiv` of a subscript is by a positive constant.
ValueId computeWithArith(Writer &writer, const IndexExpr &expression, const Values &operands) {
  if (expression.kind == Constant)
    return writer.constant(expression.value);
  if (expression.isDim())
    return operands[expression.value];
  Values sides = {computeWithArith(writer, expression.operands[0], operands),
                  computeWithArith(writer, expression.operands[1], operands)};
  return writer.addHidden(expression.kind == Add   ? "arith.addi"
                          : expression.kind == Mul ? "arith.muli"
                          : expression.kind == Mod ? "arith.remui"
                                                   : "arith.floordivsi",
                          sides, indexType());
}

} // namespace

IndexExpr MapWriter::use(ValueId value) {
  bool isSymbol = isAffine && writer.known(value).affineUse == AffineUse::Symbol;
  Values &list = isSymbol ? symbols : dimensions;
  if (!llvm::is_contained(list, value))
    list.push_back(value);
  (isSymbol ? map.symbols : map.dims) = std::ssize(list);
  return {isSymbol ? Symbol : Dim, llvm::find(list, value) - list.begin(), {}};
}

IndexExpr MapWriter::drawSubscript(const Values &loops, std::optional<ValueId> usual,
                                   int64_t last) {
  Random &random = writer.random;
  IndexExpr sum = IndexExpr::constant(0);
  Span span;
  auto addTerm = [&](ValueId value, int64_t factor) {
    IndexExpr term = with(Mul, use(value), factor);
    sum = sum.kind == Constant ? term : IndexExpr::binary(Add, sum, term);
    auto [lo, hi] = writer.known(value).span.value_or(Span());
    span = {span.lo + std::min(lo * factor, hi * factor),
            span.hi + std::max(lo * factor, hi * factor)};
  };
  bool isOdd = writer.isOdd();
  if (usual && !isOdd)
    addTerm(*usual, 1);
  for (int64_t terms = isOdd && !loops.empty() ? random.pick({0, 1, 1, 1, 2}) : 0; terms > 0;
       --terms) {
    ValueId loop = random.pick(loops);
    addTerm(loop, random.pick({1, 1, 1, -1, 2}));
  }
  if (random.chance(isOdd || loops.empty() ? 0.25 : 0))
    addTerm(writer.variable({0, random.between(std::min<int64_t>(1, last), last)}), 1);
  if (sum.kind == Constant)
    return IndexExpr::constant(random.chance(0.5) ? 0 : random.between(0, last));
  // A product with a symbol is past what dependence analysis can solve.
  if (isOdd && span.lo >= 0 && random.chance(0.1)) {
    sum = IndexExpr::binary(Mul, sum, use(writer.variable({1, 2})));
    span.hi *= 2;
  }
  if (span.hi - span.lo > last || (isOdd && random.chance(0.1))) {
    sum = with(Add, sum, -span.lo);
    int64_t divisor = std::max<int64_t>((span.hi - span.lo) / (last + 1) + 1, 2);
    return random.chance(0.6) ? with(Mod, sum, last + 1) : with(FloorDiv, sum, divisor);
  }
  bool fits = span.lo >= 0 && span.hi <= last;
  return fits && random.chance(0.55) ? sum
                                     : with(Add, sum, random.between(-span.lo, last - span.hi));
}

void MapWriter::addSubscripts(ArrayRef<int64_t> last, bool isOwn) {
  Values loops = writer.visible([&](ValueId value) {
    return writer.known(value).span && writer.typeOf(value) == indexType() &&
           (!isAffine || writer.known(value).affineUse != AffineUse::None);
  });
  Values own = isOwn ? writer.parallelIndices : Values();
  rejectUnless(own.size() <= last.size());
  for (auto [i, limit] : llvm::enumerate(last)) {
    if (i < own.size()) {
      Span span = writer.known(own[i]).span.value_or(Span());
      rejectUnless(span.hi - span.lo <= limit && llvm::is_contained(loops, own[i]));
      map.results.push_back(
          with(Add, use(own[i]), span.lo >= 0 && span.hi <= limit ? 0 : -span.lo));
      continue;
    }
    size_t outward = last.size() - 1 - i;
    map.results.push_back(drawSubscript(
        loops, outward < loops.size() ? std::optional(loops[outward]) : std::nullopt, limit));
  }
}

IndexExpr MapWriter::drawExpression(const Values &values, int depth, bool isExtreme) {
  Random &random = writer.random;
  if (depth == 0)
    return use(random.pick(values));
  IndexExpr left = drawExpression(values, depth - 1, isExtreme);
  IndexExpr::Kind kind = random.pick({Add, Add, Add, Mul, Mul, Mod, FloorDiv, CeilDiv});
  if (kind == Add && random.chance(0.6))
    return IndexExpr::binary(kind, left, drawExpression(values, random.below(depth), isExtreme));
  if (isExtreme && kind != Add && random.chance(0.15))
    return IndexExpr::binary(kind, left, use(writer.variable({1, 8})));
  if (isExtreme && random.chance(0.15))
    return with(kind, left, int64_t{1} << random.pick({8, 16, 31, 32, 40}));
  int64_t factor = random.pick({2, 2, 3, 4, 4, 6, 8});
  return with(kind, left, (kind == Add || kind == Mul) && random.chance(0.3) ? 1 - factor : factor);
}

Values drawIndices(Writer &writer, ArrayRef<int64_t> last, bool isOwn) {
  MapWriter subscripts(writer);
  subscripts.isAffine = false;
  subscripts.addSubscripts(last, isOwn);
  Values indices;
  for (const IndexExpr &result : subscripts.map.results)
    indices.push_back(computeWithArith(writer, result, subscripts.operands()));
  return indices;
}

Shape lastIndices(Shape sizes) {
  for (int64_t &size : sizes)
    rejectUnless(--size >= 0);
  return sizes;
}

} // namespace plumb
