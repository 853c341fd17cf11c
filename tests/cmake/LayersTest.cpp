#include "tests/support/Shell.h"

namespace plumb {
namespace {

class Layers : public ShellTest {
protected:
  /// Whether the header is on the include path that the build gives to `source`.
  bool canInclude(const std::string &source, const std::string &header) {
    llvm::json::Value commands = llvm::cantFail(
        llvm::json::parse(run("cat '" PLUMB_BINARY_DIR "/compile_commands.json'").out));
    write("probe.cpp", "#if __has_include(\"" + header + "\")\nheaderIsFound\n#endif\n");
    for (const llvm::json::Value &entry : *commands.getAsArray())
      if (const llvm::json::Object &fields = *entry.getAsObject();
          fields.getString("file") == PLUMB_SOURCE_DIR "/" + source) {
        Finished probed =
            run(fields.getString("command")->split(" -o ").first.str() + " -E -P probe.cpp");
        EXPECT_EQ(probed.status, 0) << probed.err;
        return llvm::StringRef(probed.out).contains("headerIsFound");
      }
    throw std::invalid_argument(source + " is not built");
  }
};

TEST_F(Layers, AFolderSeesOnlyTheHeadersOfThoseThatItUses) {
  EXPECT_TRUE(canInclude("triage/Triage.cpp", "harness/Judge.h"));
  EXPECT_FALSE(canInclude("harness/Judge.cpp", "triage/Triage.h"));
  EXPECT_FALSE(canInclude("program/Type.cpp", "oracles/Verdict.h"));
}

TEST_F(Layers, OnlyTheCompilerSeesMlir) {
  EXPECT_TRUE(canInclude("compiler/linked/Context.cpp", "mlir/IR/Operation.h"));
  for (const char *source :
       {"oracles/Interpreter.cpp", "runtime/cpu/Jit.cpp", "harness/Judge.cpp", "tools/Main.cpp"})
    EXPECT_FALSE(canInclude(source, "mlir/IR/Operation.h")) << source;
}

} // namespace
} // namespace plumb
