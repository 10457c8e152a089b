#pragma once

#include "core/script/LayerDocument.h"
#include "core/script/ScriptState.h"

namespace chromalife::script {

/// What g.reset() brings back besides the cells.
struct StartingView {
    View view;
    int exponent = 0;
    Rect selection;
};

struct Layer {
    LayerInfo info;
    std::shared_ptr<LayerDocument> document; ///< Clones share it.
    std::string_view algorithm;              ///< One of Golly's names, or empty for the first that has the rule.
    std::map<int, Color> stateColors;        ///< Those that the script has set.
    std::optional<StartingView> start;
};

/// The layers that a script sees.
class Layers {
public:
    Layers(const ScriptState& start, MemoryMeter& memory);

    std::size_t count() const { return m_layers.size(); }
    /// Golly's 10 if there was one to begin with; otherwise as many more.
    std::size_t most() const { return m_firstCount + 9; }
    std::size_t currentIndex() const { return m_current; }
    Layer& at(std::size_t index) { return m_layers[index]; }
    Layer& current() { return m_layers[m_current]; }

    void choose(std::size_t index) { m_current = index; }
    /// After the current one, whose settings it takes. It becomes current.
    void add(std::shared_ptr<LayerDocument> document);
    void removeCurrent();
    void move(std::size_t from, std::size_t to);
    /// Gives the current layer and its clones a new document. A tab that holds the user's work is left behind, as is
    /// any tab if the document is `opened` from a file.
    void replaceCurrent(ProjectState content, const std::shared_ptr<const OpenedPattern>& opened = {});
    /// Calls `change` for the current layer and its clones.
    void forClones(const std::function<void(Layer&)>& change);

    std::shared_ptr<LayerDocument> newDocument(ProjectState content);
    ScriptState state();
    Bytes bytes() const;

private:
    LayerId newId() { return LayerId{m_nextId++}; }

    MemoryMeter* m_memory;
    std::vector<Layer> m_layers;
    std::size_t m_current;
    std::size_t m_firstCount;
    std::uint64_t m_nextId = 0;
    std::uint64_t m_firstNewId = 0;
    std::vector<LayerId> m_deleted;
};

} // namespace chromalife::script
