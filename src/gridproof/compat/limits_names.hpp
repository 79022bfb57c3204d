#pragma once

#include "gridproof/search/limits.hpp"

namespace gridproof {

using Rota = JobScheduler;
using Standing = SearchProgress;

}  // namespace gridproof
