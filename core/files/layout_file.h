#pragma once

#include "core/base/enums.h"
#include "core/base/read_error.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace heldenhaus {

enum class Design : std::uint8_t { Classic, Compact, Decorated };

constexpr auto keysOf(Design /*tag*/) { return keys("classic", "compact", "decorated"); }

enum class Section : std::uint8_t {
    Conditions,
    Skills,
    Armor,
    Hindrances,
    Edges,
    Abilities,
    Attacks,
    Powers,
    Gear,
    SettingRules,
    Advances,
    About,
    Home,
    Companions,
    Lines
};

constexpr auto keysOf(Section /*tag*/) {
    return keys("conditions", "skills", "armor", "hindrances", "edges", "abilities", "attacks", "powers", "gear",
                "setting_rules", "advances", "about", "home", "companions", "lines");
}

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
    /// Wounds, Fatigue and power points along the paper's edge.
    bool hasEdgeTracks = true;

    bool operator==(const SheetLayout&) const = default;
};

SheetLayout layoutOf(Design design = Design::Classic);

/// What the file leaves out is as in its design.
ReadResult<SheetLayout> readLayout(std::string_view bytes);
std::string writeLayout(const SheetLayout& layout);

} // namespace heldenhaus
