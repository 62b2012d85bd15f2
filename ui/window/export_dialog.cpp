#include "ui/window/export_dialog.h"

#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/guide_page.h"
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
    explainIn(GuidePage::Exchange, dialog);
    dialog.setWindowTitle(Tr::tr("Export"));
    QComboBox* format = comboBox(Tr::tr("Format"));
    std::vector<ExportFormat> formats = exportFormats();
    std::erase_if(formats, [](const ExportFormat& each) {
        return !(each.isText() || each.isPicture()) || each.contents == Contents::OneCampaign;
    });
    for (const ExportFormat& each : formats) {
        format->addItem(each.title);
    }
    QComboBox* language = comboBox(Tr::tr("Language"), {"English", "Deutsch"});
    language->setCurrentIndex(static_cast<int>(currentLanguage()));
    QPlainTextEdit* preview = readingPane(Tr::tr("Preview"));
    auto* picture = new QLabel;
    picture->setAlignment(Qt::AlignCenter);
    picture->setAccessibleName(Tr::tr("Preview"));
    const auto chosenFormat = [&] { return formats.at(static_cast<std::size_t>(format->currentIndex())); };
    const auto chosenLanguage = [&] { return static_cast<Language>(language->currentIndex()); };
    std::vector<ExportJob> jobs{{.subjects = {document.exported()}, .layout = chosenLayout().layout}};
    for (const ExportedCharacter& companion : document.exported().companions()) {
        jobs.push_back({.subjects = {companion}});
    }
    QComboBox* actor = comboBox(Tr::tr("Character"));
    actor->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    actor->setMinimumContentsLength(16);
    for (const ExportJob& job : jobs) {
        actor->addItem(job.title());
    }
    QLabel* companionNote =
        mutedLabel(Tr::tr("Saving writes a file for each companion too; copying takes the one shown."));
    QString text;
    QImage image;

    const auto show = [&] {
        const bool isSplit = chosenFormat().contents == Contents::OneCharacter && jobs.size() > 1;
        actor->setVisible(isSplit);
        companionNote->setVisible(isSplit);
        const ExportJob& job = jobs.at(isSplit ? static_cast<std::size_t>(actor->currentIndex()) : 0);
        const bool isPicture = chosenFormat().isPicture();
        text = isPicture ? QString() : chosenFormat().text(job, chosenLanguage());
        image = isPicture ? chosenFormat().picture(job) : QImage();
        preview->setPlainText(text);
        preview->setVisible(!isPicture);
        language->setVisible(!isPicture);
        picture->setPixmap(QPixmap::fromImage(image));
        picture->setVisible(isPicture);
    };
    for (const QComboBox* box : {format, language, actor}) {
        QObject::connect(box, &QComboBox::currentIndexChanged, &dialog, show);
    }
    QPushButton* copy = button(Tr::tr("Copy"), [&] {
        image.isNull() ? QApplication::clipboard()->setText(text) : QApplication::clipboard()->setImage(image);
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
    setPaddedLayout(&dialog,
                    vbox({hbox({format, language, actor, Stretch()}), growing(preview), growing(picture), companionNote,
                          hbox({Stretch(), button(Tr::tr("Cancel"), [&] { dialog.reject(); }), copy, save})}));
    show();
    resizeWithinScreen(dialog, {760, 520});
    dialog.exec();
}

} // namespace heldenhaus
