#include "compiler/linked/CaseFile.h"

#include "compiler/linked/Import.h"
#include "compiler/linked/LinkedCompiler.h"
#include "program/Printer.h"
#include "program/Releases.h"

#include "mlir/IR/AsmState.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

using llvm::formatv;

bool isNamed(mlir::Operation &op, StringRef name) { return op.getName().getStringRef() == name; }

bool isCheckedFunction(mlir::Operation &op) {
  return isNamed(op, "func.func") && !op.getRegion(0).empty() &&
         mlir::SymbolTable::getSymbolVisibility(&op) == mlir::SymbolTable::Visibility::Public;
}

/// Adds the symbols that those `reached` use, directly or not.
llvm::StringSet<> closureOf(mlir::ModuleOp module, llvm::StringSet<> reached) {
  for (size_t known = 0; known < reached.size();) {
    known = reached.size();
    for (mlir::Operation &op : module.getOps())
      if (!isNamed(op, "func.func") || reached.contains(mlir::SymbolTable::getSymbolName(&op)))
        op.walk([&](mlir::Operation *user) {
          user->getAttrDictionary().walk(
              [&](mlir::SymbolRefAttr use) { reached.insert(use.getRootReference()); });
        });
  }
  return reached;
}

/// Erases the functions that `name` does not reach, so that their failures are not reported for
/// `name`. A function that no `checked` function reaches stays in the first one's case; otherwise
/// no pass would ever see it.
void keepOnly(mlir::ModuleOp module, StringRef name, ArrayRef<std::string> checked) {
  llvm::StringSet<> roots = {name};
  if (name == checked.front()) {
    llvm::StringSet<> used = closureOf(module, {llvm::from_range, checked});
    for (mlir::Operation &op : module.getOps())
      if (isNamed(op, "func.func") && !op.getRegion(0).empty() &&
          !used.contains(mlir::SymbolTable::getSymbolName(&op)))
        roots.insert(mlir::SymbolTable::getSymbolName(&op));
  }
  llvm::StringSet<> reached = closureOf(module, std::move(roots));
  for (mlir::Operation &op : llvm::make_early_inc_range(module.getOps()))
    if (isNamed(op, "func.func") && !reached.contains(mlir::SymbolTable::getSymbolName(&op)))
      op.erase();
}

/// Notes where each op of the function's first block comes from: its `loc(...)` if an exporter
/// wrote one, and otherwise its position in the file.
void noteLocations(mlir::ModuleOp module, Function &function) {
  mlir::Block &body =
      mlir::SymbolTable::lookupSymbolIn(module, function.name)->getRegion(0).front();
  for (auto [op, node] : llvm::zip(body, function.body.nodes))
    if (auto place = op.getLoc()->findInstanceOf<mlir::FileLineColLoc>())
      node.location.text = formatv("{0}:{1}:{2}", place.getFilename().getValue(), place.getLine(),
                                   place.getColumn());
    else if (auto name = op.getLoc()->findInstanceOf<mlir::NameLoc>())
      node.location.text = name.getName().str();
}

/// Why `run` cannot be passed to `function`; empty if it can.
std::string misfit(const Function &function, mlir::ArrayAttr run) {
  std::vector<Type> types = function.argumentTypes();
  if (run.size() != types.size())
    return formatv("has {0} values, but @{1} takes {2}", run.size(), function.name, types.size());
  for (auto [i, value, type] : llvm::enumerate(run, types)) {
    Attribute imported = importAttribute(value);
    if (!imported.as<Dense>() && !imported.as<Number>())
      return formatv("has no dense value or number of at most {0} elements for argument {1}",
                     kMaxElements, i);
    Type given = importType(cast<mlir::TypedAttr>(value).getType());
    if (isComplex(type.element) && type == Type::scalar(type.element) && given.shape.empty())
      given.kind = type.kind;
    if (given != type.contents().withShape(given.shape) || !type.admits(given.shape))
      return formatv("gives {0} for argument {1} of @{2}, which is {3}", given.text(), i,
                     function.name, type.text());
  }
  return "";
}

