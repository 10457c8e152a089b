#include "app/cli/Input.h"

#include "app/cli/Console.h"
#include "app/cli/MappedFile.h"
#include "app/cli/MemoryLimit.h"
#include "app/cli/Output.h"
#include "app/common/files/RuleFolders.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/Numbers.h"
#include "core/base/Guarded.h"

#include <iostream>

namespace chromalife::cli {
namespace {

Result<OpenedFile> openInput(const FilePath& path, const ReadOptions& how) {
    const Progress progress{Command::tr("Reading")};
    return isStandardStream(path) ? openStream(std::cin, how, progress.job()) : openFile(path, how, progress.job());
}

/// Empty if the budget is too small.
std::optional<Result<OpenedFile>> openInputWithin(Bytes budget, const FilePath& path, const ReadOptions& how) {
    const MappedFile file{isStandardStream(path) ? FilePath{} : path};
    const MemoryLimit limit{budget};
    Result<OpenedFile> opened = guarded({}, [&] {
        return file.content().empty() ? openInput(path, how)
                                      : openContent(file.content(), path, how, Progress{Command::tr("Reading")}.job());
    });
    // A reader may have taken the lack of memory for damage, and gone on without a part of the file.
    return limit.wasReached() ? std::nullopt : std::optional{std::move(opened)};
}

} // namespace

QString Input::name() const {
    return isStandardStream(path) ? Command::tr("standard input") : path.text();
}

bool Input::isReplacedBy(const FilePath& other) const {
    return isSameFile(isStandardStream(path) ? FilePath::fromBytes("/dev/stdin") : path, other);
}

QString warningTextWithAdvice(const Warning& warning, const QString& fileName) {
    QString text = warningText(warning, fileName);
    switch (warning.kind) {
    case WarningKind::LiveSymbolGuessed: return Command::tr("%1 Add --invert to take the other.").arg(text);
    case WarningKind::CoordinateOrderGuessed: return Command::tr("%1 Add --swap-xy to read them so.").arg(text);
    case WarningKind::LightBackground: return Command::tr("%1 Add --dead white to make it dead.").arg(text);
    default: return text;
    }
}

tl::expected<Input, ExitStatus> readInput(const FilePath& path, const BoardOptions& options,
                                          std::optional<Bytes> budget) {
    ReadOptions how = options.reading;
    how.findTable = tablesFor(isStandardStream(path) ? FilePath{} : path, options.ruleFolders);
    const auto rule = options.chosenRule(how.findTable);
    if (!rule) {
        return tl::unexpected{rule.error()};
    }
    Input input{path};
    std::optional<Result<OpenedFile>> opened = budget ? openInputWithin(*budget, path, how) : openInput(path, how);
    if (!opened) {
        complain(Command::tr("%1: Reading it takes more memory than --memory allows.").arg(input.name()));
        return tl::unexpected{ExitStatus::Failed};
    }
    if (!*opened) {
        return tl::unexpected{fail(opened->error(), input.name())};
    }
    input.file = std::move(**opened);
    for (const Warning& warning : input.file.warnings) {
        warn(warningTextWithAdvice(warning, input.name()), input.warnings);
    }
    const qsizetype warningsOfFile = input.warnings.size();
    input.state() = input.state().revised({.world = options.appliedTo(input.state().shown, *rule, input.warnings)});
    input.optionsLoseCells = input.warnings.size() > warningsOfFile;
    return input;
}

std::optional<Generation> generationAfter(const Input& input, Steps steps) {
    const Generation cursor = input.state().shown.generation;
    if (steps > Generation::last() - cursor) {
        complain(Command::tr("%1: That would go beyond the last generation, 2^62.").arg(input.name()));
        return std::nullopt;
    }
    return cursor + steps;
}

bool checkReached(const Input& input, AdvanceEnd end, Generation reached) {
    if (end == AdvanceEnd::OutOfMemory || end == AdvanceEnd::EdgeOfUniverse) {
        const QString cause =
            end == AdvanceEnd::OutOfMemory
                ? Command::tr("At generation %1 the board needs more memory than it may use.")
                : Command::tr("At generation %1 the cells reach the edge of the universe, 2^62 cells from the origin.");
        complain(Command::tr("%1: %2").arg(input.name(), cause.arg(localized(reached))));
        return false;
    }
    return true;
}

} // namespace chromalife::cli
