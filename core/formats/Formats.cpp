#include "core/formats/Formats.h"

#include "core/base/Ascii.h"
#include "core/formats/Descriptor.h"

#include <utility>

namespace chromalife {
namespace {

constexpr std::size_t formatCount = static_cast<std::size_t>(Format::Count);

template <std::size_t... Number>
std::vector<FormatDescriptor> describeAll(std::index_sequence<Number...> /*numbers*/) {
    return {describe(FormatTag<static_cast<Format>(Number)>{})...};
}

} // namespace

const FormatDescriptor& descriptorOf(Format format) {
    static const std::vector<FormatDescriptor> all = describeAll(std::make_index_sequence<formatCount>{});
    return all[static_cast<std::size_t>(format)];
}

std::span<const FormatInfo> formats() {
    static const std::vector<FormatInfo> table = [] {
        std::vector<FormatInfo> rows;
        while (rows.size() < formatCount) {
            const auto format = static_cast<Format>(rows.size());
            const FormatDescriptor& each = descriptorOf(format);
            rows.push_back(
                {format, each.extensions, each.write != nullptr, each.medium == Medium::Picture, each.key, each.name});
        }
        return rows;
    }();
    return table;
}

const FormatInfo& infoOf(Format format) {
    return formats()[static_cast<std::size_t>(format)];
}

std::optional<Format> formatWithKey(std::string_view key) {
    const auto info = std::ranges::find(formats(), key, &FormatInfo::key);
    return info == formats().end() ? std::nullopt : std::optional{info->format};
}

std::optional<FileType> fileTypeOf(std::string_view fileName, std::optional<Format> preferred) {
    std::string name = ascii::lowered(fileName);
    const bool isPacked = name.ends_with(".gz");
    name.resize(name.size() - (isPacked ? 3 : 0));
    std::optional<FileType> type;
    for (const FormatInfo& info : formats()) {
        for (const std::string_view extension : info.extensions) {
            if (name.ends_with('.' + std::string{extension}) && (!type || info.format == preferred)) {
                type = {info.format, isPacked ? Compression::Gzip : Compression::None};
            }
        }
    }
    return type;
}

} // namespace chromalife
