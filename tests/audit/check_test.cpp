#include "gridproof/tools/audit/check.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/base/random.hpp"
#include "gridproof/formats/baseline_file.hpp"
#include "support/games.hpp"
#include "twins/twin.hpp"

namespace gridproof::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

std::string walk(const std::string& board, const std::string& rules = "") {
  return SmallGame{rules, board, "some Player on t"}.text();
}

/// Each as "weight: message".
std::vector<std::string> findings_on(const std::string& before, const std::string& now,
                                     const Limits& limits = {}, const Limits& earlier_limits = {}) {
  const Record old = check_level(*level_of(before), nullptr, earlier_limits).record;
  std::vector<std::string> all;
  for (const Finding& finding : check_level(*level_of(now), &old, limits).findings) {
    all.push_back(std::array{"note: ", "doubt: ", "change: "}[static_cast<int>(finding.weight)] +
                  finding.message);
  }
  return all;
}

TEST(Check, SaysWhatChanged) {
  EXPECT_THAT(findings_on(walk("p#t ..."), walk("p#t ... ###")), IsEmpty());
  EXPECT_THAT(findings_on(walk("p#t ..."), walk("p.t ...")),
              ElementsAre("change: par fell from 4 to 2"));
  EXPECT_THAT(findings_on(walk("p..t ...."), walk("p.#t ....")),
              ElementsAre("change: par rose from 3 to 5",
                          "change: the stored solution fails at move 2: \"R\" now does nothing"));
  EXPECT_THAT(findings_on(walk("p.t"), walk("p.t", "[ > Player | t ] -> cancel")),
              ElementsAre("change: now unsolvable, where par was 2",
                          StartsWith("change: the stored solution fails at move 2")));
  EXPECT_THAT(findings_on(walk("p#t"), walk("p.t")),
              ElementsAre("change: now solvable, in 2 moves"));
  EXPECT_THAT(findings_on(walk("p#t"), walk("p##t")), IsEmpty());
  EXPECT_THAT(findings_on(walk("p. #t"), walk("p# .t")),
              ElementsAre("note: par is still 2, by another way",
                          StartsWith("change: the stored solution fails at move 1")));
  EXPECT_THAT(findings_on("0 2 0 4\n", "1 1 0 4\n"),
              ElementsAre(StartsWith("note"),
                          "change: the stored solution fails at move 2: \"E\" goes east to (0,2), "
                          "which is off the field"));
  EXPECT_THAT(findings_on("3", "2"),
              ElementsAre(StartsWith("change: now unsolvable, where it was solved")));
}

TEST(Check, OutOfReachItStillReplaysTheStoredSolution) {
  const Limits hopeless{.memory = 1};
  EXPECT_THAT(
      findings_on(walk("p..t"), walk("p..t"), hopeless),
      ElementsAre(StartsWith("doubt: the stored solution still wins, but par is unconfirmed")));
  // A plain wall would be seen through with no search at all.
  const std::string barred = walk("p.ct", "[ > Player | c ] -> cancel");
  EXPECT_THAT(findings_on(walk("p..t"), barred, hopeless),
              ElementsAre(StartsWith("doubt: par is unconfirmed"),
                          StartsWith("change: the stored solution fails")));
  EXPECT_THAT(findings_on(walk("p..t"), walk("p.t."), hopeless),
              ElementsAre("change: par fell from 3 to at most 2"));
  EXPECT_THAT(findings_on(barred, barred, hopeless), ElementsAre(StartsWith("doubt")));
}

TEST(Check, ALongerSearchIsNoChange) {
  const Limits hopeless{.memory = 1};
  EXPECT_THAT(findings_on(walk("p.t"), walk("p.t"), hopeless, hopeless),
              ElementsAre(StartsWith("note")));
  EXPECT_THAT(findings_on(walk("p.t"), walk("p.t"), {}, hopeless),
              ElementsAre("note: a solution is now known, of 2 moves"));
  EXPECT_THAT(findings_on(walk("p.t"), walk("p.t", "[ a ] -> [ ]"), {}, hopeless),
              ElementsAre(StartsWith("change")));
}

