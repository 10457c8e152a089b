#include "app/cli/Files.h"

#include "app/cli/Console.h"
#include "app/common/files/AtomicWrite.h"
#include "app/common/files/PatternFile.h"
#include "app/common/text/ErrorText.h"

#include <QFileInfo>

#include <iostream>

namespace chromalife::cli {
namespace {

bool isStandardStream(const QString& path) {
    return path == u'-';
}

Result<FileType> outputType(const QString& path) {
    return isStandardStream(path) ? FileType{Format::Rle} : typeToSave(path);
}

Result<Reading> load(const QString& path) {
    const Progress progress{Command::tr("Reading")};
    return isStandardStream(path) ? readPattern(std::cin, {}, progress.job()) : loadPattern(path, {}, progress.job());
}

Result<void> save(const QString& path, const Pattern& pattern, FileType type) {
    const Progress progress{Command::tr("Writing")};
    return writeFileOrStandardOutput(
        path, [&](std::ostream& out) { return writePattern(out, pattern, type, progress.job()); });
}

} // namespace

QString inputName(const QString& path) {
    return isStandardStream(path) ? Command::tr("standard input") : path;
}

bool isSameFile(const QString& path, const QString& other) {
    const auto isFile = [](const QString& name) {
        return !name.isEmpty() && !isStandardStream(name) && !isDeviceOrPipe(name);
    };
    const auto resolved = [](const QFileInfo& file) {
        return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    };
    return isFile(path) && isFile(other) && resolved(QFileInfo{path}) == resolved(QFileInfo{other});
}

std::optional<Pattern> readInput(const QString& path, QStringList& warnings) {
    Result<Reading> reading = load(path);
    if (!reading) {
        fail(reading.error(), inputName(path));
        return std::nullopt;
    }
    for (const Warning& warning : reading->warnings) {
        warn(warningText(warning, inputName(path)), warnings);
    }
    return std::move(reading->pattern);
}

std::optional<Pattern> readInput(const QString& path) {
    QStringList warnings;
    return readInput(path, warnings);
}

Argument outputFile(QString& target) {
    return {"-o,--output", "OUT", Command::tr("Write the board in the format of this extension, or as RLE for -"),
            [&target](const std::string& value) {
                target = QString::fromStdString(value);
                const Result<FileType> type = outputType(target);
                return type ? std::optional<QString>{} : errorText(type.error(), target);
            }};
}

bool writeOutput(const QString& path, const Pattern& pattern, QStringList& warnings) {
    const Result<void> written = outputType(path).and_then([&](FileType type) {
        for (const Loss loss : lossesOf(pattern, type.format)) {
            warn(Command::tr("%1: %2").arg(path, lossText(loss)), warnings);
        }
        return save(path, pattern, type);
    });
    if (!written) {
        fail(written.error(), isStandardStream(path) ? Command::tr("standard output") : path);
    }
    return written.has_value();
}

bool checkWritable(const QString& path) {
    if (isStandardStream(path) || isDeviceOrPipe(path)) {
        return true;
    }
    const Error error =
        writeAtomically(path, [](std::ostream& /*unused*/) { return failure(ErrorKind::Canceled); }).error();
    if (error.kind != ErrorKind::Canceled) {
        fail(error, path);
    }
    return error.kind == ErrorKind::Canceled;
}

Result<void> writeFileOrStandardOutput(const QString& path, const std::function<Result<void>(std::ostream&)>& write) {
    return isStandardStream(path) ? write(std::cout) : writeAtomically(path, write);
}

void warn(const QString& text, QStringList& warnings) {
    complain(Command::tr("warning: %1").arg(text));
    warnings << text;
}

} // namespace chromalife::cli
