// What fmt 9's headers leave to its library.
#ifndef FMT_HEADER_ONLY
#include <fmt/format-inl.h>

#include <locale>

namespace detail = fmt::detail;

template detail::dragonbox::decimal_fp<float> detail::dragonbox::to_decimal(float) noexcept;
template detail::dragonbox::decimal_fp<double> detail::dragonbox::to_decimal(double) noexcept;
template std::locale detail::locale_ref::get<std::locale>() const;
template detail::thousands_sep_result<char> detail::thousands_sep_impl<char>(detail::locale_ref);
template char detail::decimal_point_impl<char>(detail::locale_ref);
template void detail::buffer<char>::append(const char*, const char*);
template void detail::vformat_to(detail::buffer<char>&, fmt::string_view, fmt::format_args,
                                 detail::locale_ref);
#endif
