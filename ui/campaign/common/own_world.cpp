#include "ui/campaign/common/own_world.h"

#include "core/bundled/bundled.h"
#include "ui/kit/forms/form.h"
#include "ui/kit/widgets/controls.h"
#include "ui/settings/calendar_table.h"
#include "ui/settings/event_page.h"
#include "ui/wording/language.h"

namespace heldenhaus {

void askForWorld(CampaignController& controller, QWidget* parent) {
    std::string currency = controller.campaign().own.hasCurrency ? controller.campaign().currency : "";
    auto* more =
        new Form([&](Form& form) { form.text(Tr::tr("Currency"), currency, {}, Tr::tr("As in the setting")); });
    if (const auto calendar =
            askForCalendar(parent, Tr::tr("Calendar and currency"), controller.rules().calendar, more,
                           [&](const Calendar& typed) { return controller.problemWith(SetWorld{typed, currency}); })) {
        controller.perform(SetWorld{calendar, currency});
    }
}

void askForOwnEvents(CampaignController& controller, QWidget* parent) {
    const auto own = [&] {
        std::vector<HouseEvent> events;
        for (const auto& event : controller.rules().household.events) {
            if (contains(controller.campaign().own.events, event->id)) {
                events.push_back(*event);
            }
        }
        return events;
    };
    const auto write = [&](QWidget* over, std::size_t index) {
        constexpr int usualWeight = 3;
        HouseEvent event = index < own().size() ? own()[index] : HouseEvent{.weight = usualWeight, .choices = {{}, {}}};
        const Setting* setting = controller.document().setting();
        const TownContext context{&controller.rules(), setting != nullptr ? setting : &builtInSettings().front().own,
                                  &controller.library(), controller.campaign().currency};
        return editEvent(over, event, context, [&] { return controller.problemWith(PutEvent{event}); }) &&
               controller.perform(PutEvent{event});
    };
    if (own().empty()) {
        write(parent, 0);
        return;
    }
    // Each change is a step of its own, so there is nothing to cancel.
    showInDialog(parent, Tr::tr("Your own events"), [&](Form& form) {
        form.list(Tr::tr("Events to decide"),
                  {.describe =
                       [&] {
                           QStringList names;
                           std::ranges::transform(own(), std::back_inserter(names),
                                                  [](const HouseEvent& each) { return localised(each.name); });
                           return names;
                       },
                   .edit = write,
                   .remove = [&](std::size_t index) { controller.perform(RemoveEvent{own().at(index).id}); }});
    });
}

} // namespace heldenhaus
