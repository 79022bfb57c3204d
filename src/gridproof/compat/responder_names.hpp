#pragma once

#include "gridproof/model/pack.hpp"

namespace gridproof::api {

struct OpenFile {
  std::string bytes;
  std::string kind;
  std::string text;
  Pack pack;
};

}  // namespace gridproof::api
