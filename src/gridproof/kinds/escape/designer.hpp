#pragma once

#include <array>
#include <string>

#include "gridproof/kinds/escape/field.hpp"
#include "gridproof/kinds/escape/kind.hpp"
#include "gridproof/kit/designer.hpp"

namespace gridproof::escape {

inline constexpr std::array kGeneratorOptions{
    GeneratorOption{"--turrets", "N", "at most this many turrets"},
    GeneratorOption{"--walls", "N", "at most this many walls (default 0)"},
    GeneratorOption{"--period", "A..B", "of the turrets (default 1..6)"},
    GeneratorOption{"--speed", "A..B", "of the bullets (default 1..2)"},
    GeneratorOption{"--phase", "A..B", "of the turrets (default 0)"},
    GeneratorOption{"--time-limit", "N",
                    "in seconds (default none, or 1000 in the contest format)"}};

/// Generates fields that are crossed from the top left to the bottom right.
class Designer {
 public:
  using Definition = Field;

  static constexpr auto kPieceNames = std::to_array<std::string_view>({"turret", "wall"});

  explicit Designer(const LevelRequest& request);
  Designer(const Field& level, Range par);

  const Brief& brief() const { return brief_; }
  Field first(Random& random) const;
  bool edit(Field& field, Random& random) const;
  static void for_each_spare(const Field& field, const RemovalVisitor<Field>& visit) {
    for_each_removal(field, visit);
  }
  static int shortfall(const Field&) { return 0; }
  static Field finished(Field field, int) { return field; }
  static std::string canonical_form(const Field& field);

  static Pieces pieces(const Field& field);
  static Grid<std::uint8_t> frame(const Field& field) { return Grid<std::uint8_t>(field.size); }

 private:
  Turret random_turret(Random& random) const;

  Field blank_;
  int max_turrets_;
  int max_walls_;
  Range periods_;
  Range speeds_;
  Range phases_;
  Brief brief_;
};

}  // namespace gridproof::escape
