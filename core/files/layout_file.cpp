#include "core/files/layout_file.h"

#include "core/base/algorithms.h"
#include "core/base/enum_array.h"
#include "core/json/objects.h"

#include <charconv>
#include <iomanip>
#include <sstream>

namespace heldenhaus {

namespace {

constexpr std::string_view layoutFormat = "heldenhaus-layout";
constexpr int colourDigits = 6;

Rgb readColour(const json::Node& node) {
    std::string text;
    json::read(node, text);
    Rgb colour;
    const char* end = std::to_address(text.end());
    if (text.size() != colourDigits + 1 || text.front() != '#' ||
        std::from_chars(&text[1], end, colour.value, 16).ptr != end) {
        node.fail(ReadProblem::ExpectedOneOf, "#000000 … #ffffff");
    }
    return colour;
}

std::vector<Section> readSections(const json::Node& list) {
    std::vector<Section> sections;
    list.forEachElement([&](const json::Node& node) {
        Section section{};
        json::read(node, section);
        if (contains(sections, section)) {
            node.fail(ReadProblem::DuplicateId, std::string(keyOf(section)));
        }
        sections.push_back(section);
    });
    return sections;
}

} // namespace

SheetLayout layoutOf(Design design) {
    constexpr EnumArray<Design, Rgb> accents{
        {Rgb{0x17555E}, Rgb{0x000000}, Rgb{0x7A2630}, Rgb{0x8E1F1B}, Rgb{0x5A3418}, Rgb{0x1B1B1F}, Rgb{0x123A7A}}};
    constexpr auto all = allOf<Section>();
    SheetLayout layout{.design = design, .accent = accents[design], .sections = {all.begin(), all.end()}};
    if (design == Design::Compact) {
        std::erase(layout.sections, Section::Lines);
    }
    layout.hasEdgeTracks = design < Design::Fantasy;
    return layout;
}

Design usualDesignOf(const Eras& eras) {
    for (const auto& [era, design] : {std::pair(Era::Medieval, Design::Fantasy),
                                      {Era::Frontier, Design::Frontier},
                                      {Era::Modern, Design::Present},
                                      {Era::Future, Design::Future}}) {
        if (eras == Eras{era}) {
            return design;
        }
    }
    return Design::Classic;
}

ReadResult<SheetLayout> readLayout(std::string_view bytes) {
    return json::readDocument(bytes, [](json::ObjectReader& io) {
        io.header(layoutFormat, 1);
        Design design{};
        io.optional("design", design);
        SheetLayout layout = layoutOf(design);
        io.optional("name", layout.name);
        io.optional("edge_tracks", layout.hasEdgeTracks);
        if (const auto accent = io.take("accent")) {
            layout.accent = readColour(*accent);
        }
        if (const auto sections = io.take("sections")) {
            layout.sections = readSections(*sections);
        }
        io.rejectRest();
        return layout;
    });
}

std::string writeLayout(const SheetLayout& layout) {
    std::ostringstream accent;
    accent << '#' << std::hex << std::setfill('0') << std::setw(colourDigits) << layout.accent.value;
    json::ObjectWriter io;
    io.header(layoutFormat, 1);
    io.required("name", layout.name);
    io.required("design", layout.design);
    io.required("accent", accent.str());
    io.required("sections", layout.sections);
    io.required("edge_tracks", layout.hasEdgeTracks);
    return json::print(std::move(io).result());
}

} // namespace heldenhaus
