#pragma once

#include <memory>

#include "gridproof/kinds/sokoban/solve/search.hpp"
#include "gridproof/kinds/sokoban/solve/vicinity.hpp"
#include "gridproof/model/metric.hpp"

namespace gridproof::sokoban {

/// Shortens a solution by vicinity search: it finds the best solution among the positions that
/// differ in a few boxes from those of the one it has. While that fails, the vicinity grows.
class Shortener final : public Search {
 public:
  Shortener(Problem& problem, Metric metric, Pushes solution)
      : problem_(problem), metric_(metric), solution_(std::move(solution)) {}

  std::optional<Pushes> advance(int cutoff) override;
  bool is_spent() const override;
  Effort effort() const override;

 private:
  Problem& problem_;
  Metric metric_;
  Pushes solution_;
  std::size_t stage_ = 0;
  bool has_improved_ = false;  // in this stage
  std::optional<Vicinity> vicinity_;
  std::unique_ptr<Search> search_;
  std::uint64_t expanded_ = 0;  // by the searches that have ended
};

}  // namespace gridproof::sokoban
