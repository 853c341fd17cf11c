#include "tests/support/Shell.h"

namespace plumb {
namespace {

using CheckLines = ShellTest;

TEST_F(CheckLines, TellsRightValuesFromWrongOnesAndFromAWrongOrder) {
  auto statusOf = [&](const std::string &values) {
    write("test.mlir", "// CHECK: ( " + values + R"( )
      func.func @main() {
        %v = arith.constant dense<[1.5, -2.0]> : vector<2xf32>
        %w = arith.addf %v, %v : vector<2xf32>
        vector.print %w : vector<2xf32>
        return
      })");
    return run(PLUMB_BINARY_DIR "/bin/mlir-plumb-check-lines test.mlir main").status;
  };
  EXPECT_EQ(statusOf("3, -4"), 0);
  EXPECT_EQ(statusOf("3, 4"), 1);
  EXPECT_EQ(statusOf("-4, 3"), 1);
  EXPECT_EQ(statusOf(""), 2);
}

} // namespace
} // namespace plumb
