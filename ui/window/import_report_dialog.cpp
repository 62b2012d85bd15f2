#include "ui/window/import_report_dialog.h"

#include "ui/kit/style/theme.h"
#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/wording/files/import_words.h"
#include "ui/wording/numbers.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace heldenhaus {

namespace {

void showMarked(QPlainTextEdit& pane, const SourceReport& report) {
    pane.setPlainText(report.source);
    QColor tint = colours().warning;
    tint.setAlphaF(0.35F);
    QList<QTextEdit::ExtraSelection> marks;
    for (const auto& [start, length] : placesOfDoubts(report)) {
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor = QTextCursor(pane.document());
        mark.cursor.setPosition(static_cast<int>(start));
        if (marks.size() == 1) {
            pane.setTextCursor(mark.cursor);
        }
        mark.cursor.setPosition(static_cast<int>(start + length), QTextCursor::KeepAnchor);
        mark.format.setBackground(tint);
        mark.format.setFontUnderline(true);
    }
    pane.setExtraSelections(marks);
}

} // namespace

SourceReport sourceReport(const Import& import, const QString& name) {
    SourceReport report{
        .name = name, .report = importReport(import, name), .source = toQString(import.source).replace("\r\n", "\n")};
    for (const ImportedCharacter& each : import.characters) {
        for (const ImportNote& note : each.notes) {
            if (groupOf(note.remark) == RemarkGroup::NotUnderstood && !note.subject.empty()) {
                report.doubts << toQString(note.subject);
            }
        }
    }
    return report;
}

QList<std::pair<qsizetype, qsizetype>> placesOfDoubts(const SourceReport& report) {
    constexpr qsizetype mostDoubts = 200;
    constexpr qsizetype mostWords = 40;
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+)");
    QList<std::pair<qsizetype, qsizetype>> places;
    for (const QString& doubt : report.doubts.mid(0, mostDoubts)) {
        // A doubt may start with its section's title, which stands elsewhere.
        for (const QString& words : {doubt, doubt.section(": ", 1)}) {
            const QString pattern =
                words.split(gap, Qt::SkipEmptyParts).mid(0, mostWords).join(R"((?:<[^<>]{1,20}>|[^\p{L}\p{N}]){1,20})");
            if (const auto match = QRegularExpression(pattern).match(report.source); match.capturedLength() > 0) {
                places.emplace_back(match.capturedStart(), match.capturedLength());
                break;
            }
        }
    }
    return places;
}

void showImportReports(std::vector<SourceReport> reports, QWidget* parent) {
    std::ranges::stable_partition(
        reports, [](const SourceReport& each) { return !each.doubts.empty() || each.source.isEmpty(); });
    QDialog dialog(parent);
    explainIn(GuidePage::Exchange, dialog);
    dialog.setWindowTitle(Tr::tr("Import report"));
    QComboBox* choice = comboBox(Tr::tr("File"));
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QPlainTextEdit* source = readingPane(Tr::tr("Source"));
    QPlainTextEdit* result = readingPane(dialog.windowTitle());
    QObject::connect(choice, &QComboBox::currentIndexChanged, &dialog, [&](int index) {
        const SourceReport& chosen = reports.at(static_cast<std::size_t>(index));
        showMarked(*source, chosen);
        result->setPlainText(chosen.report);
    });
    for (const SourceReport& each : reports) {
        choice->addItem(
            dotted({each.name,
                    each.doubts.empty() ? QString() : Tr::tr("Not understood") + ": " + number(each.doubts.size())}));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    setPaddedLayout(&dialog, vbox({choice, growing(hbox({growing(source), growing(result)})), buttons}));
    resizeWithinScreen(dialog, {1000, 560});
    dialog.exec();
}

} // namespace heldenhaus
