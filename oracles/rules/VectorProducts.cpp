// The ops of `vector` that multiply and accumulate.
#include "oracles/Reductions.h"
#include "oracles/rules/Vector.h"

namespace plumb {
namespace {

/// Whether both have one member, and a double holds their product.
bool multipliesExactly(const AcceptableSet &a, const AcceptableSet &b) {
  double x = a.floats().lo;
  double y = b.floats().lo;
  // The rounding error of a very small product may underflow, and `fma` would then miss it.
  return a.isExact() && b.isExact() && std::isnormal(x * y * DBL_EPSILON / 4) &&
         std::fma(x, y, -(x * y)) == 0;
}

/// A product that is rounded, or is fused into the sum that follows.
AcceptableSet productTerm(const OpCall &op, const AcceptableSet &a, const AcceptableSet &b) {
  Element element = op.element();
  if (!isFloat(element) || a.mayBePoison() || b.mayBePoison())
    return combine(Combiner::MulI, element, a, b);
  FloatSet product = multiply(a.floats(), b.floats(), {element});
  product.join(exactProduct(a.floats(), b.floats()));
  // A `Real` has too few bits for the product of two f64s, and a sum may cancel all the others.
  if (element == Element::F64 && product.hasInterval() && !multipliesExactly(a, b))
    product.addInterval(std::nextafter(product.lo, -DBL_MAX), std::nextafter(product.hi, DBL_MAX));
  return op.frame.target == Target::Vulkan ? product.flushed(element) : product;
}

/// `llvm.fma`, which rounds once. Narrower types are computed in f32, and a shader need not fuse.
AcceptableSet fusedMultiplyAdd(const OpCall &op, const AcceptableSet &a, const AcceptableSet &b,
                               const AcceptableSet &c) {
  Element element = op.element();
  auto isOneNumber = [](const AcceptableSet &x) { return x.isExact() && !x.mayBePoison(); };
  if (op.frame.target == Target::Vulkan || (element != Element::F32 && element != Element::F64) ||
      !isOneNumber(a) || !isOneNumber(b) || !isOneNumber(c))
    return combine(Combiner::AddF, element, productTerm(op, a, b), c);
  double x = a.representative(element).asFloat();
  double y = b.representative(element).asFloat();
  double z = c.representative(element).asFloat();
  return FloatSet::of(
      element == Element::F64
          ? std::fma(x, y, z)
          : std::fma(static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)));
}

/// Promotion keeps a value, as integers are read as signed.
bool promotes(Element from, Element to) {
  return from == to || (from.kind == to.kind && bitWidth(from) < bitWidth(to));
}

/// For each of the three operands, the loop that each of its dimensions follows.
std::array<Shape, 3> loopsOfOperands(const OpCall &op, int64_t loops) {
  const auto *maps = op.node.get<AttributeList>("indexing_maps");
  require(maps && maps->size() == 3, "another number of maps than of operands");
  std::array<Shape, 3> followed;
  for (size_t i = 0; i < followed.size(); ++i) {
    const auto *map = (*maps)[i].as<IndexMap>();
    require(map && std::ssize(map->results) == op[i].rank(), "a map of the wrong rank");
    for (const IndexExpr &result : map->results) {
      if (!result.isDim() || result.value >= loops)
        unsupported("a map that is no projected permutation");
      followed[i].push_back(result.value);
    }
  }
  return followed;
}

/// The size of each loop. Only the loops that the accumulator lacks may be reductions.
Shape loopSizes(const OpCall &op, const AttributeList &iterators, ArrayRef<Shape> followed) {
  Shape sizes(iterators.size(), kDynamic);
  for (auto [operand, loops] : llvm::enumerate(followed))
    for (auto [loop, size] : llvm::zip(loops, op[operand].shape)) {
      require(sizes[loop] == kDynamic || sizes[loop] == size, "operands whose sizes differ");
      sizes[loop] = size;
    }
  for (int64_t loop = 0; loop < std::ssize(sizes); ++loop) {
    bool reduces = iterators[loop].word() == "reduction";
    if (sizes[loop] == kDynamic ||
        (sizes[loop] > 1 && reduces == llvm::is_contained(followed.back(), loop)))
      unsupported("iterator types that contradict the maps");
  }
  return sizes;
}

/// `terms` ends with the accumulator.
AcceptableSet accumulate(const OpCall &op, Combiner combiner, ArrayRef<AcceptableSet> terms) {
  Element element = op.element();
  AcceptableSet result = reduceInAnyOrder(combiner, element, terms, op.frame.target);
  Combiner add = isFloat(element) ? Combiner::AddF : Combiner::AddI;
  if (combiner == add || terms.size() <= 2)
    return result;
  // By the op's documentation, `kind` only joins the sum of the products to the accumulator. In the
  // stock lowering it joins the products too.
  AcceptableSet sum = reduceInAnyOrder(add, element, terms.drop_back(), op.frame.target);
  return result.joined(combine(combiner, element, sum, terms.back()));
}

} // namespace

