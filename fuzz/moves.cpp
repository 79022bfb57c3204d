// Move names and level selectors, as typed on the command line.
#include <array>
#include <vector>

#include "gridproof/base/text.hpp"
#include "gridproof/formats/read_pack.hpp"
#include "gridproof/model/level_selection.hpp"
#include "harness.hpp"

void gridproof::fuzz::try_input(std::string_view bytes) {
  static const std::array packs{
      read_pack("3\n2 7 6\n9 5 1\n4 3 8\n", all_kinds()),
      read_pack("3\n1 2 0\n2 0\n1 2 0\n0\n1 0\n", all_kinds()),
      read_pack("2 2 1 9\nW 2 1 1 2\n2 2 0 4\n", all_kinds()),
      read_pack("A\n2 1 N 2 2\n1 1 NRL *\n1 2 ER *\n0\nEND\n", all_kinds())};
  const auto words = split_words(bytes);
  const std::vector<std::string> moves(words.begin(), words.end());
  for (const Pack& pack : packs) {
    const Replay replay = pack.levels.front()->replay(moves);
    require(replay.refusal || replay.status == Status::won || replay.played == moves.size(),
            "moves are played or refused");
    try {
      require(select_levels(pack.levels, bytes).back() < pack.levels.size(), "the level exists");
    } catch (const Unsupported&) {
      continue;  // a proper refusal
    }
  }
}
