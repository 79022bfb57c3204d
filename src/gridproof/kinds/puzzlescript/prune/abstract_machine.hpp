#pragma once

#include <cstdint>
#include <vector>

#include "gridproof/kinds/puzzlescript/prune/abstract_board.hpp"

namespace gridproof::puzzlescript {

/// Plays a key by abstract interpretation. If an abstract board stands for a position, the result
/// stands for the position after that key, and after each of its `again` turns. Turns that are
/// cancelled, or that restart the level, need not be among them.
class AbstractMachine {
 public:
  /// The cases in which each of these may happen.
  struct Events {
    Word win_command = 0;
    Word again_command = 0;
    Word loss_of_player = 0;
  };

  AbstractMachine(const Game& game, Geometry geometry, const AbstractGame& rules,
                  std::int64_t nanoseconds_per_key, Meter& meter)
      : game_(game),
        geometry_(geometry),
        rules_(rules),
        work_per_key_(nanoseconds_per_key / kNanosecondsPerTest),
        meter_(meter) {}

  Events press(Input input, AbstractBoard& board);

  /// Whether the last key has taken too long. Its results then mean nothing.
  bool has_given_up() const { return work_left_ < 0; }

 private:
  static constexpr int kNanosecondsPerTest = 5;

  struct Match {
    int start;
    Word cases;
  };
  using Matches = std::vector<Match>;

  void play_turn(Input input);
  void play_group(const AbstractGroup& group);
  Word match(const AbstractRule& rule);
  void find_matches(const AbstractRun& run, Matches& matches);
  void keep_aligned(Matches& matches, const Matches& others, Cell towards_others);
  Word write(const AbstractRule& rule, const AbstractRun& run, Match match);
  Word write_clause(const AbstractRule& rule, const AbstractRun& run, const Clause& clause,
                    Match match);
  void supersede(const AbstractRule& rule);
  void move_objects();
  Word move_from(int cell, int layer);

  const Game& game_;
  Geometry geometry_;
  const AbstractGame& rules_;
  std::int64_t work_per_key_;
  std::int64_t work_left_ = 0;
  Meter& meter_;

  AbstractBoard* board_ = nullptr;
  Events events_;
  std::vector<Matches> matches_;  // for each run of the rule that was matched last
};

}  // namespace gridproof::puzzlescript
