#pragma once

#include "core/fight/lineup.h"

namespace heldenhaus {

/// The participant with these effects laid over it, which `evaluate` then explains like any other.
Participant influenced(const Participant& who, const std::vector<Shared<Influence>>& influences);

/// The shapes that markers give a lineup's participants. A forecast meets the same few again and again, and could not
/// afford to evaluate them each time. The first are the contingents themselves.
class Forms {
public:
    explicit Forms(const Lineup& lineup);

    std::size_t of(std::size_t contingent, std::vector<Shared<Influence>> influences);
    [[nodiscard]] const Participant& operator[](std::size_t form) const { return m_forms[form].who; }
    [[nodiscard]] std::size_t size() const { return m_forms.size(); }
    /// Keeps only the contingents themselves.
    void forget();

private:
    struct Form {
        Participant who;
        std::vector<Shared<Influence>> influences;
    };

    std::vector<Form> m_forms;
    /// For each contingent.
    std::vector<std::vector<std::size_t>> m_known;
};

} // namespace heldenhaus
