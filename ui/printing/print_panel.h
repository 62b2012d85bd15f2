#pragma once

#include "ui/printing/page_dialogs.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace heldenhaus {

class PaperView;

/// The choice of form, layout and paper over a preview, with the buttons that print it.
class PrintPanel : public QWidget {
public:
    /// `more` stands among the choices. It may be null.
    PrintPanel(std::function<ExportJob()> makeJob, const QString& format, QWidget* more = nullptr);

    [[nodiscard]] Printable printable() const;
    void refresh();

private:
    void listLayouts();

    std::function<ExportJob()> m_makeJob;
    PaperView* m_view;
    QComboBox* m_form;
    QComboBox* m_layout;
    QComboBox* m_paper;
    QLabel* m_warning;
};

/// Lets the user tick which of the characters to print and how many there are of each, beside a preview.
void askToPrintSeveral(const ExportJob& offered, const QString& format, QWidget* parent);

} // namespace heldenhaus
