#include "gridproof/kinds/puzzlescript/prune/abstract_machine.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <utility>

#include "gridproof/kinds/puzzlescript/prune/cell_tests.hpp"

namespace gridproof::puzzlescript {
namespace {

constexpr Word kAllCases = ~Word{0};

/// The cases in which a clause may accept what is there, or in which it may not.
Word cases_where(const AbstractBoard& board, const Clause& clause, int start, bool accepts) {
  Word cases = 0;
  for (const Possibility& possibility : board.at(start + clause.offset, clause.layer))
    cases |= clause.accepts(possibility.content) == accepts ? possibility.cases : 0;
  return cases;
}

/// Visits the possibilities that there are now, even if the visitor adds more.
template <class Visit>
void for_each_now(const AbstractBoard& board, int cell, int layer, Visit visit) {
  // NOLINTNEXTLINE(modernize-loop-convert): adding one may move the others
  for (std::size_t i = 0, count = board.at(cell, layer).size(); i < count; ++i)
    visit(Possibility(board.at(cell, layer)[i]));
}

}  // namespace

AbstractMachine::Events AbstractMachine::press(Input input, AbstractBoard& board) {
  board_ = &board;
  events_ = {};
  work_left_ = work_per_key_;
  play_turn(input);
  // In a real-time game a tick can follow any turn.
  const auto going_again = [&] { return game_.is_realtime ? kAllCases : events_.again_command; };
  for (Word going = going_again(); going != 0 && !has_given_up();) {
    AbstractBoard ticked = board;
    const Events before = std::exchange(events_, {});
    board_ = &ticked;
    play_turn(Input::tick);
    events_.win_command = before.win_command | (events_.win_command & going);
    events_.loss_of_player = before.loss_of_player | (events_.loss_of_player & going);
    going = board.add(ticked, going) & going_again();
  }
  return events_;
}

void AbstractMachine::play_turn(Input input) {
  const AbstractScript& script = rules_.scripts[ordinal(input)];
  for (const AbstractGroup& group : script.early) play_group(group);
  move_objects();
  for (const AbstractGroup& group : script.late) play_group(group);
}

// First every rule may or may not fire, until nothing new can come of that. Only then is it known
// what holds throughout the group, and so which rules are sure to fire.
void AbstractMachine::play_group(const AbstractGroup& group) {
  bool has_matched = false;
  for (Word grown = kAllCases; std::exchange(grown, 0) != 0 && !has_given_up();) {
    for (const AbstractRule& rule : group.rules) {
      const Word cases = match(rule);
      if (cases == 0) continue;
      has_matched = true;
      if ((rule.commands & kWin) != 0) events_.win_command |= cases;
      if ((rule.commands & kAgain) != 0) events_.again_command |= cases;
      for (std::size_t index = 0; const AbstractRun& run : std::views::join(rule.brackets)) {
        for (const Match& each : matches_[index++])
          grown |= write(rule, run, {each.start, each.cases & cases});
      }
    }
  }
  if (has_matched && group.applies_every_match) {
    for (const AbstractRule& rule : group.rules) supersede(rule);
  }
  board_->end_group();
}

/// Fills `matches_`, and returns the cases in which every run has one.
Word AbstractMachine::match(const AbstractRule& rule) {
  meter_.charge();
  if (has_given_up()) return 0;
  Word cases = kAllCases;
  std::size_t count = 0;
  for (const std::vector<AbstractRun>& bracket : rule.brackets) {
    const std::size_t first = count;
    for (const AbstractRun& run : bracket) {
      if (count == matches_.size()) matches_.emplace_back();
      find_matches(run, matches_[count]);
      if (count > first)
        keep_aligned(matches_[count], matches_[count - 1], step(rule.direction) * -1);
      if (matches_[count++].empty()) return 0;
    }
    for (std::size_t index = count - 1; index > first; --index)
      keep_aligned(matches_[index - 1], matches_[index], step(rule.direction));
    Word anywhere = 0;
    for (const Match& each : matches_[first]) anywhere |= each.cases;
    cases &= anywhere;
  }
  return cases;
}

void AbstractMachine::find_matches(const AbstractRun& run, Matches& matches) {
  matches.clear();
  for_each_bit(run.starts, [&](int start) {
    Word cases = kAllCases;
    for (const Clause& clause : run.clauses) {
      work_left_ -= std::ssize(board_->at(start + clause.offset, clause.layer));
      cases &= cases_where(*board_, clause, start, true);
      if (cases == 0) return;
    }
    matches.push_back({start, cases});
  });
}

/// The runs on the two sides of an ellipsis must be in one row or column, and in their order.
void AbstractMachine::keep_aligned(Matches& matches, const Matches& others, Cell towards_others) {
  const auto line_of = [&](const Match& match) {
    const Cell cell = geometry_.cell(match.start);
    return towards_others.row == 0 ? cell.row : cell.col;
  };
  // Both lists are in order of their starts, so one sweep from the others' side passes them first.
  const auto sweep = [&](auto own_in_order, auto others_in_order, auto is_before) {
    std::vector<Word> passed(std::max(geometry_.size.rows, geometry_.size.cols));
    auto other = others_in_order.begin();
    for (Match& own : own_in_order) {
      for (; other != others_in_order.end() && is_before(other->start, own.start); ++other)
        passed[line_of(*other)] |= other->cases;
      own.cases &= passed[line_of(own)];
    }
  };
  if (towards_others < Cell{}) {
    sweep(std::span(matches), std::span(others), std::less());
  } else {
    sweep(std::views::reverse(matches), std::views::reverse(others), std::greater());
  }
  std::erase_if(matches, [](const Match& own) { return own.cases == 0; });
}

/// Returns the cases in which something is new, as does `write_clause`.
Word AbstractMachine::write(const AbstractRule& rule, const AbstractRun& run, Match match) {
  Word grown = 0;
  for (const Clause& clause : run.clauses) {
    if (clause.has_effect()) grown |= write_clause(rule, run, clause, match);
  }
  return grown;
}

Word AbstractMachine::write_clause(const AbstractRule& rule, const AbstractRun& run,
                                   const Clause& clause, Match match) {
  Word grown = 0;
  const int cell = match.start + clause.offset;
  for_each_now(*board_, cell, clause.layer, [&](const Possibility& old) {
    const Word cases = old.cases & match.cases;
    // An earlier bracket may have changed the cell since it was tested.
    if (cases == 0 || !(rule.can_overwrite_itself || clause.accepts(old.content))) return;
    const Content content = clause.after(old.content);
    const auto add = [&](Origin origin, Word some) {
      work_left_ -= std::ssize(board_->at(cell, clause.layer));
      if (content != old.content || origin != old.origin)
        grown |= board_->add(cell, clause.layer, content, origin, some);
    };
    const bool is_taken = clause.takes(old.content);
    if (is_taken && !clause.is_donor) board_->lose_track(old.origin, cases);
    if (is_taken && rule.can_remove_player && lists(rules_.player, old.content.object))
      events_.loss_of_player |= cases;
    if (!clause.donor) return add(is_taken ? kUntracked : old.origin, cases);
    const Clause& donor = run.clauses[*clause.donor];
    if (&donor == &clause) return add(old.origin, cases);
    for_each_now(*board_, match.start + donor.offset, donor.layer, [&](const Possibility& given) {
      if (donor.accepts(given.content)) add(given.origin, cases & given.cases);
    });
  });
  return grown;
}

// If all clauses but one are sure to accept, the rule fires on whatever that one accepts. So such
// content does not outlast the group, or else the turn comes to nothing.
void AbstractMachine::supersede(const AbstractRule& rule) {
  if (rule.brackets.size() != 1 || rule.brackets.front().size() != 1) return;
  const AbstractRun& run = rule.brackets.front().front();
  const bool voids_turn = (rule.commands & (kCancel | kRestart)) != 0;
  if (match(rule) == 0) return;
  for (const auto& [start, cases] : matches_.front()) {
    Word one_may_fail = 0;
    Word two_may_fail = 0;
    for (const Clause& clause : run.clauses) {
      const Word failing = cases_where(*board_, clause, start, false);
      two_may_fail |= one_may_fail & failing;
      one_may_fail |= failing;
    }
    for (const Clause& clause : run.clauses) {
      const Word another_may_fail =
          two_may_fail | (one_may_fail & ~cases_where(*board_, clause, start, false));
      const auto is_changed = [&](Content content) {
        return clause.accepts(content) && (voids_turn || clause.after(content) != content);
      };
      board_->supersede(start + clause.offset, clause.layer, cases & ~another_may_fail, is_changed);
    }
  }
}

/// Any move may fail. Afterwards nothing has a motion.
void AbstractMachine::move_objects() {
  std::vector<std::pair<int, int>> slots;
  board_->for_each([&](int cell, int layer, const Possibility& possibility) {
    --work_left_;
    if (possibility.content.motion == kNoFeature) return;
    if (slots.empty() || slots.back() != std::pair(cell, layer)) slots.emplace_back(cell, layer);
  });
  // An object that moves onto a motion with no object inherits it, so no further slot gains one.
  for (Word grown = kAllCases; std::exchange(grown, 0) != 0 && !has_given_up();) {
    for (const auto& [cell, layer] : slots) grown |= move_from(cell, layer);
  }
  board_->end_group();
  for (const auto& [cell, layer] : slots) {
    for_each_now(*board_, cell, layer, [&, at = cell, on = layer](const Possibility& old) {
      board_->add(at, on, {old.content.object}, old.origin, old.cases);
    });
  }
  board_->end_group();
  for (const auto& [cell, layer] : slots)
    board_->supersede(cell, layer, kAllCases,
                      [](Content each) { return each.motion != kNoFeature; });
  board_->end_group();
}

/// Returns the cases in which something is new.
Word AbstractMachine::move_from(int cell, int layer) {
  Word grown = 0;
  for_each_now(*board_, cell, layer, [&](const Possibility& mover) {
    if (mover.content.motion == kNoFeature) return;
    const Cell offset = offset_of(mover.content.motion - game_.motion(layer, 0));
    if (offset == Cell{} || !geometry_.size.contains(geometry_.cell(cell) + offset)) return;
    const int target = cell + geometry_.index(offset);
    for_each_now(*board_, target, layer, [&](const Possibility& room) {
      --work_left_;
      if (room.content.has_object()) return;
      const Word cases = mover.cases & room.cases;
      grown |= board_->add(cell, layer, {}, kUntracked, cases);
      grown |= board_->add(target, layer, {mover.content.object, room.content.motion}, mover.origin,
                           cases);
    });
  });
  return grown;
}

}  // namespace gridproof::puzzlescript
