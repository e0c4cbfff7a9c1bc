#include "solver/linear/meeting.h"

#include "solver/search/random.h"

#include <bit>

namespace flipwise::linear {

namespace {

using Print = Meeting::Print;

Print sumOfPrints(Print sum, const Print &other, std::uint8_t states)
{
    // Below the states, the difference wraps round to a large number. Compilers vectorise this.
    for (std::size_t index = 0; index < sum.size(); ++index) {
        const auto digit = static_cast<std::uint8_t>(sum[index] + other[index]);
        sum[index] = std::min(digit, static_cast<std::uint8_t>(digit - states));
    }
    return sum;
}

/// Its high bits are the best mixed.
std::uint64_t hashOfPrint(const Print &print)
{
    const auto [a, b, c, d] = std::bit_cast<std::array<std::uint64_t, 4>>(print);
    return a * 0x9e3779b97f4a7c15U + b * 0xbf58476d1ce4e5b9U + c * 0x94d049bb133111ebU
           + d * 0xd6e8feb86659fd93U;
}

/// The least difference between the indexes of two chosen vectors.
int indexGap(int states)
{
    return states == 2 ? 1 : 0;
}

std::uint64_t waysToChoose(int vectors, int states, int count)
{
    constexpr std::uint64_t most = std::uint64_t{1} << 40U;
    std::uint64_t ways = 1;
    for (int taken = 0; taken < count && ways < most; ++taken)
        ways = ways * std::max(0, states == 2 ? vectors - taken : vectors + taken) / (taken + 1);
    return std::min(ways, most);
}

/// Half of the count, or as much of it as the memory can list.
int listedCount(int vectors, int states, int count, const Budget &budget)
{
    int listed = count / 2;
    while (listed > 0 && waysToChoose(vectors, states, listed) * (64 + 8 * listed) > budget.tableBytes())
        --listed;
    return listed;
}

/// Calls visit(indexes, hash of their prints' sum with `start`) for each choice, in rising order, as long as
/// that returns true and the budget lasts.
bool forEachChoice(std::span<const Print> prints, int count, const Print &start, int states,
                   const Budget &budget, const auto &visit)
{
    std::vector<int> chosen(count);
    std::vector<Print> sums(count, start);
    if (count == 0)
        return visit(chosen, hashOfPrint(start));
    const auto size = static_cast<int>(prints.size());
    unsigned runs = 0;
    for (int depth = 0; depth >= 0;) {
        int &index = chosen[depth];
        if (depth + 1 < count && index < size) {
            sums[depth + 1] = sumOfPrints(sums[depth], prints[index], states);
            chosen[++depth] = index + indexGap(states);
            continue;
        }
        if (++runs % 64 == 0 && budget.isSpent())
            return false;
        for (; index < size; ++index) {
            if (!visit(chosen, hashOfPrint(sumOfPrints(sums[depth], prints[index], states))))
                return false;
        }
        if (--depth >= 0)
            ++chosen[depth];
    }
    return true;
}

} // namespace

Meeting::Meeting(std::vector<Digits> vectors, Digits target)
    : m_vectors(std::move(vectors)), m_target(std::move(target))
{
    // A short vector is its own print. The further digits of a long one are mixed in at random.
    constexpr int length = std::tuple_size_v<Print>;
    const int states = m_target.states();
    Random random(0);
    std::vector<Digits> mixers(length, Digits(m_target.size(), states));
    for (int place = 0; place < length; ++place) {
        if (place < m_target.size())
            mixers[place].set(place, 1);
        for (int index = length; index < m_target.size(); ++index)
            mixers[place].set(index, random.below(states));
    }
    const auto printOf = [&](const Digits &vector) {
        Print print{};
        for (int place = 0; place < std::min(length, vector.size()); ++place)
            print[place] = vector.size() <= length ? vector[place] : mixers[place].dot(vector);
        return print;
    };
    m_targetPrint = printOf(m_target);
    for (const Digits &vector : m_vectors) {
        m_prints.push_back(printOf(vector));
        std::ranges::transform(m_prints.back(), m_oppositePrints.emplace_back().begin(),
                               [states](int digit) { return digit == 0 ? 0 : states - digit; });
    }
}

std::uint64_t Meeting::workFor(int vectors, int states, int count, const Budget &budget)
{
    return waysToChoose(vectors, states, count - listedCount(vectors, states, count, budget));
}

bool Meeting::forEach(int count, const Budget &budget, const Visitor &visit) const
{
    // The list holds the higher indexes of a choice. Sums with one slot are chained, the latest first.
    struct Listed
    {
        std::uint32_t check = 0;
        int next = -1;
    };
    const int states = m_target.states();
    const auto size = static_cast<int>(m_prints.size());
    const int tail = listedCount(size, states, count, budget);
    const auto slotBits = static_cast<int>(std::bit_width(waysToChoose(size, states, tail))) + 2;
    const auto slotOf = [slotBits](std::uint64_t hash) { return hash >> (64 - slotBits); };
    const auto checkOf = [](std::uint64_t hash) { return static_cast<std::uint32_t>(hash >> 16U); };
    std::vector<int> latest(std::size_t{1} << slotBits, -1);
    std::vector<Listed> listed;
    std::vector<int> tails;
    const auto list = [&](const std::vector<int> &chosen, std::uint64_t hash) {
        listed.push_back({checkOf(hash), latest[slotOf(hash)]});
        latest[slotOf(hash)] = static_cast<int>(listed.size()) - 1;
        tails.insert(tails.end(), chosen.begin(), chosen.end());
        return true;
    };

    std::vector<int> whole;
    const auto lookUp = [&](const std::vector<int> &head, std::uint64_t hash) {
        for (int entry = latest[slotOf(hash)]; entry >= 0; entry = listed[entry].next) {
            if (listed[entry].check != checkOf(hash))
                continue;
            const auto rest = std::span(tails).subspan(std::size_t{1} * entry * tail, tail);
            if (!rest.empty() && rest.front() < head.back() + indexGap(states))
                break;
            whole = head;
            whole.insert(whole.end(), rest.begin(), rest.end());
            if (addsUp(whole) && !visit(whole))
                return false;
        }
        return true;
    };
    return forEachChoice(m_prints, tail, {}, states, budget, list)
           && forEachChoice(m_oppositePrints, count - tail, m_targetPrint, states, budget, lookUp);
}

bool Meeting::addsUp(std::span<const int> chosen) const
{
    Digits sum(m_target.size(), m_target.states());
    for (const int index : chosen)
        sum.add(m_vectors[index]);
    return sum == m_target;
}

} // namespace flipwise::linear
