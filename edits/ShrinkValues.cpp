#include "edits/Edits.h"
#include "edits/Shrinks.h"
#include "oracles/Evaluation.h"
#include "oracles/Layout.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// A larger tensor is simplified only as a whole, until its sizes have shrunk.
constexpr size_t kMostElementsTriedSingly = 24;
constexpr int64_t kLargestPlain = 64;

bool isPlain(Number number) {
  if (!isFloat(number.element))
    return number.asInt() >= -kLargestPlain && number.asInt() <= kLargestPlain;
  double value = number.asFloat();
  return std::abs(value) <= kLargestPlain && std::rint(2 * value) == 2 * value &&
         !(value == 0 && std::signbit(value));
}

void countUp(Tensor &tensor) {
  for (auto [i, bits] : llvm::enumerate(tensor.bits))
    bits = Number::ofWhole(static_cast<int64_t>(i) % kLargestPlain + 1, tensor.element).bits;
}

/// Offers `replacements(number)` for each number in the case's data.
void offerNumbers(const Case &testCase, Offer offer,
                  llvm::function_ref<SmallVector<Number>(Number)> replacements) {
  auto forEachNumber = [](Case &edited, llvm::function_ref<void(Number &)> visit) {
    forEachScalar(edited, visit);
    forEachTensor(edited, [&](ValueId, Tensor &tensor) {
      // A splat is first changed as a whole: a bug in a fold hook may need it to stay a splat.
      if (tensor.isSplat()) {
        Number all = tensor.at(0);
        visit(all);
        llvm::fill(tensor.bits, all.bits);
      }
      for (size_t i = 0;
           tensor.size() > 1 && tensor.size() <= kMostElementsTriedSingly && i < tensor.size();
           ++i) {
        Number one = tensor.at(i);
        visit(one);
        tensor.bits[i] = one.bits;
      }
    });
  };
  std::vector<Number> numbers;
  Case scratch = testCase;
  forEachNumber(scratch, [&](Number &number) { numbers.push_back(number); });
  for (auto [position, number] : llvm::enumerate(numbers))
    for (Number replacement : replacements(number))
      offer([&](Case &edited) {
        size_t next = 0;
        forEachNumber(edited,
                      [&](Number &each) { each = next++ == position ? replacement : each; });
        return true;
      });
}

} // namespace

void shrinkTypes(const Case &testCase, Offer offer) {
  const Function &function = testCase.function;
  Values live = function.body.arguments;
  walk(function.body, [&](const Node &node) { live.append(node.results); });
  ElementSet elements;
  for (ValueId value : live)
    if (!function.types[value].isOpaque())
      elements = elements | ElementSet{function.types[value].element};
  for (Element from : elements.members())
    if (Element to = isFloat(from) ? Element::F32 : Element::I32; from != to)
      for (bool keepsMargins : {false, true})
        offer([&](Case &edited) { return changeElement(edited, from, to, keepsMargins); });

  llvm::erase_if(live, [&](ValueId value) { return function.types[value].isStatic(); });
  if (testCase.runs.size() != 1 || live.empty())
    return;
  offer(makeStatic);
  // Try again with each dynamic size of 1 doubled: an op on a static size of 1 often folds away,
  // and the bug then does not show.
  offer([](Case &edited) {
    for (auto [type, input] : llvm::zip(edited.function.argumentTypes(), edited.runs.front())) {
      Shape multiples(input.shape.size(), 1);
      for (size_t i = 0; i < type.shape.size(); ++i)
        multiples[i] = type.shape[i] == kDynamic && input.shape[i] == 1 ? 2 : 1;
      if (llvm::is_contained(multiples, 2) && multiples.size() <= kMaxRank)
        input = tiled(SetTensor::of(input), multiples).representative();
    }
    return makeStatic(edited);
  });
  Evaluation reference = evaluate(testCase, testCase.runs.front());
  for (ValueId value : live) {
    if (!reference.frame.has(value))
      continue;
    const Type &type = function.types[value];
    const Shape &shape = reference.frame[value].shape;
    std::vector<Type> tighter = {type.withShape(shape)};
    if (type.kind == Type::Kind::Unranked)
      tighter.push_back(type.withShape(Shape(shape.size(), kDynamic)));
    for (size_t i = 0; i < type.shape.size(); ++i)
      if (type.shape[i] == kDynamic)
        tighter.emplace_back(type).shape[i] = shape[i];
    for (const Type &replacement : tighter)
      // An init and its result have one type.
      for (bool allAlike : {true, false})
        offer([&](Case &edited) {
          for (ValueId other : live)
            if (other == value ||
                (allAlike && function.types[other] == type && reference.frame.has(other) &&
                 reference.frame[other].shape == shape))
              edited.function.types[other] = replacement;
          return true;
        });
  }
}

void shrinkValues(const Case &testCase, Offer offer) {
  if (testCase.runs.size() != 1)
    return;
  Case scratch = testCase;
  forEachTensor(scratch, [&](ValueId value, Tensor &tensor) {
    if (llvm::any_of(tensor.bits, [&](uint64_t bits) { return !isPlain({tensor.element, bits}); }))
      offer([&](Case &edited) {
        forEachTensor(edited, [&](ValueId other, Tensor &values) {
          if (other == value)
            countUp(values);
        });
        return true;
      });
  });
  offerNumbers(testCase, offer, [](Number number) {
    SmallVector<Number> plain;
    for (int64_t whole : {1, -1, 0})
      if (!isPlain(number))
        plain.push_back(Number::ofWhole(whole, number.element));
    if (isFloat(number.element))
      if (Number half = Number::ofFloat(std::rint(2 * number.asFloat()) / 2, number.element);
          !isPlain(number) && isPlain(half))
        plain.push_back(half);
    return plain;
  });
}

} // namespace plumb
