#pragma once

// The same use cases in JSON, for a front end in another language. See docs/library.md.
#include "gridproof/api/responder.hpp"
