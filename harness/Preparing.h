// No stock pass lowers `linalg.pack` or `linalg.unpack`, and bufferization refuses both.
#pragma once

#include "harness/Base.h"

namespace plumb {

/// If `one-shot-bufferize` declines a function that has such an op, judges the case again with the
/// scripts that lower those ops before that step, and says so in `remark`. This is only for a
/// partial lowering made of stock passes. A pipeline that has a script, a pass of the user's or a
/// conversion to LLVM was meant to deal with these ops, and stays declined.
Judgement prepareIfDeclined(Judges &judges, Judgement judgement, std::string &remark);

} // namespace plumb
