#include "app/cli/commands.h"
#include "core/campaign/state/step_checks.h"
#include "ui/storage/campaign/purse_transfer.h"
#include "ui/wording/campaign/town_words.h"

namespace heldenhaus {
namespace {

FileResult<Accounts> transferAndSave(const Invocation& call, const HouseId& name, Money amount) {
    const FileResult<Campaign> campaign = call.campaignIn(call.files.front());
    if (!campaign) {
        return std::unexpected(campaign.error());
    }
    const auto house = named(campaign->houses, name);
    if (!house) {
        return std::unexpected("--house: " + objectionText(house.error(), *campaign));
    }
    const QString ownerPath = toQString((*house)->archetype);
    if (ownerPath.isEmpty()) {
        return std::unexpected(
            Tr::tr("The owner of %1 is not linked to a character's file.").arg(toQString((*house)->name)));
    }
    const FileResult<Character> owner = call.characterIn(ownerPath);
    if (!owner) {
        return std::unexpected(owner.error());
    }
    FileResult<Accounts> after = transferred({*campaign, *owner}, **house, amount, call.settings->library());
    if (const FileResult<> saved = after ? saveTransfer(*after, call.files.front(), ownerPath) : FileResult<>();
        !saved) {
        return std::unexpected(saved.error());
    }
    return after;
}

ExitStatus transferMoney(const Invocation& call, Options& options) {
    constexpr int most = 1'000'000'000;
    const int amount =
        options.number("to-treasury", 1, most).value_or(0) - options.number("to-purse", 1, most).value_or(0);
    if (!options.faults().isEmpty() || options.has("to-treasury") == options.has("to-purse")) {
        return call.fail(options.faults().isEmpty() ? transferCommand().usageText() : options.faults());
    }
    const FileResult<Accounts> after = transferAndSave(call, options.id<HouseId>("house"), whole<Money>(amount));
    if (!after) {
        return call.fail(after.error());
    }
    *call.out
        << Tr::tr("The purse now holds %1.").arg(goldText(evaluate(after->owner).derived.cash.total, after->campaign))
        << '\n';
    return ExitStatus::Fine;
}

} // namespace

Command transferCommand() {
    return {
        .name = "transfer",
        .usage = Tr::tr("CAMPAIGN --house NAME --to-treasury N|--to-purse N"),
        .purpose = Tr::tr("Moves money between a house's treasury and its owner's purse, and saves both files."),
        .files = Files::One,
        .options = {valueOption("house"), valueOption("to-treasury"), valueOption("to-purse"), valueOption("encoding")},
        .required = {"house"},
        .run = transferMoney};
}

} // namespace heldenhaus
