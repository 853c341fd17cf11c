#include "tests/support/Cases.h"
#include "tests/support/Shell.h"

namespace plumb {
namespace {

using Sensitivity = ShellTest;

/// Both are in an op and a step that have a known bug, and make that bug's case fail too.
TEST_F(Sensitivity, AWrongSeedIsCaughtBesideTheKnownOne) {
  Finished hunted = run("mlir-plumb-sensitivity '^(max-pool-from-zero|reduce-max-from-least)'");
  EXPECT_THAT(hunted.out, testing::AllOf(HasSubstr("tosa-to-linalg-named: tosa.max_pool2d\n"),
                                         HasSubstr("tosa-to-linalg: tosa.reduce_max\n")));
}

} // namespace
} // namespace plumb
