// The ops of `tensor` that make, cut, join and reshape tensors.
#include "oracles/Layout.h"
#include "oracles/rules/TensorRules.h"
#include "oracles/rules/Windows.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

SetTensor allocated(const OpCall &op) {
  return SetTensor::filled(op.element(), op.declaredShape(0), op.frame.uninitialised(op.element()));
}

SetTensor extractSlice(const OpCall &op) {
  StridedWindow window(op, 1);
  SetTensor slice = tabulate(op.element(), window.sizes,
                             [&](const Shape &index) { return op[0].at(window.position(index)); });
  Shape shape;
  for (size_t i : window.keptDimensions(op))
    shape.push_back(window.sizes[i]);
  return reshaped(std::move(slice), shape);
}

void insertSlice(const OpCall &op, SetTensor &destination) {
  StridedWindow window(op, 2);
  // Only a size that is written as 1 can be one that the source lacks.
  Shape written = op.node.integers("static_sizes");
  size_t dropped = window.sizes.size() - op[0].shape.size();
  Shape kept;
  for (auto [size, isOne] :
       llvm::zip(window.sizes, llvm::map_range(written, [](int64_t each) { return each == 1; })))
    if (dropped > 0 && isOne &&
        (kept.size() == op[0].shape.size() || op.operandType(0).shape[kept.size()] != 1))
      --dropped;
    else
      kept.push_back(size);
  requireEqual(kept, op[0].shape, "a slice of another size than its window");
  Shape index(window.sizes.size(), 0);
  for (const AcceptableSet &set : op[0].sets) {
    destination.at(window.position(index)) = set;
    advance(index, window.sizes);
  }
}

SetTensor extract(const OpCall &op) {
  // In a structured op's body each index is a row, and so is the result.
  Shape rows;
  for (size_t i = 1; i < op.node.operands.size(); ++i)
    if (op[i].rank() > 0)
      rows = op[i].shape;
  std::vector<Shape> coordinates;
  for (size_t i = 1; i < op.node.operands.size(); ++i)
    coordinates.push_back(broadcast(op[i], rows).exactInts());
  return tabulate(op.element(), rows, [&](const Shape &row) {
    Shape index;
    for (const Shape &coordinate : coordinates)
      index.push_back(coordinate[row.empty() ? 0 : row.front()]);
    return op[0].at(index);
  });
}

SetTensor collapse(const OpCall &op) { return reshaped(op[0], grouped(op, op[0].shape)); }

SetTensor expand(const OpCall &op) {
  size_t next = 1;
  Shape shape = op.mixedIntegers("static_output_shape", next);
  require(llvm::all_of(shape, [](int64_t size) { return size >= 0; }), "a negative size");
  requireEqual(grouped(op, shape), op[0].shape,
               "a group of sizes whose product is not the size that it expands");
  return reshaped(op[0], shape);
}

SetTensor bitcast(const OpCall &op) {
  Element from = op[0].element;
  Element to = op.element();
  return mapSets(op[0], to, [&](const AcceptableSet &set) {
    if (isFloat(from) ? from == to : isInteger(to))
      return set;
    // A NaN has many patterns of bits.
    if (!set.isExact() || (set.holdsFloats() && set.floats().has(FloatSet::NaN)))
      return AcceptableSet::anything(to);
    return AcceptableSet::ofBits(set.representative(from).bits, to);
  });
}

} // namespace

void addTensorRules(RuleTable &table) {
  table.add("tensor.empty", allocated);
  table.add("tensor.splat", [](const OpCall &op) { return broadcast(op[0], op.declaredShape(1)); });
  table.add("tensor.cast", [](const OpCall &op) { return op[0]; });
  table.add("tensor.dim", [](const OpCall &op) {
    int64_t dimension = op.integer(1);
    require(dimension >= 0 && dimension < op[0].rank(), "a dimension out of range");
    return SetTensor::index(op[0].shape[dimension]);
  });
  for (StringRef name : {"tensor.from_elements", "vector.from_elements"})
    table.add(name, [](const OpCall &op) {
      require(elementCount(op.resultType().shape) == std::ssize(op.node.operands),
              "another number of operands than of elements");
      size_t next = 0;
      return tabulate(op.element(), op.resultType().shape,
                      [&](const Shape &) { return op[next++].sets.front(); });
    });
  table.add("tensor.extract", extract);
  table.add("tensor.insert", [](const OpCall &op) {
    SetTensor result = op.frame.take(op.node, op.node.operands[1]);
    Shape index;
    for (size_t i = 2; i < op.node.operands.size(); ++i)
      index.push_back(op.integer(i));
    result.at(index) = op[0].sets.front();
    return result;
  });
  const Knows window{
      "static_offsets", "static_sizes", {"static_strides", Role::Strides}, "operandSegmentSizes"};
  table.add("tensor.extract_slice", window, extractSlice);
  table.add("tensor.insert_slice", window, [](const OpCall &op) {
    SetTensor result = op.frame.take(op.node, op.node.operands[1]);
    insertSlice(op, result);
    return result;
  });
  table.add("tensor.parallel_insert_slice", window, [](const OpCall &op) {
    op.frame.fuel().spendElements(std::ssize(op[0].sets));
    insertSlice(op, op.frame.sharedOutputs[op.node.operands[1]]);
  });
  table.add("tensor.collapse_shape", Knows{"reassociation"}, collapse);
  table.add("tensor.expand_shape", Knows{"static_output_shape", "reassociation"}, expand);
  table.add("tensor.concat", Knows{{"dim", Role::Axis}},
            [](const OpCall &op) { return concatenated(op.operands(), op.node.integer("dim")); });
  table.add("tensor.reshape", [](const OpCall &op) { return reshaped(op[0], op[1].exactInts()); });
  table.add("tensor.rank", [](const OpCall &op) { return SetTensor::index(op[0].rank()); });
  table.add("tensor.bitcast", bitcast);
  addTensorIndexingRules(table);
  addBufferizationRules(table);
  table.mark(Form::Empty, {"tensor.empty"});
  table.mark(Form::Query, {"tensor.dim"});
}

} // namespace plumb
