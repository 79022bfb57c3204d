// Against what the official engine has done.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "gridproof/base/text.hpp"
#include "gridproof/formats/read_pack.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

using nlohmann::json;

class Recorded : public testing::Test {
 protected:
  void SetUp() override {
    const char* const data = std::getenv("GRIDPROOF_TEST_DATA");
    if (data == nullptr) GTEST_SKIP() << "GRIDPROOF_TEST_DATA is not set";
    folder_ = std::filesystem::path(data) / "puzzlescript";
  }

  std::string text_of(const std::string& file) const { return contents_of(folder_ / file); }

  std::vector<json> records_in(const std::string& file) const {
    std::vector<json> records;
    for_each_line(text_of(file),
                  [&](std::string_view line) { records.push_back(json::parse(line)); });
    return records;
  }

 private:
  std::filesystem::path folder_;
};

Grid<std::vector<std::string>> cells_after(const Level& level, Moves moves,
                                           const ReplayOptions& options) {
  const Replay replay = level.replay(moves, options);
  EXPECT_FALSE(replay.refusal);
  return replay.cells.value_or(Grid<std::vector<std::string>>());
}

std::string checksum_of(const Grid<std::vector<std::string>>& cells) {
  std::string text;
  for_each_cell(cells.size(), [&](Cell cell) {
    if (cell != Cell{}) text += cell.col == 0 ? '\n' : ',';
    for (const std::string& name : cells[cell])
      text += &name == cells[cell].data() ? name : ' ' + name;
  });
  std::uint32_t crc = UINT32_MAX;
  for (const char byte : text) {
    crc ^= static_cast<std::uint8_t>(byte);
    for (int i = 0; i < 8; ++i) crc = crc >> 1 ^ (crc & 1) * 0xedb88320;
  }
  return fmt::format("{:08x}", ~crc);
}

TEST_F(Recorded, EveryPlayEndsOnItsGrid) {
  const auto plays = records_in("plays.jsonl");
  EXPECT_EQ(plays.size(), 470);
  for (const json& play : plays) {
    const Pack pack = load(play["source"].get<std::string>());
    ASSERT_FALSE(pack.error) << play["name"];
    const std::vector<std::string> moves = play["inputs"];
    const auto cells =
        cells_after(*pack.levels.at(play["level"].get<int>() - 1), moves,
                    {play["seed"].is_null() ? "0" : play["seed"].get<std::string>(), true});
    json rows;
    for (int row = 0; row < cells.size().rows; ++row) rows.push_back(cells.row(row));
    EXPECT_TRUE(rows == play["expected"]) << play["id"] << ' ' << play["name"];
  }
}

TEST_F(Recorded, EveryTraceMatchesAfterEveryKey) {
  const auto traces = records_in("traces.jsonl");
  EXPECT_EQ(traces.size(), 154);
  for (const json& trace : traces) {
    const Pack pack = load(text_of("games/" + trace["game"].get<std::string>()));
    const Level& level = *pack.levels.at(trace["level"].get<int>() - 1);
    const std::string keys = trace["inputs"];
    std::vector<std::string> moves;
    for (const std::string& expected : trace["boards"].get<std::vector<std::string>>()) {
      ASSERT_EQ(checksum_of(cells_after(level, moves, {})), expected)
          << trace["game"] << " after " << moves.size();
      moves.push_back(keys.substr(std::min(moves.size(), keys.size()), 1));
    }
    EXPECT_EQ(level.replay(moves_of(keys)).status == Status::won, trace["won"].get<bool>())
        << trace["game"];
  }
}

TEST_F(Recorded, MistakesAreNamedAndSoundGamesLoad) {
  const auto sources = records_in("errors.jsonl");
  EXPECT_EQ(sources.size(), 300);
  for (const json& source : sources) {
    const Pack pack = read_pack(read_text(source_of(source["source"].get<std::string>())),
                                *find_kind("puzzlescript"));
    EXPECT_TRUE(source["error_count"] == 0 ? !pack.error : pack.error || !pack.remarks.empty())
        << source["name"];
    EXPECT_TRUE(source["error_count"] <= 5 || pack.error) << source["name"];
    if (!pack.error) pack.levels.at(0)->replay(moves_of("R"));
  }
}

TEST_F(Recorded, EveryKnownOptimumAgrees) {
#ifdef GRIDPROOF_SANITIZED
  constexpr std::int64_t kStatesForAProof = 2'000;
  constexpr int kFewestProofs = 90;
#else
  constexpr std::int64_t kStatesForAProof = 100'000'000;
  constexpr int kFewestProofs = 213;
#endif
  const std::string table = text_of("optima.tsv");
  int proofs = 0;
  for (const std::string_view line : split(table, '\n')) {
    const auto row = split(line, '\t');
    if (row.size() < 5 || !parse_int(row[1])) continue;
    SCOPED_TRACE(line);
    const bool is_known = row[2] == "optimal" || row[2] == "unsolvable";
    const Pack pack = load(text_of("games/" + std::string(row[0])));
    Limits limits{.time = Seconds(3600), .threads = 2};
    limits.states = is_known ? kStatesForAProof : 500;
    const Solution solution =
        pack.levels.at(parse_int(row[1]).value_or(0) - 1)->solve({limits, Solver::tuned, {}});
    EXPECT_TRUE(!has_solution(solution.verdict) || solution.score.length >= parse_int(row[4]));
    if (!is_known) continue;
    const int shortest = parse_int(row[3]).value_or(0);
    if (solution.limit) {
      EXPECT_TRUE(row[2] == "optimal" ? solution.lower_bound <= shortest
                                      : !has_solution(solution.verdict));
      continue;
    }
    ++proofs;
    EXPECT_EQ(word(solution.verdict), row[2]);
    EXPECT_EQ(solution.score.length, shortest);
  }
  EXPECT_GE(proofs, kFewestProofs);
}

}  // namespace
}  // namespace gridproof::test
