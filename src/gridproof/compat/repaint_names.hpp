#pragma once

#include "gridproof/app/edit.hpp"

namespace gridproof {

using app::repainted;
using app::resized;

}  // namespace gridproof
