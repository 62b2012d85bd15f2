#include "ui/characters/pages/advances_page.h"

#include "core/base/algorithms.h"
#include "ui/characters/pages/edge_choice.h"

namespace heldenhaus {
namespace {

Row advanceRow(const CharacterController& controller, const Sheet& then, const Offer<Advance::What>& offer) {
    const CharacterWords words = controller.words();
    const RuleBook book = controller.book();
    if (const auto* step = std::get_if<TraitStep>(&offer.choice)) {
        const TraitLine& trait = *then.trait(step->trait);
        const QString kind = term(trait.isAttribute() ? EntryKind::Attribute : EntryKind::Skill);
        return {.title = words.name(trait.id) + u' ' + dieText(trait.die.raised()),
                .tag = kind,
                .detail = words.summary(refTo(trait.id)),
                .search = searchTextOf(*book.described(refTo(trait.id)), kind + u' ' + dieText(trait.die.raised()))};
    }
    if (const auto* relief = std::get_if<HindranceRelief>(&offer.choice)) {
        const HeldHindrance& held = *findIf(then.hindrances, [&](const HeldHindrance& each) {
            return each.hindrance == relief->hindrance && each.detail == relief->detail;
        });
        const QString title = words.relief(*relief);
        return {.title = title,
                .tag = term(EntryKind::Hindrance),
                .detail = words.hindranceSummary(held.hindrance, held.level),
                .search =
                    searchTextOf(*book.described(refTo(held.hindrance)), title + u' ' + term(EntryKind::Hindrance))};
    }
    return edgeRow(controller, std::get<EdgePick>(offer.choice).edge, offer.availability, offer.unmet);
}

/// Each row's id is its place among the offers.
Rows advanceRows(const CharacterController& controller, const AdvanceOffers& offered) {
    Rows rows;
    for (const Offer<Advance::What>& offer : offered.offers) {
        Row row = advanceRow(controller, offered.then, offer);
        row.id = indexId(rows.size());
        row.tag = dotted({row.tag, pointsText(Pool::Advances, offer.price.advances.count)});
        rows.push_back(std::move(row));
    }
    sortOffered(rows, offered.offers, [](const Advance::What& what) { return std::holds_alternative<EdgePick>(what); });
    return rows;
}

} // namespace

AdvancesPage::AdvancesPage(CharacterController& controller)
    : EditorPage(controller), m_status(plainLabel()),

