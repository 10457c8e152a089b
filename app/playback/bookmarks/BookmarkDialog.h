#pragma once

class QWidget;

namespace chromalife {

class Document;

/// Asks for a name for the generation shown, and bookmarks it or renames its bookmark.
void askForBookmark(Document& document, QWidget* parent);

} // namespace chromalife
