// What one program may contain. It varies from program to program (swarm
// testing): a feature that is always on hides the bugs that need it off.
#pragma once

#include "generators/Random.h"
#include "program/Releases.h"

namespace plumb {

/// What a user's pipeline supports.
struct Restrictions {
  /// Ops to generate, each a name or a prefix such as "tosa.reduce_*"; empty for
  /// all. Constants are always allowed, and the scalar body of a linalg op need not be listed.
  std::vector<std::string> ops;
  /// These appear nowhere, not even in a scalar body.
  std::vector<std::string> excludedOps;
  /// The types of the data. Indices, conditions and the like have the types that their op demands.
  ElementSet elements = kAllElements;
  bool staticShapes = false;
  /// What this release of MLIR lacks is left out.
  int release = kCaseRelease;
  /// Multiplies the largest sizes.
  int64_t scale = 1;

  bool allows(StringRef op) const;
  /// Whether `allows` holds for an op and for all the ops in its regions.
  bool allowsWhole(const Node &node) const;
};

struct Features {
  /// The share of dimensions whose size differs from run to run.
  double dynamicShare = 0;
  /// The share of fixed sizes that a type leaves dynamic all the same, so that
  /// the types around an op are compatible but unequal.
  double looseShare = 0;
  /// How often a result takes the shape in an operand's type, where that fits.
  double echoShare = 0;
  double unrankedShare = 0;
  /// The share of dimensions of size 1, and of size 0 where an op allows that.
  double unitShare = 0;
  double emptyShare = 0;
  /// The share of new operands that are constants, and not arguments.
  double constantShare = 0;
  /// How often an op is followed by itself, its inverse or a consumer that looks
  /// through it.
  double pairShare = 0;
  /// Whether TOSA ops may have types that its profiles do not list.
  bool outsideSpecification = false;
  /// The types that new operands prefer.
  Element floatType = Element::F32;
  Element intType = Element::I32;
  double intShare = 0;
};

Features drawFeatures(Random &random, const Restrictions &restrictions, Target target);

} // namespace plumb
