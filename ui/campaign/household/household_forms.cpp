#include "ui/campaign/household/household_forms.h"

#include "ui/campaign/common/campaign_page.h"
#include "ui/campaign/common/linked_archetype.h"
#include "ui/kit/widgets/controls.h"
#include "ui/wording/household_words.h"
#include "ui/wording/town_words.h"

namespace heldenhaus {

namespace {

/// Linking a file fills in a name that is still empty.
void linkField(Form& form, std::string& link, std::string& name) {
    form.file(Tr::tr("Archetype"), link, [&](QWidget* parent) {
        const QString path = askForArchetype(parent);
        if (path.isEmpty()) {
            return;
        }
        if (const auto character = loadArchetype(path)) {
            link = path.toStdString();
            if (name.empty()) {
                name = character->profile[ProfileField::Name];
            }
        } else {
            showFailure(parent, character.error());
        }
    });
}

template <class E> Options inGivenOrder(const Catalogue<E>& catalogue) {
    Options options;
    for (const auto& entry : catalogue) {
        options.emplace_back(entry->id.str(), localised(entry->name));
    }
    return options;
}

template <class T> Options namesOf(const std::vector<T>& things, const QString& none) {
    Options options;
    for (const T& each : things) {
        options.emplace_back(each.id.str(), toQString(each.name));
    }
    std::ranges::sort(options, sortsBefore, &Options::value_type::second);
    return withNone(options, none);
}

} // namespace

bool askForHouse(CampaignController& controller, QWidget* parent, House house) {
    const HouseholdRules& rules = controller.rules().household;
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), house.name);
        form.entry(Tr::tr("Kind"), house.type, inGivenOrder(rules.houseTypes));
        form.text(Tr::tr("Owner"), house.owner, {}, Tr::tr("Optional"));
        linkField(form, house.archetype, house.owner);
        form.entry(Tr::tr("Standing"), house.standing, inGivenOrder(rules.standings));
        form.money(Tr::tr("Treasury"), house.treasury);
        form.money(Tr::tr("Monthly income"), house.income);
        form.number(term(Factor::Condition), house.condition, 0, topScore);
        form.number(term(Factor::Count), house.servants, 0, House::mostServants);
        form.number(term(Factor::Quality), house.quality, 0, topScore);
        if (!house.id.empty()) {
            form.number(term(Measure::Loyalty), house.loyalty, 0, topScore);
            form.number(term(Measure::Order), house.order, 0, topScore);
            form.number(term(Measure::Reputation), house.reputation, 0, topScore);
        }
    };
    return performFromForm(controller, parent, Tr::tr("House"), build, [&] {
        return PutHouse{.house = house.id,
                        .name = house.name,
                        .type = house.type,
                        .standing = house.standing,
                        .owner = house.owner,
                        .archetype = house.archetype,
                        .condition = house.condition,
                        .reputation = house.reputation,
                        .servants = house.servants,
                        .quality = house.quality,
                        .loyalty = house.loyalty,
                        .order = house.order,
                        .treasury = house.treasury,
                        .income = house.income};
    });
}

void askForLedgerEntry(CampaignController& controller, QWidget* parent, HouseId house) {
    BookEntry step{.house = std::move(house)};
    Money income;
    Money expense;
    const auto build = [&](Form& form) {
        form.text(Tr::tr("Reason"), step.reason);
        form.money(term(Booking::Income), income);
        form.money(Tr::tr("Expense"), expense);
        form.number(Tr::tr("Change of reputation"), step.reputation, -topScore, topScore);
    };
    performFromForm(controller, parent, term(Booking::ByHand), build, [&] {
        step.amount = income - expense;
        return step;
    });
}

