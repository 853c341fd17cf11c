// The reducer's candidates: small edits, each of which makes a case simpler.
#pragma once

#include "edits/Edits.h"

namespace plumb {

/// Changes a copy of the case; false if it turns out not to apply.
using Edit = llvm::function_ref<bool(Case &)>;
/// Takes the edits of a shrinker, the boldest first.
using Offer = llvm::function_ref<void(Edit)>;
using Shrinker = void (*)(const Case &, Offer);

void shrinkRuns(const Case &testCase, Offer offer);
/// Drops steps, transform ops and their options.
void shrinkSteps(const Case &testCase, Offer offer);
/// Returns fewer or earlier values, and takes ops out.
void shrinkGraph(const Case &testCase, Offer offer);
/// Takes out stores, calls and loops at any depth, and puts one turn in the place of a loop.
void shrinkEffects(const Case &testCase, Offer offer);
/// Takes out values that loops carry, that branches give and that regions compute, and blocks that
/// nothing reaches.
void shrinkControlFlow(const Case &testCase, Offer offer);
/// Takes out the other functions and the globals, and shrinks the functions that stay.
void shrinkSymbols(const Case &testCase, Offer offer);
/// Makes one `arith` or `math` op, on scalars, the whole program.
void isolateScalarOp(const Case &testCase, Offer offer);
/// Simplifies structured ops: their operands, maps and bodies.
void shrinkStructuredOps(const Case &testCase, Offer offer);
void shrinkAttributes(const Case &testCase, Offer offer);
void shrinkSizes(const Case &testCase, Offer offer);
void shrinkRank(const Case &testCase, Offer offer);
/// Makes dimensions static, and elements f32 or i32.
void shrinkTypes(const Case &testCase, Offer offer);
void shrinkValues(const Case &testCase, Offer offer);

constexpr std::array<Shrinker, 13> kShrinkers = {
    shrinkRuns,    shrinkSteps,      shrinkGraph,         shrinkEffects, shrinkControlFlow,
    shrinkSymbols, isolateScalarOp,  shrinkStructuredOps, shrinkTypes,   shrinkSizes,
    shrinkRank,    shrinkAttributes, shrinkValues};

/// The edited case, tidied; nothing if the edit does not apply.
std::optional<Case> applyEdit(const Case &testCase, Edit edit);

/// A position counts nodes in the order of `walk`.
Node &nodeAt(Case &testCase, size_t position);
void forEachNode(const Case &testCase,
                 llvm::function_ref<void(size_t position, const Node &)> visit);

} // namespace plumb
