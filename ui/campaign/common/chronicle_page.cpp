#include "ui/campaign/common/chronicle_page.h"

#include "ui/campaign/common/campaign_tab.h"
#include "ui/campaign/common/fight_log.h"
#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/output/print/campaign/campaign_prints.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace heldenhaus {

ChroniclePage::ChroniclePage(CampaignController& controller)
    : CampaignPage(controller), m_entries(new RowList(Tr::tr("Chronicle"), RowShape::Wrapped)),
      m_search(searchField(m_entries->accessibleName())),
      m_topic(comboBox(Tr::tr("Topic"), QStringList(Tr::tr("Everything")) + termsOf<Topic>())),
      m_span(comboBox(Tr::tr("Span"), {Tr::tr("The last week"), Tr::tr("The last month"), Tr::tr("The last year"),
                                       Tr::tr("All that is kept")})),
      m_everyEntry(new QCheckBox(Tr::tr("Every entry"))) {
    connect(m_everyEntry, &QCheckBox::toggled, this, &ChroniclePage::refresh);
    m_entries->setPlaceholder(Tr::tr("Nothing to tell. Let some days pass, or loosen the filters."));
    m_span->setCurrentIndex(1);
    // Over a longer span, the routine would bury what matters.
    m_everyEntry->setChecked(true);
    connect(m_span, &QComboBox::currentIndexChanged, m_everyEntry,
            [this](int index) { m_everyEntry->setChecked(index < 2); });
    connect(m_search, &QLineEdit::textChanged, this, &ChroniclePage::refresh);
    for (const QComboBox* filter : {m_topic, m_span}) {
        connect(filter, &QComboBox::currentIndexChanged, this, &ChroniclePage::refresh);
    }
    setPaddedLayout(this, vbox({hbox({growing(m_search), m_topic, m_span, m_everyEntry,
                                      button(Tr::tr("Print…"), [this] { askToPrint(printable(), this); }),
                                      button(Tr::tr("Export as PDF…"), [this] { askToExportPdf(printable(), this); })}),
                                growing(m_entries), makeButtons()}));
}

int ChroniclePage::daysShown() const {
    const std::array spans{daysPerWeek, rules().calendar.daysPerMonth, rules().calendar.daysPerYear(),
                           Campaign::lastDay};
    return spans.at(static_cast<std::size_t>(m_span->currentIndex()));
}

QLayout* ChroniclePage::makeButtons() {
    QPushButton* edit = button(Tr::tr("Edit…"), [this] { write(selected()); });
    QPushButton* pin = button(Tr::tr("Pin or unpin"), [this] {
        perform(
            PutEntry{.index = selected(),
                     .isPinned = !campaign().chronicle.at(static_cast<std::size_t>(selected().value_or(0))).isPinned});
    });
    QPushButton* remove = button(Tr::tr("Remove"), [this] { perform(RemoveEntry{selected().value_or(-1)}); });
    for (QPushButton* each : {edit, pin, remove}) {
        each->setEnabled(false);
        connect(m_entries, &RowList::currentIdChanged, each,
                [this, each] { each->setEnabled(selected().has_value()); });
    }
    QPushButton* log = button(Tr::tr("The fight’s log…"), [this] { showFightLog(selectedLog(), this); });
    log->setParent(this);
    log->hide();
    connect(m_entries, &RowList::currentIdChanged, log, [this, log] { log->setVisible(!selectedLog().empty()); });
    connect(m_entries, &RowList::chosen, edit, &QPushButton::click);
    QPushButton* recap = button(Tr::tr("Since last time…"), [this] {
        askToExportPdf({controller().document().title() + " – " + Tr::tr("Since last time"),
                        [this](const QPageSize& paper) { return layOutRecap(PlayersView(campaign()), paper); }},
                       this);
    });
    QPushButton* end = button(Tr::tr("End the session"), [this] {
        if (perform(EndSession())) {
            emit controller().news(
                Tr::tr("“Since last time” now begins on %1.").arg(dateInSentence(campaign().day, rules())));
        }
    });
    return hbox({button(Tr::tr("Write…"), [this] { write({}); }), edit, pin, remove, log, Stretch(), recap, end}, 6);
}

