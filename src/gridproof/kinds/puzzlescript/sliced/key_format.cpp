#include "gridproof/kinds/puzzlescript/sliced/key_format.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace gridproof::puzzlescript {
namespace {

using PlaneIds = std::vector<PlaneId>;

class FieldPlanner {
 public:
  FieldPlanner(const Program& program, std::span<const PositionBits> samples, int spare_percent)
      : program_(program), samples_(samples), spare_percent_(spare_percent) {
    // An empty plane is the best baseline for objects that move, and the start for those that
    // vanish.
    const PositionBits nothing(program.board_words());
    for (PlaneId plane = 0; plane < program.changing; ++plane) {
      const std::array counts{count_differences(plane, nothing),
                              count_differences(plane, samples.front())};
      from_start_.push_back(std::ranges::max(counts[1]) < std::ranges::max(counts[0]));
      differences_.push_back(counts[from_start_.back() ? 1 : 0]);
    }
  }

  /// The fewest and the most bits in which a sample differs from the baseline.
  std::pair<int, int> differences(const PlaneIds& planes) const {
    std::vector<int> sums(samples_.size());
    for (const PlaneId plane : planes)
      std::ranges::transform(sums, differences_[plane], sums.begin(), std::plus());
    const auto [fewest, most] = std::ranges::minmax(sums);
    return {fewest, most};
  }

  int entries_for(const PlaneIds& planes) const {
    const auto [fewest, most] = differences(planes);
    return most + (fewest < most ? 1 + most * spare_percent_ / 100 : 0);
  }

  KeyFormat::List list_of(const PlaneIds& planes) const {
    KeyFormat::List list;
    for (const PlaneId plane : planes) {
      for_each_bit(free_cells(plane), [&](int cell) {
        const Address address = address_of(plane, cell);
        list.bits.push_back(
            {address, from_start_[plane] && test_bit(samples_.front().data(), address)});
      });
    }
    list.entries = entries_for(planes);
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
      for (bool is_first = true; const PlaneId plane : planes) {
        if (!test_bit(free_cells(plane).data(), cell)) continue;
        if (std::exchange(is_first, false) || is_crowded) choices.emplace_back();
        choices.back().objects.push_back(address_of(plane, cell));
      }
    }
    return choices;
  }

  /// Returns the planes of a layer that are better listed. It takes the commonest out of the list,
  /// one after another, and keeps the split that needs the fewest bits.
  PlaneIds rare_planes(PlaneIds listed, bool is_crowded) const {
    // A list is slower than choices and can overflow, so it must save this much of its own size.
    constexpr int kHandicapPercent = 40;
    const auto commonness = [&](PlaneId plane) {
      return std::pair(std::ranges::max(differences_[plane]), plane);
    };
    std::ranges::sort(listed, {}, commonness);
    unsigned listed_bits = 0;
    for (const PlaneId plane : listed) for_each_bit(free_cells(plane), [&](int) { ++listed_bits; });
    std::vector<unsigned> objects_in(program_.geometry.size.area());
    int choice_bits = 0;

    PlaneIds best;
    for (int fewest_bits = INT32_MAX;; listed.pop_back()) {
      const int list_bits = entries_for(listed) * static_cast<int>(std::bit_width(listed_bits));
      if (const int bits = choice_bits + list_bits * (100 + kHandicapPercent) / 100;
          bits <= fewest_bits) {
        fewest_bits = bits;
        best = listed;
      }
      if (list_bits == 0) return best;
      for_each_bit(free_cells(listed.back()), [&](int cell) {
        --listed_bits;
        choice_bits += is_crowded || std::has_single_bit(++objects_in[cell]) ? 1 : 0;
      });
    }
  }

 private:
  std::span<const Word> free_cells(PlaneId plane) const {
    return std::span(program_.free_bits).subspan(plane * program_.words, program_.words);
  }
  Address address_of(PlaneId plane, int cell) const {
    return static_cast<Address>(plane * program_.words * kWordBits + cell);
  }

  /// For each sample.
  std::vector<int> count_differences(PlaneId plane, const PositionBits& baseline) const {
    std::vector<int> counts;
    for (const PositionBits& sample : samples_) {
      int& count = counts.emplace_back();
      for (PlaneId word = plane * program_.words; word < (plane + 1) * program_.words; ++word) {
        if (const Word differing = (sample[word] ^ baseline[word]) & program_.free_bits[word])
          count += std::popcount(differing);
      }
    }
    return counts;
  }

  const Program& program_;
  std::span<const PositionBits> samples_;
  int spare_percent_;
  // These two are by plane.
  std::vector<bool> from_start_;
  std::vector<std::vector<int>> differences_;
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
