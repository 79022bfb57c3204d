#include "gridproof/api/request.hpp"

namespace gridproof::api {
namespace {

const Kind& contest_in(const Request& request) {
  const Kind* const kind = request.document().pack.kind;
  if (kind == nullptr || kind->contest == nullptr)
    throw Unsupported("the file is no input of a contest problem");
  return *kind;
}

}  // namespace

Json on_answer(const Request& request) {
  const Contest& contest = *contest_in(request).contest;
  Scanner input(source_of(request.document().text));
  return {{"text",
           written_by([&](TextWriter& out) { contest.answer({input, out, request.limits()}); })}};
}

Json on_judge(const Request& request) {
  const app::Document& document = request.document();
  const std::string output = request.fields.at("output");
  const Judgement judgement = judge(
      contest_in(request), {document.name, document.text, source_of(output), {}}, request.limits());
  return {{"ruling", word(judgement.ruling)}, {"reason", judgement.reason}};
}

}  // namespace gridproof::api
