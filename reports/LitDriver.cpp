#include "reports/LitDriver.h"

#include "program/Placement.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

using llvm::formatv;

constexpr size_t kMostChecked = 8;

class DriverWriter {
public:
  DriverWriter(const Judgement &judgement, bool hasLabels)
      : judgement(judgement), failure(judgement.failures.front()),
        function(judgement.testCase->function), hasLabels(hasLabels) {}

  std::string write() {
    std::vector<std::string> arguments;
    for (auto [type, input] :
         llvm::zip(function.argumentTypes(), judgement.testCase->runs[failure.run.value_or(0)]))
      arguments.push_back(argument(type, input));
    auto list = [](const std::vector<Type> &types) {
      return llvm::join(llvm::map_range(types, std::mem_fn(&Type::text)), ", ");
    };
    std::vector<Type> results = function.resultTypes();
    body += formatv("{0}func.call @{1}({2}) : ({3}) -> ({4})\n",
                    results.empty() ? "" : "%results:" + std::to_string(results.size()) + " = ",
                    Attribute::string(function.name).text(), llvm::join(arguments, ", "),
                    list(function.argumentTypes()), list(results));
    auto checkAt = [&](size_t observable, std::optional<size_t> element) {
      auto [kind, i] = std::tie(reference().observables[observable].kind,
                                reference().observables[observable].index);
      const SetTensor &expected = reference().result(observable);
      return kind == Observable::Kind::Result
                 ? check("%results#" + std::to_string(i), results[i], expected, element)
                 : check(arguments[i], function.argumentTypes()[i], expected, element);
    };
    std::string verdict = failure.isWrongValue() && !isAboutOutput()
                              ? checkAt(failure.result, failure.element)
                              : emit("arith.constant true");
    // The stock runner has no guard pages, so an access that faulted here often only gives a wrong
    // value there. Check some elements too.
    if (!failure.isWrongValue())
      for (auto [observable, element] : settledElements())
        verdict = binary("arith.andi", verdict, checkAt(observable, element), "i1");
    return formatv("func.func @{0}() {{\n{1}{2}vector.print {3} : i1\nreturn\n}\n", name(), body,
                   labelled("acceptable"), verdict);
  }

  /// FileCheck cannot test whether a printed number is in an acceptable set, so the directive only
  /// forbids the wrong number that was seen.
  std::string outputCheck() const {
    if (!isAboutOutput() || !failure.element)
      return "";
    Number wrong = judgement.actual[failure.run.value_or(0)][failure.result].at(*failure.element);
    std::string text = wrong.readable();
    if (isFloat(wrong.element)) {
      text.clear();
      llvm::raw_string_ostream(text) << llvm::format("%g", wrong.asFloat());
    }
    return "// CHECK-NOT: {{(^|[ [(])}}" + text + "{{([], )]|$)}}\n";
  }

  std::string name() const { return function.name == "main" ? "driver" : "main"; }

private:
  const Evaluation &reference() const { return judgement.expected[failure.run.value_or(0)]; }
  std::string labelled(StringRef word) const {
    return hasLabels ? formatv("vector.print str \"{0}: \"\n", word).str() : "";
  }
  /// The runner prints no 8-bit float.
  void show(StringRef word, const std::string &value, Element element) {
    if (hasLabels && (!isFloat(element) || kFloats.contains(element)))
      body += formatv("{0}vector.print {1} : {2}\n", labelled(word), value, nameOf(element));
  }
  bool isAboutOutput() const {
    return failure.isWrongValue() &&
           reference().observables[failure.result].kind == Observable::Kind::Printed;
  }

  /// The first few elements that may be neither poison nor uninitialised, as pairs of an observable
  /// and an offset in it.
  std::vector<std::pair<size_t, size_t>> settledElements() const {
    std::vector<std::pair<size_t, size_t>> settled;
    if (failure.run.value_or(0) >= judgement.expected.size())
      return settled;
    for (auto [i, observable] : llvm::enumerate(reference().observables))
      for (auto [element, set] : llvm::enumerate(reference().result(i).sets))
        if (observable.kind != Observable::Kind::Printed && !set.isUninitialised() &&
            set.poison() == Poison::No && settled.size() < kMostChecked)
          settled.emplace_back(i, element);
    return settled;
  }

  std::string cast(const std::string &value, const Type &from, const Type &to) {
    return from == to
               ? value
               : emit(formatv("{0}.cast {1} : {2} to {3}", to.isMemRef() ? "memref" : "tensor",
                              value, from.text(), to.text()));
  }

  /// A memref lies in its buffer as the runtime had it.
  std::string argument(const Type &type, const Tensor &input) {
    std::string value = emit("arith.constant " + input.literal(type));
    if (isComplex(type.element) && !type.isInMemory())
      return emit(
          formatv("tensor.extract {0}[] : {1}", value, Type::tensor(type.element, {}).text()));
    Type given = type.withShape(input.shape);
    if (type.quantization)
      value = emit(
          formatv("quant.scast {0} : {1} to {2}", value, given.contents().text(), given.text()));
    if (!type.isMemRef())
      return cast(value, given, type);
    int64_t alignment = assumedAlignment(*judgement.testCase);
    Placement placement = placeArgument(type, input.shape, alignment).value_or(Placement());
    Type flat = type.withShape({placement.extent});
    // What follows a layout is the memory space.
    if (!type.layout.empty())
      flat.spelling = StringRef(type.spelling).rsplit('>').second;
    std::string aligned = alignment > 1 ? "{alignment = " + std::to_string(alignment) + "} " : "";
    std::string memRef = emit(formatv(
        "memref.reinterpret_cast {0} to offset: [{1}], sizes: {2}, strides: {3} : {4} to {5}",
        emit("memref.alloc() " + aligned + ": " + flat.text()), placement.offset,
        listText(input.shape), listText(placement.strides), flat.text(), given.text()));
    body +=
        formatv("bufferization.materialize_in_destination {0} in writable {1} : ({2}, {3}) -> ()\n",
                value, memRef, given.contents().text(), given.text());
    return cast(memRef, given, type);
  }

