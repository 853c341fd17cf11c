// What is particular about an op or a step, in words. The shrinkers take away what they can, so the
// traits that a reduced case still has are those that its bug needs.
#pragma once

#include "oracles/Evaluation.h"

namespace plumb {

/// Of the op's operands and results: "unranked", "dynamic" and "empty". `run` may be null.
Words shapeTraits(const Function &function, const Node &node, const Frame *run);
/// The element types of its first operand and its results, by name and as "float" or "int"; and
/// "to-i1" and the like for a cast.
Words elementTraits(const Function &function, const Node &node);
/// The special values among its operands in a run.
Words valueTraits(const Node &node, const Frame &run);
/// "nan", "-inf", "+max" and the like; empty for any other number.
std::string specialName(Number number);
/// Its modes, kinds and switches, and what is odd about its parameters and maps.
Words attributeTraits(const Function &function, const Node &node);

/// The options that the step has beyond those of the default lowering.
Words flagsOf(const Step &step);
/// How the case's SPIR-V environment differs from the default one.
Words flagsOf(const Case &testCase);

/// Whether this trait is one that the shrinkers simplify towards, such as "f32". A reduced case may
/// have it whatever the bug is.
bool isPlainTrait(StringRef trait);
/// Whether the op only fills a place that any program has, such as an init or a body's sum.
bool isFiller(const Function &function, const Node &node, bool isInRegion);

/// Whether an op has a flag that makes its result poison for some integers.
bool hasPoisonFlags(const Symbols &symbols);
/// Whether a step could well make the case undefined in a way that no run of its code shows: by
/// poison, by an overflow in an affine map, or by a race in a parallel loop on buffers.
bool mayHideUndefinedBehaviour(const Case &testCase);

} // namespace plumb
