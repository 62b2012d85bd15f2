#include "ui/campaign/household/household_forms.h"

#include "core/evaluation/sheet.h"
#include "ui/campaign/common/campaign_page.h"
#include "ui/campaign/common/linked_archetype.h"
#include "ui/kit/widgets/controls.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/household_words.h"
#include "ui/wording/campaign/town_words.h"

#include <ranges>

namespace heldenhaus {

namespace {

/// Linking a file fills in a name that is still empty.
void linkField(Form& form, const Workspace& workspace, std::string& link, std::string& name,
               const std::function<void(const Character&)>& linked = {}) {
    form.file(Tr::tr("Character file"), link, [&workspace, &link, &name, linked](QWidget* parent) {
        const QString path = askForArchetype(workspace, parent);
        if (path.isEmpty()) {
            return;
        }
        if (const auto character = workspace.characterAt(path)) {
            link = path.toStdString();
            if (linked) {
                linked(*character);
            }
            if (name.empty()) {
                name = character->profile[ProfileField::Name];
            }
        } else {
            showFailure(parent, character.error());
        }
    });
}

/// They only ever raise the income.
void followSuggestions(House& house, const Character& owner, const HouseholdRules& rules) {
    const Sheet sheet = evaluate(owner);

    for (const OwnerSuggestion& each : rules.suggestions) {
        if (findBy(sheet.edges, &HeldEdge::edge, each.edge) != nullptr) {
            house.standing = rules.standings.share(each.standing) ? OwnerStandingId(each.standing) : house.standing;
            house.income = std::max(house.income, each.income);
        }
    }
}

/// What was typed stays. `usual` is what the kind before suggested.
void followKind(House& house, House& usual, const HouseholdRules& rules) {
    const House now =
        usualHouse(house.type, house.standing != usual.standing ? house.standing : OwnerStandingId(), rules);
    const auto follow = [&](auto member) {
        house.*member = house.*member == usual.*member ? now.*member : house.*member;
    };
    follow(&House::servants);
    follow(&House::income);
    follow(&House::treasury);
    const OwnerStandingId suggested = house.standing == usual.standing ? now.standing : usual.standing;
    follow(&House::standing);
    usual = now;
    usual.standing = suggested;
}

using Job = std::pair<std::optional<StaffRole>, Post>;

const std::vector<Job>& everyJob() {
    using enum StaffRole;
    static const std::vector<Job> jobs{{{}, Post::None},      {Steward, Post::None},     {Personal, Post::None},
                                       {Kitchen, Post::None}, {Stable, Post::None},      {Nursery, Post::None},
                                       {Guards, Post::None},  {Nursery, Post::WetNurse}, {Personal, Post::Valet},
                                       {{}, Post::Spy}};
    return jobs;
}

template <class E> Options inGivenOrder(const Catalogue<E>& catalogue) {
    Options options;
    for (const auto& entry : catalogue) {
        options.emplace_back(entry->id.str(), localised(entry->name));
    }
    return options;
}

template <class T> Options namesOf(const SharedList<T>& things, const QString& none) {
    Options options;
    for (const T& each : things) {
        options.emplace_back(each.id.str(), toQString(each.name));
    }
    std::ranges::sort(options, sortsBefore, &Options::value_type::second);
    return withNone(options, none);
}

} // namespace

std::optional<int> ageIn(const Character& character) {
    const int age = toQString(character.profile[ProfileField::Age]).section(u' ', 0, 0).toInt();
    return age > 0 ? std::optional(std::min(age, Person::oldest)) : std::nullopt;
}

bool askForHouse(CampaignController& controller, const Workspace& workspace, QWidget* parent, House house) {
    const HouseholdRules& rules = controller.rules().household;
    int ownerAge = usualAge;
    House usual;
    const std::string linkBefore = house.archetype;
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), house.name);
        QStringList kinds;
        std::ranges::copy(std::views::values(inGivenOrder(rules.houseTypes)), std::back_inserter(kinds));
        house.type = house.type.empty() ? (*rules.houseTypes.begin())->id : house.type;
        const auto kind =
            std::ranges::find_if(rules.houseTypes, [&](const auto& each) { return each->id == house.type; });
        form.oneOf(Tr::tr("Kind"), kinds, static_cast<int>(kind - rules.houseTypes.begin()),
                   [&](int index) { house.type = (*(rules.houseTypes.begin() + index))->id; });
        if (house.id.empty()) {
            followKind(house, usual, rules);
        }
        form.text(Tr::tr("Owner"), house.owner, {}, Tr::tr("Optional"));
        linkField(form, workspace, house.archetype, house.owner, [&](const Character& owner) {
            followSuggestions(house, owner, rules);
            ownerAge = ageIn(owner).value_or(ownerAge);
        });
        if (house.id.empty()) {
            form.number(Tr::tr("The owner's age"), ownerAge, 0, Person::oldest);
        }
        form.entry(Tr::tr("Standing"), house.standing, inGivenOrder(rules.standings));
        form.money(Tr::tr("Treasury"), house.treasury);
        form.money(Tr::tr("Monthly income"), house.income);

        const ExpectedStaff staff = expectedStaff(house, rules);

        form.number(term(Factor::Count), house.servants, 0, House::mostServants);
        form.remark(joined({Tr::tr("Expected: %1 to %2.").arg(staff.least).arg(staff.most()),
                            contains(rules.houseTypes.find(house.type)->tooGrandFor, house.standing)
                                ? Tr::tr("People find this house too grand for its owner.")
                                : QString()},
                           " "));
        if (!house.id.empty()) {
            form.number(term(Factor::Condition), house.condition, 0, topScore);
            form.number(term(Factor::Quality), house.quality, 0, topScore);
            form.number(term(Measure::Loyalty), house.loyalty, 0, topScore);
            form.number(term(Measure::Order), house.order, 0, topScore);
            form.number(term(Measure::Reputation), house.reputation, 0, topScore);
        }
    };
    const auto step = [&] {
        return PutHouse{.house = house.id,
                        .name = house.name,
                        .type = house.type,
                        .standing = house.standing,
                        .owner = house.owner,
                        .archetype = house.archetype != linkBefore ? std::optional(house.archetype) : std::nullopt,
                        .condition = house.condition,
                        .reputation = house.reputation,
                        .servants = house.servants,
                        .quality = house.quality,
                        .loyalty = house.loyalty,
                        .order = house.order,
                        .treasury = house.treasury,
                        .income = house.income};
    };
    if (!editInDialog(parent, Tr::tr("House"), build, [&] { return controller.problemWith(step()); })) {
        return false;
    }
    std::vector<CampaignStep> steps{step()};
    if (house.id.empty() && !trimmed(house.owner).empty()) {
        // The owner of a new house becomes the first of its family.
        const int last = controller.campaign().lastNumber;
        const HouseId home("house-" + std::to_string(last + 1));
        steps.insert(steps.end(),
                     {PutPerson{.name = house.owner, .age = ownerAge, .house = home, .archetype = house.archetype},
                      SetOwner{.house = home, .owner = PersonId("person-" + std::to_string(last + 2))}});
    }
    return controller.performAsOne(steps, house.id.empty() ? Tr::tr("New house") : Tr::tr("Edit the house"));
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

