#include "ui/campaign/common/chronicle_page.h"

#include "ui/campaign/common/campaign_tab.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/output/print/campaign_prints.h"

#include <QComboBox>
#include <QLineEdit>

namespace heldenhaus {

ChroniclePage::ChroniclePage(CampaignController& controller)
    : CampaignPage(controller), m_entries(new RowList(Tr::tr("Chronicle"), RowShape::Wrapped)),
      m_search(searchField(m_entries->accessibleName())), m_topic(new QComboBox), m_span(new QComboBox) {
    m_entries->setPlaceholder(Tr::tr("Nothing to tell. Let some days pass, or loosen the filters."));
    m_topic->setAccessibleName(Tr::tr("Topic"));
    m_topic->addItem(Tr::tr("Everything"));
    for (const Topic topic : allOf<Topic>()) {
        m_topic->addItem(term(topic));
    }
    m_span->setAccessibleName(Tr::tr("Span"));
    m_span->addItems(
        {Tr::tr("The last week"), Tr::tr("The last month"), Tr::tr("The last year"), Tr::tr("All that is kept")});
    m_span->setCurrentIndex(1);
    connect(m_search, &QLineEdit::textChanged, this, &ChroniclePage::refresh);
    for (const QComboBox* filter : {m_topic, m_span}) {
        connect(filter, &QComboBox::currentIndexChanged, this, &ChroniclePage::refresh);
    }
    setPaddedLayout(this, vbox({hbox({growing(m_search), m_topic, m_span,
                                      button(Tr::tr("Print…"), [this] { askToPrint(printable(), this); }),
                                      button(Tr::tr("Export as PDF…"), [this] { askToExportPdf(printable(), this); })}),
                                growing(m_entries)}));
}

int ChroniclePage::daysShown() const {
    const std::array spans{daysPerWeek, rules().daysPerMonth, rules().daysPerYear(), Campaign::lastDay};
    return spans.at(static_cast<std::size_t>(m_span->currentIndex()));
}

std::vector<ChronicleEntry> ChroniclePage::filtered() const {
    const std::string query = searchQuery(m_search->text().toStdString());
    const int firstDay = campaign().day - daysShown();
    const int topic = m_topic->currentIndex() - 1;
    std::vector<ChronicleEntry> entries;
    std::ranges::copy_if(campaign().chronicle, std::back_inserter(entries), [&](const ChronicleEntry& entry) {
        return entry.day >= firstDay && (m_house.empty() || entry.concerns(m_house)) &&
               (topic < 0 || eventOf(entry, rules()).topic == static_cast<Topic>(topic)) &&
               (query.empty() || SearchText(chronicleText(entry, rules()).toStdString()).matches(query));
    });
    return entries;
}

void ChroniclePage::refresh() {
    Rows rows;
    std::optional<int> day;
    int place = 0;
    for (const ChronicleEntry& entry : filtered()) {
        if (std::exchange(day, entry.day) != entry.day) {
            rows.push_back({.id = number(entry.day), .title = dateText(entry.day, rules()), .isHeading = true});
            place = 0;
        }
        rows.push_back({.id = number(entry.day) + u'/' + number(++place),
                        .detail = chronicleText(entry, rules()),
                        .detailTone = Tone::Normal});
    }
    m_entries->setRows(std::move(rows));
}

void ChroniclePage::limitTo(const HouseId& house) {
    if (std::exchange(m_house, house).empty()) {
        // A house has about one entry a month, and few topics.
        m_span->setCurrentIndex(m_span->count() - 1);
        m_topic->hide();
    }
    invalidate();
}

void ChroniclePage::showAfter(int day) {
    while (daysShown() < campaign().day - day) {
        m_span->setCurrentIndex(m_span->currentIndex() + 1);
    }
    const std::vector<ChronicleEntry> shown = filtered();
    if (const ChronicleEntry* first = findIf(shown, [&](const ChronicleEntry& entry) { return entry.day > day; })) {
        m_entries->scrollTo(m_entries->indexOf(number(first->day)), QAbstractItemView::PositionAtTop);
    }
}

Printable ChroniclePage::printable() const {
    return {controller().document().title() + " – " + Tr::tr("Chronicle"),
            [this](const QPageSize& paper) { return layOutChronicle(campaign(), filtered(), paper); }};
}

} // namespace heldenhaus
