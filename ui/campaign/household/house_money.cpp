#include "ui/campaign/household/house_money.h"

#include "core/files/file_limits.h"
#include "ui/campaign/common/campaign_page.h"
#include "ui/kit/widgets/controls.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/language.h"

namespace heldenhaus {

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
                        .arg(goldText(evaluate(*owner).derived.cash.total, controller.campaign())));
    };
    editInDialog(parent, Tr::tr("Purse and treasury"), build, [&] {
        const FileResult<> moved = workspace.transfer(house, in - out);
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
                        .arg(goldText(now.debt, controller.campaign()),
                             goldText(rules.houseTypes.find(now.type)->credit, controller.campaign()),
                             decimalText(rules.interestPerMille / 10.0)));
    };
    performFromForm(controller, parent, Tr::tr("Loan"), build, [&] { return Borrow{house, borrowed - repaid}; });
}

} // namespace heldenhaus
