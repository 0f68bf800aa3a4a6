#include <algorithm>

#include <game/storage/history_list.hpp>

namespace skewfall::game {

void HistoryList::read(const Archive& archive) {
    const std::optional<std::uint64_t> key = mode_ ? std::optional{mode()->key} : std::nullopt;
    finished_.assign(archive.history().begin(), archive.history().end());
    unfinished_.assign(archive.kept().begin(), archive.kept().end());
    progress_ = progress_of(finished_, unfinished_);
    mode_.reset();
    for (std::size_t index = 0; index < progress_.modes.size(); ++index)
        if (progress_.modes[index].key == key) mode_ = index;
    list_games();
}

void HistoryList::show(HistoryTab tab) {
    tab_ = tab;
    list_games();
}

void HistoryList::choose_mode(std::optional<std::size_t> mode) {
    mode_ = mode;
    list_games();
}

void HistoryList::step_mode(bool forwards) {
    const std::size_t all = progress_.modes.size();
    const std::size_t next = (mode_.value_or(all) + (forwards ? 1 : all)) % (all + 1);
    choose_mode(next == all ? std::nullopt : std::optional{next});
}

void HistoryList::sort(HistoryOrder order) {
    order_ = order;
    list_games();
}

void HistoryList::list_games() {
    games_.clear();
    if (tab_ == HistoryTab::progress) {
        if (!mode_) return;
        games_ = mode()->top;
        trend_ = trend_of(*mode());
        return;
    }
    for (const Record& record : tab_ == HistoryTab::games ? finished_ : unfinished_)
        if (!mode_ || record.series_key() == mode()->key) games_.push_back(&record);
    sort_games(games_, order_);
}

}  // namespace skewfall::game
