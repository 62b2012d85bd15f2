#include "ui/window/export_dialog.h"

#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/controls.h"
#include "ui/output/export_formats.h"
#include "ui/printing/page_dialogs.h"
#include "ui/storage/layout_store.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>

namespace heldenhaus {

void copyStatBlock(const CharacterDocument& document) {
    QApplication::clipboard()->setText(
        exportFormat("text").text({.subjects = {document.exported()}}, currentLanguage()));
}

void askToExport(const CharacterDocument& document, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Export"));
    QComboBox* format = comboBox(Tr::tr("Format"));
    std::vector<ExportFormat> formats = exportFormats();
    std::erase_if(formats,
                  [](const ExportFormat& each) { return !each.isText() || each.contents == Contents::OneCampaign; });
    for (const ExportFormat& each : formats) {
        format->addItem(each.title);
    }
    QComboBox* language = comboBox(Tr::tr("Language"), {"English", "Deutsch"});
    language->setCurrentIndex(static_cast<int>(currentLanguage()));
    QPlainTextEdit* preview = readingPane(Tr::tr("Preview"));
    const auto chosenFormat = [&] { return formats.at(static_cast<std::size_t>(format->currentIndex())); };
    const auto chosenLanguage = [&] { return static_cast<Language>(language->currentIndex()); };
    std::vector<ExportJob> jobs{{.subjects = {document.exported()}, .layout = chosenLayout().layout}};
    for (const ExportedCharacter& companion : document.exported().companions()) {
        jobs.push_back({.subjects = {companion}});
    }
    QComboBox* actor = comboBox(Tr::tr("Actor"));
    actor->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    actor->setMinimumContentsLength(16);
    for (const ExportJob& job : jobs) {
        actor->addItem(job.title());
    }
    QLabel* companionNote = mutedLabel(
        Tr::tr("Each companion is an actor of its own. Saving writes a file for each; copying takes the one shown."));
    QString text;
    const auto show = [&] {
        const bool isSplit = chosenFormat().contents == Contents::OneCharacter && jobs.size() > 1;
        actor->setVisible(isSplit);
        companionNote->setVisible(isSplit);
        text = chosenFormat().text(jobs.at(isSplit ? static_cast<std::size_t>(actor->currentIndex()) : 0),
                                   chosenLanguage());
        preview->setPlainText(text);
    };
    for (const QComboBox* box : {format, language, actor}) {
        QObject::connect(box, &QComboBox::currentIndexChanged, &dialog, show);
    }
    QPushButton* copy = button(Tr::tr("Copy"), [&] {
        QApplication::clipboard()->setText(text);
        dialog.accept();
    });
    QPushButton* save = primaryButton(Tr::tr("Save…"), [&] {
        const QString suffix = chosenFormat().suffix;
        const QString path = askSavePath(&dialog, dialog.windowTitle(), suggestedPath(document.title(), suffix),
                                         format->currentText() + " (*." + suffix + u')');
        if (path.isEmpty()) {
            return;
        }
        if (const auto saved = chosenFormat().save(path, jobs.front(), chosenLanguage())) {
            tellOfExport(path, parent);
            dialog.accept();
        } else {
            showFailure(&dialog, saved.error());
        }
    });
    setPaddedLayout(&dialog, vbox({hbox({format, language, actor, Stretch()}), growing(preview), companionNote,
                                   hbox({Stretch(), button(Tr::tr("Cancel"), [&] { dialog.reject(); }), copy, save})}));
    show();
    resizeWithinScreen(dialog, {760, 520});
    dialog.exec();
}

} // namespace heldenhaus
