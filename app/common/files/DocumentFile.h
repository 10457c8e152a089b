#pragma once

#include "app/common/files/FilePath.h"
#include "core/formats/Formats.h"
#include "core/project/file/ProjectFile.h"

// Files that may hold a pattern or a project. These functions may run on any thread.
namespace chromalife {

struct OpenedFile {
    SavedProject content;
    std::optional<Format> format; ///< Empty for a project.
    std::vector<Warning> warnings;
    /// We could not write the file back as it was, as with a picture, a post or an archive, so it must stay as it is.
    bool isCopy = false;
    bool isLog = false; ///< As in Reading.
};

/// Goes by the content. Unless `options` say how, rule tables are found by tablesFor(path).
Result<OpenedFile> openFile(const FilePath& path, const ReadOptions& options = {}, const Job& job = {});
Result<OpenedFile> openStream(std::istream& in, const ReadOptions& options = {}, const Job& job = {});
/// `path` is where the content came from, if anywhere.
Result<OpenedFile> openContent(std::string_view content, const FilePath& path = {}, ReadOptions options = {},
                               const Job& job = {});

/// A failure leaves the file as it was.
Result<void> saveProject(const FilePath& path, const SavedProject& saved, const Job& job = {},
                         Packing packing = Packing::Small);

} // namespace chromalife
