#include "oracles/Arguments.h"

#include "oracles/Observables.h"
#include "oracles/Refusal.h"
#include "oracles/Rules.h"
#include "program/Placement.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

/// What lies between the elements of an argument is the caller's.
AcceptableSet gapOf(Element element) {
  return AcceptableSet::poisoned(element, Poison::Maybe).uninitialised();
}

} // namespace

bool tellsNansApart(const Symbols &program) {
  auto hasAny = [](StringRef text, std::initializer_list<StringRef> words) {
    return llvm::any_of(words, [&](StringRef word) { return text.contains(word); });
  };
  bool tells = false;
  for (const Function *function : reachedFunctions(program))
    walk(function->body, [&](const Node &node) {
      tells |= !findRule(node.name) ||
               hasAny(node.name, {"numf", "pow", "complex.", "atomic_rmw", "affine.parallel"});
      for (const auto &[name, value] : node.attributes)
        tells |= (name == "kind" || name == "nan_mode") && hasAny(value.text(), {"numf", "IGNORE"});
    });
  return tells;
}

bool hasSignalingNan(const Run &run) {
  for (const Tensor &input : run)
    for (size_t i = 0; isFloat(input.element) && i < input.size(); ++i)
      if (input.at(i).isSignalingNan())
        return true;
  return false;
}

SetTensor argumentOf(const Type &type, const Tensor &input, Memory &memory, int64_t alignment) {
  SetTensor contents = SetTensor::of(input);
  if (!type.isMemRef())
    return contents;
  std::optional<Placement> placement = placeArgument(type, contents.shape, alignment);
  if (!placement)
    unsupported("the layout of " + type.text());
  View view = memory.allocate(Buffer::Origin::Argument, type.element, placement->extent,
                              gapOf(type.element));
  view.buffer->alignment = alignment;
  std::tie(view.offset, view.strides) = std::tie(placement->offset, placement->strides);
  SetTensor memRef = memRefOf(type.element, contents.shape, view);
  memory.write(memRef, contents);
  view.buffer->wasWritten = false;
  return memRef;
}

SetTensor finalContents(const SetTensor &argument) {
  const Buffer &buffer = *argument.view->buffer;
  if (buffer.isFreed)
    return SetTensor::filled(argument.element, argument.shape, gapOf(argument.element));
  if (buffer.wasWritten && std::ssize(buffer.cells) != elementCount(argument.shape)) {
    std::vector<AcceptableSet> gaps = buffer.cells;
    Shape index(argument.shape.size(), 0);
    for (int64_t left = elementCount(argument.shape); left > 0;
         --left, advance(index, argument.shape))
      gaps[positionOf(argument, index)] = gapOf(argument.element);
    require(llvm::all_equal(gaps), "a store between the elements of an argument");
  }
  return peek(argument);
}

} // namespace plumb
