#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gridproof/base/chess_piece.hpp"
#include "gridproof/scene/scene.hpp"

/// The colours and figures that kinds share. Each meaning has a shape as well as a colour.
namespace gridproof::art {

inline constexpr Rgb kInk = 0x1f2937;
inline constexpr Rgb kPaper = 0xffffff;
inline constexpr Rgb kFloor = 0xf8f5ec;
inline constexpr Rgb kShade = 0xe4ddc9;
inline constexpr Rgb kMuted = 0x6b7280;
inline constexpr Rgb kWall = 0x475569;
inline constexpr Rgb kRoute = 0xf0780a;
inline constexpr Rgb kBlue = 0x1d5bd0;
inline constexpr Rgb kGreen = 0x15803d;
inline constexpr Rgb kRed = 0xd42020;

Shapes start_mark();
Shapes goal_mark();

/// A disc with a wedge that points where it is going.
Shapes walker(Heading heading);

/// A line from this cell towards the next, joined to the step `before`. It keeps to the right, so
/// that a later step in the opposite direction shows beside it.
Shapes footprint(std::optional<Heading> before, Heading heading, double width);

/// A filled triangle, or `^ > v <` in ASCII.
Glyph pointer(Cell offset, Heading heading, Tint tint);

/// A light or dark square of a chequered board.
Shapes board_square(Cell cell);

/// A silhouette, or a token with its initial for a piece of the user's own.
Shapes figure_of(const ChessPiece& piece, Rgb colour);

/// The letter of chess notation; for other pieces, the initial in lower case.
std::string initial_of(const ChessPiece& piece);

/// An arrow between the centres of two squares `offset` apart, stopping short of both.
Shapes move_arrow(Cell offset, Rgb colour);

/// A square's number, in its corner and so clear of pieces and arrows.
Shape square_number(int number, int largest);

/// The initials of `block`'s first colours: red, blue, yellow, green, purple, cyan and orange.
inline constexpr std::string_view kColourInitials = "RBYGPCO";

/// A falling-blocks tile that bears its symbol. Colours repeat no sooner than every 15.
Style block(int colour, char symbol);

}  // namespace gridproof::art
