// The installed header's types, in terms of the harness's own.
#include "mlir-plumb/Properties.h"
#include "properties/Generators.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

Element elementNamed(StringRef name) {
  for (Element element : kAllElements.members())
    if (nameOf(element) == name)
      return element;
  RC_FAIL("no type is named '" + name.str() + "'");
}

double valueOf(Number number) {
  return isFloat(number.element) ? number.asFloat() : static_cast<double>(number.asInt());
}

Array arrayOf(const Tensor &tensor) {
  Array array{nameOf(tensor.element).str(), {tensor.shape.begin(), tensor.shape.end()}};
  for (size_t i = 0; i < tensor.size(); ++i)
    array.values.push_back(valueOf(tensor.at(i)));
  return array;
}

Tensor tensorOf(const Array &array) {
  Tensor tensor{elementNamed(array.type), Shape(ArrayRef(array.shape))};
  RC_ASSERT(std::ssize(array.values) == elementCount(tensor.shape));
  for (Real value : array.values)
    tensor.bits.push_back(
        (isFloat(tensor.element)
             ? Number::ofFloat(value, tensor.element)
             : Number::ofInt(static_cast<int64_t>(std::clamp<Real>(std::isnan(value) ? 0 : value,
                                                                   INT64_MIN, INT64_MAX)),
                             tensor.element))
            .bits);
  return tensor;
}

} // namespace

Program::Program(const std::string &text, const std::vector<Array> &inputs) {
  FileRead read = sharedTester().read("<text>", text);
  if (!read.error.empty() || read.cases.size() != 1)
    RC_FAIL(read.error.empty() ? "the text must have one public function" : read.error);
  Case &only = read.cases.front();
  only.runs = {{}};
  only.hasGivenRuns = true;
  llvm::append_range(only.runs.front(), llvm::map_range(inputs, tensorOf));
  if (!llvm::equal(only.function.argumentTypes(), only.runs.front(),
                   [](const Type &type, const Tensor &input) {
                     return type.element == input.element && type.admits(input.shape);
                   }))
    RC_FAIL("the inputs do not fit the arguments of @" + only.function.name);
  testCase = std::make_shared<Case>(std::move(only));
}

std::string Program::text() const { return sharedJudge().format(*testCase); }

void showValue(const Array &array, std::ostream &out) { out << tensorOf(array).readable(); }
void showValue(const Program &program, std::ostream &out) { out << program.text(); }

rc::Gen<Program> gen::program() {
  return rc::gen::map(generatedCases(sharedTester().options),
                      [](Case drawn) { return Program(std::make_shared<Case>(std::move(drawn))); });
}

rc::Gen<std::vector<int64_t>> gen::shape(size_t rank) {
  // Large enough to fill a whole vector and leave some elements over.
  constexpr int64_t kLargestSize = 19;
  return rc::gen::container<std::vector<int64_t>>(rank,
                                                  rc::gen::inRange<int64_t>(1, kLargestSize + 1));
}

rc::Gen<double> gen::value(const std::string &type) {
  return rc::gen::map(numbers(elementNamed(type)), valueOf);
}

rc::Gen<Array> gen::array(const std::string &type, const std::vector<int64_t> &shape) {
  return rc::gen::map(
      rc::gen::container<std::vector<double>>(elementCount(shape), value(type)),
      [=](std::vector<double> values) { return Array{type, shape, std::move(values)}; });
}

void assertAgreesWithOracle(const Program &program) { assertAgreesWithOracle(program.get()); }

std::vector<Array> resultsOf(const Program &program) {
  std::vector<Array> arrays;
  std::vector<Run> results = resultsOf(program.get());
  llvm::append_range(arrays, llvm::map_range(results.front(), arrayOf));
  return arrays;
}

std::string textAfterPipeline(const Program &program) {
  const Case &testCase = program.get();
  bool isClean = assertNothingNew(testCase).bugs.empty();
  Lowering lowering = sharedJudge()
                          .judge(testCase, {.keepText = true, .mostSteps = testCase.steps.size()})
                          .lowering;
  RC_PRE(isClean && lowering.ruling.verdict == Verdict::Pass);
  return lowering.snapshots.empty() ? program.text() : lowering.snapshots.back().text;
}

} // namespace plumb
