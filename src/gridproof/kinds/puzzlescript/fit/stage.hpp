#pragma once

#include <map>
#include <vector>

#include "gridproof/kinds/puzzlescript/fit/meter.hpp"
#include "gridproof/kinds/puzzlescript/fit/program.hpp"

namespace gridproof::puzzlescript {

/// Fills `Program::masks`, and stores equal planes only once.
class MaskPool {
 public:
  explicit MaskPool(std::vector<Word>& masks, Meter* meter = nullptr)
      : masks_(masks), meter_(meter) {}

  /// Returns the offset of the plane in the masks.
  int add(const std::vector<Word>& cells) {
    const auto [entry, is_new] = places_.try_emplace(cells, masks_.size());
    if (!is_new) return entry->second;
    if (meter_ != nullptr) meter_->charge(3 * heap_bytes(cells));  // the key, and a growing vector
    masks_.insert(masks_.end(), cells.begin(), cells.end());
    return entry->second;
  }

 private:
  std::vector<Word>& masks_;
  Meter* meter_;
  std::map<std::vector<Word>, int> places_;
};

/// Compiles rules into steps. The program's memory must be laid out already.
Stage assemble_stage(const std::vector<Group>& groups, const Program& program, const Reach& reach,
                     MaskPool& masks, Meter* meter = nullptr);

}  // namespace gridproof::puzzlescript
