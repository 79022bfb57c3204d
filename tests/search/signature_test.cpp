// State counts on the benchmark levels, so that a change that alters a search shows itself.
// If that was meant, run GRIDPROOF_UPDATE_SIGNATURE=1 ./dev test -R Signature, and read the diff.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>

#include "../../bench/workloads.hpp"
#include "../../examples/own-puzzle/sliding_blocks.hpp"
#include "gridproof/search.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

/// A limit of work stops a long search at the same place on every machine.
Limits signature_limits() { return {.memory = 1U << 30, .work = 60'000}; }

std::string signature_line(std::string_view name, const Solution& solution) {
  return fmt::format("{}\t{}\t{}\t{}\t{}\t{}\n", name, word(solution.verdict),
                     solution.score.length, solution.lower_bound, solution.effort.states,
                     solution.effort.expanded);
}

std::string signature_of(std::string_view name, const std::string& text, std::size_t number) {
  const Pack pack = load(text);
  const Level& level = *pack.levels.at(number == 0 ? pack.levels.size() - 1 : number - 1);
  return signature_line(name, level.solve({signature_limits(), Solver::tuned, {}}));
}

void expect_signature(const std::string& file, const std::string& lines) {
  const std::string table = "level\tverdict\tlength\tbound\tstates\texpanded\n" + lines;
  if (std::getenv("GRIDPROOF_UPDATE_SIGNATURE") != nullptr) std::ofstream(file) << table;
  EXPECT_EQ(table, contents_of(file));
}

TEST(Signature, OfOurOwnLevels) {
  constexpr std::size_t kLast = 0;
  std::string lines;
  const auto has_states = [](std::string_view name) { return !name.starts_with("road-to-1600"); };
  for (const auto& [kind, make] : bench::contest_workloads()) {
    if (has_states(kind))
      lines += signature_of(fmt::format("answer/{}", kind), make().back(), kLast);
  }
  for (const auto& [name, make] : bench::large_workloads()) {
    if (has_states(name)) lines += signature_of(fmt::format("large/{}", name), make(2), kLast);
  }
  for (const std::string file :
       {"bench/levels/hard.vxl", "bench/levels/hopeless.vxl", "examples/lantern-keeper.txt",
        "examples/vault.txt", "examples/sokoban.xsb"})
    lines += signature_of(file, contents_of(file), kLast);
  lines += signature_line(
      "engine/klotski", solution_from(best_solution(SlidingBlocks(kKlotski), signature_limits())));
  expect_signature("tests/search/signature.tsv", lines);
}

TEST(Signature, OfOutsideLevels) {
  const char* const folder = std::getenv("GRIDPROOF_TEST_DATA");
  if (folder == nullptr || *folder == '\0') GTEST_SKIP() << "GRIDPROOF_TEST_DATA is not set";
  std::string lines;
  for (const auto& [game, level] :
       {std::pair{"limerick", 1}, {"heroes_of_sokoban", 4}, {"microban", 5}}) {
    const std::string file = fmt::format("{}/puzzlescript/games/{}.txt", folder, game);
    lines += signature_of(fmt::format("{} {}", game, level), contents_of(file), level);
  }
  expect_signature("tests/search/signature_outside.tsv", lines);
}

}  // namespace
}  // namespace gridproof::test
