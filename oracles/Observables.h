// What can be seen of a run from outside.
#pragma once

#include "program/Case.h"

namespace plumb {

struct Observable {
  enum class Kind : uint8_t { Result, Argument, Printed };

  Kind kind = Kind::Result;
  /// The position of a result, or of a memref argument, whose final contents are observed.
  size_t index = 0;
  /// For `Printed`: all that is printed as this type, in order.
  Element element;

  /// "result 0", "argument 1", "the printed f32 values".
  std::string name() const;
};

/// The results come first, then the arguments.
std::vector<Observable> observablesOf(const Symbols &symbols);

/// MLIR's runner prints a value as one of five types.
Element printedAs(Element element);

/// The checked function, and those that it calls, directly or not.
std::vector<const Function *> reachedFunctions(const Symbols &symbols);
/// Null if the symbol is no function with a body.
const Function *functionNamed(const Symbols &symbols, StringRef name);

/// A function of MLIR's runner utilities, which a program may call without defining it.
struct RunnerFunction {
  enum class Kind : uint8_t { PrintsNumber, PrintsMemRef, PrintsText, ReadsClock };

  StringRef name;
  Kind kind;
  Element element;
};
ArrayRef<RunnerFunction> runnerFunctions();
const RunnerFunction *runnerFunctionNamed(StringRef name);

} // namespace plumb
