#include "core/base/algorithms.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/town_words.h"

#include <QRegularExpression>

namespace heldenhaus {
namespace {

QString quoted(const std::string& name) { return Tr::tr("“%1”").arg(toQString(name)); }

QString enemyText(const EnemyId& id, Text Enemy::* form, const TownRules& rules) {
    const Enemy* enemy = rules.enemies.find(id);
    return enemy != nullptr ? localised(enemy->*form) : toQString(id.str());
}

QString abilityName(const ChronicleEntry& entry, const TownRules& rules) {
    const AdventurerClass* ownClass = rules.classes.find(entry.vocation);
    const ClassAbility* ability =
        ownClass != nullptr ? findBy(ownClass->abilities, &ClassAbility::level, entry.amount) : nullptr;
    return ability != nullptr ? quoted(ability->name.in(currentLanguage())) : QString();
}

QString foeText(const ChronicleEntry& entry, bool isSubject, const TownRules& rules) {
    if (const FoeName* foe = rules.foeNames.find(entry.creature)) {
        return localised(isSubject ? foe->name : foe->object);
    }
    if (!entry.other.empty()) {
        return (isSubject ? Tr::tr("a foe called %1", "as a subject") : Tr::tr("a foe called %1", "as an object"))
            .arg(quoted(entry.other));
    }
    return enemyText(entry.enemy, isSubject ? &Enemy::name : &Enemy::object, rules);
}

/// Nothing for a word that is no placeholder.
std::optional<QString> valueOf(QStringView placeholder, const ChronicleEntry& entry, const Campaign& campaign) {
    const TownRules& rules = *campaign.rules;
    for (const auto& [name, value] : {std::pair(u"who", &entry.who),
                                      {u"house", &entry.subject},
                                      {u"child", &entry.subject},
                                      {u"other", &entry.other},
                                      {u"secret", &entry.other}}) {
        if (placeholder == QStringView(name)) {
            return toQString(*value);
        }
    }
    if (placeholder == u"bounty" || placeholder == u"building") {
        return quoted(entry.subject);
    }
    if (placeholder == u"enemy" || placeholder == u"enemy_object") {
        return foeText(entry, placeholder == u"enemy", rules);
    }
    if (placeholder == u"hits") {
        return entry.hits == 1 ? Tr::tr("a single hit") : Tr::tr("%1 hits").arg(entry.hits);
    }
    if (placeholder == u"lost" || placeholder == u"xp") {
        return placeholder == u"xp" ? Tr::tr("%1 XP").arg(entry.xp) : Tr::tr("%1 HP").arg(entry.hpLost);
    }
    if (placeholder == u"reward" || placeholder == u"ability") {
        return placeholder == u"reward" ? goldText(entry.reward, campaign) : abilityName(entry, rules);
    }
    if (placeholder == u"level" || placeholder == u"amount") {
        return number(entry.amount);
    }
    return placeholder == u"days" ? std::optional(daysText(entry.amount)) : std::nullopt;
}

QString idleText(const Adventurer& adventurer, const TownRules& rules) {
    if (isWounded(adventurer, rules)) {
        return Tr::tr("Badly hurt, and looking for a free bed.");
    }
    switch (classOf(adventurer, rules).duty) {
    case Duty::Guarding: return Tr::tr("Waiting for a building to guard.");
    case Duty::Building: return Tr::tr("Waiting for something to repair.");
    default: return {};
    }
}

QString motiveText(const Errand& errand) {
    if (errand.bounty.empty()) {
        return errand.state == Activity::Returning ? QString() : Tr::tr("No bounty appealed, and curiosity won.");
    }
    if (errand.state == Activity::Returning) {
        return errand.succeeded ? Tr::tr("The reward is waiting.") : Tr::tr("The attempt failed.");
    }
    return termFrom(errand.motive, is<Drive::Greed>(Tr::tr("The reward was the draw.")), is<Drive::Safety>(QString()),
                    is<Drive::Glory>(Tr::tr("The fame was the draw.")),
                    is<Drive::Curiosity>(Tr::tr("Curiosity was the draw.")));
}

QString rolledText(const ChronicleEntry& entry) {
    if (entry.isCritical) {
        return Tr::tr("Critical failure");
    }
    if (!entry.rolled) {
        return {};
    }
    const bool namesRoller = entry.occasion == Occasion::Decided && !entry.who.empty();
    return namesRoller ? Tr::tr("%1 rolled %2").arg(toQString(entry.who), number(*entry.rolled))
                       : Tr::tr("Rolled %1").arg(number(*entry.rolled));
}

} // namespace

QString chronicleText(const ChronicleEntry& entry, const Campaign& campaign) {
    const TownRules& rules = *campaign.rules;
    const QString changes = joined({rolledText(entry), changesText(entry.money, entry.changes, campaign)});
    if (!entry.text.empty()) {
        return withDetail(localised(entry.text), changes);
    }
    const std::vector<Text>& lines = phrasingOf(entry, rules).lines;
    const QString line = localised(lines.at(static_cast<std::size_t>(entry.telling) % lines.size()));
    static const QRegularExpression placeholder(R"(\{(\w+)\})");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(line)) {
        text += line.mid(done, match.capturedStart() - done);
        QString value = valueOf(match.capturedView(1), entry, campaign).value_or(match.captured());
        const bool startsSentence = text.isEmpty() || text.endsWith(". ") || text.endsWith("! ") ||
                                    (text.endsWith(": ") && currentLanguage() == Language::German);
        if (startsSentence && value != toQString(entry.who) && value != toQString(entry.other) &&
            value != toQString(entry.subject)) {
            value.replace(0, 1, value.left(1).toUpper());
        }
        text += value;
        done = match.capturedEnd();
    }
    return withDetail(text + line.mid(done), changes);
}

