#pragma once

#include <fmt/format.h>

#include "gridproof/base/random.hpp"
#include "gridproof/kinds/puzzlescript/run/machine.hpp"
#include "support/games.hpp"

/// PuzzleScript games with random rules.
namespace gridproof::test {

using Choices = std::vector<std::string>;

inline const Choices kCommands{"again",      "again",   "again", "checkpoint",
                               "checkpoint", "restart", "cancel"};

inline std::pair<std::string, std::string> random_cell(Random& random, bool is_late) {
  const auto motion = [&](const Choices& some) {
    return is_late || random.one_in(2) ? "" : random.pick(some);
  };
  std::string left;
  std::string right;
  for (int terms = random.pick(std::array{0, 1, 1, 1, 2}); terms > 0; --terms) {
    const std::string name = random.pick(Choices{" Player ", " Player ", " a ", " b ", " c ", " t ",
                                                 " Wall ", " ab ", " cd ", " ac "});
    const std::string before =
        random.one_in(5) ? "no" : motion({">", ">", "^", "up", "moving", "stationary"});
    left += before + name;
    if (!random.one_in(5))
      right +=
          (random.one_in(3) && before != "no" ? motion({">", "<", "down", "stationary"}) : before) +
          name;
  }
  if (random.one_in(4)) right += random.pick(Choices{"a", "b", "c", "d", "t", "no a", "no cd"});
  if (random.one_in(60)) right = is_late ? "random cd" : "randomdir a";
  return {left, right};
}

inline std::string random_rule(Random& random, int ellipsis_rarity) {
  const bool is_late = random.one_in(4);
  std::string left;
  std::string right;
  for (int brackets = random.pick(std::array{1, 1, 1, 2}); brackets > 0; --brackets) {
    std::string separator = "[";
    for (int cells = random.between(1, 3); cells > 0; --cells) {
      const auto [before, after] = random_cell(random, is_late);
      left += fmt::format("{} {} ", separator, before);
      right += fmt::format("{} {} ", separator, after);
      separator = random.one_in(ellipsis_rarity) ? "| ... |" : "|";
    }
    left += ']';
    right += ']';
  }
  const std::string mode = random.one_in(5) ? "rigid" : "";
  return fmt::format(
      "{} {} {} {} -> {} {};", random.pick(Choices{"", "", "", "", "", "+", "+", "random"}),
      is_late ? "late" : mode, random.pick(Choices{"", "", "up", "right", "horizontal"}), left,
      right, random.one_in(3) ? random.pick(kCommands) : "");
}

inline SmallGame random_game(Random& random) {
  SmallGame game{random.one_in(2) ? "[ > Player | ab ] -> [ > Player | > ab ];" : "", ""};
  const int ellipsis_rarity = random.one_in(4) ? 2 : 8;
  for (int rules = random.between(1, 4); rules > 0; --rules)
    game.rules += random_rule(random, ellipsis_rarity);
  if (random.one_in(6)) game.rules += "down [ b | no ab no Wall no Player ] -> [ > b | ] again;";
  if (random.one_in(6)) game.rules += "late [ Player no t ] -> [ Player t ] checkpoint;";
  if (random.one_in(10))
    game.rules +=
        "startloop;[ > ab | ab ] -> [ > ab | > ab ];[ moving a c ] -> [ moving a moving c "
        "];endloop";
  const Size size = random.one_in(8) ? Size{9, 8} : Size{random.between(2, 4), 4};
  for_each_cell(size, [&](Cell cell) {
    game.levels += cell == Cell{1, 1} ? 'p' : random.pick(std::string_view(".......abcdtx#p"));
    if (cell.col + 1 == size.cols) game.levels += ' ';
  });
  return game;
}

inline SmallGame random_game_to_win(Random& random) {
  SmallGame game = random_game(random);
  game.wins =
      random.pick(Choices{"all a on t", "all t on ab", "all t on a", "some Player on t", "no b",
                          "some ab on cd", "no ab on t", "all Player on t", "all t on x"});
  game.prelude = random.one_in(6) ? "require_player_movement" : "";
  return game;
}

/// Few rules, so that there is something to prune.
inline SmallGame random_pushing_game(Random& random) {
  SmallGame game = random_game_to_win(random);
  game.rules = "[ > Player | ab ] -> [ > Player | > ab ];";
  if (random.one_in(4)) game.rules += "[ > ab | a ] -> [ > ab | > a ];";
  if (random.one_in(4)) game.rules += "[ > a | t ] -> [ > b | t ];[ b | no t ] -> [ a | ];";
  if (!random.one_in(3)) game.rules += random_rule(random, 8);
  game.levels.clear();
  for_each_cell({4, 4}, [&](Cell cell) {
    game.levels += cell == Cell{1, 1} ? 'p' : random.pick(std::string_view("..........aaabttc#"));
    if (cell.col == 3) game.levels += ' ';
  });
  return game;
}

/// Rules that never settle make the twin crawl, and say little about what is skipped.
inline bool is_quick(const puzzlescript::Program& program) {
  const Budget spent({.time = Seconds(0)});
  puzzlescript::Machine machine(program, {"1", &spent});
  return !run_within_limits([&] {
    for (int turn = 0; turn < 24; ++turn)
      machine.press(static_cast<puzzlescript::Input>(turn % puzzlescript::kInputs));
  });
}

}  // namespace gridproof::test
