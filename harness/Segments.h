// Judges a deep program, whose sets widen with each layer, in segments.
#pragma once

#include "harness/Judge.h"

namespace plumb {

/// Gets a judgement that has failures, and says whether to look for more.
using FailureSink = llvm::function_ref<bool(Judgement)>;

/// If the results of `whole` are too wide to show a small error, compiles its case again with the
/// values at some cuts returned too. A segment that ends in a wrong value is judged as a case of
/// its own. Unless `whole` has failures, it gets the segments' verdict.
void judgeInSegments(Judge &judge, Judgement &whole, FailureSink onFailure);

} // namespace plumb
