#include "compiler/linked/Import.h"

#include "program/Printer.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/AffineMap.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/StringExtras.h"

namespace plumb {
namespace {

template <typename Printable>
std::string textOf(Printable value) {
  std::string text;
  llvm::raw_string_ostream(text) << value;
  return text;
}

std::optional<Element> importElement(mlir::Type type) {
  if (type.isIndex())
    return Element::Index;
  if (auto real = dyn_cast<mlir::FloatType>(type))
    return Element::ofSemantics(real.getFloatSemantics());
  if (auto complex = dyn_cast<mlir::ComplexType>(type))
    if (std::optional<Element> part = importElement(complex.getElementType());
        part && kFloats.contains(*part))
      return complexOf(*part);
  if (auto integer = dyn_cast<mlir::IntegerType>(type);
      integer && integer.getWidth() >= 1 && integer.getWidth() <= 64)
    return Element::integer(integer.getWidth(), integer.isSignless() ? Element::Kind::Signless
                                                : integer.isSigned() ? Element::Kind::Signed
                                                                     : Element::Kind::Unsigned);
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
Tensor importRaw(ArrayRef<char> bytes, Element element) {
  Tensor tensor = Tensor::splat({element, 0}, {std::ssize(bytes) / byteWidth(element)});
  for (size_t i = 0; i < tensor.size(); ++i)
    tensor.load(i, &bytes[i * byteWidth(element)]);
  return tensor;
}

std::optional<Dense> importElements(mlir::ElementsAttr attribute) {
  Type type = importType(attribute.getType());
  if (type.isOpaque() || type.isMemRef() || type.quantization || !type.isStatic() ||
      elementCount(type.shape) > kMaxElements)
    return std::nullopt;
  Tensor tensor{type.element, type.shape, {}};
  if (auto dense = dyn_cast<mlir::DenseElementsAttr>(attribute); dense && isComplex(type.element)) {
    for (const std::complex<llvm::APFloat> &value :
         dense.getValues<std::complex<llvm::APFloat>>()) {
      tensor.bits.push_back(value.real().bitcastToAPInt().getZExtValue());
      tensor.imaginary.push_back(value.imag().bitcastToAPInt().getZExtValue());
    }
  } else if (auto floats = dyn_cast<mlir::DenseFPElementsAttr>(attribute)) {
    for (const llvm::APFloat &value : floats)
      tensor.bits.push_back(value.bitcastToAPInt().getZExtValue());
  } else if (auto ints = dyn_cast<mlir::DenseIntElementsAttr>(attribute)) {
    for (const llvm::APInt &value : ints)
      tensor.bits.push_back(value.getZExtValue());
  } else if (auto resource = dyn_cast<mlir::DenseResourceElementsAttr>(attribute)) {
    tensor = importRaw(resource.getData(), type.element);
    tensor.shape = type.shape;
  } else {
    return std::nullopt;
  }
  if (std::ssize(tensor.bits) != elementCount(type.shape))
    return std::nullopt;
  return Dense{std::move(tensor), type.kind, isa<mlir::DenseResourceElementsAttr>(attribute)};
}

Attributes importAttributes(mlir::DictionaryAttr dictionary) {
  Attributes attributes;
  for (mlir::NamedAttribute named : dictionary)
    attributes.emplace(named.getName().str(), importAttribute(named.getValue()));
  return attributes;
}

Attributes importAttributes(mlir::Operation *op) {
  return importAttributes(op->getAttrDictionary());
}

class FunctionImporter {
public:
  Function function;

  Block importRegion(mlir::Region &region) {
    if (region.empty())
      return {};
    for (auto [number, block] : llvm::enumerate(region))
      blockNumbers[&block] = number;
    Block entry = importBlock(region.front());
    entry.isBlank = entry.nodes.empty() && entry.arguments.empty();
    for (mlir::Block &later : llvm::drop_begin(region))
      entry.laterBlocks.push_back(importBlock(later));
    return entry;
  }

  Block importBlock(mlir::Block &source) {
    Block block{idsOf(source.getArguments())};
    for (mlir::Operation &op : source) {
      Node node{op.getName().getStringRef().str(),
                idsOf(op.getOperands()),
                idsOf(op.getResults()),
                importAttributes(&op),
                {}};
      importProperties(op, node);
      for (mlir::Block *successor : op.getSuccessors())
        node.successors.push_back(blockNumbers[successor]);
      for (mlir::Region &inner : op.getRegions())
        node.regions.push_back(importRegion(inner));
      block.nodes.push_back(std::move(node));
    }
    return block;
  }

  void importSignature(mlir::Operation *op) {
    auto take = [&](const char *name) {
      function.attributes.erase(name);
      std::vector<Attributes> all;
      if (auto list = op->getAttrOfType<mlir::ArrayAttr>(name))
        for (auto dictionary : list.getAsRange<mlir::DictionaryAttr>())
          all.push_back(importAttributes(dictionary));
      return all;
    };
    for (auto [argument, attributes] : llvm::zip(function.body.arguments, take("arg_attrs")))
      if (!attributes.empty())
        function.argumentAttributes.emplace_back(argument, std::move(attributes));
    function.resultAttributes = take("res_attrs");
    if (function.exit().name == "func.return")
      return;
    std::vector<std::string> results;
    for (auto [i, type] : llvm::enumerate(
             cast<mlir::FunctionType>(op->getAttrOfType<mlir::TypeAttr>("function_type").getValue())
                 .getResults()))
      results.push_back(textOf(type) + (function.resultAttributes.empty()
                                            ? ""
                                            : " " + dictionaryText(function.resultAttributes[i])));
    function.declaredResults = llvm::join(results, ", ");
  }

private:
  void importProperties(mlir::Operation &op, Node &node) {
    mlir::Attribute properties = op.getPropertiesAsAttribute();
    if (auto named = dyn_cast_or_null<mlir::DictionaryAttr>(properties)) {
      size_t inherent = node.attributes.size();
      for (mlir::NamedAttribute property : named)
        if (!node.attribute(property.getName()))
          node.attributes[property.getName().str()] = importAttribute(property.getValue());
      for (mlir::NamedAttribute property : named)
        if (node.attributes.size() > inherent)
          node.properties.push_back(property.getName().str());
    } else if (properties) {
      node.attributes[kWholeProperties] = importAttribute(properties);
      node.properties = {kWholeProperties};
    }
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
  llvm::DenseMap<mlir::Block *, unsigned> blockNumbers;
};

/// Nothing if the model lacks its elements, or its layout is not one of strides.
std::optional<Type> importMemRef(mlir::BaseMemRefType memRef) {
  Type held = importType(memRef.getElementType());
  if ((held.kind != Type::Kind::Scalar && held.kind != Type::Kind::Vector) || held.quantization)
    return std::nullopt;
  Type type{Type::Kind::UnrankedMemRef, held.element};
  if (held.kind == Type::Kind::Vector)
    type.lanes.emplace(held.shape.begin(), held.shape.end());
  if (auto ranked = dyn_cast<mlir::MemRefType>(memRef)) {
    type = type.withShape(ranked.getShape());
    llvm::replace(type.shape, mlir::ShapedType::kDynamic, kDynamic);
    if (!ranked.getLayout().isIdentity() || !isa<mlir::AffineMapAttr>(ranked.getLayout())) {
      SmallVector<int64_t> strides;
      int64_t offset = 0;
      if (mlir::failed(ranked.getStridesAndOffset(strides, offset)))
        return std::nullopt;
      type.layout.assign(strides.begin(), strides.end());
      type.layout.push_back(offset);
      type.spelling = ", " + textOf(ranked.getLayout());
    }
  }
  if (mlir::Attribute space = memRef.getMemorySpace())
    type.spelling += ", " + textOf(space);
  return type;
}

/// Nothing for a type that is not uniform, or has blocks of its own scales.
std::optional<Quantization> importQuantization(mlir::quant::QuantizedType type) {
  Quantization result{.spelling = textOf(type),
                      .least = type.getStorageTypeMin(),
                      .most = type.getStorageTypeMax()};
  if (auto whole = dyn_cast<mlir::quant::UniformQuantizedType>(type)) {
    result.scales = {whole.getScale()};
    result.zeroPoints = {whole.getZeroPoint()};
  } else if (auto channels = dyn_cast<mlir::quant::UniformQuantizedPerAxisType>(type)) {
    result.scales = channels.getScales();
    result.zeroPoints = channels.getZeroPoints();
    result.axis = channels.getQuantizedDimension();
  }
  return result.scales.empty() ? std::nullopt : std::optional(std::move(result));
}

Type importQuantized(mlir::Type type, mlir::quant::QuantizedType element) {
  mlir::Type stored = mlir::IntegerType::get(
      type.getContext(), element.getStorageTypeIntegralWidth(),
      element.isSigned() ? mlir::IntegerType::Signless : mlir::IntegerType::Unsigned);
  auto tensor = dyn_cast<mlir::TensorType>(type);
  Type result = importType(tensor ? tensor.clone(stored) : stored);
  result.quantization = importQuantization(element);
  return result.quantization && !result.isOpaque() && (tensor || type == element)
             ? result
             : Type::opaque(textOf(type));
}

IndexMap importExprs(unsigned dims, unsigned symbols, ArrayRef<mlir::AffineExpr> results) {
  IndexMap imported{dims, symbols};
  llvm::transform(results, std::back_inserter(imported.results), importExpr);
  return imported;
}

/// Copies into `blobs` the data of each resource that the printed case still refers to by its
/// original name.
void importBlobs(mlir::ModuleOp module, Case &testCase) {
  std::optional<std::string> text;
  module->walk([&](mlir::Operation *op) {
    op->getAttrDictionary().walk([&](mlir::DenseResourceElementsAttr resource) {
      mlir::DenseResourceElementsHandle handle = resource.getRawHandle();
      const mlir::AsmResourceBlob *blob = handle.getBlob();
      if (!blob)
        return;
      if (!text)
        text = printPayload(testCase);
      std::string reference = textOf(resource);
      StringRef name = StringRef(reference).split('<').second.split("> : ").first;
      // Skip a name that an imported `Dense` has too: the printer already writes the data for that
      // one.
      if (StringRef(*text).contains(reference) &&
          !StringRef(*text).contains(("\n      " + name + ": ").str()))
        testCase.blobs[name.str()] = blobText({blob->getData().data(), blob->getData().size()},
                                              static_cast<uint32_t>(blob->getDataAlignment()));
    });
  });
}

} // namespace

Type importType(mlir::Type type) {
  if (auto memRef = dyn_cast<mlir::BaseMemRefType>(type)) {
    std::optional<Type> imported = importMemRef(memRef);
    return imported ? std::move(*imported) : Type::opaque(textOf(type));
  }
  auto shaped = dyn_cast<mlir::ShapedType>(type);
  if (auto quantized =
          dyn_cast<mlir::quant::QuantizedType>(shaped ? shaped.getElementType() : type))
    return importQuantized(type, quantized);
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
      return IntArray{importRaw(array.getRawData(), *element).asInts(), *element};
  if (auto elements = dyn_cast<mlir::ElementsAttr>(attribute))
    if (std::optional<Dense> dense = importElements(elements))
      return std::move(*dense);
  if (auto map = dyn_cast<mlir::AffineMapAttr>(attribute))
    return importExprs(map.getValue().getNumDims(), map.getValue().getNumSymbols(),
                       map.getValue().getResults());
  if (auto held = dyn_cast<mlir::IntegerSetAttr>(attribute)) {
    mlir::IntegerSet set = held.getValue();
    IndexMap imported = importExprs(set.getNumDims(), set.getNumSymbols(), set.getConstraints());
    imported.isEquality.assign(set.getEqFlags().begin(), set.getEqFlags().end());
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
    importer.importSignature(function);
  return std::move(result);
}

Symbols importSymbols(mlir::ModuleOp module, StringRef name, std::string *others) {
  Symbols symbols;
  SmallVector<mlir::Operation *> rest;
  for (mlir::Operation &op : module.getOps()) {
    StringRef kind = op.getName().getStringRef();
    if (kind == "func.func" && !op.getRegion(0).empty()) {
      (mlir::SymbolTable::getSymbolName(&op) == name ? symbols.function
                                                     : symbols.callees.emplace_back()) =
          importFunction(&op);
    } else if (kind == "memref.global") {
      Global &global = symbols.globals.emplace_back(Global{
          importType(op.getAttrOfType<mlir::TypeAttr>("type").getValue()), importAttributes(&op)});
      global.attributes.erase("type");
    } else {
      rest.push_back(&op);
    }
  }
  if (others)
    *others = printOps(rest);
  return symbols;
}

Case importModule(mlir::ModuleOp module, StringRef name) {
  Case testCase;
  testCase.moduleAttributes = importAttributes(module);
  static_cast<Symbols &>(testCase) = importSymbols(module, name, &testCase.declarations);
  for (mlir::Operation &op : module.getOps()) {
    if (op.getName().getStringRef() != "func.func" || op.getRegion(0).empty())
      continue;
    if (mlir::SymbolTable::getSymbolName(&op) == name)
      break;
    ++testCase.calleesBefore;
  }
  importBlobs(module, testCase);
  return testCase;
}

} // namespace plumb
