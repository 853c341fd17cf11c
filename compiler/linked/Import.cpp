#include "compiler/linked/Import.h"

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

namespace plumb {
namespace {

template <typename Printable>
std::string textOf(Printable value) {
  std::string text;
  llvm::raw_string_ostream(text) << value;
  return text;
}

std::optional<Element> importElement(mlir::Type type) {
  for (Element element : kAllElements.members()) {
    bool matches = element == Element::Index  ? type.isIndex()
                   : element == Element::BF16 ? type.isBF16()
                   : element == Element::F16  ? type.isF16()
                   : element == Element::F32  ? type.isF32()
                   : element == Element::F64  ? type.isF64()
                                              : type.isSignlessInteger(bitWidth(element));
    if (matches)
      return element;
  }
  return std::nullopt;
}

IndexExpr importExpr(mlir::AffineExpr expr) {
  using Kind = IndexExpr::Kind;
  if (auto dim = dyn_cast<mlir::AffineDimExpr>(expr))
    return IndexExpr::dim(dim.getPosition());
  if (auto symbol = dyn_cast<mlir::AffineSymbolExpr>(expr))
    return {Kind::Symbol, symbol.getPosition(), {}};
  if (auto constant = dyn_cast<mlir::AffineConstantExpr>(expr))
    return IndexExpr::constant(constant.getValue());
  // In the order of `AffineExprKind`.
  constexpr std::array kBinary = {Kind::Add, Kind::Mul, Kind::Mod, Kind::FloorDiv, Kind::CeilDiv};
  auto binary = cast<mlir::AffineBinaryOpExpr>(expr);
  return IndexExpr::binary(kBinary.at(static_cast<size_t>(expr.getKind())),
                           importExpr(binary.getLHS()), importExpr(binary.getRHS()));
}

/// Little-endian elements, each in whole bytes.
std::vector<uint64_t> importRaw(ArrayRef<char> bytes, Element element) {
  std::vector<uint64_t> bits(bytes.size() / byteWidth(element));
  for (size_t i = 0; i < bits.size(); ++i)
    std::memcpy(&bits[i], &bytes[i * byteWidth(element)], byteWidth(element));
  return bits;
}

std::optional<Dense> importElements(mlir::ElementsAttr attribute) {
  Type type = importType(attribute.getType());
  if (type.isOpaque() || !type.isStatic() || elementCount(type.shape) > kMaxElements)
    return std::nullopt;
  Tensor tensor{type.element, type.shape, {}};
  if (auto floats = dyn_cast<mlir::DenseFPElementsAttr>(attribute)) {
    for (const llvm::APFloat &value : floats)
      tensor.bits.push_back(value.bitcastToAPInt().getZExtValue());
  } else if (auto ints = dyn_cast<mlir::DenseIntElementsAttr>(attribute)) {
    for (const llvm::APInt &value : ints)
      tensor.bits.push_back(value.getZExtValue());
  } else if (auto resource = dyn_cast<mlir::DenseResourceElementsAttr>(attribute)) {
    tensor.bits = importRaw(resource.getData(), type.element);
  }
  if (std::ssize(tensor.bits) != elementCount(type.shape))
    return std::nullopt;
  return Dense{std::move(tensor), type.kind};
}

Attributes importAttributes(mlir::Operation *op) {
  Attributes attributes;
  for (mlir::NamedAttribute named : op->getAttrDictionary())
    attributes.emplace(named.getName().str(), importAttribute(named.getValue()));
  return attributes;
}

/// The names that front ends give to arguments and results. No pass reads them.
constexpr std::array<StringRef, 7> kLabels = {"iree.abi.name",
                                              "jax.arg_info",
                                              "jax.result_info",
                                              "ml_program.identifier",
                                              "onnx.name",
                                              "tf._user_specified_name",
                                              "tf_saved_model.index_path"};

class FunctionImporter {
public:
  Function function;
  /// See `Function::lost`.
  llvm::SetVector<std::string, std::vector<std::string>, llvm::StringSet<>> lost;

  Block importRegion(mlir::Region &region) {
    Block block;
    if (region.empty())
      return block;
    StringRef owner = region.getParentOp()->getName().getStringRef();
    if (!region.hasOneBlock())
      lost.insert("a second block in " + owner.str());
    // It would be printed as a region of no block.
    if (region.front().empty() && region.getNumArguments() == 0)
      lost.insert("an empty block in " + owner.str());
    block.arguments = idsOf(region.getArguments());
    for (mlir::Operation &op : region.front()) {
      Node node{op.getName().getStringRef().str(),
                idsOf(op.getOperands()),
                idsOf(op.getResults()),
                importAttributes(&op),
                {}};
      noteLosses(op, node);
      for (mlir::Region &inner : op.getRegions())
        node.regions.push_back(importRegion(inner));
      block.nodes.push_back(std::move(node));
    }
    return block;
  }

