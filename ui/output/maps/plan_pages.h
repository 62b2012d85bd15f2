#pragma once

#include "ui/output/maps/storey_drawing.h"
#include "ui/output/print/paper_pages.h"

namespace heldenhaus {

/// Each storey fitted to a page, with its scale, a north arrow and its key.
PaperPages layOutPlan(const ShownPlan& shown, const QPageSize& paper, MapStyle style);

/// Where an encounter happens.
struct Scene {
    ShownPlan shown;
    SpaceId space;
};

/// For the game master. Nothing if the encounter names no space.
std::optional<Scene> sceneOf(const Encounter& encounter, const Campaign& campaign);
/// The space with what is around it, and their part of the key.
PaperPages layOutScene(const Scene& scene, const QPageSize& paper, MapStyle style);
/// The space and two squares around it.
Frame surroundingsOf(const Space& space);

} // namespace heldenhaus
