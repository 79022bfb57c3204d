#pragma once

#include "gridproof/kinds/escape/field.hpp"
#include "gridproof/puzzle/removal.hpp"

namespace gridproof::escape {

/// Turrets and walls.
void for_each_removal(const Field& field, const RemovalVisitor<Field>& visit);

}  // namespace gridproof::escape
