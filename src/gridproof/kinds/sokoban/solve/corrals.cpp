#include "gridproof/kinds/sokoban/solve/corrals.hpp"

#include <cstring>

#include "gridproof/kinds/sokoban/solve/codec.hpp"

namespace gridproof::sokoban {

Corrals::Corrals(const Direction& forward, WorkMeter& meter)
    : forward_(forward),
      maze_(forward.maze),
      meter_(meter),
      corral_(maze_.words()),
      seen_(maze_.words()),
      scratch_(maze_.words()),
      key_(maze_.words() + 1) {}

void Corrals::prune(const SquareSet& boxes, const SquareSet& area, const SquareSet& to_fill,
                    std::vector<BoxMove>& pushes) {
  seen_ = area;
  seen_ |= boxes;
  while (!pushes.empty() && !maze_.floor().is_within(seen_)) {
    if (!grow_pi_corral(maze_.floor().lowest_outside(seen_), boxes, area) ||
        is_solved(boxes, to_fill))
      continue;
    inward_.clear();
    for (const Square box : fence_) {
      for (const Heading heading : kHeadings) {
        const BoxMove push{box, heading};
        if (forward_.has_room(push, boxes) && area.has(forward_.player_before(push)))
          inward_.push_back(push);
      }
    }
    if (inward_.size() < pushes.size()) pushes.swap(inward_);
  }
}

/// Whatever keeps a corral from being a PI-corral is taken into it, unless that is the player's
/// area.
bool Corrals::grow_pi_corral(Square seed, const SquareSet& boxes, const SquareSet& area) {
  corral_.clear();
  fence_.clear();
  enclose(seed, boxes);
  seen_ |= corral_;
  for (std::size_t checked = 0; checked < fence_.size();) {
    const Square box = fence_[checked++];
    for (const Heading heading : kHeadings) {
      const BoxMove push{box, heading};
      const Square behind = forward_.player_before(push);
      const Square to = forward_.destination(push);
      if (behind == kNoSquare || to == kNoSquare || corral_.has(behind) || !forward_.live.has(to))
        continue;
      if (corral_.has(to) && boxes.has(to)) continue;
      if (!area.has(behind)) {
        enclose(behind, boxes);
      } else if (area.has(to)) {
        return false;
      } else if (!corral_.has(to)) {
        enclose(to, boxes);
      }
    }
  }
  return true;
}

/// Adds a box to the fence, or an area to the corral and the boxes round it to the fence.
void Corrals::enclose(Square square, const SquareSet& boxes) {
  if (boxes.has(square)) {
    corral_.add(square);
    fence_.push_back(square);
    return;
  }
  meter_.add(60 + 15 * maze_.words());
  maze_.flood(square, boxes, scratch_);
  corral_ |= scratch_;
  for (int i = 0; i < maze_.words(); ++i) {
    for (Word added = maze_.beside(scratch_.data(), i) & ~corral_[i]; added != 0;)
      enclose(i * kWordBits + pop_lowest(added), boxes);
  }
}

bool Corrals::is_solved(const SquareSet& boxes, const SquareSet& to_fill) const {
  Word amiss = 0;
  for (int i = 0; i < maze_.words(); ++i)
    amiss |= corral_[i] & ((boxes[i] & ~forward_.targets[i]) | (to_fill[i] & ~boxes[i]));
  return amiss == 0;
}

bool Corrals::is_deadlock(const SquareSet& boxes, const SquareSet& area, Square moved) {
  corral_.clear();
  fence_.clear();
  for (const Heading side : kHeadings) {
    const Square beside = maze_.next(moved, side);
    if (beside != kNoSquare && !area.has(beside) && !boxes.has(beside) && !corral_.has(beside))
      enclose(beside, boxes);
  }
  if (fence_.empty()) return false;
  // The boxes next to the fence are often what keeps it from moving.
  for (const Square box : std::vector(fence_)) {
    for (const Heading side : kHeadings) {
      const Square beside = maze_.next(box, side);
      if (beside != kNoSquare && boxes.has(beside) && !corral_.has(beside)) enclose(beside, boxes);
    }
  }
  Layout layout{boxes, area.lowest()};
  layout.boxes &= corral_;
  maze_.flood(layout.player, layout.boxes, scratch_);
  layout.player = scratch_.lowest();

  constexpr StateId kMostVerdicts = 1 << 20;
  if (!verdicts_ || verdicts_->size() > kMostVerdicts)
    verdicts_.emplace(key_.size() * sizeof(Word), meter_.budget(), 1);
  const auto [id, is_new] = verdicts_->insert(key_of(layout));
  if (is_new) {
    *verdicts_->note(id) = 0;
    *verdicts_->note(id) = stays_closed(std::move(layout)) ? 1 : 0;
  }
  return *verdicts_->note(id) != 0;
}

bool Corrals::stays_closed(Layout layout) {
  constexpr StateId kMostPositions = 100;
  const SquareSet site = corral_;
  // The boxes that are gone could fill any goal, so none has to be filled by these.
  const SquareSet to_fill = maze_.no_squares();
  KeySet seen(key_.size() * sizeof(Word), meter_.budget());
  seen.insert(key_of(layout));
  SquareSet area = maze_.no_squares();
  std::vector<BoxMove> pushes;
  Layout next = layout;
  for (std::vector<StateId> stack{0}; !stack.empty();) {
    const Key key = seen[stack.back()];
    stack.pop_back();
    std::memcpy(layout.boxes.data(), key.data(), key.size() - sizeof(Word));
    maze_.flood(static_cast<Square>(word_at(&key[key.size() - sizeof(Word)])), layout.boxes, area);
    if (layout.boxes.is_within(forward_.targets)) return false;
    forward_.list_moves(layout.boxes, area, pushes);
    prune(layout.boxes, area, to_fill, pushes);
    for (const BoxMove push : pushes) {
      meter_.add(100 + 40 * maze_.words());
      const Square to = forward_.destination(push);
      next.boxes = layout.boxes;
      next.boxes.move(push.box, to);
      if (forward_.is_freeze_deadlock(next.boxes, to, scratch_)) continue;
      next.boxes &= site;  // a box that gets out is taken away
      maze_.flood(push.box, next.boxes, area);
      next.player = area.lowest();
      area |= next.boxes;
      if (site.is_within(area) || seen.size() > kMostPositions) return false;
      if (const auto [id, is_new] = seen.insert(key_of(next)); is_new) stack.push_back(id);
    }
  }
  return true;
}

Key Corrals::key_of(const Layout& layout) {
  std::copy_n(layout.boxes.data(), maze_.words(), key_.begin());
  key_.back() = layout.player;
  return sokoban::key_of(key_);
}

}  // namespace gridproof::sokoban
