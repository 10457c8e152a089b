#pragma once

#include <QCoreApplication>
#include <QDateTime>
#include <QImage>

#include "core/library/Library.h"

namespace chromalife {

/// A pattern that came with the program, or a file of the user's.
struct LibraryItem {
    Q_DECLARE_TR_FUNCTIONS(LibraryItem)

public:
    static LibraryItem of(const LibraryEntry& entry);
    /// For a list of kinds, so in the plural.
    static QString kindName(PatternKind kind);

    QString name;
    QString englishName; ///< Like `englishSummary`, only of a built-in pattern, whose texts are translated.
    QString author;
    QString summary;
    QString englishSummary;
    QString source;
    std::optional<PatternKind> kind;
    PatternFacts facts;
    std::optional<Pattern> pattern; ///< Empty for a file that is too large to keep in memory.
    QImage picture;                 ///< For such a file.
    QString path;                   ///< Empty for a built-in pattern.
    QDateTime modified;
    bool isClassified = false; ///< Whether `kind` and `facts` are all that will be known.

    /// Such as "Gun, period 30".
    QString factsText() const;
    QString creditText() const;
    /// All that a search looks at, except the period, in folded case.
    QString searchText() const;
};

} // namespace chromalife
