#include "ui/output/print/campaign/family_outline.h"

#include "core/household/family_tree.h"
#include "ui/wording/campaign/household_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QPainter>

#include <ranges>
#include <set>

namespace heldenhaus {

namespace {

void addOutlineLine(Column& column, const std::vector<const Person*>& couple, int depth, const Campaign& campaign) {
    constexpr qreal step = 16;
    constexpr int deepest = 20;
    const qreal indent = step * std::min(depth, deepest);
    std::vector<Span> spans;
    for (const Person* person : couple) {
        spans.push_back({spans.empty() ? "" : "  &  "});
        spans.push_back({toQString(person->name), person->died ? Face::Body : Face::Strong});
        spans.push_back({"  " + ageText(*person, campaign), Face::Caption});
    }
    column.add({.keepsWithNext = true, .draw = [indent](QPainter& painter) {
                    painter.setPen(QPen(faintInkColour, 0.7));
                    if (indent > 0) {
                        painter.drawPolyline(
                            QPolygonF({{indent - step + 4, 0}, {indent - step + 4, 7.5}, {indent - 3, 7.5}}));
                    }
                }});
    column.addLines({{.share = indent / column.width()}, {.spans = spans, .share = 1 - (indent / column.width())}});
}

} // namespace

void addFamilyOutline(Column& column, const Campaign& campaign, const HouseId& house) {
    const Kinship kinship(campaign.family, campaign.rules->household);
    std::vector<TreePlace> places = familyTree(campaign.family, kinship, house);
    std::ranges::sort(places, std::greater(),
                      [](const TreePlace& place) { return std::pair(place.row, place.column); });
    std::set<const Person*> waiting;
    // The top of the stack comes next, so whoever descends from nobody in the tree lies below all children.
    std::vector<std::pair<const Person*, int>> stack;
    for (const TreePlace& place : places) {
        waiting.insert(place.person);
        stack.emplace_back(place.person, 0);
    }
    while (!stack.empty()) {
        const auto [person, depth] = stack.back();
        stack.pop_back();
        if (waiting.erase(person) == 0) {
            continue;
        }
        std::vector couple{person};
        if (const Match* bond = kinship.bondOf(person->id)) {
            if (const Person* partner = kinship.person(bond->partnerOf(person->id)); waiting.erase(partner) > 0) {
                couple.push_back(partner);
            }
        }
        addOutlineLine(column, couple, depth, campaign);
        for (const Person* parent : std::views::reverse(couple)) {
            for (const Person* child : std::views::reverse(kinship.childrenOf(parent->id))) {
                stack.emplace_back(child, depth + 1);
            }
        }
    }
}

} // namespace heldenhaus