  std::string emit(const std::string &op) {
    std::string value = "%t" + std::to_string(next++);
    body += value + " = " + op + "\n";
    return value;
  }
  std::string constant(Number number) { return emit("arith.constant " + Attribute(number).text()); }
  std::string index(int64_t value) { return constant(Number::ofInt(value, Element::Index)); }
  std::string binary(StringRef op, const std::string &a, const std::string &b, StringRef type) {
    return emit(formatv("{0} {1}, {2} : {3}", op, a, b, type));
  }

  /// Emits a check of the element `at` or, without one, of the shape. Returns the `i1` that holds
  /// the answer.
  std::string check(std::string result, Type type, const SetTensor &expected,
                    std::optional<size_t> at) {
    if (type.quantization) {
      result = emit(
          formatv("quant.scast {0} : {1} to {2}", result, type.text(), type.contents().text()));
      type = type.contents();
    }
    ArrayRef<int64_t> shape = ArrayRef(expected.shape).drop_back(isComplex(type.element) ? 1 : 0);
    if (!type.isRanked()) {
      Type ranked = type.withShape(Shape(shape.size(), kDynamic));
      result = cast(result, type, ranked);
      type = ranked;
    }
    if (!at) {
      std::string all = emit("arith.constant true");
      for (auto [i, size] : llvm::enumerate(shape)) {
        std::string actual = binary(type.isMemRef() ? "memref.dim" : "tensor.dim", result,
                                    index(static_cast<int64_t>(i)), type.text());
        show("size", actual, Element::Index);
        all =
            binary("arith.andi", all, binary("arith.cmpi eq,", actual, index(size), "index"), "i1");
      }
      return all;
    }
    Shape position = indexAt(static_cast<int64_t>(*at), expected.shape);
    bool isImaginary = isComplex(type.element) && position.pop_back_val() == 1;
    if (type.kind == Type::Kind::Vector) {
      result = emit(formatv("vector.extract {0}{1} : {2} from {3}", result, listText(position),
                            nameOf(type.element), type.text()));
    } else if (type.isInMemory()) {
      std::vector<std::string> indices;
      for (int64_t i : position)
        indices.push_back(index(i));
      result =
          emit(formatv("{0} {1}[{2}] : {3}", type.isMemRef() ? "memref.load" : "tensor.extract",
                       result, llvm::join(indices, ", "), type.text()));
    }
    if (isComplex(type.element))
      result = emit(formatv("complex.{0} {1} : {2}", isImaginary ? "im" : "re", result,
                            nameOf(type.element)));
    // `arith` takes only integers without a sign.
    Element element = partOf(type.element);
    if (element.kind == Element::Kind::Signed || element.kind == Element::Kind::Unsigned) {
      element = Element::integer(bitWidth(element));
      result = emit(formatv("builtin.unrealized_conversion_cast {0} : {1} to {2}", result,
                            nameOf(type.element), nameOf(element)));
    }
    show("actual", result, element);
    return contains(expected.sets[*at], result, element);
  }

  std::string between(const std::string &value, StringRef atLeast, Number lo, StringRef atMost,
                      Number hi) {
    std::string above = binary(atLeast, value, constant(lo), nameOf(lo.element));
    return binary("arith.andi", above, binary(atMost, value, constant(hi), nameOf(hi.element)),
                  "i1");
  }

  std::string contains(const AcceptableSet &set, const std::string &value, Element element) {
    if (!isFloat(element))
      return between(value, "arith.cmpi sge,", Number::ofInt(set.ints().lo, element),
                     "arith.cmpi sle,", Number::ofInt(set.ints().hi, element));
    std::string bitsType = "i" + std::to_string(bitWidth(element));
    std::string any;
    for (Piece piece : set.floats().storedAs(element).pieces()) {
      std::string inside;
      if (std::isnan(piece.lo)) {
        inside = binary("arith.cmpf uno,", value, value, nameOf(element));
      } else if (piece.lo == 0) {
        // A comparison does not see the sign of a zero.
        std::string bits =
            emit(formatv("arith.bitcast {0} : {1} to {2}", value, nameOf(element), bitsType));
        inside = binary("arith.cmpi eq,", bits,
                        emit(formatv("arith.constant {0} : {1}",
                                     Number::ofFloat(piece.lo, element).bits, bitsType)),
                        bitsType);
      } else {
        inside = between(value, "arith.cmpf oge,", Number::ofFloat(piece.lo, element),
                         "arith.cmpf ole,", Number::ofFloat(piece.hi, element));
      }
      any = any.empty() ? inside : binary("arith.ori", any, inside, "i1");
    }
    return any;
  }

  const Judgement &judgement;
  const Failure &failure;
  const Function &function;
  bool hasLabels;
  std::string body;
  unsigned next = 0;
};

} // namespace

LitDriver writeDriver(const Judgement &judgement, bool hasLabels) {
  DriverWriter writer(judgement, hasLabels);
  return {writer.name(), writer.write(), writer.outputCheck()};
}

} // namespace plumb
