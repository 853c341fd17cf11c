#include "edits/Edits.h"
#include "edits/Shrinks.h"
#include "oracles/Evaluation.h"
#include "oracles/Roles.h"
#include "program/LoopNest.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

#include <set>

namespace plumb {
namespace {

/// A dimension of an input or a constant.
using Dimension = std::pair<ValueId, size_t>;
/// Dimensions of one size that may have to change together.
using Group = std::set<Dimension>;

bool isShape(const Case &testCase, ValueId value) {
  return testCase.function.types[value].isOpaque();
}

std::map<ValueId, Shape> dataShapes(Case testCase) {
  std::map<ValueId, Shape> shapes;
  forEachTensor(testCase, [&](ValueId value, Tensor &tensor) {
    if (!isShape(testCase, value))
      shapes[value] = tensor.shape;
  });
  return shapes;
}

/// The groups to try, the widest first: all dimensions of one size, then those of one size and
/// position, then those that one loop indexes, then each dimension alone.
std::vector<Group> groupsOf(const Case &testCase, const std::map<ValueId, Shape> &shapes) {
  std::map<std::array<int64_t, 4>, Group> byKey;
  for (const auto &[value, shape] : shapes)
    for (auto [i, size] : llvm::enumerate(shape)) {
      auto position = static_cast<int64_t>(i);
      for (std::array<int64_t, 4> key : {std::array<int64_t, 4>{0, -size, 0, 0},
                                         {1, -size, position, 0},
                                         {3, -size, position, value}})
        byKey[key].insert({value, i});
    }
  for (const Node &node : testCase.function.body.nodes)
    if (std::optional<LoopNest> nest = loopNestOf(testCase.function, node))
      for (auto [operand, map] : llvm::zip(node.operands, nest->maps))
        for (auto [i, result] : llvm::enumerate(map.results))
          if (result.isDim() && shapes.contains(operand))
            byKey[{2, -shapes.at(operand)[i], result.value, 0}].insert({operand, i});
  std::vector<Group> groups;
  for (auto &[key, group] : byKey)
    if (key[1] < -1 && !llvm::is_contained(groups, group))
      groups.push_back(std::move(group));
  return groups;
}

bool cut(Case &testCase, const Group &group, int64_t size, int64_t start, int64_t kept,
         bool shapesToo) {
  forEachTensor(testCase, [&](ValueId value, Tensor &tensor) {
    if (isShape(testCase, value) && shapesToo)
      llvm::replace(tensor.bits, static_cast<uint64_t>(size), static_cast<uint64_t>(kept));
    Shape from(tensor.shape.size(), 0);
    Shape sizes = tensor.shape;
    for (size_t i = 0; i < sizes.size(); ++i)
      if (group.contains({value, i}))
        std::tie(from[i], sizes[i]) = std::pair(start, kept);
    tensor = tensor.window(from, sizes);
  });
  return retype(testCase);
}

template <typename Range>
void eraseAt(Range &range, size_t position, size_t count = 1) {
  range.erase(range.begin() + static_cast<ptrdiff_t>(position),
              range.begin() + static_cast<ptrdiff_t>(position + count));
}

/// Takes `gone` out of a list of dimensions, and renumbers those after it.
void renumber(Shape &dimensions, int64_t gone) {
  llvm::erase(dimensions, gone);
  for (int64_t &dimension : dimensions)
    dimension -= dimension > gone ? 1 : 0;
}

/// Takes a loop out of the transform ops' lists that have an entry for each. False
/// if it is the only one that an op tiles.
bool dropFromSteps(Case &testCase, size_t loops, size_t loop) {
  bool stillActs = true;
  for (Step &step : testCase.steps)
    for (Node &op : step.script ? llvm::MutableArrayRef(step.script->body.nodes)
                                : llvm::MutableArrayRef<Node>()) {
      op.attributes.erase("op_attrs");
      for (auto &[name, attribute] : op.attributes) {
        Shape sizes = op.integers(name);
        if (sizes.size() == loops &&
            (StringRef(name).ends_with("sizes") || StringRef(name).ends_with("threads")))
          stillActs &= sizes[loop] == 0 || static_cast<size_t>(llvm::count(sizes, 0)) + 1 < loops;
        auto *array = attribute.as<IntArray>();
        auto *list = name == "tile_sizes" ? attribute.as<AttributeList>() : nullptr;
        if (list && list->size() == loops)
          eraseAt(*list, loop);
        else if (array && StringRef(name).contains("interchange"))
          renumber(array->values, static_cast<int64_t>(loop));
        else if (array && array->values.size() == loops && name != "operandSegmentSizes")
          eraseAt(array->values, loop);
      }
    }
  return stillActs;
}

/// Takes dimensions of size 1 out of the types, and out of the data.
bool dropDimensions(Case &testCase, const Group &dropped) {
  bool allUnit = true;
  forEachTensor(testCase, [&](ValueId value, Tensor &tensor) {
    for (auto [owner, i] : llvm::reverse(dropped))
      if (owner == value && i < tensor.shape.size()) {
        allUnit &= tensor.shape[i] == 1;
        eraseAt(tensor.shape, i);
      }
  });
  for (auto [value, i] : llvm::reverse(dropped))
    if (Shape &shape = testCase.function.types[value].shape; i < shape.size())
      eraseAt(shape, i);
  return allUnit && retype(testCase);
}

/// For ops that number the dimensions of their operands.
bool dropAxis(Case &testCase, size_t rank, size_t axis) {
  Evaluation reference = evaluate(testCase, testCase.runs.front());
  Group dropped;
  for (ValueId value = 0; value < testCase.function.types.size(); ++value)
    if (reference.frame.has(value) && reference.frame[value].shape.size() == rank)
      dropped.insert({value, axis});
  for (Node &node : testCase.function.body.nodes) {
    for (auto &[name, attribute] : node.attributes) {
      Role role = roleOf(node, name);
      if (auto *number = attribute.as<Number>();
          number && role == Role::Axis && number->bits > axis)
        --number->bits;
      if (auto *array = attribute.as<IntArray>();
          array && (role == Role::Axes || role == Role::Permutation))
        renumber(array->values, static_cast<int64_t>(axis));
    }
    Tensor *shape = holdsShape(testCase.function, node) ? &denseOf(node)->tensor : nullptr;
    if (size_t width = shape ? shape->size() / rank : 0;
        width > 0 && shape->size() == width * rank) {
      eraseAt(shape->bits, axis * width, width);
      shape->shape = {std::ssize(shape->bits)};
      testCase.function.types[node.results.front()] = Type::tosaShape(shape->size());
    }
  }
  return dropFromSteps(testCase, rank, axis) && dropDimensions(testCase, dropped);
}

void dropLoopFrom(IndexExpr &expr, int64_t loop) {
  for (IndexExpr &operand : expr.operands)
    dropLoopFrom(operand, loop);
  if (expr.isDim())
    expr = expr.value == loop ? IndexExpr::constant(0)
                              : IndexExpr::dim(expr.value - (expr.value > loop ? 1 : 0));
}

/// In every generic op that has that many loops.
bool dropLoop(Case &testCase, size_t loops, int64_t loop) {
  Group dropped;
  for (Node &node : testCase.function.body.nodes) {
    std::optional<LoopNest> nest = loopNestOf(testCase.function, node);
    if (!nest || node.name != kGenericOp || nest->loops() != loops)
      continue;
    for (auto [i, map] : llvm::enumerate(nest->maps)) {
      for (size_t position = map.results.size(); position-- > 0;) {
        if (map.results[position] != IndexExpr::dim(loop)) {
          dropLoopFrom(map.results[position], loop);
          continue;
        }
        eraseAt(map.results, position);
        dropped.insert({node.operands[i], position});
        if (i >= nest->inputs)
          dropped.insert({node.results[i - nest->inputs], position});
      }
      --map.dims;
    }
    eraseAt(nest->isReduction, loop);
    node.attributes = nest->attributes();
    for (Node &inner : node.regions.front().nodes) {
      Attribute *asked = attributeWith(inner, Role::Loop);
      Number *number = asked ? asked->as<Number>() : nullptr;
      if (number && number->asInt() == loop)
        return false;
      if (number && number->asInt() > loop)
        --number->bits;
    }
  }
  return dropFromSteps(testCase, loops, loop) && dropDimensions(testCase, dropped);
}

} // namespace

void shrinkSizes(const Case &testCase, Offer offer) {
  if (testCase.runs.size() != 1)
    return;
  std::map<ValueId, Shape> shapes = dataShapes(testCase);
  bool hasShapes = llvm::any_of(testCase.function.body.nodes, [&](const Node &node) {
    return holdsShape(testCase.function, node);
  });
  for (const Group &group : groupsOf(testCase, shapes)) {
    int64_t size = shapes.at(group.begin()->first)[group.begin()->second];
    int64_t half = (size + 1) / 2;
    llvm::SmallSetVector<std::pair<int64_t, int64_t>, 8> windows;
    for (auto [start, kept] : {std::pair<int64_t, int64_t>{0, 1},
                               {0, 2},
                               {0, half},
                               {size - half, half},
                               {0, size - 2},
                               {0, size - 1},
                               {1, size - 1}})
      if (kept > 0 && kept < size)
        windows.insert({start, kept});
    for (auto [start, kept] : windows)
      for (bool shapesToo : {false, true})
        if (hasShapes || !shapesToo)
          offer([&](Case &edited) { return cut(edited, group, size, start, kept, shapesToo); });
  }
}

void shrinkRank(const Case &testCase, Offer offer) {
  if (testCase.runs.size() != 1)
    return;
  std::set<size_t> loopCounts;
  for (const Node &node : testCase.function.body.nodes)
    if (std::optional<LoopNest> nest = loopNestOf(testCase.function, node))
      loopCounts.insert(nest->loops());
  for (size_t loops : loopCounts)
    for (size_t loop = 0; loops > 1 && loop < loops; ++loop)
      offer([&](Case &edited) { return dropLoop(edited, loops, static_cast<int64_t>(loop)); });
  size_t rank = 0;
  for (const auto &[value, shape] : dataShapes(testCase))
    rank = std::max(rank, shape.size());
  for (size_t axis = 0; loopCounts.empty() && rank > 1 && axis < rank; ++axis)
    offer([&](Case &edited) { return dropAxis(edited, rank, axis); });
}

} // namespace plumb