/// Reads one part of a file. Each method emits an error if it fails.
class ModuleReader {
public:
  ModuleReader(mlir::ModuleOp module, std::optional<std::string> pipeline, bool checksPasses)
      : module(module), pipeline(std::move(pipeline)), checksPasses(checksPasses) {}

  bool read(std::vector<Case> &cases) {
    if (!readAttributes() || !checkSizes() || !takeSchedule())
      return false;
    std::vector<std::string> names;
    for (mlir::Operation &op : module.getOps())
      if (isCheckedFunction(op))
        names.push_back(mlir::SymbolTable::getSymbolName(&op).str());
    std::string complaint;
    bool anyFits = false;
    for (const std::string &name : names) {
      Case &testCase = cases.emplace_back(caseOf(name, names));
      complaint = readInputs(testCase);
      anyFits |= complaint.empty();
    }
    // With several functions, those that the inputs do not fit draw their own.
    return names.empty() || anyFits || fail(complaint);
  }

private:
  bool fail(const llvm::Twine &message) {
    // `module.emitError` would attach the module's whole text as a note.
    mlir::emitError(module.getLoc(), message);
    return false;
  }

  bool readAttributes() {
    mlir::Attribute format = module->removeAttr("plumb.format");
    auto version = dyn_cast_or_null<mlir::IntegerAttr>(format);
    if (format && (!version || version.getValue().getSExtValue() < 1))
      return fail("plumb.format must be a positive integer");
    if (version && version.getValue().getSExtValue() > kCaseFormat)
      return fail(formatv(
          "plumb.format is {0}, but this mlir-plumb reads formats up to {1}; use a newer one",
          version.getValue().getSExtValue(), kCaseFormat));
    auto takeString = [&](StringRef name) {
      auto text = dyn_cast_or_null<mlir::StringAttr>(module->removeAttr(name));
      return text ? text.str() : "";
    };
    shared.note.cause = takeString("plumb.cause");
    shared.note.upstream = takeString("plumb.upstream");
    shared.note.verdict = takeString("plumb.verdict");
    shared.note.step = takeString("plumb.step");
    shared.note.isChance = module->removeAttr("plumb.chance") != nullptr;
    if (auto fields = dyn_cast_or_null<mlir::DictionaryAttr>(module->removeAttr("plumb.catalogue")))
      for (mlir::NamedAttribute field : fields)
        shared.note.catalogue[field.getName().str()] = importAttribute(field.getValue());
    mlir::Attribute match = module->removeAttr("plumb.match");
    auto rows = dyn_cast_or_null<mlir::ArrayAttr>(match);
    if (match && (!rows || !llvm::all_of(rows, llvm::IsaPred<mlir::DictionaryAttr>)))
      return fail("plumb.match must be a list of rows, each a dictionary");
    for (size_t i = 0; rows && i < rows.size(); ++i) {
      Attributes &row = shared.note.rows.emplace_back();
      for (mlir::NamedAttribute field : cast<mlir::DictionaryAttr>(rows[i]))
        row[field.getName().str()] = importAttribute(field.getValue());
    }
    shared.optimize = module->removeAttr("plumb.optimize") != nullptr;
    mlir::Attribute forbidden = module->removeAttr("plumb.forbidden");
    auto names = dyn_cast_or_null<mlir::ArrayAttr>(forbidden);
    if (forbidden && (!names || !llvm::all_of(names, llvm::IsaPred<mlir::StringAttr>)))
      return fail("plumb.forbidden must be a list of op names");
    for (size_t i = 0; names && i < names.size(); ++i)
      shared.forbidden.push_back(cast<mlir::StringAttr>(names[i]).str());
    std::string target = module->hasAttr("plumb.target") ? takeString("plumb.target") : "cpu";
    if (target != "cpu" && target != "vulkan")
      return fail(R"(plumb.target must be "cpu" or "vulkan")");
    shared.target = target == "cpu" ? Target::Cpu : Target::Vulkan;
    mlir::Attribute given = module->removeAttr("plumb.inputs");
    inputs = dyn_cast_or_null<mlir::ArrayAttr>(given);
    if (given && (!inputs || !llvm::all_of(inputs, llvm::IsaPred<mlir::ArrayAttr>)))
      return fail(
          "plumb.inputs must be a list of runs, each a list with a value for every argument");
    for (mlir::NamedAttribute named : module->getAttrs())
      if (named.getName().strref().starts_with("plumb."))
        return fail("unknown attribute " + named.getName().strref());
    return true;
  }

