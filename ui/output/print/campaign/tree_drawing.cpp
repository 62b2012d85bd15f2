#include "ui/output/print/campaign/tree_drawing.h"

#include "core/base/algorithms.h"
#include "core/household/family_tree.h"
#include "ui/output/print/shaping.h"
#include "ui/wording/campaign/household_words.h"
#include "ui/wording/numbers.h"

#include <QPainter>

namespace heldenhaus {

namespace {

constexpr QSizeF personBox(128, 38);
constexpr QSizeF treeGap(18, 26);

/// A family mostly shares its last name, so that gives way first: "Adelheid von R."
QString fittedName(const QString& name, const QFont& font, qreal width) {
    const qsizetype lastWord = name.lastIndexOf(u' ') + 1;
    const bool shortens = lastWord > 0 && lastWord < name.size() && name[lastWord].isLetter() &&
                          QFontMetricsF(shapedFor(font, name)).horizontalAdvance(name) > width;
    return shortens ? name.left(lastWord + 1) + u'.' : name;
}

} // namespace

TreeDrawing::TreeDrawing(const Campaign& campaign, const HouseId& house) {
    const Kinship kinship(campaign.family, campaign.rules->household);
    const std::vector<TreePlace> places = familyTree(campaign.family, kinship, house);
    for (const TreePlace& place : places) {
        const Person& person = *place.person;
        const House* home = person.house != house ? findBy(campaign.houses, &House::id, person.house) : nullptr;
        const QRectF frame(
            {1 + (place.column * (personBox + treeGap).width()), 1 + (place.row * (personBox + treeGap).height())},
            personBox);
        m_boxes[person.id] = {
            .frame = frame,
            .name = toQString(person.name),
            .detail = dotted({ageText(person, campaign), home != nullptr ? toQString(home->name) : QString()}),
            .livesHere = person.house == house && !person.died};
        m_size = m_size.expandedTo({frame.right() + 1, frame.bottom() + 1});
    }
    for (const TreePlace& place : places) {
        linkToParents(*place.person);
        const Match* bond = kinship.bondOf(place.person->id);
        if (bond != nullptr && bond->a == place.person->id && m_boxes.contains(bond->b)) {
            (bond->stage == Stage::Married ? m_lines : m_dashedLines)
                << QLineF(m_boxes[bond->a].frame.center(), m_boxes[bond->b].frame.center());
        }
    }
}

void TreeDrawing::linkToParents(const Person& child) {
    QList<QPointF> parents;
    for (const PersonId& parent : child.parents) {
        if (const auto found = m_boxes.find(parent); found != m_boxes.end()) {
            parents << found->second.frame.center();
        }
    }
    if (parents.isEmpty()) {
        return;
    }
    const QLineF couple(parents.front(), parents.back());
    const QRectF frame = m_boxes[child.id].frame;
    const qreal bar = frame.top() - (treeGap.height() / 2);
    m_lines << couple << QLineF(couple.center(), {couple.center().x(), bar})
            << QLineF(couple.center().x(), bar, frame.center().x(), bar)
            << QLineF({frame.center().x(), bar}, frame.center());
}

QPointF TreeDrawing::placeOf(const PersonId& person) const {
    const auto best = std::ranges::min_element(m_boxes, {}, [&](const auto& entry) {
        return std::tuple(entry.first != person, !entry.second.livesHere, entry.second.frame.top());
    });
    return best != m_boxes.end() ? best->second.frame.center() : QPointF();
}

PersonId TreeDrawing::personAt(QPointF point) const {
    const auto* found = findIf(m_boxes, [&](const auto& entry) { return entry.second.frame.contains(point); });
    return found != nullptr ? found->first : PersonId();
}

void TreeDrawing::paint(QPainter& painter, const TreeStyle& style, const PersonId& marked) const {
    painter.setPen(QPen(style.faint, 1));
    painter.drawLines(m_lines);
    painter.setPen(QPen(style.faint, 1, Qt::DotLine));
    painter.drawLines(m_dashedLines);
    for (const auto& [id, box] : m_boxes) {
        painter.setPen(QPen(id == marked ? style.accent : style.line, id == marked ? 2 : 1,
                            box.livesHere ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(style.fill);
        painter.drawRoundedRect(box.frame, 5, 5);
        const QRectF inner = box.frame.adjusted(4, 2, -4, -2);
        const auto write = [&](const QString& text, const QFont& plain, QColor colour, Qt::Alignment place) {
            const QFont font = shapedFor(plain, text);
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(inner, static_cast<int>(place | Qt::AlignHCenter) | Qt::TextSingleLine,
                             QFontMetricsF(font).elidedText(text, Qt::ElideRight, inner.width()));
        };
        write(fittedName(box.name, style.name, inner.width()), style.name, box.livesHere ? style.text : style.faint,
              Qt::AlignTop);
        write(box.detail, style.detail, style.faint, Qt::AlignBottom);
    }
}

} // namespace heldenhaus
