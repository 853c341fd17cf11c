#include "tests/support/Shell.h"

namespace plumb {
namespace {

class Sensitivity : public ShellTest {
protected:
  Finished hunt(const std::string &arguments) const {
    return run("PLUMB_BIN='" PLUMB_BINARY_DIR "/bin' '" PLUMB_SOURCE_DIR "/bench/sensitivity.sh' " +
               arguments);
  }
};

/// The first is in an op and a step that have a known bug, and makes that bug's case fail too.
TEST_F(Sensitivity, AnUnaidedCampaignCatchesANamedFault) {
  Finished hunted = hunt("'^(reduce-max-from-zero|no-maximum-subtracted)$'");
  EXPECT_EQ(hunted.status, 0) << hunted.out << hunted.err;
  EXPECT_THAT(hunted.out, testing::AllOf(HasSubstr("tosa-to-linalg"), HasSubstr("linalg.softmax"),
                                         HasSubstr("2 of 2 caught")));
}

TEST_F(Sensitivity, BadArgumentsAreRefused) {
  EXPECT_THAT(hunt("no-such-fault").err, HasSubstr("no fault has such a name"));
  EXPECT_EQ(hunt("exp one").status, 2);
}

} // namespace
} // namespace plumb
