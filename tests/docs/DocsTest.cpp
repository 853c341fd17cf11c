// The manual against the product: its commands run, and its links lead somewhere.
#include "harness/CaseFiles.h"
#include "tests/support/Shell.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <regex>

namespace plumb {
namespace {

std::string textOf(const std::string &path) {
  auto file = llvm::MemoryBuffer::getFile(path);
  return file ? (*file)->getBuffer().str() : "";
}

/// Campaigns are seeded and short. `make` only looks its targets up, as the tests run under it.
constexpr const char *kShortening = R"sh(
mlir-plumb() {
  local kept=() flag
  for flag in "$@"; do [[ $flag == --time=* || $flag == --runs=* ]] || kept+=("$flag"); done
  case "$*" in
    fuzz*--from=* | fuzz*--ops=*floor*) kept+=(--seed=1 --jobs=1 --runs=6) ;;
    fuzz*--base=*) kept+=(--seed=1 --jobs=1 --runs=300) ;;
    fuzz*) kept+=(--seed=1 --jobs=1 --runs=40) ;;
  esac
  command mlir-plumb "${kept[@]}"
}
fuzz-tosa() { command fuzz-tosa "$@" -fork=0 -seed=1 -runs=20; }
make() { command make -C "$CORPUS/.." --dry-run "$@" >/dev/null; }
expect() { [[ $1 == "$2" ]] || { echo "status $1, not $2, from command $3" >&2; exit 99; }; }
export RUNNER_TEMP=$PWD/temp
)sh";

/// The lines of the page's shell blocks, and each `run:` of its workflows.
std::vector<std::string> commandsIn(StringRef page) {
  std::vector<std::string> commands;
  StringRef language;
  bool continues = false;
  for (StringRef line : llvm::split(page, '\n')) {
    if (line.consume_front("```")) {
      language = line;
      continues = false;
    } else if (continues && (language == "sh" || line.starts_with("          "))) {
      commands.back() += "\n" + line.str();
      continues = language != "sh" || line.ends_with("\\");
    } else if (language == "sh") {
      commands.push_back(line.str());
      continues = line.ends_with("\\");
    } else if (StringRef command = line.split("- run: ").second;
               language == "yaml" && !command.empty()) {
      continues = command == "|";
      commands.push_back(continues ? "set -e" : command.str());
    } else {
      continues = false;
    }
  }
  return commands;
}

class Guide : public ShellTest, public testing::WithParamInterface<const char *> {};

// A command ends with status 0, unless its comment is "# status N".
TEST_P(Guide, EachCommandEndsAsThePageSays) {
  std::vector<std::string> commands =
      commandsIn(textOf(PLUMB_SOURCE_DIR "/" + std::string(GetParam())));
  ASSERT_FALSE(commands.empty());
  // The checkout, and what the workflows expect of a user's project.
  ASSERT_EQ(run("ln -s \"$CORPUS\" . && cp -r \"$CORPUS/../examples\" . && ln -s '" PLUMB_BINARY_DIR
                "' build && mkdir test && cp examples/patch/test.mlir test")
                .status,
            0);
  writeScript("build.sh", "mkdir -p \"$1/bin\" && cp examples/patch/old-opt \"$1/bin/my-opt\"");
  std::string script = kShortening;
  for (auto [i, command] : llvm::enumerate(commands)) {
    StringRef status = StringRef(command).split("# status ").second;
    script += (StringRef(command).starts_with("set -e") ? "(" + command + "\n)" : command) +
              "\nexpect $? " + (status.empty() ? "0" : status.str()) + " " + std::to_string(i + 1) +
              "\n";
  }
  Finished finished = run(script);
  EXPECT_EQ(finished.status, 0) << finished.out << finished.err;
}

INSTANTIATE_TEST_SUITE_P(Docs, Guide,
                         testing::Values("README.md", "docs/check-a-patch.md",
                                         "docs/check-a-model.md", "docs/fuzz-your-pipeline.md",
                                         "docs/run-in-ci.md", "docs/read-a-finding.md",
                                         "docs/add-an-op.md"),
                         [](const auto &info) {
                           std::string name = llvm::sys::path::stem(info.param).str();
                           llvm::replace(name, '-', '_');
                           return name;
                         });

bool hasHeading(StringRef page, StringRef anchor) {
  return llvm::any_of(llvm::split(page, '\n'), [&](StringRef line) {
    std::string name;
    for (char c : line.ltrim("# "))
      if (llvm::isAlnum(c) || c == '-' || c == ' ')
        name += c == ' ' ? '-' : llvm::toLower(c);
    return line.starts_with("#") && name == anchor;
  });
}

TEST(Docs, EachLinkLeadsToAFileAndAHeading) {
  std::vector<std::string> pages = {PLUMB_SOURCE_DIR "/README.md",
                                    PLUMB_SOURCE_DIR "/CHANGELOG.md"};
  std::error_code error;
  for (llvm::sys::fs::directory_iterator file(PLUMB_SOURCE_DIR "/docs", error), end; file != end;
       file.increment(error))
    pages.push_back(file->path());
  const std::regex link(R"(\]\(([\w./-]*)(?:#([\w-]+))?\))");
  size_t links = 0;
  for (const std::string &page : pages) {
    std::string text = textOf(page);
    for (std::sregex_iterator match(text.begin(), text.end(), link), end; match != end;
         ++match, ++links) {
      std::string target =
          match->length(1) == 0
              ? text
              : textOf((llvm::sys::path::parent_path(page) + "/" + match->str(1)).str());
      EXPECT_TRUE(match->length(2) == 0 ? !target.empty() : hasHeading(target, match->str(2)))
          << page << ": " << match->str();
    }
  }
  EXPECT_GT(links, pages.size());
}

} // namespace
} // namespace plumb
