// A case: a function, the runs to call it with, and the steps that lower it.
#pragma once

#include "program/Step.h"

namespace plumb {

/// The newest `plumb.format` that can be read, and the one that is written.
constexpr int64_t kCaseFormat = 1;

enum class Target : uint8_t { Cpu, Vulkan };
inline StringRef nameOf(Target target) { return target == Target::Cpu ? "cpu" : "vulkan"; }

/// One value for each argument.
using Run = std::vector<Tensor>;

/// What a file in a known folder says of its bug. Judging ignores it.
struct KnownNote {
  std::string cause;
  std::string upstream;
  /// How the case failed when it was accepted, and in which step.
  std::string verdict;
  std::string step;
  /// `plumb.match`.
  std::vector<Attributes> rows;
  /// The bug reads invalid memory or needs a certain processor, so the case may pass although the
  /// bug is not fixed.
  bool isChance = false;
  /// `plumb.catalogue`, which only the shipped entries have. docs/known-bugs.md has its fields.
  Attributes catalogue;

  /// A field of `catalogue`; empty if there is none.
  std::string listed(StringRef field) const;

  bool operator==(const KnownNote &) const = default;
};

/// A `memref.global`.
struct Global {
  Type type;
  /// All but its type.
  Attributes attributes;

  std::string name() const { return attributes.at("sym_name").unquoted().value_or(""); }
  bool operator==(const Global &) const = default;
};

/// The symbols of a module that the oracle reads.
struct Symbols {
  /// The one that is checked.
  Function function;
  /// The module's other functions that have a body.
  std::vector<Function> callees;
  std::vector<Global> globals;

  bool operator==(const Symbols &) const = default;
};

struct Case : Symbols {
  std::vector<Run> runs;
  std::vector<Step> steps;
  Target target = Target::Cpu;
  /// Whether LLVM's O2 pipeline runs before code generation.
  bool optimize = false;
  /// The ops that may not remain after the steps; see `matchesAny`.
  std::vector<std::string> forbidden;

  /// The module's attributes, other than `plumb.*`.
  Attributes moduleAttributes;
  /// The text of the module's other symbols, and of the schedule's.
  std::string declarations;
  std::string scheduleLibrary;
  /// How many of the callees stand before the checked function.
  size_t calleesBefore = 0;
  /// The resources that are no `Dense` of the model, by name, as `blobText` gives them.
  std::map<std::string, std::string> blobs;

  /// Whether the runs are the author's, and not drawn.
  bool hasGivenRuns = false;
  KnownNote note;

  bool operator==(const Case &) const = default;
};

/// Each pattern is an op's name, or a prefix and `*`.
bool matchesAny(ArrayRef<std::string> patterns, StringRef op);

} // namespace plumb