  bool checkSizes() {
    auto tooLarge = [](mlir::Operation *op) {
      SmallVector<mlir::Type> types(op->getResultTypes());
      for (mlir::Region &region : op->getRegions())
        llvm::append_range(types, region.getArgumentTypes());
      for (mlir::Type type : types) {
        Shape shape = importType(type).shape;
        llvm::erase(shape, kDynamic);
        if (elementCount(shape) > kMaxElements)
          return mlir::WalkResult(op->emitError()
                                  << type << " is too large: a value may have at most "
                                  << kMaxElements << " elements");
      }
      return mlir::WalkResult::advance();
    };
    return !module.walk<mlir::WalkOrder::PreOrder>(tooLarge).wasInterrupted();
  }

  /// Moves the named sequences out of the module, into the steps that run them.
  bool takeSchedule() {
    llvm::MapVector<StringRef, mlir::Operation *> sequences;
    module.walk([&](mlir::Operation *op) {
      if (isNamed(*op, "transform.named_sequence"))
        sequences[mlir::SymbolTable::getSymbolName(op)] = op;
    });
    auto steps = splitPipeline(
        pipeline.value_or(sequences.contains("__transform_main") ? "transform-interpreter" : ""));
    if (!steps)
      return fail(llvm::toString(steps.takeError()));
    llvm::DenseSet<mlir::Operation *> entryPoints;
    for (Step &step : *steps) {
      // Skip a pass that only erases the schedule after a script: the harness erases each script
      // itself once it has run.
      if (llvm::is_contained({"symbol-dce", "test-transform-dialect-erase-schedule"},
                             step.name()) &&
          !shared.steps.empty() && shared.steps.back().script)
        continue;
      if (std::string error = checksPasses ? checkPass(step.pass) : ""; !error.empty())
        return fail(error);
      if (step.name() == "transform-interpreter")
        entryPoints.insert(attachScript(step, sequences));
      shared.steps.push_back(std::move(step));
    }
    for (auto [name, sequence] : sequences) {
      if (!entryPoints.contains(sequence) && name != "__transform_main")
        shared.scheduleLibrary += "    " + printOp(sequence) + "\n";
      auto parent = cast<mlir::ModuleOp>(mlir::SymbolTable::getNearestSymbolTable(sequence));
      sequence->erase();
      if (parent != module && parent.getBody()->empty())
        parent.erase();
    }
    module->removeAttr("transform.with_named_sequence");
    return true;
  }

  /// Returns the step's entry point; null if the module does not have it.
  static mlir::Operation *
  attachScript(Step &step, const llvm::MapVector<StringRef, mlir::Operation *> &sequences) {
    std::string entry = "__transform_main";
    std::vector<std::string> others;
    for (const std::string &option : step.options())
      if (StringRef name = option; name.consume_front("entry-point="))
        entry = name;
      else
        others.push_back(option);
    mlir::Operation *sequence = sequences.lookup(entry);
    if (!sequence || sequence->getRegion(0).empty())
      return nullptr;
    step = step.withOptions(others);
    step.script = importFunction(sequence);
    return sequence;
  }

  Case caseOf(StringRef name, ArrayRef<std::string> checked) {
    OwnedModule part = module.clone();
    keepOnly(*part, name, checked);
    Case imported = importModule(*part, name);
    Case testCase = shared;
    testCase.function = std::move(imported.function);
    noteLocations(*part, testCase.function);
    testCase.callees = std::move(imported.callees);
    testCase.globals = std::move(imported.globals);
    testCase.moduleAttributes = std::move(imported.moduleAttributes);
    testCase.declarations = std::move(imported.declarations);
    testCase.calleesBefore = imported.calleesBefore;
    testCase.blobs = std::move(imported.blobs);
    return testCase;
  }

