#pragma once

#include <QLabel>

namespace heldenhaus {

/// Plain text that wraps. Layouts ask for its size at several widths, each of which shapes the text anew, so it
/// remembers the answers.
class WrappingLabel : public QLabel {
public:
    explicit WrappingLabel(const QString& text = {});

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

private:
    [[nodiscard]] bool dependsOnTextAlone() const;
};

/// For many lines in a scroll area. It is wrapped only for the width that it has.
class LongLabel : public WrappingLabel {
public:
    [[nodiscard]] QSize sizeHint() const override { return {1, heightForWidth(width())}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace heldenhaus
