#include "app/script/ScriptDialogs.h"

#include "app/common/script/ScriptFolders.h"
#include "app/common/text/ScriptText.h"
#include "app/ui/dialogs/FormDialog.h"
#include "app/ui/widgets/PlainText.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace chromalife {
namespace {

/// As much as fits on a screen.
QString dialogText(const std::string& text) {
    constexpr std::size_t longest = 4000;
    constexpr int mostLines = 40;
    const QString whole = scriptOutputText(std::string_view{text}.substr(0, longest));
    const QString start = whole.section(u'\n', 0, mostLines - 1);
    return start.size() < whole.size() || text.size() > longest ? start + u'…' : start;
}

/// Its title names the script, so that a script cannot pass for the program. Esc stops the script.
class ScriptMessageBox : public QMessageBox {
public:
    ScriptMessageBox(Icon icon, const QString& title, const QString& text, QWidget* parent)
        : QMessageBox(icon, title, text, NoButton, parent) {
        setTextFormat(Qt::PlainText);
        setTextInteractionFlags(Qt::TextSelectableByMouse);
    }

    /// The index of the choice, of which the first is the default. Nothing stops the script.
    std::optional<qsizetype> choose(const QStringList& choices) {
        QList<QPushButton*> offered;
        for (const QString& choice : choices) {
            offered.push_back(addButton(choice, AcceptRole));
        }
        setEscapeButton(addButton(ScriptDialogs::tr("Stop the Script"), RejectRole));
        setDefaultButton(offered.front());
        exec();
        const qsizetype index = offered.indexOf(clickedButton());
        return index < 0 ? std::nullopt : std::optional{index};
    }
};

class ScriptTextDialog : public FormDialog {
public:
    ScriptTextDialog(const QString& title, const QString& prompt, const QString& initial, QWidget* parent)
        : FormDialog(title, parent), m_field(new QLineEdit) {
        QLabel* label = plainLabel(prompt);
        label->setWordWrap(true);
        m_field->setAccessibleName(prompt.isEmpty() ? title : prompt);
        m_field->setMaxLength(std::numeric_limits<int>::max());
        m_field->setText(initial);
        m_field->selectAll();
        form().addRow(label);
        form().addRow(m_field);
        m_field->setFocus();
    }

    QString text() const { return m_field->text(); }

private:
    QLineEdit* m_field;
};

QStringList nameFiltersOf(const std::string& fileTypes) {
    const QStringList parts = QString::fromStdString(fileTypes).split(u'|', Qt::SkipEmptyParts);
    QStringList filters;
    for (qsizetype index = 0; index < parts.size(); index += 2) {
        const QString masks = parts.value(index + 1, parts[index]).replace(u';', u' ');
        filters.push_back(parts[index].section(u'(', 0, 0).trimmed() + " (" + masks + u')');
    }
    return filters;
}

} // namespace

bool ScriptDialogs::tell(const std::string& message, bool isWarning) const {
    ScriptMessageBox box{isWarning ? QMessageBox::Warning : QMessageBox::Information, m_scriptName, dialogText(message),
                         m_window};
    if (box.text().endsWith(u'…')) {
        box.setDetailedText(scriptOutputText(std::string_view{message}.substr(0, megabytes(1))));
    }
    return box.choose({tr("OK")}).has_value();
}

std::optional<std::string> ScriptDialogs::askText(const std::string& prompt, const std::string& initial,
                                                  const std::string& title) const {
    ScriptTextDialog dialog{title.empty() ? m_scriptName : tr("%1: %2").arg(m_scriptName, dialogText(title)),
                            dialogText(prompt), QString::fromStdString(initial), m_window};
    return dialog.exec() == QDialog::Accepted ? std::optional{dialog.text().toStdString()} : std::nullopt;
}

std::optional<std::string> ScriptDialogs::askToSave(const std::string& query, const std::string& message) const {
    constexpr std::array answers{"yes", "no", "cancel"};
    const auto choice =
        ScriptMessageBox{QMessageBox::Question, m_scriptName, dialogText(query + "\n\n" + message), m_window}.choose(
            {tr("&Save"), tr("&Don’t Save"), tr("Cancel")});
    return choice ? std::optional<std::string>{answers.at(*choice)} : std::nullopt;
}

std::optional<std::string> ScriptDialogs::askPath(const script::PathQuestion& question) {
    using Kind = script::PathQuestion::Kind;
    // These dialogs have no button to stop a script that asks for ever.
    if (m_canceledInARow >= 2 && !tell(tr("The script asks for a file again.").toStdString(), false)) {
        return std::nullopt;
    }
    const QString title =
        question.title.empty() ? m_scriptName : tr("%1: %2").arg(m_scriptName, dialogText(question.title));
    // Golly's scripts suggest its own folder, which here belongs to the system.
    const bool suggestsGollys = !gollyFolder().isEmpty() && question.folder.starts_with(gollyFolder().bytes() + '/');
    const bool savesElsewhere = question.kind == Kind::SaveFile && suggestsGollys;
    QFileDialog dialog{m_window, title, savesElsewhere ? QDir::homePath() : QString::fromStdString(question.folder)};
    if (question.kind == Kind::Folder) {
        dialog.setFileMode(QFileDialog::Directory);
    } else {
        dialog.setFileMode(question.kind == Kind::ExistingFile ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
        dialog.setAcceptMode(question.kind == Kind::SaveFile ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
        dialog.setNameFilters(nameFiltersOf(question.fileTypes) << tr("All files (*)"));
        dialog.selectFile(QFileInfo{QString::fromStdString(question.fileName)}.fileName());
    }
    const bool isChosen = dialog.exec() == QDialog::Accepted;
    m_canceledInARow = isChosen ? 0 : m_canceledInARow + 1;
    return isChosen ? dialog.selectedFiles().value(0).toStdString() : std::string{};
}

script::Consent ScriptDialogs::askConsent(const script::Request& request) const {
    constexpr std::array answers{script::Consent::Denied, script::Consent::Given, script::Consent::GivenToAll};
    constexpr qsizetype longest = 2000;
    QString text = requestText(request);
    ScriptMessageBox box{QMessageBox::Warning, m_scriptName, {}, m_window};
    if (text.size() > longest) {
        box.setDetailedText(text);
        text = tr("%1… This is only the start of it.").arg(text.left(longest));
    }
    if (!request.isAboutFile()) {
        text += "\n\n" + tr("That can do anything that you can. Allow it only if you trust the script.");
    }
    box.setText(text);
    const auto choice =
        box.choose({tr("&Deny"), tr("Allow"),
                    request.isAboutFile() ? tr("Allow in This Folder") : tr("Allow Until the Script Ends")});
    return choice ? answers.at(*choice) : script::Consent::StopScript;
}

} // namespace chromalife
