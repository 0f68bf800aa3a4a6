#pragma once

#include <memory>
#include <string>
#include <vector>

#include <game/app/screens/menu_screen.hpp>
#include <game/modes/mode_file.hpp>
#include <game/net/network_match.hpp>

// What the screens for hosting and joining share.

namespace skewfall::game {

/// A page with a menu whose rows come and go, beside a card that explains them. It runs under other screens too.
class NetworkPage : public MenuScreen {
public:
    void handle(const TimedEvent& timed) override;
    void draw(Painter& painter, Milliseconds now) final;
    [[nodiscard]] bool animating(Milliseconds /*now*/) const final { return true; }

protected:
    struct Row {
        std::string id;  ///< The selection stays with it as rows move.
        Menu::Item item;
    };

    struct Card {
        std::string caption;
        std::vector<std::string> headlines;
        std::vector<std::string> paragraphs;
        std::string note;  ///< At its foot, in the accent colour.
    };

    NetworkPage(Context& context, std::string heading) : MenuScreen{context}, heading_{std::move(heading)} {}

    void go_back() final;
    /// If the selected row has gone, the first is selected.
    void set_rows(std::vector<Row> rows);
    [[nodiscard]] Row name_row() const;
    [[nodiscard]] Card& card() { return card_; }

private:
    void draw_card(const UiPainter& ui, const CanvasRect& rect) const;

    std::string heading_;
    std::vector<std::string> ids_;
    Card card_;
    std::vector<Hint> hints_;
    CanvasRect back_;
};

/// The player at this machine, as the settings have them.
[[nodiscard]] net::Member own_member(const Settings& settings);

/// A diagnostic's message and remedy, as a sentence for the screen.
[[nodiscard]] std::string sentence_of(const Diagnostic& problem);

/// Closes `screen`, which is on top. If nothing is under it, the title opens.
void close_to_title(Context& context, const Screen& screen);

/// Puts the screen of `match` in the place of `lobby`, and of any screens above that.
void replace_with_match(Context& context, const Screen& lobby, std::shared_ptr<const GameFile> file,
                        std::unique_ptr<net::NetworkMatch> match);

}  // namespace skewfall::game
