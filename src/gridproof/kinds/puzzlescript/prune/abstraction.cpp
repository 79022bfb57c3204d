#include "gridproof/kinds/puzzlescript/prune/abstraction.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "gridproof/kinds/puzzlescript/prune/abstract_machine.hpp"
#include "gridproof/kinds/puzzlescript/prune/cell_tests.hpp"
#include "gridproof/kinds/puzzlescript/prune/dead_ends.hpp"

namespace gridproof::puzzlescript {
namespace {

class AbstractionFinder {
 public:
  AbstractionFinder(const Game& game, const Reach& reach, const Features& player,
                    AbstractMachine& machine, Meter& meter)
      : game_(game),
        reach_(reach),
        player_(player),
        machine_(machine),
        meter_(meter),
        area_(reach.geometry.size.area()),
        at_rest_(reach.may) {}

  std::optional<Abstraction> find(const Planes& start) && {
    narrow_to_rest(start);
    if (machine_.has_given_up()) return std::nullopt;
    Meter temporary(meter_.budget());
    found_.spoilers = find_spoilers(game_, reach_, temporary);
    choose_placements();
    for (std::size_t first = 0; first < found_.players.size(); first += kWordBits) {
      const auto players = std::span(found_.players).subspan(first);
      const std::size_t count = std::min<std::size_t>(players.size(), kWordBits);
      const AbstractBoard before = board_with(players.first(count));
      for (int key = 0; key < (game_.has_action ? kMotions : ordinal(Input::action)); ++key) {
        AbstractBoard board = before;
        const AbstractMachine::Events events = machine_.press(static_cast<Input>(key), board);
        if (machine_.has_given_up()) return std::nullopt;
        add_steps(static_cast<int>(first), static_cast<int>(count), board, events);
      }
    }
    return std::move(found_);
  }

 private:
  bool is_player(Feature object) const { return lists(player_, object); }

  /// Some objects never outlast a turn, and some are found only in a position that has won.
  void narrow_to_rest(const Planes& start) {
    Planes lasting = start;
    for (int input = 0; input < kInputs; ++input) {
      AbstractBoard board = board_with({});
      machine_.press(static_cast<Input>(input), board);
      if (machine_.has_given_up()) return;
      board.for_each([&](int cell, int, const Possibility& possibility) {
        const Feature object = possibility.content.object;
        if (object != kNoFeature && !wins_alone({object, cell}))
          set_bit(lasting[object].data(), cell);
      });
    }
    for (Feature object = 0; object < game_.object_count(); ++object)
      std::ranges::transform(at_rest_[object], lasting[object], at_rest_[object].begin(),
                             std::bit_and());
  }

  bool wins_alone(Placement placement) const {
    const auto is_there = [&](Feature object) {
      return object == placement.object || holds(reach_.must, {object, placement.cell});
    };
    const auto is_met = [&](const WinCondition& condition) {
      return condition.amount == WinCondition::Amount::some &&
             passes(condition.subject, is_there) && passes(condition.place, is_there);
    };
    return !game_.win_conditions.empty() && std::ranges::all_of(game_.win_conditions, is_met);
  }

  /// It tracks the objects that can spoil a win, as far as there is room. Tracking those that only
  /// block the player costs more than it saves.
  void choose_placements() {
    constexpr std::size_t kMostCombinations = 200'000;
    constexpr std::size_t kMostPlacements = 2000;
    const auto append = [&](Placements& list, Feature object) {
      for_each_bit(at_rest_[object], [&](int cell) { list.push_back({object, cell}); });
    };
    found_.players = found_.objects = {{kNoFeature, -1}};
    for (const Feature player : player_) append(found_.players, player);
    const std::size_t most = std::min(kMostCombinations / found_.players.size(), kMostPlacements);
    for (Feature object = 0; object < game_.object_count(); ++object) {
      if (is_player(object) || !reach_.changes(object) || is_empty(found_.spoilers[object]))
        continue;
      const std::size_t known = found_.objects.size();
      append(found_.objects, object);
      if (found_.objects.size() > most) found_.objects.resize(known);
    }
    for (const Placements* const list : {&found_.players, &found_.objects}) {
      for (int number = 1; number < std::ssize(*list); ++number) numbers_[(*list)[number]] = number;
    }
  }

  int number_of(Placement placement) const {
    const auto entry = numbers_.find(placement);
    return entry == numbers_.end() ? 0 : entry->second;
  }

