#include "ui/campaign/household/secrets_panel.h"

#include "ui/campaign/household/house_details.h"
#include "ui/campaign/household/household_forms.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QLabel>
#include <QPushButton>

namespace heldenhaus {

SecretsPanel::SecretsPanel(CampaignController& controller)
    : HousePage(controller), m_secrets(new RowList(Tr::tr("Secrets"), RowShape::Wrapped)) {
    m_secrets->setPlaceholder(
        Tr::tr("Note a love affair or a debt. The lower the discretion, the sooner it comes out."));
    m_needSelection = {button(Tr::tr("Edit…"), [this] { edit(m_secrets->currentId().toUInt()); }),
                       button(Tr::tr("Remove"),
                              [this] {
                                  std::vector<Secret> secrets = house().secrets;
                                  secrets.erase(secrets.begin() + m_secrets->currentId().toInt());
                                  perform(PutHouse{.house = house().id, .secrets = secrets});
                              }),
                       button(Tr::tr("Inquiry or bribe…"),
                              [this] { askToPry(this->controller(), this, house(), m_secrets->currentId().toInt()); })};
    m_secrets->linkButtons(m_needSelection[0], m_needSelection[1]);
    connect(m_secrets, &RowList::currentIdChanged, this, &SecretsPanel::enableButtons);
    setPaddedLayout(
        this,
        vbox({hbox({growing(headingLabel(m_secrets->accessibleName())),
                    button(Tr::tr("Add a secret…"), [this] { edit(house().secrets.size()); })}),
              growing(m_secrets), hbox({m_needSelection[0], m_needSelection[1], Stretch()}, 6), m_needSelection[2]},
             6),
        0);
}

void SecretsPanel::present(const House& house) {
    Rows rows;
    for (const Secret& secret : house.secrets) {
        rows.push_back({.id = indexId(rows.size()),
                        .title = secret.isOut ? Tr::tr("It has come out") : Tr::tr("Still hidden"),
                        .tag = Tr::tr("Gravity") + u' ' + number(secret.gravity),
                        .detail = joined({toQString(secret.text),
                                          textIf(!secret.knownBy.empty(),
                                                 Tr::tr("Known to") + ": " + joinedWords(secret.knownBy, toQString))},
                                         "\n"),
                        .titleTone = secret.isOut ? Tone::Error : Tone::Good,
                        .detailTone = Tone::Normal});
    }
    m_secrets->setRows(std::move(rows));
    enableButtons();
}

void SecretsPanel::enableButtons() { enableAll(m_needSelection, !m_secrets->currentId().isEmpty()); }

void SecretsPanel::edit(std::size_t index) {
    if (askForSecret(controller(), this, house(), index)) {
        m_secrets->selectId(indexId(index));
    }
}

} // namespace heldenhaus
