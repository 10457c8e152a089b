#include "core/formats/Zip.h"

#include <zip.h>

#include <utility>

namespace chromalife {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

tl::unexpected<Error> zipFailure(zip_error_t* error) {
    return zip_error_code_zip(error) == ZIP_ER_MEMORY ? failure(ErrorKind::OutOfMemory)
                                                      : failure(ErrorKind::BadArchive, 0, zip_error_strerror(error));
}

ZipSource zipSourceOf(std::string_view bytes) {
    ZipSource source{zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
    if (!source) {
        throw std::bad_alloc{};
    }
    return source;
}

/// The archive holds a reference of its own to the source.
Result<zip_t*> openArchive(const ZipSource& source, int flags) {
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> cleanup{&error, zip_error_fini};
    zip_t* archive = zip_open_from_source(source.get(), flags, &error);
    if (!archive) {
        return zipFailure(&error);
    }
    zip_source_keep(source.get());
    return archive;
}

bool addZipEntry(zip_t* archive, const ZipEntry& entry) {
    constexpr zip_uint32_t quickLevel = 1;
    constexpr zip_uint16_t firstDosDate = 1 << 5 | 1; // 1 January 1980.
    const ZipSource source = zipSourceOf(entry.content);
    const zip_int64_t index = zip_file_add(archive, entry.name.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
    if (index < 0) {
        return false;
    }
    zip_source_keep(source.get());
    return zip_set_file_compression(archive, index, entry.isCompressed ? ZIP_CM_DEFLATE : ZIP_CM_STORE, quickLevel) ==
               0 &&
           zip_file_set_dostime(archive, index, 0, firstDosDate, 0) == 0;
}

} // namespace

bool isZip(std::string_view content) {
    return content.starts_with("PK\3\4") || content.starts_with("PK\5\6");
}

Result<std::string> zipped(std::span<const ZipEntry> entries, const Job& job) {
    const ZipSource target = zipSourceOf({});
    const Result<zip_t*> opened = openArchive(target, ZIP_TRUNCATE);
    if (!opened) {
        return tl::unexpected{opened.error()};
    }
    Job observer = job;
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive{*opened, zip_discard};
    zip_register_progress_callback_with_state(
        *opened, 0.01, [](zip_t*, double done, void* state) { static_cast<Job*>(state)->report(done); }, nullptr,
        &observer);
    zip_register_cancel_callback_with_state(
        *opened, [](zip_t*, void* state) { return static_cast<Job*>(state)->isCanceled() ? 1 : 0; }, nullptr,
        &observer);
    if (!std::ranges::all_of(entries, [&](const ZipEntry& entry) { return addZipEntry(*opened, entry); }) ||
        zip_close(*opened) != 0) {
        return job.isCanceled() ? failure(ErrorKind::Canceled) : zipFailure(zip_get_error(*opened));
    }
    std::ignore = archive.release(); // Closing has freed it.
    zip_stat_t facts;
    if (zip_source_stat(target.get(), &facts) != 0 || zip_source_open(target.get()) != 0) {
        return zipFailure(zip_source_error(target.get()));
    }
    std::string bytes(facts.size, '\0');
    const bool isWhole = zip_source_read(target.get(), bytes.data(), bytes.size()) == std::ssize(bytes);
    zip_source_close(target.get());
    return isWhole ? Result<std::string>{std::move(bytes)} : zipFailure(zip_source_error(target.get()));
}

Result<ZipReader> ZipReader::open(std::string_view content, const ZipLimits& most) {
    return openArchive(zipSourceOf(content), ZIP_RDONLY).and_then([&](zip_t* archive) -> Result<ZipReader> {
        ZipReader reader;
        reader.m_archive = {archive, zip_discard};
        reader.m_bytesLeft = most.unpacked;
        const auto count = static_cast<std::size_t>(zip_get_num_entries(archive, 0));
        if (count > most.entries) {
            return failure(ErrorKind::TooManyEntries, 0, std::to_string(most.entries));
        }
        for (std::size_t index = 0; index < count; ++index) {
            const char* name = zip_get_name(archive, index, 0);
            reader.m_names.emplace_back(name ? name : "");
        }
        return reader;
    });
}

bool ZipReader::contains(std::string_view name) const {
    return zip_name_locate(m_archive.get(), std::string{name}.c_str(), 0) >= 0;
}

Result<std::string> ZipReader::read(std::string_view name, const Job& job) {
    const std::string key{name};
    zip_stat_t facts;
    if (zip_stat(m_archive.get(), key.c_str(), 0, &facts) != 0) {
        return zipFailure(zip_get_error(m_archive.get()));
    }
    if (facts.size > m_bytesLeft) {
        return failure(ErrorKind::FileTooLarge);
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file{zip_fopen_index(m_archive.get(), facts.index, 0),
                                                                  zip_fclose};
    if (!file) {
        return zipFailure(zip_get_error(m_archive.get()));
    }
    // The stated size may be a lie, and the checksum is tested only by reading past the end.
    const std::size_t step = std::min<std::size_t>(facts.size + 1, 1 << 20);
    std::string content;
    while (!job.isCanceled()) {
        const std::size_t size = content.size();
        content.resize(size + step);
        const zip_int64_t count = zip_fread(file.get(), &content[size], step);
        if (count < 0) {
            return zipFailure(zip_file_get_error(file.get()));
        }
        content.resize(size + count);
        if (count == 0) {
            return content;
        }
        if (std::cmp_greater(count, m_bytesLeft)) {
            return failure(ErrorKind::FileTooLarge);
        }
        m_bytesLeft -= count;
    }
    return failure(ErrorKind::Canceled);
}

} // namespace chromalife
