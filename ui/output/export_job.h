#pragma once

#include "core/bundled/bundled.h"
#include "core/campaign/state/campaign.h"
#include "core/files/layout_file.h"
#include "ui/output/maps/plan_pages.h"
#include "ui/storage/preferences.h"
#include "ui/wording/character/description.h"

#include <variant>

namespace heldenhaus {

struct ExportedCharacter {
    Character character;
    /// Lends names that the character lacks. May be null.
    std::shared_ptr<const Setting> setting;
    /// How many there are of an Extra.
    int count = 1;
    /// The house, its bonuses and the family.
    NamedTexts home;
    FightRules fight = builtInLibrary().rulesOf({}).fight;

    [[nodiscard]] Description description() const;
    [[nodiscard]] std::vector<ExportedCharacter> companions() const;
};

/// With the names and the rules of its setting.
ExportedCharacter exportable(const Character& character, const Library& library, int count = 1);

/// What to export, in order.
struct ExportJob {
    std::vector<std::variant<ExportedCharacter, Campaign>> subjects;
    Paper paper = Paper::A4;
    /// Without one, the setting decides.
    std::optional<SheetLayout> layout;
    /// In place of the one that `title` would make up.
    QString name;
    MapStyle mapStyle = MapStyle::Colour;
    /// The only one of a campaign's plans that counts. Empty for all.
    PlanId plan;
    /// Where these characters fight.
    std::optional<Scene> scene;
    /// The game master's, on an encounter.
    QString notes;

    [[nodiscard]] SheetLayout layoutFor(const Character& character) const {
        return layout.value_or(layoutOf(usualDesignOf(character.rules.constants.eras)));
    }
    /// For pages that several share, that of the first.
    [[nodiscard]] SheetLayout sharedLayout() const;

    /// The subjects of one kind.
    template <class Subject> [[nodiscard]] std::vector<Subject> all() const {
        std::vector<Subject> found;
        for (const auto& subject : subjects) {
            if (const auto* each = std::get_if<Subject>(&subject)) {
                found.push_back(*each);
            }
        }
        return found;
    }

    [[nodiscard]] std::vector<Description> descriptions() const;
    /// Each character, and behind it its companions.
    [[nodiscard]] std::vector<Description> descriptionsWithCompanions() const;
    /// The name of the one subject, or a word for several.
    [[nodiscard]] QString title() const;
};

} // namespace heldenhaus
