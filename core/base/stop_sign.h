#pragma once

#include <atomic>
#include <memory>

namespace heldenhaus {

/// Lets one thread call off the work of others. Copies show the same. Apple's library has no `std::stop_token`.
class StopSign {
public:
    void raise() const { *m_isRaised = true; }
    [[nodiscard]] bool isRaised() const { return *m_isRaised; }

private:
    std::shared_ptr<std::atomic<bool>> m_isRaised = std::make_shared<std::atomic<bool>>(false);
};

} // namespace heldenhaus