std::optional<int> ChroniclePage::selected() const {
    const auto index = indexIn(m_entries->currentId());
    return index && *index < campaign().chronicle.size() ? std::optional(static_cast<int>(*index)) : std::nullopt;
}

std::string ChroniclePage::selectedLog() const {
    const std::optional<int> index = selected();
    return index ? campaign().chronicle.at(static_cast<std::size_t>(*index)).log : std::string();
}

void ChroniclePage::write(std::optional<int> index) {
    ChronicleEntry entry = index ? campaign().chronicle.at(static_cast<std::size_t>(*index)) : ChronicleEntry();
    bool isPublic = index && isKnownToPlayers(entry, campaign());
    // These are added to any text.
    entry.money = {};
    entry.changes = {};
    entry.rolled.reset();
    entry.isCritical = false;
    const std::string told = index ? chronicleText(entry, campaign()).toStdString() : "";
    std::string text = told;
    const auto build = [&](Form& form) {
        form.paragraphs(Tr::tr("What happened"), text);
        form.flag(Tr::tr("The players may hear this"), isPublic);
    };
    performFromForm(controller(), this, Tr::tr("Chronicle"), build, [&] {
        return PutEntry{.index = index,
                        .text = !index || text != told ? std::optional(text) : std::nullopt,
                        .house = m_house,
                        .isPublic = isPublic};
    });
}

std::vector<ChronicleLine> ChroniclePage::lines() const {
    const std::string query = searchQuery(m_search->text().toStdString());
    const int after = campaign().day - daysShown() - 1;
    const int topic = m_topic->currentIndex() - 1;
    if (!m_everyEntry->isChecked() && m_house.empty() && topic < 0 && query.empty()) {
        return foldedAfter(after, campaign());
    }
    return everyEntryAfter(after, campaign(), [&](const ChronicleEntry& entry) {
        return (m_house.empty() || entry.concerns(m_house)) &&
               (topic < 0 || phrasingOf(entry, rules()).topic == static_cast<Topic>(topic)) &&
               (query.empty() || SearchText(chronicleText(entry, campaign()).toStdString()).matches(query));
    });
}

void ChroniclePage::refresh() {
    Rows rows;
    for (const ChronicleLine& line : lines()) {
        if (line.isHeading) {
            rows.push_back({.id = "day" + QString::number(line.day), .title = line.text, .isHeading = true});
        } else if (!line.entry) {
            rows.push_back({.id = "digest" + QString::number(line.day), .detail = line.text});
        } else {
            const bool isPublic = isKnownToPlayers(campaign().chronicle[*line.entry], campaign());
            rows.push_back(
                {.id = indexId(*line.entry),
                 .detail = isPublic ? line.text : Tr::tr("Private: %1").arg(line.text),
                 .detailTone = Tone::Normal,
                 .icon = campaign().chronicle[*line.entry].isPinned ? std::optional(Icon::Check) : std::nullopt,
                 .iconTone = Tone::Accent});
        }
    }
    m_entries->setRows(std::move(rows));
}

void ChroniclePage::limitTo(const HouseId& house) {
    if (std::exchange(m_house, house).empty()) {
        // A house has about one entry a month, and few topics.
        m_span->setCurrentIndex(m_span->count() - 1);
        m_topic->hide();
        m_everyEntry->hide();
    }
    invalidate();
}

void ChroniclePage::showAfter(int day) {
    while (daysShown() < campaign().day - day) {
        m_span->setCurrentIndex(m_span->currentIndex() + 1);
    }
    const std::vector<ChronicleLine> shown = lines();
    if (const ChronicleLine* first =
            findIf(shown, [&](const ChronicleLine& line) { return line.isHeading && line.day > day; })) {
        m_entries->scrollTo(m_entries->indexOf("day" + QString::number(first->day)), QAbstractItemView::PositionAtTop);
    }
}

Printable ChroniclePage::printable() const {
    return {controller().document().title() + " – " + Tr::tr("Chronicle"),
            [this](const QPageSize& paper) { return layOutChronicle(campaign(), lines(), paper); }};
}

} // namespace heldenhaus
