// Shows that long work goes on.
#pragma once

#include "program/Type.h"

namespace plumb {

/// While it lives, standard error gets a line about `work` every few seconds.
class Heartbeat {
public:
  explicit Heartbeat(StringRef work);
  ~Heartbeat();
  Heartbeat(const Heartbeat &) = delete;
  Heartbeat &operator=(const Heartbeat &) = delete;
};

} // namespace plumb
