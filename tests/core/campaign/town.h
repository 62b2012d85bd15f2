#pragma once

#include "core/base/algorithms.h"
#include "core/bundled/bundled.h"
#include "core/campaign/apply.h"
#include "core/files/campaign/town_rules_file.h"
#include "tests/core/support/settings.h"
#include "tests/test_registry.h"

namespace heldenhaus::tests {

/// A campaign under test, without chance happenings. A step that it takes is confirmed, and throws if it is refused.
class Town {
public:
    explicit Town(std::uint64_t seed = 1);
    explicit Town(Campaign campaign) : m_campaign(std::move(campaign)) {}

    /// Null stands for a setting that is not installed.
    void use(const Setting* setting);

    Town& take(const CampaignStep& step);
    /// A step of a script, which must go through.
    Town& take(const std::string& json);
    Town& build(const std::string& name, const std::string& type);
    /// With HP, STR, AGI, INT and LCK, and with greed 0.5, safety 0.4, glory 0.8 and curiosity 0.2.
    Town& recruit(const std::string& name, const std::string& classId = "warrior",
                  const Aptitudes& aptitudes = {{100, 10, 5, 3, 4}});
    Town& raiseTo(const std::string& name, int level);
    /// Lowers the HP to 10 first.
    Town& lodge(const std::string& name, const std::string& building);

    /// Takes the step unconfirmed, and gives "ok" or the key of the objection's reason.
    QString answer(const CampaignStep& step, Confirmed confirmed = Confirmed::No);
    /// For one step as a script spells it.
    QString answer(const std::string& json);
    [[nodiscard]] const CampaignObjection& lastObjection() const { return m_lastObjection; }

    [[nodiscard]] const Campaign& campaign() const { return m_campaign; }
    [[nodiscard]] const Adventurer& who(const std::string& name) const;
    [[nodiscard]] double rating(const std::string& name, Rating which) const;
    [[nodiscard]] QString state(const std::string& name) const { return text(keyOf(who(name).errand.state)); }
    /// Of the first building.
    [[nodiscard]] QStringList lodgers() const;
    /// With the current loadout.
    [[nodiscard]] CombatProfile profile(const std::string& name) const;

private:
    Campaign m_campaign;
    std::shared_ptr<const Library> m_library;
    [[nodiscard]] const Library& library() const { return m_library ? *m_library : builtInLibrary(); }
    CampaignObjection m_lastObjection;
};

/// The built-in rules after a change.
SharedTownRules changedRules(const std::function<void(TownRules&)>& change);
/// Changes one entry of a catalogue.
template <class E, class Change> void changeEntry(Catalogue<E>& entries, std::string_view id, const Change& change) {
    E entry = *entries.share(id);
    change(entry);
    entries.put(std::move(entry));
}
/// The sample with three adventurers, two buildings, a bounty, two houses and a couple, with chance happenings on.
Campaign busyCampaign();

CampaignStep settingHp(const std::string& name, int hp);
/// With fame 0.5, danger 0.5 and distance 10.
Bounty bountyFor(const std::string& name, int reward, BountyKind kind = BountyKind::Hunt);

} // namespace heldenhaus::tests
