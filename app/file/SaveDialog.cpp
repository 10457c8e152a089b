#include "app/file/SaveDialog.h"

#include "app/common/files/DiskFile.h"
#include "app/common/text/ErrorText.h"
#include "app/ui/dialogs/Messages.h"

namespace chromalife {

QString withExtension(const QString& path, Format format) {
    const std::optional<FileType> type = fileTypeOf(path.toStdString(), format);
    if (type && type->format == format) {
        return path;
    }
    QString stem = path;
    if (type) {
        stem.chop(type->compression == Compression::Gzip ? 3 : 0);
        stem.truncate(stem.lastIndexOf('.'));
    }
    return stem + '.' + QString::fromLatin1(infoOf(format).extensions.front());
}

SaveDialog::SaveDialog(const QString& suggestedPath, Format format, QWidget* parent)
    : QFileDialog(parent, tr("Save As"), QFileInfo{suggestedPath}.absolutePath()) {
    QStringList filters;
    for (const FormatInfo& info : formats()) {
        if (info.canWrite) {
            m_formats.push_back(info.format);
            filters.push_back(fileFilter(formatName(info.format), {&info, 1}));
        }
    }
    setAcceptMode(AcceptSave);
    setNameFilters(filters);
    selectNameFilter(filters.at(std::ranges::find(m_formats, format) - m_formats.begin()));
    selectFile(QFileInfo{suggestedPath}.fileName());
}

int SaveDialog::exec() {
    while (QFileDialog::exec() == Accepted) {
        if (path() == selectedFiles().front() || !QFileInfo::exists(path()) ||
            ask(parentWidget(), tr("%1 exists already. Replace it?").arg(shownName(path())), {{tr("&Replace")}})) {
            return Accepted;
        }
    }
    return Rejected;
}

Format SaveDialog::chosenFormat() const {
    return m_formats.at(std::max<qsizetype>(0, nameFilters().indexOf(selectedNameFilter())));
}

QString SaveDialog::path() const {
    const QString typed = selectedFiles().front();
    const auto type = fileTypeOf(typed.toStdString());
    return type && infoOf(type->format).canWrite ? typed : withExtension(typed, chosenFormat());
}

FileType SaveDialog::fileType(std::optional<Format> own) const {
    const std::string name = path().toStdString();
    const chromalife::FileType type = fileTypeOf(name, chosenFormat()).value_or(chromalife::FileType{chosenFormat()});
    return type.format == chosenFormat() ? type : fileTypeOf(name, own).value_or(type);
}

} // namespace chromalife
