#include "gridproof/kinds/all.hpp"

#include <array>

#include "gridproof/base/text.hpp"

// The namespace of each kind, which defines a `kKind`. Help and errors list them in this order.
#define GRIDPROOF_FOR_EACH_KIND(X) \
  X(three_pieces)                  \
  X(road_to_1600)                  \
  X(mayan)                         \
  X(escape)                        \
  X(abbott)                        \
  X(vexed)                         \
  X(sokoban)                       \
  X(puzzlescript)

#define GRIDPROOF_DECLARE(name) \
  namespace name {              \
  extern const Kind kKind;      \
  }
#define GRIDPROOF_ADDRESS(name) &name::kKind,

namespace gridproof {

GRIDPROOF_FOR_EACH_KIND(GRIDPROOF_DECLARE)

Kinds all_kinds() {
  static constexpr std::array kAll{GRIDPROOF_FOR_EACH_KIND(GRIDPROOF_ADDRESS)};
  return kAll;
}

const Kind* find_kind(std::string_view name) {
  for (const Kind* kind : all_kinds()) {
    if (same_word(kind->name, name)) return kind;
  }
  return nullptr;
}

std::vector<std::string> kind_names(bool (*is_wanted)(const Kind&)) {
  std::vector<std::string> names;
  for (const Kind* kind : all_kinds()) {
    if (is_wanted == nullptr || is_wanted(*kind)) names.emplace_back(kind->name);
  }
  return names;
}

}  // namespace gridproof
