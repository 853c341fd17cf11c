#include "program/LitFile.h"
#include "program/OptFlags.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace plumb {
namespace {

using testing::ElementsAre;
using Passes = std::vector<std::string>;

std::vector<Passes> pipelinesOf(const std::string &file) {
  std::vector<Passes> all;
  for (const RunLine &line : runLinesIn(splitParts(file), {"mlir-opt", "foo-opt"}, "tests"))
    all.push_back(line.passes);
  return all;
}

TEST(OptFlags, PassesKeepTheirOptionsAndOtherFlagsAreLeftOut) {
  OptCommand command = readOptFlags(
      shellWords(R"(-o out.mlir in.mlir --cse -tile="size=2 full" -split-input-file )"
                 R"(--mlir-print-op-generic --load-pass-plugin p.so -p 'builtin.module(f(a,b))')"));
  EXPECT_THAT(command.passes, ElementsAre("cse", "tile{size=2 full}", "f(a)", "f(b)"));
  EXPECT_EQ(command.input, "in.mlir");
  EXPECT_THAT(command.pluginFlags, ElementsAre("--load-pass-plugin=p.so"));
}

TEST(RunLines, EachGivesItsPassesOnce) {
  EXPECT_THAT(pipelinesOf("// RUN: mlir-opt %s -cse | FileCheck %s -check-prefix=A\n"
                          "// RUN: mlir-opt -cse < %s 2>&1 | FileCheck %s\n"
                          "// RUN: foo-opt %s -a=lib=%S/x \\\r\n"
                          "// RUN:   | mlir-opt -b | mlir-runner -O3\n"),
              ElementsAre(Passes{"cse"}, Passes{"a{lib=tests/x}", "b"}));
}

TEST(RunLines, ThoseThatDoNotGiveTheFileToTheToolAreLeftOut) {
  EXPECT_THAT(pipelinesOf("// RUN: not mlir-opt %s -cse\n"
                          "// RUN: other-opt %s -a | mlir-opt -cse\n"
                          "// RUN: mlir-opt %t -cse\n"
                          "// RUN: mlir-opt %s | mlir-opt | FileCheck %s\n"
                          "// END.\n"
                          "// RUN: mlir-opt %s -cse\n"),
              ElementsAre());
}

TEST(RunLines, DefinitionsAreFilledIn) {
  EXPECT_THAT(pipelinesOf("// DEFINE: %{pass} = -a\n"
                          "// DEFINE: %{compile} = mlir-opt %s \\\n"
                          "// DEFINE:   %{pass}\n"
                          "// RUN: %{compile} && true\n"
                          "// REDEFINE: %{pass} = -b\n"
                          "// RUN: %{compile}\n"),
              ElementsAre(Passes{"a"}, Passes{"b"}));
}

} // namespace
} // namespace plumb
