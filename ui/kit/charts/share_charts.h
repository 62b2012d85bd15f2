#pragma once

#include "ui/kit/style/theme.h"

#include <QWidget>

#include <vector>

namespace heldenhaus {

/// Parts of a whole in one bar, with their names below.
class ShareBar : public QWidget {
public:
    struct Part {
        QString label;
        double share = 0;
        Tone tone = Tone::Accent;
    };

    explicit ShareBar(const QString& name);

    void setParts(std::vector<Part> parts);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Part> m_parts;
};

/// How often each of the numbers from 1 on came up.
class Histogram : public QWidget {
public:
    explicit Histogram(const QString& name);

    void setCounts(std::vector<int> counts);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<int> m_counts;
};

} // namespace heldenhaus
