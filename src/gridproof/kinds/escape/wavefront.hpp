#pragma once

#include <cstdint>

#include "gridproof/kinds/escape/barrage.hpp"
#include "gridproof/kinds/escape/plane.hpp"
#include "gridproof/kinds/escape/rules.hpp"
#include "gridproof/search/budget.hpp"

namespace gridproof::escape {

enum class Vectors : std::uint8_t { widest, portable };

/// The set of cells on which the walker can be alive at a given second.
class Wavefront {
 public:
  /// See `PlaneLayout` for `row_alignment`.
  Wavefront(const Rules& rules, const Rules::State& from, Budget& budget, Vectors vectors,
            int row_alignment = sizeof(Word));

  int time() const { return time_; }
  const PlaneLayout& layout() const { return layout_; }
  const Plane& cells() const { return cells_; }
  bool contains(Cell cell) const { return test_bit(cells_.data(), layout_.bit_of(cell)); }

  /// Advances by one second. Returns false once the set has been empty for two seconds in a row.
  bool advance();

  /// Goes back to the `cells` of an earlier second.
  void rewind(int time, const Plane& cells);

  /// The arguments of the vector loop.
  struct Spread;

 private:
  bool is_row_empty(int row) const;

  Budget& budget_;
  void (*spread_)(const Spread&);
  PlaneLayout layout_;
  Barrage barrage_;
  Plane open_;
  Plane cells_;
  Plane previous_;
  int time_;
  // Outside these rows both `cells_` and `previous_` are empty.
  int first_row_;
  int last_row_;
};

}  // namespace gridproof::escape
