#include "gridproof/kinds/escape/wavefront.hpp"

#include <algorithm>
#include <cstring>

#include "gridproof/base/machine.hpp"

namespace gridproof::escape {

struct Wavefront::Spread {
  const Word* from;
  Word* to;
  const Word* open;
  std::span<const Word* const> bullets;
  int row_bytes;
  int begin;
  int end;
};

namespace {

using TwoWords = Word __attribute__((vector_size(16)));
using FourWords = Word __attribute__((vector_size(32)));

/// Loads a vector from any byte. It is a struct because portable code cannot return a wide vector.
template <class Vector>
struct Unaligned {
  explicit Unaligned(const Word* words, int bytes_further = 0) {
    std::memcpy(&value, reinterpret_cast<const std::byte*>(words) + bytes_further, sizeof value);
  }
  Vector value{};
};

/// Advances all cells by one second. The walker waits or steps, onto an open cell with no bullet.
template <class Vector>
void spread(const Wavefront::Spread& arguments) {
  constexpr int kLanes = sizeof(Vector) / sizeof(Word);
  static_assert(kLanes <= PlaneLayout::kMaxLanes);
  using At = Unaligned<Vector>;
  const auto [from, to, open, bullets, row_bytes, begin, end] = arguments;
  constexpr int kBlock = PlaneLayout::kBlock;
  for (int block = begin / kBlock * kBlock; block < end; block += kBlock) {
    Vector deadly[kBlock / kLanes] =
        {};  // NOLINT(*-avoid-c-arrays): a template would drop the attribute
    for (const Word* const plane : bullets) {
      for (int part = 0; part < kBlock / kLanes; ++part)
        deadly[part] |= At(plane + block + part * kLanes).value;
    }
    for (int part = 0, i = block; part < kBlock / kLanes; ++part, i += kLanes) {
      const Vector here = At(from + i).value;
      const Vector east = (here << 1) | (At(from + i - 1).value >> (kWordBits - 1));
      const Vector west = (here >> 1) | (At(from + i + 1).value << (kWordBits - 1));
      const Vector north_or_south = At(from + i, row_bytes).value | At(from + i, -row_bytes).value;
      const Vector alive =
          (here | east | west | north_or_south) & At(open + i).value & ~deadly[part];
      std::memcpy(to + i, &alive, sizeof alive);
    }
  }
}

GRIDPROOF_WIDE_TARGET void spread_wide(const Wavefront::Spread& arguments) {
  spread<FourWords>(arguments);
}

Plane open_cells(const Field& field, const PlaneLayout& layout, Budget& budget) {
  Plane open(layout.words(), &budget);
  for (int row = 0; row < field.size.rows; ++row) {
    auto* const bytes = reinterpret_cast<std::uint8_t*>(open.data()) + layout.bit_of({row, 0}) / 8;
    std::fill_n(bytes, field.size.cols / 8, UINT8_MAX);
    bytes[field.size.cols / 8] = static_cast<std::uint8_t>(bit(field.size.cols % 8) - 1);
  }
  for (const Cell wall : field.walls) clear_bit(open.data(), layout.bit_of(wall));
  for (const Turret& turret : field.turrets) clear_bit(open.data(), layout.bit_of(turret.cell));
  return open;
}

}  // namespace

Wavefront::Wavefront(const Rules& rules, const Rules::State& from, Budget& budget, Vectors vectors,
                     int row_alignment)
    : budget_(budget),
      spread_(vectors == Vectors::widest && has_wide_vectors() ? spread_wide : spread<TwoWords>),
      layout_(rules.field().size, row_alignment),
      barrage_(rules.streams(), layout_, budget),
      open_(open_cells(rules.field(), layout_, budget)),
      cells_(layout_.words(), &budget),
      previous_(layout_.words(), &budget),
      time_(from.time),
      first_row_(from.cell.row),
      last_row_(from.cell.row) {
  set_bit(cells_.data(), layout_.bit_of(from.cell));
}

bool Wavefront::advance() {
  constexpr int kWordsPerUnitOfWork = 256;
  budget_.spend(1 + barrage_.cost_per_second() / kWordsPerUnitOfWork);
  barrage_.seek(++time_);
  first_row_ = std::max(first_row_ - 1, 0);
  last_row_ = std::min(last_row_ + 1, layout_.size().rows - 1);

  cells_.swap(previous_);
  spread_({previous_.data(), cells_.data(), open_.data(), barrage_.planes(), layout_.row_bytes(),
           layout_.first_word(first_row_), layout_.end_word(last_row_)});
  barrage_.strike_loose_bullets(cells_);

  while (first_row_ <= last_row_ && is_row_empty(first_row_)) ++first_row_;
  while (first_row_ <= last_row_ && is_row_empty(last_row_)) --last_row_;
  return first_row_ <= last_row_;
}

/// It may say no for an empty row that shares a word with another, which only costs a little time.
bool Wavefront::is_row_empty(int row) const {
  for (int i = layout_.first_word(row); i < layout_.end_word(row); ++i) {
    if ((cells_[i] | previous_[i]) != 0) return false;
  }
  return true;
}

void Wavefront::rewind(int time, const Plane& cells) {
  time_ = time;
  cells_ = cells;
  first_row_ = 0;
  last_row_ = layout_.size().rows - 1;
}

}  // namespace gridproof::escape
