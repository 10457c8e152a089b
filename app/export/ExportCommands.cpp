#include "app/export/ExportCommands.h"

#include "app/common/files/DiskFile.h"
#include "app/common/files/RecentFiles.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/Numbers.h"
#include "app/export/ExportDialog.h"
#include "app/export/ExportSettings.h"
#include "app/export/LabelDrawing.h"
#include "app/ui/actions/ActionRegistry.h"
#include "app/ui/widgets/BoardImage.h"
#include "app/workspace/Workspace.h"
#include "core/export/FramePainter.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QRegularExpression>

namespace chromalife {
namespace {

/// Without an extension.
QString suggestedName(const Document& document) {
    if (document.filePath().isEmpty()) {
        static const QRegularExpression unfit{QStringLiteral(R"([/\\:*?"<>|\p{C}]+)")};
        return document.title().left(60).replace(unfit, QStringLiteral("-"));
    }
    return withoutExtension(document.filePath()).name().text();
}

Result<QImage> firstFrameOf(const Film& film, const ExportOptions& options) {
    ExportLayout layout = layoutOf(film, options);
    FramePainter painter{layout.camera, options.style, options.isTransparent, std::move(layout.labels)};
    QImage image{layout.camera.size.width, layout.camera.size.height,
                 options.isTransparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32};
    if (image.isNull()) {
        return failure(ErrorKind::OutOfMemory);
    }
    std::ranges::copy(painter.paint(film.keptFrames().front()).pixels, pixelsOf(image).begin());
    return image;
}

} // namespace

ExportCommands::ExportCommands(Workspace& workspace, ActionRegistry& actions)
    : m_workspace(workspace), m_window(actions.window()) {
    actions.add({"file.export", Menu::File, tr("&Export Picture or Animation…"), {Qt::CTRL | Qt::Key_E}, "export"},
                [this] { exportFile(); });
    actions.add({"file.copyImage", Menu::File, tr("Copy as &Image"), {Qt::CTRL | Qt::ALT | Qt::Key_C}},
                [this] { copyImage(); });
}

void ExportCommands::exportFile() {
    Document& document = m_workspace.document();
    const QDir folder{m_folder.isEmpty() ? recentFolder() : m_folder};
    ExportDialog dialog{document.state(), folder.filePath(suggestedName(document)), &m_window};
    if (dialog.exec() == QDialog::Accepted) {
        m_folder = QFileInfo{dialog.writtenPath()}.absolutePath();
        Q_EMIT m_workspace.document().notice(tr("Exported %1.").arg(shownName(dialog.writtenPath())));
    }
}

void ExportCommands::copyImage() {
    Document& document = m_workspace.document();
    ExportOptions options = withLabels(rememberedExportOptions(), exportsLabels() ? document.labels() : Labels{});
    options.format = ExportFormat::Png;
    options.size.reset();
    const Scene scene{document.timeline(), document.world(), document.selection().mask};
    const auto picture = document.computed(tr("Copy as Image"), [&](const Job& job) {
        return Film::record(scene, job).and_then([&](const Film& film) { return firstFrameOf(film, options); });
    });
    if (!picture) {
        return;
    }
    if (!*picture) {
        Q_EMIT document.notice(errorText(picture->error()));
        return;
    }
    const QImage& image = **picture;
    QGuiApplication::clipboard()->setImage(image);
    Q_EMIT document.notice(
        tr("Copied an image of %1 × %2 pixels.").arg(localized(image.width()), localized(image.height())));
}

} // namespace chromalife
