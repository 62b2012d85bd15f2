#include "ui/settings/town_forms.h"

#include "core/campaign/state/campaign.h"
#include "core/generator/bestiary.h"
#include "ui/entries/entry_options.h"
#include "ui/entries/rule_forms.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/household_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/numbers.h"

namespace heldenhaus {

namespace {

void factorField(Form& form, const QString& label, Thousandths& factor) {
    form.number(label + " (%)", static_cast<int>(factor.count / 10), {0, 10'000},
                [&factor](int percent) { factor.count = std::int64_t{percent} * 10; });
}

void rangeFields(Form& form, const QString& label, Range& range, double most) {
    form.fraction(Tr::tr("%1 from").arg(label), range.least, 0, most);
    form.fraction(Tr::tr("%1 up to").arg(label), range.most, 0, most);
}

bool editClassAbility(QWidget* parent, ClassAbility& ability) {
    const auto editChange = [](QWidget* inner, RatingChange& change) {
        return editInDialog(inner, Tr::tr("Effect"), [&](Form& form) {
            form.choice(Tr::tr("Changes a value"), change.rating);
            form.fraction(Tr::tr("Plus"), change.add, 0, 10'000);
            form.fraction(Tr::tr("Times"), change.times, 0, 10);
        });
    };
    return editInDialog(
        parent, Tr::tr("Abilities"),
        [&](Form& form) {
            form.text(Tr::tr("Name"), ability.name);
            form.number(Tr::tr("Level", "of an adventurer"), ability.level, 1, TownRules::highestLevel);
            form.list(
                Tr::tr("Effect"), ability.changes,
                [](const RatingChange& change) { return describe(ClassAbility{.changes = {change}}); }, editChange);
        },
        [&] { return problemIfUnnamed(ability.name); });
}

bool editGift(QWidget* parent, ArchetypeGift& gift, const Setting& setting) {
    return editInDialog(parent, Tr::tr("As a character"), [&](Form& form) {
        form.number(Tr::tr("Level", "of an adventurer"), gift.level, 1, TownRules::highestLevel);
        form.checklist(Tr::tr("Traits"), gift.traits, traitOptions(setting));
        form.checklist(pluralTerm(EntryKind::Edge), gift.edges, optionsOf(setting.edges));
        form.checklist(pluralTerm(EntryKind::Power), gift.powers, optionsOf(setting.powers));
        form.checklist(Tr::tr("Gear"), gift.items, optionsOf(setting.items));
    });
}

void gridFields(Form& form, const QString& label, GridSize& size, int least) {
    form.number(Tr::tr("%1: width").arg(label), size.width, least, GridSize::largest);
    form.number(Tr::tr("%1: depth").arg(label), size.height, least, GridSize::largest);
}

} // namespace

void creatureField(Form& form, CreatureId& creature, const TownContext& context) {
    Options creatures;
    for (const BestiaryEntry& entry : context.library->creatures()) {
        creatures.emplace_back(entry.id.str(), localised(entry.name));
    }
    std::ranges::sort(creatures, sortsBefore, &Options::value_type::second);
    form.entry(Tr::tr("From the bestiary"), creature, creatures);
}

void townFields(Form& form, AdventurerClass& entry, const TownContext& context) {
    form.text(Tr::tr("Feminine form"), entry.feminine);
    form.entry(Tr::tr("Building"), entry.building, optionsOf(context.rules->buildingTypes));
    form.oneOf(Tr::tr("Doing"), {Tr::tr("Takes bounties"), Tr::tr("Stands guard"), Tr::tr("Repairs")},
               static_cast<int>(entry.duty), [&entry](int index) { entry.duty = static_cast<Duty>(index); });
    form.choice(Tr::tr("Grows fastest"), entry.primary);
    form.choice(Tr::tr("Grows too"), entry.secondary);
    optionalChoice(form, Tr::tr("Attacks with"), entry.attackFrom);
    form.number(Tr::tr("Range"), entry.reach, 0);
    form.list(
        Tr::tr("Abilities"), entry.abilities,
        [](const ClassAbility& ability) {
            return withDetail(localised(ability.name), Tr::tr("Level %1").arg(ability.level));
        },
        editClassAbility);
    form.list(
        Tr::tr("As a character"), entry.archetype,
        [](const ArchetypeGift& gift) { return Tr::tr("Level %1").arg(gift.level); },
        [context](QWidget* parent, ArchetypeGift& gift) { return editGift(parent, gift, *context.setting); });
    for (const Aptitude aptitude : allOf<Aptitude>()) {
        rangeFields(form, term(aptitude), entry.aptitudes[aptitude], 100'000);
    }
    for (const Drive drive : allOf<Drive>()) {
        rangeFields(form, term(drive), entry.personality[drive], 1);
    }
}

void townFields(Form& form, BuildingType& type, const TownContext& /*context*/) {
    form.flag(Tr::tr("It has beds for every class"), type.lodgesAll);
}

void townFields(Form& form, Enemy& enemy, const TownContext& context) {
    form.text(Tr::tr("As the object of a sentence"), enemy.object);
    creatureField(form, enemy.creature, context);
    form.fraction(term(AttractionTerm::Danger), enemy.danger);
    form.number(term(Rating::MaxHp), enemy.hp, 1, 1'000'000);
    form.number(term(Rating::Attack), enemy.attack, 0, 1'000'000);
    form.number(term(Rating::Defence), enemy.defence, 0, 1'000'000);
    form.number(Tr::tr("Range"), enemy.reach, 0);
    form.number(Tr::tr("XP"), enemy.xp, 0, 100'000);
    form.number(Tr::tr("Damage in a raid"), enemy.raidDamage, 0, Building::whole);
}

void townFields(Form& form, HouseType& type, const TownContext& context) {
    form.number(Tr::tr("Servants it needs"), type.least, 0, 500);
    form.number(Tr::tr("Servants it holds"), type.room, 1);
    factorField(form, term(Booking::Wages), type.costFactor);
    factorField(form, Tr::tr("Sums in events"), type.scale);
    form.money(Tr::tr("Credit"), type.credit);
    form.number(Tr::tr("Floors"), type.floors, 0, 10);
    gridFields(form, Tr::tr("Floor"), type.grid, 0);
    gridFields(form, Tr::tr("Grounds"), type.grounds, 0);
    form.checklist(Tr::tr("Comes with"), type.plan, optionsOf(context.rules->household.rooms));
    form.checklist(Tr::tr("Too grand for"), type.tooGrandFor, optionsOf(context.rules->household.standings));
}

void townFields(Form& form, OwnerStanding& standing, const TownContext& /*context*/) {
    form.number(Tr::tr("Servants it needs"), standing.least, 0, 500);
    factorField(form, Tr::tr("Reputation a month"), standing.weight);
}

void townFields(Form& form, RoomType& room, const TownContext& context) {
    form.text(Tr::tr("Summary"), room.summary);
    form.flag(Tr::tr("It lies on the grounds"), room.isLand);
    form.flag(Tr::tr("Hidden: handouts leave it out"), room.isHidden);
    gridFields(form, Tr::tr("Room"), room.size, 1);
    form.money(Tr::tr("Price"), room.price);
    form.number(Tr::tr("Days"), room.days, 0, 100'000);
    form.money(term(Booking::Upkeep), room.upkeep);
    form.money(term(Booking::Income), room.income);
    form.number(Tr::tr("Servants it needs"), room.staff, 0, 100);
    form.choice(Tr::tr("Role"), room.role);
    form.number(Tr::tr("Beds for guests"), room.beds, 0);
    for (const Measure measure : allOf<Measure>()) {
        const std::int64_t unit = measure == Measure::Reputation ? 100 : 1000;
        form.number(measure == Measure::Reputation ? Tr::tr("Reputation in ten months") : term(measure),
                    static_cast<int>(room.gives[measure].count / unit), {-20, 20},
                    [&room, measure, unit](int value) { room.gives[measure].count = value * unit; });
    }
    form.presence(Tr::tr("Situational bonus"), room.bonus);
    if (room.bonus) {
        form.text(Tr::tr("Situation"), room.bonus->situation);
        form.number(Tr::tr("By"), room.bonus->amount);
        form.checklist(Tr::tr("Traits"), room.bonus->traits, traitOptions(*context.setting));
    }
}

} // namespace heldenhaus
