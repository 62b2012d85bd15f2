#include "ui/campaign/household/house_money.h"

#include "core/formats/file_limits.h"
#include "ui/campaign/common/campaign_page.h"
#include "ui/documents/character_controller.h"
#include "ui/kit/widgets/controls.h"
#include "ui/storage/pending_transfer.h"
#include "ui/wording/file_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/town_words.h"

namespace heldenhaus {

namespace {

FileResult<> checkSavable(const Document& document) {
    if (document.path().isEmpty()) {
        return std::unexpected(Tr::tr("Save the campaign first."));
    }
    return document.isChangedOnDisk() ? std::unexpected(changedOnDiskText(document.path())) : FileResult<>();
}

FileResult<> commitAndSave(CampaignController& controller, CharacterDocument& owner, const BookTransfer& booking,
                           const ChangeCash& cash) {
    CharacterController purse(owner, nullptr);
    const Outcome paid =
        keptSavable(owner.character(), apply(owner.character(), cash, owner.setting(), Confirmed::Yes));
    if (!paid || !purse.perform(cash)) {
        return std::unexpected(paid ? QString() : purse.words().objection(paid.error()));
    }
    controller.perform(booking);
    Document& campaign = controller.document();
    FileResult<> saved =
        noteTransfer(campaign.path(), campaign.textFor(campaign.path()), owner.path(), owner.character());
    if (saved) {
        saved = owner.saveAs(owner.path());
    }
    const bool isHalfSaved = saved.has_value();
    if (saved) {
        saved = campaign.saveAs(campaign.path());
    }
    for (Document* each : std::initializer_list<Document*>{&owner, &campaign}) {
        if (saved) {
            each->undoStack().clear();
        } else {
            each->undoStack().undo();
        }
    }
    if (const FileResult<> restored = !saved && isHalfSaved ? owner.saveAs(owner.path()) : FileResult<>(); !restored) {
        return std::unexpected(saved.error() + u'\n' + restored.error());
    }
    forgetTransfer(campaign.path());
    return saved;
}

} // namespace

FileResult<> transferAndSave(CampaignController& controller, Workspace& workspace, const HouseId& house, Money amount) {
    const House home = *findBy(controller.campaign().houses, &House::id, house);
    const QString path = toQString(home.archetype);
    const FileResult<Character> character = workspace.characterAt(path);
    if (!character) {
        return std::unexpected(character.error());
    }
    CharacterDocument unopened(*character, path, workspace.settings());
    CharacterDocument& owner = workspace.documentAt(path) != nullptr ? *workspace.documentAt(path) : unopened;
    const BookTransfer booking{house, amount, displayName(*character).toStdString()};
    const Money cash = owner.sheet().derived.cash.total;
    for (const QString& problem :
         {amount == Money{} ? Tr::tr("Enter an amount.") : QString(),
          amount > std::max(cash, Money{}) ? Tr::tr("The purse holds only %1.").arg(goldText(cash)) : QString(),
          controller.problemWith(booking)}) {
        if (!problem.isEmpty()) {
            return std::unexpected(problem);
        }
    }
    for (const Document* each : std::initializer_list<const Document*>{&controller.document(), &owner}) {
        if (auto savable = checkSavable(*each); !savable) {
            return savable;
        }
    }
    return commitAndSave(controller, owner, booking, {-amount, home.name});
}

void askForTransfer(CampaignController& controller, Workspace& workspace, QWidget* parent, const HouseId& house) {
    const FileResult<Character> owner =
        workspace.characterAt(toQString(findBy(controller.campaign().houses, &House::id, house)->archetype));
    if (!owner) {
        showFailure(parent, owner.error());
        return;
    }
    Money in;
    Money out;
    const auto build = [&](Form& form) {
        form.money(Tr::tr("From the purse into the treasury"), in);
        form.money(Tr::tr("From the treasury into the purse"), out);
        form.remark(Tr::tr("The purse holds %1. Both files are saved at once, and their undo starts anew; to take it "
                           "back, move the money back.")
                        .arg(goldText(evaluate(*owner).derived.cash.total)));
    };
    editInDialog(parent, Tr::tr("Purse and treasury"), build, [&] {
        const FileResult<> moved = transferAndSave(controller, workspace, house, in - out);
        return moved ? QString() : moved.error();
    });
}

void askForLoan(CampaignController& controller, QWidget* parent, const HouseId& house) {
    const House now = *findBy(controller.campaign().houses, &House::id, house);
    const HouseholdRules& rules = controller.rules().household;
    Money borrowed;
    Money repaid;
    const auto build = [&](Form& form) {
        form.money(Tr::tr("Borrow"), borrowed);
        form.money(Tr::tr("Repay"), repaid);
        form.remark(Tr::tr("The house owes %1, and can owe up to %2. The interest is %3 % a month.")
                        .arg(goldText(now.debt), goldText(rules.houseTypes.find(now.type)->credit),
                             decimalText(rules.estate.interestPerMille / 10.0)));
    };
    performFromForm(controller, parent, Tr::tr("Loan"), build, [&] { return Borrow{house, borrowed - repaid}; });
}

} // namespace heldenhaus
