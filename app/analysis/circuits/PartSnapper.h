#pragma once

#include "app/analysis/circuits/CircuitOverlay.h"
#include "app/ui/jobs/BackgroundWork.h"
#include "core/analysis/circuits/Snap.h"

#include <QObject>
#include <QPointer>

namespace chromalife {

class Workspace;

/// Finds out whether the held stamp is a part, and if so makes it snap to the signals of the current board.
class PartSnapper : public QObject {
    Q_OBJECT

public:
    explicit PartSnapper(Workspace& workspace);

private:
    struct Query {
        Point cell;
        Generation generation;
        double reach = 0;

        bool operator==(const Query&) const = default;
    };

    void examineStamp();
    /// Takes over what is known of the last stamp, if this one is a turned copy of it.
    bool followTurn(const Board& stamp);
    void takePart(const Part& part);
    void forgetMap();
    /// Maps the signals around the pointer, unless that is done or under way.
    void updateMap();
    const std::optional<Snap>& snapFrom(Point cell);
    void announce();
    void showMarks();

    Workspace& m_workspace;
    QPointer<CircuitOverlay> m_overlay;
    Board m_stamp;
    std::optional<Part> m_part;
    std::optional<Steps> m_repeatTime;
    std::vector<Part> m_heldBefore; ///< So that conduits chain to the user's own too.
    std::optional<SignalMap> m_map;
    Point m_mapCenter;
    CircuitMarks m_mapMarks;
    std::optional<Query> m_query;
    std::optional<Snap> m_snap; ///< For m_query.
    BackgroundWork m_measuring;
    BackgroundWork m_mapping;
};

} // namespace chromalife
