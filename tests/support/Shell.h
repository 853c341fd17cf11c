// Runs the built programs as a user does.
#pragma once

#include "tests/support/Faults.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/JSON.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace plumb {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Finished {
  int status = 0;
  std::string out;
  std::string err;

  /// Standard output as one JSON object. Throws if it is none.
  llvm::json::Object json() const;
};

/// The objects in an array. Throws if there is no such array.
std::vector<llvm::json::Object> objectsIn(const llvm::json::Object &object, llvm::StringRef field);

/// A test with a scratch folder, in which its commands run. The built programs
/// and MLIR's are on the path, and `$CORPUS` is the project's corpus.
class ShellTest : public testing::Test {
protected:
  ShellTest();
  ~ShellTest() override;

  /// In bash, with `pipefail`.
  Finished run(const std::string &command) const;
  void write(const std::string &name, const std::string &contents) const;
  void writeScript(const std::string &name, const std::string &body) const;
  /// Empty if there is no such file.
  std::string read(const std::string &name) const;

  llvm::SmallString<128> folder;
};

} // namespace plumb
