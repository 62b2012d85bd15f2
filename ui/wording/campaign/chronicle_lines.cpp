#include "ui/wording/campaign/chronicle_lines.h"

#include "core/campaign/state/chronicle.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/stake_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/language.h"

namespace heldenhaus {

ChronicleEntry withoutFigures(ChronicleEntry entry) {
    entry.money = {};
    entry.changes = {};
    entry.rolled.reset();
    entry.isCritical = false;
    return entry;
}

QString textWithHouse(const ChronicleEntry& entry, const Campaign& campaign) {
    const QString text = chronicleText(entry, campaign);
    const QString house =
        textIf(!entry.house.empty() && !entry.text.empty() && campaign.houses.size() > 1, toQString(entry.subject));
    return text.contains(house) ? text : house + " – " + text;
}

std::vector<ChronicleLine> everyEntryAfter(int day, const Campaign& campaign, const EntryFilter& passes) {
    std::vector<ChronicleLine> lines;
    for (std::size_t index = 0; index < campaign.chronicle.size(); ++index) {
        const ChronicleEntry& entry = campaign.chronicle[index];
        if (entry.day <= day || !passes(entry)) {
            continue;
        }
        if (lines.empty() || lines.back().day != entry.day) {
            lines.push_back({.day = entry.day, .text = dayText(entry.day, *campaign.rules), .isHeading = true});
        }
        lines.push_back({.day = entry.day, .text = textWithHouse(entry, campaign), .entry = index});
    }
    return lines;
}

std::vector<ChronicleLine> foldedAfter(int day, const Campaign& campaign) {
    const TownRules& rules = *campaign.rules;
    const auto firstOfMonth = [&](int any) { return any - rules.calendar.dateOf(any).day + 1; };
    std::map<int, std::vector<ChronicleLine>> months;
    for (ChronicleLine& line : everyEntryAfter(day, campaign, [&](const ChronicleEntry& entry) {
             // The digest has one line for all levels.
             return isNotable(entry, rules) && (entry.occasion != Occasion::Learned || entry.isPinned);
         })) {
        if (!line.isHeading) {
            months[firstOfMonth(line.day)].push_back(std::move(line));
        }
    }
    for (const Digest& digest : digestsAfter(day, campaign)) {
        if (const QString text = digestText(digest, campaign); !text.isEmpty()) {
            months[firstOfMonth(digest.day)].push_back({.day = digest.day, .text = text});
        }
    }
    std::vector<ChronicleLine> lines;
    for (auto& [first, own] : months) {
        lines.push_back({.day = first, .text = monthText(first, rules), .isHeading = true});
        std::ranges::move(own, std::back_inserter(lines));
    }
    return lines;
}

} // namespace heldenhaus
