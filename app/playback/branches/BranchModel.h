#pragma once

#include "app/playback/branches/RowList.h"
#include "core/project/Project.h"

namespace chromalife {

class Document;
class SimulationController;

/// A document's branches, the current one in bold. Choosing one switches to it.
class BranchModel : public RowModel {
    Q_OBJECT

public:
    enum CommandNumber { Compare, Delete, Rename, CarryOver };

    BranchModel(Document& document, SimulationController& controller, QObject* parent);

    int currentRow() const;

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    bool applies(int command, int row) const override;
    std::optional<bool> isOn(int command, int row) const override;
    void choose(int row) override;

Q_SIGNALS:
    void renameRequested(const QModelIndex& index);

private:
    QVariant textData(int row, Column column, int role) const override;
    const Branch& branchAt(int row) const { return m_project.branches()[static_cast<std::size_t>(row)]; }
    QString remarkOn(int row) const;
    Project withEditsOf(int row) const;
    void deleteBranch(int row);
    void offerToRestore(const Branch& deleted, bool wasCurrent);
    void refresh();

    Document& m_document;
    SimulationController& m_controller;
    std::optional<BranchNumber> m_deleting; ///< It goes only once any replay has ended.
    Project m_project;                      ///< As the rows show it.
};

} // namespace chromalife
