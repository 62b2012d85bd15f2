#pragma once

#include "core/base/algorithms.h"
#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/controls.h"
#include "ui/wording/terms.h"

class QFormLayout;

namespace heldenhaus {

/// An id and the name shown for it.
using Options = std::vector<std::pair<std::string, QString>>;

/// With a first option that stands for none.
Options withNone(Options options, const QString& none);

/// What a list field shows and does. `edit` gets the list's size for a new element, and tells whether it changed any.
struct ListAccess {
    std::function<QStringList()> describe;
    std::function<bool(QWidget*, std::size_t)> edit;
    std::function<void(std::size_t)> remove;
};

/// Labelled fields that write straight into the values given, which must outlive the form.
/// The fields are built anew after a choice, so `build` may show some only for certain values.
class Form : public QWidget {
    Q_OBJECT

public:
    using Build = std::function<void(Form&)>;
    explicit Form(Build build, QWidget* parent = nullptr);

    /// For values that were changed from outside.
    void rebuild();

    void remark(const QString& text);
    void heading(const QString& text);
    /// Over both columns. The form takes it.
    void wide(QWidget* widget);
    /// A button that changes the values, after which the fields are built anew.
    void action(const QString& label, const std::function<void()>& change);
    void picture(const QPixmap& shown);
    void text(const QString& label, std::string& value, const QStringList& suggestions = {},
              const QString& example = {});
    /// English beside German.
    void text(const QString& label, Text& value);
    void number(const QString& label, int& value, int least = -1000, int most = 1000);
    void number(const QString& label, int value, std::pair<int, int> range, const std::function<void(int)>& set);
    void fraction(const QString& label, double& value, double least = 0, double most = 1);
    void money(const QString& label, Money& value, Money least = {});
    void weight(const QString& label, Weight& value);
    void flag(const QString& label, bool value, const std::function<void(bool)>& set);
    void flag(const QString& label, bool& value) {
        flag(label, value, [&value](bool on) { value = on; });
    }
    /// A path that `choose(parent)` sets.
    void file(const QString& label, std::string& path, const std::function<void(QWidget*)>& choose);
    void die(const QString& label, Die& value);
    void oneOf(const QString& label, const QStringList& names, int current, const std::function<void(int)>& set);
    void oneOf(const QString& label, const Options& options, const std::string& current,
               const std::function<void(const std::string&)>& set);
    void list(const QString& label, const ListAccess& access);

    // form_lists.cpp
    /// Free text of several lines.
    void paragraphs(const QString& label, std::string& value);
    /// In the window's language. The other one follows it, unless that has words of its own.
    void paragraphs(const QString& label, Text& value, int height);
    /// One for each line.
    void lines(const QString& label, std::vector<std::string>& values);
    /// Likewise, with German behind a bar.
    void lines(const QString& label, std::vector<Text>& values);
    /// Whole numbers separated by slashes.
    void numbers(const QString& label, std::vector<int>& values);
    /// A tick for each option, in a list in which typing jumps to a name.
    void checklist(const QString& label, const Options& options,
                   const std::function<bool(const std::string&)>& isTicked,
                   const std::function<void(const std::string&, bool)>& set);

    template <class Tag> void checklist(const QString& label, std::vector<Id<Tag>>& values, const Options& options) {
        checklist(
            label, options, [&values](const std::string& id) { return contains(values, Id<Tag>(id)); },
            [&values](const std::string& id, bool on) { setMember(values, Id<Tag>(id), on); });
    }

    template <KeyedEnum E> void checklist(const QString& label, std::vector<E>& values, const std::vector<E>& offered) {
        Options options;
        for (const E each : offered) {
            options.emplace_back(keyOf(each), term(each));
        }
        checklist(
            label, options, [&values](const std::string& key) { return contains(values, enumFromKey<E>(key)); },
            [&values](const std::string& key, bool on) { setMember(values, enumFromKey<E>(key).value_or(E{}), on); });
    }

    /// A tick for whether there is a value at all.
    template <class T> void presence(const QString& label, std::optional<T>& value, const T& initial = {}) {
        flag(label, value.has_value(),
             [&value, initial](bool on) { value = on ? std::optional(initial) : std::nullopt; });
    }

    template <class Tag> void entry(const QString& label, Id<Tag>& value, const Options& options) {
        if (value.empty() && !options.empty()) {
            value = Id<Tag>(options.front().first);
        }
        oneOf(label, options, value.str(), [&value](const std::string& id) { value = Id<Tag>(id); });
    }

    /// A tick for whether `element` is in the list.
    template <class T> void member(const QString& label, std::vector<T>& values, const T& element) {
        flag(label, contains(values, element), [&values, element](bool on) { setMember(values, element, on); });
    }

    template <KeyedEnum E> void choice(const QString& label, E& value) {
        oneOf(label, termsOf<E>(), static_cast<int>(value), [&value](int index) { value = static_cast<E>(index); });
    }

    /// `Type` lists the variant's alternatives in order.
    template <KeyedEnum Type, class... Alternatives>
    void alternative(const QString& label, std::variant<Alternatives...>& value) {
        oneOf(label, termsOf<Type>(), static_cast<int>(value.index()), [&value](int index) {
            value = std::array{std::variant<Alternatives...>(Alternatives{})...}.at(static_cast<std::size_t>(index));
        });
    }

    /// `edit(parent, element)` changes a copy, and tells whether to keep it.
    template <class T, class Describe, class EditOne>
    void list(const QString& label, std::vector<T>& values, const Describe& describe, const EditOne& edit) {
        list(label,
             {.describe =
                  [&values, describe] {
                      QStringList lines;
                      std::ranges::transform(values, std::back_inserter(lines), describe);
                      return lines;
                  },
              .edit =
                  [&values, edit](QWidget* parent, std::size_t index) {
                      T draft = index < values.size() ? values[index] : T();
                      if (!edit(parent, draft)) {
                          return false;
                      }
                      (index < values.size() ? values[index] : values.emplace_back()) = std::move(draft);
                      return true;
                  },
              .remove =
                  [&values](std::size_t index) { values.erase(values.begin() + static_cast<std::ptrdiff_t>(index)); }});
    }

signals:
    /// After a number, a choice or a list has changed.
    void edited();
    /// After a text in two languages has.
    void typed();

private:
    template <class T> static void setMember(std::vector<T>& values, const T& element, bool on) {
        std::erase(values, element);
        if (on) {
            values.insert(std::ranges::find_if(values, [&](const T& other) { return other > element; }), element);
        }
    }

    void textArea(const QString& label, const QStringList& lines, const QString& hint,
                  const std::function<void(const QStringList&)>& set);
    void rebuildLater(const QString& focusedLabel);
    void addField(const QString& label, QWidget* field);
    void decimal(const QString& label, double value, std::pair<double, double> range, int decimals,
                 const std::function<void(double)>& set);

    Build m_build;
    QWidget* m_fields = nullptr;
    QFormLayout* m_layout = nullptr;
};

/// For a form whose fields act at once.
void showInDialog(QWidget* parent, const QString& title, const Form::Build& build);
/// Shows a form with OK and Cancel. While `problem` returns a text, OK shows it and keeps the dialog open.
bool editInDialog(QWidget* parent, const QString& title, const Form::Build& build,
                  const std::function<QString()>& problem = {});

} // namespace heldenhaus
