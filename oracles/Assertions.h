// How the oracle and the runtime name a `cf.assert` that fails.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace plumb {

/// Run-time verification gives the op, then its complaint after a caret, then the location.
inline std::string failedAssertion(llvm::StringRef message) {
  message = message.contains("\n^ ") ? message.split("\n^ ").second : message;
  return "a failed assertion: " + message.split('\n').first.str();
}

} // namespace plumb
