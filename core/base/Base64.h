#pragma once

#include <optional>
#include <string>
#include <string_view>

// Without padding.
namespace chromalife {

std::string toBase64(std::string_view bytes);
/// Empty if a character is not of the alphabet.
std::optional<std::string> fromBase64(std::string_view digits);

} // namespace chromalife
