#pragma once

#include <cstdint>
#include <optional>

#include "gridproof/search/algorithms/beam.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof {

/// One beam search after another, each wider than the last.
class WideningBeams {
 public:
  /// With `has_two_guides`, the space has both a bound and an estimate.
  WideningBeams(WorkerPool& pool, Key root, bool has_two_guides)
      : pool_(pool), root_(root), has_two_guides_(has_two_guides) {}

  std::uint64_t size() const { return beam_ ? beam_->size() : 0; }
  std::uint64_t expanded() const { return expanded_; }
  bool is_spent() const { return is_spent_; }

  std::optional<Trail> advance(int cutoff) {
    if (!beam_) beam_.emplace(pool_, root_, width_, !ranks_by_bound_);
    const std::uint64_t before = beam_->expanded();
    std::optional<Trail> found = beam_->advance(cutoff);
    expanded_ += beam_->expanded() - before;
    if (!found && !beam_->is_spent()) return std::nullopt;

    // A beam too small to fill even one shard has dropped no state, so a wider one cannot help.
    is_spent_ = beam_->size() < width_ / kShards;
    beam_.reset();
    // An estimate can lead every beam into one dead end, so wide beams also try the bound.
    ranks_by_bound_ = !ranks_by_bound_ && has_two_guides_ && !found && cutoff == kLost &&
                      width_ > kWidthToTryBothGuides;
    if (!ranks_by_bound_) width_ *= kWidening;
    return found;
  }

 private:
  static constexpr std::size_t kFirstWidth = 64;
  static constexpr std::size_t kWidthToTryBothGuides = 1000;
  static constexpr std::size_t kWidening = 3;

  WorkerPool& pool_;
  Key root_;
  bool has_two_guides_;
  std::optional<Beam> beam_;
  std::size_t width_ = kFirstWidth;
  std::uint64_t expanded_ = 0;
  bool ranks_by_bound_ = false;
  bool is_spent_ = false;
};

}  // namespace gridproof
