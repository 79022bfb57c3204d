#pragma once

#include "gridproof/tools/generate/generate.hpp"

namespace gridproof {

using Delivery [[deprecated("it is now Generation")]] = Generation;
using DeliveryListener [[deprecated("it is now GenerationListener")]] = GenerationListener;
using MadeLevel [[deprecated("it is now GeneratedLevel")]] = GeneratedLevel;

}  // namespace gridproof
