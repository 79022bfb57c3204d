#include "gridproof/kinds/puzzlescript/read/palette.hpp"

#include <algorithm>
#include <charconv>
#include <string>

#include "gridproof/base/text.hpp"

namespace gridproof::puzzlescript {
namespace {

constexpr std::array<std::string_view, 21> kColourNames{
    "black",     "white",      "grey",      "darkgrey",   "lightgrey", "red",    "darkred",
    "lightred",  "brown",      "darkbrown", "lightbrown", "orange",    "yellow", "green",
    "darkgreen", "lightgreen", "blue",      "lightblue",  "darkblue",  "purple", "pink"};

/// A game can choose a palette by its position in this list, counted from 1.
constexpr std::array<Palette, 14> kPalettes{{
    {"mastersystem", {0x000000, 0xffffff, 0x555555, 0x555500, 0xaaaaaa, 0xff0000, 0xaa0000,
                      0xff5555, 0xaa5500, 0x550000, 0xffaa00, 0xff5500, 0xffff55, 0x55aa00,
                      0x005500, 0xaaff00, 0x5555aa, 0xaaffff, 0x000055, 0x550055, 0xffaaff}},
    {"gameboycolour", {0x000000, 0xffffff, 0x7f7f7c, 0x3e3e44, 0xbaa7a7, 0xa7120c, 0x880606,
                       0xba381f, 0x57381f, 0x3e2519, 0x8e634b, 0xba4b32, 0xc0ba6f, 0x517525,
                       0x385d12, 0x6f8e44, 0x5d6fa7, 0x8ea7a7, 0x4b575d, 0x3e3e44, 0xba381f}},
    {"amiga", {0x000000, 0xffffff, 0xbbbbbb, 0x333333, 0xffeedd, 0xdd1111, 0x990000,
               0xff4422, 0x663311, 0x331100, 0xaa6644, 0xff6644, 0xffdd66, 0x448811,
               0x335500, 0x88bb77, 0x8899dd, 0xbbddee, 0x666688, 0x665555, 0x997788}},
    {"arnecolors", {0x000000, 0xffffff, 0x9d9d9d, 0x697175, 0xcccccc, 0xbe2633, 0x732930,
                    0xe06f8b, 0xa46422, 0x493c2b, 0xeeb62f, 0xeb8931, 0xf7e26b, 0x44891a,
                    0x2f484e, 0xa3ce27, 0x1d57f7, 0xb2dcef, 0x1b2632, 0x342a97, 0xde65e2}},
    {"famicom", {0x000000, 0xffffff, 0x7c7c7c, 0x080808, 0xbcbcbc, 0xf83800, 0x881400,
                 0xf87858, 0xac7c00, 0x503000, 0xfce0a8, 0xfca044, 0xf8b800, 0x00b800,
                 0x005800, 0xb8f8b8, 0x0058f8, 0x3cbcfc, 0x0000bc, 0x6644fc, 0xf878f8}},
    {"atari", {0x000000, 0xffffff, 0x909090, 0x404040, 0xb0b0b0, 0xa03c50, 0x700014,
               0xdc849c, 0x805020, 0x703400, 0xcb9870, 0xccac70, 0xecd09c, 0x58b06c,
               0x006414, 0x70c484, 0x1c3c88, 0x6888c8, 0x000088, 0x3c0080, 0xb484dc}},
    {"pastel", {0x000000, 0xffffff, 0x3e3e3e, 0x313131, 0x9cbcbc, 0xf56ca2, 0xa63577,
                0xffa9cf, 0xb58c53, 0x787562, 0xb58c53, 0xeb792d, 0xffe15f, 0x00ff4f,
                0x2b732c, 0x97c04f, 0x0f88d3, 0x00fffe, 0x293a7b, 0xff6554, 0xeb792d}},
    {"ega", {0x000000, 0xffffff, 0x555555, 0x555555, 0xaaaaaa, 0xff5555, 0xaa0000,
             0xff55ff, 0xaa5500, 0xaa5500, 0xffff55, 0xff5555, 0xffff55, 0x00aa00,
             0x00aaaa, 0x55ff55, 0x5555ff, 0x55ffff, 0x0000aa, 0xaa00aa, 0xff55ff}},
    {"amstrad", {0x000000, 0xffffff, 0x7f7f7f, 0x636363, 0xafafaf, 0xff0000, 0x7f0000,
                 0xff7f7f, 0xff7f00, 0x7f7f00, 0xffff00, 0xff007f, 0xffff7f, 0x01ff00,
                 0x007f00, 0x7fff7f, 0x0000ff, 0x7f7fff, 0x00007f, 0x7f007f, 0xff7fff}},
    {"proteus_mellow", {0x3d2d2e, 0xddf1fc, 0x9fb2d4, 0x7b8272, 0xa4bfda, 0x9d5443, 0x8c5b4a,
                        0x94614c, 0x89a78d, 0x829e88, 0xaaae97, 0xd1ba86, 0xd6cda2, 0x75ac8d,
                        0x8fa67f, 0x8eb682, 0x88a3ce, 0xa5adb0, 0x5c6b8c, 0xd39fac, 0xc8ac9e}},
    {"proteus_rich", {0x6f686f, 0xd1b1e2, 0xb9aac1, 0x8e8b84, 0xc7b5cd, 0xa11f4f, 0x934765,
                      0xc998ad, 0x89867d, 0x797f75, 0xab9997, 0xce8c5c, 0xf0d959, 0x75bc54,
                      0x599d79, 0x90cf5c, 0x8fd0ec, 0xbcdce7, 0x0b2c70, 0x9b377f, 0xcd88e5}},
    {"proteus_night", {0x010912, 0xfdeeec, 0x051d40, 0x091842, 0x062151, 0xad4576, 0x934765,
                       0xab6290, 0x61646b, 0x3d2d2d, 0x8393a0, 0x0a2227, 0x0a2541, 0x75ac8d,
                       0x0a2434, 0x061f2e, 0x0b2c79, 0x809ccb, 0x08153b, 0x666a87, 0x754b4d}},
    {"c64", {0x000000, 0xffffff, 0x6c6c6c, 0x444444, 0x959595, 0x68372b, 0x3f1e17,
             0x9a6759, 0x433900, 0x221c02, 0x6d5c0d, 0x6f4f25, 0xb8c76f, 0x588d43,
             0x345129, 0x9ad284, 0x6c5eb5, 0x70a4b2, 0x352879, 0x6f3d86, 0xb044ac}},
    {"whitingjp", {0x202527, 0xeff8fd, 0x7b7680, 0x3c3b44, 0xbed0d7, 0xbd194b, 0x6b1334,
                   0xef2358, 0xb52e1c, 0x681c12, 0xe87b45, 0xff8c10, 0xfbd524, 0x36bc3c,
                   0x317610, 0x8ce062, 0x3f62c6, 0x57bbe0, 0x2c2fa0, 0x7037d9, 0xec2b8f}},
}};

std::optional<std::size_t> index_of_colour(std::string_view word) {
  std::string spelling(word);
  if (spelling.ends_with("gray")) spelling[spelling.size() - 2] = 'e';
  const auto found = std::ranges::find(kColourNames, spelling);
  if (found == kColourNames.end()) return std::nullopt;
  return found - kColourNames.begin();
}

}  // namespace

const Palette& default_palette() { return *find_palette("arnecolors"); }

const Palette* find_palette(std::string_view name) {
  for (int i = 0; i < std::ssize(kPalettes); ++i) {
    if (kPalettes[i].name == name || parse_int(name) == i + 1) return &kPalettes[i];
  }
  return nullptr;
}

std::optional<Paint> Palette::paint(std::string_view word) const {
  if (word == "transparent") return Paint{0, true};
  if (word.starts_with('#')) {
    std::string digits;
    for (const char digit : word.substr(1)) digits.append(word.size() <= 5 ? 2 : 1, digit);
    std::uint32_t value = 0;
    const char* const end = digits.data() + digits.size();
    if (digits.size() != 6 && digits.size() != 8) return std::nullopt;
    if (std::from_chars(digits.data(), end, value, 16).ptr != end) return std::nullopt;
    return digits.size() == 6 ? Paint{value, false} : Paint{value >> 8, (value & 0xff) < 0x40};
  }
  const auto index = index_of_colour(word);
  return index ? std::optional(Paint{colours[*index], false}) : std::nullopt;
}

bool Palette::replace(std::string_view word, Rgb colour) {
  const auto index = index_of_colour(word);
  if (index) colours[*index] = colour;
  return index.has_value();
}

}  // namespace gridproof::puzzlescript
