#include "gridproof/kinds/puzzlescript/prune/abstract_board.hpp"

#include <algorithm>
#include <utility>

#include "gridproof/kinds/puzzlescript/prune/cell_tests.hpp"

namespace gridproof::puzzlescript {

Word AbstractBoard::add(int cell, int layer, Content content, Origin origin, Word cases) {
  // An object that could have come from almost anywhere tells little, and costs much.
  constexpr std::size_t kMostPossibilities = 32;
  if (cases == 0) return 0;
  touched_.push_back(slot(cell, layer));
  std::vector<Possibility>& known = slots_[touched_.back()];
  auto same = std::ranges::find_if(known, [&](const Possibility& possibility) {
    return possibility.content == content && possibility.origin == origin;
  });
  if (same == known.end() && origin != kUntracked && known.size() >= kMostPossibilities) {
    lose_track(origin, cases);
    return add(cell, layer, content, kUntracked, cases);
  }
  if (same == known.end()) same = known.insert(same, {content, origin});
  same->renewed |= cases;
  return cases & ~std::exchange(same->cases, same->cases | cases);
}

Word AbstractBoard::add(const AbstractBoard& other, Word cases) {
  Word grown = 0;
  other.for_each([&](int cell, int layer, const Possibility& possibility) {
    grown |= add(cell, layer, possibility.content, possibility.origin, possibility.cases & cases);
  });
  for (std::size_t origin = 0; origin < lost_track_.size(); ++origin)
    lost_track_[origin] |= other.lost_track_[origin] & cases;
  end_group();
  return grown;
}

void AbstractBoard::end_group() {
  for (const int touched : touched_) {
    for (Possibility& possibility : slots_[touched]) {
      possibility.cases &= ~possibility.superseded | possibility.renewed;
      possibility.superseded = possibility.renewed = 0;
    }
    std::erase_if(slots_[touched], [](const Possibility& each) { return each.cases == 0; });
  }
  touched_.clear();
}

Word AbstractBoard::may_pass(const Filter& filter, int cell) const {
  Word passing = filter.needs_all ? ~Word{0} : 0;
  for (const Feature object : filter.objects) {
    Word having = 0;
    for (const Possibility& possibility : at(cell, game_->layer_of(object)))
      having |= possibility.content.object == object ? possibility.cases : 0;
    passing = filter.needs_all ? passing & having : passing | having;
  }
  return passing;
}

Word AbstractBoard::must_pass(const Filter& filter, int cell) const {
  Word passing = filter.needs_all ? ~Word{0} : 0;
  for (const Feature object : filter.objects) {
    Word lacking = 0;
    for (const Possibility& possibility : at(cell, game_->layer_of(object))) {
      const Feature own = possibility.content.object;
      const bool will_do = filter.needs_all ? own == object : lists(filter.objects, own);
      lacking |= will_do ? 0 : possibility.cases;
    }
    passing = filter.needs_all ? passing & ~lacking : passing | ~lacking;
  }
  return passing;
}

Word AbstractBoard::may_meet_win_conditions() const {
  Word cases = game_->win_conditions.empty() ? 0 : ~Word{0};
  for (const auto& [amount, subject, place] : game_->win_conditions) {
    Word witnessed = 0;
    for (int cell = 0; cell < area_; ++cell) {
      switch (amount) {
        case WinCondition::Amount::some:
          witnessed |= may_pass(subject, cell) & may_pass(place, cell);
          break;
        case WinCondition::Amount::no:
          witnessed |= must_pass(subject, cell) & must_pass(place, cell);
          break;
        case WinCondition::Amount::all:
          witnessed |= must_pass(subject, cell) & ~may_pass(place, cell);
          break;
      }
    }
    cases &= amount == WinCondition::Amount::some ? witnessed : ~witnessed;
  }
  return cases;
}

}  // namespace gridproof::puzzlescript
