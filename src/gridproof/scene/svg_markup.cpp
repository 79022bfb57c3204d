#include "gridproof/scene/svg_markup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "gridproof/base/text.hpp"

namespace gridproof::svg {
namespace {

/// Converts cells to SVG units, rounded to a tenth. Adding 0 turns -0 into 0.
double units(double cells) { return std::round(cells * kUnit * 10) / 10 + 0.0; }

std::string points_of(const Shape& shape) {
  std::string list;
  for (const Point point : shape.points) {
    list += fmt::format("{}{},{}", list.empty() ? "" : " ", units(point.x), units(point.y));
  }
  return list;
}

std::string paint_of(const Shape& shape) {
  const bool is_line = shape.form == Shape::Form::line;
  const double width = units(is_line ? shape.size : shape.outline_width);
  std::string paint = is_line || shape.is_hollow ? R"(fill="none")"
                                                 : fmt::format(R"(fill="#{:06x}")", shape.colour);
  if (is_line || shape.outline) {
    paint += fmt::format(R"( stroke="#{:06x}" stroke-width="{}")",
                         shape.outline.value_or(shape.colour), width);
  }
  if (shape.is_dashed) paint += fmt::format(R"( stroke-dasharray="{} {}")", width, width * 2.5);
  return paint;
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string data;
  for (const char c : printable(text)) {
    const bool is_markup = std::string_view("<>&\"'").find(c) != std::string_view::npos;
    data += is_markup ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return data;
}

std::string element_for(const Shape& shape) {
  const Point first = shape.points.front();
  const Point last = shape.points.back();
  const std::string paint = paint_of(shape);
  switch (shape.form) {
    case Shape::Form::box:
      return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" {}/>)",
                         units(std::min(first.x, last.x)), units(std::min(first.y, last.y)),
                         units(std::abs(last.x - first.x)), units(std::abs(last.y - first.y)),
                         units(shape.size), paint);
    case Shape::Form::disc:
      return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" {}/>)", units(first.x), units(first.y),
                         units(shape.size), paint);
    case Shape::Form::polygon:
      return fmt::format(R"(<polygon points="{}" {}/>)", points_of(shape), paint);
    case Shape::Form::line:
      return fmt::format(R"(<polyline points="{}" {}/>)", points_of(shape), paint);
    case Shape::Form::label: break;
  }
  constexpr double kBaseline = 0.36;  // below the centre; not every viewer knows dominant-baseline
  return fmt::format(
      R"(<text x="{}" y="{}" font-size="{}" font-weight="700" text-anchor="middle" {}>{}</text>)",
      units(first.x), units(first.y + kBaseline * shape.size), units(shape.size), paint,
      escaped(shape.text));
}

std::string use_of(std::string_view prefix, StyleId style, Cell cell, std::string_view inside,
                   bool is_hidden) {
  return fmt::format(R"(<use href="#{}{}" x="{}" y="{}"{}{})", prefix, style, cell.col * kUnit,
                     cell.row * kUnit, is_hidden ? R"( opacity="0")" : "",
                     inside.empty() ? "/>" : fmt::format(">{}</use>", inside));
}

}  // namespace gridproof::svg
