#include "ui/campaign/common/party_members.h"

#include "ui/campaign/common/linked_archetype.h"
#include "ui/documents/campaign_controller.h"
#include "ui/documents/character_controller.h"
#include "ui/kit/widgets/controls.h"

#include <QFileInfo>

namespace heldenhaus {

namespace {

QString pathOf(const PartyMember& member, const Workspace& workspace) {
    return resolveLink(member.archetype, workspace.campaign().path());
}

void setParty(Workspace& workspace, std::vector<PartyMember> members) {
    CampaignController(workspace.campaign(), nullptr).perform(SetParty{std::move(members)});
}

} // namespace

FileResult<Character> characterOf(const PartyMember& member, const Workspace& workspace) {
    const CharacterDocument* document = workspace.documentAt(pathOf(member, workspace));
    return document != nullptr ? document->character() : loadArchetype(pathOf(member, workspace));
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
                       return QFileInfo(pathOf(other, workspace)) == file;
                   })) {
            member.name = displayName(*character).toStdString();
            members.push_back(std::move(member));
        }
    }
    setParty(workspace, std::move(members));
    showFailures(parent, failures);
}

void openMember(Workspace& workspace, std::size_t index, QWidget* parent) {
    std::vector<PartyMember> members = workspace.campaign().campaign().party;
    openLinked(workspace, parent, members.at(index).archetype, [&](const std::string& path) {
        members.at(index).archetype = path;
        setParty(workspace, members);
    });
}

void grantPartyAnAdvance(Workspace& workspace, QWidget* parent) {
    QStringList failures;
    std::set<const CharacterDocument*> granted;
    for (const PartyMember& member : std::vector(workspace.campaign().campaign().party)) {
        if (const auto opened = workspace.open(pathOf(member, workspace)); !opened) {
            failures << opened.error();
        } else if (granted.insert(workspace.current()).second) {
            const FreeBuild freeBuild = workspace.current()->character().freeBuild;
            CharacterController(*workspace.current(), nullptr)
                .perform(freeBuild.on ? Step(SetFreeBuild{.earlierAdvances = freeBuild.earlierAdvances + 1})
                                      : GrantAdvances{whole<Halves>(1)});
        }
    }
    showFailures(parent, failures);
}

} // namespace heldenhaus
