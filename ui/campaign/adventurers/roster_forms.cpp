#include "ui/campaign/adventurers/roster_forms.h"

#include "core/campaign/town/hirelings.h"
#include "core/generator/bestiary.h"
#include "ui/campaign/common/linked_archetype.h"
#include "ui/campaign/encounters/member_dialog.h"
#include "ui/entries/entry_options.h"
#include "ui/kit/widgets/controls.h"
#include "ui/storage/file_io.h"

namespace heldenhaus {

bool askToRecruit(CampaignController& controller, QWidget* parent) {
    Recruit step{.vocation = (*controller.rules().classes.begin())->id, .language = currentLanguage()};
    std::string link;
    Character character;
    const auto build = [&](Form& form) {
        form.entry(Tr::tr("Class"), step.vocation, optionsOf(controller.rules().classes));
        form.number(Tr::tr("How many"), step.count, 1, mostRecruitsAtOnce);
        form.text(term(ProfileField::Name), step.name, {}, Tr::tr("Leave empty for a generated name"));
        form.file(Tr::tr("From a character"), link, [&](QWidget* dialog) {
            const QString path = askForArchetype(dialog);
            if (const auto loaded = path.isEmpty() ? std::unexpected(QString()) : loadArchetype(path)) {
                character = *loaded;
                link = path.toStdString();
            } else if (!path.isEmpty()) {
                showFailure(dialog, loaded.error());
            }
        });
        if (controller.campaign().hasEconomy) {
            form.remark(Tr::tr("The town pays %1 for each.")
                            .arg(goldText(controller.rules().economy.recruitPrice, controller.campaign())));
        }
    };
    return performFromForm(controller, parent, Tr::tr("Recruit"), build, [&] {
        Recruit chosen = link.empty() ? step : recruitFrom(character, step.vocation, controller.rules());
        chosen.name = step.name.empty() ? chosen.name : step.name;
        chosen.archetype = link;
        return chosen;
    });
}

void askToEdit(CampaignController& controller, QWidget* parent, Adventurer adventurer) {
    const Adventurer old = adventurer;
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), adventurer.name);
        form.flag(Tr::tr("The class takes its feminine form"), adventurer.isFemale);
        form.number(Tr::tr("Level", "of an adventurer"), adventurer.level, 1, controller.rules().topLevel);
        form.number(Tr::tr("XP within the level"), adventurer.xp, 0, mostXpAtOnce);
        form.number(Tr::tr("Current HP"), adventurer.hp, 0, highestRating);
        for (const Aptitude aptitude : allOf<Aptitude>()) {
            form.number(term(aptitude), adventurer.aptitudes[aptitude], aptitude == Aptitude::Hp ? 1 : 0,
                        highestAptitude);
        }
        for (const Drive drive : allOf<Drive>()) {
            form.fraction(term(drive), adventurer.personality[drive]);
        }
        form.money(Tr::tr("Cash"), adventurer.gold);
        form.remark(Tr::tr("Setting the level here changes no other value. Awarded XP does."));
    };
    performFromForm(controller, parent, toQString(old.name), build, [&] {
        // HP and XP that were left alone follow a new maximum by themselves.
        const auto ifChanged = [](int now, int before) { return now != before ? std::optional(now) : std::nullopt; };
        EditAdventurer step{.who = old.id,
                            .name = adventurer.name,
                            .level = adventurer.level,
                            .xp = ifChanged(adventurer.xp, old.xp),
                            .hp = ifChanged(adventurer.hp, old.hp),
                            .gold = adventurer.gold,
                            .isFemale = adventurer.isFemale};
        std::ranges::copy(adventurer.aptitudes.values, step.aptitudes.values.begin());
        std::ranges::copy(adventurer.personality.values, step.personality.values.begin());
        return step;
    });
}

void askForXp(CampaignController& controller, QWidget* parent, const AdventurerId& who) {
    AwardXp step{.who = who};
    performFromForm(
        controller, parent, Tr::tr("Award XP"),
        [&](Form& form) { form.number(Tr::tr("XP"), step.xp, 0, mostXpAtOnce); }, [&] { return step; });
}

