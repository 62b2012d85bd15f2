#include "ui/characters/pages/powers_page.h"

#include "ui/characters/pages/edge_choice.h"
#include "ui/kit/forms/form.h"
#include "ui/wording/character/explanation.h"
#include "ui/wording/character/power_description.h"
#include "ui/wording/character/power_words.h"

namespace heldenhaus {

PowersPage::PowersPage(CharacterController& controller)
    : CataloguePage(controller, EntryKind::Power),
      m_learn(primaryButton(Tr::tr("Learn"), [this] { perform(AddPower{.power = selectedEntry<Power>()->id}); })),
      m_trapping(button(Tr::tr("Trapping…"), [this] { editTrapping(); })),
      m_limit(button(Tr::tr("Limitations…"), [this] { editLimitations(); })),
      m_favourites(button(Tr::tr("Favourites…"), [this] { editFavourites(); })),
      m_remove(button(Tr::tr("Remove"), [this] { perform(RemovePower{PowerId(selectedTakenEntry())}); })) {
    taken().setPlaceholder(Tr::tr("No powers yet."));
    taken().linkButtons(m_trapping, m_remove);
    arrange({.take = {m_learn},
             .right = takenPanel(
                 pluralTerm(EntryKind::Power),
                 vbox({hbox({m_trapping, m_limit, Stretch()}), hbox({m_favourites, m_remove, Stretch()})}, 4))});
}

QString PowersPage::statusText() const {
    QStringList skills;
    for (const TraitId& id : sheet().forNextEdge.arcaneSkills) {
        const TraitLine* skill = sheet().trait(id);
        skills << (skill != nullptr ? words().trait(*skill) : QString());
    }
    if (skills.isEmpty() && sheet().derived.powerSlots.total == 0) {
        return Tr::tr("Powers need an arcane background, which is an edge.");
    }
    skills.removeDuplicates();
    const QString known =
        Tr::tr("%n free slot(s)", nullptr,
               std::max(0, sheet().derived.powerSlots.total - static_cast<int>(sheet().powers.size())));
    const QString points = character().has(HouseRule::NoPowerPoints)
                               ? term(HouseRule::NoPowerPoints)
                               : Tr::tr("%n power point(s)", nullptr, std::max(0, sheet().derived.powerPoints.total));
    return dotted({known, points, joined(skills)});
}

/// The character's own powers come first and in their order, as `selectedIn` needs.
Rows PowersPage::heldRows() const {
    Description described;
    describePowers(described, character(), sheet(), words());
    const auto rowFor = [](const QString& id, const PowerWords& power) {
        return Row{.id = id,
                   .title = withDetail(power.name, power.trapping),
                   .detail = joined({dotted({power.cost, power.range, power.duration, power.limitations}), power.effect,
                                     power.modifiers, power.favourites},
                                    "\n")};
    };
    Rows rows;
    for (const HeldPower& each : sheet().powers) {
        rows.push_back(rowFor(takenId(each.power.str()), described.powers.at(rows.size())));
        rows.back().tag = isBought(each.from) ? QString() : words().source(each.from);
    }
    for (const PowerWords& power : described.itemPowers) {
        rows.push_back(rowFor("item " + power.trapping + power.name, power));
    }
    if (!described.generalModifiers.empty()) {
        rows.push_back(
            {.id = "general",
             .title = Tr::tr("General modifiers"),
             .detail = joinedWords(
                 described.generalModifiers, [](const NamedText& each) { return each.name + ": " + each.text; }, "\n"),
             .isHeading = true});
    }
    return rows;
}

void PowersPage::refresh() {
    Rows offered;
    for (const Offer<PowerId>& offer : powerOffers(character(), sheet(), controller().document().setting())) {
        const auto power = controller().book().byId<Power>(offer.choice.str());
        Row row{.id = toQString(power->id.str()),
                .title = localised(power->name),
                .tag = dotted({costText(castingOf(*power, character(), sheet())), term(power->rank)}),
                .detail = localised(power->summary),
                .toolTip = plainToolTip(localised(power->summary)),
                .search = searchTextOf(*power, term(power->rank))};
        showAvailability(row, offer.availability, offer.unmet, words());
        if (offer.availability == Availability::Unmet && offer.unmet.empty()) {
            row.note = Tr::tr("Not for this arcane background");
        }
        row.isOfOtherEra = controller().isOfOtherEra(*power);
        offered.push_back(std::move(row));
    }
    sortByTitle(offered);
    catalogue().setRows(std::move(offered));

    taken().setRows(heldRows());
    status().setText(statusText());
    status().setToolTip(explainSum(words(), term(Stat::PowerSlots), sheet().derived.powerSlots));
    showSelection();
}

void PowersPage::showSelection() {
    const auto power = selectedEntry<Power>();
    showDetails(power.get(),
                power ? joined({localised(power->summary), castingText(castingOf(*power, character(), sheet())),
                                joinedWords(power->modifiers, modifierWithCost, " · ")},
                               "\n")
                      : QString());
    m_limit->setEnabled(!possibleLimitations().empty());
    m_learn->setEnabled(power != nullptr);
    m_trapping->setEnabled(selectedIn(sheet().powers) != nullptr);
    enableAll({m_favourites, m_remove}, m_trapping->isEnabled());
}

void PowersPage::editTrapping() {
    const HeldPower* held = selectedIn(sheet().powers);
    SetTrapping step{.power = held->power, .trapping = held->trapping};
    const auto build = [&](Form& form) {
        form.text(Tr::tr("Trapping"), step.trapping, {}, Tr::tr("How it looks, such as shards of ice"));
    };
    if (editInDialog(this, words().name(step.power), build)) {
        perform(step);
    }
}

std::vector<std::shared_ptr<const PowerModifier>> PowersPage::possibleLimitations() const {
    const HeldPower* held = selectedIn(sheet().powers);
    const Power* power = held != nullptr ? character().rules.powers.find(held->power) : nullptr;
    std::vector<std::shared_ptr<const PowerModifier>> possible;
    for (const auto& modifier : controller().book().all<PowerModifier>()) {
        if (power != nullptr && modifier->isLimitation && appliesTo(*modifier, *power)) {
            possible.push_back(modifier);
        }
    }
    return possible;
}

void PowersPage::editLimitations() {
    const HeldPower* held = selectedIn(sheet().powers);
    SetLimitations step{.power = held->power, .limitations = held->limitations};
    const auto build = [&, possible = possibleLimitations()](Form& form) {
        for (const auto& limitation : possible) {
            form.member(withDetail(localised(limitation->name), modifierWithCost(*limitation)), step.limitations,
                        limitation->id);
        }
    };
    if (editInDialog(this, words().name(step.power), build)) {
        perform(step);
    }
}

void PowersPage::editFavourites() {
    const PowerId id = selectedIn(sheet().powers)->power;
    const std::vector<Casting> castings = castingsOf(character(), sheet());
    const Casting casting = *findBy(castings, &Casting::power, id);
    const Setting rules = character().rules;
    const PowerPick* pick = findBy(character().powers, &PowerPick::power, id);
    SetFavourites step{id, pick != nullptr ? pick->favourites : std::vector<Combination>()};
    const auto describeOne = [&](const Combination& each) { return combinationText(each, casting, rules); };
    const auto editOne = [&](QWidget* parent, Combination& combination) {
        const auto build = [&](Form& form) {
            for (const PowerModifier* each : modifiersFor(casting, rules)) {
                const auto set = [&combination, each](int times) {
                    std::erase(combination, each->id);
                    combination.insert(combination.end(), static_cast<std::size_t>(times), each->id);
                };
                const auto times = static_cast<int>(std::ranges::count(combination, each->id));
                if (each->costs.size() == 1) {
                    form.flag(modifierWithCost(*each), times > 0, [set](bool on) { set(on ? 1 : 0); });
                    continue;
                }
                QStringList strengths{"–"};
                std::ranges::transform(each->costs, std::back_inserter(strengths),
                                       [](int cost) { return signedNumber(cost); });
                form.oneOf(modifierEffect(*each), strengths, times, set);
            }
            form.remark(describeOne(combination));
        };
        return editInDialog(parent, Tr::tr("Favourites") + " – " + words().name(id), build) && !combination.empty();
    };
    if (step.favourites.empty() ? editOne(this, step.favourites.emplace_back())
                                : editInDialog(this, words().name(id), [&](Form& form) {
                                      form.list(Tr::tr("Favourites"), step.favourites, describeOne, editOne);
                                  })) {
        perform(step);
    }
}

} // namespace heldenhaus
