#include "program/Attribute.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

namespace plumb {
namespace {

/// A constant of this many elements or more is printed in hexadecimal: nobody reads one so large,
/// and MLIR parses hexadecimal many times faster.
constexpr size_t kLeastInHexadecimal = 1024;

std::string denseText(const Dense &dense) {
  const Tensor &tensor = dense.tensor;
  Type type{dense.kind, tensor.element, {}, {}};
  std::string suffix = "> : " + type.contents().withShape(tensor.shape).text();
  if (dense.isResource)
    return "dense_resource<" + dense.resourceName() + suffix;
  if (tensor.size() >= kLeastInHexadecimal && !tensor.isSplat() && fillsItsBytes(tensor.element))
    return "dense<\"0x" + llvm::toHex(dense.bytes()) + "\"" + suffix;
  return tensor.literal(type);
}

} // namespace

std::string Dense::bytes() const {
  unsigned width = byteWidth(tensor.element);
  std::string data(tensor.size() * width, 0);
  for (size_t i = 0; i < tensor.size(); ++i)
    tensor.store(i, &data[i * width]);
  return data;
}

std::string Dense::resourceName() const {
  return "blob_" + llvm::utohexstr(llvm::xxh3_64bits(bytes()));
}

std::string blobText(StringRef bytes, uint32_t alignment) {
  return "\"0x" + llvm::utohexstr(llvm::byteswap(alignment), /*LowerCase=*/false, 8) +
         llvm::toHex(bytes) + "\"";
}

Attribute Attribute::string(StringRef text) {
  std::string quoted;
  llvm::raw_string_ostream out(quoted);
  out << '"';
  llvm::printEscapedString(text, out);
  out << '"';
  return Spelled{quoted};
}

Attribute Attribute::enumerator(StringRef family, StringRef name) {
  return Spelled{("#" + family + "<" + name + ">").str()};
}

StringRef Attribute::word() const {
  const auto *spelled = as<Spelled>();
  if (!spelled)
    return {};
  StringRef text = spelled->text;
  return text.starts_with("#") ? text.split('<').second.drop_back(text.ends_with(">") ? 1 : 0)
                               : text.trim('"');
}

std::optional<std::string> Attribute::unquoted() const {
  StringRef rest = as<Spelled>() ? StringRef(as<Spelled>()->text) : "";
  if (!rest.consume_front("\"") || !rest.consume_back("\""))
    return std::nullopt;
  std::string text;
  // MLIR prints a backslash twice, and any other escaped byte in hexadecimal.
  for (size_t length = 0; !rest.empty(); rest = rest.drop_front(length)) {
    length = rest.starts_with("\\\\") ? 2 : rest.starts_with("\\") ? 3 : 1;
    text += length == 3 ? llvm::fromHex(rest.substr(1, 2)).front() : rest.front();
  }
  return text;
}

std::string Attribute::text() const {
  if (const auto *spelled = as<Spelled>())
    return spelled->text;
  if (const auto *number = as<Number>())
    return Tensor::splat(*number, {}).literal(Type::scalar(number->element));
  if (const auto *dense = as<Dense>())
    return denseText(*dense);
  if (const auto *map = as<IndexMap>())
    return map->text();
  std::string items;
  if (const auto *array = as<IntArray>()) {
    for (int64_t item : array->values)
      items += (items.empty() ? ": " : ", ") + Number::ofInt(item, array->element).literal();
    return "array<" + nameOf(array->element).str() + items + ">";
  }
  for (const Attribute &item : std::get<AttributeList>(value))
    items += (items.empty() ? "" : ", ") + item.text();
  return "[" + items + "]";
}

std::string dictionaryText(const Attributes &attributes) {
  std::string text;
  for (const auto &[name, attribute] : attributes) {
    bool bare = !name.empty() && llvm::isAlpha(name.front()) &&
                llvm::all_of(name, [](char c) { return llvm::isAlnum(c) || c == '_' || c == '.'; });
    text += text.empty() ? "" : ", ";
    text += bare ? name : Attribute::string(name).text();
    text += " = " + attribute.text();
  }
  return "{" + text + "}";
}

} // namespace plumb
