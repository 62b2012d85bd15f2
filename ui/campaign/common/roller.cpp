#include "ui/campaign/common/roller.h"

#include "core/base/odds.h"
#include "ui/campaign/common/party_members.h"
#include "ui/documents/workspace.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/fight/forecast_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

namespace heldenhaus {

Roller::Roller(const Workspace& workspace, const std::string& name, const std::string& link)
    : m_setting(workspace.campaign().setting()) {
    const auto add = [&](const QString& shown, const std::string& file) {
        const FileResult<Character> hero =
            file.empty() ? std::unexpected(QString()) : workspace.characterAt(toQString(file));
        m_candidates.push_back({shown, file, hero ? std::optional(Participant(*hero)) : std::nullopt});
    };
    add(name.empty() ? Tr::tr("Owner") : toQString(name), link);
    for (const PartyMember& member : workspace.campaign().campaign().party) {
        if (member.archetype != link && member.count == 1 && !member.state.isDead) {
            add(toQString(member.name), member.archetype);
        }
    }
}

QStringList Roller::names() const {
    QStringList names;
    std::ranges::transform(m_candidates, std::back_inserter(names), &Candidate::name);
    return names;
}

OwnersRoll Roller::rollFor(const TraitId& trait) const {
    const Candidate& own = m_candidates.at(static_cast<std::size_t>(chosen));
    return {.total = total > 0 ? std::optional(total) : std::nullopt,
            .dice = own.who ? rollOf(own.who->sheet(), trait) : OwnersRoll().dice,
            .hero = own.link};
}

QString Roller::oddsText(const TraitId& trait, int modifier) const {
    const TraitRoll dice = rollFor(trait).dice;
    const Die die{.level = (dice.sides / 2) - 1, .flat = dice.modifier + modifier};
    return Tr::tr("%1 %2, succeeds in %3")
        .arg(traitName(trait, m_setting), dieText(die), chanceText(oddsOf(die, 0, usualTargetNumber, true).success));
}

void Roller::addFields(Form& form) {
    if (m_candidates.size() > 1) {
        form.oneOf(Tr::tr("Who rolls"), names(), chosen, [this](int index) { chosen = index; });
    }
    form.number(Tr::tr("Or the total from the table"), total, 0, 99);
}

} // namespace heldenhaus
