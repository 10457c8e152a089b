#include "core/base/Ascii.h"
#include "core/formats/Descriptor.h"
#include "core/formats/Input.h"
#include "core/formats/Zip.h"
#include "core/formats/common/OwnTables.h"

// A zip archive as Golly's users share them: a pattern with its rule tables, and perhaps notes and scripts.
namespace chromalife {
namespace {

std::string_view baseNameOf(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

/// Of an entry being the pattern, from the highest.
enum class Likelihood { ByExtension, WithoutExtension, TextOrTable, Picture, None };

Likelihood likelihoodOf(std::string_view path) {
    const std::string_view name = baseNameOf(path);
    // macOS adds a twin of each file, whose name starts with "._".
    if (name.empty() || name.starts_with('.') || ascii::startsWith(name, "readme") ||
        ascii::startsWith(name, "license")) {
        return Likelihood::None;
    }
    const std::optional<FileType> type = fileTypeOf(name);
    if (!type) {
        return name.find('.') == std::string_view::npos ? Likelihood::WithoutExtension : Likelihood::None;
    }
    if (const Medium medium = descriptorOf(type->format).medium; medium != Medium::Text) {
        return medium == Medium::Picture ? Likelihood::Picture : Likelihood::None;
    }
    return type->format == Format::Digits || type->format == Format::Csv || type->format == Format::Json
               ? Likelihood::TextOrTable
               : Likelihood::ByExtension;
}

class ArchiveReader {
public:
    ArchiveReader(const Source& source, ZipReader archive) : m_source(&source), m_archive(std::move(archive)) {}

    Result<Reading> read() {
        if (m_archive.contains("[Content_Types].xml") || m_archive.contains("META-INF/manifest.xml")) {
            return failure(ErrorKind::ForeignFile, 0, "Office");
        }
        if (m_archive.contains("mimetype")) {
            return failure(ErrorKind::NoPatternInArchive); // Such as a project, whose boards are only its parts.
        }
        for (const Likelihood likelihood :
             {Likelihood::ByExtension, Likelihood::WithoutExtension, Likelihood::TextOrTable}) {
            if (std::optional<Result<Reading>> reading = readFirst(likelihood)) {
                return std::move(*reading);
            }
        }
        // Beside other files, a picture is more likely a screenshot.
        const bool isAlone = std::ranges::count_if(m_archive.names(), [](std::string_view path) {
                                 return !baseNameOf(path).empty() && !baseNameOf(path).starts_with('.');
                             }) == 1;
        return (isAlone ? readFirst(Likelihood::Picture) : std::nullopt)
            .value_or(failure(ErrorKind::NoPatternInArchive));
    }

private:
    /// Empty if none of these entries is a pattern. Those without a pattern's extension may be anything.
    std::optional<Result<Reading>> readFirst(Likelihood likelihood) {
        constexpr std::size_t mostTries = 20;
        std::vector<std::string> paths = m_archive.names();
        std::erase_if(paths, [&](std::string_view path) { return likelihoodOf(path) != likelihood; });
        for (std::size_t index = 0; index < std::min(paths.size(), mostTries); ++index) {
            Result<Reading> reading = readEntry(paths[index]);
            if (reading && index + 1 < paths.size() && likelihood != Likelihood::TextOrTable) {
                std::erase_if(reading->warnings,
                              [](const Warning& each) { return each.kind == WarningKind::MorePatterns; });
                reading->warnings.push_back({WarningKind::MorePatterns});
            }
            const bool isNoPattern = !reading && (reading.error().kind == ErrorKind::UnknownFormat ||
                                                  reading.error().kind == ErrorKind::EmptyFile);
            if (!isNoPattern || likelihood == Likelihood::ByExtension) {
                return reading;
            }
        }
        return std::nullopt;
    }

    Result<Reading> readEntry(const std::string& path) {
        ReadOptions options = m_source->options;
        options.findTable = [&](std::string_view name) {
            std::vector<std::string> tables = tablesNamed(name);
            std::ranges::move(preferring({}, m_source->options.findTable)(name), std::back_inserter(tables));
            return tables;
        };
        Result<Reading> reading = m_archive.read(path, m_source->job).and_then([&](const std::string& content) {
            return readArchived(content, options, m_source->job);
        });
        return m_damage ? tl::unexpected{*m_damage} : std::move(reading);
    }

    /// Older archives have a bare table or tree.
    std::vector<std::string> tablesNamed(std::string_view name) {
        std::vector<std::string> tables;
        for (const auto& [extension, section] : {std::pair{".rule", ""}, {".table", "@TABLE"}, {".tree", "@TREE"}}) {
            const std::string wanted = ascii::lowered(name) + extension;
            const auto path = std::ranges::find(m_archive.names(), wanted,
                                                [](std::string_view each) { return ascii::lowered(baseNameOf(each)); });
            if (path == m_archive.names().end()) {
                continue;
            }
            const std::string heading = *section == '\0' ? "" : "@RULE " + std::string{name} + '\n' + section + '\n';
            if (const Result<std::string> text = m_archive.read(*path, {m_source->job.stop, {}})) {
                tables.push_back(heading + *text);
            } else {
                m_damage = text.error();
            }
        }
        return tables;
    }

    const Source* m_source;
    ZipReader m_archive;
    std::optional<Error> m_damage; ///< Met in a table, for which no other may stand in.
};

Result<Reading> readArchive(const Source& source) {
    Result<Reading> reading = ZipReader::open(source.content).and_then([&](ZipReader archive) {
        return ArchiveReader{source, std::move(archive)}.read();
    });
    if (reading) {
        reading->format = Format::Archive;
    }
    return reading;
}

} // namespace

FormatDescriptor describe(FormatTag<Format::Archive> /*tag*/) {
    return {.key = "zip",
            .name = translatable("Formats", "Zip archive"),
            .extensions = {"zip"},
            .medium = Medium::Archive,
            .recognize = [](const Sample& sample) { return matchIf(isZip(sample.content), Clue::Signature); },
            .read = readArchive};
}

} // namespace chromalife
