#include "core/project/file/ProjectFile.h"
#include "core/base/Guarded.h"

#include "core/formats/pictures/Png.h"
#include "core/project/file/ProjectIndex.h"
#include "core/project/file/ProjectLayout.h"
#include "core/render/Renderer.h"

#include <ostream>

namespace chromalife {
namespace {

Result<std::string> thumbnailOf(const World& world) {
    constexpr PixelSize size{256, 256};
    constexpr double margin = 8;
    constexpr double largestCell = 32;
    const Rect cells = world.board.isEmpty() ? Rect{0, 0, 0, 0} : world.board.bounds();
    Camera camera = Camera::fitting(world.grid.area(cells), size, margin);
    camera.scale = std::min(camera.scale, largestCell);
    const Picture picture = rendered(world.board, camera, Style{}.showing(world.rule, world.board), world.grid.area());
    return pngBytes(picture.pixels, size.width, size.height);
}

Result<std::string> projectArchive(const SavedProject& saved, const Job& job, Packing packing) {
    EntryWriter boards{job.stop};
    Result<std::string> index = projectIndexText(saved, boards, job.part(0, 0.6));
    Result<std::string> thumbnail =
        index.and_then([&](const std::string& /*text*/) { return thumbnailOf(saved.state.shown); });
    if (!thumbnail) {
        return thumbnail;
    }
    const Bytes indexBytes = index->size();
    // Stored and first, the type's name lies at a fixed place, where the desktop looks for it.
    std::vector<ZipEntry> entries{
        {std::string{project_layout::mimeEntry}, std::string{project_layout::mimeType}, false}};
    entries.push_back({std::string{project_layout::indexEntry}, std::move(*index)});
    entries.push_back({std::string{project_layout::thumbnailEntry}, std::move(*thumbnail), false});
    std::ranges::move(boards.takeEntries(), std::back_inserter(entries));

    Bytes unpacked = 0;
    for (const ZipEntry& entry : entries) {
        unpacked += entry.content.size();
    }
    if (entries.size() > project_layout::mostEntries || unpacked > project_layout::mostUnpackedBytes ||
        indexBytes > project_layout::mostIndexBytes) {
        return failure(ErrorKind::ProjectTooLarge);
    }
    if (packing == Packing::Quick && unpacked <= limits::fileBytes / 4) {
        for (ZipEntry& entry : entries) {
            entry.isCompressed = false;
        }
    }
    Result<std::string> archive = zipped(entries, job.part(0.6, 1));
    return archive && archive->size() > limits::fileBytes ? failure(ErrorKind::ProjectTooLarge) : std::move(archive);
}

Result<EntryReader> entriesIn(std::string_view content, Bytes mostUnpacked, const Job& job) {
    Result<ZipReader> archive = ZipReader::open(content, {project_layout::mostEntries, mostUnpacked});
    if (archive) {
        return EntryReader{std::move(*archive), job};
    }
    switch (archive.error().kind) {
    case ErrorKind::OutOfMemory: return tl::unexpected{archive.error()};
    case ErrorKind::TooManyEntries: return failure(ErrorKind::ProjectTooLarge);
    default: return failure(ErrorKind::ProjectArchiveDamaged);
    }
}

Result<SavedProject> projectInArchive(std::string_view content, const Job& job) {
    // The index has a lower limit, so it has a reader of its own.
    return entriesIn(content, project_layout::mostIndexBytes, job)
        .and_then([](EntryReader entries) { return entries.text(std::string{project_layout::indexEntry}); })
        .and_then([&](const std::string& index) {
            return entriesIn(content, project_layout::mostUnpackedBytes, job).and_then([&](EntryReader entries) {
                return readProjectIndex(index, entries);
            });
        });
}

} // namespace

bool isProjectFile(std::string_view content) {
    // The second test finds a project that another program has unpacked and packed again in its own order.
    constexpr std::size_t firstEntryEnd = 128;
    if (!isZip(content)) {
        return false;
    }
    if (content.substr(0, firstEntryEnd).find(project_layout::mimeType) != std::string_view::npos) {
        return true;
    }
    const Result<ZipReader> archive = ZipReader::open(content, {project_layout::mostEntries, 0});
    return archive && archive->contains(project_layout::indexEntry);
}

Result<SavedProject> readProject(std::string_view content, const Job& job) {
    return guarded(job, [&] { return projectInArchive(content, job); });
}

Result<void> writeProject(std::ostream& out, const SavedProject& saved, const Job& job, Packing packing) {
    const auto archiveOf = [&](const SavedProject& content) {
        return guarded(job, [&] { return projectArchive(content, job, packing); });
    };
    Result<std::string> archive = archiveOf(saved);
    const Project& project = saved.state.project;
    if (!archive && !job.isCanceled() && saved.state.shown.generation != project.timeline().firstGeneration()) {
        // A board that has grown too large to write must not take the edits with it.
        archive = archiveOf({{project, project.timeline().start(), {}}, saved.view});
    }
    return archive.and_then([&](const std::string& bytes) {
        return out.write(bytes.data(), std::ssize(bytes)) ? Result<void>{} : failure(ErrorKind::CannotWrite);
    });
}

} // namespace chromalife
