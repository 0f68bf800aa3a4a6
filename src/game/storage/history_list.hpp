#pragma once

#include <optional>
#include <vector>

#include <game/storage/archive.hpp>
#include <game/storage/progress.hpp>

namespace skewfall::game {

enum class HistoryTab : std::uint8_t { games, progress, unfinished };

/// The rows that the history shows. They are games, except for the progress of all modes, where they are the modes.
/// The progress of one mode lists its top ten.
class HistoryList {
public:
    HistoryList() = default;
    HistoryList(const HistoryList&) = delete;
    HistoryList& operator=(const HistoryList&) = delete;
    ~HistoryList() = default;

    /// Copies the archive's games. The tab, the order and the mode stay, if that mode still has games.
    void read(const Archive& archive);
    void show(HistoryTab tab);
    /// `mode` is an index into `Progress::modes`. With none, all of them.
    void choose_mode(std::optional<std::size_t> mode);
    /// Goes round the modes, and the choice of all.
    void step_mode(bool forwards);
    void sort(HistoryOrder order);

    [[nodiscard]] HistoryTab tab() const { return tab_; }
    [[nodiscard]] HistoryOrder order() const { return order_; }
    [[nodiscard]] const Progress& progress() const { return progress_; }
    /// Null for all modes.
    [[nodiscard]] const ModeProgress* mode() const { return mode_ ? &progress_.modes[*mode_] : nullptr; }
    /// Of `mode`, on the progress tab.
    [[nodiscard]] const Trend& trend() const { return trend_; }
    [[nodiscard]] std::size_t unfinished_count() const { return unfinished_.size(); }

    [[nodiscard]] bool lists_modes() const { return tab_ == HistoryTab::progress && !mode_; }
    [[nodiscard]] std::size_t size() const { return lists_modes() ? progress_.modes.size() : games_.size(); }
    /// Empty if it `lists_modes`.
    [[nodiscard]] std::span<const Record* const> games() const { return games_; }

private:
    void list_games();

    std::vector<Record> finished_;
    std::vector<Record> unfinished_;
    Progress progress_;
    HistoryTab tab_ = HistoryTab::games;
    HistoryOrder order_;
    std::optional<std::size_t> mode_;
    std::vector<const Record*> games_;
    Trend trend_;
};

}  // namespace skewfall::game
