#include "app/file/SaveDialog.h"

#include "app/common/files/DiskFile.h"
#include "app/common/files/RecentFiles.h"
#include "app/common/text/ErrorText.h"
#include "app/document/Document.h"
#include "app/ui/dialogs/Messages.h"
#include "core/project/file/ProjectName.h"

#include <QRegularExpression>

namespace chromalife {

FilePath suggestedStem(const Document& document) {
    static const QRegularExpression unfit{QStringLiteral(R"([/\\:*?"<>|\p{C}]|^\.)")};
    constexpr int longestName = 60;
    return withoutExtension(document.filePath().isEmpty()
                                ? FilePath{recentFolder()} / document.title().left(longestName).replace(unfit, "-")
                                : document.filePath());
}

FilePath pathOfKind(const FilePath& stem, FileKind kind) {
    return FilePath::fromBytes(stem.bytes() + '.' +
                               std::string{kind ? infoOf(*kind).extensions.front() : projectExtension});
}

SaveDialog::SaveDialog(const QString& title, FilePath suggested, std::vector<FileKind> kinds, QWidget* parent)
    : QFileDialog(parent, title, suggested.folder().text()), m_suggested(std::move(suggested)),
      m_kinds(std::move(kinds)) {
    QStringList filters;
    for (const FileKind& kind : m_kinds) {
        filters.push_back(
            kind ? fileFilter(formatName(*kind), {&infoOf(*kind), 1})
                 : fileFilter(tr("Chromalife project"), {}, {pathOfKind(QStringLiteral("*"), kind).text()}));
    }
    setAcceptMode(AcceptSave);
    // The desktop's own question may default to Replace, and knows nothing of the extension that is added here.
    setOption(DontConfirmOverwrite);
    setNameFilters(filters);
    selectFile(m_suggested.name().text());
}

std::optional<SaveTarget> SaveDialog::choose() {
    return exec() == Accepted ? std::optional{target()} : std::nullopt;
}

FilePath SaveDialog::typedPath() const {
    // The dialog could show a name that is not UTF-8 only with stand-ins.
    const FilePath typed = selectedFiles().front();
    const FilePath stem = withoutExtension(m_suggested);
    const std::string shownStem = FilePath{stem.text()}.bytes();
    return typed.bytes().starts_with(shownStem)
               ? FilePath::fromBytes(stem.bytes() + typed.bytes().substr(shownStem.size()))
               : typed;
}

SaveTarget SaveDialog::target() const {
    const FileKind chosen = m_kinds.at(std::max<qsizetype>(0, nameFilters().indexOf(selectedNameFilter())));
    const FilePath typed = typedPath();
    if (isProjectName(typed.bytes())) {
        return {canonicalPath(typed), std::nullopt};
    }
    const std::optional<chromalife::FileType> byName = fileTypeOf(typed.bytes(), chosen);
    if (!byName || !infoOf(byName->format).canWrite) {
        return {canonicalPath(pathOfKind(withoutExtension(typed), chosen)),
                chosen ? std::optional{chromalife::FileType{*chosen}} : std::nullopt};
    }
    const auto sharesExtension = [&](FileKind kind) { return fileTypeOf(typed.bytes(), kind)->format == kind; };
    const auto listed = std::ranges::find_if(m_kinds, sharesExtension);
    return {canonicalPath(typed),
            byName->format == chosen || listed == m_kinds.end() ? byName : fileTypeOf(typed.bytes(), *listed)};
}

bool mayReplace(const FilePath& path, QWidget* parent) {
    return !fileExists(path) || ask(parent, SaveDialog::tr("%1 exists already. Replace it?").arg(shownName(path)),
                                    {{SaveDialog::tr("&Replace"), QMessageBox::DestructiveRole}});
}

} // namespace chromalife
