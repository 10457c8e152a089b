#pragma once

#include <QKeySequence>
#include <QList>

#include <functional>
#include <memory>
#include <span>

namespace chromalife {

class Tool;
struct ToolContext;
struct ToolInput;

enum class ToolGroup { Paint, Select, Navigate, Hidden };

enum class ToolTrait {
    UsesBrush = 1,
    UsesFilling = 2,
    UsesSymmetry = 4,
    LetsRunGoOn = 8,
    ScrollsAtEdge = 16,
};
Q_DECLARE_FLAGS(ToolTraits, ToolTrait)

struct ToolInfo {
    QString id;
    ToolGroup group = ToolGroup::Paint;
    QString text;
    QString icon;
    QList<QKeySequence> keys;
    QString hint; ///< What the buttons and modifiers do.
    ToolTraits traits;
    Qt::CursorShape cursor = Qt::CrossCursor;
    std::function<std::unique_ptr<Tool>(const ToolContext&, const ToolInput&)> begin;
};

/// Defined in Tool.h, and instantiated in the file of each tool.
template <typename Kind>
ToolInfo describe();

/// In the order of the tool bar.
std::span<const ToolInfo> tools();
/// Throws std::out_of_range for an unknown id.
const ToolInfo& toolCalled(const QString& id);

} // namespace chromalife

// Inside the namespace, these would hide Qt's own operators for keys and flags.
Q_DECLARE_OPERATORS_FOR_FLAGS(chromalife::ToolTraits)
