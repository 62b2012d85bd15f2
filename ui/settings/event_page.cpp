#include "ui/settings/event_page.h"

#include "core/campaign/house/matters.h"
#include "ui/kit/widgets/controls.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/language.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace heldenhaus {
namespace {

/// With made-up names in the placeholders.
QString previewOf(const HouseEvent& event, const TownContext& context) {
    const HouseholdRules& rules = context.rules->household;
    const Campaign campaign{.rules = SharedTownRules(TownRules{.household = rules}), .currency = context.currency};
    const House house{.name = Tr::tr("Rookery Hall").toStdString(),
                      .type = (*rules.houseTypes.begin())->id,
                      .wealth = whole<Thousandths>(1)};
    const Matter matter{.servant = context.rules->givenNames.front(),
                        .secret = Tr::tr("The cellar is deeper than it should be.").toStdString()};
    const auto say = [&](const Text& text) { return localised(filledIn(text, matter, house, rules)); };
    const auto tell = [&](const Consequence& result) {
        return joined({say(result.text), u'→' + (u' ' + stakesText(result, matter, house, campaign))}, "\n");
    };
    QStringList parts{say(event.name).toUpper(), say(event.text)};
    for (const EventChoice& choice : event.choices) {
        parts << joined(
            {"▸ " + withDetail(say(choice.label),
                               joined({textIf(choice.cost > Money{}, goldText(choice.cost, campaign)),
                                       choice.roll ? traitName(choice.roll->trait, context.setting) : QString()})),
             tell(choice.success), choice.roll ? Tr::tr("On a failure") + ": " + tell(choice.failure) : QString()},
            "\n");
    }
    return joined(parts, "\n\n");
}

} // namespace

bool editEvent(QWidget* parent, HouseEvent& event, const TownContext& context,
               const std::function<QString()>& problem) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Event"));
    auto* form = new Form([&](Form& fields) { eventFields(fields, event, context); });
    QLabel* preview = plainLabel(previewOf(event, context));
    preview->setAccessibleName(Tr::tr("Preview"));
    QLabel* fault = errorLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    for (const auto changed : {&Form::edited, &Form::typed}) {
        QObject::connect(form, changed, preview, [&] { preview->setText(previewOf(event, context)); });
    }
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        fault->setText(problem());
        if (fault->text().isEmpty()) {
            dialog.accept();
        }
    });
    setPaddedLayout(
        &dialog,
        vbox({growing(hbox({growing(scrolling(form), 5),
                            growing(scrolling(card(vbox({headingLabel(Tr::tr("Preview")), preview, Stretch()}))), 3)},
                           12)),
              hbox({growing(fault), buttons})}));
    resizeWithinScreen(dialog, {1100, 720});
    return dialog.exec() == QDialog::Accepted;
}

} // namespace heldenhaus
