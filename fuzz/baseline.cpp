// Baselines, which people merge and edit.
#include "gridproof/tools/audit/baseline.hpp"

#include "gridproof/formats/baseline_file.hpp"
#include "harness.hpp"

void gridproof::fuzz::try_input(std::string_view bytes) {
  Baseline baseline;
  try {
    baseline = read_baseline(read_text(source_of(bytes)));
  } catch (const InputError&) {
    return;
  }
  const std::string written = baseline_text(baseline);
  const Baseline again = read_baseline(written);
  require(baseline_text(again) == written, "a baseline survives being written and read");
  for (const auto& partner : pair_levels(baseline.records, again.records))
    require(partner.has_value(), "every level is known again");
}
