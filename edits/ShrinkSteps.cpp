#include "edits/Shrinks.h"
#include "program/SpirvEnvironment.h"

#include "llvm/ADT/STLExtras.h"

namespace plumb {
namespace {

using ScriptEdit = llvm::function_ref<void(Block &script, Node &op)>;

void eraseNode(Block &block, Node &node) {
  block.nodes.erase(block.nodes.begin() + (&node - block.nodes.data()));
}

void shrinkTransformOp(const Function &script, const Node &op,
                       llvm::function_ref<void(ScriptEdit)> offer) {
  auto isUsed = [&](ValueId handle) { return countUses(script.body, handle) > 0; };
  if (llvm::none_of(op.results, isUsed))
    offer(eraseNode);
  else if (isTransforming(op) && !op.operands.empty() &&
           llvm::none_of(llvm::drop_begin(op.results), isUsed))
    offer([](Block &block, Node &node) {
      replaceUses(block, node.results.front(), node.operands.front());
      eraseNode(block, node);
    });
  // A list of patterns.
  if (!op.regions.empty() && op.regions.front().arguments.empty() &&
      op.regions.front().nodes.size() > 1)
    for (size_t i = 0; i < op.regions.front().nodes.size(); ++i)
      offer([&](Block &, Node &node) {
        eraseNode(node.regions.front(), node.regions.front().nodes[i]);
      });

  if (op.attribute("static_vector_sizes"))
    offer([](Block &, Node &node) {
      std::erase_if(node.attributes,
                    [](const auto &each) { return StringRef(each.first).ends_with("_sizes"); });
    });

  for (const auto &[name, attribute] : op.attributes) {
    if (attribute == Attribute::unit() ||
        llvm::is_contained({"interchange", "nofold_flags", "copy_back_op", "op_attrs"}, name))
      offer([&](Block &, Node &node) { node.attributes.erase(name); });
    if (int64_t plainest = name == "split_factor" ? 2 : 0;
        llvm::is_contained({"split_factor", "insert_split_dimension"}, name) &&
        op.integer(name) > plainest)
      offer([&](Block &, Node &node) { node.attributes[name] = Number::ofInt(plainest); });
    Shape tiles = op.integers(name);
    if (!llvm::is_contained({"static_sizes", "static_tile_sizes", "static_num_threads"}, name) ||
        tiles.size() - llvm::count(tiles, 0) < 2)
      continue;
    for (size_t i = 0; i < tiles.size(); ++i)
      if (tiles[i] != 0)
        offer([&](Block &, Node &node) {
          node.get<IntArray>(name)->values[i] = 0;
          // A tiling op returns a handle for each loop that it makes, and now makes one fewer.
          if (node.results.size() > 2)
            node.results.pop_back();
        });
  }
}

/// The ops from `first` on as a script of their own. Nothing if they use an earlier op's handle, or
/// if either part would change no IR.
std::optional<std::pair<Step, Step>> splitScript(const Step &step, size_t first) {
  std::pair parts{step, step};
  std::vector<Node> &head = parts.first.script->body.nodes;
  Block &tail = parts.second.script->body;
  head.erase(head.begin() + first, head.end() - 1);
  tail.nodes.erase(tail.nodes.begin(), tail.nodes.begin() + first);
  for (const Node &op : head)
    if (llvm::any_of(op.results, [&](ValueId handle) { return countUses(tail, handle) > 0; }))
      return std::nullopt;
  if (parts.first.name() == step.passName() || parts.second.name() == step.passName())
    return std::nullopt;
  return parts;
}

} // namespace

void shrinkSteps(const Case &testCase, Offer offer) {
  auto offerEdit = [&](llvm::function_ref<void(Case &)> edit) {
    offer([&](Case &edited) {
      edit(edited);
      return true;
    });
  };
  if (testCase.optimize)
    offerEdit([](Case &edited) { edited.optimize = false; });
  if (testCase.target == Target::Vulkan) {
    // Most bugs before SPIR-V show on the CPU too, where the stock tools can run them.
    offerEdit([](Case &edited) {
      setEnvironment(edited, {});
      edited.target = Target::Cpu;
    });
    SpirvEnvironment environment = environmentOf(testCase);
    // Without subgroups a reduction goes through other patterns, which have other bugs.
    bool reduces = llvm::any_of(opNames(testCase.function), [](StringRef op) {
      return op.starts_with("vector.") && op.ends_with("reduction");
    });
    offerEdit([&](Case &edited) {
      setEnvironment(edited, {.subgroups = environment.subgroups && reduces});
    });
    for (const std::string &capability : environment.lacking)
      offerEdit([&](Case &edited) {
        SpirvEnvironment fuller = environment;
        fuller.lacking.erase(capability);
        setEnvironment(edited, fuller);
      });
  }
  auto count = std::ssize(testCase.steps);
  for (ptrdiff_t width = count; width > 0; width /= 2)
    for (ptrdiff_t end = count; end >= width; end -= width)
      offerEdit([&](Case &edited) {
        edited.steps.erase(edited.steps.begin() + end - width, edited.steps.begin() + end);
      });

  for (auto [s, step] : llvm::enumerate(testCase.steps)) {
    // The fold-only step keeps its option: without it, `canonicalize` would run every pattern.
    std::vector<std::string> options =
        step == foldOnlyStep() ? std::vector<std::string>() : step.options();
    for (const std::string &option : options)
      offerEdit([&](Case &edited) {
        std::vector<std::string> rest = options;
        llvm::erase(rest, option);
        edited.steps[s] = step.withOptions(rest);
      });
    for (size_t i = step.script ? step.script->body.ops().size() : 0; i-- > 0;)
      shrinkTransformOp(*step.script, step.script->body.nodes[i], [&](ScriptEdit edit) {
        offerEdit([&](Case &edited) {
          edit(edited.steps[s].script->body, edited.steps[s].script->body.nodes[i]);
        });
      });
    // Split a script into two steps, since the oracle can check the IR only between steps.
    for (size_t first = 1; step.script && first < step.script->body.ops().size(); ++first)
      if (std::optional<std::pair<Step, Step>> parts = splitScript(step, first))
        offerEdit([&](Case &edited) {
          edited.steps[s] = parts->second;
          edited.steps.insert(edited.steps.begin() + s, parts->first);
        });
  }
}

} // namespace plumb
