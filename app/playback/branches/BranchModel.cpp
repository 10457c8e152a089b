#include "app/playback/branches/BranchModel.h"

#include "app/common/text/Numbers.h"
#include "app/common/text/TimeText.h"
#include "app/document/Document.h"
#include "app/document/SimulationController.h"

#include <QFont>
#include <QPointer>

namespace chromalife {

BranchModel::BranchModel(Document& document, SimulationController& controller, QObject* parent)
    : RowModel(parent), m_document(document), m_controller(controller) {
    addCommand({tr("&Compare with the Current Branch"), "compare", [this](int row) {
                    m_controller.comparison().setOther(
                        isOn(Compare, row) == true ? std::nullopt : std::optional{branchAt(row).number});
                }});
    addCommand({tr("&Delete Branch"), "delete", [this](int row) { deleteBranch(row); }, Qt::Key_Delete});
    addCommand({tr("&Rename"), {}, [this](int row) { Q_EMIT renameRequested(index(row, NameColumn)); }, Qt::Key_F2});
    addCommand({tr("Carry Its &Edits Over to the Current Branch"), {}, [this](int row) {
                    m_controller.changeProject(tr("Carry Edits Over"), withEditsOf(row));
                }});
    connect(&document, &Document::projectChanged, this, &BranchModel::refresh);
    connect(&controller.comparison(), &Comparison::otherChanged, this, &BranchModel::refresh);
    connect(&controller.comparison(), &Comparison::differencesChanged, this,
            [this] { Q_EMIT dataChanged(index(0, RemarkColumn), index(rowCount() - 1, RemarkColumn)); });
    refresh();
}

int BranchModel::currentRow() const {
    return static_cast<int>(&m_project.branch() - m_project.branches().data());
}

Qt::ItemFlags BranchModel::flags(const QModelIndex& index) const {
    return RowModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == NameColumn);
}

bool BranchModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (index.column() != NameColumn || role != Qt::EditRole) {
        return false;
    }
    Branch branch = branchAt(index.row());
    if (const QString name = value.toString().simplified(); name != branchName(branch)) {
        branch.name = name.toStdString();
        m_document.setProject(tr("Rename Branch"), m_project.withBranch(std::move(branch)));
    }
    return true;
}

bool BranchModel::applies(int command, int row) const {
    switch (command) {
    case Compare: return row != currentRow();
    case Delete: return rowCount() > 1;
    case CarryOver: return withEditsOf(row) != m_project;
    default: return true;
    }
}

std::optional<bool> BranchModel::isOn(int command, int row) const {
    const Branch* compared = m_controller.comparison().other();
    return command == Compare ? std::optional{compared != nullptr && compared->number == branchAt(row).number}
                              : std::nullopt;
}

void BranchModel::choose(int row) {
    m_controller.changeProject(tr("Switch Branch"), m_project.switchedTo(branchAt(row).number));
}

QVariant BranchModel::textData(int row, Column column, int role) const {
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return column == NameColumn ? branchName(branchAt(row)) : remarkOn(row);
    }
    if (role == Qt::FontRole && column == NameColumn && row == currentRow()) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    return {};
}

QString BranchModel::remarkOn(int row) const {
    if (isOn(Compare, row) == true) {
        const std::optional<Board>& differences = m_controller.comparison().differences();
        if (!differences) {
            return tr("comparing…");
        }
        const Population count = differences->population();
        if (count >= 1'000'000) {
            return tr("%1 differ", "cells").arg(localized(count));
        }
        return count == 0 ? tr("same cells") : tr("%Ln cell(s) differ", nullptr, static_cast<int>(count));
    }
    const auto count = static_cast<int>(branchAt(row).timeline.edits().size()) - 1;
    return count == 0 ? QString{} : tr("%Ln edit(s)", nullptr, count);
}

Project BranchModel::withEditsOf(int row) const {
    const Branch& source = branchAt(row);
    const std::optional<Generation> fork = forkOf(source.timeline, m_project.timeline());
    return fork ? m_project.withEditsCarriedOver(source.number, *fork - 1) : m_project;
}

void BranchModel::deleteBranch(int row) {
    m_deleting = branchAt(row).number;
    m_controller.changeProject(tr("Delete Branch"), m_project.withoutBranch(branchAt(row).number));
}

void BranchModel::offerToRestore(const Branch& deleted, bool wasCurrent) {
    const auto restore = [controller = QPointer{&m_controller}, document = &m_document, deleted, wasCurrent] {
        if (controller && !document->project().find(deleted.number)) {
            const Project project = document->project().withBranch(deleted);
            controller->changeProject(tr("Restore Branch"), wasCurrent ? project.switchedTo(deleted.number) : project);
        }
    };
    Q_EMIT m_document.offered({tr("“%1” is deleted.").arg(branchName(deleted)), tr("Restore"), restore});
}

void BranchModel::refresh() {
    const Project before = std::exchange(m_project, m_document.project());
    setRowCount(static_cast<int>(m_project.branches().size()));
    if (m_deleting && before.find(*m_deleting) && !m_project.find(*m_deleting)) {
        const BranchNumber number = *std::exchange(m_deleting, std::nullopt);
        offerToRestore(*before.find(number), before.branch().number == number);
    }
}

} // namespace chromalife
