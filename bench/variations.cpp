#include <algorithm>

#include "gridproof/app/vary.hpp"
#include "solving.hpp"

namespace gridproof::bench {
namespace {

/// The par that a hill-climbing script round `solve` reached from level 1 in 8 s.
const std::map<std::string, int> kScriptPars{
    {"byyourside", 126}, {"cakemonsters", 45}, {"collapse", 108},
    {"icecrates", 12},   {"kettle", 10},       {"heroes_of_sokoban", 12},
    {"limerick", 64},    {"mazezam", 29},      {"push pull", 163}};

void time_climb(benchmark::State& state, const std::filesystem::path& file, int script_par) {
  const app::Document game = app::open_document("game", decode_text(source_of(text_of(file))));
  std::vector<int> pars;
  double candidates = 0;
  double seconds = 0;
  for (VariationRequest request; state.KeepRunning(); ++request.seed) {
    const Variations found = app::vary(game, 0, request, {.time = Seconds(8), .threads = 2});
    check(!found.levels.empty(), "there is no variation");
    state.SetIterationTime(found.elapsed.count());
    pars.push_back(found.levels.front().par);
    candidates += static_cast<double>(found.candidates);
    seconds += found.elapsed.count();
  }
  std::ranges::sort(pars);
  state.counters["least_par"] = pars.front();
  state.counters["median_par"] = pars[pars.size() / 2];
  state.counters["most_par"] = pars.back();
  state.counters["candidates_a_second"] = candidates / seconds;
  check(pars[pars.size() / 2] >= script_par,
        "the median par is " + std::to_string(pars[pars.size() / 2]) + ", less than the script's");
}

/// Proves the same single edits of a level with the shared fitting, and with a fitting for each.
void time_fitting(benchmark::State& state, const std::filesystem::path& file) {
  const app::Document game = app::open_document("game", decode_text(source_of(text_of(file))));
  Budget budget;
  const Origin origin = game.level(0).variable().origin({}, game.text, budget);
  const Limits limits{.work = 3000, .only_proves = true};
  Random random(0);
  const DraftPtr level = origin.factory.first_draft(random);
  std::vector<DraftPtr> drafts;
  while (drafts.size() < 500) {
    if (DraftPtr draft = level->edited(random)) drafts.push_back(std::move(draft));
  }
  const auto solve = [&](const Draft& draft) {
    draft.level({})->solve({limits, Solver::tuned, {}});
  };
  while (state.KeepRunning()) {
    const double own = seconds_for([&] {
      for (const DraftPtr& draft : drafts) solve(*draft);
    });
    const double shared = seconds_for([&] {
      for (const DraftPtr& draft : drafts) {
        if (!draft->prove_quickly(limits)) solve(*draft);
      }
    });
    state.SetIterationTime(shared);
    state.counters["times_as_fast"] = own / shared;
  }
}

}  // namespace

void add_variation_benchmarks(Suite& suite) {
  const auto corpus = outside_data("puzzlescript/corpus");
  if (!corpus) return;
  for (const auto& [name, par] : kScriptPars) {
    const std::filesystem::path file = *corpus / (name + ".txt");
    suite.add("vary/climb/" + name, 3,
              [=, least = par](auto& state) { time_climb(state, file, least); });
    suite.add("vary/fitting/" + name, 1, [=](auto& state) { time_fitting(state, file); });
  }
}

}  // namespace gridproof::bench