  /// Each case has the player in one of these placements. With none, it may be anywhere.
  AbstractBoard board_with(std::span<const Placement> players) const {
    AbstractBoard board(game_, area_, std::max<std::size_t>(found_.objects.size(), 1));
    std::vector<Word> free(static_cast<std::size_t>(area_) * game_.layer_count(), ~Word{0});
    for (int own = 0; const auto& [player, cell] : players) {
      const Word only = bit(own++);
      if (player == kNoFeature) continue;
      board.add(cell, game_.layer_of(player), {player}, kUntracked, only);
      free[game_.layer_of(player) * area_ + cell] &= ~only;
    }
    for (int layer = 0; layer < game_.layer_count(); ++layer) {
      for (int cell = 0; cell < area_; ++cell) {
        meter_.charge();
        const Word cases = free[layer * area_ + cell];
        bool may_be_empty = true;
        for (const Feature object : game_.layers[layer]) {
          may_be_empty &= !holds(reach_.must, {object, cell});
          if (holds(at_rest_, {object, cell}) && (players.empty() || !is_player(object)))
            board.add(cell, layer, {object}, static_cast<Origin>(number_of({object, cell})), cases);
        }
        if (may_be_empty) board.add(cell, layer, {}, kUntracked, cases);
      }
    }
    board.end_group();
    return board;
  }

  void add_steps(int first, int count, const AbstractBoard& board, AbstractMachine::Events events) {
    struct Change {
      int to;
      Origin from;
      Word cases;
    };
    // The very first case has no player, and so none afterwards.
    std::vector<Change> players{{0, 0, events.loss_of_player | Word{first == 0}}};
    std::vector<Change> objects{{kUntracked, kUntracked, ~Word{0}}};
    board.for_each([&](int cell, int, const Possibility& possibility) {
      const Feature object = possibility.content.object;
      if (!is_player(object) && possibility.origin == kUntracked) return;
      (is_player(object) ? players : objects)
          .push_back({number_of({object, cell}), possibility.origin, possibility.cases});
    });
    for (std::size_t number = 1; number < found_.objects.size(); ++number) {
      const auto origin = static_cast<Origin>(number);
      objects.push_back({kUntracked, origin, board.lost_track(origin)});
    }

    const Word may_meet = board.may_meet_win_conditions();
    std::ranges::sort(objects, {},
                      [](const Change& each) { return std::pair(each.to, each.from); });
    for (int own = 0; own < count; ++own) {
      Abstraction::Step& step = found_.steps.emplace_back();
      step.player = first + own;
      step.may_give_win_command = test_bit(&events.win_command, own);
      step.may_meet_win_conditions = test_bit(&may_meet, own);
      for (const Change& change : players) {
        if (test_bit(&change.cases, own)) step.next_players.push_back(change.to);
      }
      step.firsts.resize(found_.objects.size() + 1);
      for (const Change& change : objects) {
        if (!test_bit(&change.cases, own)) continue;
        step.origins.push_back(change.from);
        ++step.firsts[change.to + 1];
      }
      std::partial_sum(step.firsts.begin(), step.firsts.end(), step.firsts.begin());
      meter_.charge(sizeof step + heap_bytes(step.next_players, step.origins, step.firsts));
    }
  }

  const Game& game_;
  const Reach& reach_;
  const Features& player_;
  AbstractMachine& machine_;
  Meter& meter_;
  int area_;
  Planes at_rest_;  // where each object can be before a key
  std::map<Placement, int> numbers_;
  Abstraction found_;
};

}  // namespace

std::optional<Abstraction> find_abstraction(const Game& game, const Reach& reach,
                                            const Planes& start, std::int64_t nanoseconds,
                                            Meter& meter) {
  Meter temporary(meter.budget());
  const std::optional<AbstractGame> rules = abstract_game(game, reach, start, temporary);
  if (!rules) return std::nullopt;
  int placements = 1;
  for (const Feature player : rules->player)
    for_each_bit(reach.may[player], [&](int) { ++placements; });
  // With a share for each key, it gives up early. Keys differ in cost, so the share is generous.
  const std::int64_t per_key = 2 * nanoseconds / (kInputs + kMotions * words_for(placements));

  // There are three boards at a time, and each key copies one.
  constexpr int kBytesPerSlot = 400;
  constexpr int kNanosecondsPerSlot = 40;
  const std::int64_t slots = std::int64_t{reach.geometry.size.area()} * game.layer_count();
  if (slots * kNanosecondsPerSlot > per_key) return std::nullopt;
  temporary.charge(slots * kBytesPerSlot);
  AbstractMachine machine(game, reach.geometry, *rules, per_key, temporary);
  return AbstractionFinder(game, reach, rules->player, machine, meter).find(start);
}

}  // namespace gridproof::puzzlescript
