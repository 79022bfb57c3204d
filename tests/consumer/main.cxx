#include <gridproof/responder.hpp>
#include <iostream>

int main() {
  gridproof::api::Responder responder;
  std::cout << responder.respond(
      R"({"ask": "solve", "level": 1})",
      "format = 1\nkind = 'mayan'\n[[level]]\nmoves = 1\nboard = '1.11'");
}
