#pragma once

#include "core/files/campaign/town_fields.h"
#include "core/steps/apply.h"

// What character scripts and campaign scripts share.

namespace heldenhaus::json {

/// Names are kept as they are typed, where reading an id would simplify them.
template <class Key> Key nameIn(ObjectReader& io, std::string_view key) {
    const auto name = need<std::string>(io, key);
    // Steps take an empty id to mean something new.
    return Key(name.empty() ? " " : name);
}

template <class Key> std::optional<Key> maybeName(ObjectReader& io, std::string_view key) {
    const auto name = given<std::string>(io, key);
    return name ? std::optional(Key(*name)) : std::nullopt;
}

/// Whether a count fits is for the rules to say, so any whole number is read, and a huge one as the largest.
inline int countIn(const Node& node) {
    constexpr std::int64_t huge = std::int64_t{1} << 53U;
    return static_cast<int>(std::clamp<std::int64_t>(readScaled(node, 1, {-huge, huge}),
                                                     std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
}

inline std::optional<int> maybeCount(ObjectReader& io, std::string_view key) {
    const auto node = io.take(key);
    return node ? std::optional(countIn(*node)) : std::nullopt;
}

template <class StepType> struct StepForm {
    std::string_view name;
    StepType (*read)(ObjectReader& io);
};

template <class StepType, std::size_t Count>
StepType readStepBy(ObjectReader& io, const std::array<StepForm<StepType>, Count>& some,
                    std::type_identity_t<std::span<const StepForm<StepType>>> more = {}) {
    std::vector<StepForm<StepType>> forms(some.begin(), some.end());
    forms.insert(forms.end(), more.begin(), more.end());
    std::vector<std::string_view> names(forms.size());
    std::ranges::transform(forms, names.begin(), &StepForm<StepType>::name);
    return forms.at(readOneOf(io.takeRequired("do"), names)).read(io);
}

/// Reads `confirm`, and refuses any key that is left but for remarks.
inline Confirmed finishStep(ObjectReader& io) {
    const Confirmed confirmed = maybe<bool>(io, "confirm") ? Confirmed::Yes : Confirmed::No;
    io.passOver({"comment", "expect"});
    io.rejectRest();
    return confirmed;
}

} // namespace heldenhaus::json
