#include "core/base/algorithms.h"
#include "ui/documents/workspace.h"
#include "ui/storage/campaign/purse_transfer.h"
#include "ui/wording/files/file_words.h"

namespace heldenhaus {
namespace {

/// Once a document is saved it has no recovery copy, which after a crash would bring back its old balance.
FileResult<> saveAsTheyAre(const std::vector<Document*>& documents) {
    for (const Document* each : documents) {
        if (each->isChangedOnDisk()) {
            return std::unexpected(changedOnDiskText(each->path()));
        }
    }
    for (Document* each : documents) {
        if (FileResult<> saved = each->saveAs(each->path()); !saved) {
            return saved;
        }
    }
    return {};
}

} // namespace

FileResult<> Workspace::transfer(const HouseId& house, Money amount) {
    if (m_campaign->path().isEmpty()) {
        return std::unexpected(Tr::tr("Save the campaign first."));
    }
    const House home = *findBy(m_campaign->campaign().houses, &House::id, house);
    const QString ownerPath = toQString(home.archetype);
    const FileResult<Character> owner = characterAt(ownerPath);
    if (!owner) {
        return std::unexpected(owner.error());
    }
    FileResult<Accounts> after = transferred({m_campaign->campaign(), *owner}, home, amount, m_settings->library());
    if (!after) {
        return std::unexpected(after.error());
    }
    CharacterDocument* openOwner = documentAt(ownerPath);
    std::vector<Document*> open{m_campaign.get(), openOwner};
    std::erase(open, nullptr);
    FileResult<> saved = saveAsTheyAre(open);
    if (saved) {
        saved = saveTransfer(*after, m_campaign->path(), ownerPath);
    }
    if (!saved) {
        return saved;
    }
    if (openOwner != nullptr) {
        openOwner->showSaved(std::move(after->owner));
    }
    m_campaign->showSaved(std::move(after->campaign));
    return {};
}

} // namespace heldenhaus
