// Runs the built programs as a user does.
#pragma once

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/JSON.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace plumb {

using testing::HasSubstr;
using testing::Not;

struct Finished {
  int status = 0;
  std::string out;
  std::string err;

  /// Standard output as one JSON object. Throws if it is none.
  llvm::json::Object json() const;
};

/// A test with a scratch folder, in which its commands run. The built programs
/// and MLIR's are on the path, and `$CORPUS` is the project's corpus.
class ShellTest : public testing::Test {
protected:
  ShellTest();
  ~ShellTest() override;

  /// In bash, with `pipefail`.
  Finished run(const std::string &command) const;
  void write(const std::string &name, const std::string &contents) const;
  /// Empty if there is no such file.
  std::string read(const std::string &name) const;

  llvm::SmallString<128> folder;
};

} // namespace plumb
