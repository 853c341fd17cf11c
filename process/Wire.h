// Carries plain data between two processes of one executable. It is no storage
// format: its bytes change with the structs.
#pragma once

#include "program/Case.h"

#include <cstring>

namespace plumb {

/// Lets a struct travel. The names are a structured binding, so a field that is
/// added to the struct and not here does not compile.
#define PLUMB_WIRE_FIELDS(Struct, ...)                                                             \
  inline auto wireFields(Struct &value) {                                                          \
    auto &[__VA_ARGS__] = value;                                                                   \
    return std::tie(__VA_ARGS__);                                                                  \
  }

PLUMB_WIRE_FIELDS(Quantization, spelling, scales, zeroPoints, axis, least, most)
PLUMB_WIRE_FIELDS(Type, kind, element, shape, spelling, layout, lanes, quantization)
PLUMB_WIRE_FIELDS(Tensor, element, shape, bits, imaginary)
PLUMB_WIRE_FIELDS(IndexExpr, kind, number, operands)
PLUMB_WIRE_FIELDS(IndexMap, dims, symbols, results, isEquality)
PLUMB_WIRE_FIELDS(IntArray, values, element)
PLUMB_WIRE_FIELDS(Dense, tensor, kind, isResource)
PLUMB_WIRE_FIELDS(Spelled, text)
PLUMB_WIRE_FIELDS(Attribute, alternatives)
PLUMB_WIRE_FIELDS(Location, text)
PLUMB_WIRE_FIELDS(Node, name, operands, results, attributes, regions, successors, properties,
                  location)
PLUMB_WIRE_FIELDS(Block, arguments, nodes, laterBlocks, isBlank)
PLUMB_WIRE_FIELDS(Function, name, attributes, types, body, declaredResults, argumentAttributes,
                  resultAttributes)
PLUMB_WIRE_FIELDS(Step, pass, script)
PLUMB_WIRE_FIELDS(KnownNote, cause, upstream, verdict, step, rows, isChance, catalogue)
PLUMB_WIRE_FIELDS(Global, type, attributes)
PLUMB_WIRE_FIELDS(Symbols, function, callees, globals)

/// A structured binding cannot take a derived struct apart.
inline auto wireFields(Case &value) {
  return std::tie(static_cast<Symbols &>(value), value.runs, value.steps, value.target,
                  value.optimize, value.forbidden, value.moduleAttributes, value.declarations,
                  value.scheduleLibrary, value.calleesBefore, value.blobs, value.hasGivenRuns,
                  value.note);
}

/// Writes values to bytes, or reads them back.
class Wire {
public:
  template <typename... Ts>
  static std::string write(const Ts &...values) {
    Wire wire;
    (wire.transfer(const_cast<Ts &>(values)), ...);
    return std::move(wire.written);
  }

  template <typename... Ts>
  static void read(StringRef bytes, Ts &...values) {
    Wire wire;
    wire.unread = bytes.data();
    (wire.transfer(values), ...);
  }

private:
  void transferBytes(void *data, size_t size) {
    if (size == 0)
      return;
    if (unread)
      std::memcpy(data, std::exchange(unread, unread + size), size);
    else
      written.append(static_cast<const char *>(data), size);
  }

  size_t transferSize(size_t size) {
    transfer(size);
    return size;
  }

  template <typename T>
  void transfer(T &value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      transferBytes(static_cast<void *>(&value), sizeof(T));
    } else if constexpr (requires { value.resize(0); }) {
      value.resize(transferSize(value.size()));
      if constexpr (std::is_trivially_copyable_v<typename T::value_type>)
        transferBytes(value.data(), value.size() * sizeof(typename T::value_type));
      else
        for (auto &item : value)
          transfer(item);
    } else {
      std::apply([this](auto &...fields) { (this->transfer(fields), ...); }, wireFields(value));
    }
  }

  template <typename T>
  void transfer(std::optional<T> &value) {
    if (transferSize(value.has_value()) != 0)
      transfer(value ? *value : value.emplace());
  }

  template <typename First, typename Second>
  void transfer(std::pair<First, Second> &value) {
    transfer(value.first);
    transfer(value.second);
  }

  template <typename... Ts>
  void transfer(std::variant<Ts...> &value) {
    size_t index = transferSize(value.index());
    size_t next = 0;
    ((next++ == index ? transfer(unread ? value.template emplace<Ts>() : std::get<Ts>(value))
                      : void()),
     ...);
  }

  template <typename Value, typename Order>
  void transfer(std::map<std::string, Value, Order> &entries) {
    std::vector<std::string> names;
    for (const auto &entry : entries)
      names.push_back(entry.first);
    transfer(names);
    for (const std::string &name : names)
      transfer(entries[name]);
  }

  std::string written;
  const char *unread = nullptr;
};

} // namespace plumb
