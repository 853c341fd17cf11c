#include "program/Printer.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace plumb {
namespace {

class FunctionPrinter {
public:
  FunctionPrinter(const Function &function, std::string &text) : function(function), out(text) {}

  void printFunction() {
    Attributes attributes = function.attributes;
    auto visibility = attributes.extract("sym_visibility");
    out << "  func.func " << (visibility ? visibility.mapped().word() : "") << " @"
        << Attribute::string(function.name).text();
    printArguments(function.body);
    out << " -> ";
    printResults();
    if (!attributes.empty())
      out << " attributes " << dictionaryText(attributes);
    printBody(2);
  }

  void printSequence(StringRef name) {
    auto marks = function.attributes.find("arg_attrs");
    bool consumes =
        marks != function.attributes.end() && StringRef(marks->second.text()).contains("consumed");
    out << "    transform.named_sequence @" << name << "(";
    llvm::interleaveComma(function.body.arguments, out, [&](ValueId value) {
      out << "%v" << value << ": " << function.types[value].text()
          << (consumes ? " {transform.consumed}" : " {transform.readonly}");
    });
    out << ")";
    printBody(4);
  }

  void printNode(const Node &node, unsigned indent) {
    printValues(node.results);
    out << (node.results.empty() ? "\"" : " = \"") << node.name << "\"(";
    printValues(node.operands);
    out << ")";
    if (!node.successors.empty()) {
      out << "[";
      llvm::interleaveComma(node.successors, out, [&](unsigned block) { out << "^bb" << block; });
      out << "]";
    }
    Attributes plain;
    if (!node.properties.empty()) {
      Attributes properties;
      plain = node.attributes;
      for (const std::string &name : node.properties)
        properties.insert(plain.extract(name));
      auto whole = properties.find(kWholeProperties);
      out << " <" << (whole == properties.end() ? dictionaryText(properties) : whole->second.text())
          << ">";
    }
    if (!node.regions.empty()) {
      out << " (";
      llvm::interleaveComma(node.regions, out,
                            [&](const Block &region) { printRegion(region, indent); });
      out << ")";
    }
    if (const Attributes &attributes = node.properties.empty() ? node.attributes : plain;
        !attributes.empty())
      out << " " << dictionaryText(attributes);
    out << " : ";
    printTypes(node.operands);
    out << " -> ";
    printTypes(node.results);
  }

private:
  void printValues(ArrayRef<ValueId> values) {
    llvm::interleaveComma(values, out, [&](ValueId value) { out << "%v" << value; });
  }

  void printTypes(ArrayRef<ValueId> values) {
    out << "(";
    llvm::interleaveComma(values, out, [&](ValueId value) { out << function.types[value].text(); });
    out << ")";
  }

  void printResults() {
    const Values &results = function.exit().operands;
    std::vector<std::string> types;
    for (auto [i, value] : llvm::enumerate(results)) {
      types.push_back(function.types[value].text());
      if (function.resultAttributes.size() == results.size())
        types.back() += " " + dictionaryText(function.resultAttributes[i]);
    }
    out << "(" << function.declaredResults.value_or(llvm::join(types, ", ")) << ")";
  }

  void printArguments(const Block &block) {
    out << "(";
    llvm::interleaveComma(block.arguments, out, [&](ValueId value) {
      out << "%v" << value << ": " << function.types[value].text();
      for (const auto &[argument, attributes] : function.argumentAttributes)
        if (argument == value)
          out << " " << dictionaryText(attributes);
    });
    out << ")";
  }

  void printNodes(const Block &block, unsigned indent) {
    for (const Node &node : block.nodes) {
      out.indent(indent + 2);
      printNode(node, indent + 2);
      out << "\n";
    }
  }

  void printLabel(const Block &block, size_t number, unsigned indent) {
    out.indent(indent) << "^bb" << number;
    printArguments(block);
    out << ":\n";
  }

  void printBlocks(const Block &region, unsigned indent) {
    printNodes(region, indent);
    for (auto [i, block] : llvm::enumerate(region.laterBlocks)) {
      printLabel(block, i + 1, indent);
      printNodes(block, indent);
    }
    out.indent(indent) << "}";
  }

  void printBody(unsigned indent) {
    out << " {\n";
    printBlocks(function.body, indent);
    out << "\n";
  }

  void printRegion(const Block &region, unsigned indent) {
    out << "{\n";
    if (!region.arguments.empty() || region.isBlank)
      printLabel(region, 0, indent);
    printBlocks(region, indent);
  }

  const Function &function;
  llvm::raw_string_ostream out;
};

size_t countScripts(ArrayRef<Step> steps) {
  return llvm::count_if(steps, [](const Step &step) { return step.script.has_value(); });
}

/// The last script is the interpreter's default one, so a lone script needs no
/// option.
std::string entryPoint(size_t number, size_t scripts) {
  return number == scripts ? "__transform_main" : "step_" + std::to_string(number);
}

std::string printInputs(const Case &testCase) {
  std::vector<Type> types = testCase.function.argumentTypes();
  std::string text;
  for (const Run &run : testCase.runs) {
    text += text.empty() ? "\n    [" : ",\n    [";
    for (size_t i = 0; i < run.size(); ++i)
      text += (i > 0 ? ", " : "") + run[i].literal(types[i]);
    text += "]";
  }
  return "[" + text + "]";
}

} // namespace

std::string printSymbols(const Case &testCase) {
  std::string text;
  ArrayRef<Function> before = ArrayRef(testCase.callees).take_front(testCase.calleesBefore);
  for (const Function &function :
       llvm::concat<const Function>(before, ArrayRef(testCase.function),
                                    ArrayRef(testCase.callees).drop_front(before.size())))
    FunctionPrinter(function, text).printFunction();
  for (const Global &global : testCase.globals) {
    Attributes attributes = global.attributes;
    attributes["type"] = Spelled{global.type.text()};
    text += "  \"memref.global\"() " + dictionaryText(attributes) + " : () -> ()\n";
  }
  return text + testCase.declarations;
}

