#include "gridproof/tools/stress/test_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "gridproof/base/text.hpp"
#include "gridproof/model/trials.hpp"

namespace gridproof {
namespace {

/// The format allows only letters, digits and a few marks in a file's name.
std::string file_name_for(std::string_view family) {
  std::string name(family);
  const auto is_other = [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); };
  std::ranges::replace_if(name, is_other, '-');
  return name;
}

}  // namespace

std::string answer_to(const Kind& kind, std::string_view input) {
  return written_by([&](TextWriter& out) {
    Scanner in(input);
    kind.contest->answer({in, out, {}});
  });
}

void for_each_test_case(const Kind& kind, std::uint64_t seed, std::optional<int> secret_cases,
                        const std::function<void(const TestCase&)>& visit) {
  constexpr int kSampleScale = 10;
  constexpr int kUsualRounds = 5;
  const std::span<const Family> families = kind.contest->trials->families;
  const auto per_round = static_cast<int>(families.size());
  const int count = secret_cases.value_or(kUsualRounds * per_round);
  const int rounds = (count - 1) / per_round + 1;

  Random random(seed);
  std::set<std::string> inputs;
  const auto make = [&](std::string_view folder, int number, const Family& family, Scale scale) {
    const auto [input, is_new] = inputs.insert(family.make(random, scale));
    if (!is_new) return;
    visit({fmt::format("{}/{:0{}}-{}", folder, number, count_digits(count),
                       file_name_for(family.name)),
           *input, answer_to(kind, *input)});
  };
  make("sample", 1, families.front(), {kSampleScale});
  for (int index = 0; index < count; ++index) {
    make("secret", index + 1, families[index % per_round],
         {Scale::kLargest * (index / per_round + 1) / rounds});
  }
}

}  // namespace gridproof
