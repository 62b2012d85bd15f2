#include "ui/campaign/encounters/party_page.h"

#include "ui/campaign/common/linked_archetype.h"
#include "ui/campaign/common/party_members.h"
#include "ui/campaign/encounters/party_board.h"
#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/storage/campaign/campaign_links.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/character/party_table.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTableWidget>

namespace heldenhaus {

PartyPage::PartyPage(CampaignController& controller, Workspace& workspace)
    : CampaignPage(controller), m_workspace(&workspace), m_board(new PartyBoard(controller)), m_table(new QTableWidget),
      m_hint(mutedLabel(Tr::tr("Add saved characters to compare them side by side, grant them an advance together and "
                               "print them in one go."))),
      m_printAs(comboBox(Tr::tr("Print as"), {Tr::tr("Cards, four to a page"), Tr::tr("Full sheets")})) {
    explainIn(GuidePage::Table, *this);
    m_table->setAccessibleName(Tr::tr("Party"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionBehavior(QAbstractItemView::SelectColumns);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setAlternatingRowColors(true);
    m_table->horizontalHeader()->setDefaultSectionSize(180);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_table->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    m_table->verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 4);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    const auto print = [this](void (*ask)(const Printable&, QWidget*)) {
        if (const auto pages = printable()) {
            ask(*pages, this);
        }
    };
    m_needMember = {button(Tr::tr("Open"), [this] { openMember(*m_workspace, selected().value_or(0), this); }),
                    button(Tr::tr("Number…"), [this] { askForCount(); }),
                    button(Tr::tr("Remove"), [this] { removeSelected(); })};
    m_needParty = {button(Tr::tr("Grant all an advance"), [this] { grantPartyAnAdvance(*m_workspace, window()); }),
                   button(Tr::tr("Print…"), [print] { print(askToPrint); }),
                   button(Tr::tr("Export as PDF…"), [print] { print(askToExportPdf); })};
    m_generate = button(Tr::tr("Generate a party…"), [this] { emit m_workspace->newPartyWanted(); });
    setPaddedLayout(this, vbox({m_board,
                                hbox({primaryButton(Tr::tr("Add characters…"), [this] { addMembers(); }),
                                      m_needMember[0], m_needMember[1], m_needMember[2], m_needParty[0], Stretch(),
                                      m_printAs, m_needParty[1], m_needParty[2]},
                                     6),
                                hbox({growing(m_hint), m_generate}), growing(m_table)}));
    // The files are shown from the campaign's folder, which saving can change.
    connect(&controller.document(), &Document::stateChanged, this, [this] { invalidate(); });
    connect(m_table, &QTableWidget::itemSelectionChanged, this, &PartyPage::enableButtons);
    connect(m_table, &QTableWidget::activated, m_needMember.front(), &QPushButton::click, Qt::QueuedConnection);
}

/// The members are edited in another tab, and their files by anyone.
void PartyPage::showEvent(QShowEvent* event) {
    invalidate();
    CampaignPage::showEvent(event);
}

std::optional<std::size_t> PartyPage::selected() const {
    const auto column = static_cast<std::size_t>(m_table->currentColumn());
    return column < campaign().party.size() ? std::optional(column) : std::nullopt;
}

void PartyPage::enableButtons() {
    enableAll(m_needMember, selected().has_value());
    enableAll(m_needParty, !campaign().party.empty());
}

void PartyPage::refresh() {
    std::vector<FileResult<Character>> members;
    QStringList names;
    TableCells files;
    for (const PartyMember& member : campaign().party) {
        members.push_back(characterOf(member, *m_workspace));
        files.push_back({.text = linkText(storedLink(member.archetype, controller().document().path()))});
        names << withCount(member.count, members.back() ? displayName(*members.back()) : toQString(member.name));
    }
    std::vector<PartyRow> rows = partyRows(members);
    if (!members.empty()) {
        rows.insert(rows.begin(), {.label = Tr::tr("File"), .cells = files});
    }
    m_table->setColumnCount(static_cast<int>(members.size()));
    m_table->setRowCount(static_cast<int>(rows.size()));
    m_table->setHorizontalHeaderLabels(names);
    QStringList labels;
    int place = 0;
    for (const PartyRow& row : rows) {
        labels << row.label;
        int column = 0;
        for (const TableCell& cell : row.cells) {
            // Each new item makes the table measure its row again.
            if (m_table->item(place, column) == nullptr) {
                m_table->setItem(place, column, new QTableWidgetItem);
            }
            QTableWidgetItem* item = m_table->item(place, column++);
            item->setText(cell.text);
            item->setFont(uiFont(1, row.isBest(cell) ? QFont::Bold : QFont::Normal));
        }
        ++place;
    }
    m_table->setVerticalHeaderLabels(labels);
    int column = 0;
    for (const PartyMember& member : campaign().party) {
        m_table->item(0, column++)->setToolTip(linkToolTip(member.archetype));
    }
    Lineup party;
    for (std::size_t member = 0; member < members.size(); ++member) {
        if (members[member]) {
            party.push_back(contingentOf(campaign(), member, *members[member]));
        }
    }
    m_board->showParty(party);
    m_board->setVisible(!members.empty());
    m_generate->setVisible(members.empty());
    m_hint->setVisible(members.empty());
    enableButtons();
}

void PartyPage::addMembers() { joinParty(*m_workspace, askOpenPaths(this, Tr::tr("Party"), archetypeFilter()), this); }

void PartyPage::askForCount() {
    SetParty step{campaign().party};
    PartyMember& member = step.members.at(selected().value_or(0));
    const auto build = [&](Form& form) {
        form.number(Tr::tr("How many"), member.count, 1, PartyMember::mostOfOneKind);
        form.remark(Tr::tr("An Extra's card gets a row of boxes for each."));
    };
    performFromForm(controller(), this, toQString(member.name), build, [&] { return step; });
}

void PartyPage::removeSelected() {
    SetParty step{campaign().party};
    step.members.erase(step.members.begin() + m_table->currentColumn());
    perform(step);
}

std::optional<Printable> PartyPage::printable() const {
    ExportJob job;
    for (const PartyMember& member : campaign().party) {
        if (const auto character = characterOf(member, *m_workspace)) {
            job.subjects.emplace_back(exportable(*character, library(), member.count));
        }
    }
    if (job.subjects.empty()) {
        return std::nullopt;
    }
    return printableAs(exportFormat(m_printAs->currentIndex() == 0 ? "cards" : "pdf"), job,
                       controller().document().title() + " – " + Tr::tr("Party"));
}

} // namespace heldenhaus
