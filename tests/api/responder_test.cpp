#include "gridproof/api/responder.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/json_lines.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

using testing::HasSubstr;

json asked(const json& request, const std::string& file = {}) {
  return json::parse(api::Responder().respond(request.dump(), file));
}

std::vector<std::filesystem::path> example_files() {
  std::vector<std::filesystem::path> files = files_in("examples/contest", ".in");
  for (const auto* const extension : {".toml", ".txt", ".vxl", ".xsb"})
    std::ranges::copy(files_in("examples", extension), std::back_inserter(files));
  std::erase(files, "examples/own-puzzle/CMakeLists.txt");
  return files;
}

TEST(Responder, AFilmShowsEachMoveOfTheSolutionInTurn) {
  for (const auto& path : example_files()) {
    const std::string file = contents_of(path);
    json request = asked({{"ask", "solve"}, {"level", 1}}, file);
    request.update({{"ask", "film"}, {"level", 1}});
    const json film = asked(request, file);
    std::size_t step = 0;
    for (const json& frame : film.at("scene").at("frames")) {
      EXPECT_THAT(frame["step"].get<std::size_t>(), testing::AnyOf(step, step + 1)) << path;
      step = frame["step"];
    }
    EXPECT_GT(step, 0) << path;
    EXPECT_TRUE(request.contains("board") || step == request["moves"].size()) << path;
  }
}

TEST(Responder, AVariationOfEachExampleTakesThePlaceOfItsLevel) {
  for (const auto& path : example_files()) {
    const std::string file = contents_of(path);
    const json found = asked({{"ask", "vary"}, {"states", 40'000}, {"count", 1}}, file);
    const json& best = found.at("levels").at(0);
    const json revision = asked({{"ask", "substitute"}, {"with", best["text"]}}, file);
    EXPECT_EQ(revision.at("in_place"), path.extension() != ".in") << path;
    const std::string text = revision.at("text");
    const json solution = asked({{"ask", "solve"}}, text);
    EXPECT_TRUE(best["moves"].empty() || solution["length"] == best["par"]) << path;
    // A Sokoban pack keeps its earlier solutions beside the new one.
    EXPECT_EQ(solution.value("stored_replays", true), path.extension() != ".xsb") << path;
  }
}

TEST(Responder, KeptMovesGoIntoANewBaselineIfTheyWin) {
  const std::string file = contents_of("examples/vault.txt");
  const json kept{{"1", {"R"}}, {"2", {"UDRRRUURRRRR"}}};
  const json baseline = json::parse(
      asked({{"ask", "check"}, {"kept", kept}}, file).at("baseline").get<std::string>());
  EXPECT_EQ(baseline["levels"][0]["par"], 16);
  EXPECT_EQ(baseline["levels"][1]["solution"], "U D R R R U U R R R R R");
}

TEST(Responder, TheGestureForEachHintMakesThatMove) {
  for (const auto& path : example_files()) {
    const std::string file = contents_of(path);
    const json solution = asked({{"ask", "solve"}, {"level", 1}}, file);
    json played = json::array();
    for (const json& move : solution.at("moves")) {
      json request = asked({{"ask", "point"}, {"level", 1}, {"moves", played}, {"move", move}},
                           file)["gesture"];
      ASSERT_TRUE(request.is_object()) << path << move;
      request.update({{"ask", "gesture"}, {"level", 1}, {"moves", played}});
      played.push_back(move);
      ASSERT_EQ(asked(request, file)["moves"], played) << path;
    }
  }
}

TEST(Responder, AdviceFromTheBestSolutionIsWhatASearchGives) {
  for (const auto& path : example_files()) {
    const std::string file = contents_of(path);
    const json best = asked({{"ask", "solve"}, {"level", 1}}, file).at("moves");
    if (best.size() < 2) continue;
    json request{{"ask", "advise"}, {"level", 1}, {"moves", {best[0]}}};
    const json searched = asked(request, file);
    request["best"] = best;
    EXPECT_EQ(asked(request, file).at("length"), searched.at("length")) << path;
  }
}

TEST(Responder, LevelsAndMistakesHaveTheirLines) {
  const std::string file =
      level_file("mayan", "moves = 1\nboard = '1.11'\n[[level]]\nmoves = -1\n");
  const json read = asked({{"ask", "read"}}, file);
  EXPECT_EQ(read["levels"].size(), 1);
  EXPECT_EQ(read["levels"][0]["line"], 3);
  EXPECT_GE(read["problems"][0]["line"], 6);
  EXPECT_EQ(read["problems"][0]["fatal"], true);
  EXPECT_EQ(asked({{"ask", "read"}}, contents_of("examples/vexed.vxl"))["levels"][1]["line"], 4);
}

TEST(Responder, MovesThatAnEditHasMadeIllegalAreDropped) {
  const json answer = asked({{"ask", "position"}, {"level", 1}, {"moves", {"N", "?", "N"}}},
                            contents_of("examples/abbott.toml"));
  EXPECT_EQ(answer["game"]["moves"], json{"N"});
}

TEST(Responder, WhatCannotBeDoneIsAnsweredWithTheReason) {
  const std::string file = contents_of("examples/road-to-1600.toml");
  const std::vector<std::pair<json, std::string>> cases{
      {{{"ask", "dance"}}, "there is no request"},
      {{{"ask", "solve"}, {"level", 9}}, "level 9"},
      {{{"ask", "solve"}, {"level", "one"}}, "malformed"},
      {{{"ask", "read"}, {"kind", "chess"}}, "there is no kind"},
      {{{"ask", "film"}, {"level", 1}, {"board", {{1, 2}, {3, 4}}}}, "no board of this level"},
      {{{"ask", "generate"}, {"make", "abbott"}, {"count", 0}}, "1 to 100 levels"}};
  for (const auto& [request, reason] : cases)
    EXPECT_THAT(asked(request, file).value("error", ""), HasSubstr(reason));
  EXPECT_THAT(api::Responder().respond("{", ""), HasSubstr("malformed"));
}

TEST(Responder, ASearchOutOfMemoryIsUnknownAndTheNextGoesOn) {
  api::Responder responder;
  const std::string file = contents_of("examples/lantern-keeper.txt");
  const auto verdict_with = [&](int megabytes) {
    const json request{{"ask", "solve"}, {"level", 3}, {"megabytes", megabytes}};
    return json::parse(responder.respond(request.dump(), file)).at("verdict");
  };
  EXPECT_EQ(verdict_with(0), "unknown");
  EXPECT_EQ(verdict_with(256), "optimal");
}

}  // namespace
}  // namespace gridproof::test
