#include "core/base/Base64.h"

#include <modp_b64.h>

namespace chromalife {

std::string toBase64(std::string_view bytes) {
    std::string text = modp::b64_encode(bytes.data(), bytes.size());
    text.resize(text.find_last_not_of('=') + 1);
    return text;
}

std::optional<std::string> fromBase64(std::string_view digits) {
    // The library wants the last group padded, and megabytes are not copied for that.
    const std::string_view whole = digits.substr(0, digits.size() / 4 * 4);
    const std::string last = std::string{digits.substr(whole.size())}.append(-digits.size() % 4, '=');
    std::string bytes = modp::b64_decode(whole.data(), whole.size());
    bytes += modp::b64_decode(last);
    return bytes.size() == digits.size() * 3 / 4 ? std::optional{std::move(bytes)} : std::nullopt;
}

} // namespace chromalife
