// The counters of code that is built with `-fsanitize=fuzzer-no-link`. A worker counts in its own
// copy of them, which libFuzzer cannot see.
#pragma once

#include <cstdint>
#include <span>

namespace plumb {

/// In the executable and every library that is loaded at the first call.
size_t countCounters();

/// For a worker: adds its counters to `shared`, and clears them.
void moveCountersTo(std::span<uint8_t> shared);
/// For the worker's parent: adds `shared` to the parent's own counters.
void addCountersFrom(std::span<uint8_t> shared);

} // namespace plumb
