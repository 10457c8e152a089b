#include "app/common/files/DocumentFile.h"

#include "app/common/files/AtomicWrite.h"
#include "app/common/files/DiskFile.h"
#include "app/common/files/RuleFolders.h"
#include "core/formats/Input.h"
#include "core/project/file/ProjectName.h"

namespace chromalife {

Result<OpenedFile> openFile(const FilePath& path, const ReadOptions& options, const Job& job) {
    return fileContent(path, job).and_then(
        [&](const std::string& content) { return openContent(content, path, options, job); });
}

Result<OpenedFile> openStream(std::istream& in, const ReadOptions& options, const Job& job) {
    return contentOf(in, job).and_then(
        [&](const std::string& content) { return openContent(content, {}, options, job); });
}

Result<OpenedFile> openContent(std::string_view content, const FilePath& path, ReadOptions options, const Job& job) {
    const auto asProject = [&] {
        return readProject(content, job).map([](SavedProject saved) { return OpenedFile{std::move(saved), {}, {}}; });
    };
    if (isProjectFile(content)) {
        return asProject();
    }
    if (!options.findTable) {
        options.findTable = tablesFor(path);
    }
    const Result<Reading> reading = readPattern(content, options, job);
    // Of a project that has lost its very start, only the name tells.
    if (!reading && isProjectName(path.bytes()) && !content.empty()) {
        return asProject();
    }
    return reading.map([](const Reading& read) {
        return OpenedFile{{ProjectState::of(read.pattern), {}}, read.format, read.warnings, read.isLossy, read.isLog};
    });
}

Result<void> saveProject(const FilePath& path, const SavedProject& saved, const Job& job, Packing packing) {
    return writeAtomically(path, [&](std::ostream& out) { return writeProject(out, saved, job, packing); });
}

} // namespace chromalife
