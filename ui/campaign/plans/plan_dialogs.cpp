#include "ui/campaign/plans/plan_dialogs.h"

#include "core/bundled/bundled.h"
#include "ui/campaign/common/campaign_page.h"
#include "ui/campaign/plans/tool_panel.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/plan_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/character/explanation.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace heldenhaus {
namespace {

Rows catalogueRows(const House& house, const CampaignController& controller) {
    Rows rows;
    for (const auto& type : controller.rules().household.rooms) {
        rows.push_back({.id = toQString(type->id.str()),
                        .title = localised(type->name),
                        .tag = dotted({goldText(type->price, controller.campaign()), daysText(type->days)}),
                        .detail = roomText(*type, controller.document().setting(), controller.campaign()),
                        .titleTone = type->price > house.treasury ? Tone::Muted : Tone::Normal,
                        .toolTip = plainToolTip(localised(type->summary))});
        rows.back().search = SearchText((rows.back().title + u' ' + rows.back().detail).toStdString());
    }
    sortByTitle(rows);
    return rows;
}

void addTypeField(Form& form, Space& space, const HouseholdRules& rules) {
    const Options types = spaceTypeOptions(rules);
    QStringList names;
    std::ranges::transform(types, std::back_inserter(names), &Options::value_type::second);
    const auto current = std::ranges::find(types, space.type.str(), &Options::value_type::first) - types.begin();
    form.oneOf(Tr::tr("Type"), names, static_cast<int>(current), [&space, types](int index) {
        space.type = SpaceTypeId(types.at(static_cast<std::size_t>(index)).first);
        const SpaceType& usual = builtInPlanStock().typeOf(space.type);
        std::tie(space.ground, space.enclosure, space.isRound) = std::tie(usual.ground, usual.enclosure, usual.isRound);
        space.isHidden = space.isHidden || usual.isHidden;
    });
}

} // namespace

void askAboutSpace(CampaignController& controller, QWidget* parent, const PlanOwner& owner, const Space& space,
                   const ShownSpace& words) {
    const HouseholdRules& rules = controller.rules().household;
    const Room* room = owner.house != nullptr ? findBy(*owner.house->rooms, &Room::id, space.id) : nullptr;
    Space edited = space;
    std::string readAloud = words.readAloud.toStdString();
    bool isDamaged = room != nullptr && room->isDamaged;
    const auto fields = [&](Form& form) {
        Space unlabelled = edited;
        unlabelled.label.clear();
        form.text(Tr::tr("Label"), edited.label, {},
                  toQString(nameOf(unlabelled, rules, builtInPlanStock(), currentLanguage())));
        if (room == nullptr) {
            addTypeField(form, edited, rules);
            if (owner.house != nullptr) {
                form.remark(Tr::tr("It only takes up room. “Build” can make it a room of the household."));
            }
        } else {
            form.remark(room->isOriginal ? Tr::tr("It came with the house, and costs and gives nothing more.")
                                         : dotted({roomStateText(*room, *owner.house, controller.campaign()),
                                                   roomText(*rules.rooms.find(room->type),
                                                            controller.document().setting(), controller.campaign())}));
        }
        form.paragraphs(Tr::tr("Read aloud"), readAloud);
        form.paragraphs(Tr::tr("Your notes"), edited.note);
        form.choice(Tr::tr("Flooring"), edited.ground);
        form.choice(Tr::tr("Walls"), edited.enclosure);
        form.flag(Tr::tr("Round corners"), edited.isRound);
        form.flag(Tr::tr("Hidden: handouts leave it out"), edited.isHidden);
        form.flag(Tr::tr("Pinned: another plan leaves it where it is"), edited.isPinned);
        if (room != nullptr) {
            form.flag(Tr::tr("Damaged"), isDamaged);
        }
    };
    if (!editInDialog(parent, words.name.isEmpty() ? Tr::tr("Space") : words.name, fields)) {
        return;
    }
    DescribeSpace change{space.id,        edited.type,      edited.label,  {},
                         edited.note,     edited.enclosure, edited.ground, edited.isHidden,
                         edited.isPinned, edited.isRound};
    // A text that was left as it came follows the language, and the type.
    if (readAloud != words.readAloud.toStdString()) {
        change.readAloud = readAloud;
    }
    std::vector<CampaignStep> steps{EditPlan{owner.id, change}};
    if (room != nullptr && isDamaged != room->isDamaged) {
        steps.emplace_back(EditRoom{.house = owner.house->id, .room = room->id, .isDamaged = isDamaged});
    }
    controller.performAsOne(steps, editText(change));
}

