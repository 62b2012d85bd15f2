#include "ui/output/export_job.h"

#include "core/base/algorithms.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/character/sheet_words.h"

namespace heldenhaus {

Description ExportedCharacter::description() const {
    Description described = describe(character, setting ? *setting : character.rules);
    described.home = home;
    described.distractedPenalty = -std::abs(fight.distracted);
    for (const Status status : allOf<Status>()) {
        if (status != Status::Shaken) {
            described.conditions.push_back({term(status), effectOf(status, fight)});
        }
    }
    for (Description& companion : described.companions) {
        companion.conditions = described.conditions;
        companion.distractedPenalty = described.distractedPenalty;
    }
    return described;
}

ExportedCharacter exportable(const Character& character, const Library& library, int count) {
    const SettingId& id = character.rules.id;
    return {.character = character, .setting = library.find(id), .count = count, .fight = library.rulesOf(id).fight};
}

std::vector<ExportedCharacter> ExportedCharacter::companions() const {
    std::vector<ExportedCharacter> each;
    std::ranges::transform(character.companions, std::back_inserter(each), [this](const Companion& companion) {
        return ExportedCharacter{.character = *companion.character, .count = companion.count, .fight = fight};
    });
    return each;
}

std::vector<Description> ExportJob::descriptions() const {
    std::vector<Description> described;
    std::ranges::transform(all<ExportedCharacter>(), std::back_inserter(described), &ExportedCharacter::description);
    return described;
}

SheetLayout ExportJob::sharedLayout() const {
    const auto* first = subjects.empty() ? nullptr : std::get_if<ExportedCharacter>(&subjects.front());
    return first != nullptr ? layoutFor(first->character) : layout.value_or(layoutOf());
}

QString ExportJob::title() const {
    if (!name.isEmpty()) {
        return name;
    }
    if (subjects.size() != 1) {
        return Tr::tr("Character sheets");
    }
    return std::visit(Overloaded{[](const ExportedCharacter& each) { return displayName(each.character); },
                                 [](const Campaign& campaign) { return campaignName(campaign); }},
                      subjects.front());
}

std::vector<Description> ExportJob::descriptionsWithCompanions() const {
    std::vector<Description> listed;
    for (const Description& owner : descriptions()) {
        listed.push_back(owner);
        listed.insert(listed.end(), owner.companions.begin(), owner.companions.end());
    }
    return listed;
}

} // namespace heldenhaus
