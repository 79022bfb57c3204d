#pragma once

#include <array>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace gridproof::cli {

namespace exit_code {

inline constexpr int kOk = 0;
inline constexpr int kNo = 1;
inline constexpr int kBadInput = 2;
inline constexpr int kUndecided = 3;
/// A fault in gridproof itself (EX_SOFTWARE).
inline constexpr int kInternal = 70;

/// The code for two results together. Bad input is the worst, then a definite no, then undecided.
constexpr int worse(int a, int b) {
  for (const int code : {kBadInput, kNo, kUndecided}) {
    if (a == code || b == code) return code;
  }
  return kOk;
}

}  // namespace exit_code

/// A mistake on the command line, or a file that cannot be read or written.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A command's arguments, as plain data. Only `parser.cpp` knows the library that reads them.
struct Syntax {
  /// Takes one value; throws `UsageError` if it is no good.
  using Setter = std::function<void(const std::string&)>;

  struct Positional {
    const char* name;
    std::string help;
    Setter set;
    bool required = true;
    bool repeats = false;
    /// The values that a shell offers as completions. If there are none, it offers files.
    std::vector<std::string> choices = {};  // NOLINT(*-redundant-member-init): may be left out
  };
  struct Option {
    const char* name;
    const char* value_name;
    const char* help;
    Setter set;
    bool required = false;
    bool repeats = false;  ///< or else the last one counts
  };
  struct Flag {
    const char* name;
    const char* help;
    bool* is_set;
  };

  std::vector<Positional> positionals;
  std::vector<Option> options;
  std::vector<Flag> flags;
};

template <class Text>
Syntax::Setter store_in(Text& text) {
  return [&text](const std::string& value) { text = value; };
}

inline Syntax::Setter append_to(std::vector<std::string>& list) {
  return [&list](const std::string& value) { list.push_back(value); };
}

class Command {
 public:
  Command() = default;
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;
  virtual ~Command() = default;

  virtual void declare(Syntax& syntax) = 0;

  /// For a command that other programs call in their own way: turns their arguments into ones that
  /// fit its syntax.
  virtual void translate(const Syntax& /*syntax*/, std::vector<std::string>& /*arguments*/) {}

  /// Returns the exit code.
  virtual int run() = 0;
};

struct CommandEntry {
  std::string_view name;
  std::string_view summary;
  /// The end of `--help`: examples and exit codes.
  std::string_view details;
  std::unique_ptr<Command> (*make)();
  int usage_exit_code = exit_code::kBadInput;
};

template <class C>
std::unique_ptr<Command> make_command() {
  return std::make_unique<C>();
}

extern const CommandEntry kSolve;
extern const CommandEntry kReplay;
extern const CommandEntry kPlay;
extern const CommandEntry kConvert;
extern const CommandEntry kAnalyse;
extern const CommandEntry kCheck;
extern const CommandEntry kGenerate;
extern const CommandEntry kVary;
extern const CommandEntry kAnswer;
extern const CommandEntry kJudge;
extern const CommandEntry kStress;

inline constexpr std::array kCommands{&kSolve,    &kReplay, &kPlay,   &kConvert, &kAnalyse, &kCheck,
                                      &kGenerate, &kVary,   &kAnswer, &kJudge,   &kStress};

/// A command and its syntax, which points into it.
struct Invocation {
  std::unique_ptr<Command> command;
  Syntax syntax;

  explicit Invocation(const CommandEntry& entry) : command(entry.make()) {
    command->declare(syntax);
  }
};

/// Hands `arguments`, as typed, to the setters of `syntax`, or throws `UsageError`.
/// Returns false if they asked for help, which has then been printed.
bool parse(const CommandEntry& entry, const Syntax& syntax, std::vector<std::string> arguments);

}  // namespace gridproof::cli
