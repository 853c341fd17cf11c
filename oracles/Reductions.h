// Reductions, bounded over every order of evaluation.
#pragma once

#include "oracles/DenseProduct.h"
#include "oracles/FloatArithmetic.h"
#include "program/Case.h"
#include "program/Combiner.h"

namespace plumb {

/// One application of the combiner's `arith` op.
AcceptableSet combine(Combiner combiner, Element element, const AcceptableSet &a,
                      const AcceptableSet &b);

/// What any tree of `combiner` over one or more `terms` may give, with
/// identities mixed in, accumulating in `element` or a wider type.
AcceptableSet reduceInAnyOrder(Combiner combiner, Element element, ArrayRef<AcceptableSet> terms,
                               Target target = Target::Cpu);

/// The same for a sum of `start` and many terms, each of which was rounded `roundings` times.
AcceptableSet sumInAnyOrder(Element element, const AcceptableSet &start, const DotProduct &dot,
                            int roundings);

/// TOSA's "Dot product accuracy requirements".
class TosaDotProduct {
public:
  TosaDotProduct(Element input, Element accumulator, Element result)
      : input(input), accumulator(accumulator), result(result) {}

  /// `boundFactor` stands in for the magnitude of `a` in the error bound, if it
  /// is the greater.
  void addProduct(const FloatSet &a, const FloatSet &b, double boundFactor = 0);
  /// A term that an implementation may compute or skip, as with padding.
  void addOptionalProduct(const FloatSet &a, const FloatSet &b, double boundFactor = 0);
  /// Its factors must have been flushed.
  void addProducts(const DotProduct &dot, double boundFactor = 0);
  FloatSet total() const;

private:
  void add(const FloatSet &a, const FloatSet &b, double boundFactor, bool isOptional);

  Element input, accumulator, result;
  /// The sum of the terms that are one finite number each; and the other terms.
  Real points = 0;
  SmallVector<AcceptableSet, 16> terms;
  /// A term may stand for many.
  int64_t products = 0;
  /// The specification's `out_bnd`: the same sum over magnitudes.
  Real bound = 0;
};

/// TOSA's REDUCE_PRODUCT.
FloatSet tosaProduct(Element element, ArrayRef<AcceptableSet> factors);

} // namespace plumb
