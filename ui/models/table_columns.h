#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "ui/models/table_model.h"
#include "ui/wording/wording.h"

// The kinds of column that tables of results are made of.
namespace interloci::ui::columns {

using Texts = std::function<QString(std::size_t)>;
using Names = std::function<const std::string&(std::size_t)>;
using Numbers = std::function<double(std::size_t)>;

/// Turns a pointer to a member, or a function of a row, into a function of a record. It keeps `owner` alive.
template <class Row>
class Rows {
public:
    Rows(const std::shared_ptr<const void>& owner, const std::vector<Row>& rows) : rows_(owner, &rows) {}

    auto operator()(const auto& get) const {
        return [rows = rows_, get](std::size_t record, auto&... more) -> decltype(auto) {
            return std::invoke(get, (*rows)[record], more...);
        };
    }

    std::size_t size() const { return rows_->size(); }

private:
    std::shared_ptr<const std::vector<Row>> rows_;
};

TableColumn words(const QString& title, const Texts& text, const QString& help = {});
TableColumn name(const QString& title, const Names& get, const QString& help = {});
TableColumn number(
    const QString& title, const Numbers& get, const QString& help = {},
    QString (*format)(double) = [](double value) { return number_text(value); });
TableColumn count(const QString& title, const Numbers& get, const QString& help = {});
TableColumn p_value(const QString& title, const std::function<PValue(std::size_t)>& get,
                    const QString& help = {});
TableColumn locus(const QString& title, const Names& chrom,
                  const std::function<std::int64_t(std::size_t)>& pos, const StudyResults& study);
Table with_sites(Table table, const std::function<void(std::size_t, std::vector<Site>&)>& sites);

}  // namespace interloci::ui::columns
