#include "core/script/api/Functions.h"

#include <cmath>

namespace chromalife::script {
namespace {

constexpr int highestMagnification = 5;

int magnificationOf(double zoom) {
    return std::min(std::ilogb(zoom), highestMagnification);
}

int setPosition(Call& call) {
    const Point cell{looseNumber(call, 1), looseNumber(call, 2)};
    call.requireInGrid(cell);
    call.session.setView({{cell.x, 0.5}, {cell.y, 0.5}, call.session.view().zoom});
    return 0;
}

int getPosition(Call& call) {
    const View& view = call.session.view();
    return call.results(groupedDigits(call, std::to_string(view.x.cell)),
                        groupedDigits(call, std::to_string(view.y.cell)));
}

int setMagnification(Call& call) {
    View view = call.session.view();
    view.zoom = std::exp2(static_cast<double>(
        std::clamp<std::int64_t>(call.integer(1), std::ilogb(Camera::minScale), highestMagnification)));
    call.session.setView(view);
    return 0;
}

int isRectVisible(Call& call) {
    const Rect area = call.rect(1);
    if (area.isEmpty()) {
        call.fail("the rectangle must have 4 integers.");
    }
    const View& view = call.session.view();
    return call.results(Camera{call.session.viewSize(), view.zoom, view.x, view.y}.visible().contains(area));
}

int setViewSize(Call& call) {
    constexpr std::int64_t widest = 1 << 16;
    const auto side = [&](int index) {
        return static_cast<int>(std::clamp<std::int64_t>(call.integer(index), 1, widest));
    };
    call.session.sizeWithoutWindow = {side(1), side(2)};
    return 0;
}

int getViewSize(Call& call) {
    if (call.has(1)) {
        call.integerIn(1, -1, static_cast<std::int64_t>(call.session.layers.count()) - 1);
    }
    const PixelSize size = call.session.viewSize();
    return call.results(size.width, size.height);
}

int refuseOverlay(Call& call) {
    throw ScriptError{call.session.host.textOf(Obstacle::Overlay)};
}

} // namespace

void fitView(Session& session, const Rect& area) {
    constexpr double margin = 12;
    const Camera camera = Camera::fitting(area, session.viewSize(), margin);
    session.setView({camera.x, camera.y, std::exp2(magnificationOf(camera.scale))});
}

void fitPattern(Session& session) {
    const Rect cells = session.document().board().bounds();
    fitView(session, cells.isEmpty() ? Rect{0, 0, 0, 0} : cells);
}

Functions viewFunctions() {
    return {{"setpos", setPosition, Effect::Visible},
            {"getpos", getPosition},
            {"setmag", setMagnification, Effect::Visible},
            {"getmag", [](Call& call) { return call.results(magnificationOf(call.session.view().zoom)); }},
            {"fit",
             [](Call& call) {
                 fitPattern(call.session);
                 return 0;
             },
             Effect::Visible},
            {"fitsel",
             [](Call& call) {
                 fitView(call.session, call.selection());
                 return 0;
             },
             Effect::Visible},
            {"visrect", isRectVisible},
            {"setview", setViewSize},
            {"getview", getViewSize},
            {"autoupdate",
             [](Call& call) {
                 call.session.choices.updatesAlways = call.boolean(1);
                 return 0;
             }},
            {"update",
             [](Call& call) {
                 call.session.display();
                 return 0;
             }},
            {"overlay", refuseOverlay},
            {"ovtable", refuseOverlay}};
}

} // namespace chromalife::script
