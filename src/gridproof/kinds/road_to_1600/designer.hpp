#pragma once

#include <array>
#include <string>

#include "gridproof/kinds/road_to_1600/duel.hpp"
#include "gridproof/kit/designer.hpp"

namespace gridproof::road_to_1600 {

inline constexpr std::array kGeneratorOptions{
    GeneratorOption{"--pieces", "LIST",
                    "the one that pays less, then the other (default rook,queen)"},
    GeneratorOption{"--gap", "A..B", "how much more the second pays (default 1..)"}};

/// Generates boards by swapping numbers. The gap between the two costs takes the place of par.
class Designer {
 public:
  using Definition = Duel;

  static constexpr auto kPieceNames = std::to_array<std::string_view>({"number"});

  explicit Designer(const LevelRequest& request);
  Designer(const Duel& level, Range par);

  const Brief& brief() const { return brief_; }
  Duel first(Random& random) const;
  bool edit(Duel& duel, Random& random) const;
  static void for_each_spare(const Duel&, const RemovalVisitor<Duel>&) {}
  static int shortfall(const Duel&) { return 0; }
  static Duel finished(Duel duel, int) { return duel; }
  static std::string canonical_form(const Duel& duel);

  static Pieces pieces(const Duel& duel);
  static Grid<std::uint8_t> frame(const Duel& duel) { return Grid<std::uint8_t>(duel.size); }

 private:
  void rate_by_gap();

  Duel blank_;
  Brief brief_;
};

}  // namespace gridproof::road_to_1600
