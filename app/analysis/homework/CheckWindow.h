#pragma once

#include <QDialog>

#include "core/formats/ProgramLog.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace chromalife {

class WrongCellBrowser;

/// Says whether the boards that a program printed are right, and if not, where and why.
class CheckWindow : public QDialog {
    Q_OBJECT

public:
    explicit CheckWindow(QWidget* parent);

    /// `name` is the file's, or empty for pasted text.
    void load(const QString& name, const std::string& content);

private:
    void chooseFile();
    void read();
    void check();
    void say(const QString& verdict, const QString& details = {});

    QString m_name;
    std::string m_content;
    std::shared_ptr<const ProgramLog> m_log;
    QLineEdit* m_rule;
    QCheckBox* m_wraps;
    QCheckBox* m_inverts;
    QCheckBox* m_swaps;
    QLabel* m_verdict;
    QLabel* m_details;
    WrongCellBrowser* m_browser;
};

} // namespace chromalife