  /// Edits add and remove arguments and results, so their attributes are not kept.
  void dropAttributesOf(StringRef role, mlir::Operation *op, StringRef listName) {
    function.attributes.erase(listName.str());
    auto list = op->getAttrOfType<mlir::ArrayAttr>(listName);
    for (size_t i = 0; list && i < list.size(); ++i)
      for (mlir::NamedAttribute named : cast<mlir::DictionaryAttr>(list[i]))
        if (!llvm::is_contained(kLabels, named.getName().strref()))
          lost.insert(llvm::formatv("the attribute {0} of {1} {2} of @{3}",
                                    named.getName().strref(), role, i, function.name));
  }

private:
  void noteLosses(mlir::Operation &op, const Node &node) {
    if (op.hasSuccessors())
      lost.insert("the successors of " + node.name);
    mlir::Attribute properties = op.getPropertiesAsAttribute();
    if (auto named = dyn_cast_or_null<mlir::DictionaryAttr>(properties)) {
      for (mlir::NamedAttribute property : named)
        if (!node.attribute(property.getName()))
          lost.insert("the property " + property.getName().str() + " of " + node.name);
    } else if (properties) {
      lost.insert("the properties of " + node.name);
    }
    // Its text is only the name of a blob, which lies outside the function.
    for (const auto &[name, attribute] : node.attributes)
      if (attribute.as<Spelled>())
        if (auto resource = op.getAttrOfType<mlir::DenseResourceElementsAttr>(name);
            resource && !resource.getData().empty())
          lost.insert("a resource of type " + textOf(resource.getType()));
  }

  Values idsOf(mlir::ValueRange values) {
    Values result;
    for (mlir::Value value : values) {
      auto [entry, isNew] = ids.try_emplace(value);
      if (isNew)
        entry->second = function.addValue(importType(value.getType()));
      result.push_back(entry->second);
    }
    return result;
  }

  llvm::DenseMap<mlir::Value, ValueId> ids;
};

} // namespace

Type importType(mlir::Type type) {
  auto shaped = dyn_cast<mlir::ShapedType>(type);
  std::optional<Element> element = importElement(shaped ? shaped.getElementType() : type);
  if (element && !shaped)
    return Type::scalar(*element);
  if (element && isa<mlir::UnrankedTensorType>(type))
    return Type::unranked(*element);
  if (auto vector = dyn_cast<mlir::VectorType>(type); element && vector && !vector.isScalable())
    return Type::vector(*element, vector.getShape());
  auto tensor = dyn_cast<mlir::RankedTensorType>(type);
  if (!element || !tensor || tensor.getEncoding() ||
      llvm::is_contained(tensor.getShape(), kDynamic))
    return Type::opaque(textOf(type));
  Type result = Type::tensor(*element, tensor.getShape());
  llvm::replace(result.shape, mlir::ShapedType::kDynamic, kDynamic);
  return result;
}

Attribute importAttribute(mlir::Attribute attribute) {
  if (auto integer = dyn_cast<mlir::IntegerAttr>(attribute))
    if (std::optional<Element> element = importElement(integer.getType()))
      return Number::ofInt(integer.getValue().sextOrTrunc(64).getSExtValue(), *element);
  if (auto real = dyn_cast<mlir::FloatAttr>(attribute))
    if (std::optional<Element> element = importElement(real.getType()))
      return Number{*element, real.getValue().bitcastToAPInt().getZExtValue()};
  if (auto array = dyn_cast<mlir::DenseArrayAttr>(attribute))
    if (std::optional<Element> element = importElement(array.getElementType());
        element && !isFloat(*element))
      return IntArray{Tensor{*element, {}, importRaw(array.getRawData(), *element)}.asInts(),
                      *element};
  if (auto elements = dyn_cast<mlir::ElementsAttr>(attribute))
    if (std::optional<Dense> dense = importElements(elements))
      return std::move(*dense);
  if (auto map = dyn_cast<mlir::AffineMapAttr>(attribute)) {
    IndexMap imported{map.getValue().getNumDims(), map.getValue().getNumSymbols(), {}};
    for (mlir::AffineExpr result : map.getValue().getResults())
      imported.results.push_back(importExpr(result));
    return imported;
  }
  if (auto list = dyn_cast<mlir::ArrayAttr>(attribute)) {
    AttributeList items;
    for (mlir::Attribute item : list)
      items.push_back(importAttribute(item));
    return items;
  }
  return Spelled{textOf(attribute)};
}

Function importFunction(mlir::Operation *function) {
  FunctionImporter importer;
  Function &result = importer.function;
  result.name = mlir::SymbolTable::getSymbolName(function).str();
  result.body = importer.importRegion(function->getRegion(0));
  result.attributes = importAttributes(function);
  for (const char *printedApart : {"function_type", "sym_name"})
    result.attributes.erase(printedApart);
  if (function->getName().getStringRef() == "func.func")
    importer.dropAttributesOf("argument", function, "arg_attrs");
  importer.dropAttributesOf("result", function, "res_attrs");
  result.lost = llvm::join(importer.lost, ", ");
  return std::move(result);
}

Case importModule(mlir::ModuleOp module, StringRef name) {
  Case testCase;
  testCase.moduleAttributes = importAttributes(module);
  testCase.moduleAttributes.erase("sym_name");
  for (mlir::Operation &op : module.getOps()) {
    if (op.getName().getStringRef() != "func.func" || op.getRegion(0).empty())
      testCase.declarations += "  " + printOp(&op) + "\n";
    else if (mlir::SymbolTable::getSymbolName(&op) == name)
      testCase.function = importFunction(&op);
    else
      testCase.callees.push_back(importFunction(&op));
  }
  return testCase;
}

} // namespace plumb
