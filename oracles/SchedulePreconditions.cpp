#include "oracles/SchedulePreconditions.h"

#include "oracles/Legality.h"
#include "oracles/Rules.h"
#include "program/LoopNest.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace plumb {
namespace {

/// A payload op that a handle may point to, as earlier transforms left it.
struct Payload {
  const Node *node;
  /// The greatest size of each loop.
  Shape extents;
  /// The loops that may not be split across threads or, for softmax, at all.
  SmallVector<bool, 6> isReduction;
  /// Whether an op, such as a fill, computes one of its inits.
  bool hasComputedInit = false;
  /// Whether its body writes, prints or calls.
  bool hasEffects = false;
};
using Subjects = std::vector<Payload>;

bool isSoftmax(const Payload &payload) { return payload.node->name == "linalg.softmax"; }

/// Nothing if the run did not come to the op. A callee has no `frame` left, so there a dynamic size
/// may be any.
std::optional<std::vector<Shape>> operandShapes(const Function &function, const Node &node,
                                                const Frame *frame) {
  if (frame && !llvm::all_of(node.results.empty() ? node.operands : node.results,
                             [&](ValueId value) { return frame->has(value); }))
    return std::nullopt;
  std::vector<Shape> shapes;
  for (ValueId operand : node.operands) {
    shapes.push_back(frame ? (*frame)[operand].shape : function.types[operand].shape);
    llvm::replace(shapes.back(), kDynamic, INT64_MAX);
  }
  return shapes;
}

/// Adds the ops of a function that `match` may find, or their descendants:
/// generalizing or decomposing an op keeps its loops.
void addMatches(const Node &match, const Function &function, const Frame *frame,
                Subjects &subjects) {
  std::string names =
      match.attribute("ops") ? match.attribute("ops")->text() : "\"linalg.generic\"";
  std::string filter = match.attribute("op_attrs") ? match.attribute("op_attrs")->text() : "";
  llvm::DenseSet<ValueId> computed;
  auto isComputed = [&](ValueId init) {
    return function.types[init].isTensor() && computed.contains(init);
  };
  walk(function.body, [&](const Node &node) {
    if (!node.isConstant())
      computed.insert(node.results.begin(), node.results.end());
    bool named = StringRef(names).contains('"' + node.name + '"');
    if (node.dialect() != "linalg" || node.name == "linalg.fill" ||
        (!named && !StringRef(names).contains("\"linalg.generic\"")))
      return;
    std::optional<std::vector<Shape>> shapes = operandShapes(function, node, frame);
    if (!shapes)
      return;
    if (std::optional<LoopNest> nest = loopNestOnAnyOperands(function, node)) {
      if (!StringRef(filter).contains("iterator_types") ||
          StringRef(filter).contains(nest->attributes()["iterator_types"].text()))
        subjects.push_back({&node, nest->extents(*shapes), nest->isReduction,
                            llvm::any_of(llvm::drop_begin(node.operands, nest->inputs), isComputed),
                            llvm::any_of(node.regions.front().ops(), [&](const Node &inner) {
                              return hasEffects(function, inner);
                            })});
    } else if (node.name == "linalg.softmax") {
      subjects.push_back(
          {&node, shapes->front(), SmallVector<bool, 6>(shapes->front().size(), false)});
      // Once it is decomposed, its parts may be tiled in any way.
      subjects.back().isReduction[node.integer("dimension")] = named;
    }
  });
}

Subjects matchedBy(const Node &match, const Case &testCase, const Frame &frame) {
  Subjects subjects;
  for (const Function *function : reachedFunctions(testCase))
    addMatches(match, *function, function == &testCase.function ? &frame : nullptr, subjects);
  return subjects;
}

size_t countInits(const Payload &payload) {
  return payload.node->regions.front().terminator().operands.size();
}

bool splitsReduction(const Payload &payload, ArrayRef<int64_t> sizes) {
  return llvm::any_of(llvm::zip(sizes, payload.isReduction),
                      [](auto pair) { return std::get<0>(pair) != 0 && std::get<1>(pair); });
}

/// Whether the body updates an accumulator in a way that depends on the order. A transform that
/// `rewritesCombiner` has matched that op, so dropping its overflow flags is up to the transform.
bool dependsOnOrder(const Payload &payload, bool rewritesCombiner) {
  if (isSoftmax(payload) || !llvm::is_contained(payload.isReduction, true))
    return false;
  for (size_t i = 0; i < countInits(payload); ++i)
    if (!(rewritesCombiner ? flaggedCombinerOf : combinerOf)(*payload.node, i))
      return true;
  return payload.hasEffects;
}

/// Padded elements take part in the body, so they must be harmless there.
bool isSafelyPadded(const Payload &payload, const Node &pad) {
  if (isSoftmax(payload))
    return true;
  const Block &body = payload.node->regions.front();
  if (payload.hasEffects || llvm::any_of(body.nodes, [](const Node &node) {
        return StringRef(node.name).contains("div") != StringRef(node.name).ends_with("divf") ||
               StringRef(node.name).contains("rem") || node.name == "tensor.extract" ||
               node.name == "memref.load";
      }))
    return false;
  if (llvm::none_of(pad.integers("padding_dimensions"), [&](size_t loop) {
        return loop < payload.isReduction.size() && payload.isReduction[loop];
      }))
    return true;
  const Node *combiner = countInits(payload) == 1 ? combinerOf(*payload.node, 0) : nullptr;
  const auto *values = pad.get<AttributeList>("padding_values");
  const Number *value = values && !values->empty() ? values->front().as<Number>() : nullptr;
  std::optional<Combiner> kind = combiner ? combinerNamed(combiner->name) : std::nullopt;
  return kind && value && body.ops().size() == 1 &&
         llvm::is_contained(combiner->operands, body.arguments.front()) &&
         *value == identityOf(*kind, value->element);
}

/// Applies a transform op to a payload; returns the precondition it breaks.
StringRef apply(const Node &op, Payload &payload) {
  StringRef name = StringRef(op.name).rsplit('.').second;
  Shape tiles = op.integers(name == "tile_using_for"             ? "static_sizes"
                            : name.starts_with("tile_reduction") ? "tile_sizes"
                                                                 : "static_tile_sizes");
  if (name == "fuse" && payload.hasComputedInit && splitsReduction(payload, tiles))
    return "an init is fused into a loop over a reduced dimension";
  if ((name == "tile_using_forall" || op.attribute("use_forall")) &&
      (splitsReduction(payload, tiles) ||
       splitsReduction(payload, op.integers("static_num_threads"))))
    return "a reduction loop is spread over threads";
  if (isSoftmax(payload) && splitsReduction(payload, tiles))
    return "softmax is tiled along its own dimension";
  bool rewritesCombiner = name.contains("_reduction");
  bool reorders = rewritesCombiner || (llvm::count(payload.isReduction, true) > 1 &&
                                       (name == "interchange" || !tiles.empty()));
  if (reorders && dependsOnOrder(payload, rewritesCombiner))
    return "a body that is not `combiner(f(inputs), accumulator)` is reordered";
  if (llvm::any_of(op.integers("padding_dimensions"),
                   [&](size_t loop) { return loop >= payload.extents.size(); }))
    return "a loop to pad does not exist";
  if (name == "pad" && !isSafelyPadded(payload, op))
    return "a pad value is not neutral";
  Shape lanes = op.integers("static_vector_sizes");
  for (auto [count, extent] : llvm::zip(lanes, payload.extents))
    if (count < extent && count >= 0 && lanes.size() == payload.extents.size())
      return "vector_sizes do not cover the run-time sizes";

  for (auto [tile, extent] : llvm::zip(tiles, payload.extents))
    extent = tile > 0 ? std::min(extent, tile) : extent;
  if (Shape order = op.integers("iterator_interchange");
      std::ranges::is_permutation(order, llvm::to_vector(llvm::seq(std::ssize(payload.extents))))) {
    Payload before = payload;
    for (size_t i = 0; i < order.size(); ++i) {
      payload.extents[i] = before.extents[order[i]];
      payload.isReduction[i] = before.isReduction[order[i]];
    }
  }
  return "";
}

/// Whether the callee returns a buffer that it did not allocate. The deallocation passes return a
/// copy of such a buffer, so a later store to the copy is not seen in the original.
bool returnsBorrowedBuffer(const Function &callee) {
  return llvm::any_of(callee.exit().operands, [&](ValueId value) {
    if (!callee.types[value].isMemRef())
      return false;
    const Node *source = definitionOf(callee.body, value);
    return !source || source->name != "memref.alloc";
  });
}

bool reordersCarriedValues(const Step &step) {
  return llvm::any_of(step.options(), [](StringRef option) {
    return option.starts_with("vectorize-reductions") || option.starts_with("parallel-reductions");
  });
}

bool carriesFloats(const Function *function) {
  bool found = false;
  walk(function->body, [&](const Node &node) {
    found |= node.name == "affine.for" && llvm::any_of(node.results, [&](ValueId result) {
               return isFloat(function->types[result].element);
             });
  });
  return found;
}

} // namespace

