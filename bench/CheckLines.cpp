// mlir-plumb-check-lines FILE FUNCTION
//
// Holds the oracle against the values that someone else wrote into a lit test. Each number on a
// CHECK line must be acceptable for something that the function prints or returns, in order.
// Status 0 if so, 1 if not, and 2 if the oracle cannot read the function or there is no number.
#include "compiler/linked/CaseFile.h"
#include "oracles/Evaluation.h"
#include "program/LitFile.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/raw_ostream.h"

#include <cmath>
#include <set>

namespace plumb {
namespace {

/// The runner prints six digits.
constexpr double kPrintingError = 1e-5;

std::vector<std::string> checkedNumbers(StringRef file) {
  const llvm::Regex directive("// *CHECK(-NEXT|-SAME|-COUNT-[0-9]+)?(\\{LITERAL\\})?:(.*)");
  // A pattern, the header of a memref, and a type.
  const llvm::Regex noValue("[-0-9.]*\\{\\{[^}]*\\}\\}+[0-9.]*|(rank|offset) = "
                            "[0-9]+|(sizes|strides) = \\[[^]]*\\]|<[^>]*>");
  const llvm::Regex number("^-?([0-9]+(\\.[0-9]*)?(e[-+]?[0-9]+)?|inf|nan)$",
                           llvm::Regex::IgnoreCase);
  std::vector<std::string> numbers;
  for (StringRef line : llvm::split(file, '\n')) {
    SmallVector<StringRef> parts;
    if (!directive.match(line, &parts))
      continue;
    std::string text = parts.back().str();
    while (noValue.match(text))
      text = noValue.sub(" ", text);
    SmallVector<StringRef> words;
    llvm::SplitString(text, words, " \t\r,()[]");
    for (StringRef word : words)
      if (number.match(word))
        numbers.push_back(word.str());
  }
  return numbers;
}

bool admits(const AcceptableSet &set, Element element, const std::string &text) {
  long double value = std::strtold(text.c_str(), nullptr);
  if (!isFloat(element)) {
    // The runner prints some integers with a sign, and some without.
    long double range = std::ldexp(1.0L, static_cast<int>(bitWidth(element)));
    return value == std::floor(value) && value >= -range / 2 && value < range &&
           set.contains(Number::ofInt(
               static_cast<int64_t>(value < range / 2 ? value : value - range), element));
  }
  auto real = static_cast<double>(value);
  const FloatSet &floats = set.floats();
  if (!std::isfinite(real))
    return set.contains(Number::ofFloat(real, element));
  // FileCheck accepts the first digits of a longer number.
  size_t decimals = StringRef(text).split('.').second.size();
  double cutOff = decimals > 0 && !StringRef(text).contains_insensitive("e")
                      ? std::pow(10.0, -static_cast<double>(decimals))
                      : 0;
  double slack = std::abs(real) * kPrintingError;
  auto [least, most] = std::minmax({real, real + std::copysign(cutOff, real)});
  return floats.hasFinite() && most >= floats.finiteLo() - slack &&
         least <= floats.finiteHi() + slack;
}

/// How many of the numbers are found. The oracle keeps the order only within one observable, so a
/// state is a position in each.
size_t countFound(const Evaluation &evaluation, ArrayRef<std::string> numbers) {
  std::set<Shape> states = {Shape(evaluation.observables.size(), 0)};
  for (auto [found, text] : llvm::enumerate(numbers)) {
    std::set<Shape> next;
    for (const Shape &state : states)
      for (size_t i = 0; i < state.size(); ++i) {
        const SetTensor &values = evaluation.result(i);
        Shape moved = state;
        while (moved[i] < std::ssize(values.sets))
          if (admits(values.sets[moved[i]++], values.element, text)) {
            next.insert(moved);
            break;
          }
      }
    if (next.empty())
      return found;
    states = std::move(next);
  }
  return numbers.size();
}

int finish(int status, const llvm::Twine &message) {
  llvm::outs() << message << "\n";
  return status;
}

int checkLines(const char *path, StringRef function) {
  auto file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    return finish(2, file.getError().message());
  CasesRead read;
  for (const FilePart &part : splitParts((*file)->getBuffer())) {
    CasesRead more = readCases({path, part.text});
    llvm::append_range(read.cases, more.cases);
    read.error += more.error;
  }
  auto entry = llvm::find_if(read.cases, [&](const Case &each) {
    return each.function.name == function && each.function.body.arguments.empty();
  });
  if (entry == read.cases.end())
    return finish(2, "not read: " + (read.error.empty() ? StringRef("no such function")
                                                        : StringRef(read.error).split('\n').first));
  if (std::string gaps = firstUnsupported(*entry); !gaps.empty())
    return finish(2, "no rule: " + gaps);
  Evaluation evaluation = evaluate(*entry, {});
  if (const std::optional<Refusal> &refusal = evaluation.refusal)
    return finish(2, nameOf(refusal->verdict) + ": " + refusal->reason);
  std::vector<std::string> numbers = checkedNumbers((*file)->getBuffer());
  if (numbers.empty())
    return finish(2, "no numbers: its CHECK lines have none");
  size_t found = countFound(evaluation, numbers);
  return found == numbers.size() ? finish(0, "agrees: " + llvm::Twine(found) + " numbers")
                                 : finish(1, "differs: at number " + llvm::Twine(found + 1) +
                                                 ", which is " + numbers[found]);
}

} // namespace
} // namespace plumb

int main(int argc, char **argv) {
  return argc == 3 ? plumb::checkLines(argv[1], argv[2])
                   : plumb::finish(2, "usage: mlir-plumb-check-lines FILE FUNCTION");
}
