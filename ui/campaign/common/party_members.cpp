#include "ui/campaign/common/party_members.h"

#include "core/steps/offers.h"
#include "ui/campaign/common/linked_archetype.h"
#include "ui/documents/campaign_controller.h"
#include "ui/documents/character_controller.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/news_bar.h"
#include "ui/wording/numbers.h"

#include <QFileInfo>

namespace heldenhaus {

namespace {

/// These controllers belong to no page, so their refusals are collected.
template <class Controller> void collectRefusals(Controller& controller, const QString& name, QStringList& failures) {
    QObject::connect(&controller, &Controller::news, [name, &failures](const QString& text) {
        if (!text.isEmpty()) {
            failures << name + ": " + text;
        }
    });
}

void setParty(Workspace& workspace, std::vector<PartyMember> members, QStringList& failures) {
    CampaignController controller(workspace.campaign(), nullptr);
    collectRefusals(controller, Tr::tr("Party"), failures);
    controller.perform(SetParty{std::move(members)});
}

} // namespace

FileResult<Character> characterOf(const PartyMember& member, const Workspace& workspace) {
    return workspace.characterAt(toQString(member.archetype));
}

void joinParty(Workspace& workspace, const QStringList& paths, QWidget* parent) {
    std::vector<PartyMember> members = workspace.campaign().campaign().party;
    QStringList failures;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        PartyMember member{.archetype = file.absoluteFilePath().toStdString()};
        const FileResult<Character> character = characterOf(member, workspace);
        if (!character) {
            failures << character.error();
        } else if (std::ranges::none_of(members, [&](const PartyMember& other) {
                       return QFileInfo(toQString(other.archetype)) == file;
                   })) {
            member.name = displayName(*character).toStdString();
            members.push_back(std::move(member));
        }
    }
    setParty(workspace, std::move(members), failures);
    showFailures(parent, failures);
    const auto nameOfMember = [](const PartyMember& member) { return toQString(member.name); };
    if (failures.isEmpty()) {
        tellInWindow(
            parent,
            Tr::tr("The party is now: %1.").arg(joinedWords(workspace.campaign().campaign().party, nameOfMember)));
    }
}

void openMember(Workspace& workspace, std::size_t index, QWidget* parent) {
    std::vector<PartyMember> members = workspace.campaign().campaign().party;
    openLinked(workspace, parent, members.at(index).archetype, [&](const std::string& path) {
        members.at(index).archetype = path;
        QStringList failures;
        setParty(workspace, members, failures);
        showFailures(parent, failures);
    });
}

Lineup partyOf(const Workspace& workspace, QStringList* missing) {
    const Campaign& campaign = workspace.campaign().campaign();
    Lineup party;
    for (std::size_t member = 0; member < campaign.party.size(); ++member) {
        if (auto character = characterOf(campaign.party[member], workspace)) {
            party.push_back(contingentOf(campaign, member, *std::move(character)));
        } else if (missing != nullptr) {
            *missing << character.error();
        }
    }
    return party;
}

bool saveAsParty(Workspace& workspace, const std::vector<Character>& characters, QWidget* parent) {
    const std::optional<QStringList> paths = saveInFolder(workspace, parent, characters);
    if (paths) {
        joinParty(workspace, *paths, parent);
    }
    return paths.has_value();
}

std::optional<std::vector<bool>> changeHeroes(Workspace& workspace, const std::vector<PartyMember>& members,
                                              const std::vector<std::vector<Step>>& steps, bool advances,
                                              QWidget* parent) {
    std::vector<CampaignStep> copies;
    const auto changes = [&](std::size_t member) { return advances || !steps.at(member).empty(); };
    QStringList links;
    for (std::size_t member = 0; member < members.size(); ++member) {
        links << textIf(changes(member), toQString(members[member].archetype));
    }
    const std::optional<QStringList> files = withOwnCopies(workspace, parent, links);
    if (!files) {
        return std::nullopt;
    }
    QStringList failures;
    std::vector<bool> changed(members.size());
    std::set<const CharacterDocument*> seen;
    for (std::size_t member = 0; member < members.size(); ++member) {
        const QString path = files->at(static_cast<qsizetype>(member));
        if (path.isEmpty()) {
            continue;
        }
        if (path != toQString(members[member].archetype)) {
            copies.emplace_back(FollowFile{members[member].archetype, path.toStdString()});
        }
        if (const auto opened = workspace.open(path); !opened) {
            failures << opened.error();
            continue;
        }
        CharacterController controller(*workspace.current(), nullptr);
        collectRefusals(controller, workspace.current()->title(), failures);
        const bool wasSaved = !workspace.current()->isModified() && !workspace.current()->isChangedOnDisk();
        bool isWhole = true;
        for (Step step : steps.at(member)) {
            // What the hero's own rules know needs no definition of its own.
            auto* loot = std::get_if<AddItem>(&step);
            if (const Item* item = loot != nullptr ? std::get_if<Item>(&loot->item) : nullptr;
                item != nullptr && !item->custom && controller.book().byId<Item>(item->id.str())) {
                loot->item = ItemId(item->id);
            }
            isWhole = controller.perform(step) && isWhole;
        }
        // What else is unsaved in it is not for this to save.
        if (const FileResult<> saved =
                wasSaved && !steps.at(member).empty() ? workspace.current()->saveAs(path) : FileResult<>();
            !saved) {
            failures << saved.error();
        }
        if (advances && seen.insert(workspace.current()).second) {
            controller.perform(stepGrantingAdvance(controller.character()));
        }
        changed[member] = isWhole;
    }
    if (!copies.empty()) {
        CampaignController(workspace.campaign(), nullptr).performAsOne(copies, Tr::tr("Party"));
    }
    showFailures(parent, failures);
    return changed;
}

void grantPartyAnAdvance(Workspace& workspace, QWidget* parent) {
    const std::vector<PartyMember> party = workspace.campaign().campaign().party;
    changeHeroes(workspace, party, std::vector<std::vector<Step>>(party.size()), true, parent);
}

} // namespace heldenhaus
