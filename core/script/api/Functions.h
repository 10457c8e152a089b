#pragma once

#include "core/script/api/Call.h"

// The functions of golly() and chromalife(), a file for each group.
namespace chromalife::script {

enum class Effect {
    None,
    Visible, ///< g.autoupdate() displays it.
    Polls,   ///< A script that calls nothing else is waiting for the user.
    TidiesUp ///< It works after a stop.
};

struct Function {
    const char* name;
    int (*run)(Call&); ///< Returns the number of its results.
    Effect effect = Effect::None;
};

using Functions = std::vector<Function>;

Functions arrayFunctions();
Functions cellFunctions();
Functions selectionFunctions();
Functions clipboardFunctions();
Functions runFunctions();
Functions viewFunctions();
Functions layerFunctions();
Functions fileFunctions();
Functions optionFunctions();
Functions userFunctions();

// Ours.
Functions addedFunctions();
Functions analysisFunctions();

/// Defines golly() and chromalife(), and for a console their tables as `g` and `c`.
void openFunctions(lua_State* lua, bool isConsole);

// What the groups need of each other.

/// Those of Golly's options that are on or off.
bool isOptionOn(const Session& session, std::string_view name);
void fitView(Session& session, const Rect& area);
void fitPattern(Session& session);
/// The step and the colors that a new pattern or algorithm starts with.
void resetLayerSettings(Layer& layer);
bool isAlgorithm(std::string_view name);

} // namespace chromalife::script
