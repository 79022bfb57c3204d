#pragma once

#include "gridproof/formats/baseline_file.hpp"

namespace gridproof::api {

using gridproof::baseline_text;
using gridproof::kBaselineFormat;
using gridproof::read_baseline;

}  // namespace gridproof::api
