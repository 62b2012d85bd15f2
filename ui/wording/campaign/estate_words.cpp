#include "ui/wording/campaign/estate_words.h"

#include "core/base/algorithms.h"
#include "core/bundled/bundled.h"
#include "core/campaign/house/matters.h"
#include "core/files/setting_file.h"
#include "ui/wording/campaign/household_words.h"
#include "ui/wording/campaign/stake_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/character/rule_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

#include <QFileInfo>

namespace heldenhaus {

namespace {

QString foesText(const EventFoes& foes) {
    return foes.reward != Money{} ? Tr::tr("a new bounty") : Tr::tr("a fight to run");
}

} // namespace

QString term(StaffRole value) {
    using enum StaffRole;
    return termFrom(value, is<Steward>(Tr::tr("Steward")), is<Personal>(Tr::tr("Personal servants")),
                    is<Kitchen>(Tr::tr("Kitchen")), is<Stable>(Tr::tr("Stable")), is<Nursery>(Tr::tr("Nursery")),
                    is<Guards>(Tr::tr("Guards")));
}

QString term(Post value) {
    return termFrom(value, is<Post::None>(Tr::tr("No special post")), is<Post::WetNurse>(Tr::tr("Wet nurse")),
                    is<Post::Valet>(Tr::tr("Valet")), is<Post::Spy>(Tr::tr("Spy")));
}

QString term(HouseValue value) {
    using enum HouseValue;
    return termFrom(value, is<Reputation>(term(Measure::Reputation)), is<Order>(term(Measure::Order)),
                    is<Loyalty>(term(Measure::Loyalty)), is<Quality>(term(Factor::Quality)),
                    is<Condition>(term(Factor::Condition)), is<Satisfaction>(term(Factor::Marriage)),
                    is<Servants>(Tr::tr("Servants")), is<ServantLoyalty>(Tr::tr("The servant's loyalty")));
}

QString term(Need value) {
    using enum Need;
    return termFrom(value, is<Servant>(Tr::tr("A servant")), is<Secret>(Tr::tr("A hidden secret")),
                    is<Room>(Tr::tr("A room")), is<Marriage>(Tr::tr("A married owner")),
                    is<Child>(Tr::tr("A young child")), is<AdultOwner>(Tr::tr("An adult owner")),
                    is<ServantSecret>(Tr::tr("A named servant with a secret")));
}

QString term(Act value) {
    using enum Act;
    return termFrom(value, is<ServantLeaves>(Tr::tr("The servant leaves")),
                    is<DamagesRoom>(Tr::tr("The room is damaged")), is<ExposesSecret>(Tr::tr("The secret comes out")),
                    is<BuriesSecret>(Tr::tr("The secret is buried")),
                    is<ServantLearnsSecret>(Tr::tr("The servant learns the secret")),
                    is<RaisesPay>(Tr::tr("The pay goes up")), is<HalvesDebt>(Tr::tr("The debt is halved")));
}

QString term(Tincture value) {
    using enum Tincture;
    return termFrom(value, is<Gold>(Tr::tr("Gold", "a colour")), is<Silver>(Tr::tr("Silver")), is<Red>(Tr::tr("Red")),
                    is<Blue>(Tr::tr("Blue")), is<Green>(Tr::tr("Green")), is<Purple>(Tr::tr("Purple")),
                    is<Black>(Tr::tr("Black")));
}

QString term(Division value) {
    using enum Division;
    return termFrom(value, is<Plain>(Tr::tr("Undivided")), is<PerPale>(Tr::tr("Left and right")),
                    is<PerFess>(Tr::tr("Upper and lower")), is<PerBend>(Tr::tr("Diagonal")),
                    is<Quarterly>(Tr::tr("Quartered")), is<Chevron>(Tr::tr("Chevron")));
}

QString term(Charge value) {
    using enum Charge;
    return termFrom(value, is<None>(Tr::tr("No charge")), is<Star>(Tr::tr("Star")), is<Tower>(Tr::tr("Tower")),
                    is<Cross>(Tr::tr("Cross")), is<Crescent>(Tr::tr("Crescent")), is<Key>(Tr::tr("Key")),
                    is<Tree>(Tr::tr("Tree")), is<Sword>(Tr::tr("Sword")));
}

QString giftsText(const Gifts& gifts) {
    return joinedWords(allOf<Measure>(), [&](Measure measure) {
        const QString text = term(measure) + QChar::Nbsp + (gifts[measure] > Thousandths{} ? "+" : "") +
                             decimalText(inWholes(gifts[measure]));
        if (gifts[measure] == Thousandths{}) {
            return QString();
        }
        return measure == Measure::Reputation ? Tr::tr("%1 a month").arg(text) : text;
    });
}

QString traitName(const TraitId& trait, const Setting* setting) {
    return RuleWords(setting != nullptr ? *setting : builtInSettings().front().own).name(trait);
}

namespace {

QString bonusOf(const RoomType& type, const Setting* setting) {
    return type.bonus
               ? joinedWords(type.bonus->traits, [&](const TraitId& trait) { return traitName(trait, setting); }) +
                     u' ' + situationText(*type.bonus)
               : QString();
}

} // namespace

QString roomText(const RoomType& type, const Setting* setting, const Campaign& campaign) {
    return dotted({giftsText(type.gives),
                   textIf(type.income > Money{}, term(Booking::Income) + QChar::Nbsp + goldText(type.income, campaign)),
                   textIf(type.beds > 0, Tr::tr("%n bed(s)", nullptr, type.beds)), bonusOf(type, setting),
                   textIf(type.upkeep > Money{}, term(Booking::Upkeep) + QChar::Nbsp + goldText(type.upkeep, campaign)),
                   textIf(type.staff > 0, Tr::tr("needs %1").arg(number(type.staff) + " × " + term(type.role)))});
}

QString roomStateText(const Room& room, const House& house, const Campaign& campaign) {
    if (room.readyOn) {
        return Tr::tr("Ready in %n day(s)", nullptr, *room.readyOn - campaign.day);
    }
    if (room.isDamaged) {
        return Tr::tr("Damaged");
    }
    return room.isOriginal || contains(benefitsOf(house, campaign.rules->household).working, &room)
               ? QString()
               : Tr::tr("Lacks staff");
}

QString roleText(StaffRole role, const House& house, const HouseholdRules& rules) {
    const RoleRules& own = rules.roles[role];
    const Benefits benefits = benefitsOf(house, rules);
    const QString each = joined(
        {giftsText(own.gives),
         own.incomePercent > 0 ? term(Booking::Income) + " +" + Tr::tr("%1 %").arg(own.incomePercent) : QString()});
    return dotted(
        {own.most > 0 ? Tr::tr("Each, up to %1: %2").arg(number(own.most), each) : QString(),
         benefits.wanted[role] > 0 ? Tr::tr("Rooms and children ask for %1").arg(benefits.wanted[role]) : QString()});
}

QString jobText(const Notable& servant) {
    if (!servant.role.empty()) {
        return toQString(servant.role);
    }
    if (servant.post != Post::None) {
        return term(servant.post);
    }
    return servant.duty ? term(*servant.duty) : Tr::tr("Wherever needed");
}

QString changesText(Money money, const HouseChanges& changes, const Campaign& campaign) {
    return joined({money != Money{} ? signedGold(money, campaign) : QString(),
                   joinedWords(allOf<HouseValue>(), [&](HouseValue value) {
                       return changes[value] != 0 ? term(value) + QChar::Nbsp + signedNumber(changes[value])
                                                  : QString();
                   })});
}

QString stakesText(const Consequence& consequence, const Matter& matter, const House& house, const Campaign& campaign) {
    const HouseholdRules& rules = campaign.rules->household;
    const auto nameFor = [&](const std::string& placeholder) {
        return localised(filledIn(sameInBoth(placeholder), matter, house, rules));
    };
    const auto actText = [&](Act act) {
        const QString servant = nameFor("{servant}");
        using enum Act;
        return termFrom(act, is<ServantLeaves>(Tr::tr("%1 leaves").arg(servant)),
                        is<DamagesRoom>(Tr::tr("Damaged: %1").arg(nameFor("{room}"))), is<ExposesSecret>(term(act)),
                        is<BuriesSecret>(term(act)),
                        is<ServantLearnsSecret>(Tr::tr("%1 learns the secret").arg(servant)), is<RaisesPay>(term(act)),
                        is<HalvesDebt>(term(act)));
    };
    HouseChanges changes = consequence.changes;
    const int loyalty = std::exchange(changes[HouseValue::ServantLoyalty], 0);
    QString keepsake;
    if (consequence.keepsake && stakesOf(campaign) != nullptr) {
        Keepsake named = *consequence.keepsake;
        named.name = filledIn(named.name, matter, house, rules);
        keepsake = keepsakeTitle(named, campaign);
    }
    const QString stakes =
        joined({changesText(scaled(consequence.money, house, rules), changes, campaign),
                loyalty != 0 ? Tr::tr("Loyalty of %1").arg(nameFor("{servant}")) + QChar::Nbsp + signedNumber(loyalty)
                             : QString(),
                joinedWords(consequence.acts, actText), keepsake,
                consequence.newSecret.empty() ? QString() : Tr::tr("a new secret"),
                consequence.foes ? foesText(*consequence.foes) : QString(),
                consequence.next.empty() ? QString() : Tr::tr("a later event follows")});
    return stakes.isEmpty() ? Tr::tr("Changes no number.") : stakes;
}

QString feastRollText(const FeastSize& size, const House& house, const HouseholdRules& rules) {
    const auto part = [](const QString& name, int value) {
        return value != 0 ? name + QChar::Nbsp + signedNumber(value) : QString();
    };
    const EnumArray<FeastFactor, int> parts = feastRollParts(size, house, rules);
    return joined({part(term(Measure::Order), feastModifier(house, rules)),
                   joinedWords(allOf<FeastFactor>(), [&](FeastFactor factor) {
                       return part(termFrom(factor, is<FeastFactor::FewServants>(Tr::tr("Too few servants")),
                                            is<FeastFactor::FewCooks>(Tr::tr("Too few cooks")),
                                            is<FeastFactor::FewBeds>(Tr::tr("Too few beds")),
                                            is<FeastFactor::SpareCook>(Tr::tr("A cook to spare"))),
                                   parts[factor]);
                   })});
}

NamedTexts describeHome(const PlayersView& view, const QString& path) {
    const Campaign& campaign = view.known();
    NamedTexts lines;
    const auto isLinked = [&](const std::string& link) {
        return !link.empty() && !path.isEmpty() && QFileInfo(toQString(link)) == QFileInfo(path);
    };
    const HouseholdRules& rules = campaign.rules->household;
    const Person* self = findIf(campaign.family.people, [&](const Person& each) { return isLinked(each.archetype); });
    for (const House& house : campaign.houses) {
        if (!isLinked(house.archetype) &&
            (self == nullptr || (house.ownerPerson != self->id && self->house != house.id))) {
            continue;
        }
        self = self != nullptr ? self : findBy(campaign.family.people, &Person::id, house.ownerPerson);
        lines.push_back(
            {toQString(house.name), dotted({localised(rules.houseTypes.find(house.type)->name),
                                            localised(rules.standings.find(house.standing)->name),
                                            term(Measure::Reputation) + u' ' + number(house.reputation),
                                            Tr::tr("Servants") + u' ' + number(house.servants),
                                            Tr::tr("Treasury") + u' ' + goldText(house.treasury, campaign)})});
        // One home gives its gifts, however many houses there are.
        if (const QString gifts = homeLines(house, campaign, nullptr).join("; ");
            !gifts.isEmpty() && lines.size() == 1) {
            lines.push_back({Tr::tr("At home"), gifts});
        }
    }
    if (self == nullptr) {
        return lines;
    }
    const Kinship kinship(campaign.family, rules);
    const QString children = joinedWords(kinship.childrenOf(self->id), [&](const Person* child) {
        return withDetail(toQString(child->name), ageText(*child, campaign));
    });
    if (const QString family = joined(
            {statusText(*self, kinship), children.isEmpty() ? QString() : Tr::tr("children: %1").arg(children)}, "; ");
        !family.isEmpty()) {
        lines.push_back({term(Topic::Family), family});
    }
    return lines;
}

QString digestText(const Digest& digest, const Campaign& campaign) {
    const auto count = [&](std::initializer_list<Occasion> events) {
        std::int64_t sum = 0;
        for (const Occasion event : events) {
            sum += digest.counts.contains(event) ? digest.counts.at(event) : 0;
        }
        return static_cast<int>(std::min<std::int64_t>(sum, std::numeric_limits<int>::max()));
    };
    QStringList sentences;
    if (const int joinedUp = count({Occasion::Recruited})) {
        sentences << Tr::tr("%n adventurer(s) signed on.", nullptr, joinedUp);
    }
    if (const int done = count({Occasion::Rewarded})) {
        sentences << Tr::tr("The adventurers saw to %n task(s), and earned %1.", nullptr, done)
                         .arg(goldText(digest.rewards, campaign));
    }
    if (const int won = count({Occasion::Won, Occasion::WonUnhurt, Occasion::WonBarely}),
        fights = won + count({Occasion::Fled, Occasion::KnockedOut});
        fights > 0) {
        sentences << Tr::tr("The adventurers won %1 of %n fight(s).", nullptr, fights).arg(won);
    }
    if (const int levels = count({Occasion::Levelled, Occasion::Learned})) {
        sentences << Tr::tr("Someone rose in level %n time(s).", nullptr, levels);
    }
    if (const int raids = count({Occasion::Raid})) {
        sentences << Tr::tr("The town saw %n raid(s).", nullptr, raids);
    }
    if (const int lapsed = count({Occasion::BountyExpired})) {
        sentences << Tr::tr("%n notice(s) found no taker.", nullptr, lapsed);
    }
    if (const int talk = count({Occasion::Gossip, Occasion::Theft, Occasion::Mishap, Occasion::Quarrel,
                                Occasion::Praise, Occasion::LeftAlone})) {
        sentences << Tr::tr("The houses gave people %n thing(s) to talk about.", nullptr, talk);
    }
    return sentences.join(u' ');
}

} // namespace heldenhaus
