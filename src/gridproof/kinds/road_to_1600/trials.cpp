#include "gridproof/kinds/road_to_1600/contest_format.hpp"
#include "gridproof/kinds/road_to_1600/kind.hpp"

namespace gridproof::road_to_1600 {
namespace {

constexpr int kContestSide = 500;

std::string input_for(int side) { return std::to_string(side) + '\n'; }

std::string small_board(Random& random, Scale scale) {
  return input_for(random.between(1, scale.of(3, 30)));
}

std::string any_board(Random& random, Scale scale) {
  return input_for(random.between(1, scale.of(1, kContestSide)));
}

/// A construction often differs for odd and even sides.
template <int kBelowLargest>
std::string large_board(Random&, Scale scale) {
  return input_for(scale.of(4, kContestSide) - kBelowLargest);
}

void simplify(std::string_view input, const Taker& take) {
  Scanner in(input);
  for (int side = 1, given = read_input(in); side < given; ++side) {
    if (take(input_for(side))) return;
  }
}

constexpr std::array kFamilies{Family{"small boards", small_board}, Family{"any size", any_board},
                               Family{"the largest", large_board<0>},
                               Family{"the other parity", large_board<1>}};

}  // namespace

constinit const Trials kTrials{Seconds(1), kFamilies, simplify};

}  // namespace gridproof::road_to_1600
