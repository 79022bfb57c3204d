// What check does to a baseline, and what it makes of a search that gets further or less far.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/games.hpp"
#include "support/json_lines.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class StoredWork : public testing::Test {
 protected:
  /// One level that can be won, and one that cannot.
  static SmallGame two_walks() { return {"", "p......t;;p......#t", "some Player on t"}; }

  void save(const std::string& text) const { scratch_.write("levels", text); }
  void save_baseline(const std::string& text) const {
    scratch_.write("levels.baseline.json", text);
  }
  std::string baseline() const { return contents_of(scratch_.path("levels.baseline.json")); }
  json stored(int index) const { return json::parse(baseline())["levels"].at(index); }

  Result check(const std::string& options = "") const {
    std::vector<std::string> arguments = moves_of("check " + options);
    arguments.push_back(scratch_.path("levels"));
    return run(arguments);
  }

 private:
  Scratch scratch_;
};

TEST_F(StoredWork, ABaselineThatCannotBeReadIsNeverReplaced) {
  save(two_walks().text());
  ASSERT_EQ(check("--update").code, 0);
  const std::string whole = baseline();
  for (const std::string& text :
       {whole.substr(0, whole.size() / 2), std::string(), "<<<<<<< HEAD\n" + whole,
        replaced(whole, "\"format\": 1", "\"format\": 3"), replaced(whole, "puzzlescript", "mayan"),
        replaced(whole, "unsolvable", "hopeless")}) {
    save_baseline(text);
    for (const char* options : {"--update", "--update --level 1", "--update --shard 2/2"}) {
      const Result result = check(options);
      EXPECT_EQ(result.code, 2) << options << text;
      EXPECT_THAT(result.err, HasSubstr("To start afresh, delete it"));
      EXPECT_EQ(baseline(), text);
    }
  }
}

TEST_F(StoredWork, AShortUpdateKeepsEveryProof) {
  for (const std::string& text :
       {two_walks().text(), level_file("escape", "board = 'S.......G'"),
        level_file("mayan", "board = '''\nAB..\nBA..\nABAB\n'''"), std::string("5\n")}) {
    const Scratch scratch;
    const std::string file = scratch.write("levels", text);
    ASSERT_EQ(run({"check", file, "--update"}).code, 0) << text;
    const std::string proved = contents_of(file + ".baseline.json");
    const Result update = run({"check", file, "--update", "--states", "1"});
    EXPECT_EQ(update.code, 0);
    EXPECT_THAT(update.out, HasSubstr("stronger result is kept")) << text;
    EXPECT_EQ(contents_of(file + ".baseline.json"), proved);
  }
}

TEST_F(StoredWork, ACommentOrAColourTouchesNoLevel) {
  save(two_walks().text());
  check("--update");
  const std::string proved = baseline();
  save("(a note)\n" + replaced(two_walks().text(), "blue", "black"));
  check("--update --states 1");
  EXPECT_EQ(baseline(), proved);
}

TEST_F(StoredWork, AProofDoesNotOutliveTheRulesThatItWasFor) {
  SmallGame game = two_walks();
  save(game.text());
  check("--update");
  game.rules = "[ action Player | | | | | | | | t ] -> [ | | | | | | | | Player t ]";
  save(game.text());
  check("--update --states 1 --level 1");
  EXPECT_EQ(stored(0)["verdict"], "solved");
  EXPECT_EQ(stored(0)["par"], 7);
}

TEST_F(StoredWork, ALevelThatWasUnknownIsNotNowSolvable) {
  save(two_walks().text());
  check("--update --states 1");
  ASSERT_EQ(stored(0)["verdict"], "unknown");
  for (const std::string note : {"", "(a note)\n"}) {
    save(note + two_walks().text());
    const Result result = check("--json");
    EXPECT_EQ(result.code, 0);
    EXPECT_EQ(objects_in(result).at(0)["findings"].at(0)["type"], "solution_found");
    EXPECT_THAT(result.out, Not(testing::ContainsRegex("now.solvable")));
  }
}

TEST_F(StoredWork, ASolutionWithTicksFailsOnceTheGameHasNone) {
  SmallGame game{"[ stationary Player ] [ a ] -> [ Player ] [ ]", "pat", "some Player on t",
                 "noaction;realtime_interval 1"};
  save(game.text());
  check("--update");
  EXPECT_EQ(check().code, 0);
  game.prelude = "noaction";
  save(game.text());
  const Result result = check();
  EXPECT_EQ(result.code, 1);
  EXPECT_THAT(result.out, HasSubstr("now unsolvable"));
  EXPECT_THAT(result.out, HasSubstr("\"tick\" never comes"));
}

}  // namespace
}  // namespace gridproof::test
