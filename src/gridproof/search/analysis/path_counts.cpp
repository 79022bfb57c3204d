#include "gridproof/search/analysis/path_counts.hpp"

#include <algorithm>
#include <utility>

namespace gridproof {

void PathCounts::add(std::size_t index, Number amount) {
  constexpr std::uint64_t kBase = 1'000'000'000'000'000'000;
  std::uint64_t carry = 0;
  for (std::size_t place = 0; place < amount.size() || carry != 0; ++place) {
    const std::uint64_t more = carry + (place < amount.size() ? amount[place] : 0);
    if (more == 0) continue;
    while (place >= width_) widen();
    std::uint64_t& digit = digits_[index * width_ + place];
    digit += more;
    carry = digit >= kBase ? 1 : 0;
    digit -= carry * kBase;
  }
}

void PathCounts::widen() {
  const std::size_t count = digits_.size() / width_;
  std::pmr::vector<std::uint64_t> wider(count * (width_ + 1), digits_.get_allocator());
  for (std::size_t index = 0; index < count; ++index)
    std::ranges::copy((*this)[index], &wider[index * (width_ + 1)]);
  digits_ = std::move(wider);
  ++width_;
}

std::string PathCounts::in_decimal(Number number) {
  constexpr std::size_t kDecimalsPerDigit = 18;
  while (number.size() > 1 && number.back() == 0) number = number.first(number.size() - 1);
  std::string text = std::to_string(number.back());
  for (std::size_t place = number.size() - 1; place-- > 0;) {
    const std::string decimals = std::to_string(number[place]);
    text.append(kDecimalsPerDigit - decimals.size(), '0').append(decimals);
  }
  return text;
}

}  // namespace gridproof