std::string brokenPrecondition(const Case &testCase, const Frame &frame) {
  for (const Step &step : testCase.steps) {
    if (claimsToDeallocate(step) && llvm::any_of(testCase.callees, returnsBorrowedBuffer))
      return step.name() + ": a callee returns a buffer that it did not allocate, which is copied";
    if (reordersCarriedValues(step) && llvm::any_of(reachedFunctions(testCase), carriesFloats))
      return step.name() + ": it is asked to reorder a reduction, and floats are not associative";
    if (!step.script)
      continue;
    std::map<ValueId, Subjects> handles;
    for (const Node &op : step.script->body.ops()) {
      Subjects subjects;
      if (op.name == "transform.structured.match")
        subjects = matchedBy(op, testCase, frame);
      else if (!op.operands.empty())
        subjects = handles[op.operands.front()];
      for (Payload &payload : subjects)
        if (StringRef broken = isTransforming(op) ? apply(op, payload) : ""; !broken.empty())
          return op.name + ": " + broken.str();
      // The first result is the transformed op, unless it is a reduction's fill.
      if (op.name == "transform.split_handle")
        for (ValueId part : op.results)
          handles[part] = subjects;
      else if (!op.results.empty() && !StringRef(op.name).contains("_reduction") &&
               !StringRef(op.name).ends_with("decompose_interface"))
        handles[op.results.front()] = subjects;
    }
  }
  return "";
}

} // namespace plumb
