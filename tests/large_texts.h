#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace heldenhaus::tests {

inline std::string repeated(std::string_view piece, std::size_t count) {
    std::string all;
    for (; count > 0; --count) {
        all += piece;
    }
    return all;
}

/// One stat block with Vigor d10 and Toughness 9, and a run of like pieces within it.
struct PaddedBlock {
    const char* name;
    std::string_view before;
    std::string_view piece;

    [[nodiscard]] std::string withPieces(std::size_t count) const {
        return "Ogre\nAttributes: Vigor d10\n" + std::string(before) + repeated(piece, count) + "\nToughness: 9\n";
    }
};

inline std::vector<PaddedBlock> paddedBlocks() {
    return {{"blank lines", "", "\n"},
            {"blank lines in a list", "Edges: Block,", " \n"},
            {"page numbers", "", "\n12\n"},
            {"short lines", "", "a\n"},
            {"one word", "", "a"},
            {"digits", "Gear: ", "1"},
            {"commas", "Edges: ", ","},
            {"brackets", "Gear: a ", "("},
            {"links", "", "[a](b)"},
            {"ends of links", "", "]("},
            {"accents", "a", "\u0301\u0323"},
            {"trappings", "Powers: ", "Bolt (fire), "}};
}

} // namespace heldenhaus::tests
