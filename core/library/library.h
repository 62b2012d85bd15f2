#pragma once

#include "core/fight/fight_rules.h"
#include "core/floor_plan/plan_stock.h"
#include "core/generator/bestiary.h"
#include "core/setting/setting_library.h"
#include "core/town/town_rules.h"

#include <map>

namespace heldenhaus {

/// The rules of a setting that no character carries.
struct WorldRules {
    SharedTownRules town;
    FightRules fight;
};

/// All that the program knows beyond the open files: settings, with their creatures and their rules for fights and
/// towns.
class Library : public SettingLibrary {
public:
    /// A function, as a start that shows no plan need not read them.
    using PlanStockSource = const PlanStock& (*)();

    Library() = default;
    Library(SettingLibrary settings, std::vector<BestiaryEntry> creatures, WorldRules usual,
            std::map<SettingId, WorldRules> own, PlanStockSource plans)
        : SettingLibrary(std::move(settings)), m_creatures(std::move(creatures)), m_usual(std::move(usual)),
          m_own(std::move(own)), m_plans(plans) {}

    /// The usual ones for a setting that changes none, or is not installed.
    [[nodiscard]] const WorldRules& rulesOf(const SettingId& setting) const;
    /// By their ids.
    [[nodiscard]] const std::vector<BestiaryEntry>& creatures() const { return m_creatures; }
    /// By id or by name in either language. Null if there is none.
    [[nodiscard]] const BestiaryEntry* findCreature(std::string_view words) const;

    [[nodiscard]] const PlanStock& planStock() const { return m_plans(); }

private:
    std::vector<BestiaryEntry> m_creatures;
    WorldRules m_usual;
    std::map<SettingId, WorldRules> m_own;
    PlanStockSource m_plans = nullptr;
};

} // namespace heldenhaus