std::string printResources(const Case &testCase) {
  std::map<std::string, std::string> blobs = testCase.blobs;
  auto collect = [&](const Attributes &attributes) {
    for (const auto &[name, attribute] : attributes)
      if (const auto *dense = attribute.as<Dense>(); dense && dense->isResource)
        blobs[dense->resourceName()] = blobText(dense->bytes(), byteWidth(dense->tensor.element));
  };
  for (const Function &function :
       llvm::concat<const Function>(ArrayRef(testCase.function), testCase.callees))
    walk(function.body, [&](const Node &node) { collect(node.attributes); });
  for (const Global &global : testCase.globals)
    collect(global.attributes);
  std::string entries;
  for (const auto &[name, blob] : blobs)
    entries.append(entries.empty() ? "\n      " : ",\n      ")
        .append(name)
        .append(": ")
        .append(blob);
  return blobs.empty()
             ? ""
             : "{-#\n  dialect_resources: {\n    builtin: {" + entries + "\n    }\n  }\n#-}\n";
}

std::string printPayload(const Case &testCase) {
  return "module attributes " + dictionaryText(testCase.moduleAttributes) + " {\n" +
         printSymbols(testCase) + "}\n" + printResources(testCase);
}

std::string printSchedule(ArrayRef<Step> steps, StringRef library) {
  size_t scripts = countScripts(steps);
  if (scripts == 0)
    return "";
  // Release 16 has no named sequences, and runs the first `transform.sequence`.
  for (const Step &step : steps)
    if (step.script && StringRef(step.pass).starts_with("test-")) {
      std::string text;
      FunctionPrinter(*step.script, text)
          .printNode({"transform.sequence",
                      {},
                      {},
                      {{"failure_propagation_mode", Number::ofInt(1, Element::I32)}},
                      {step.script->body}},
                     2);
      return text + "\n";
    }
  std::string text = "  module @schedule attributes {sym_visibility = \"private\", "
                     "transform.with_named_sequence} {\n";
  size_t number = 0;
  for (const Step &step : steps)
    if (step.script)
      FunctionPrinter(*step.script, text).printSequence(entryPoint(++number, scripts));
  return text + library.str() + "  }\n";
}

std::vector<std::string> passesOf(ArrayRef<Step> steps) {
  size_t scripts = countScripts(steps);
  size_t number = 0;
  std::vector<std::string> passes;
  for (const Step &step : steps) {
    if (!step.script) {
      passes.push_back(step.pass);
    } else if (++number == scripts) {
      passes.push_back(step.pass + ",symbol-dce");
    } else {
      std::vector<std::string> options = step.options();
      options.push_back("entry-point=" + entryPoint(number, scripts));
      passes.push_back(step.withOptions(options).pass);
    }
  }
  return passes;
}

std::string printPipeline(ArrayRef<Step> steps) {
  std::vector<std::string> passes = passesOf(steps);
  llvm::erase(passes, "");
  return "builtin.module(" + llvm::join(passes, ",") + ")";
}

/// The resource section from which `mlir-opt --run-reproducer` reads the pipeline.
static std::string printReproducer(ArrayRef<Step> steps) {
  return "{-#\n  external_resources: {\n    mlir_reproducer: {\n      pipeline: " +
         Attribute::string(printPipeline(steps)).text() +
         ",\n      disable_threading: true,\n      verify_each: true\n    }\n  }\n#-}\n";
}

std::string printCase(const Case &testCase) {
  return printCase(testCase, printSymbols(testCase) +
                                 printSchedule(testCase.steps, testCase.scheduleLibrary));
}

std::string printCase(const Case &testCase, StringRef contents) {
  std::string text = "module attributes {\n  plumb.format = " + std::to_string(kCaseFormat);
  auto addString = [&](const char *key, StringRef value) {
    if (!value.empty())
      text.append(",\n  ").append(key).append(" = ").append(Attribute::string(value).text());
  };
  addString("plumb.cause", testCase.note.cause);
  addString("plumb.upstream", testCase.note.upstream);
  if (!testCase.note.catalogue.empty())
    text += ",\n  plumb.catalogue = " + dictionaryText(testCase.note.catalogue);
  addString("plumb.verdict", testCase.note.verdict);
  addString("plumb.step", testCase.note.step);
  if (testCase.note.isChance)
    text += ",\n  plumb.chance";
  if (!testCase.note.rows.empty())
    text += ",\n  plumb.match = [\n    " +
            llvm::join(llvm::map_range(testCase.note.rows, dictionaryText), ",\n    ") + "]";
  if (testCase.target != Target::Cpu)
    addString("plumb.target", nameOf(testCase.target));
  if (!testCase.moduleAttributes.empty())
    text += ",\n  " +
            StringRef(dictionaryText(testCase.moduleAttributes)).drop_front().drop_back().str();
  if (testCase.optimize)
    text += ",\n  plumb.optimize";
  if (!testCase.forbidden.empty()) {
    AttributeList names;
    llvm::transform(testCase.forbidden, std::back_inserter(names), Attribute::string);
    text += ",\n  plumb.forbidden = " + Attribute(names).text();
  }
  if (!testCase.runs.empty())
    text += ",\n  plumb.inputs = " + printInputs(testCase);
  return text + "\n} {\n" + contents.str() + "}\n" + printResources(testCase) +
         printReproducer(testCase.steps);
}

} // namespace plumb
