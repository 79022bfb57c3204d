#include "gridproof/scene/art.hpp"

#include <cmath>

#include "gridproof/base/text.hpp"

namespace gridproof::art {
namespace {

/// A piece's outline in hundredths of a cell.
std::vector<Point> silhouette(const std::string& name) {
  // These pieces are symmetric, so only the right half is listed, from top to bottom.
  constexpr std::pair<std::string_view, std::string_view> kHalves[] = {
      {"rook", "5,-34 5,-25 12,-25 12,-34 22,-34 22,-17 14,-10 16,17 25,24 25,34"},
      {"bishop", "0,-40 5,-35 2,-30 12,-20 16,-9 10,2 15,6 7,9 11,21 24,26 24,34"},
      {"queen", "0,-38 7,-9 17,-33 16,-6 32,-24 20,14 18,20 25,26 25,34"},
      {"king", "4,-40 4,-32 11,-32 11,-25 4,-25 4,-15 19,-17 27,-7 17,19 24,26 24,34"},
      {"pawn", "5,-30 12,-23 12,-14 6,-8 15,-3 7,1 12,20 22,26 22,34"}};
  for (const auto& [piece, half] : kHalves) {
    if (piece != name) continue;
    std::vector<Point> points;
    for (const std::string_view text : split_words(half)) {
      if (const auto xy = parse_int_pair(text)) points.push_back(point_of({xy->second, xy->first}));
    }
    for (std::size_t i = points.size(); i-- > 0;) points.push_back({-points[i].x, points[i].y});
    return points;
  }
  // The knight is not symmetric.
  return {{-6, -38}, {1, -29}, {13, -24}, {22, -9}, {25, 12}, {25, 34},   {-20, 34}, {-17, 21},
          {-3, 6},   {-3, -4}, {-12, 1},  {-20, 8}, {-29, 1}, {-22, -12}, {-13, -25}};
}

}  // namespace

Shapes start_mark() {
  return {Shape::disc({}, 0.32, kPaper).outlined(kBlue, 0.06), Shape::label("S", {}, 0.4, kBlue)};
}

Shapes goal_mark() {
  return {Shape::disc({}, 0.36, kGreen), Shape::line({{-0.12, 0.21}, {-0.12, -0.2}}, 0.05, kPaper),
          Shape::polygon({{-0.12, -0.22}, {0.22, -0.09}, {-0.12, 0.04}}, kPaper)};
}

Shapes walker(Heading heading) {
  return facing(heading,
                {Shape::disc({}, 0.3, kInk).outlined(kPaper, 0.05),
                 Shape::polygon({{0, -0.2}, {0.15, 0.14}, {0, 0.06}, {-0.15, 0.14}}, kPaper)});
}

Shapes footprint(std::optional<Heading> before, Heading heading, double width) {
  constexpr double kBend = 0.26;  // from a cell's centre to where a turn begins and ends
  const auto along = [&](Heading direction, double distance) {
    const Point forward = point_of(step(direction));
    return forward * distance + Point{-forward.y, forward.x} * (1.4 * width);
  };
  std::vector<Point> points{along(before.value_or(heading), before ? -kBend : 0)};
  if (before && before != heading) {
    const Point from = points.front();
    const Point to = along(heading, kBend);
    const Point corner = before == opposite(heading) ? point_of(step(*before)) * kBend
                                                     : along(*before, 0) + along(heading, 0);
    for (const double t : {0.2, 0.4, 0.6, 0.8, 1.0}) {
      points.push_back(from * ((1 - t) * (1 - t)) + corner * (2 * t * (1 - t)) + to * (t * t));
    }
  }
  points.push_back(along(heading, 1 - kBend));
  return {Shape::line(points, width, kRoute),
          arrow_along({along(heading, 0), along(heading, 0.5 + 1.5 * width)}, 0, 3 * width, kRoute)
              .back()};
}

Glyph pointer(Cell offset, Heading heading, Tint tint) {
  constexpr std::array kTriangles{"▲", "►", "▼", "◄"};
  return {offset, kTriangles[ordinal(heading)], tint, std::string(1, "^>v<"[ordinal(heading)])};
}

Shapes board_square(Cell cell) {
  return {Shape::square(1, (cell.row + cell.col) % 2 == 0 ? kFloor : kShade)};
}

Shapes figure_of(const ChessPiece& piece, Rgb colour) {
  if (!find_orthodox_piece(piece.name)) {
    const std::string initial = piece.name.substr(0, first_character(piece.name).bytes);
    return {Shape::disc({}, 0.29, colour).outlined(kPaper, 0.03),
            Shape::label(initial, {}, 0.36, kPaper)};
  }
  return scaled(0.01, {}, {Shape::polygon(silhouette(piece.name), colour).outlined(kPaper, 3)});
}

std::string initial_of(const ChessPiece& piece) {
  const char first = piece.name.front();
  if (piece.name == "knight") return "N";
  if (find_orthodox_piece(piece.name)) return {static_cast<char>(first - 'a' + 'A')};
  if (first >= 'A' && first <= 'Z') return {static_cast<char>(first - 'A' + 'a')};
  return {first >= 'a' && first <= 'z' ? first : '?'};
}

Shapes move_arrow(Cell offset, Rgb colour) {
  const Point end = point_of(offset);
  const Point unit = end * (1 / std::hypot(end.x, end.y));
  const Point aside = Point{-unit.y, unit.x} * 0.07;
  return arrow_along({unit * 0.24 + aside, end - unit * 0.24 + aside}, 0.045, 0.17, colour);
}

Shape square_number(int number, int largest) {
  const double height = count_digits(largest) > 2 ? 0.2 : 0.25;
  const double half_width = 0.33 * height * count_digits(number);
  return Shape::label(std::to_string(number), {half_width - 0.42, -0.3}, height, kInk);
}

Style block(int colour, char symbol) {
  constexpr std::array<Rgb, 15> kFills{0xd9363e, 0x2563eb, 0xc58500, 0x16934a, 0x9333ea,
                                       0x0e93ad, 0xe3600f, 0xd6338c, 0x5f7f12, 0x7c4a21,
                                       0x4338ca, 0x0f766e, 0x64748b, 0x881337, 0x1f2937};
  constexpr std::array kTints{Tint::red,   Tint::blue,    Tint::yellow,
                              Tint::green, Tint::magenta, Tint::cyan};
  const std::string text(1, symbol);
  Glyph glyph({}, ' ' + text + ' ', kTints[(colour - 1) % kTints.size()]);
  glyph.is_filled = true;
  return {{Shape::square(0.92, kFills[(colour - 1) % kFills.size()], 0.16),
           Shape::label(text, {}, 0.5, kPaper)},
          {glyph}};
}

}  // namespace gridproof::art
