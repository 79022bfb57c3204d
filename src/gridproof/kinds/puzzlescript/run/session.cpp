#include "gridproof/kinds/puzzlescript/run/session.hpp"

#include <algorithm>

#include "gridproof/base/text.hpp"

namespace gridproof::puzzlescript {
namespace {

constexpr std::string_view kButtonLetters = "UDLRA";
constexpr std::array<std::string_view, 8> kButtonWords{"up",     "down", "left", "right",
                                                       "action", "tick", "undo", "restart"};

}  // namespace

std::string name_of(Button button) {
  const auto index = static_cast<std::size_t>(button);
  return std::string(button <= Button::action ? kButtonLetters.substr(index, 1)
                                              : kButtonWords[index]);
}

std::vector<Button> parse_buttons(std::string_view word) {
  for (std::size_t i = 0; i < kButtonWords.size(); ++i) {
    if (same_word(word, kButtonWords[i])) return {static_cast<Button>(i)};
  }
  std::vector<Button> buttons;
  for (const char letter : word) {
    const std::size_t index =
        std::min(kButtonLetters.find(letter), std::string_view("udlra").find(letter));
    if (index == std::string_view::npos) return {};
    buttons.push_back(static_cast<Button>(index));
  }
  return buttons;
}

Session::Session(const Program& program, const Machine::Options& options)
    : game_(program.game), machine_(program, options), ending_(machine_.start()) {
  machine_.on_undo_point = [this](std::span<const Word> objects) {
    history_.push_front({objects.begin(), objects.end()});
  };
}

void Session::save(Snapshot& snapshot) {
  const std::span<const Word> position = machine_.board().position();
  snapshot.position.assign(position.begin(), position.end());
  snapshot.history = history_;
  snapshot.ending = ending_;
}

void Session::load(const Snapshot& snapshot) {
  machine_.on_again = nullptr;
  machine_.board().load(snapshot.position);
  history_ = snapshot.history;
  ending_ = snapshot.ending;
}

void Session::press(Button button) {
  ending_ = Ending::unchanged;
  if (button == Button::undo) {
    if (game_.has_undo) undo();
  } else if (button == Button::restart) {
    if (!game_.has_restart) return;
    machine_.on_undo_point(machine_.board().objects());
    ending_ = machine_.restart();
  } else if (button != Button::action || game_.has_action) {
    ending_ = machine_.press(static_cast<Input>(button));
  }
}

/// Goes back to the latest board that differs from the current one.
void Session::undo() {
  while (!history_.empty() && std::ranges::equal(history_.front(), machine_.board().objects()))
    history_.pop_front();
  if (history_.empty()) return;
  machine_.board().load(history_.front());
  history_.pop_front();
}

}  // namespace gridproof::puzzlescript
