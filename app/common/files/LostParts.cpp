#include "app/common/files/LostParts.h"

#include "core/project/file/ProjectParts.h"

#include <QCoreApplication>

namespace chromalife {
namespace {

class PartNames {
    Q_DECLARE_TR_FUNCTIONS(PartNames)

public:
    static QString of(ProjectPart part) {
        switch (part) {
        case ProjectPart::Edits: return tr("the history of edits made during the run");
        case ProjectPart::Branches: return tr("the branches");
        case ProjectPart::Bookmarks: break;
        }
        return tr("the bookmarks");
    }

    static QString of(Loss loss) {
        switch (loss) {
        case Loss::Color: return tr("the colors");
        case Loss::Rule: return tr("the rule");
        case Loss::Grid: return tr("the board’s size and edges");
        case Loss::Position: return tr("the position of the cells");
        case Loss::Generation: return tr("the generation number");
        case Loss::Mutation: return tr("the mutation rate and seed");
        case Loss::Description: return tr("the name, author and comments");
        case Loss::Labels: return tr("the labels");
        case Loss::States: return tr("the states of the cells");
        case Loss::Table: break;
        }
        return tr("the rule’s table");
    }

    template <typename Part>
    static QStringList ofAll(const std::vector<Part>& parts) {
        QStringList names;
        for (const Part part : parts) {
            names.push_back(of(part));
        }
        return names;
    }
};

} // namespace

QStringList lostParts(const Project& project) {
    return PartNames::ofAll(partsBeyondPattern(project));
}

QStringList lostParts(const Pattern& pattern, Format format) {
    return lostParts(lossesOf(pattern, format));
}

QStringList lostParts(const std::vector<Loss>& losses) {
    return PartNames::ofAll(losses);
}

QString bulleted(const QStringList& parts) {
    return QStringLiteral("• ") + parts.join(QStringLiteral("\n• "));
}

} // namespace chromalife
