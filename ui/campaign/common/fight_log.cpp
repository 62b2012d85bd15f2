#include "ui/campaign/common/fight_log.h"

#include "ui/kit/widgets/controls.h"
#include "ui/wording/language.h"

#include <QDialog>
#include <QPlainTextEdit>

#include <ranges>

namespace heldenhaus {

std::string lastFightLogOf(const Campaign& campaign) {
    const auto newestFirst = std::views::reverse(campaign.chronicle);
    const auto last = std::ranges::find_if(newestFirst, [](const ChronicleEntry& entry) { return !entry.log.empty(); });
    return last != newestFirst.end() ? last->log : std::string();
}

void showFightLog(const std::string& log, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Log"));
    QPlainTextEdit* pane = readingPane(dialog.windowTitle());
    pane->setPlainText(toQString(log));
    setPaddedLayout(&dialog, vbox({pane}));
    resizeWithinScreen(dialog, {760, 560});
    dialog.exec();
}

} // namespace heldenhaus
