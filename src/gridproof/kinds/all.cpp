#include "gridproof/kinds/all.hpp"

#include <array>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/abbott/kind.hpp"
#include "gridproof/kinds/escape/kind.hpp"
#include "gridproof/kinds/mayan/kind.hpp"
#include "gridproof/kinds/puzzlescript/kind.hpp"
#include "gridproof/kinds/road_to_1600/kind.hpp"
#include "gridproof/kinds/three_pieces/kind.hpp"
#include "gridproof/kinds/vexed/kind.hpp"

namespace gridproof {

Kinds all_kinds() {
  static constexpr std::array kAll{
      &three_pieces::kKind, &road_to_1600::kKind, &mayan::kKind,        &escape::kKind,
      &abbott::kKind,       &vexed::kKind,        &puzzlescript::kKind,
  };
  return kAll;
}

const Kind* find_kind(std::string_view name) {
  for (const Kind* kind : all_kinds()) {
    if (same_word(kind->name, name)) return kind;
  }
  return nullptr;
}

}  // namespace gridproof
