#pragma once

#include "core/base/die.h"

#include <QWidget>

namespace heldenhaus {

/// A name beside each die that it can have, so that one click sets it. The last place holds those above d12.
class DiceBar : public QWidget {
    Q_OBJECT

public:
    DiceBar(const QString& name, Die lowest);

    void setDie(Die die, const QString& mark);
    [[nodiscard]] QRect placeOf(int level) const;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void picked(heldenhaus::Die die);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pick(int level);
    void offerHigherDice();

    Die m_lowest;
    Die m_die;
    QString m_mark;
};

} // namespace heldenhaus