Results vectorContract(const OpCall &op, Masking masking) {
  Element element = op.element();
  if (!promotes(op[0].element, element) || !promotes(op[1].element, element) ||
      op.operandType(2).isInMemory())
    unsupported("a contraction of " + op.operandType(0).text() + " into " + op.resultType().text());
  Combiner combiner = combinerOf(op, element);
  const auto *iterators = op.node.get<AttributeList>("iterator_types");
  require(iterators != nullptr, "no iterator types");
  std::array<Shape, 3> followed = loopsOfOperands(op, std::ssize(*iterators));
  Shape sizes = loopSizes(op, *iterators, followed);
  op.frame.fuel().spendElements(elementCount(sizes));
  Shape reducedSizes = sizes;
  for (int64_t loop : followed[2])
    reducedSizes[loop] = 1;

  return {tabulate(element, op[2].shape, [&](const Shape &lane) {
    std::vector<AcceptableSet> terms;
    forEachLane(reducedSizes, [&](Shape point) {
      for (auto [loop, i] : llvm::zip(followed[2], lane))
        point[loop] = i;
      auto factor = [&](size_t operand) {
        Shape index;
        for (int64_t loop : followed[operand])
          index.push_back(point[loop]);
        return op[operand].at(index);
      };
      if (isEnabled(masking.mask, point))
        terms.push_back(productTerm(op, factor(0), factor(1)));
    });
    terms.push_back(op[2].at(lane));
    return accumulate(op, combiner, terms);
  })};
}

Results vectorOuterProduct(const OpCall &op, Masking masking) {
  Element element = op.element();
  bool hasAccumulator = op.node.operands.size() > 2;
  Combiner combiner = combinerOf(op, element);
  if (op.operandType(1).isInMemory())
    unsupported("a factor of type " + op.operandType(1).text());
  require(!op.resultType().shape.empty(), "a result of rank 0");
  return {tabulate(element, op.resultType().shape, [&](const Shape &lane) {
    if (!isEnabled(masking.mask, lane))
      return hasAccumulator ? op[2].at(lane) : AcceptableSet::anything(element);
    const AcceptableSet &a = op[0].at(lane.front());
    const AcceptableSet &b = op[1].at(ArrayRef(lane).drop_front());
    if (hasAccumulator && combiner == Combiner::AddF)
      return fusedMultiplyAdd(op, a, b, op[2].at(lane));
    AcceptableSet product = productTerm(op, a, b);
    return hasAccumulator ? combine(combiner, element, product, op[2].at(lane)) : product;
  })};
}

void addVectorProductRules(RuleTable &table) {
  table.add("vector.contract", Knows{"indexing_maps", "iterator_types", {"kind", Role::Combiner}},
            unmasked(vectorContract));
  table.add("vector.outerproduct", Knows{{"kind", Role::Combiner}}, unmasked(vectorOuterProduct));
  table.add("vector.fma", [](const OpCall &op) {
    return tabulate(op.element(), op[0].shape, [&](const Shape &lane) {
      return fusedMultiplyAdd(op, op[0].at(lane), op[1].at(lane), op[2].at(lane));
    });
  });
}

} // namespace plumb
