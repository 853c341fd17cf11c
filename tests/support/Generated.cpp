#include "tests/support/Generated.h"

#include "oracles/SchedulePreconditions.h"
#include "program/Printer.h"
#include "tests/support/Cases.h"

namespace plumb {

void expectWellFormed(const Case &testCase) {
  FileRead read = readFile(testJudge(), {"generated", printCase(testCase), std::nullopt});
  ASSERT_EQ(read.error, "") << printCase(testCase);
  EXPECT_TRUE(read.cases.front().runs == testCase.runs);
  EXPECT_EQ(read.cases.front().steps.size(), testCase.steps.size());
  EXPECT_FALSE(testCase.runs.empty());
  for (const Run &run : testCase.runs) {
    Evaluation reference = evaluate(testCase, run);
    ASSERT_EQ(reference.refusal ? reference.refusal->reason
                                : brokenPrecondition(testCase, reference.frame),
              "")
        << printCase(testCase);
  }
}

std::set<std::string> opsDrawn(const GeneratorOptions &options, uint64_t programs) {
  std::set<std::string> ops;
  for (uint64_t index = 0; index < programs; ++index) {
    std::optional<Case> drawn = generateCase(8, index, options);
    if (!drawn)
      continue;
    for (const Function &function :
         llvm::concat<const Function>(ArrayRef(drawn->function), drawn->callees))
      walkBlocks(function.body, [&](const Block &block) {
        for (const Node &node : block.nodes.empty() ? ArrayRef<Node>() : block.ops())
          ops.insert(node.name);
        if (!block.nodes.empty() && !block.terminator().successors.empty())
          ops.insert(block.terminator().name);
      });
  }
  return ops;
}

} // namespace plumb