std::optional<Opening> askAboutOpening(QWidget* parent, Opening opening) {
    const auto fields = [&](Form& form) {
        form.choice(Tr::tr("Type"), opening.kind);
        if (opening.canLock()) {
            form.flag(Tr::tr("Locked"), opening.isLocked);
        }
    };
    if (!editInDialog(parent, term(opening.kind), fields)) {
        return std::nullopt;
    }
    opening.isLocked = opening.isLocked && opening.canLock();
    return opening;
}

bool askToBuild(CampaignController& controller, QWidget* parent, const House& house, int floor, const Space* selected) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Build a room"));
    auto* list = new RowList(Tr::tr("Rooms and land"), RowShape::Wrapped);
    list->setPlaceholder(Tr::tr("This campaign's rules have no rooms. Adopt the current rules to get them."));
    QLineEdit* search = list->makeSearchField();
    list->setRows(catalogueRows(house, controller));
    const bool isFreeSpace = selected != nullptr && findBy(*house.rooms, &Room::id, selected->id) == nullptr;
    if (!isFreeSpace || !list->selectId(toQString(selected->type.str()))) {
        list->selectFirstIfNone();
    }
    auto* inSelected = new QCheckBox(Tr::tr("Use the selected space, and add none"));
    QLabel* problem = errorLabel();
    BuildRoom step{.house = house.id, .floor = floor != 0 ? std::optional(floor) : std::nullopt};
    const auto order = [&](bool isFree) {
        step.type = RoomTypeId(list->currentId().toStdString());
        step.isFree = isFree;
        step.space = isFreeSpace && inSelected->isChecked() ? selected->id : SpaceId();
        setTextOrHide(*problem, controller.problemWith(step));
        if (problem->text().isEmpty()) {
            dialog.accept();
        }
    };
    QPushButton* build = primaryButton(Tr::tr("Build"), [&] { order(false); });
    build->setDefault(true);
    QObject::connect(list, &RowList::chosen, build, &QPushButton::click);
    setPaddedLayout(&dialog,
                    vbox({search, growing(list), inSelected, problem,
                          hbox({mutedLabel(Tr::tr("Treasury") + u' ' + goldText(house.treasury, controller.campaign())),
                                Stretch(), button(Tr::tr("Cancel"), [&] { dialog.reject(); }),
                                button(Tr::tr("Add for free"), [&] { order(true); }), build})}));
    inSelected->setVisible(isFreeSpace);
    const auto followType = [&] {
        inSelected->setChecked(isFreeSpace && list->currentId() == toQString(selected->type.str()));
    };
    followType();
    QObject::connect(list, &RowList::currentIdChanged, &dialog, followType);
    resizeWithinScreen(dialog, {560, 560});
    search->setFocus();
    return dialog.exec() == QDialog::Accepted && controller.perform(step);
}

bool askForPlace(CampaignController& controller, QWidget* parent) {
    std::string name;
    BlueprintId blueprint;
    Options kinds;
    for (const auto& each : builtInPlanStock().blueprints) {
        kinds.emplace_back(each->id.str(), localised(each->name));
    }
    const auto usualName = [&] {
        return blueprint.empty() ? Tr::tr("New plan") : localised(builtInPlanStock().blueprints.find(blueprint)->name);
    };
    const auto fields = [&](Form& form) {
        form.text(Tr::tr("Name"), name);
        form.entry(Tr::tr("Start from"), blueprint, withNone(kinds, Tr::tr("An empty sheet")));
    };
    return performFromForm(controller, parent, Tr::tr("New plan"), fields, [&] {
        return PutPlace{.name = trimmed(name).empty() ? usualName().toStdString() : name,
                        .blueprint = blueprint.empty() ? std::nullopt : std::optional(blueprint)};
    });
}

} // namespace heldenhaus
