#pragma once

#include "core/campaign/apply.h"

#include <QStringList>

namespace heldenhaus {

QString undoTextOf(const CampaignStep& step);

struct CampaignQuestionWords {
    QString title;
    QString text;
    QStringList details;
    /// On the button that goes ahead.
    QString yes;
};
/// `campaign` is as it was before the step.
CampaignQuestionWords wordsFor(const CampaignObjection& question, const Campaign& campaign);

/// One line for each rule that would change, and for each thing in the campaign that would change with them.
QStringList describeAdoption(const Campaign& campaign, const TownRules& offered);

} // namespace heldenhaus
