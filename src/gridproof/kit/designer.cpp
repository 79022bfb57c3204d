#include "gridproof/kit/designer.hpp"

#include "gridproof/base/text.hpp"

namespace gridproof {

Origin origin_for(const VariationRequest& request, std::span<const std::string_view> names,
                  Grid<std::uint8_t> frame) {
  if (request.change_rules) throw Unsupported("only a PuzzleScript level is changed by rules");
  check_can_be_varied(frame.size());
  Origin origin{{}, request.with_locks(std::move(frame)), {}};
  for (const std::string& word : request.changeable) {
    const auto name = std::ranges::find_if(names, [&](auto own) { return same_word(own, word); });
    if (name == names.end()) {
      throw Unsupported(quote(word) + " cannot be changed, expected " +
                        listed({names.begin(), names.end()}, "or"));
    }
    origin.changeable.emplace_back(*name);
  }
  return origin;
}

}  // namespace gridproof
