#include "core/script/Layers.h"

#include <set>

namespace chromalife::script {

Layers::Layers(const ScriptState& start, MemoryMeter& memory)
    : m_memory(&memory), m_current(start.current), m_firstCount(start.layers.size()) {
    for (const LayerState& layer : start.layers) {
        m_layers.push_back({layer.info, std::make_shared<LayerDocument>(layer.content, memory)});
        m_nextId = std::max(m_nextId, static_cast<std::uint64_t>(layer.info.id) + 1);
    }
    m_firstNewId = m_nextId;
}

std::shared_ptr<LayerDocument> Layers::newDocument(ProjectState content) {
    m_memory->addToBoards(sizeof(LayerDocument) + content.shown.board.bytesBeyond());
    auto document = std::make_shared<LayerDocument>(std::move(content), *m_memory);
    document->countAllBytes();
    return document;
}

void Layers::add(std::shared_ptr<LayerDocument> document) {
    Layer layer = current();
    layer.document = std::move(document);
    layer.info.id = newId();
    layer.info.hasViewMoved = true;
    layer.info.isReplaceable = true;
    layer.info.opened.reset();
    m_layers.insert(m_layers.begin() + static_cast<std::ptrdiff_t>(m_current + 1), std::move(layer));
    ++m_current;
}

void Layers::removeCurrent() {
    if (static_cast<std::uint64_t>(current().info.id) < m_firstNewId) {
        m_deleted.push_back(current().info.id);
    }
    m_layers.erase(m_layers.begin() + static_cast<std::ptrdiff_t>(m_current));
    m_current -= m_current > 0 ? 1 : 0;
}

void Layers::move(std::size_t from, std::size_t to) {
    Layer layer = std::move(m_layers[from]);
    m_layers.erase(m_layers.begin() + static_cast<std::ptrdiff_t>(from));
    m_layers.insert(m_layers.begin() + static_cast<std::ptrdiff_t>(to), std::move(layer));
    m_current = to;
}

void Layers::replaceCurrent(ProjectState content, const std::shared_ptr<const OpenedPattern>& opened) {
    const std::shared_ptr<LayerDocument> document = newDocument(std::move(content));
    forClones([&](Layer& layer) {
        if (opened || !layer.info.isReplaceable) {
            layer.info.id = newId();
        }
        layer.document = document;
        layer.info.isReplaceable = !opened;
        layer.info.opened = &layer == &current() ? opened : nullptr;
        layer.info.path.clear();
        layer.info.hasViewMoved = true;
        layer.stateColors.clear();
        layer.start.reset();
    });
}

void Layers::forClones(const std::function<void(Layer&)>& change) {
    const std::shared_ptr<LayerDocument> shared = current().document;
    for (Layer& layer : m_layers) {
        if (layer.document == shared) {
            change(layer);
        }
    }
}

ScriptState Layers::state() {
    ScriptState result{{}, m_current, {}, m_deleted};
    for (const Layer& layer : m_layers) {
        result.layers.push_back({layer.info, layer.document->content()});
    }
    return result;
}

Bytes Layers::bytes() const {
    std::set<const LayerDocument*> counted;
    Bytes total = 0;
    for (const Layer& layer : m_layers) {
        total += counted.insert(layer.document.get()).second ? layer.document->bytes() : 0;
        total += layer.info.opened ? layer.info.opened->state.shown.board.bytesBeyond() : 0;
    }
    return total;
}

} // namespace chromalife::script
