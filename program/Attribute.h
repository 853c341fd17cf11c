// The attributes of an op.
#pragma once

#include "program/IndexMap.h"
#include "program/Tensor.h"

#include <map>
#include <variant>

namespace plumb {

/// `array<i64: 1, 2>`.
struct IntArray {
  Shape values;
  Element element = Element::I64;
  bool operator==(const IntArray &) const = default;
};

/// `dense<...>`, of a tensor or a vector type.
struct Dense {
  Tensor tensor;
  Type::Kind kind = Type::Kind::Tensor;
  /// Whether it is a `dense_resource<...>`, whose data follows the module.
  bool isResource = false;

  /// The elements, little-endian, each in whole bytes.
  std::string bytes() const;
  /// The name is a hash of the data, so an edit of the data needs no bookkeeping of names.
  std::string resourceName() const;
  bool operator==(const Dense &) const = default;
};

/// A resource's data as a file has it: in hexadecimal, after its alignment.
std::string blobText(StringRef bytes, uint32_t alignment);

/// MLIR's text for any other attribute: `unit`, `"name"`, `#vector.kind<add>`.
struct Spelled {
  std::string text;
  bool operator==(const Spelled &) const = default;
};

struct Attribute;
using AttributeList = std::vector<Attribute>;

struct Attribute {
  std::variant<Spelled, Number, IntArray, Dense, IndexMap, AttributeList> value;

  Attribute() = default;
  Attribute(Spelled spelled) : value(std::move(spelled)) {}
  Attribute(Number number) : value(number) {}
  Attribute(IntArray array) : value(std::move(array)) {}
  Attribute(Dense dense) : value(std::move(dense)) {}
  Attribute(IndexMap map) : value(std::move(map)) {}
  Attribute(AttributeList list) : value(std::move(list)) {}

  static Attribute unit() { return Spelled{"unit"}; }
  static Attribute string(StringRef text);
  /// `#family<name>`, as in `#tosa.nan_mode<IGNORE>`.
  static Attribute enumerator(StringRef family, StringRef name);

  template <typename T>
  const T *as() const {
    return std::get_if<T>(&value);
  }
  template <typename T>
  T *as() {
    return std::get_if<T>(&value);
  }
  /// What stands inside an enumerator's brackets or a string's quotes.
  StringRef word() const;
  /// The text that `string` was given; nothing for any other attribute.
  std::optional<std::string> unquoted() const;
  std::string text() const;
  bool operator==(const Attribute &other) const { return value == other.value; }
};

using Attributes = std::map<std::string, Attribute, std::less<>>;

/// `{a = 1 : i32, b = unit}`.
std::string dictionaryText(const Attributes &attributes);

} // namespace plumb
