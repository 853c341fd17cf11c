#include "triage/Backlog.h"

#include "tests/support/Cases.h"

namespace plumb {
namespace {

Judgement wrongAfter(const std::string &pass, size_t ops) {
  Case testCase;
  testCase.steps = {Step::ofPass(pass)};
  testCase.function.body.nodes.assign(ops, {"arith.addf", {}, {0}});
  return {std::make_shared<const Case>(testCase),
          Verdict::WrongResult,
          "",
          {{Verdict::WrongResult, 0}}};
}

TEST(Backlog, TakesSmallCasesFirstButGivesEachSortItsTurn) {
  Backlog backlog;
  for (const Judgement &each : {wrongAfter("cse", 2), wrongAfter("sccp", 3), wrongAfter("cse", 1)})
    backlog.add(each);
  std::vector<size_t> sizes;
  while (!backlog.empty()) {
    Judgement next = backlog.take();
    backlog.noteReduced(next);
    sizes.push_back(next.subject->function.body.nodes.size());
  }
  EXPECT_THAT(sizes, ElementsAre(1, 3, 2));
}

TEST(Backlog, CountsWhatItHasNoRoomFor) {
  Backlog backlog;
  for (size_t i = 0; i < 1000; ++i)
    backlog.add(wrongAfter("cse", 9));
  backlog.add(wrongAfter("cse", 1));
  EXPECT_EQ(backlog.take().subject->function.body.nodes.size(), 1);
  EXPECT_EQ(backlog.left(), 1000);
}

} // namespace
} // namespace plumb
