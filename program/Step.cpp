#include "program/Step.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace plumb {
namespace {

Type handleType() { return Type::opaque("!transform.any_op"); }

/// Splits at each of `separators` that stands outside brackets and quotes.
/// Nothing if those do not pair up.
std::optional<std::vector<StringRef>> splitOutsideBrackets(StringRef text, StringRef separators) {
  std::vector<StringRef> parts;
  std::string closers;
  size_t start = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    char c = text[i];
    bool quoted = !closers.empty() && StringRef("\"'").contains(closers.back());
    if (!closers.empty() && c == closers.back())
      closers.pop_back();
    else if (quoted)
      continue;
    else if (size_t opener = StringRef("({[\"'").find(c); opener != StringRef::npos)
      closers += ")}]\"'"[opener];
    else if (StringRef(")}]").contains(c))
      return std::nullopt;
    else if (closers.empty() && separators.contains(c))
      parts.push_back(text.slice(std::exchange(start, i + 1), i).trim());
  }
  parts.push_back(text.substr(start).trim());
  llvm::erase(parts, "");
  return closers.empty() ? std::optional(parts) : std::nullopt;
}

bool appendPasses(StringRef list, const std::string &prefix, std::vector<Step> &steps) {
  auto parts = splitOutsideBrackets(list, ",");
  if (!parts)
    return false;
  for (StringRef part : *parts) {
    size_t open = part.find_first_of("({");
    if (open == StringRef::npos || part[open] == '{')
      steps.push_back(
          Step::ofPass(prefix + part.str() + std::string(llvm::count(prefix, '('), ')')));
    else if (!part.ends_with(")") ||
             !appendPasses(part.slice(open + 1, part.size() - 1),
                           prefix + part.take_front(open).trim().str() + "(", steps))
      return false;
  }
  return true;
}

/// Where the pass's name begins and ends, within its anchors.
std::pair<size_t, size_t> nameSpan(StringRef pass) {
  size_t end = std::min(pass.find_first_of("{)"), pass.size());
  return {pass.take_front(end).rfind('(') + 1, end};
}

} // namespace

bool isTransforming(const Node &transformOp) {
  StringRef name = transformOp.name;
  return !name.contains("match") && !name.starts_with("transform.get_") &&
         !name.ends_with("_handle") && !name.ends_with("_handles") &&
         !llvm::is_contained({"transform.yield", "transform.cast", "transform.foreach",
                              "transform.sequence", "transform.apply_patterns"},
                             name);
}

std::string Step::passName() const {
  auto [begin, end] = nameSpan(pass);
  return StringRef(pass).slice(begin, end).trim().str();
}

Words Step::names() const {
  Words all;
  if (script)
    walk(script->body, [&](const Node &node) {
      if (isTransforming(node))
        all.insert(node.name);
    });
  return all.empty() ? Words{passName()} : all;
}

std::string Step::name() const {
  std::string result = passName();
  if (script)
    walk(script->body, [&](const Node &node) {
      if (isTransforming(node))
        result = node.name;
    });
  return result;
}

std::vector<std::string> Step::options() const {
  size_t open = pass.find('{');
  if (open == std::string::npos)
    return {};
  auto parts = splitOutsideBrackets(StringRef(pass).slice(open + 1, pass.rfind('}')), " \t\r\n")
                   .value_or(std::vector<StringRef>());
  return {parts.begin(), parts.end()};
}

Step Step::withOptions(ArrayRef<std::string> options) const {
  std::string head = pass.substr(0, nameSpan(pass).second);
  std::string braces = options.empty() ? "" : "{" + llvm::join(options, " ") + "}";
  return {head + braces + std::string(llvm::count(head, '('), ')'), script};
}

ScriptWriter::ScriptWriter() { script.body.arguments = {script.addValue(handleType())}; }

ValueId ScriptWriter::match(ArrayRef<StringRef> names, const Attributes &attributes) {
  AttributeList list;
  for (StringRef name : names)
    list.push_back(Attribute::string(name));
  Attributes filter = {{"ops", list}};
  if (!attributes.empty())
    filter["op_attrs"] = Spelled{dictionaryText(attributes)};
  return add("structured.match", {root()}, 1, filter).front();
}

Values ScriptWriter::add(StringRef name, Values operands, unsigned results, Attributes attributes) {
  Node node{("transform." + name).str(), std::move(operands), {}, std::move(attributes), {}};
  while (node.results.size() < results)
    node.results.push_back(script.addValue(handleType()));
  return script.body.nodes.emplace_back(std::move(node)).results;
}

void ScriptWriter::applyPatterns(std::vector<Node> patterns) {
  for (Node &pattern : patterns)
    pattern.name.insert(0, "transform.apply_patterns.");
  add("apply_patterns", {match({"func.func"})}, 0);
  script.body.nodes.back().regions = {Block{{}, std::move(patterns)}};
}

Step ScriptWriter::finish() && {
  add("yield", {}, 0);
  return {"transform-interpreter", std::move(script)};
}

Step decomposeSoftmaxStep() {
  ScriptWriter script;
  script.add("structured.decompose_interface", {script.match({"linalg.softmax"})}, 1);
  return std::move(script).finish();
}

Step foldOnlyStep() {
  // No pattern has this label.
  return Step::ofPass("canonicalize{enable-patterns=none}");
}

Step canonicalizeStep() { return Step::ofPass("canonicalize"); }

llvm::Expected<std::vector<Step>> splitPipeline(StringRef pipeline) {
  StringRef list = pipeline.trim();
  auto parts = splitOutsideBrackets(list, ",");
  if (parts && parts->size() == 1 && list.ends_with(")") &&
      llvm::is_contained({"builtin.module", "any"}, list.split('(').first.trim()))
    list = list.split('(').second.drop_back();
  std::vector<Step> steps;
  if (!appendPasses(list, "", steps))
    return llvm::createStringError("unbalanced brackets or quotes in the pipeline '" + pipeline +
                                   "'");
  return steps;
}

} // namespace plumb
