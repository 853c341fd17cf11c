#include "generators/Features.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {

bool Restrictions::allows(StringRef op) const {
  return (ops.empty() || matchesAny(ops, op)) && !matchesAny(excludedOps, op);
}

bool Restrictions::allowsWhole(const Node &node) const {
  if (node.isConstant())
    return true;
  auto allowsInner = [&](const Node &inner) {
    return node.dialect() == "linalg" ? inner.isConstant() || !matchesAny(excludedOps, inner.name)
                                      : allowsWhole(inner);
  };
  return allows(node.name) && llvm::all_of(node.regions, [&](const Block &region) {
           return llvm::all_of(region.ops(), allowsInner);
         });
}

Features drawFeatures(Random &random, const Restrictions &restrictions, Target target) {
  auto sometimes = [&](double probability, double share) {
    return random.chance(probability) ? share : 0;
  };
  Features features;
  if (!restrictions.staticShapes) {
    features.dynamicShare = sometimes(0.55, random.pick({0.3, 0.6, 1.0}));
    // These two break so many rewrites that a program with them seldom runs.
    features.looseShare = sometimes(0.12, random.pick({0.15, 0.4}));
    features.unrankedShare = sometimes(0.02, 0.3);
    features.echoShare = sometimes(0.4, 0.6);
  }
  features.unitShare = sometimes(0.5, random.pick({0.15, 0.4}));
  features.emptyShare = sometimes(0.06, 0.15);
  features.constantShare = sometimes(0.55, random.pick({0.25, 0.5, 0.9}));
  features.pairShare = sometimes(0.5, 0.5);
  features.outsideSpecification = random.chance(0.12);
  // The 16-bit types have the widest bounds, so their results tell the least.
  features.floatType = random.pick({Element::F32, Element::F32, Element::F32, Element::F32,
                                    Element::F32, Element::F32, Element::F32, Element::F64,
                                    Element::F64, Element::F16, Element::F16, Element::BF16});
  features.intType =
      random.pick({Element::I32, Element::I32, Element::I32, Element::I8, Element::I8, Element::I16,
                   Element::I64, Element::I64, Element::Index, Element::I1});
  features.intShare = random.pick({0.0, 0.0, 0.3, 1.0});
  // SPIR-V has no empty array, and the passes that an unranked type breaks run long before the
  // conversion to SPIR-V.
  if (target == Target::Vulkan)
    features.emptyShare = features.unrankedShare = 0;
  return features;
}

} // namespace plumb
