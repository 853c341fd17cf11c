#include "triage/Matcher.h"
#include "tests/support/Cases.h"

namespace plumb {
namespace {

llvm::Expected<Row> parseRow(const std::string &fields) {
  Case entry = parseCase("module attributes {plumb.match = [{" + fields + "}]} {" +
                         unaryFunction("abs") + "}");
  return Row::parse(entry.note.rows.at(0));
}

TEST(Row, ReadsWhatItWrites) {
  Row row{"wrong-code|crash", "cse", {"a site"}, {"tosa.add", "tosa.add"}, {"f32"}, {"-inf"},
          {"a-flag"},         "nan", "+inf"};
  EXPECT_EQ(llvm::cantFail(Row::parse(row.fields())), row);
  EXPECT_EQ(llvm::cantFail(parseRow(R"(kind = "hang", step = "cse", ops = "tosa.add")")),
            (Row{.kind = "hang", .step = "cse", .ops = {"tosa.add"}}));
}

TEST(Row, MustSayWhatItsBugNeeds) {
  for (const auto &[fields, reason] : std::vector<std::pair<std::string, std::string>>{
           {R"(kind = "crash", step = "cse")", "neither ops nor a site"},
           {R"(kind = "crash", step = "cse", ops = [])", "neither ops nor a site"},
           {R"(kind = "crash", step = "cse", ops = ["*"])", "neither ops nor a site"},
           {R"(kind = "crash", step = "cse", ops = ["tosa.add|*"], types = ["f32"])",
            "neither ops nor a site"},
           {R"(kind = "crash", step = "cse", site = [""])", "other than a word in 'site'"},
           {R"(kind = "crash", step = 3, ops = ["tosa.add"])", "other than a word in 'step'"},
           {R"(kind = "crash", ops = ["tosa.add"])", "needs a step"},
           {R"(step = "cse", ops = ["tosa.add"])", "needs a kind"},
           {R"(kind = "crash|wrong", step = "cse", ops = ["tosa.add"])", "needs a kind"},
           {R"(kind = "crash", step = "cse", op = ["tosa.add"])", "unknown field 'op'"}})
    EXPECT_THAT(llvm::toString(parseRow(fields).takeError()), HasSubstr(reason)) << fields;
}

TEST(Row, MatchesOnlyIfEachOfItsFieldsDoes) {
  Facts facts{{FailureKind::Crash, "cse", "Assertion `isRanked' failed", {"mlir::fold"}},
              {"cse"},
              {"of-the-step"},
              {"after-sccp"},
              {{{"tosa.add", {"f32"}, {"-inf"}, {"of-the-sum"}},
                {"tosa.abs", {"i8"}, {"+max"}, {"of-the-abs"}}}}};
  const Row fitting{"crash",
                    "cse",
                    {"isRanked"},
                    {"tosa.add"},
                    {"f32"},
                    {"-inf"},
                    {"of-the-step", "of-the-sum", "after-sccp"},
                    "nan",
                    "+inf"};
  auto matchesWith = [&]<typename Field>(Field Row::*field, std::type_identity_t<Field> value) {
    Row row = fitting;
    row.*field = std::move(value);
    return matches(row, facts, {"nan", "+inf"});
  };
  EXPECT_TRUE(matchesWith(&Row::kind, "hang|crash"));
  EXPECT_FALSE(matchesWith(&Row::kind, "hang"));
  EXPECT_TRUE(matchesWith(&Row::step, "cs*"));
  EXPECT_FALSE(matchesWith(&Row::step, "cs"));
  EXPECT_TRUE(matchesWith(&Row::sites, {"elsewhere", "mlir::fold"}));
  EXPECT_FALSE(matchesWith(&Row::sites, {"isStatic"}));
  EXPECT_TRUE(matchesWith(&Row::ops, {"tosa.sub|tosa.add", "tosa.abs"}));
  EXPECT_FALSE(matchesWith(&Row::ops, {"tosa.add", "tosa.sub"}));
  EXPECT_FALSE(matchesWith(&Row::ops, {"tosa.add", "tosa.add"}));
  // These two belong to an op that the row does not name.
  EXPECT_FALSE(matchesWith(&Row::inputs, {"+max"}));
  EXPECT_FALSE(matchesWith(&Row::types, {"i8"}));
  EXPECT_FALSE(matchesWith(&Row::flags, {"of-the-abs"}));
  EXPECT_TRUE(matchesWith(&Row::without, {"tosa.sub", "i16"}));
  for (const char *had : {"tosa.a*", "i16|i8", "+max", "of-the-abs", "after-sccp", "mlir::fold"})
    EXPECT_FALSE(matchesWith(&Row::without, {had})) << had;
  EXPECT_TRUE(matchesWith(&Row::expected, ""));
  EXPECT_FALSE(matchesWith(&Row::expected, "number"));
  EXPECT_FALSE(matchesWith(&Row::got, "-inf"));
}

} // namespace
} // namespace plumb
