#include "gridproof/kinds/puzzlescript/prune/pattern_database.hpp"

#include <functional>
#include <utility>

namespace gridproof::puzzlescript {

/// A breadth-first search backwards from the wins. It takes a row at a time, as a set of columns.
class PatternDatabase::Builder {
 public:
  Builder(const Game& game, const Abstraction& abstraction, PatternDatabase& database, Meter& meter)
      : game_(game),
        abstraction_(abstraction),
        database_(database),
        meter_(meter),
        objects_(static_cast<int>(abstraction.objects.size())),
        rows_(static_cast<int>(database.rows_)),
        words_(words_for(objects_)),
        rivals_(rows_, words_),
        staying_(static_cast<int>(abstraction.steps.size()), words_),
        arriving_(staying_),
        reached_(static_cast<int>(abstraction.players.size()) * rows_, words_),
        layer_{reached_, std::vector<std::vector<Origin>>(abstraction.players.size())},
        next_layer_(layer_),
        gathered_(rows_, words_),
        columns_(words_) {
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < objects_; ++column) {
        if (are_rivals(abstraction.objects[row], abstraction.objects[column]))
          set_bit(rivals_[row].data(), column);
      }
    }
    for (int index = 0; const Step& step : abstraction.steps) {
      for (int object = 0; object < objects_; ++object) {
        for (const Origin origin : step.origins_of(object))
          set_bit((origin == object ? staying_ : arriving_)[index].data(), object);
      }
      nanoseconds_ += 4 * std::ssize(step.origins);
      ++index;
    }
  }

  /// Returns whether it finished in time.
  bool search(std::int64_t nanoseconds) && {
    add_wins();
    while (begin_layer()) {
      for (int index = 0; index < std::ssize(abstraction_.steps); ++index) {
        step_back(index, false);
        if (nanoseconds_ > nanoseconds) return false;
      }
    }
    database_.nanoseconds_ = nanoseconds_;
    return true;
  }

 private:
  using Step = Abstraction::Step;

  struct Layer {
    Planes columns;                         ///< by row
    std::vector<std::vector<Origin>> rows;  ///< by player: those that are not empty
  };

  static void unite(std::span<Word> set, std::span<const Word> more) {
    std::ranges::transform(set, more, set.begin(), std::bit_or());
  }

  static bool are_disjoint(std::span<const Word> some, std::span<const Word> others) {
    return std::ranges::equal(some, others, [](Word a, Word b) { return (a & b) == 0; });
  }

  int row_of(int player, int object) const { return player * rows_ + object; }

  /// Whether both are on one layer of one cell.
  bool are_rivals(Placement a, Placement b) const {
    return a.object != kNoFeature && a.cell == b.cell &&
           game_.layer_of(a.object) == game_.layer_of(b.object);
  }

  bool spoils(Placement placement) const {
    return placement.object != kNoFeature && holds(abstraction_.spoilers, placement);
  }

  /// Gives 1 to the patterns one key before a win. No entry is 0, as a search never looks up a
  /// position that has won.
  void add_wins() {
    for (int player = 0; player < std::ssize(abstraction_.players); ++player) {
      if (!spoils(abstraction_.players[player])) add_winning_patterns(player);
    }
    for (int index = 0; const Step& step : abstraction_.steps) {
      if (step.may_meet_win_conditions) step_back(index, true);
      for (int row = 0; step.may_give_win_command && row < rows_; ++row) {
        std::ranges::fill(columns_, 0);
        for (int column = 0; column < objects_; ++column) set_bit(columns_.data(), column);
        reach(step.player, row);
      }
      ++index;
    }
  }

  void add_winning_patterns(int player) {
    std::ranges::fill(columns_, 0);
    for (int column = 0; const Placement object : abstraction_.objects) {
      if (!spoils(object) && !are_rivals(object, abstraction_.players[player]))
        set_bit(columns_.data(), column);
      ++column;
    }
    for_each_bit(columns_, [&](int row) {
      if (row >= rows_) return;
      layer_.rows[player].push_back(static_cast<Origin>(row));
      std::ranges::transform(columns_, rivals_[row], layer_.columns[row_of(player, row)].begin(),
                             [](Word harmless, Word rivals) { return harmless & ~rivals; });
    });
  }

  /// Returns whether it has anything in it.
  bool begin_layer() {
    bool has_rows = false;
    for (int player = 0; player < std::ssize(layer_.rows); ++player) {
      for (const Origin row : layer_.rows[player])
        std::ranges::fill(layer_.columns[row_of(player, row)], 0);
      layer_.rows[player].clear();
      has_rows |= !next_layer_.rows[player].empty();
    }
    std::swap(layer_, next_layer_);
    if (keys_ + 1 < kNever) ++keys_;
    return has_rows;
  }

  /// Goes back first with the player and the row's object, and then with the column's.
  void step_back(int index, bool is_win) {
    meter_.charge();
    const Step& step = abstraction_.steps[index];
    gathered_rows_.clear();
    for (const int next : step.next_players) {
      // A key that changes nothing in a pattern leads to no new one.
      const bool needs_a_change = next == step.player && !is_win;
      if (needs_a_change && is_empty(arriving_[index])) continue;
      for (const Origin row : layer_.rows[next]) {
        const std::span<const Word> columns = layer_.columns[row_of(next, row)];
        nanoseconds_ += 3 + words_;
        if (needs_a_change && !test_bit(arriving_[index].data(), row) &&
            are_disjoint(columns, arriving_[index]))
          continue;
        for (const Origin origin : step.origins_of(row)) {
          if (origin >= rows_) break;
          if (is_empty(gathered_[origin])) gathered_rows_.push_back(origin);
          unite(gathered_[origin], columns);
          nanoseconds_ += 8 + words_;
        }
      }
    }
    nanoseconds_ += 10 + std::ssize(step.next_players);
    for (const Origin row : gathered_rows_) {
      const std::span<Word> after = gathered_[row];
      std::ranges::transform(after, staying_[index], columns_.begin(), std::bit_and());
      std::ranges::transform(after, arriving_[index], after.begin(), std::bit_and());
      for_each_bit(after, [&](int column) {
        for (const Origin origin : step.origins_of(column)) set_bit(columns_.data(), origin);
        nanoseconds_ += 8 + 3 * std::ssize(step.origins_of(column));
      });
      std::ranges::fill(after, 0);
      reach(step.player, row);
    }
  }

  /// Gives the current number of keys to those of `columns_` that have none yet.
  void reach(int player, int row) {
    const int own = row_of(player, row);
    Word any_new = 0;
    for (int i = 0; i < words_; ++i) any_new |= columns_[i] &= ~reached_[own][i] & ~rivals_[row][i];
    nanoseconds_ += 20 + 4 * words_;
    if (any_new == 0) return;
    if (is_empty(next_layer_.columns[own]))
      next_layer_.rows[player].push_back(static_cast<Origin>(row));
    unite(next_layer_.columns[own], columns_);
    unite(reached_[own], columns_);
    Keys* const entries = &database_.keys_[own * database_.columns_];
    for_each_bit(columns_, [entries, keys = keys_](int column) { entries[column] = keys; });
  }

  const Game& game_;
  const Abstraction& abstraction_;
  PatternDatabase& database_;
  Meter& meter_;
  int objects_;
  int rows_;
  int words_;
  Planes rivals_;    // by row: the columns that it excludes
  Planes staying_;   // by step: the objects that may have been there before it
  Planes arriving_;  // by step: those that may have been elsewhere
  Planes reached_;
  Layer layer_;
  Layer next_layer_;
  Keys keys_ = 1;  // of `next_layer_`
  std::int64_t nanoseconds_ = 0;

  Planes gathered_;
  std::vector<Origin> gathered_rows_;
  std::vector<Word> columns_;
};

std::uint64_t PatternDatabase::entries_for(const Abstraction& abstraction, Objects objects) {
  const std::uint64_t count = abstraction.objects.size();
  return abstraction.players.size() * count * (objects == Objects::two ? count : 1);
}

PatternDatabase::PatternDatabase(const Abstraction& abstraction, Objects objects)
    : columns_(abstraction.objects.size()),
      rows_(objects == Objects::two ? columns_ : 1),
      keys_(entries_for(abstraction, objects), kNever) {}

std::optional<PatternDatabase> PatternDatabase::build(const Game& game,
                                                      const Abstraction& abstraction,
                                                      Objects objects, std::int64_t nanoseconds,
                                                      Meter& meter) {
  meter.charge(entries_for(abstraction, objects));
  Meter temporary(meter.budget());
  temporary.charge(entries_for(abstraction, objects) * 3 / 8);  // for the builder's three bit sets
  PatternDatabase database(abstraction, objects);
  if (!Builder(game, abstraction, database, temporary).search(nanoseconds)) return std::nullopt;
  return database;
}

}  // namespace gridproof::puzzlescript
