#pragma once

#include "gridproof/model/draft.hpp"

// Members, and a template that is passed by name, can have no alias.
#define is_par_ordered is_par_requested
#define kOrderOptions kGeneratorOptions
#define open_workshop make_draft_factory

namespace gridproof {

using Order [[deprecated("it is now LevelRequest")]] = LevelRequest;
using OrderOption [[deprecated("it is now GeneratorOption")]] = GeneratorOption;
using Workshop [[deprecated("it is now DraftFactory")]] = DraftFactory;

}  // namespace gridproof
