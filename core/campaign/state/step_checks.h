#pragma once

#include "core/base/algorithms.h"
#include "core/base/shared_list.h"
#include "core/campaign/state/objection.h"

#include <expected>

// What the handlers of campaign steps check their values with.

namespace heldenhaus {

inline CampaignVerdict refuse(AnyReason reason, std::string subject = {}, std::string other = {}) {
    return CampaignObjection{.reason = reason, .subject = std::move(subject), .other = std::move(other)};
}

inline CampaignVerdict firstObjection(std::initializer_list<CampaignVerdict> verdicts) {
    const auto* first = findIf(verdicts, [](const CampaignVerdict& verdict) { return verdict.has_value(); });
    return first != nullptr ? *first : std::nullopt;
}

template <class T> CampaignVerdict checkRange(std::string_view key, T value, double least, double most) {
    if (const auto number = static_cast<double>(value); number >= least && number <= most) {
        return std::nullopt;
    }
    return CampaignObjection{
        .reason = CampaignReason::OutOfRange, .subject = std::string(key), .allowed = {least, most}};
}

inline CampaignVerdict checkAmount(std::string_view key, Money amount, Money least = {}, Money most = largest<Money>) {
    return checkRange(key, inWholes(amount), inWholes(least), inWholes(most));
}

inline CampaignVerdict checkText(std::string_view text) {
    return trimmed(text).empty() ? refuse(CampaignReason::TextNeeded) : std::nullopt;
}

/// Sets `name` to the given one or leaves it, without spaces around it. It must not be empty.
inline CampaignVerdict setName(std::string& name, const std::optional<std::string>& given) {
    name = std::string(trimmed(given.value_or(name)));
    return name.empty() ? refuse(CampaignReason::NameNeeded) : std::nullopt;
}

/// Sets `value` to the given one or leaves it. It must lie in the range.
template <class T>
CampaignVerdict setInRange(std::string_view key, T& value, const std::optional<T>& given, double least, double most) {
    value = given.value_or(value);
    return checkRange(key, value, least, most);
}

template <class T> using Found = std::expected<T*, CampaignObjection>;

template <class T> CampaignVerdict checkFound(const Found<T>& found) {
    return found ? std::nullopt : CampaignVerdict(found.error());
}

/// One thing of the campaign, by id or by its name.
template <class List, class Key, class T = std::remove_reference_t<decltype(*std::declval<List&>().begin())>>
Found<T> amongNamed(List& things, const Key& key) {
    if (T* byId = findBy(things, &T::id, key)) {
        return byId;
    }
    for (const auto spelling : {+[](std::string_view name) { return std::string(name); },
                                +[](std::string_view name) { return lowerCase(trimmed(name)); }}) {
        std::string ids;
        T* found = nullptr;
        int count = 0;
        for (T& thing : things) {
            if (spelling(thing.name) == spelling(key.str())) {
                ids += (count++ > 0 ? ", " : "") + thing.id.str();
                found = &thing;
            }
        }
        if (count > 1) {
            return std::unexpected(
                CampaignObjection{.reason = CampaignReason::AmbiguousName, .subject = key.str(), .other = ids});
        }
        if (found != nullptr) {
            return found;
        }
    }
    return std::unexpected(CampaignObjection{.reason = CampaignReason::UnknownName, .subject = key.str()});
}

template <class T, class Key> Found<T> named(std::vector<T>& things, const Key& key) { return amongNamed(things, key); }
template <class T, class Key> Found<const T> named(const SharedList<T>& things, const Key& key) {
    return amongNamed(things, key);
}
/// Opens it for editing.
template <class T, class Key> Found<T> named(SharedList<T>& things, const Key& key) {
    const Found<const T> found = amongNamed(things, key);
    return found ? Found<T>(&things.edit(**found)) : std::unexpected(found.error());
}

/// One entry of the rules, by id or by its name in either language.
template <class E> Found<const E> named(const Catalogue<E>& entries, const typename E::Key& key) {
    if (const E* byId = entries.find(key)) {
        return byId;
    }
    std::string ids;
    for (const auto& entry : entries) {
        if (isNamedBy({.name = entry->name}, entry->id.str(), key.str())) {
            return entry.get();
        }
        ids += (ids.empty() ? "" : ", ") + entry->id.str();
    }
    return std::unexpected(
        CampaignObjection{.reason = CampaignReason::UnknownName, .subject = key.str(), .other = ids});
}

/// Replaces a name by the id.
template <class Things, class Key> CampaignVerdict resolveName(Things& things, Key& key) {
    const auto found = named(things, key);
    if (found) {
        key = (*found)->id;
    }
    return checkFound(found);
}

template <class T, class Key> CampaignVerdict removeNamed(SharedList<T>& things, const Key& key) {
    const Found<const T> found = amongNamed(things, key);
    things.eraseIf([&](const T& each) { return found && &each == *found; });
    return checkFound(found);
}

template <class Things, class Key> CampaignVerdict resolveNames(Things& things, std::vector<Key>& keys) {
    for (Key& key : keys) {
        if (auto objection = resolveName(things, key)) {
            return objection;
        }
    }
    return std::nullopt;
}

} // namespace heldenhaus