  std::string readInputs(Case &testCase) const {
    if (!inputs)
      return "";
    std::vector<Run> runs;
    for (auto run : inputs.getAsRange<mlir::ArrayAttr>()) {
      if (std::string why = misfit(testCase.function, run); !why.empty())
        return formatv("run {0} of plumb.inputs {1}", runs.size(), why);
      Run &values = runs.emplace_back();
      for (mlir::Attribute value : run) {
        Attribute imported = importAttribute(value);
        values.push_back(imported.as<Dense>() ? imported.as<Dense>()->tensor
                                              : Tensor::splat(*imported.as<Number>(), {}));
      }
    }
    testCase.hasGivenRuns = !runs.empty();
    testCase.runs = std::move(runs);
    return "";
  }

  mlir::ModuleOp module;
  std::optional<std::string> pipeline;
  bool checksPasses;
  mlir::ArrayAttr inputs;
  /// What all the functions' cases have in common.
  Case shared;
};

void refuseNestedFunctions(mlir::ModuleOp module) {
  module.walk([&](mlir::Operation *op) {
    if (isCheckedFunction(*op) && op->getParentOp() != module)
      mlir::emitError(op->getLoc(), "a function in a nested module is not checked");
  });
}

std::string indentedOps(mlir::ModuleOp module) {
  return printOps(llvm::to_vector(llvm::make_pointer_range(module.getOps())));
}

/// Whether the module fails to survive printing in custom syntax. The custom syntax of
/// `tosa.while_loop` drops the types of a block's arguments, and that of `cf.switch` may not parse.
bool losesInCustomSyntax(mlir::ModuleOp module) {
  auto argumentTypes = [](mlir::ModuleOp each) {
    std::string text;
    llvm::raw_string_ostream out(text);
    each->walk([&](mlir::Block *block) { llvm::interleaveComma(block->getArgumentTypes(), out); });
    return text;
  };
  OwnedModule again = parseModule(printOp(module));
  return !again || argumentTypes(*again) != argumentTypes(module);
}

} // namespace

CasesRead readCases(const CaseSource &source) {
  ErrorLog errors;
  CasesRead read;
  std::optional<std::string> pipeline = source.defaultPipeline;
  mlir::ParserConfig config(&context());
  config.attachResourceParser("mlir_reproducer",
                              [&](mlir::AsmParsedResourceEntry &entry) -> mlir::LogicalResult {
                                if (entry.getKey() != "pipeline")
                                  return mlir::success();
                                pipeline = entry.parseAsString();
                                read.hasReproducer = true;
                                return mlir::success(pipeline.has_value());
                              });
  OwnedModule module = mlir::parseSourceString<mlir::ModuleOp>(
      respellText(source.contents, kCaseRelease, linkedRelease()), config, source.name);
  if (module &&
      ModuleReader(*module, source.pipeline ? source.pipeline : pipeline, !source.isForeign)
          .read(read.cases))
    refuseNestedFunctions(*module);
  else
    read.cases.clear();
  read.error =
      (StringRef(errors.located).starts_with("error") ? source.name + ": " : "") + errors.located;
  return read;
}

std::string formatCase(const Case &testCase) {
  // An older release's custom syntax is not that of a case.
  if (linkedRelease() < kCaseRelease)
    return respellText(printCase(testCase), linkedRelease(), kCaseRelease);
  // MLIR renames a resource that its context has met before.
  if (!printResources(testCase).empty())
    return printCase(testCase);
  ErrorLog errors;
  OwnedModule payload = parseModule(printPayload(testCase));
  OwnedModule schedule =
      parseModule("module {" + printSchedule(testCase.steps, testCase.scheduleLibrary) + "}");
  if (!payload || !schedule || losesInCustomSyntax(*payload))
    return printCase(testCase);
  return printCase(testCase, indentedOps(*payload) + indentedOps(*schedule));
}

std::string verifyCase(const Case &testCase) {
  ErrorLog errors;
  return parseModule(printPayload(testCase)) ? "" : errors.first;
}

std::string formatModule(const std::string &text) {
  ErrorLog errors;
  OwnedModule module = parseModule(text);
  return module && !losesInCustomSyntax(*module) ? printOp(*module) + "\n" : text;
}

} // namespace plumb
