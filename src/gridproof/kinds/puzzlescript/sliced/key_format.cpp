#include "gridproof/kinds/puzzlescript/sliced/key_format.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace gridproof::puzzlescript {
namespace {

using PlaneIds = std::vector<PlaneId>;

class FieldPlanner {
 public:
  FieldPlanner(const Program& program, std::span<const PositionBits> samples, int spare_percent)
      : program_(program), samples_(samples), spare_percent_(spare_percent) {
    for (PlaneId plane = 0; plane < program.changing; ++plane) {
      // An empty plane is the best baseline for objects that move, and the start for those that
      // vanish.
      from_start_.push_back(false);
      const int from_empty = differences({plane}).second;
      from_start_.back() = true;
      from_start_.back() = differences({plane}).second < from_empty;
    }
  }

  /// The fewest and the most bits in which a sample differs from the baseline.
  std::pair<int, int> differences(const PlaneIds& planes) const {
    std::pair range{INT32_MAX, 0};
    for (const PositionBits& sample : samples_) {
      int count = 0;
      for (const PlaneId plane : planes) {
        for (PlaneId word = plane * program_.words; word < (plane + 1) * program_.words; ++word) {
          for (Word rest = (sample[word] ^ usual(word)) & program_.free_bits[word]; rest != 0;
               ++count)
            pop_lowest(rest);
        }
      }
      range = {std::min(range.first, count), std::max(range.second, count)};
    }
    return range;
  }

  KeyFormat::List list_of(const PlaneIds& planes) const {
    KeyFormat::List list;
    // In order of cells, the first difference is near the start of the list whatever its plane.
    for (int cell = 0; cell < program_.geometry.size.area(); ++cell) {
      for (const Address address : free_addresses(planes, cell))
        list.bits.push_back(
            {address, (usual(address / kWordBits) >> address % kWordBits & 1) != 0});
    }
    const auto [fewest, most] = differences(planes);
    list.entries = most + (fewest < most ? 1 + most * spare_percent_ / 100 : 0);
    list.entry_bits = static_cast<int>(std::bit_width(list.bits.size()));
    return list;
  }

  /// How often the step from one sample to the next changes some other plane than these.
  std::size_t percent_changing_more_than(const PlaneIds& planes) const {
    std::size_t count = 0;
    for (std::size_t i = 1; i < samples_.size(); ++i) {
      bool differs = false;
      for (int word = 0; word < program_.board_words(); ++word) {
        differs |= samples_[i][word] != samples_[i - 1][word] &&
                   std::ranges::count(planes, word / program_.words) == 0;
      }
      count += differs ? 1 : 0;
    }
    return 100 * count / samples_.size();
  }

  bool ever_share_a_cell(const PlaneIds& planes) const {
    return std::ranges::any_of(samples_, [&](const PositionBits& sample) {
      Word shared = 0;
      for (int word = 0; word < program_.words; ++word) {
        for (Word taken = 0; const PlaneId plane : planes) {
          const Word own = sample[plane * program_.words + word];
          shared |= std::exchange(taken, taken | own) & own;
        }
      }
      return shared != 0;
    });
  }

  /// On a crowded layer a cell may hold several objects, so each is a choice of its own.
  std::vector<KeyFormat::Choice> choices_of(const PlaneIds& planes, bool is_crowded) const {
    std::vector<KeyFormat::Choice> choices;
    for (int cell = 0; cell < program_.geometry.size.area(); ++cell) {
      for (bool is_first = true; const Address address : free_addresses(planes, cell)) {
        if (std::exchange(is_first, false) || is_crowded) choices.emplace_back();
        choices.back().objects.push_back(address);
      }
    }
    return choices;
  }

