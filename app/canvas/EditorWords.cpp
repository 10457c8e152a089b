#include "app/canvas/EditorWords.h"

#include <QCoreApplication>

namespace chromalife {
namespace {

struct EditorWords {
    Q_DECLARE_TR_FUNCTIONS(EditorWords)
};

} // namespace

QStringList symmetryNames() {
    return {EditorWords::tr("No symmetry"),  EditorWords::tr("Left and right"), EditorWords::tr("Top and bottom"),
            EditorWords::tr("Both mirrors"), EditorWords::tr("Diagonal"),       EditorWords::tr("Half turn"),
            EditorWords::tr("Quarter turn"), EditorWords::tr("Eightfold")};
}

QStringList pasteModeNames() {
    return {EditorWords::tr("Or (add cells)"), EditorWords::tr("Copy (replace the box)"),
            EditorWords::tr("Xor (toggle cells)"), EditorWords::tr("Erase")};
}

} // namespace chromalife