      m_reopen(button(Tr::tr("Reopen creation"), [this] { perform(ReopenCreation{}); })),
      m_revoke(
          iconButton(Icon::Minus, Tr::tr("Take an unspent advance back"),
                     [this] { perform(RevokeAdvances{std::min(whole<Halves>(1), sheet().budgets.advances.total)}); })),
      m_list(new RowList(term(Pool::Advances), RowShape::Wrapped)),
      m_spend(primaryButton(Tr::tr("Spend an advance…"), [this] { spend(); })),
      m_replace(button(Tr::tr("Replace…"), [this] { replace(); })),
      m_earlier(iconButton(Icon::Up, Tr::tr("Move earlier"), [this] { moveBy(-1); })),
      m_later(iconButton(Icon::Down, Tr::tr("Move later"), [this] { moveBy(1); })),
      m_remove(button(Tr::tr("Remove"), [this] { perform(RemoveAdvance{m_list->currentId().toULongLong()}); })) {
    m_list->setPlaceholder(
        Tr::tr("No advances spent yet. Once creation is finished, raising a trait or taking an edge spends one."));
    connect(m_list, &RowList::currentIdChanged, this, &AdvancesPage::enableButtons);
    m_list->linkButtons(m_replace, m_remove);
    QPushButton* grant = button(Tr::tr("Grant an advance"), [this] { perform(GrantAdvances{whole<Halves>(1)}); });
    setPaddedLayout(this, vbox({card(hbox({growing(m_status), m_reopen, grant, m_revoke})), growing(m_list),
                                hbox({m_spend, Stretch(), m_replace, m_earlier, m_later, m_remove})}));
}

Row AdvancesPage::rowFor(std::size_t index) const {
    const AdvanceLine& line = sheet().advances[index];
    QString label = words().advance(index);
    if (line.number > 0) {
        const bool isSecondHalf = index > 0 && sheet().advances[index - 1].number == line.number;
        label =
            (isSecondHalf ? QString(number(line.number).size() - 1, QChar(0x2007)) + "+ " : number(line.number) + ".") +
            QChar(0x2002) + label;
    }
    Row row{.id = indexId(index),
            .title = label,
            .tag = line.price > Halves{} ? pointsText(Pool::Advances, line.price.count) : QString()};
    if (index > 0 && line.number > 0 && line.number < sheet().advances[index - 1].number) {
        row.detail = Tr::tr("Completes the half that was left of advance %1.").arg(line.number);
    }
    if (const Finding* finding = findBy(sheet().findings, &Finding::advance, std::optional(index))) {
        row.detail = words().finding(*finding);
        row.detailTone = severityOf(finding->code) == Severity::Info ? Tone::Muted : Tone::Warning;
    }
    return row;
}

void AdvancesPage::refresh() {
    const Constants& constants = character().rules.constants;
    Rows rows;
    std::optional<Rank> heading;
    for (std::size_t index = 0; index < sheet().advances.size(); ++index) {
        // Both halves of an advance stand under the rank that the whole reaches.
        const AdvanceLine& line = sheet().advances[index];
        const bool completesNext =
            index + 1 < sheet().advances.size() && line.number > 0 && sheet().advances[index + 1].number == line.number;
        if (const Rank rank = completesNext ? sheet().advances[index + 1].rank : line.rank; rank != heading) {
            heading = rank;
            rows.push_back({.id = toQString(keyOf(rank)), .title = term(rank), .isHeading = true});
        }
        rows.push_back(rowFor(index));
    }
    m_list->setRows(std::move(rows));

    const Budgets& budgets = sheet().budgets;
    QString status = Tr::tr("%1 granted, %2 spent.")
                         .arg(pointsText(Pool::Advances, character().granted.count), halvesText(budgets.advancesSpent));
    if (character().freeBuild.on) {
        status = Tr::tr("A free build needs no advances. Its rank is set under Rules.");
    } else if (!character().creation.finished) {
        status += u' ' + Tr::tr("Finish creation to spend them.");
    } else if (sheet().rank != Rank::Legendary) {
        const auto next = static_cast<Rank>(static_cast<int>(sheet().rank) + 1);
        status += u' ' + Tr::tr("%1 begins at %2.").arg(term(next), number(constants.advancesFor(next)));
    }
    m_status->setText(status);

    m_reopen->setVisible(character().creation.finished);
    m_revoke->setEnabled(budgets.advances.total > Halves{});
    m_spend->setEnabled(character().isInPlay() && budgets.advances.total > Halves{});
    enableButtons();
}

void AdvancesPage::enableButtons() {
    const auto index = indexIn(m_list->currentId());
    enableAll({m_replace, m_remove}, index.has_value());
    m_earlier->setEnabled(index && *index > 0);
    m_later->setEnabled(index && *index + 1 < character().advances.size());
}

std::optional<Advance> AdvancesPage::askForAdvance(const QString& title, std::size_t index) {
    const AdvanceOffers offered = advanceOffers(character(), index, controller().document().setting());
    const auto picked = indexIn(pickRow(this, title, advanceRows(controller(), offered)));
    if (!picked) {
        return std::nullopt;
    }
    const Advance::What& what = offered.offers.at(*picked).choice;
    if (const auto* pick = std::get_if<EdgePick>(&what)) {
        const auto detailed = askEdgeDetail(this, controller(), pick->edge);
        return detailed ? std::optional(Advance{.what = *detailed}) : std::nullopt;
    }
    return Advance{.what = what};
}

void AdvancesPage::spend() {
    if (const auto advance = askForAdvance(Tr::tr("Spend an advance"), character().advances.size())) {
        perform(stepSpending(advance->what));
    }
}

void AdvancesPage::replace() {
    const std::size_t index = m_list->currentId().toULongLong();
    if (const auto advance = askForAdvance(Tr::tr("Replace %1").arg(words().advance(index)), index)) {
        perform(ReplaceAdvance{.index = index, .advance = *advance});
    }
}

void AdvancesPage::moveBy(int places) {
    const qlonglong index = m_list->currentId().toLongLong();
    if (const MoveAdvance step{.index = static_cast<std::size_t>(index),
                               .to = static_cast<std::size_t>(index + places)};
        perform(step)) {
        m_list->selectId(indexId(step.to));
    }
}

void AdvancesPage::reveal(const Finding& finding) {
    if (finding.advance) {
        m_list->selectId(indexId(*finding.advance));
    }
    m_list->setFocus();
}

} // namespace heldenhaus
