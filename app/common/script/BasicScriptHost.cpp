#include "app/common/script/BasicScriptHost.h"

#include "app/common/files/AtomicWrite.h"
#include "app/common/files/DocumentFile.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/ScriptText.h"
#include "app/common/text/SolverText.h"

namespace chromalife {

Result<script::OpenedPattern> BasicScriptHost::openFile(const std::string& path, const TableFinder& findTable,
                                                        const Job& job) {
    return chromalife::openFile(FilePath::fromBytes(path), {.findTable = findTable}, job).map([&](OpenedFile file) {
        for (const Warning& warning : file.warnings) {
            warn(warningText(warning, QString::fromStdString(path)));
        }
        return script::OpenedPattern{std::move(file.content.state), file.format, file.isCopy ? "" : path};
    });
}

Result<void> BasicScriptHost::writeFile(const std::string& path,
                                        const std::function<Result<void>(std::ostream&)>& write) {
    return writeAtomically(FilePath::fromBytes(path), write);
}

std::string BasicScriptHost::textOf(const Error& error, const std::string& fileName) {
    return errorText(error, QString::fromStdString(fileName)).toStdString();
}

std::string BasicScriptHost::textOf(script::Obstacle obstacle) {
    return obstacleText(obstacle).toStdString();
}

std::string BasicScriptHost::textOf(solver::Refusal refusal) {
    return SolverText::ofRefusal(refusal).toStdString();
}

std::string BasicScriptHost::denialOf(const script::Request& request) {
    return denialText(request).toStdString();
}

} // namespace chromalife