  /// Returns the planes of a layer that are better listed. It tries the rarest, the two rarest, and
  /// so on, and takes the split that needs the fewest bits.
  PlaneIds rare_planes(PlaneIds planes, bool is_crowded) const {
    // A list is slower than choices and can overflow, so it must save this much of its own size.
    constexpr int kHandicapPercent = 40;
    std::vector<std::pair<int, PlaneId>> by_count;
    for (const PlaneId plane : planes) by_count.emplace_back(differences({plane}).second, plane);
    std::ranges::sort(by_count);
    std::ranges::transform(by_count, planes.begin(), &std::pair<int, PlaneId>::second);
    PlaneIds best;
    int fewest_bits = INT32_MAX;
    for (auto split = planes.begin();; ++split) {
      const bool is_last = split == planes.end();
      // Planes that no sample has cost nothing in a list, so they are not split.
      if (!is_last && by_count[split - planes.begin()].first == 0) continue;
      const KeyFormat::List list = list_of({planes.begin(), split});
      int bits = list.entries * list.entry_bits * (100 + kHandicapPercent) / 100;
      for (const KeyFormat::Choice& choice : choices_of({split, planes.end()}, is_crowded))
        bits += static_cast<int>(std::bit_width(choice.objects.size()));
      if (bits < fewest_bits) best.assign(planes.begin(), split);
      fewest_bits = std::min(fewest_bits, bits);
      if (is_last) return best;
    }
  }

 private:
  Word usual(PlaneId word) const {
    return from_start_[word / program_.words] ? samples_.front()[word] : 0;
  }

  std::vector<Address> free_addresses(const PlaneIds& planes, int cell) const {
    std::vector<Address> addresses;
    for (const PlaneId plane : planes) {
      const auto address = static_cast<Address>(plane * program_.words * kWordBits + cell);
      if (test_bit(program_.free_bits.data(), address)) addresses.push_back(address);
    }
    return addresses;
  }

  const Program& program_;
  std::span<const PositionBits> samples_;
  int spare_percent_;
  std::vector<bool> from_start_;  // by plane
};

/// Adds the fields of all planes but `left_out`, and returns their size in bytes.
std::size_t add_fields(const Program& program, const FieldPlanner& planner,
                       const PlaneIds& left_out, KeyFormat& format) {
  for (const Layer& layer : program.layers) {
    PlaneIds planes = layer.objects;
    const bool is_crowded = planner.ever_share_a_cell(planes);
    const auto leave_out = [&](const PlaneIds& some) {
      std::erase_if(planes, [&](PlaneId plane) { return std::ranges::count(some, plane) > 0; });
    };
    leave_out(left_out);
    const PlaneIds rare = planner.rare_planes(planes, is_crowded);
    if (!rare.empty()) format.lists.push_back(planner.list_of(rare));
    leave_out(rare);
    std::ranges::move(planner.choices_of(planes, is_crowded), std::back_inserter(format.choices));
  }
  int bits = 0;
  for (KeyFormat::Choice& choice : format.choices)
    choice.first_bit =
        std::exchange(bits, bits + static_cast<int>(std::bit_width(choice.objects.size())));
  for (KeyFormat::List& list : format.lists)
    list.first_bit = std::exchange(bits, bits + list.entries * list.entry_bits);
  return std::max(1, (bits + 7) / 8);
}

}  // namespace

KeyFormat::KeyFormat(const Program& program, std::span<const PositionBits> samples,
                     int spare_percent) {
  const FieldPlanner planner(program, samples, spare_percent);
  PlaneIds players = program.player.planes;
  std::erase_if(players, [&](PlaneId plane) { return plane >= program.changing; });
  List place = planner.list_of(players);
  const int variants = static_cast<int>(place.bits.size()) + 1;
  if (planner.differences(players).second == 1 && variants <= KeyLayout::kMostVariants) {
    // A record takes this much beside its key. Variants are quicker, so they may cost a little
    // more.
    constexpr std::size_t kOverhead = 6;
    const std::size_t shared = add_fields(program, planner, players, *this);
    const std::size_t record = shared + variants / 8 + kOverhead;
    if (record * planner.percent_changing_more_than(players) / 100 <= shared + kOverhead) {
      place.entries = 1;
      place.first_bit = 8 * static_cast<int>(shared);
      lists.push_back(std::move(place));
      layout = {shared + sizeof(KeyLayout::Variant), variants};
      return;
    }
    lists.clear();
    choices.clear();
  }
  layout = add_fields(program, planner, {}, *this);
}

}  // namespace gridproof::puzzlescript
