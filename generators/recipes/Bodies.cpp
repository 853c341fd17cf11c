#include "generators/recipes/Bodies.h"

#include "generators/recipes/Elementwise.h"
#include "generators/recipes/Windows.h"
#include "oracles/rules/Regions.h"

namespace plumb {
namespace {

using enum Group;

bool hasMemory(const Theme &theme) {
  return theme.storage == Type::Kind::MemRef &&
         (theme.has(AffineStore) || theme.has(Store) || theme.has(VectorWrite));
}

/// As tiling leaves a loop's tensor: nothing but one slice of it is read, and written back.
ValueId updateSlice(Writer &writer, ValueId tensor) {
  writer.hide(tensor);
  Window window = drawWindow(writer, writer.sizesOf(tensor));
  Sized slice(Type::tensor(writer.elementOf(tensor), window.sizes.shape()), window.actualSizes);
  writer.add("tensor.extract_slice", joined({tensor, window.operands()}), slice,
             window.attributes(1));
  ValueId part = writer.computed(slice);
  return writer.add("tensor.insert_slice", joined({part, tensor, window.operands()}),
                    writer.sizedOf(tensor), window.attributes(2));
}

} // namespace

Range drawRange(Writer &writer) {
  Random &random = writer.random;
  int64_t size = writer.theme.size;
  if (!writer.isOdd())
    return random.pick<Range>({{0, size}, {0, size}, {0, size}, {1, size}, {0, size - 1}});
  int64_t lower = random.pick({0, 0, 1, 2, -1, -3});
  return {lower, lower + (random.chance(0.2) ? random.between(-1, 1) : random.between(2, size)),
          random.pick({1, 1, 2, 3, 4})};
}

Values drawCarried(Writer &writer) {
  Random &random = writer.random;
  const Theme &theme = writer.theme;
  Values inits;
  for (int64_t count = hasMemory(theme) ? random.pick({0, 0, 0, 0, 1, 1, 2})
                                        : random.pick({1, 1, 2, 2, 3});
       count > 0; --count) {
    bool isStored = random.chance(theme.storage == Type::Kind::Tensor   ? 0.8
                                  : theme.has(Store) && theme.has(Loop) ? 0.25
                                                                        : 0);
    Type::Kind kind = isStored ? theme.storage : theme.operands;
    // An index of an outer loop is seldom what an inner one accumulates.
    inits.push_back(writer.operand(kind, random.chance(0.2) ? kAllElements : kIntegers | kFloats));
  }
  return inits;
}

void drawStatements(Writer &writer) {
  for (int64_t count = hasMemory(writer.theme) ? writer.random.pick({1, 1, 1, 2, 2, 3}) : 0;
       count > 0; --count) {
    if (writer.random.chance(0.3))
      writer.draw(writer.random.chance(0.4)
                      ? std::initializer_list<Group>{AffineLoop, Loop}
                      : std::initializer_list<Group>{Call, Branch, Group::Buffer});
    writer.draw({AffineStore, Store, VectorWrite});
  }
}

Values drawLoopBody(Writer &writer, const Values &carried, LoopWriter nested) {
  Random &random = writer.random;
  if (nested && random.chance(std::cmp_less(writer.depth(), writer.theme.rank) ? 0.75
                              : writer.depth() < 2                             ? 0.15
                                                                               : 0))
    return nested(writer, carried);
  if (carried.empty() || random.chance(0.5))
    drawStatements(writer);
  if (random.chance(0.15))
    writer.draw({Branch, Call});
  Values next;
  for (ValueId value : carried) {
    Sized sized = writer.sizedOf(value);
    if (sized.type.isTensor() && !sized.sizes.empty() && random.chance(0.25)) {
      next.push_back(updateSlice(writer, value));
      continue;
    }
    ValueId term = random.chance(0.15) ? writer.beside(value) : writer.computed(sized);
    if (!sized.type.isInMemory() && !isComplex(sized.type.element) && random.chance(0.7)) {
      StringRef op = arithName(drawCombiner(writer, sized.type.element));
      term = writer.add(op, {value, term}, sized, drawFlags(writer, op));
    }
    next.push_back(term);
  }
  return next;
}

Values drawArm(Writer &writer, const Values &like) {
  if (like.empty() || writer.random.chance(0.4))
    drawStatements(writer);
  Values results;
  for (ValueId value : like)
    results.push_back(writer.random.chance(0.4) ? writer.beside(value)
                                                : writer.computed(writer.sizedOf(value)));
  return results;
}

Combiner drawCombiner(Writer &writer, Element element) {
  if (writer.random.chance(0.5))
    return isFloat(element) ? Combiner::AddF : Combiner::AddI;
  return writer.random.pick(combinersFor(element));
}

int64_t atomicKindOf(Combiner combiner) {
  int64_t kind = 0;
  while (atomicCombiner(kind) != combiner)
    ++kind;
  return kind;
}

} // namespace plumb
