#pragma once

#include <functional>
#include <optional>
#include <string>

#include <game/app/screens/menu_screen.hpp>

namespace skewfall::game {

/// Asks for one line of text.
class TextDialog final : public MenuScreen {
public:
    struct Request {
        std::string heading;
        std::string help;
        std::string text;         ///< To begin with. It is selected, so typing replaces it.
        std::size_t longest = 0;  ///< In characters.
        /// Closes the dialog, or else returns what is wrong with the text.
        std::function<std::optional<std::string>(const std::string&)> accept;
    };

    TextDialog(Context& context, Request request) : MenuScreen{context}, request_{std::move(request)} {}

    void relabel() override;
    void handle(const TimedEvent& timed) override;
    void update(Milliseconds now) override;
    void draw(Painter& painter, Milliseconds now) override;
    [[nodiscard]] bool animating(Milliseconds now) const override {
        return MenuScreen::animating(now) || next_erase_.has_value();
    }
    [[nodiscard]] bool takes_every_key() const override { return true; }
    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    void go_back() override;
    void type(char32_t character);
    void erase();

    Request request_;
    bool selected_ = true;
    std::string problem_;
    std::optional<Milliseconds> next_erase_;  ///< While Backspace is down.
};

/// Opens a dialog that changes `Settings::player_name`.
void ask_for_name(Context& context);

}  // namespace skewfall::game