TEST(Pairing, FindsEachLevelAfterInsertingShufflingRemovingAndEditing) {
  Random random(1);
  const auto random_record = [&] {
    Record record;
    record.board.resize(7);
    for (std::string& line : record.board) {
      while (line.size() < 9) line += random.pick(std::string_view("..#*@"));
    }
    return record;
  };
  for (int round = 0; round < 100; ++round) {
    std::vector<Record> before(8);
    std::ranges::generate(before, random_record);
    std::vector<std::optional<std::size_t>> expected{0, 1, 2, 3, 4, 5, 6, 7};
    random.shuffle(expected);
    // A new level in the very place of a removed one would rightly pass for its rewrite.
    if (round % 2 == 0) expected.pop_back();
    if (round % 2 == 1) expected.insert(expected.begin() + random.below(9), std::nullopt);
    std::vector<Record> now;
    for (const auto& old : expected) {
      now.push_back(old ? before[*old] : random_record());
      for (int edit = random.below(3); edit > 0; --edit)
        now.back().board[random.below(7)][random.below(9)] = 'x';
    }
    ASSERT_EQ(pair_levels(before, now), expected);
  }
}

TEST(Pairing, ABoardCountsForMoreThanAName) {
  const auto record = [](const char* name, const char* board) {
    Record made;
    made.name = name;
    made.board = {board};
    return made;
  };
  const std::vector before{record("1", "aaaa"), record("2", "bbbb"), record("Last", "cccc")};
  EXPECT_THAT(pair_levels(before, std::vector{record("1", "zzzz"), record("2", "aaaa"),
                                              record("3", "bbbb"), record("Last", "yyyy")}),
              ElementsAre(std::nullopt, 0, 1, 2));
}

TEST(BaselineFile, EveryKindsRecordsComeBackWholeAndUnchanged) {
  Random random(3);
  for (const twin::Twin& twin : twin::all_twins()) {
    for (int round = 0; round < 6; ++round) {
      const auto level = level_of(twin.make(random, twin.families.front().name).text);
      const Record record = check_level(*level, nullptr, {}).record;
      const Baseline back = read_baseline(baseline_text({std::string(twin.kind), {record}}));
      ASSERT_EQ(back.records, std::vector{record});
      EXPECT_THAT(check_level(*level, back.records.data(), {}).findings, IsEmpty());
    }
  }
}

// Users keep these files, so this text must be read for ever.
constexpr std::string_view kFormatOne = R"({"format": 1, "kind": "three-pieces", "levels": [
  {"name": "A", "board": ["1 2"], "verdict": "optimal", "par": 1, "solution": "rook 1,2", "figures": {"swaps": 0, "cost": 1}},
  {"board": [], "verdict": "unknown", "fingerprint": "00ff"}]})";

TEST(BaselineFile, ReadsFormatOne) {
  EXPECT_THAT(read_baseline(kFormatOne).records,
              ElementsAre(Record{"A",
                                 {"1 2"},
                                 Verdict::optimal,
                                 {1, {{"swaps", 0}, {"cost", 1}}},
                                 {"rook", "1,2"},
                                 ""},
                          Record{"", {}, Verdict::unknown, {}, {}, "00ff"}));
}

TEST(BaselineFile, AnyDamageIsAnInputError) {
  for (std::size_t length = 0; length < kFormatOne.size(); ++length)
    EXPECT_THROW(read_baseline(kFormatOne.substr(0, length)), InputError);
  for (const std::string value :
       {"1", "\"three-pieces\"", "\"A\"", "[\"1 2\"]", "\"optimal\"", "\"rook 1,2\""}) {
    for (const std::string wrong : {"null", "-1.5", "1e999", "[{}]"})
      EXPECT_THROW(
          read_baseline(replaced(std::string(kFormatOne), ": " + value + ',', ": " + wrong + ',')),
          InputError);
  }
  EXPECT_THROW(read_baseline(std::string(100'000, '[') + std::string(100'000, ']')), InputError);
}

}  // namespace
}  // namespace gridproof::test
