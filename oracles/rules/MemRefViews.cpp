// The ops of `memref` that make another view of a buffer, or ask about one.
#include "oracles/rules/Windows.h"

#include "llvm/ADT/Sequence.h"

namespace plumb {
namespace {

int64_t fitted(Wide value) {
  require(value == static_cast<int64_t>(value), "an offset or a stride that overflows");
  return static_cast<int64_t>(value);
}

/// The same buffer and offset, with other sizes and strides.
SetTensor restrided(const SetTensor &source, ArrayRef<int64_t> shape, ArrayRef<int64_t> strides,
                    std::optional<int64_t> offset = std::nullopt) {
  View view = viewOf(source);
  view.strides = Shape(strides);
  view.offset = offset.value_or(view.offset);
  return memRefOf(source.element, shape, std::move(view));
}

SetTensor subview(const OpCall &op) {
  const View &source = viewOf(op[0]);
  StridedWindow window(op, 1);
  require(window.sizes.size() == op[0].shape.size(), "a window of the wrong rank");
  // An empty slice of a tensor may start anywhere, and bufferization keeps its offsets.
  bool isAnywhere = op.frame.machine().isLowered && llvm::is_contained(window.sizes, 0);
  int64_t offset = source.offset;
  for (auto [first, size, step, limit, stride] :
       llvm::zip(window.offsets, window.sizes, window.strides, op[0].shape, source.strides)) {
    Wide last = first + Wide{size - 1} * step;
    require(isAnywhere || (first >= 0 && (size == 0 ? first <= limit
                                                    : first < limit && last >= 0 && last < limit)),
            "a window out of bounds");
    offset = fitted(offset + Wide{first} * stride);
  }
  Shape shape;
  Shape strides;
  for (size_t i : window.keptDimensions(op)) {
    shape.push_back(window.sizes[i]);
    strides.push_back(fitted(Wide{source.strides[i]} * window.strides[i]));
  }
  // Of two dimensions of size 1, the type says which was kept.
  for (auto [stride, size, declared] : llvm::zip(strides, shape, op.resultType().layout))
    stride = size == 1 && declared != kDynamicValue ? declared : stride;
  return restrided(op[0], shape, strides, offset);
}

SetTensor collapse(const OpCall &op) {
  Shape shape = grouped(op, op[0].shape);
  Shape strides;
  size_t first = 0;
  for (size_t count : groupSizes(op)) {
    std::optional<int64_t> innermost;
    Wide next = 0;
    for (size_t i : llvm::reverse(llvm::seq(first, first + count))) {
      int64_t stride = viewOf(op[0]).strides[i];
      // MemRefOps.td does not say whether a dynamic size of 1 may have any stride, so a source
      // with one is not judged, and a step that makes one is not blamed.
      if (op[0].shape[i] == 1 && (op.operandType(0).shape[i] == 1 || op.frame.machine().isLowered))
        continue;
      require(!innermost || stride == next || elementCount(shape) == 0,
              "a group of dimensions that is not contiguous");
      innermost = innermost.value_or(stride);
      next = Wide{stride} * op[0].shape[i];
    }
    first += count;
    strides.push_back(innermost.value_or(viewOf(op[0]).strides[first - 1]));
  }
  return restrided(op[0], shape, strides);
}

SetTensor expand(const OpCall &op) {
  size_t next = 1;
  Shape shape = op.mixedIntegers("static_output_shape", next);
  require(llvm::all_of(shape, [](int64_t size) { return size >= 0; }) &&
              elementCount(shape) < INT64_MAX,
          "a negative size, or one that overflows");
  requireEqual(grouped(op, shape), op[0].shape,
               "a group of sizes whose product is not the size that it expands");
  Shape strides;
  for (auto [count, stride] : llvm::zip(groupSizes(op), viewOf(op[0]).strides))
    for (int64_t inner : stridesOf(ArrayRef(shape).slice(strides.size(), count)))
      strides.push_back(fitted(Wide{inner} * stride));
  // A memref of rank 0 has no group.
  strides.resize(shape.size(), 1);
  return restrided(op[0], shape, strides);
}

SetTensor reshape(const OpCall &op) {
  Shape shape = op.memory().read(op[1]).exactInts();
  require(llvm::all_of(shape, [](int64_t size) { return size >= 0; }) &&
              elementCount(shape) == elementCount(op[0].shape),
          "a reshape to another number of elements");
  return restrided(op[0], shape, stridesOf(shape));
}

SetTensor transpose(const OpCall &op) {
  Shape shape;
  Shape strides;
  for (const IndexExpr &from : op.node.get<IndexMap>("permutation")->results) {
    shape.push_back(op[0].shape[from.value]);
    strides.push_back(viewOf(op[0]).strides[from.value]);
  }
  return restrided(op[0], shape, strides);
}

SetTensor viewOfBytes(const OpCall &op) {
  const Type &type = op.resultType();
  Shape shape = op.declaredShape(2);
  int64_t shift = op.integer(1);
  if (type.lanes || isComplex(type.element) || viewOf(op[0]).buffer->element != Element::I8)
    unsupported("a view as " + type.text());
  require(llvm::all_of(shape, [](int64_t size) { return size >= 0; }) && shift >= 0 &&
              shift + Wide{elementCount(shape)} * byteWidth(type.element) <= op[0].shape.front(),
          "a view out of bounds");
  const View &source = viewOf(op[0]);
  return memRefOf(type.element, shape,
                  {source.buffer, 0, stridesOf(shape), {}, source.base + source.offset + shift});
}

Results metadata(const OpCall &op) {
  const View &view = viewOf(op[0]);
  Results results = {restrided(op[0], {}, {}, 0), SetTensor::index(view.offset)};
  for (int64_t value : llvm::concat<const int64_t>(op[0].shape, view.strides))
    results.push_back(SetTensor::index(value));
  return results;
}

/// A buffer's address. Lowerings compare addresses, to tell whether two memrefs share a buffer.
SetTensor address(const OpCall &op) {
  if (Machine &machine = op.frame.machine(); !machine.isLowered) {
    bool isOnlyKept = true;
    walk(op.frame.code().body, [&](const Node &user) {
      isOnlyKept &= !llvm::is_contained(user.operands, op.node.results.front()) ||
                    user.name == "arith.cmpi" || user.name == "memref.store";
    });
    if (!isOnlyKept)
      return SetTensor::scalar(Element::Index, IntRange::anything(Element::Index));
    machine.forgiven = "a value may depend on a buffer's address";
  }
  return SetTensor::index((viewOf(op[0]).buffer->serial << 32) + viewOf(op[0]).base);
}

} // namespace

void addMemRefViewRules(RuleTable &table) {
  const Knows window{
      "static_offsets", "static_sizes", {"static_strides", Role::Strides}, "operandSegmentSizes"};
  table.add("memref.subview", window, subview);
  table.add("memref.reinterpret_cast", window, [](const OpCall &op) {
    StridedWindow given(op, 1);
    return restrided(op[0], given.sizes, given.strides, given.offsets.front());
  });
  table.add("memref.collapse_shape", Knows{"reassociation"}, collapse);
  table.add("memref.expand_shape", Knows{"reassociation", "static_output_shape"}, expand);
  table.add("memref.reshape", reshape);
  table.add("memref.transpose", Knows{"permutation"}, transpose);
  table.add("memref.view", viewOfBytes);
  // The interpreter holds each result against its type.
  for (StringRef name : {"memref.cast", "memref.memory_space_cast"})
    table.add(name, [](const OpCall &op) { return op[0]; });
  table.add("memref.assume_alignment", Knows{"alignment"}, [](const OpCall &op) { return op[0]; });
  table.add("memref.distinct_objects", [](const OpCall &op) {
    llvm::DenseSet<const Buffer *> buffers;
    for (const SetTensor &memRef : op.operands())
      if (!buffers.insert(viewOf(memRef).buffer.get()).second)
        unsupported("distinct objects in one buffer");
    return op.operands();
  });

  table.add("memref.dim", [](const OpCall &op) {
    int64_t dimension = op.integer(1);
    require(dimension >= 0 && dimension < op[0].rank(), "a dimension out of range");
    return SetTensor::index(op[0].shape[dimension]);
  });
  table.add("memref.rank", [](const OpCall &op) { return SetTensor::index(op[0].rank()); });
  table.add("memref.extract_strided_metadata", metadata);
  table.add("memref.extract_aligned_pointer_as_index", address);
  table.mark(Form::Query, {"memref.dim"});
}

} // namespace plumb
