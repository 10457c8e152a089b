#include "app/common/files/DocumentFile.h"

#include "app/common/files/AtomicWrite.h"
#include "app/common/files/DiskFile.h"
#include "app/common/files/RuleFolders.h"
#include "core/formats/Input.h"
#include "core/project/file/ProjectName.h"

namespace chromalife {

Result<OpenedFile> openFile(const FilePath& path, ReadOptions options, const Job& job) {
    if (!options.findTable) {
        options.findTable = tablesFor(path);
    }
    return fileContent(path, job).and_then([&](const std::string& content) {
        Result<OpenedFile> opened = openContent(content, options, job);
        // Of a project that has lost its very start, only the name tells.
        const bool isBrokenProject = !opened && !job.isCanceled() && opened.error().kind != ErrorKind::OutOfMemory &&
                                     isProjectName(path.bytes()) && !isProjectFile(content) && !content.empty();
        return isBrokenProject ? Result<OpenedFile>{tl::unexpected{readProject(content).error()}} : opened;
    });
}

Result<OpenedFile> openStream(std::istream& in, ReadOptions options, const Job& job) {
    return contentOf(in, job).and_then(
        [&](const std::string& content) { return openContent(content, std::move(options), job); });
}

Result<OpenedFile> openContent(std::string_view content, ReadOptions options, const Job& job) {
    if (isProjectFile(content)) {
        return readProject(content, job).map([](SavedProject saved) { return OpenedFile{std::move(saved), {}, {}}; });
    }
    if (!options.findTable) {
        options.findTable = tablesFor();
    }
    return readPattern(content, options, job).map([](const Reading& reading) {
        return OpenedFile{{ProjectState::of(reading.pattern), {}}, reading.format, reading.warnings, reading.isLossy};
    });
}

Result<void> saveProject(const FilePath& path, const SavedProject& saved, const Job& job) {
    return writeAtomically(path, [&](std::ostream& out) { return writeProject(out, saved, job); });
}

} // namespace chromalife
