#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/base/random.hpp"
#include "gridproof/model/level.hpp"
#include "twins/naive_game.hpp"

/// Naive twins: each kind's rules written again, as plainly as possible. They share no code with
/// the kinds, and talk to them only through text.
namespace gridproof::twin {

/// A random level, and the truth about it.
struct Specimen {
  std::string text;
  /// Empty if there is no solution.
  std::optional<Score> best;
  /// Where a tie-break allows only one solution.
  std::optional<std::vector<std::string>> only_moves;
  /// Whether a solution wins under the twin's own rules.
  std::function<bool(const Solution&)> accepts;
  // NOLINTBEGIN(*-redundant-member-init): a construction has none of these
  NaiveGame game = {};
  /// The level without each of its elements, in any order, where the twin knows them.
  std::vector<NaiveGame> reduced = {};
  // NOLINTEND(*-redundant-member-init)
  /// False if the twin tells more positions apart than it need.
  bool counts_positions = true;
};

/// A family of random levels that stresses one option, or one path of a tuned solver.
struct Family {
  std::string_view name;
  int count;
  bool has_unsolvable_levels = true;
};

struct Twin {
  std::string_view kind;
  /// Those whose names start with "contest" are written in the contest's format, or the kind's own.
  std::vector<Family> families;
  Specimen (*make)(Random& random, std::string_view family);
};

/// The family "all" has every option at once.
inline bool uses(std::string_view family, std::string_view option) {
  return family == option || family == "all";
}

/// These read one level in the contest's format, or the kind's own.
NaiveGame read_abbott(const std::string& text);
NaiveGame read_escape(const std::string& text);
NaiveGame read_mayan(const std::string& text);
NaiveGame read_sokoban(const std::string& text);
NaiveGame read_three_pieces(const std::string& text);
NaiveGame read_vexed(const std::string& text);

Twin abbott();
Twin escape();
Twin mayan();
Twin puzzlescript();
Twin road_to_1600();
Twin sokoban();
Twin three_pieces();
Twin vexed();

inline std::vector<Twin> all_twins() {
  return {abbott(),       escape(), mayan(),   road_to_1600(),
          three_pieces(), vexed(),  sokoban(), puzzlescript()};
}

}  // namespace gridproof::twin
