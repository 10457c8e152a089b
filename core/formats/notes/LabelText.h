#pragma once

#include <string>
#include <string_view>

// A label's text between the quotes of a LifeViewer script. LifeViewer has no escapes but \n and ##, so whatever could
// end the quotes, the script or a forum's code block is marked with U+2060, which is invisible there.
namespace chromalife {

/// Long text is divided into lines.
std::string quotedLabelText(std::string_view text);
/// `quoted` is what stands between the quotes, which may be several lines.
std::string unquotedLabelText(std::string_view quoted);

} // namespace chromalife