bool askForPerson(CampaignController& controller, const Workspace& workspace, QWidget* parent, Person person) {
    const Campaign& campaign = controller.campaign();
    const TownRules& rules = controller.rules();
    int age = person.ageOn(campaign.day, rules.calendar.daysPerYear());
    Date birthday = rules.calendar.dateOf(person.born);
    bool isDead = person.died.has_value();
    person.parents.resize(2);
    const Options people = namesOf(campaign.family.people, Tr::tr("Not known"));
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), person.name);
        form.number(term(ProfileField::Age), age, 0, Person::oldest);
        form.number(Tr::tr("Month of birth"), birthday.month, 1, rules.calendar.monthCount());
        form.number(Tr::tr("Day of birth"), birthday.day, 1, Calendar::longestYear);
        form.entry(Tr::tr("House"), person.house, namesOf(campaign.houses, Tr::tr("Without a house")));
        form.entry(Tr::tr("First parent"), person.parents.front(), people);
        form.entry(Tr::tr("Second parent"), person.parents.back(), people);
        linkField(form, workspace, person.archetype, person.name,
                  [&](const Character& own) { age = ageIn(own).value_or(age); });
        form.money(Tr::tr("Dowry"), person.dowry);
        form.flag(Tr::tr("Has died"), isDead);
    };
    return performFromForm(controller, parent, Tr::tr("Family member"), build, [&] {
        std::vector<PersonId> parents = person.parents;
        std::erase(parents, PersonId());
        return PutPerson{person.id, person.name,      age,    birthday.month, birthday.day, person.house,
                         parents,   person.archetype, isDead, person.dowry};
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
    step.inDays = rules.calendar.daysPerYear();
    const auto build = [&](Form& form) {
        form.number(Tr::tr("Days from today"), step.inDays, 1, mostDaysToPass(controller.campaign()));
    };
    performFromForm(controller, parent, Tr::tr("Planned birth"), build, [&] { return step; });
}

bool askForNotable(CampaignController& controller, const Workspace& workspace, QWidget* parent, HouseId house,
                   Notable notable) {
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), notable.name);
        QStringList jobs;
        for (const auto& [duty, post] : everyJob()) {
            jobs << jobText({.duty = duty, .post = post});
        }
        const auto own = std::ranges::find_if(everyJob(), [&](const Job& job) {
            return job.second == notable.post && (notable.post != Post::None || job.first == notable.duty);
        });
        form.oneOf(Tr::tr("Job"), jobs, static_cast<int>(own - everyJob().begin()), [&](int index) {
            std::tie(notable.duty, notable.post) = everyJob().at(static_cast<std::size_t>(index));
        });
        form.text(Tr::tr("Called"), notable.role, {}, Tr::tr("Optional, such as “Head cook”"));
        const PostRules& post = controller.rules().household.posts[notable.post];
        form.remark(joined(
            {giftsText(post.gives),
             post.nurses > 0 ? term(StaffRole::Nursery) + u' ' + signedNumber(post.nurses) : QString(),
             post.rollBonus > 0 ? Tr::tr("%1 against inquiries").arg(signedNumber(post.rollBonus)) : QString()}));
        form.number(term(Measure::Loyalty), notable.loyalty, 0, topScore);
        form.text(Tr::tr("Quirk"), notable.quirk);
        form.text(Tr::tr("Secret"), notable.secret);
        linkField(form, workspace, notable.archetype, notable.name);
    };
    return performFromForm(controller, parent, Tr::tr("Notable servant"), build, [&] {
        return PutNotable{.house = house,
                          .notable = notable.id,
                          .name = notable.name,
                          .role = notable.role,
                          .quirk = notable.quirk,
                          .secret = notable.secret,
                          .archetype = notable.archetype,
                          .duty = notable.duty,
                          .post = notable.post,
                          .loyalty = notable.loyalty};
    });
}

bool askForSecret(CampaignController& controller, QWidget* parent, House house, std::size_t index) {
    Secret& secret = index < house.secrets.size() ? house.secrets[index] : house.secrets.emplace_back();
    const auto build = [&](Form& form) {
        form.text(Tr::tr("Secret"), secret.text);
        form.number(Tr::tr("Gravity"), secret.gravity, 1, Consequence::highestGravity);
        form.flag(Tr::tr("It is an affair of the owner"), secret.isAffair);
        form.lines(Tr::tr("Known to"), secret.knownBy);
        form.flag(Tr::tr("It has come out"), secret.isOut);
    };
    return performFromForm(controller, parent, Tr::tr("Secret"), build,
                           [&] { return PutHouse{.house = house.id, .secrets = house.secrets}; });
}

} // namespace heldenhaus
