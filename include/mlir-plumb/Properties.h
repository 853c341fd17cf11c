// For properties of your own, in a program that `mlir_plumb_add_tests` makes. See
// docs/fuzz-targets.md.
#pragma once

#include <mlir-plumb/Plumb.h>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <memory>

namespace plumb {

struct Case;

/// The value of a tensor, a vector or a memref; or of a scalar, which has no shape.
struct Array {
  /// As MLIR spells it: "f32", "i8".
  std::string type;
  std::vector<int64_t> shape;
  /// In row-major order. An integer past 2^53 is rounded.
  std::vector<double> values;
};

/// A function, its inputs and a pipeline.
class Program {
public:
  explicit Program(std::shared_ptr<const Case> testCase) : testCase(std::move(testCase)) {}
  /// The one public function in `text`, under the subject's pipeline. It fails the property if the
  /// text does not verify, or the inputs do not fit.
  Program(const std::string &text, const std::vector<Array> &inputs);

  /// The case file, for `mlir-plumb check`.
  std::string text() const;
  const Case &get() const { return *testCase; }

private:
  std::shared_ptr<const Case> testCase;
};

/// RapidCheck prints counterexamples with these.
void showValue(const Array &array, std::ostream &out);
void showValue(const Program &program, std::ostream &out);

/// All of these grow with RapidCheck's size, and shrink.
namespace gen {

/// Those that `mlir-plumb fuzz` draws for the subject.
rc::Gen<Program> program();
/// Each size is at least 1.
rc::Gen<std::vector<int64_t>> shape(size_t rank);
/// A value of the type. Half are NaN, infinite, zero, subnormal or extreme.
rc::Gen<double> value(const std::string &type);
rc::Gen<Array> array(const std::string &type, const std::vector<int64_t> &shape);

} // namespace gen

// Each of these fails the property on a bug that is not known, and discards a program that a known
// bug or a refusal keeps from its end.

void assertAgreesWithOracle(const Program &program);
/// What the compiled function returns in the program's first run.
std::vector<Array> resultsOf(const Program &program);
/// The IR after the program's pipeline.
std::string textAfterPipeline(const Program &program);

} // namespace plumb
