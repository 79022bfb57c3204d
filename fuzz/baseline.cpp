// Baselines, which people merge and edit.
#include "gridproof/api/baseline_file.hpp"
#include "harness.hpp"

void gridproof::fuzz::try_input(std::string_view bytes) {
  Baseline baseline;
  try {
    baseline = api::read_baseline(read_text(source_of(bytes)));
  } catch (const InputError&) {
    return;
  }
  const std::string written = api::baseline_text(baseline);
  const Baseline again = api::read_baseline(written);
  require(api::baseline_text(again) == written, "a baseline survives being written and read");
  for (const auto& partner : pair_levels(baseline.records, again.records))
    require(partner.has_value(), "every level is known again");
}
