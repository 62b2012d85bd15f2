#include "ui/campaign/between/chronicle_page.h"

#include "ui/campaign/common/campaign_tab.h"
#include "ui/campaign/common/fight_log.h"
#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/output/print/campaign/campaign_prints.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace heldenhaus {

ChroniclePage::ChroniclePage(CampaignController& controller)
    : CampaignPage(controller), m_entries(new RowList(Tr::tr("Chronicle"), RowShape::Wrapped)),
      m_search(searchField(m_entries->accessibleName())),
      m_topic(comboBox(Tr::tr("Topic"), QStringList(Tr::tr("Everything")) + termsOf<Topic>())),
      m_span(comboBox(Tr::tr("Span"), {Tr::tr("Since last time"), Tr::tr("The last month"), Tr::tr("The last year"),
                                       Tr::tr("All that is kept")})),
      m_everyEntry(new QCheckBox(Tr::tr("Every entry"))) {
    connect(m_everyEntry, &QCheckBox::toggled, this, &ChroniclePage::refresh);
    m_entries->setPlaceholder(Tr::tr("Nothing to tell. Let some days pass, or loosen the filters."));
    connect(m_search, &QLineEdit::textChanged, this, &ChroniclePage::refresh);
    for (const QComboBox* filter : {m_topic, m_span}) {
        connect(filter, &QComboBox::currentIndexChanged, this, &ChroniclePage::refresh);
    }
    setPaddedLayout(
        this,
        vbox({hbox({headingLabel(Tr::tr("What happened", "as a heading")), Stretch(), m_span, m_everyEntry}),
              hbox({growing(m_search), m_topic}), growing(m_entries), makeButtons()}),
        0);
}

int ChroniclePage::daysShown() const {
    const int sinceSession = campaign().day - campaign().lastSession;
    const std::array spans{sinceSession, rules().calendar.daysPerMonth, rules().calendar.daysPerYear(),
                           Campaign::lastDay};
    return spans.at(static_cast<std::size_t>(m_span->currentIndex()));
}

HouseId ChroniclePage::chosenHouse() const { return HouseId(m_topic->currentData().toString().toStdString()); }

void ChroniclePage::offerSubjects() {
    const QSignalBlocker blocker(m_topic);
    const QVariant chosen = m_topic->currentData();
    while (m_topic->count() > static_cast<int>(enumCount<Topic>) + 1) {
        m_topic->removeItem(m_topic->count() - 1);
    }
    for (const House& house : campaign().houses) {
        m_topic->addItem(toQString(house.name), toQString(house.id.str()));
    }
    if (chosen.isValid()) {
        m_topic->setCurrentIndex(std::max(0, m_topic->findData(chosen)));
    }
}

QLayout* ChroniclePage::makeButtons() {
    QPushButton* edit = button(Tr::tr("Edit…"), [this] { write(selected()); });
    QPushButton* pin = button(Tr::tr("Pin"), [this] {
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
    QPushButton* log = button(Tr::tr("Log…"), [this] { showFightLog(selectedLog(), this); });
    log->setParent(this);
    log->hide();
    connect(m_entries, &RowList::currentIdChanged, log, [this, log] { log->setVisible(!selectedLog().empty()); });
    connect(m_entries, &RowList::chosen, edit, &QPushButton::click);
    return hbox({button(Tr::tr("Write…"), [this] { write({}); }), edit, pin, remove, log, Stretch()}, 6);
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
    const ChronicleEntry entry =
        index ? withoutFigures(campaign().chronicle.at(static_cast<std::size_t>(*index))) : ChronicleEntry();
    bool isPublic = index && isKnownToPlayers(entry, campaign());

    const std::string told = index ? chronicleText(entry, campaign()).toStdString() : "";
    std::string text = told;
    const auto build = [&](Form& form) {
        form.paragraphs(Tr::tr("What happened"), text);
        form.flag(Tr::tr("The players may hear this"), isPublic);
    };
    performFromForm(controller(), this, Tr::tr("Chronicle"), build, [&] {
        return PutEntry{.index = index,
                        .text = !index || text != told ? std::optional(text) : std::nullopt,
                        .house = chosenHouse(),
                        .isPublic = isPublic};
    });
}

std::vector<ChronicleLine> ChroniclePage::lines() const {
    const std::string query = searchQuery(m_search->text().toStdString());
    const int after = campaign().day - daysShown() - 1;
    const HouseId house = chosenHouse();
    const int topic = house.empty() ? m_topic->currentIndex() - 1 : -1;
    if (!m_everyEntry->isChecked() && house.empty() && topic < 0 && query.empty()) {
        return foldedAfter(after, campaign());
    }
    return everyEntryAfter(after, campaign(), [&](const ChronicleEntry& entry) {
        return (house.empty() || entry.concerns(house)) &&
               (topic < 0 || phrasingOf(entry, rules()).topic == static_cast<Topic>(topic)) &&
               (query.empty() || SearchText(chronicleText(entry, campaign()).toStdString()).matches(query));
    });
}

void ChroniclePage::refresh() {
    offerSubjects();
    const int before = m_entries->model()->rowCount();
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
    const bool hasGrown = std::ssize(rows) > before;
    m_entries->setRows(std::move(rows));
    if (hasGrown) {
        // Once the rows are wrapped, and any news has taken its room.
        QTimer::singleShot(50, m_entries, &RowList::scrollToBottom);
    }
}

void ChroniclePage::limitTo(const HouseId& house) {
    offerSubjects();
    m_topic->setCurrentIndex(std::max(0, m_topic->findData(toQString(house.str()))));
    // A house has about one entry a month.
    m_span->setCurrentIndex(house.empty() ? 0 : m_span->count() - 1);
}

void ChroniclePage::showAfter(int day) {
    while (daysShown() < campaign().day - day) {
        m_span->setCurrentIndex(m_span->currentIndex() + 1);
    }
}

std::optional<Printable> ChroniclePage::printable() const {
    if (lines().empty()) {
        return std::nullopt;
    }
    return Printable{controller().document().title() + " – " + Tr::tr("Chronicle"),
                     [this](const QPageSize& paper) { return layOutChronicle(campaign(), lines(), paper); }};
}

} // namespace heldenhaus
