#include "ui/campaign/common/party_members.h"

#include "core/steps/offers.h"
#include "ui/campaign/common/linked_archetype.h"
#include "ui/documents/campaign_controller.h"
#include "ui/documents/character_controller.h"
#include "ui/kit/widgets/controls.h"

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

void grantPartyAnAdvance(Workspace& workspace, QWidget* parent) {
    std::vector<PartyMember> members = workspace.campaign().campaign().party;
    QStringList links;
    for (const PartyMember& member : members) {
        links << toQString(member.archetype);
    }
    std::optional<QStringList> files = withOwnCopies(workspace, parent, links);
    if (!files) {
        return;
    }
    for (PartyMember& member : members) {
        member.archetype = files->takeFirst().toStdString();
    }
    QStringList failures;
    setParty(workspace, members, failures);
    std::set<const CharacterDocument*> granted;
    for (const PartyMember& member : members) {
        if (const auto opened = workspace.open(toQString(member.archetype)); !opened) {
            failures << opened.error();
        } else if (granted.insert(workspace.current()).second) {
            CharacterController controller(*workspace.current(), nullptr);
            collectRefusals(controller, workspace.current()->title(), failures);
            controller.perform(stepGrantingAdvance(controller.character()));
        }
    }
    showFailures(parent, failures);
}

} // namespace heldenhaus
