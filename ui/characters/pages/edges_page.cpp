#include "ui/characters/pages/edges_page.h"

#include "core/base/algorithms.h"
#include "ui/characters/pages/edge_choice.h"
#include "ui/wording/character/plan_words.h"

#include <QCheckBox>

namespace heldenhaus {

EdgesPage::EdgesPage(CharacterController& controller)
    : CataloguePage(controller, EntryKind::Edge), m_onlyAvailable(new QCheckBox(Tr::tr("Only available"))),
      m_category(new EnumFilter<EdgeCategory>(Tr::tr("Any category"))),
      m_rank(new EnumFilter<Rank>(Tr::tr("Any rank"))), m_detail(button(Tr::tr("Detail…"), [this] { editDetail(); })),
      m_take(primaryButton({}, [this] { take(); })), m_remove(button(Tr::tr("Remove"), [this] { remove(); })) {
    m_take->setAccessibleName(Tr::tr("Take the edge"));
    taken().setPlaceholder(Tr::tr("No edges yet."));
    connect(m_onlyAvailable, &QCheckBox::toggled, this, &EdgesPage::refresh);
    for (const QComboBox* box : std::initializer_list<const QComboBox*>{m_category, m_rank}) {
        connect(box, &QComboBox::currentIndexChanged, this, &EdgesPage::refresh);
    }
    taken().linkButtons(m_detail, m_remove);
    arrange({.filter = m_onlyAvailable,
             .moreFilters = hbox({growing(m_category), growing(m_rank)}, 6),
             .take = {m_take},
             .right = takenPanel(pluralTerm(EntryKind::Edge), hbox({m_detail, m_remove, Stretch()}))});
}

void EdgesPage::refresh() {
    const CharacterWords say = words();
    catalogue().setRows(edgeRows(controller(), {m_onlyAvailable->isChecked(), m_category->chosen(), m_rank->chosen()}));

    Rows held;
    for (const HeldEdge& each : sheet().edges) {
        Row row{.id = takenId(each.edge.str(), toQString(each.detail)),
                .title = say.edge(each.edge, each.detail),
                .tag = each.from.origin == Origin::Creation ? QString() : say.source(each.from),
                .detail = say.summary(refTo(each.edge))};
        for (const Finding& finding : sheet().findings) {
            if (finding.subject == refTo(each.edge) && severityOf(finding.code) != Severity::Info) {
                row.icon = Icon::Warning;
                row.iconTone = Tone::Warning;
            }
        }
        held.push_back(std::move(row));
    }
    taken().setRows(std::move(held));

    const Price& price = sheet().budgets.nextEdge;
    const QString cost = CharacterWords::price(price);
    const QString paying = price.affordable ? Tr::tr("The next edge costs %1.")
                                            : Tr::tr("The next edge costs %1, which is more than is left.");
    status().setText(hasFreeEdge(character()) ? Tr::tr("The next edge is the folk's free one.") : paying.arg(cost));
    status().setVisible(!character().freeBuild.on);
    m_take->setText(hasFreeEdge(character()) || cost.isEmpty() ? Tr::tr("Take for free")
                                                               : Tr::tr("Take for %1").arg(cost));
    showSelection();
}

void EdgesPage::showSelection() {
    const auto edge = selectedEntry<Edge>();
    const HeldEdge* held = selectedIn(sheet().edges);
    const Edge* heldEntry = held != nullptr ? character().rules.edges.find(held->edge) : nullptr;
    m_remove->setEnabled(held != nullptr);
    m_detail->setEnabled(heldEntry != nullptr && heldEntry->detail != DetailKind::None);
    if (!edge) {
        m_take->setEnabled(false);
        showDetails({}, {});
        return;
    }
    const Offer<EdgePick> offer = edgeOffer(*edge, character(), sheet());
    m_take->setEnabled(offer.availability != Availability::Taken);
    QStringList needs;
    for (const Requirement& requirement : requirementsOf(*edge)) {
        needs << (contains(offer.unmet, requirement) ? "✗" : "✓") + (QChar::Nbsp + words().describe(requirement));
    }
    QString way;
    if (!character().freeBuild.on && offer.availability == Availability::Unmet) {
        const auto shortest = shortestWay(character(), edge->id, controller().document().setting());
        way = shortest ? wayText(*shortest, words()) : obstacleText(shortest.error(), words());
    }
    showDetails(edge.get(), joined({words().summary(edge->ref()), needs.join("    "), way}, "\n"));
}

void EdgesPage::take() {
    if (const auto pick = askEdgeDetail(this, controller(), selectedEntry<Edge>()->id)) {
        perform(stepTaking(*pick, character()));
    }
}

void EdgesPage::remove() {
    if (const HeldEdge* held = selectedIn(sheet().edges)) {
        perform(RemoveEdge{{.edge = held->edge, .detail = held->detail}});
    }
}

void EdgesPage::editDetail() {
    const HeldEdge held = *selectedIn(sheet().edges);
    if (const auto pick = askEdgeDetail(this, controller(), held.edge, held.detail)) {
        perform(SetEdgeDetail{{.edge = held.edge, .detail = held.detail}, pick->detail});
    }
}

} // namespace heldenhaus
