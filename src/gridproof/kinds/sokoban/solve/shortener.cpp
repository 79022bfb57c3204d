#include "gridproof/kinds/sokoban/solve/shortener.hpp"

#include "gridproof/kinds/sokoban/solve/move_search.hpp"
#include "gridproof/kinds/sokoban/solve/push_search.hpp"

namespace gridproof::sokoban {
namespace {

/// How many squares a first, second and third box may stray to. Each stage takes several times as
/// long as the one before.
constexpr std::array<std::array<int, 3>, 10> kStages{
    {{4}, {16}, {200}, {6, 2}, {16, 4}, {40, 8}, {200, 16}, {16, 6, 3}, {200, 60}, {60, 16, 6}}};

}  // namespace

std::optional<Pushes> Shortener::advance(int cutoff) {
  if (!vicinity_) {
    const auto& reaches = kStages.at(stage_);
    vicinity_.emplace(problem_, solution_,
                      std::span(reaches.begin(), std::ranges::find(reaches, 0)));
  }
  if (!vicinity_->is_complete()) {
    vicinity_->grow();
    return std::nullopt;
  }
  if (!search_ && metric_ == Metric::moves)
    search_ = std::make_unique<MoveSearch>(problem_, &*vicinity_);
  if (!search_) search_ = std::make_unique<PushSearch>(problem_, &*vicinity_);

  std::optional<Pushes> found = search_->advance(cutoff);
  if (found) {
    solution_ = *found;
    has_improved_ = true;
  }
  if (search_->is_spent()) {
    expanded_ += search_->effort().expanded;
    search_.reset();
    vicinity_.reset();
    stage_ = std::exchange(has_improved_, false) ? 0 : stage_ + 1;
  }
  return found;
}

bool Shortener::is_spent() const { return stage_ == kStages.size(); }

Effort Shortener::effort() const {
  const Effort latest = search_ ? search_->effort() : Effort();
  return {latest.states, expanded_ + latest.expanded};
}

}  // namespace gridproof::sokoban
