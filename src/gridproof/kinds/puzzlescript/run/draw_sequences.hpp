#pragma once

#include <cstddef>
#include <vector>

namespace gridproof::puzzlescript {

/// Steps through all the ways in which the random draws of one key can fall, in depth-first order.
/// The key is played once for each, from the same position.
class DrawSequences {
 public:
  /// Goes back to the first sequence, for another key.
  void clear() {
    draws_.clear();
    made_ = 0;
  }

  /// Returns the next draw of the current sequence, from 0 to `choices - 1`.
  double choose(double choices) {
    if (made_ == draws_.size()) draws_.push_back({0, choices});
    return draws_[made_++].outcome;
  }

  /// The chance of the sequence that has just been played.
  double probability() const {
    double product = 1;
    for (const Draw& draw : draws_) product /= draw.choices;
    return product;
  }

  /// Moves on to the next sequence. Returns false if the last one has been played.
  bool advance() {
    made_ = 0;
    while (!draws_.empty() && ++draws_.back().outcome >= draws_.back().choices) draws_.pop_back();
    return !draws_.empty();
  }

 private:
  struct Draw {
    double outcome;
    double choices;
  };

  std::vector<Draw> draws_;
  std::size_t made_ = 0;
};

}  // namespace gridproof::puzzlescript
