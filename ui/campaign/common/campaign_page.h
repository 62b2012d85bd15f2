#pragma once

#include "core/base/algorithms.h"
#include "ui/documents/campaign_controller.h"
#include "ui/documents/live_page.h"
#include "ui/kit/forms/form.h"

namespace heldenhaus {

class CampaignPage : public LivePage {
public:
    explicit CampaignPage(CampaignController& controller)
        : LivePage(controller.document()), m_controller(&controller) {}

protected:
    [[nodiscard]] CampaignController& controller() const { return *m_controller; }
    [[nodiscard]] const Campaign& campaign() const { return m_controller->campaign(); }
    [[nodiscard]] const TownRules& rules() const { return m_controller->rules(); }
    [[nodiscard]] const Library& library() const { return m_controller->library(); }
    bool perform(const CampaignStep& step) { return m_controller->perform(step); }

private:
    CampaignController* m_controller;
};

/// The thing behind a row, or null.
template <class List, class T = List::value_type> const T* withRowId(const List& things, const QString& id) {
    return findBy(things, &T::id, decltype(T::id)(id.toStdString()));
}

/// Shows a form that stays open while the rules refuse its step, and then performs the step.
inline bool performFromForm(CampaignController& controller, QWidget* parent, const QString& title,
                            const Form::Build& build, const std::function<CampaignStep()>& step) {
    return editInDialog(parent, title, build, [&] { return controller.problemWith(step()); }) &&
           controller.perform(step());
}

} // namespace heldenhaus
