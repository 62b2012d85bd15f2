#include "ui/campaign/household/house_details.h"

#include "ui/campaign/common/campaign_page.h"
#include "ui/output/print/campaign/arms_drawing.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QPainter>

namespace heldenhaus {

QPixmap armsPicture(const CoatOfArms& arms, int height, const QWidget& shownIn) {
    const QSizeF size(height / 1.2, height);
    QPixmap picture((size * shownIn.devicePixelRatio()).toSize());
    picture.setDevicePixelRatio(shownIn.devicePixelRatio());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintArms(painter, QRectF({}, size), arms);
    return picture;
}

void askForNotesAndArms(CampaignController& controller, QWidget* parent, House house) {
    const auto build = [&](Form& form) {
        form.paragraphs(Tr::tr("Notes"), house.notes);
        form.presence(Tr::tr("It has a coat of arms"), house.arms);
        if (house.arms) {
            form.picture(armsPicture(*house.arms, 96, form));
            form.choice(Tr::tr("Shield", "of a coat of arms"), house.arms->division);
            form.choice(Tr::tr("Colour"), house.arms->field);
            form.choice(Tr::tr("Second colour"), house.arms->second);
            form.choice(Tr::tr("Charge"), house.arms->charge);
            form.choice(Tr::tr("Its colour"), house.arms->chargeColour);
        }
    };
    performFromForm(controller, parent, toQString(house.name), build,
                    [&] { return PutHouse{.house = house.id, .notes = house.notes, .arms = house.arms}; });
}

void askToPry(CampaignController& controller, QWidget* parent, House house, int secret) {
    Pry step{.house = house.id, .secret = secret, .who = Tr::tr("A stranger").toStdString()};
    Options ways{{"", Tr::tr("By asking around")}};
    for (const Notable& each : house.notables) {
        ways.emplace_back(each.id.str(), Tr::tr("By bribing %1").arg(toQString(each.name)));
    }
    Die die{.level = 2};
    int total = 0;
    const auto build = [&](Form& form) {
        form.text(Tr::tr("Who"), step.who);
        form.entry(Tr::tr("How"), step.bribed, ways);
        const int modifier =
            pryModifier(house.secrets.at(static_cast<std::size_t>(secret)),
                        findBy(house.notables, &Notable::id, step.bribed), house, controller.rules().household);
        form.remark(Tr::tr("The roll is at %1. With a success they know the secret, and with a raise it comes out.")
                        .arg(signedNumber(modifier)));
        form.die(Tr::tr("Their die"), die);
        form.number(Tr::tr("Or the total from the table"), total, 0, 99);
    };
    if (performFromForm(controller, parent, Tr::tr("Inquiry"), build, [&] {
            step.roll = {.total = total > 0 ? std::optional(total) : std::nullopt,
                         .dice = {die.sides(), die.modifier()}};
            return step;
        })) {
        emit controller.news(chronicleText(controller.campaign().chronicle.back(), controller.campaign()));
    }
}

} // namespace heldenhaus
