#pragma once

#include "core/campaign/house/matters.h"
#include "core/fight/lineup.h"
#include "ui/kit/forms/form.h"

namespace heldenhaus {

class Workspace;

/// Who rolls in a house's affairs: the one whom it concerns, or any hero of the party.
class Roller {
public:
    /// `link` may be empty, for someone who has no file.
    Roller(const Workspace& workspace, const std::string& name, const std::string& link);

    [[nodiscard]] QStringList names() const;
    [[nodiscard]] OwnersRoll rollFor(const TraitId& trait) const;
    /// "Persuasion d8+1, succeeds in 88 %".
    [[nodiscard]] QString oddsText(const TraitId& trait, int modifier) const;
    void addFields(Form& form);

    int chosen = 0;
    /// From the table, or 0 to roll here.
    int total = 0;

private:
    struct Candidate {
        QString name;
        std::string link;
        std::optional<Participant> who;
    };
    const Setting* m_setting;
    std::vector<Candidate> m_candidates;
};

} // namespace heldenhaus
