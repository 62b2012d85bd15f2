#pragma once

#include "core/base/enums.h"
#include "core/base/read_error.h"
#include "core/setting/constants.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace heldenhaus {

KEYED_ENUM(Design, (Classic, "classic"), (Compact, "compact"), (Decorated, "decorated"), (Fantasy, "fantasy"),
           (Frontier, "frontier"), (Present, "present"), (Future, "future"));

KEYED_ENUM(Section, (Conditions, "conditions"), (Skills, "skills"), (Armor, "armor"), (Hindrances, "hindrances"),
           (Edges, "edges"), (Abilities, "abilities"), (Attacks, "attacks"), (Powers, "powers"), (Gear, "gear"),
           (SettingRules, "setting_rules"), (Advances, "advances"), (About, "about"), (Home, "home"),
           (Companions, "companions"), (Lines, "lines"));

struct Rgb {
    std::uint32_t value = 0;

    bool operator==(const Rgb&) const = default;
};

/// What a sheet shows below its head, and how it looks.
struct SheetLayout {
    /// Empty for a design's own layout.
    std::string name;
    Design design = Design::Classic;
    Rgb accent;
    /// Each at most once.
    std::vector<Section> sections;
    /// Wounds, Fatigue and power points along the paper's edge, in place of their boxes.
    bool hasEdgeTracks = true;

    bool operator==(const SheetLayout&) const = default;
};

SheetLayout layoutOf(Design design = Design::Classic);

/// For a setting of those eras.
Design usualDesignOf(const Eras& eras);

/// What the file leaves out is as in its design.
ReadResult<SheetLayout> readLayout(std::string_view bytes);
std::string writeLayout(const SheetLayout& layout);

} // namespace heldenhaus
