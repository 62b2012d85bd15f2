#include "ui/campaign/adventurers/roster_page.h"

#include "ui/campaign/adventurers/adventurer_pane.h"
#include "ui/campaign/adventurers/roster_forms.h"
#include "ui/campaign/common/campaign_tab.h"
#include "ui/entries/entry_options.h"
#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/row_table.h"
#include "ui/output/print/campaign/campaign_prints.h"
#include "ui/wording/campaign/roster_table.h"

#include <QComboBox>
#include <QLineEdit>
#include <QStackedLayout>

namespace heldenhaus {

RosterPage::RosterPage(CampaignController& controller, Workspace& workspace)
    : CampaignPage(controller), m_table(new RowTable(term(Topic::Roster), rosterHeaders().mid(0, shownRosterColumns))),
      m_class(comboBox(Tr::tr("Class"))), m_fallen(mutedLabel()), m_pane(new AdventurerPane(controller, workspace)),
      m_stack(new QStackedLayout(this)) {
    QLineEdit* search = searchField(m_table->accessibleName());
    connect(search, &QLineEdit::textChanged, m_table, &RowTable::setQuery);
    offerClasses();
    connect(m_class, &QComboBox::currentIndexChanged, this, &RosterPage::refresh);
    connect(m_table, &RowTable::currentIdChanged, this, &RosterPage::showSelected);
    QLayout* tools = hbox({primaryButton(Tr::tr("Recruit…"), [this] { recruit(); }), growing(search), m_class,
                           button(Tr::tr("Print…"), [this] { askToPrint(printable(), this); }),
                           button("CSV…", [this] { exportCsv(); })});
    auto* roster = new QWidget;
    setPaddedLayout(roster, hbox({growing(vbox({tools, growing(m_table), m_fallen})), m_pane}, 16));
    m_stack->addWidget(makeEmptyState());
    m_stack->addWidget(roster);
}

QWidget* RosterPage::makeEmptyState() {
    return emptyCampaignState(controller(), Tr::tr("No adventurers yet"),
                              Tr::tr("Keep the town's hirelings here. Recruit a few, give them buildings and bounties, "
                                     "let a week pass and read what happened."),
                              primaryButton(Tr::tr("Recruit…"), [this] { recruit(); }));
}

void RosterPage::offerClasses() {
    if (m_classes == rules().classes) {
        return;
    }
    m_classes = rules().classes;
    const QSignalBlocker blocker(m_class);
    const QVariant chosen = m_class->currentData();
    m_class->clear();
    for (const auto& [id, name] : withNone(optionsOf(m_classes), Tr::tr("All classes"))) {
        m_class->addItem(name, toQString(id));
    }
    m_class->setCurrentIndex(std::max(0, m_class->findData(chosen)));
}

void RosterPage::refresh() {
    offerClasses();
    const QString wanted = m_class->currentData().toString();
    Rows rows;
    for (const Adventurer& each : campaign().adventurers) {
        const QString name = toQString(each.name);
        rows.push_back(
            {.id = toQString(each.id.str()),
             .title = name,
             .titleTone = isWounded(each, rules()) ? Tone::Error : Tone::Normal,
             .passesFilter = wanted.isEmpty() || wanted == toQString(each.vocation.str()),
             .search = SearchText(joined({name, className(each, rules()), term(each.errand.state)}).toStdString()),
             .cells = rosterCells(each, rules())});
    }
    m_table->setRows(std::move(rows));
    QStringList fallen;
    for (const Adventurer& each : campaign().fallen) {
        fallen.prepend(toQString(each.name));
    }
    constexpr int mostNamed = 8;
    m_fallen->setText(Tr::tr("The fallen") + ": " + joined(fallen.mid(0, mostNamed)) +
                      (fallen.size() > mostNamed ? ", …" : ""));
    m_fallen->setHidden(fallen.isEmpty());
    m_stack->setCurrentIndex(campaign().adventurers.empty() ? 0 : 1);
    showSelected();
}

void RosterPage::showSelected() {
    if (m_table->currentId().isEmpty() && m_table->model()->rowCount() > 0) {
        m_table->selectId(rowAt(m_table->model()->index(0, 0)).id);
    }
    m_pane->showAdventurer(withRowId(campaign().adventurers, m_table->currentId()));
}

void RosterPage::recruit() {
    if (askToRecruit(controller(), this)) {
        m_table->selectId(toQString(campaign().adventurers.back().id.str()));
    }
}

Printable RosterPage::printable() const {
    return {controller().document().title() + " – " + term(Topic::Roster),
            [this](const QPageSize& paper) { return layOutRoster(campaign(), paper); }};
}

void RosterPage::exportCsv() {
    const QString path =
        askSavePath(this, Tr::tr("Export as CSV"), suggestedPath(printable().title, "csv"), "CSV (*.csv)");
    if (const auto saved = path.isEmpty() ? FileResult<>() : writeExport(path, rosterCsv(campaign())); !saved) {
        showFailure(this, saved.error());
    } else if (!path.isEmpty()) {
        tellOfExport(path, this);
    }
}

} // namespace heldenhaus
