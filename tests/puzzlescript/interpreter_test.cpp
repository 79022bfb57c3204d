#include <gtest/gtest.h>

#include "gridproof/base/random.hpp"
#include "gridproof/kinds/puzzlescript/compile/compile.hpp"
#include "gridproof/kinds/puzzlescript/run/machine.hpp"
#include "gridproof/kinds/puzzlescript/solve/codec.hpp"
#include "support/random_games.hpp"
#include "twins/naive_interpreter.hpp"

namespace gridproof::test {
namespace {

namespace ps = puzzlescript;

/// Plays random keys on both, and returns how many changed the board.
int play_beside_twin(const ps::Program& program, twin::NaiveInterpreter& naive, Random& random) {
  ps::Machine machine(program, {"1"});
  int changes = 0;
  for (int turn = 0; turn < 8; ++turn) {
    const int input = random.below(ps::kInputs + 1);
    const bool restarts = input == ps::kInputs;
    const ps::Ending ending =
        restarts ? machine.restart() : machine.press(static_cast<ps::Input>(input));
    if (ending == ps::Ending::endless || ending == ps::Ending::overlong) break;
    restarts ? naive.restart() : naive.press(input);
    changes += ending == ps::Ending::rested ? 1 : 0;
    for_each_cell(naive.cells().size(), [&](Cell cell) {
      const auto& expected = naive.cells()[cell];
      EXPECT_EQ(machine.board().objects_at(cell), ps::Features(expected.begin(), expected.end()));
    });
  }
  return changes;
}

TEST(Interpreter, PlaysRandomRulesAsTheTwinDoes) {
  Random random(1);
  int changes = 0;
  int crowded_games = 0;
  twin::NaiveInterpreter::Tally total;
  for (int i = 0; i < 1400 && !HasFailure(); ++i) {
    const std::string text = random_game(random).text();
    SCOPED_TRACE(text.substr(text.find("RULES")));
    ps::Remarks remarks;
    const auto game = ps::compile(text, remarks);
    if (!game) continue;  // it has too many mistakes
    const ps::LevelMap& map = game->levels[0];
    const ps::Program program(*game,
                              find_reach(*game, {map.symbols.size()}, objects_on(*game, map)));
    if (!is_quick(program)) continue;
    twin::NaiveInterpreter naive(*game, "1");
    changes += play_beside_twin(program, naive, random);
    crowded_games += game->crowded_layers.empty() ? 0 : 1;
    total.again_turns += naive.tally().again_turns;
    total.restarts += naive.tally().restarts;
    total.returns_to_checkpoints += naive.tally().returns_to_checkpoints;
  }
  EXPECT_GT(changes, 3000);
  EXPECT_GT(crowded_games, 100);
  EXPECT_GT(total.again_turns, 100);
  EXPECT_GT(total.restarts, 100);
  EXPECT_GT(total.returns_to_checkpoints, 10);
}

TEST(Interpreter, PlaysOnBeyondTheWordsThatItNotesOneByOne) {
  // Cell 4032 begins the word that stands for all the rest.
  const std::string gap(4028, '.');
  const auto level =
      level_of(SmallGame{"[ > Player | a ] -> [ > Player | > a ];late [ a t ] -> [ b t ]",
                         gap + "pa" + std::string(140, '.') + 't', "some b", "noaction"}
                   .text());
  EXPECT_EQ(level->replay(std::vector<std::string>(140, "R")).status, Status::playing);
  EXPECT_EQ(level->replay(std::vector<std::string>(141, "R")).status, Status::won);
}

TEST(Codec, EveryPositionComesBackWholeOrIsRefused) {
  const SmallGame game{
      "[ > Player | ab ] -> [ > Player | > ab ];[ action Player ] -> [ Player c ];[ > Player c ] "
      "-> [ > Player d ];"
      "[ > Player | no ab no Player ] -> [ b | Player ];late [ b | a ] -> [ a | a ]",
      "p" + std::string(19, '.') + replaced(std::string(7, '!'), "!", " ..a.......a.........")};
  ps::Remarks remarks;
  const auto compiled = ps::compile(game.text(), remarks);
  if (!compiled) FAIL();
  const ps::Program program(
      *compiled, find_reach(*compiled, {{8, 20}}, objects_on(*compiled, compiled->levels[0])));
  ps::Machine machine(program, {});
  const auto position = [&] {
    return ps::PositionBits(machine.board().objects().begin(), machine.board().objects().end());
  };
  std::vector<ps::PositionBits> samples(2, position());
  Random random(1);
  for (int turn = 0; turn < 400; ++turn) {
    if (turn % 3 == 0) machine.board().load(random.pick(samples));
    for (int step = 0; step < 5; ++step)
      machine.press(static_cast<ps::Input>(random.below(ps::kMotions)));
    const ps::Codec codec(program, program.free_bits, samples, 0,
                          turn % 2 == 0 && has_wide_vectors());
    std::vector<std::uint8_t> key(codec.key_size());
    ps::PositionBits back(program.board_words());
    try {
      codec.pack(position(), key);
      codec.unpack(key, back);
      ASSERT_EQ(back, position());
    } catch (const ps::Codec::Overflow& overflow) {
      ASSERT_EQ(std::ranges::count(samples, overflow.position), 0);
      samples.push_back(overflow.position);
    }
  }
  EXPECT_GT(samples.size(), 5);
  EXPECT_LT(samples.size(), 200);
}

}  // namespace
}  // namespace gridproof::test
