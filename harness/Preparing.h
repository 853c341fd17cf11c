// No stock pass lowers `linalg.pack` or `linalg.unpack`, and bufferization refuses both.
#pragma once

#include "harness/Base.h"

namespace plumb {

/// If a part of a lowering, made of stock passes alone, declines a function that has such an op,
/// judges it again with their transform ops before the step that refused. A pipeline that has a
/// script, a pass of the user's or a way to LLVM was meant to deal with them, and stays declined.
/// `remark` then says what was added.
Judgement prepareIfDeclined(Judges &judges, Judgement judgement, std::string &remark);

} // namespace plumb