bool askForBuilding(CampaignController& controller, QWidget* parent) {
    const auto& types = controller.rules().buildingTypes;
    AddBuilding step;
    const auto build = [&](Form& form) {
        form.entry(Tr::tr("Kind"), step.type, optionsOf(types));
        form.text(term(ProfileField::Name), step.name, {}, Tr::tr("Optional"));
        if (controller.campaign().hasEconomy) {
            form.remark(Tr::tr("The town pays %1 for each.")
                            .arg(goldText(controller.rules().economy.buildingPrice, controller.campaign())));
        }
    };
    return performFromForm(controller, parent, Tr::tr("Building"), build, [&] {
        return AddBuilding{.name = step.name.empty() ? types.find(step.type)->name.in(currentLanguage()) : step.name,
                           .type = step.type};
    });
}

bool askForBounty(CampaignController& controller, Workspace& workspace, QWidget* parent, Bounty bounty) {
    Lineup ownFoes;
    Options creatures;
    for (const BestiaryEntry& entry : controller.library().creatures()) {
        creatures.emplace_back(entry.id.str(), localised(entry.name));
    }
    std::ranges::sort(creatures, sortsBefore, &Options::value_type::second);
    creatures = withNone(creatures, Tr::tr("None"));
    QStringList names;
    std::ranges::transform(creatures, std::back_inserter(names), &Options::value_type::second);
    int days = bounty.deadline ? std::max(1, *bounty.deadline - controller.campaign().day) : 0;
    int distance = qRound(bounty.distance);
    Options foes{{"", Tr::tr("Whatever fits the danger")}};
    for (const auto& enemy : controller.rules().enemies) {
        foes.emplace_back(enemy->id.str(), withDetail(localised(enemy->name), term(AttractionTerm::Danger) + u' ' +
                                                                                  decimalText(enemy->danger)));
    }
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), bounty.name);
        form.paragraphs(Tr::tr("Notice", "on a board"), bounty.text);
        form.text(Tr::tr("Patron"), bounty.patron, {}, Tr::tr("Optional"));
        form.text(Tr::tr("Complication"), bounty.complication, {}, Tr::tr("For your eyes only"));
        form.choice(Tr::tr("Kind"), bounty.kind);
        form.money(term(AttractionTerm::Reward), bounty.reward);
        form.fraction(term(AttractionTerm::Fame), bounty.fame);
        form.action(Tr::tr("Foes from the library…"), [&] { ownFoes = askForMembers(workspace, Side::Foes, &form); });
        const bool hasEncounter = !ownFoes.empty() || (bounty.creature.empty() && !bounty.encounter.empty());
        if (!hasEncounter) {
            form.oneOf(
                Tr::tr("From the bestiary"), names,
                static_cast<int>(std::ranges::find(creatures, bounty.creature.str(), &Options::value_type::first) -
                                 creatures.begin()),
                [&](int index) { bounty.creature = CreatureId(creatures.at(static_cast<std::size_t>(index)).first); });
        }
        if (hasEncounter) {
            form.remark(joined({joinedWords(ownFoes,
                                            [](const Contingent& each) {
                                                return withCount(
                                                    each.count,
                                                    toQString(each.who.character().profile[ProfileField::Name]));
                                            }),
                                Tr::tr("The foes are those of its encounter.")},
                               ". "));
        } else if (bounty.creature.empty()) {
            form.entry(Tr::tr("Foe"), bounty.enemy, foes);
            form.fraction(term(AttractionTerm::Danger), bounty.danger);
        } else {
            form.number(Tr::tr("How many"), bounty.count, 1, mostCombatants);
        }
        form.number(term(AttractionTerm::Distance), distance, {0, static_cast<int>(Bounty::farthest)},
                    [&](int value) { bounty.distance = distance = value; });
        form.number(Tr::tr("Days until it lapses (0 for never)"), days, 0, 100'000);
        form.flag(Tr::tr("Post it again once it is done"), bounty.repeats);
        form.remark(Tr::tr("Fame and danger run from 0 to 1; a new warrior has even odds at danger 0.5. A day's "
                           "journey covers a distance of %1.")
                        .arg(decimalText(controller.rules().distancePerDay)));
    };
    return performFromForm(controller, parent, Tr::tr("Bounty"), build, [&] {
        bounty.deadline = days > 0 ? std::optional(controller.campaign().day + days) : std::nullopt;
        bounty.enemy = bounty.creature.empty() ? bounty.enemy : EnemyId();
        return PutBounty{bounty, ownFoes};
    });
}

} // namespace heldenhaus
