#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "gridproof/kinds/puzzlescript/fitting.hpp"
#include "gridproof/model/variation.hpp"

namespace gridproof::puzzlescript {

/// Implements `Variable::origin` for the level with this index, to which `fitting` belongs.
Origin origin_of_level(const Fitting& fitting, std::size_t index, const VariationRequest& request,
                       std::string_view source, Meter& meter);

}  // namespace gridproof::puzzlescript
