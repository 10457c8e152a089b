#include "core/base/Base64.h"

#include <modp_b64.h>

namespace chromalife {

std::string toBase64(std::string_view bytes) {
    std::string text = modp::b64_encode(bytes.data(), bytes.size());
    text.resize(text.find_last_not_of('=') + 1);
    return text;
}

std::optional<std::string> fromBase64(std::string_view digits) {
    std::string text;
    text.reserve(digits.size() + 3);
    text = digits;
    const std::size_t length = text.size() * 3 / 4;
    text.append(-text.size() % 4, '=');
    std::string bytes = modp::b64_decode(text.data(), text.size());
    return bytes.size() == length ? std::optional{std::move(bytes)} : std::nullopt;
}

} // namespace chromalife
