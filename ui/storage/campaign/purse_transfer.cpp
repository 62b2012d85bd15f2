#include "ui/storage/campaign/purse_transfer.h"

#include "core/files/file_limits.h"
#include "ui/storage/campaign/campaign_links.h"
#include "ui/storage/campaign/pending_transfer.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/character/character_words.h"

namespace heldenhaus {

FileResult<Accounts> transferred(const Accounts& before, const House& house, Money amount, const Library& library) {
    const auto& [campaign, owner] = before;
    const Sheet sheet = evaluate(owner);
    if (amount == Money{}) {
        return std::unexpected(Tr::tr("Enter an amount."));
    }
    if (const Money cash = sheet.derived.cash.total; amount > std::max(cash, Money{})) {
        return std::unexpected(Tr::tr("The purse holds only %1.").arg(goldText(cash, campaign)));
    }
    const BookTransfer booking{house.id, amount, displayName(owner).toStdString()};
    CampaignOutcome booked = keptSavable(campaign, apply(campaign, booking, library, Confirmed::Yes));
    if (!booked) {
        return std::unexpected(objectionText(booked.error(), campaign));
    }
    Outcome paid = keptSavable(owner, apply(owner, ChangeCash{-amount, house.name}, owner.rules, Confirmed::Yes));
    if (!paid) {
        return std::unexpected(CharacterWords(owner, sheet, owner.rules).objection(paid.error()));
    }
    return Accounts{.campaign = *std::move(booked), .owner = *std::move(paid)};
}

FileResult<> saveTransfer(const Accounts& after, const QString& campaignPath, const QString& ownerPath) {
    const FileResult<std::string> unpaid = readFile(ownerPath);
    if (!unpaid) {
        return std::unexpected(unpaid.error());
    }
    // Its note is about to be replaced.
    if (FileResult<> finished = finishPendingTransfer(campaignPath); !finished) {
        return finished;
    }
    const std::string campaignText = campaignTextFor(after.campaign, campaignPath);
    FileResult<> saved = noteTransfer(campaignPath, campaignText, ownerPath, after.owner);
    if (saved) {
        saved = saveArchetype(ownerPath, after.owner);
    }
    if (saved) {
        saved = writeDocument(campaignPath, campaignText);
        // If the payment cannot be taken back either, the transfer stands as it does after a crash: by its note.
        if (!saved && !writeFile(ownerPath, *unpaid)) {
            return {};
        }
    }
    forgetTransfer(campaignPath);
    return saved;
}

} // namespace heldenhaus
