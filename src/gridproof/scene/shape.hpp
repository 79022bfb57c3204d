#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/base/grid.hpp"

namespace gridproof {

/// 0xRRGGBB
using Rgb = std::uint32_t;

/// A position in cells, from the centre of the sprite's cell. The y axis points down.
struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double times) { return {a.x * times, a.y * times}; }
};

inline Point point_of(Cell offset) { return {double(offset.col), double(offset.row)}; }

/// A piece of vector art. Make one with the functions below.
struct Shape {
  enum class Form : std::uint8_t { box, disc, polygon, line, label };

  Form form = Form::polygon;
  std::vector<Point> points;
  double size = 0;  ///< a box's corner radius, a disc's radius, a line's width, a label's height
  Rgb colour = 0;
  std::string text;
  std::optional<Rgb> outline;
  double outline_width = 0;
  bool is_hollow = false;
  bool is_dashed = false;

  static Shape box(Point corner, Point opposite, Rgb colour, double radius = 0);
  /// A box around the centre.
  static Shape square(double side, Rgb colour, double radius = 0);
  static Shape disc(Point centre, double radius, Rgb colour);
  static Shape polygon(std::vector<Point> points, Rgb colour);
  static Shape line(std::vector<Point> points, double width, Rgb colour);
  static Shape label(std::string text, Point centre, double height, Rgb colour);

  Shape outlined(Rgb with, double width) const;
  /// Only the outline, in the shape's own colour.
  Shape hollow(double width) const;
  Shape dashed() const;
};

using Shapes = std::vector<Shape>;

Shapes operator+(Shapes below, const Shapes& above);

/// Art that was drawn facing north, turned to face `heading`.
Shapes facing(Heading heading, Shapes shapes);

Shapes scaled(double factor, Point new_centre, Shapes shapes);

/// A line through `points` that ends in a head `head` long.
Shapes arrow_along(std::vector<Point> points, double width, double head, Rgb colour);

}  // namespace gridproof
