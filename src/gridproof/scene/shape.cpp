#include "gridproof/scene/shape.hpp"

#include <cmath>
#include <utility>

namespace gridproof {

Shape Shape::box(Point corner, Point opposite, Rgb colour, double radius) {
  return {Form::box, {corner, opposite}, radius, colour, {}, {}};
}

Shape Shape::square(double side, Rgb colour, double radius) {
  return box({-side / 2, -side / 2}, {side / 2, side / 2}, colour, radius);
}

Shape Shape::disc(Point centre, double radius, Rgb colour) {
  return {Form::disc, {centre}, radius, colour, {}, {}};
}

Shape Shape::polygon(std::vector<Point> points, Rgb colour) {
  return {Form::polygon, std::move(points), 0, colour, {}, {}};
}

Shape Shape::line(std::vector<Point> points, double width, Rgb colour) {
  return {Form::line, std::move(points), width, colour, {}, {}};
}

Shape Shape::label(std::string text, Point centre, double height, Rgb colour) {
  return {Form::label, {centre}, height, colour, std::move(text), {}};
}

Shape Shape::outlined(Rgb with, double width) const {
  Shape shape = *this;
  shape.outline = with;
  shape.outline_width = width;
  return shape;
}

Shape Shape::hollow(double width) const {
  Shape shape = outlined(colour, width);
  shape.is_hollow = true;
  return shape;
}

Shape Shape::dashed() const {
  Shape shape = *this;
  shape.is_dashed = true;
  return shape;
}

Shapes operator+(Shapes below, const Shapes& above) {
  below.insert(below.end(), above.begin(), above.end());
  return below;
}

Shapes facing(Heading heading, Shapes shapes) {
  for (Shape& shape : shapes) {
    for (Point& point : shape.points) {
      for (unsigned turn = 0; turn < ordinal(heading); ++turn) point = {-point.y, point.x};
    }
  }
  return shapes;
}

Shapes scaled(double factor, Point new_centre, Shapes shapes) {
  for (Shape& shape : shapes) {
    for (Point& point : shape.points) point = point * factor + new_centre;
    shape.size *= factor;
    shape.outline_width *= factor;
  }
  return shapes;
}

Shapes arrow_along(std::vector<Point> points, double width, double head, Rgb colour) {
  const Point tip = points.back();
  const Point span = tip - points[points.size() - 2];
  const Point forward = span * (head / std::hypot(span.x, span.y));
  const Point side = Point{-forward.y, forward.x} * 0.62;
  points.back() = tip - forward;
  return {Shape::line(std::move(points), width, colour),
          Shape::polygon({tip, tip - forward + side, tip - forward - side}, colour)};
}

}  // namespace gridproof
