#pragma once

#include "solver/model/geometry.h"

#include <map>
#include <memory>
#include <vector>

namespace flipwise {

/// For each cell that can be tapped, the cells that it changes: in reading order, and each once.
///
/// It never changes, so copies share one map on any thread, and cost nothing to make or to compare. For other
/// links, edit a copy of map().
class Links
{
public:
    using Map = std::map<Cell, std::vector<Cell>>;
    using value_type = Map::value_type;

    Links() = default;
    Links(Map map) : m_map(std::make_shared<const Map>(std::move(map))) {}
    Links(std::initializer_list<value_type> links) : Links(Map(links)) {}

    const Map &map() const
    {
        static const Map none;
        return m_map ? *m_map : none;
    }

    Map::const_iterator begin() const { return map().begin(); }
    Map::const_iterator end() const { return map().end(); }
    Map::const_iterator find(Cell cell) const { return map().find(cell); }
    const std::vector<Cell> &at(Cell cell) const { return map().at(cell); }
    std::size_t size() const { return map().size(); }
    bool empty() const { return map().empty(); }

    friend bool operator==(const Links &first, const Links &second)
    {
        return first.m_map == second.m_map || first.map() == second.map();
    }

private:
    std::shared_ptr<const Map> m_map;
};

} // namespace flipwise