bool askForPerson(CampaignController& controller, QWidget* parent, Person person) {
    const Campaign& campaign = controller.campaign();
    const TownRules& rules = controller.rules();
    int age = person.ageOn(campaign.day, rules.daysPerYear());
    Date birthday = dateOf(person.born, rules);
    bool isDead = person.died.has_value();
    person.parents.resize(2);
    const Options people = namesOf(campaign.family.people, Tr::tr("Not known"));
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), person.name);
        form.number(term(ProfileField::Age), age, 0, Person::oldest);
        form.number(Tr::tr("Month of birth"), birthday.month, 1, rules.monthsPerYear);
        form.number(Tr::tr("Day of birth"), birthday.day, 1, rules.daysPerMonth);
        form.entry(Tr::tr("House"), person.house, namesOf(campaign.houses, Tr::tr("Without a house")));
        form.entry(Tr::tr("First parent"), person.parents.front(), people);
        form.entry(Tr::tr("Second parent"), person.parents.back(), people);
        linkField(form, person.archetype, person.name);
        form.flag(Tr::tr("Has died"), isDead);
    };
    return performFromForm(controller, parent, Tr::tr("Family member"), build, [&] {
        std::vector<PersonId> parents = person.parents;
        std::erase(parents, PersonId());
        return PutPerson{person.id, person.name,      age,   birthday.month, birthday.day, person.house,
                         parents,   person.archetype, isDead};
    });
}

void askForAgeLimits(CampaignController& controller, QWidget* parent) {
    const Family& family = controller.campaign().family;
    const Setting* setting = controller.document().setting();
    const Constants* constants = setting != nullptr ? &setting->constants : nullptr;
    const AgeLimits before = ageLimitsOf(family, constants);
    AgeLimits limits = before;
    const auto build = [&](Form& form) {
        for (const AgeLimit limit : allOf<AgeLimit>()) {
            form.number(term(limit), limits[limit], settingAgeLimits(family, constants)[limit], highestAgeLimit);
        }
        form.remark(Tr::tr("Raise them for long-lived folks; none goes below %1 or the setting's own. They hold for "
                           "all houses, and marriages that exist stay.")
                        .arg(adultAge));
    };
    performFromForm(controller, parent, Tr::tr("Age limits"), build, [&] {
        SetAgeLimits step;
        for (const AgeLimit limit : allOf<AgeLimit>()) {
            if (limits[limit] != before[limit]) {
                step.limits[limit] = limits[limit];
            }
        }
        return step;
    });
}

void askForBirth(CampaignController& controller, QWidget* parent, MatchStep step) {
    const TownRules& rules = controller.rules();
    step.inDays = rules.daysPerYear();
    const auto build = [&](Form& form) {
        form.number(Tr::tr("Days from today"), step.inDays, 1, mostDaysToPass(controller.campaign(), rules));
    };
    performFromForm(controller, parent, Tr::tr("Planned birth"), build, [&] { return step; });
}

bool askForNotable(CampaignController& controller, QWidget* parent, HouseId house, Notable notable) {
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), notable.name);
        form.text(Tr::tr("Role"), notable.role);
        form.text(Tr::tr("Quirk"), notable.quirk);
        form.text(Tr::tr("Secret"), notable.secret);
        linkField(form, notable.archetype, notable.name);
    };
    return performFromForm(controller, parent, Tr::tr("Notable servant"), build, [&] {
        return PutNotable{.house = house,
                          .notable = notable.id,
                          .name = notable.name,
                          .role = notable.role,
                          .quirk = notable.quirk,
                          .secret = notable.secret,
                          .archetype = notable.archetype};
    });
}

bool askForSecret(CampaignController& controller, QWidget* parent, House house, std::size_t index) {
    Secret& secret = index < house.secrets.size() ? house.secrets[index] : house.secrets.emplace_back();
    const auto build = [&](Form& form) {
        form.text(Tr::tr("Secret"), secret.text);
        form.flag(Tr::tr("It has come out"), secret.isOut);
    };
    return performFromForm(controller, parent, Tr::tr("Secret"), build,
                           [&] { return PutHouse{.house = house.id, .secrets = house.secrets}; });
}

} // namespace heldenhaus