QString errandText(const Adventurer& adventurer, const Campaign& campaign) {
    const TownRules& rules = *campaign.rules;
    const Errand& errand = adventurer.errand;
    const Bounty* bounty = findBy(campaign.bounties, &Bounty::id, errand.bounty);
    const Building* building =
        findBy(campaign.buildings, &Building::id, errand.building.empty() ? adventurer.post : errand.building);
    const QString task = bounty != nullptr ? Tr::tr("Bounty: %1.").arg(quoted(bounty->name)) : QString();
    const QString place = building != nullptr ? quoted(building->name) : QString();
    const auto away = [&](const QString& doing) { return joined({doing, task, motiveText(errand)}, " "); };
    switch (errand.state) {
    case Activity::MovingToBounty: return away(Tr::tr("On the way, with %1 to go.").arg(daysText(errand.daysLeft)));
    case Activity::Exploring: return away(Tr::tr("Exploring, with %1 to go.").arg(daysText(errand.daysLeft)));
    case Activity::Fighting: return away(Tr::tr("Fighting %1.").arg(enemyText(errand.enemy, &Enemy::object, rules)));
    case Activity::Returning: return away(Tr::tr("Coming home, with %1 to go.").arg(daysText(errand.daysLeft)));
    case Activity::Patrolling: return Tr::tr("Guarding %1, and never leaves it.").arg(place);
    case Activity::Repairing:
        return Tr::tr("Repairing %1 by %2 % a day, as it was the most damaged.")
            .arg(place, number(dailyRepair(adventurer, rules)));
    case Activity::Lodging:
        return Tr::tr("Lodging in %1 until whole, healing %2 HP a day.")
            .arg(place, number(dailyHealing(adventurer, rules)));
    case Activity::Idle: break;
    }
    if (const QString text = idleText(adventurer, rules); !text.isEmpty()) {
        return text;
    }
    const std::vector<const Bounty*> open = openBounties(campaign);
    if (open.empty()) {
        return Tr::tr("In town, as no bounty is open.");
    }
    const Bounty* next = chooseBounty(adventurer, open, rules);
    return next != nullptr ? Tr::tr("In town, and eyeing the bounty %1.").arg(quoted(next->name))
                           : Tr::tr("In town, as no open bounty is attractive enough.");
}

} // namespace heldenhaus
